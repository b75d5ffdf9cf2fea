/* What one pass over each of a mesh's large arrays finds out. Many rules share it, so that none reads good art again.
 */
#pragma once

#include "formats/w3d/mesh.h"

typedef struct W3dSurvey {
    Box extent;     /* of the vertices */
    float rounding; /* the distance that exporters' arithmetic can be off by, in a mesh of this size and place */
    bool vertices_are_finite;
    bool corners_are_in_range;
    uint32_t surface_bits; /* of all triangles together, so no surface type is higher */
    uint16_t highest_bone; /* these two as stored, not shifted */
    uint16_t highest_second_bone;
    bool has_second_weights;
} W3dSurvey;

/* Made when it is first asked for, and kept with the mesh. */
NEVER_NULL const W3dSurvey *w3d_survey(Arena *arena, const W3dMesh *mesh);

/* Whether every triangle has three usable corners, so that lengths and boxes mean something. */
static inline bool w3d_shape_is_sound(const W3dSurvey *survey)
{
    return survey->vertices_are_finite && survey->corners_are_in_range;
}
