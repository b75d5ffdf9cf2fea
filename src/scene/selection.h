/* What a picture shows of a scene, and what of that is marked. Private to this folder. */
#pragma once

#include "scene/picture.h"

typedef struct PartSelection {
    const ScenePart *part;
    bool is_drawn;
    bool is_tinted;
    VECTOR(const SceneTriangle *) triangles; /* the marked ones */
    VECTOR(Vec3) points;
} PartSelection;

typedef struct Selection {
    const ModelScene *scene;
    VECTOR(PartSelection) parts;
    bool *marked_bones;
    bool *marked_boxes;
    bool shows_bones; /* all of them */
    bool shows_boxes;
} Selection;

Selection selection_of(Arena *arena, const Shot *shot);

/* `corner` is below 8, and each of its bits stands for an axis. */
static inline Vec3 box_corner(const SceneBox *box, uint32_t corner)
{
    Vec3 extent = box->extent;
    return pose_point(box->pose, (Vec3){corner & 1 ? extent.x : -extent.x, corner & 2 ? extent.y : -extent.y,
                                        corner & 4 ? extent.z : -extent.z});
}
