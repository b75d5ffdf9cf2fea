/* A file that w3dlint knows of, wherever it is kept, and what its name says it is. */
#pragma once

#include "formats/model.h"
#include "store/tree.h"

#define SETTINGS_FILE_NAME "w3dlint.ini"

typedef enum FileKind {
    KIND_OTHER,
    KIND_W3D,
    KIND_MS3D,
    KIND_GAME_INI,
    KIND_ARCHIVE,
} FileKind;

typedef struct Source {
    Tree *tree;           /* NULL if the caller hands over its bytes */
    const char *path;     /* as reports show it */
    const char *location; /* as its tree knows it; only this is sure to end in the file's own name */
    FileKind kind;
} Source;

/* By its extension, in any letter case. */
FileKind kind_of_path(const char *path);

static inline bool kind_is_model(FileKind kind)
{
    return kind == KIND_W3D || kind == KIND_MS3D;
}

static inline Content source_claim(const Source *source)
{
    return source->kind == KIND_MS3D ? CONTENT_MS3D : CONTENT_W3D;
}

/* Whether it is a link to a file of another name, which writing to it would change too. */
bool source_is_alias(Arena *arena, const Source *source);

/* As file_read and file_read_part. */
MUST_USE Failure source_read(const Source *source, uint64_t limit, Buffer *contents, FileStatus *status);
MUST_USE Failure source_read_part(const Source *source, uint64_t offset, uint64_t size, Buffer *contents,
                                  FileStatus *status);

/* Reads and parses a model, which borrows `contents`. */
MUST_USE Failure source_read_model(const Source *source, Arena *arena, Buffer *contents, Model *model);
