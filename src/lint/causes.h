/* A cause is the one thing to mend, however many findings it leads to. Findings of one rule in one file have one
 * cause, unless their checks blame something else. */
#pragma once

#include "lint/finding.h"

typedef struct Cause {
    VECTOR(const Finding *) findings; /* in the report's order */
    const Finding *lead;              /* that tells it best */
    Severity severity;                /* these three are the worst of its findings' */
    Harm harm;
    InUse used;
    bool is_old;   /* the earlier revision has all its findings too */
    Repair repair; /* that mends them all, if any does */
    size_t files;
} Cause;

typedef VECTOR(Cause) Causes;

/* Takes findings that are sorted by file, and tells each the number of its cause. What matters most comes first. */
Causes causes_of(Arena *arena, Findings *findings);
