/* How two poses differ. */
#pragma once

#include "scene/pose.h"

/* Each is 0 if the difference is no more than an exporter's rounding. */
double pose_distance(Pose a, Pose b);
double pose_degrees(Pose a, Pose b);

/* Of the shorter way round, for a pose that is turned at all. */
Vec3 pose_axis(Pose pose);

static inline bool poses_agree(Pose a, Pose b)
{
    return pose_distance(a, b) == 0 && pose_degrees(a, b) == 0;
}
