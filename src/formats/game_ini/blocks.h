/* The blocks at the top level of game data. Without the whole grammar their ends cannot be counted, so a block lasts
 * until the next one starts. */
#pragma once

#include "formats/game_ini/collector.h"

typedef struct BlockType {
    const char *keys;
    IniNameKind defines;
    bool is_named;
    bool is_also_field; /* that may follow an End, as an object's CommandSet does */
} BlockType;

void blocks_enter_keys(Arena *arena, IniKeys *keys);

static inline bool is_indented(const IniLine *line)
{
    return line->key.data != line->whole.data;
}

/* For a key that may open a block. Many are fields elsewhere, and only convention tells the two apart. */
bool opens_block(const IniEntry *entry, bool follows_end, bool is_first);

/* Whether the block starts as a copy of the object that its second word names. */
bool block_has_parent(const IniKey *key);

void begin_block(IniCollector *collector, const IniEntry *entry);
