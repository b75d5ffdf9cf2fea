#include "diff/pose.h"

#include "diff/trait.h"

#define DEGREES_IN_A_RADIAN 57.29577951308232

static double length_of(double x, double y, double z, double w)
{
    return sqrt(x * x + y * y + z * z + w * w);
}

/* Rounding on one axis grows with the others, once a rotation has mixed them. */
double pose_distance(Pose a, Pose b)
{
    Vec3 way = vec3_subtract(a.position, b.position);
    double distance = length_of(way.x, way.y, way.z, 0);
    double reach = fmin(length_of(a.position.x, a.position.y, a.position.z, 0),
                        length_of(b.position.x, b.position.y, b.position.z, 0));
    return nearly_equal(reach, reach + distance) ? 0 : distance;
}

/* A quaternion and its negative are the same rotation. */
double pose_degrees(Pose a, Pose b)
{
    Quaternion p = a.rotation;
    Quaternion q = b.rotation;
    double chord = fmin(length_of(p.x - q.x, p.y - q.y, p.z - q.z, p.w - q.w),
                        length_of(p.x + q.x, p.y + q.y, p.z + q.z, p.w + q.w));
    return nearly_equal(chord, 0) ? 0 : 4 * asin(chord / 2) * DEGREES_IN_A_RADIAN;
}

Vec3 pose_axis(Pose pose)
{
    Vec3 axis = {pose.rotation.x, pose.rotation.y, pose.rotation.z};
    return vec3_scale(axis, (pose.rotation.w < 0 ? -1.0F : 1.0F) / vec3_length(axis));
}
