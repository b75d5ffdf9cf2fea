/* A file that w3dlint knows of, wherever it is kept. */
#pragma once

#include "formats/model.h"
#include "store/kinds.h"
#include "store/tree.h"

#define TEXT_SIZE_LIMIT (UINT64_C(256) << 20)

typedef struct Source {
    Tree *tree;           /* NULL if the caller hands over its bytes */
    const char *path;     /* as reports show it */
    const char *location; /* as its tree knows it; only this is sure to end in the file's own name */
    FileKind kind;
    bool is_alias; /* a link to a file of another name, which writing to it would change too */
} Source;

static inline Content source_claim(const Source *source)
{
    return source->kind == KIND_MS3D ? CONTENT_MS3D : CONTENT_W3D;
}

NEVER_NULL Source *source_copy(Arena *arena, const Source *source);

/* As tree_read and tree_read_part. */
MUST_USE Failure source_read(const Source *source, uint64_t limit, Buffer *contents, FileStatus *status);
MUST_USE Failure source_read_part(const Source *source, uint64_t offset, uint64_t size, Buffer *contents,
                                  FileStatus *status);

/* Reads a file that is no model, and fails beyond TEXT_SIZE_LIMIT. */
MUST_USE Failure source_read_text(const Source *source, Buffer *contents, FileStatus *status);

/* The same into an arena. */
MUST_USE Failure source_keep_text(const Source *source, Arena *arena, Bytes *text);

/* Reads and parses a model, which borrows `contents`. */
MUST_USE Failure source_read_model(const Source *source, Arena *arena, Buffer *contents, Model *model);

/* The same for a file whose name may not tell, such as a diff tool's temporary copy. The model borrows nothing. */
MUST_USE Failure source_keep_model(const Source *source, Arena *arena, Model *model);
