/* Finds the lines whose keys are known, which are a third of all. A processor cannot guess which those are, so plain
 * lines are measured a batch at a time, with no decision among them. What it gives is what ini_next_key would. */
#pragma once

#include "formats/game_ini/entry.h"

enum {
    INI_BATCH = 64
};

/* It is empty, is a comment, or starts with a key of letters and at most one digit. */
typedef struct PlainLine {
    const uint8_t *start;
    const uint8_t *key;
    const uint8_t *value;
    const IniKey *guess;
} PlainLine;

typedef struct IniSkimmer {
    IniReader reader; /* behind the batch */
    const IniKeys *keys;
    bool takes_slashes; /* for the start of a comment */
    size_t plain_end;   /* from here on, lines are read one by one */
    uint32_t first_number;
    uint64_t keyed;   /* a bit for each line of the batch that has a key and is still to come */
    uint64_t guessed; /* and for each whose key may be known */
    bool is_at_odd_line;
    PlainLine lines[INI_BATCH + 1]; /* one more, at whose start the last ends */
} IniSkimmer;

void ini_skim_begin(IniSkimmer *skimmer, Bytes text, const IniKeys *keys, IniDialect dialect);

/* Fills in the entry's line, key and `follows_unknown`; false at the end. It may pass over a line that has no mark and a
 * key of letters that nothing reads, if that ends before `heeded`, which points into the text or behind it. Except in
 * INI_GENERALS, it may pass over any that starts with "//". */
bool ini_skim(IniSkimmer *skimmer, const uint8_t *heeded, IniEntry *entry);
