/* What a file's name says it is. This is the one list of extensions. */
#pragma once

#include "base/bytes.h"

#define SETTINGS_FILE_NAME "w3dlint.ini"

typedef enum FileKind {
    KIND_OTHER,
    KIND_W3D,
    KIND_MS3D,
    KIND_GAME_INI,
    KIND_INCLUDE, /* game data that is read as a part of other files */
    KIND_WINDOW,  /* the layout of a menu */
    KIND_PRESETS, /* these three are Renegade's */
    KIND_DEPENDENCIES,
    KIND_LEVEL,
    KIND_SCRIPT,
    KIND_TEXTURE, /* a DDS or TGA, which every game reads */
    KIND_IMAGE,   /* in another format */
    KIND_ARCHIVE,
    KIND_DATA,    /* an archive of Renegade's, BFME's index, or anything else */
    KIND_ARTWORK, /* an artist's source, which w3dlint only takes care not to overwrite */
    KIND_SETTINGS,
} FileKind;

/* By its extension, in any letter case. The path may have either kind of slash. */
FileKind kind_of_name(Bytes path);
FileKind kind_of_path(const char *path);

/* With its dot. NULL after the kind's last. */
const char *extension_of_kind(FileKind kind, size_t number);

/* Whether a game could find the name of a model or texture in such a file. Of an unknown extension, it could. */
bool may_name_art(const char *path);

static inline bool kind_is_model(FileKind kind)
{
    return kind == KIND_W3D || kind == KIND_MS3D;
}

static inline bool kind_is_image(FileKind kind)
{
    return kind == KIND_TEXTURE || kind == KIND_IMAGE;
}

static inline bool kind_is_binary_game_data(FileKind kind)
{
    return kind == KIND_PRESETS || kind == KIND_DEPENDENCIES;
}

static inline bool kind_is_game_data(FileKind kind)
{
    return kind == KIND_GAME_INI || kind == KIND_INCLUDE || kind == KIND_WINDOW || kind_is_binary_game_data(kind);
}

/* BFME's includes are checked through the files that include them. */
static inline bool kind_is_checked_alone(FileKind kind)
{
    return kind_is_model(kind) || kind == KIND_GAME_INI || kind_is_binary_game_data(kind);
}

/* Whether a name in a W3D file or in game data can lead to it. */
static inline bool kind_is_art(FileKind kind)
{
    return kind == KIND_W3D || kind_is_image(kind);
}
