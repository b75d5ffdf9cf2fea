#include "scene/pose.h"

static float dot(Quaternion a, Quaternion b)
{
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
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

Quaternion rotation_of(Quaternion stored)
{
    Quaternion q = {tamed(stored.x), tamed(stored.y), tamed(stored.z), tamed(stored.w)};
    float square = dot(q, q);
    if (!isnormal(square))
        return REST_POSE.rotation;
    float scale = 1 / sqrtf(square);
    return (Quaternion){q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

Pose pose_of(Vec3 position, Quaternion rotation)
{
    return (Pose){{tamed(position.x), tamed(position.y), tamed(position.z)}, rotation_of(rotation)};
}

Quaternion rotation_of_angles(Vec3 radians)
{
    Vec3 half = vec3_scale(radians, 0.5F);
    Quaternion x = {.x = sinf(half.x), .w = cosf(half.x)};
    Quaternion y = {.y = sinf(half.y), .w = cosf(half.y)};
    Quaternion z = {.z = sinf(half.z), .w = cosf(half.z)};
    return product(z, product(y, x));
}

Pose pose_of_angles(Vec3 position, Vec3 radians)
{
    return pose_of(position, rotation_of_angles(radians));
}

Quaternion rotation_between(Quaternion from, Quaternion to, float share)
{
    const float nearly_straight = 0.9995F; /* the arc and its chord then differ by less than a float's rounding shows */
    float cosine = dot(from, to);
    float kept = 1 - share;
    if (fabsf(cosine) < nearly_straight) {
        float angle = acosf(fabsf(cosine));
        float sine = sqrtf(1 - cosine * cosine);
        kept = sinf(kept * angle) / sine;
        share = sinf(share * angle) / sine;
    }
    share = cosine < 0 ? -share : share;
    return (Quaternion){from.x * kept + to.x * share, from.y * kept + to.y * share, from.z * kept + to.z * share,
                        from.w * kept + to.w * share};
}

Vec3 pose_direction(Pose pose, Vec3 direction)
{
    Vec3 axis = {pose.rotation.x, pose.rotation.y, pose.rotation.z};
    Vec3 twice = vec3_scale(vec3_cross(axis, direction), 2);
    return vec3_add(direction, vec3_add(vec3_scale(twice, pose.rotation.w), vec3_cross(axis, twice)));
}

Vec3 pose_point(Pose pose, Vec3 point)
{
    return vec3_add(pose.position, pose_direction(pose, point));
}

/* Rounding leaves a product so near to unit length that one of Newton's steps brings it back. */
Pose pose_within(Pose parent, Pose child)
{
    Vec3 at = pose_point(parent, child.position);
    Quaternion q = product(parent.rotation, child.rotation);
    float scale = (3 - dot(q, q)) / 2;
    return (Pose){{tamed(at.x), tamed(at.y), tamed(at.z)}, {q.x * scale, q.y * scale, q.z * scale, q.w * scale}};
}

Pose pose_inverse(Pose pose)
{
    Pose inverse = {.rotation = {-pose.rotation.x, -pose.rotation.y, -pose.rotation.z, pose.rotation.w}};
    inverse.position = pose_direction(inverse, vec3_scale(pose.position, -1));
    return inverse;
}
