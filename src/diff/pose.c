#include "diff/pose.h"

#include "diff/trait.h"

#define DEGREES_IN_A_RADIAN 57.29577951308232

static double length_of(double x, double y, double z, double w)
{
    return sqrt(x * x + y * y + z * z + w * w);
}

Pose pose_of(Vec3 position, Quaternion rotation)
{
    Quaternion q = {tamed(rotation.x), tamed(rotation.y), tamed(rotation.z), tamed(rotation.w)};
    float length = (float)length_of(q.x, q.y, q.z, q.w);
    Pose pose = {{tamed(position.x), tamed(position.y), tamed(position.z)}, REST_POSE.rotation};
    if (length > 0)
        pose.rotation = (Quaternion){q.x / length, q.y / length, q.z / length, q.w / length};
    return pose;
}

static Quaternion product(Quaternion a, Quaternion b)
{
    return (Quaternion){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

Pose pose_of_angles(Vec3 position, Vec3 radians)
{
    Vec3 half = vec3_scale(radians, 0.5F);
    Quaternion x = {.x = sinf(half.x), .w = cosf(half.x)};
    Quaternion y = {.y = sinf(half.y), .w = cosf(half.y)};
    Quaternion z = {.z = sinf(half.z), .w = cosf(half.z)};
    return pose_of(position, product(z, product(y, x)));
}

Pose pose_within(Pose parent, Pose child)
{
    Quaternion q = parent.rotation;
    Quaternion offset = {child.position.x, child.position.y, child.position.z, 0};
    Quaternion turned = product(product(q, offset), (Quaternion){-q.x, -q.y, -q.z, q.w});
    Vec3 position = {parent.position.x + turned.x, parent.position.y + turned.y, parent.position.z + turned.z};
    return pose_of(position, product(q, child.rotation));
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
