/* Whether bytes look like the start of one part of an MS3D file. Nearly all that is read in step does, and little
 * that is read out of step. Private to this folder. */
#pragma once

#include "formats/ms3d/records.h"

/* The counts that have been read so far. */
typedef struct Ms3dTotals {
    uint32_t vertices, triangles, joints;
} Ms3dTotals;

typedef bool Looks(Bytes start, Ms3dTotals totals);

/* One record each. A part is a group or a joint. */
Looks like_anything, like_vertex, like_triangle, like_part, like_entry, like_material, like_animation, like_key;
Looks like_vector, like_letter, like_comment_field;

/* A count or a sub-version, and what follows it. */
Looks like_triangles, like_groups, like_materials, like_joints, like_rotation_count, like_position_count, like_tail;
