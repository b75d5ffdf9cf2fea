/* Points, boxes and rotations as the model formats store them. */
#pragma once

#include <math.h>

#include "base/bytes.h"

typedef struct Vec3 {
    float x, y, z;
} Vec3;

typedef struct Quaternion {
    float x, y, z, w;
} Quaternion;

typedef struct Box {
    Vec3 min, max;
} Box;

static inline Vec3 bytes_vec3(Bytes bytes, uint64_t offset)
{
    return (Vec3){bytes_f32(bytes, offset), bytes_f32(bytes, offset + 4), bytes_f32(bytes, offset + 8)};
}

static inline Quaternion bytes_quaternion(Bytes bytes, uint64_t offset)
{
    Vec3 axis = bytes_vec3(bytes, offset);
    return (Quaternion){axis.x, axis.y, axis.z, bytes_f32(bytes, offset + sizeof axis)};
}

static inline Box bytes_box(Bytes bytes, uint64_t offset)
{
    return (Box){bytes_vec3(bytes, offset), bytes_vec3(bytes, offset + sizeof(Vec3))};
}

/* NaN and infinities become one large number, so that they equal themselves. */
static inline float tamed(float value)
{
    const float untamed = 1e15F;
    return fabsf(value) < untamed ? value : untamed;
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_subtract(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 vector, float factor)
{
    return (Vec3){vector.x * factor, vector.y * factor, vector.z * factor};
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 vector)
{
    return sqrtf(vec3_dot(vector, vector));
}

static inline bool vec3_is_finite(Vec3 vector)
{
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static inline float quaternion_length(Quaternion q)
{
    return sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
}

/* Exporters round to about 1e-7. A bone starts to look skewed at about a hundredth. */
#define QUATERNION_TOLERANCE 0.01F

/* False for one that is not finite. It compares squares, so that long arrays need no roots. */
static inline bool quaternion_is_unit(Quaternion q)
{
    const float shortest = 1 - QUATERNION_TOLERANCE;
    const float longest = 1 + QUATERNION_TOLERANCE;
    float square = (q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w);
    return square >= shortest * shortest && square <= longest * longest;
}

static inline Quaternion quaternion_normalized(Quaternion q)
{
    float length = quaternion_length(q);
    return (Quaternion){q.x / length, q.y / length, q.z / length, q.w / length};
}

/* These two yield `b` if either is NaN, as the processor's own instructions do. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

#define EMPTY_BOX ((Box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline Box box_union(Box a, Box b)
{
    return (Box){{lesser(b.min.x, a.min.x), lesser(b.min.y, a.min.y), lesser(b.min.z, a.min.z)},
                 {greater(b.max.x, a.max.x), greater(b.max.y, a.max.y), greater(b.max.z, a.max.z)}};
}

/* Inside out if they do not meet. */
static inline Box box_overlap(Box a, Box b)
{
    return (Box){{greater(b.min.x, a.min.x), greater(b.min.y, a.min.y), greater(b.min.z, a.min.z)},
                 {lesser(b.max.x, a.max.x), lesser(b.max.y, a.max.y), lesser(b.max.z, a.max.z)}};
}

static inline Box box_around(Box box, Vec3 point)
{
    return box_union(box, (Box){point, point});
}

static inline Vec3 box_center(Box box)
{
    return vec3_subtract(vec3_scale(box.min, 0.5F), vec3_scale(box.max, -0.5F));
}

static inline bool box_is_finite(Box box)
{
    return vec3_is_finite(box.min) && vec3_is_finite(box.max);
}

/* How far `inner` sticks out of `outer` at most, or 0. Neither may hold NaN. */
static inline float box_excess(Box outer, Box inner)
{
    Vec3 below = vec3_subtract(outer.min, inner.min);
    Vec3 above = vec3_subtract(inner.max, outer.max);
    float most = greater(greater(below.x, above.x), greater(below.y, above.y));
    return greater(greater(most, greater(below.z, above.z)), 0);
}
