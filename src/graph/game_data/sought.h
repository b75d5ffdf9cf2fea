/* Tells the files of game data that may name something, so that a question about it can leave the others unread. */
#pragma once

#include "formats/game_ini/cues.h"
#include "graph/game_data/macros.h"

/* Each name is the stem of a file, a word or that of a block. */
NEVER_NULL const Cues *cues_to(Arena *arena, const Names *sought, const Macros *macros);

/* If not, no edge of the file leads to any of those names, and none of its blocks has one. */
bool may_name(const Cues *sought, const Source *file, Bytes text);
