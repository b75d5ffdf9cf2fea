/* The blocks at the top level of game data. Without the whole grammar their ends cannot be counted, so a block lasts
 * until the next one starts. */
#pragma once

#include "formats/game_ini/entry.h"

typedef struct BlockType {
    const char *keys;
    bool is_named;
    bool is_object;
    bool is_also_field; /* that may follow an End, as an object's CommandSet does */
} BlockType;

/* "ParticleSystem SmokePuff". */
typedef struct IniBlock {
    Bytes type;     /* as the games spell it; empty before the first block */
    Bytes name;     /* empty for such as GameData */
    IniPlace place; /* of the name, or else of the type */
    bool is_object;
} IniBlock;

void blocks_enter_keys(Arena *arena, IniKeys *keys);

static inline bool is_indented(const IniLine *line)
{
    return line->key.data != line->whole.data;
}

/* For a key that may open a block. Many are fields elsewhere, and only convention tells the two apart. */
bool opens_block(const IniEntry *entry, bool follows_end);

IniBlock block_opened_by(const IniEntry *entry);
