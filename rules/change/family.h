/* What the files of the `change` family share. */
#pragma once

#include "diff/change.h"
#include "rules/prelude.h"

/* Reports a difference that is no fault, and so needs no advice. */
PRINTF_LIKE(3, 4) void tell(Lint *lint, const Feature *feature, const char *format, ...);

/* "moved by 1.5 units and turned by 90 degrees" */
NEVER_NULL const char *movement_in_words(Lint *lint, Pose from, Pose to);

/* The bones of a model that have shifted by no more than an export does. */
typedef struct Drift {
    NameMap known;
    Bytes first;
    size_t bones;
    double distance, degrees; /* the largest */
} Drift;

/* Takes the movement if it is mere drift, and returns whether it was. */
bool drift_takes(Lint *lint, Drift *drift, Bytes bone, Pose from, Pose to);

/* "exporting shifted bone MUZZLE01 and 3 more by up to 0.0006" */
NEVER_NULL const char *drift_in_words(Lint *lint, const Drift *drift);

/* Whether change/logic-bone tells of the model's drift. */
bool drift_told_by_logic(Lint *lint, const Change *change);

/* How far change/logic-bone takes over the findings on a bone of either revision. */
LogicUse use_told_by_logic(Lint *lint, const Change *change, const Feature *bone);

/* Whether change/logic-bone reports that this part of the old revision is gone. `part` may be NULL. */
bool loss_told_by_logic(Lint *lint, const Change *change, const Feature *part);

/* A note if the project has game data, and that does not name the bone or part; else a warning. */
Severity severity_of_loss(const Change *change, Bytes name);
