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

/* Each is 0 if the difference is no more than an exporter's rounding. */
double pose_distance(Pose a, Pose b);
double pose_degrees(Pose a, Pose b);

/* Of the shorter way round, for a pose that is turned at all. */
Vec3 pose_axis(Pose pose);

static inline bool poses_agree(Pose a, Pose b)
{
    return pose_distance(a, b) == 0 && pose_degrees(a, b) == 0;
}
