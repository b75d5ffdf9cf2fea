/* Presets as game data: each is a block, and what it names has an offset and no line. */
#pragma once

#include "formats/game_ini/collector.h"
#include "formats/presets/presets.h"

/* The level editor's presets, such as terrain, are needed only where levels are made. A package carries those of every
 * level of its mod, and its .dep lists the ones that count. */
void collect_presets(IniCollector *collector, const IniFile *file, const Presets *presets, bool is_packed);

/* A copy of the file with zeros in place of its presets' names and of the paths that have become names. */
Bytes presets_unexplained(Arena *arena, const IniContents *contents, Bytes file);
