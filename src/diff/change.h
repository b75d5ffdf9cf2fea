/* Two revisions of a model, as the `change` family sees them. */
#pragma once

#include "diff/description.h"
#include "diff/logic_bones.h"
#include "diff/placement.h"
#include "project/resolve.h"

/* A container or an animation, with the skeleton that it has in each revision, from its own file or another. */
typedef struct Rigging {
    const Feature *user; /* in the new revision; it has a partner */
    const Feature *old_skeleton;
    const Feature *new_skeleton;
    const char *skeleton_file; /* where the new skeleton comes from, if that is another file */
    bool skeleton_is_compared; /* in its own right, so that its bones need no second finding */
} Rigging;

typedef struct Change {
    const Description *old; /* NULL for a model that was added */
    const Description *new; /* NULL for one that was removed */
    VECTOR(Rigging) rigs;
    Placement placement;
    const LogicBones *logic_bones;
    bool new_is_checked; /* by the other families, which tell of any damage */
} Change;

typedef struct Comparison {
    const Model *old, *new; /* either may be NULL */
    Viewpoint old_view, new_view;
    const NameMap *compared; /* the old location of each model that is compared, by its new one */
} Comparison;

/* Fills in the descriptions, the rigs and the placement. A model that was removed is left undescribed. Returns false if
 * there can be no difference. */
bool change_between(const Comparison *comparison, Change *change);
