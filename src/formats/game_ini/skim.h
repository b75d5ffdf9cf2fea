/* Finds the lines whose keys are known, which are about half of all. A processor cannot guess which those are, so plain
 * lines are measured a batch at a time, with no decision among them. Each that it gives is as ini_next_key has it. */
#pragma once

#include "formats/game_ini/entry.h"
#include "formats/game_ini/stretch.h"

enum {
    INI_BATCH = 64
};

/* It is empty, is a comment, or starts with a key of letters and at most one digit. */
typedef struct PlainLine {
    const uint8_t *start;
    const uint8_t *key;
    const uint8_t *value;
    const IniKey *known; /* or NULL */
} PlainLine;

typedef struct IniSkimmer {
    IniReader reader; /* behind the batch */
    const IniKeys *keys;
    bool takes_slashes; /* for the start of a comment */
    size_t plain_end;   /* from here on, lines are read one by one */
    uint32_t first_number;
    uint64_t keyed;   /* a bit for each line of the batch that has a key and is still to come */
    uint64_t notable; /* for each whose key is read, or may be misspelled */
    uint64_t spelled_right;
    bool is_at_odd_line;
    PlainLine lines[INI_BATCH + 1]; /* one more, at whose start the last ends */
} IniSkimmer;

void ini_skim_begin(IniSkimmer *skimmer, Bytes text, const IniKeys *keys, IniDialect dialect);

static inline Bytes plain_key(const PlainLine *plain)
{
    return (Bytes){plain->key, (size_t)(plain->value - plain->key)};
}

/* These two are for ini_skim alone. */
static inline void ini_take_from_batch(IniSkimmer *skimmer, size_t index, IniEntry *entry)
{
    const PlainLine *plain = &skimmer->lines[index];
    Bytes text = skimmer->reader.text;
    const uint8_t *end = plain[1].start - 1 - (plain[1].start[-2] == '\r');
    entry->line = (IniLine){{plain->start, (size_t)(end - plain->start)},
                            plain_key(plain),
                            {plain->value, (size_t)(end - plain->value)},
                            {plain->start, (size_t)(text.data + text.size - plain->start)},
                            skimmer->first_number + (uint32_t)index};
    entry->key = plain->known;
    entry->is_spelled_right = skimmer->spelled_right >> index & 1;
    entry->follows_unknown = first_of(skimmer->keyed) < index;
    skimmer->keyed &= ~UINT64_C(1) << index;
}

bool ini_skim_on(IniSkimmer *skimmer, const uint8_t *heeded, IniEntry *entry);

/* Fills in the entry's line, key and `follows_unknown`; false at the end. It may pass over a line that has no mark and
 * a key of letters that nothing reads, if that ends before `heeded`, which points into the text or behind it. Except in
 * INI_GENERALS, it may pass over any that starts with "//". */
static inline bool ini_skim(IniSkimmer *skimmer, const uint8_t *heeded, IniEntry *entry)
{
    uint64_t wanted = skimmer->keyed & skimmer->notable;
    if (!wanted || skimmer->lines[first_of(wanted)].start > heeded)
        return ini_skim_on(skimmer, heeded, entry);
    ini_take_from_batch(skimmer, first_of(wanted), entry);
    return true;
}
