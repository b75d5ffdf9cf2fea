#include "scene/pose.h"

Pose pose_of(Vec3 position, Quaternion rotation)
{
    Quaternion q = {tamed(rotation.x), tamed(rotation.y), tamed(rotation.z), tamed(rotation.w)};
    float length = (float)sqrt((double)q.x * q.x + (double)q.y * q.y + (double)q.z * q.z + (double)q.w * q.w);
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

Vec3 pose_direction(Pose pose, Vec3 direction)
{
    Quaternion q = pose.rotation;
    Quaternion offset = {direction.x, direction.y, direction.z, 0};
    Quaternion turned = product(product(q, offset), (Quaternion){-q.x, -q.y, -q.z, q.w});
    return (Vec3){turned.x, turned.y, turned.z};
}

Vec3 pose_point(Pose pose, Vec3 point)
{
    return vec3_add(pose.position, pose_direction(pose, point));
}

Pose pose_within(Pose parent, Pose child)
{
    return pose_of(pose_point(parent, child.position), product(parent.rotation, child.rotation));
}
