/* Points and boxes for loops over whole meshes: a point fills one of the processor's vectors, so each step below is an
 * instruction or two. */
#pragma once

#include "base/geometry.h"

enum {
    LANES = 4 /* x, y, z, and one that is 0 */
};

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

typedef uint32_t Words __attribute__((vector_size(sizeof(Lanes))));

typedef struct Bounds {
    Lanes min, max;
} Bounds;

#define EMPTY_BOUNDS ((Bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline Words bytes_words(Bytes bytes, uint64_t offset)
{
    Words words = {0};
    if (bytes_hold(bytes, offset, sizeof words))
        memcpy(&words, bytes.data + offset, sizeof words);
    return words;
}

static inline Lanes bytes_lanes(Bytes bytes, uint64_t offset)
{
    typedef uint64_t Halves __attribute__((vector_size(sizeof(Lanes))));
    return (Lanes)(Halves){bytes_u64(bytes, offset), bytes_u32(bytes, offset + sizeof(uint64_t))};
}

static inline Lanes lanes_lesser(Lanes a, Lanes b)
{
    Lanes least = {0};
    for (size_t i = 0; i < LANES; i++)
        least[i] = lesser(a[i], b[i]);
    return least;
}

static inline Lanes lanes_greater(Lanes a, Lanes b)
{
    Lanes most = {0};
    for (size_t i = 0; i < LANES; i++)
        most[i] = greater(a[i], b[i]);
    return most;
}

static inline Bounds bounds_union(Bounds a, Bounds b)
{
    return (Bounds){lanes_lesser(a.min, b.min), lanes_greater(a.max, b.max)};
}

/* How far `inner` sticks out of `outer` along each axis. */
static inline Lanes bounds_excess(Bounds outer, Bounds inner)
{
    return lanes_greater(outer.min - inner.min, inner.max - outer.max);
}

static inline Box bounds_box(Bounds bounds)
{
    return (Box){{bounds.min[0], bounds.min[1], bounds.min[2]}, {bounds.max[0], bounds.max[1], bounds.max[2]}};
}
