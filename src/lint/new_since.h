/* The one comparison of findings: which of them are new since a baseline, an earlier revision, or the state before a
 * repair or an edit. Findings that are known by the same key stand or fall together, and are new if they count more
 * faulty elements than before. */
#pragma once

#include "base/name_map.h"
#include "lint/baseline.h"

/* What a finding is known by, beside its file and rule. Never by its place, which any change may move. */
typedef enum FindingKey {
    KEY_OF_BASELINE, /* its label */
    KEY_OF_SUBJECT,  /* its severity, its subject and the name that it asks for */
    KEY_OF_RULE,     /* only its severity, since a repair or an edit may rename what it is about */
} FindingKey;

typedef struct Keying {
    FindingKey key;
    const char *root;       /* of the project, for KEY_OF_BASELINE */
    const NameMap *origins; /* the earlier locations of the files that have moved; or NULL */
    const NameMap *renamed; /* where origins are not known: the locations and stems of files that only one side has */
} Keying;

/* The baseline that accepts just these. */
Baseline baseline_of(Arena *arena, Findings findings, Keying keying);

/* A mark for each finding. */
NEVER_NULL const bool *new_since(Arena *arena, const Baseline *before, Findings after, Keying keying);

/* Marks the findings that a project's baseline covers. */
void baseline_mark(const Baseline *baseline, Arena *arena, const char *root, Findings *findings);
