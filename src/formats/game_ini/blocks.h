/* The blocks at the top level of game data. Without the whole grammar their ends cannot be counted, so a block lasts
 * until the next one starts. */
#pragma once

#include "formats/game_ini/entry.h"

typedef enum IniNameKind {
    NAME_NONE,
    NAME_MODEL,
    NAME_ANIMATION,
    NAME_SKELETON,
    NAME_TEXTURE,
    NAME_BONE,

    /* Blocks of game data. */
    NAME_OBJECT,
    NAME_MAPPED_IMAGE,
    NAME_IMAGE_ANIMATION, /* an Animation, which is a run of MappedImages */
    NAME_PARTICLE_SYSTEM,
    NAME_FX_LIST,
    NAME_CREATION_LIST,
    NAME_KINDS,
} IniNameKind;

typedef struct BlockType {
    const char *keys;
    IniNameKind defines;
    bool is_named;
    bool is_also_field; /* that may follow an End, as an object's CommandSet does */
} BlockType;

/* A MappedImage's rectangle, in a texture of the size that it declares. */
typedef struct ImageFrame {
    bool has_coords;
    IniPlace place; /* of the key Coords */
    int32_t left, top, right, bottom;
    int32_t texture_width, texture_height; /* 0 if not given */
} ImageFrame;

/* "ParticleSystem SmokePuff". */
typedef struct IniBlock {
    Bytes type;     /* as the games spell it; empty before the first block */
    Bytes name;     /* empty for such as GameData */
    IniPlace place; /* of the name, or else of the type */
    IniNameKind defines;
    Bytes parent;          /* the object that a reskin or a child starts as a copy of */
    bool reads_last_frame; /* a state of the object has game logic read bones at the end of its animation */
    ImageFrame frame;
} IniBlock;

typedef VECTOR(const IniBlock *) IniBlocks;

void blocks_enter_keys(Arena *arena, IniKeys *keys);

static inline bool is_indented(const IniLine *line)
{
    return line->key.data != line->whole.data;
}

/* For a key that may open a block. Many are fields elsewhere, and only convention tells the two apart. */
bool opens_block(const IniEntry *entry, bool follows_end, bool is_first);

IniBlock block_opened_by(const IniEntry *entry);
