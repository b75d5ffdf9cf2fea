/* Where a bone is and which way it points. */
#pragma once

#include "base/geometry.h"

typedef struct Pose {
    Vec3 position;
    Quaternion rotation;
} Pose;

#define REST_POSE ((Pose){.rotation.w = 1})

/* With finite numbers and a rotation of unit length, whatever the file holds. */
Pose pose_of(Vec3 position, Quaternion rotation);

/* From MilkShape's angles, which turn about x, then y, then z. */
Pose pose_of_angles(Vec3 position, Vec3 radians);

Pose pose_within(Pose parent, Pose child);

/* From the bone's own space into that which holds it. */
Vec3 pose_point(Pose pose, Vec3 point);
Vec3 pose_direction(Pose pose, Vec3 direction);
