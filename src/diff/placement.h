/* Whether a model was scaled, turned or moved as a whole. */
#pragma once

#include "diff/description.h"

/* Scales about the origin, then turns about it, then moves. */
typedef struct Placement {
    float scale;  /* 0 if no one placement takes the old model to the new one, or if it has stayed put */
    Vec3 axes[3]; /* where x, y and z point afterwards */
    Vec3 shift;
    float tolerance;
} Placement;

/* Either skeleton may be NULL. A file without meshes is judged by its bones. A mesh that has changed its bone but not
 * its place ceases to count as changed in shape. */
Placement placement_between(const Description *old, const Feature *old_skeleton, const Description *new,
                            const Feature *new_skeleton);

bool placement_explains(const Placement *placement, Vec3 from, Vec3 to);
bool placement_turns(const Placement *placement);

/* "scaled by 2 and moved by (0, 0, 1)" */
NEVER_NULL const char *placement_in_words(Arena *arena, const Placement *placement);
