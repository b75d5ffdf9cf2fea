/* Finds the candidate that a mistyped name most likely meant. Start with `Nearest nearest = {.wanted = name}`. */
#pragma once

#include "base/bytes.h"

typedef struct Nearest {
    Bytes wanted;
    bool only_close; /* takes no candidate but one that a few slips of the hand would explain */
    bool of_bones;   /* stricter still: bones come in runs and pairs, whose names differ by a number or a letter */
    Bytes best;      /* empty until a candidate has been taken */
    size_t distance;
} Nearest;

/* Ties go to the candidate that sorts first, so the order of the calls does not matter. */
void nearest_consider(Nearest *nearest, Bytes candidate);
