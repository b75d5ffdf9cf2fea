/* Paths as text, with forward slashes on every system. Nothing here touches the disk. */
#pragma once

#include "base/arena.h"

/* For "art/tank.w3d": "tank.w3d", "tank", ".w3d" and "art". The folder of a bare name is ".". */
const char *path_name(const char *path);
Bytes path_stem(const char *path);
Bytes path_extension(const char *path);
NEVER_NULL const char *path_folder(Arena *arena, const char *path);

/* A bare name without its last dot and what follows that. */
Bytes name_stem(Bytes name);

/* For a path in a model or an archive: what follows the last slash or backslash. */
Bytes path_bare_name(Bytes path);

bool path_is_absolute(const char *path);

/* For a path in a model: whether it is absolute on the artist's system, whichever this one is. */
bool path_is_rooted(Bytes path);

/* Joining to "." gives the name alone, and so does an absolute name. */
NEVER_NULL const char *path_join(Arena *arena, const char *folder, const char *name);

/* The part of `path` below `folder`, "" for the folder itself, or NULL if it lies elsewhere. */
const char *path_below(const char *folder, const char *path);

/* Whether its last steps are these, in any letter case. */
bool path_ends_in(const char *path, Bytes steps);

/* The way from one absolute folder to an absolute path, with ".." where it must climb. */
NEVER_NULL const char *path_relative(Arena *arena, const char *folder, const char *path);

/* A path that a person typed into a file: backslashes become slashes, and "." and ".." are folded away. */
NEVER_NULL const char *path_tidy(Arena *arena, Bytes typed);

/* In any letter case. */
bool path_has_folder(const char *path, const char *name);

/* The name in small letters or in capitals, if the sample is written all in one of them. */
Bytes in_case_of(Arena *arena, Bytes sample, Bytes name);
Bytes in_small_letters(Arena *arena, Bytes text);
