/* Holds the lines of a Draw module against the fields and the rules on states of Generals or Zero Hour, and notes each
 * that the game refuses. For BFME, whose fields are not known, it counts the words instead. */
#pragma once

#include "formats/game_ini/draw.h"
#include "formats/game_ini/draw_fields.h"

typedef struct Grammar {
    Games games;         /* GAME_GENERALS or GAME_ZERO_HOUR for one that is known */
    Strings added_words; /* that a patched engine takes */
} Grammar;

typedef struct FlagSet {
    uint64_t bits[4];
} FlagSet;

/* What a state has, or inherits. */
typedef struct StateTraits {
    bool has_model;
    bool has_animation, has_idle_animation;
    bool inherits_animations;
    bool repeats;
    bool has_transition_key;
} StateTraits;

/* Start with `GrammarScan scan = {collector, keys, grammar}`. */
typedef struct GrammarScan {
    IniCollector *collector;
    const IniKeys *keys;
    Grammar grammar;
    NameMap terms[2]; /* values, and keys */
    struct {
        const DrawField *type; /* NULL if it is not known */
        Bytes type_name;
        NameMap states; /* their lines, by their FlagSets */
        FlagSet ignored;
        bool has_state, has_default;
        StateTraits standard;
        FieldRole opener; /* these three of the open state */
        IniPlace place;
        StateTraits state;
    } module;
} GrammarScan;

/* For a Draw line, once the reader has begun its module. */
void grammar_begin_module(GrammarScan *scan, const IniEntry *entry);

/* For each line of a module, before the reader of Draw modules moves on from the block that it stands in. */
void grammar_scan_line(GrammarScan *scan, const IniEntry *entry, DrawBlock block);
