/* Repairs a model in memory until nothing more can be repaired. Every step is parsed and checked again, and one
 * that leaves its finding or causes another is dropped. Writing the result is the caller's business. */
#pragma once

#include "lint/baseline.h"
#include "project/project.h"

typedef struct RepairRequest {
    const Source *source;
    const Policy *policy;
    const Project *project;
    const Baseline *baseline; /* whose findings are left alone; or NULL */
    Repair allowed;
} RepairRequest;

/* A repair that was made, or one that was dropped. Its texts are printable. */
typedef struct RepairNote {
    const Source *source;
    const Rule *rule;
    Subject subject;
    const char *label; /* or NULL */
    Strings changes;
    const char *dropped_because; /* NULL if it was made */
    bool stales_index;           /* which cannot be read, and so has not followed */
} RepairNote;

typedef VECTOR(RepairNote) RepairNotes;

RepairNote repair_note_of(Arena *kept, const Finding *finding);

/* Replaces the contents with the repaired model, and returns whether anything was repaired. */
bool repair_model(Arena *kept, const RepairRequest *request, Buffer *contents, RepairNotes *notes);

/* Whether --fix would try to mend this finding if no baseline accepted it. */
bool repair_is_on_offer(const Finding *finding, Repair allowed);

/* Whether --fix would try to mend this finding. */
bool repair_is_wanted(const Finding *finding, Repair allowed);
