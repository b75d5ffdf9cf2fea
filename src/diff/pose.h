/* How two poses differ. */
#pragma once

#include "scene/pose.h"

/* A trip through an importer and an exporter shifts bones by up to this much. No artist moves one so little. */
#define MOST_DRIFT 0.005
#define MOST_DRIFT_DEGREES 0.1

/* Each is 0 if the difference is no more than an exporter's rounding. */
double pose_distance(Pose a, Pose b);
double pose_degrees(Pose a, Pose b);

/* Of the shorter way round, for a pose that is turned at all. */
Vec3 pose_axis(Pose pose);

static inline bool is_mere_drift(Pose a, Pose b)
{
    return pose_distance(a, b) <= MOST_DRIFT && pose_degrees(a, b) <= MOST_DRIFT_DEGREES;
}

static inline bool poses_agree(Pose a, Pose b)
{
    return pose_distance(a, b) == 0 && pose_degrees(a, b) == 0;
}
