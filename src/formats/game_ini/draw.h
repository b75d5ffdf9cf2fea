/* Finds Draw modules among the lines of game data, without knowing the rest of its grammar: indentation means nothing,
 * and only its key tells whether a line opens a block. Where an End is missing or one too many, it notes that and
 * carries on as the author must have meant. */
#pragma once

#include "formats/game_ini/blocks.h"

typedef enum DrawBlock {
    DRAW_BLOCK_NONE,
    DRAW_BLOCK_MODULE,
    DRAW_BLOCK_STATE,
    DRAW_BLOCK_ANIMATION_STATE,
    DRAW_BLOCK_ANIMATION,
    DRAW_BLOCK_OTHER,
    DRAW_BLOCK_SCRIPT,
} DrawBlock;

/* The line that opens a block, for when its End turns out to be missing. */
typedef struct DrawOpener {
    Bytes key;
    IniPlace place;
} DrawOpener;

/* Start with `DrawScan scan = {collector}`. */
typedef struct DrawScan {
    IniCollector *collector;
    DrawModule *module;       /* the open block's latest, though its End may have passed; or NULL */
    bool owner_may_be_closed; /* an End has followed that */
    bool has_gap;             /* lines of the owner could not be read, so its Ends cannot be counted */
    DrawBlock block;
    size_t first_fault; /* of the module */
    DrawOpener openers[DRAW_BLOCK_SCRIPT + 1];
    uint32_t animation_state; /* among the texts */
    uint32_t first_name;      /* of that state */
    size_t first_frame;
    bool in_script;
    size_t latest_use[DRAW_SLOT_COUNT]; /* of each slot that the open state has replaced, counted from 1 */
} DrawScan;

void draw_enter_keys(Arena *arena, IniKeys *keys);
bool draw_key_plays_animation(const IniKey *key);
bool draw_key_takes_conditions(const IniKey *key); /* among BFME's own */

enum {
    NO_WEAPON_SLOT = 5
};

/* 0 for PRIMARY. The first is for the slot's name, and the second for the bone of a weapon. */
uint32_t weapon_number(Bytes word);
uint32_t draw_weapon_of(const IniName *name);

/* How many words of its value the game reads. */
size_t draw_words_read(const IniKey *key);

/* Whether a Draw line names one of the games' kinds of module. A particle system's Draw does not. */
bool draws_w3d(const IniEntry *entry);

static inline bool draw_is_in_bfme(const DrawScan *scan)
{
    return scan->block && scan->module->is_bfme;
}

/* Before a block of the top level, whose key is given, and with no key at the end of the file. */
void draw_leave_owner(DrawScan *scan, Bytes key);

/* For each line while `in_script`: whether it is game data again. */
bool draw_leaves_script(DrawScan *scan, const IniEntry *entry);

/* For each other line with a known key. Returns whether draw_scan_words wants to see it. */
bool draw_scan_line(DrawScan *scan, const IniEntry *entry);
void draw_scan_words(DrawScan *scan, const IniEntry *entry);

/* For a line that names a frame. `first_name` is the first of its own names. */
void draw_note_frame(DrawScan *scan, const IniEntry *entry, uint32_t frame, uint32_t first_name);
