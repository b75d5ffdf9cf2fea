/* Tells where a text may spell one of some names, much faster than it can be read. A name's cue is its longest run of
 * letters, digits and underscores, which stands whole and alone however the name is quoted, labelled or given an
 * extension. A name that comes through a #define is for the caller to think of. */
#pragma once

#include "base/name_map.h"
#include "base/sieve.h"

/* Zeroed, it has none. */
typedef struct Cues {
    NameMap all;
    WordSieve sieve;
    size_t shortest;
    bool is_blind; /* a name has no cue, and so may be anywhere */
} Cues;

/* The name must outlast them. */
void cues_add(Cues *cues, Arena *arena, Bytes name);

/* The text from its first cue on, in any letter case. It is empty, and at the text's end, if there is none. */
Bytes from_first_cue(const Cues *cues, Bytes text);
