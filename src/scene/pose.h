/* Where a bone is and which way it points. */
#pragma once

#include "base/geometry.h"

typedef struct Pose {
    Vec3 position;
    Quaternion rotation;
} Pose;

#define REST_POSE ((Pose){.rotation.w = 1})

/* These two give finite numbers and a rotation of unit length, whatever the file holds. */
Quaternion rotation_of(Quaternion stored);
Pose pose_of(Vec3 position, Quaternion rotation);

/* From MilkShape's angles, which turn about x, then y, then z. */
Quaternion rotation_of_angles(Vec3 radians);
Pose pose_of_angles(Vec3 position, Vec3 radians);

/* At an even pace, the shorter way round. */
Quaternion rotation_between(Quaternion from, Quaternion to, float share);

Pose pose_within(Pose parent, Pose child);
Pose pose_inverse(Pose pose);

/* From the bone's own space into that which holds it. */
Vec3 pose_point(Pose pose, Vec3 point);
Vec3 pose_direction(Pose pose, Vec3 direction);

static inline Vec3 vec3_between(Vec3 a, Vec3 b, float share)
{
    return vec3_add(vec3_scale(a, 1 - share), vec3_scale(b, share));
}
