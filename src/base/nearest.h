/* Finds the candidate that a mistyped name most likely meant. Start with `Nearest nearest = {.wanted = name}`. */
#pragma once

#include "base/bytes.h"

typedef struct Nearest {
    Bytes wanted;
    bool only_close; /* takes no candidate but one that a few slips of the hand would explain */
    bool of_bones;   /* stricter still: bones come in runs and pairs, whose names differ by a number or a letter */
    Bytes best;      /* empty until a candidate has been taken */
    size_t distance;
    bool has_rival; /* another is as near, or among bones may be meant too */
} Nearest;

/* Ties go to the candidate that sorts first, so the order of the calls does not matter. */
void nearest_consider(Nearest *nearest, Bytes candidate);

/* The best, if it is close and has no rival; else nothing. */
Bytes nearest_alone(const Nearest *nearest);

/* The same for the names of art, which come in sets whose members differ in a number, a suffix or a capital.
 */
Bytes nearest_art_alone(const Nearest *nearest);
