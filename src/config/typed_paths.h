/* Paths and globs as people type them. Any text is a valid glob, so a slip would match nothing, and --fix would rewrite
 * the files that it was to protect. What looks like a slip is refused, unless it names a file as it is. */
#pragma once

#include "base/glob.h"
#include "store/listings.h"

#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct PathOrigin {
    Arena *arena;
    Listings *listings;
    Tree *tree;
    const char *folder; /* absolute: where relative paths start */
} PathOrigin;

/* Trimmed, and without the straight quotes around it. */
Bytes unquoted(Bytes typed);

/* Each takes one item, with its quotes. */
MUST_USE Failure typed_glob_add(const PathOrigin *origin, Bytes typed, Globs *globs);
MUST_USE Failure typed_path_locate(const PathOrigin *origin, Bytes typed, const char **location);
