/* Finds the candidate that a mistyped name most likely meant. Start with `Nearest nearest = {.wanted = name}`. */
#pragma once

#include "base/bytes.h"

typedef struct Nearest {
    Bytes wanted;
    Bytes best; /* empty until a candidate has been considered */
    size_t distance;
} Nearest;

/* Ties go to the candidate that sorts first, so the order of the calls does not matter. */
void nearest_consider(Nearest *nearest, Bytes candidate);

/* Whether the best candidate is alike enough to be worth suggesting. */
bool nearest_is_close(const Nearest *nearest);
