/* What changed in one file, told to its reviewer in a few lines: what can break the game, then the file as a whole,
 * then like changes as one line. */
#pragma once

#include "report/results.h"

/* Neighbours in a sorted list. */
typedef SLICE(const Finding *const) Group;

typedef struct ReviewLine {
    Severity severity;
    const Rule *rule; /* NULL for the line that counts what found no room */
    const char *text;
    const char *advice; /* "" for a note, and where an earlier line has given it */
} ReviewLine;

typedef struct Review {
    const Source *source;
    Severity severity;
    Group findings;
    VECTOR(ReviewLine) lines;
    Strings twins; /* the paths of other files of which the same lines could be told, but for their own names */
} Review;

typedef VECTOR(Review) Reviews;

/* The worst first, and then by path. */
Reviews reviews_of(Arena *arena, const Results *results);

/* Not if reviews tell all of it, nor if it is older than the change and fails no gate. */
bool cause_is_listed(const Results *results, const Cause *cause);

/* A line for each of the first causes that a change has mended, and one that counts the rest. */
Strings mended_lines(Arena *arena, const Results *results);
