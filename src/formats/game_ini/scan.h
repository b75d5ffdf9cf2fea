/* Interprets the lines of one file of game data, with those of its includes among them. Whoever feeds it follows the
 * includes and replaces the #defines. */
#pragma once

#include "formats/game_ini/draw_grammar.h"
#include "formats/game_ini/names.h"

/* Start with `IniScan scan = {collector, keys, dialect, {collector}, {collector, dialect}, {collector, keys,
 * grammar}}`. */
typedef struct IniScan {
    IniCollector *collector;
    const IniKeys *keys;
    IniDialect dialect;
    DrawScan draw;
    NameScan names;
    GrammarScan grammar;

    const IniKey *inner; /* opens the block within the top one, if it is one that changes what its keys mean */
    bool in_free_list;   /* and that takes any key */
    bool is_for_draw;    /* the words that were asked for */
    bool follows_key;    /* other than End */
    bool has_lines;
    bool has_section; /* "[Name]" starts the file, as it does those of most other programs */
    bool has_block;   /* a known one, where its author meant it to be at the top level */
    bool has_proof;   /* a line that only game data has */
} IniScan;

NEVER_NULL const IniKeys *ini_keys(Arena *arena);

/* Before the lines of each file. */
void ini_scan_encoding(IniScan *scan, const IniFile *file);

typedef enum IniNeed {
    INI_NEEDS_NOTHING,
    INI_NEEDS_WORDS, /* fill them in, split at ":" too if its row has labels, and call ini_scan_words */
    INI_NEEDS_INCLUDE,
    INI_NEEDS_DEFINE,
} IniNeed;

/* Fills in the entry's key and row, and cuts the comment off a value that matters. */
IniNeed ini_scan_line(IniScan *scan, IniEntry *entry);

void ini_scan_words(IniScan *scan, const IniEntry *entry);

/* Returns whether the file is game data. Many programs keep settings in files called .ini, and repositories lay their
 * folders out freely. */
bool ini_scan_end(IniScan *scan);
