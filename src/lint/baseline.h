/* Findings that a project has accepted. An entry is keyed on a path from the project root, a rule and an object, and
 * counts faulty elements: it survives a re-export, but does not cover a fault that has grown. */
#pragma once

#include "lint/finding.h"

typedef struct BaselineEntry {
    const char *path; /* printable, as the other two are */
    const char *rule;
    const char *object; /* "" for the file as a whole */
    uint64_t count;
    const char *typed; /* the path as its file has it, if it was read from one: on Linux a name may hold a backslash */
} BaselineEntry;

typedef struct Baseline {
    VECTOR(BaselineEntry) entries; /* sorted, with no key twice */
} Baseline;

MUST_USE Failure baseline_parse(Arena *arena, Bytes text, Baseline *baseline);
void baseline_render(const Baseline *baseline, Buffer *text);

/* Sorts entries that were pushed, and adds up those with one key. */
void baseline_settle(Baseline *baseline);

/* NULL if it has none with that key. */
const BaselineEntry *baseline_find(const Baseline *baseline, const BaselineEntry *key);
