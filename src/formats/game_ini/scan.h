/* Interprets the lines of one file of game data, with those of its includes among them. Whoever feeds it follows the
 * includes and replaces the #defines. Start with `ini_scan_begin`. What it finds borrows the lines' text. */
#pragma once

#include "formats/game_ini/draw.h"
#include "formats/game_ini/names.h"

typedef struct IniScan {
    Arena *arena;
    const IniKeys *keys;
    IniDialect dialect;
    bool skips_definitions;
    bool skips_state_flags;
    IniFaults faults;
    DrawScan draw;
    NameScan names;
    IniBlocks blocks;

    IniBlock *block;
    const IniKey *inner; /* opens the block within that, if it is one that changes what its keys mean */
    bool in_free_list;   /* and that takes any key */
    bool is_for_draw;    /* the words that were asked for */
    bool follows_end;    /* or starts the file */
    bool has_lines;
    bool has_section; /* "[Name]" starts the file, as it does those of most other programs */
    bool has_block;   /* a known one, where its author meant it to be at the top level */
    bool has_proof;   /* a line that only game data has */
} IniScan;

NEVER_NULL const IniKeys *ini_keys(Arena *arena);

void ini_scan_begin(IniScan *scan, Arena *arena, const IniKeys *keys, IniDialect dialect);

/* Before the lines of each file. */
void ini_scan_encoding(IniScan *scan, const IniText *text);

typedef enum IniNeed {
    INI_NEEDS_NOTHING,
    INI_NEEDS_WORDS, /* fill them in, split at ":" too if its row has labels, and call ini_scan_words */
    INI_NEEDS_INCLUDE,
    INI_NEEDS_DEFINE,
} IniNeed;

/* Both cut the comment off a value that matters. The first takes any line; the second, an unmarked one with a known key
 * that is no directive and no End, where keys mean what they usually do. */
IniNeed ini_scan_notable(IniScan *scan, IniEntry *entry);
IniNeed ini_scan_ordinary(IniScan *scan, IniEntry *entry);

static inline bool ini_scan_wants_unknown_keys(const IniScan *scan)
{
    return !scan->has_lines || scan->in_free_list;
}

static inline IniNeed ini_scan_end_line(IniScan *scan, const IniKey *end)
{
    draw_scan_end_line(&scan->draw);
    scan->inner = end;
    scan->in_free_list = false;
    scan->follows_end = true;
    scan->has_proof |= scan->has_block;
    return INI_NEEDS_NOTHING;
}

/* For every line that is not passed over. */
static inline IniNeed ini_scan_line(IniScan *scan, IniEntry *entry)
{
    scan->follows_end &= !entry->follows_unknown;
    const IniKey *key = entry->key;
    if (entry->line.marks || entry->line.key.data[0] == '#' || scan->draw.in_script ||
        ini_scan_wants_unknown_keys(scan))
        return ini_scan_notable(scan, entry);
    if (key)
        return key->syntax == INI_END ? ini_scan_end_line(scan, key) : ini_scan_ordinary(scan, entry);
    scan->follows_end = false;
    return INI_NEEDS_NOTHING;
}

void ini_scan_words(IniScan *scan, const IniEntry *entry);

void ini_scan_end(IniScan *scan);

/* Many programs keep settings in files called .ini, and repositories lay their folders out freely. */
static inline bool ini_scan_found_game_data(const IniScan *scan)
{
    return scan->has_proof && !scan->has_section;
}
