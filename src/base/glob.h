/* Patterns for paths, as in .gitignore but blind to letter case. `*` and `?` stay within a name, `**` spans folders,
 * a pattern without a slash matches at any depth, and one that matches a folder matches all that it holds. */
#pragma once

#include "base/vector.h"

typedef struct Glob {
    const char *folder; /* absolute: the pattern is relative to it */
    const char *pattern;
    bool has_root; /* it was typed with one, so outside the folder it is an absolute path */
} Glob;

typedef VECTOR(Glob) Globs;

/* Takes a pattern as a person typed it, with either kind of slash. */
Glob glob_of(Arena *arena, const char *folder, Bytes typed);

/* `location` is absolute. A pattern for any depth also holds outside its folder, from where the two paths part. */
bool glob_matches(const Glob *glob, const char *location);
bool globs_match(const Globs *globs, const char *location);

/* How many levels below its folder the shallowest match can lie at most. SIZE_MAX for any depth. */
size_t glob_depth(const Glob *glob);
