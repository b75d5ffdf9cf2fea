/* Each scan works on a fixed number of independent lanes, and then on what is left over. Compilers vectorise that
 * shape at -O2, and without leave to reorder floating-point sums. */
#include "base/scan.h"

#define EXPONENT_BITS UINT32_C(0x7F800000)

enum {
    LANES = 4,
    AXES = 3
};

static inline uint32_t word_at(Bytes bytes, size_t index)
{
    uint32_t word = 0;
    memcpy(&word, bytes.data + index * sizeof word, sizeof word);
    return word;
}

static inline float float_at(Bytes bytes, size_t index)
{
    float number = 0;
    memcpy(&number, bytes.data + index * sizeof number, sizeof number);
    return number;
}

static inline uint32_t lanes_joined(const uint32_t lanes[LANES])
{
    return lanes[0] | lanes[1] | lanes[2] | lanes[3];
}

/* A finite number less itself is 0, and any other gives NaN. */
static inline uint32_t residue_at(Bytes floats, size_t index)
{
    float number = float_at(floats, index);
    float residue = number - number; // NOLINT(misc-redundant-expression)
    uint32_t bits = 0;
    memcpy(&bits, &residue, sizeof bits);
    return bits;
}

bool scan_all_finite(Bytes floats)
{
    uint32_t residues[LANES] = {0};
    size_t count = floats.size / sizeof(float);
    size_t i = 0;
    const size_t row = LANES;
    for (; i + 4 * row <= count; i += 4 * row) {
        for (size_t lane = 0; lane < LANES; lane++)
            residues[lane] |= residue_at(floats, i + lane) | residue_at(floats, i + row + lane) |
                              residue_at(floats, i + 2 * row + lane) | residue_at(floats, i + 3 * row + lane);
    }
    for (; i + row <= count; i += row) {
        for (size_t lane = 0; lane < LANES; lane++)
            residues[lane] |= residue_at(floats, i + lane);
    }
    uint32_t residue = lanes_joined(residues);
    for (; i < count; i++)
        residue |= residue_at(floats, i);
    return !(residue & EXPONENT_BITS);
}

bool scan_all_below(Bytes numbers, uint32_t limit)
{
    uint32_t outside[LANES] = {0};
    size_t count = numbers.size / sizeof(uint32_t);
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        for (size_t lane = 0; lane < LANES; lane++)
            outside[lane] |= word_at(numbers, i + lane) >= limit;
    }
    uint32_t any_outside = lanes_joined(outside);
    for (; i < count; i++)
        any_outside |= word_at(numbers, i) >= limit;
    return !any_outside;
}

bool scan_all_zero(Bytes bytes)
{
    return bytes.size == 0 || (bytes.data[0] == 0 && memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0);
}

/* One row of lanes. */
typedef struct Range {
    float low[LANES];
    float high[LANES];
} Range;

static inline void widen(Range *range, Bytes floats, size_t first)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        range->low[lane] = lesser(float_at(floats, first + lane), range->low[lane]);
        range->high[lane] = greater(float_at(floats, first + lane), range->high[lane]);
    }
}

Box scan_extent(Bytes points)
{
    /* Four points fill three rows, in which each lane always meets the same axis: xyzx, yzxy and zxyz. */
    Range a = {{INFINITY, INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    Range b = a;
    Range c = a;
    size_t count = points.size / sizeof(Vec3);
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        widen(&a, points, i * AXES);
        widen(&b, points, i * AXES + LANES);
        widen(&c, points, i * AXES + LANES + LANES);
    }
    Box box = {{a.low[0], a.low[1], a.low[2]}, {a.high[0], a.high[1], a.high[2]}};
    box = box_union(box, (Box){{a.low[3], b.low[0], b.low[1]}, {a.high[3], b.high[0], b.high[1]}});
    box = box_union(box, (Box){{b.low[2], b.low[3], c.low[0]}, {b.high[2], b.high[3], c.high[0]}});
    box = box_union(box, (Box){{c.low[1], c.low[2], c.low[3]}, {c.high[1], c.high[2], c.high[3]}});
    for (; i < count; i++)
        box = box_around(box, bytes_vec3(points, i * sizeof(Vec3)));
    return box;
}

typedef struct Row {
    float lanes[LANES];
} Row;

/* One coordinate of four points in a row. */
static inline Row axis_at(Bytes points, size_t first)
{
    return (Row){{float_at(points, first), float_at(points, first + 3), float_at(points, first + 6),
                  float_at(points, first + 9)}};
}

static inline bool is_far(Vec3 point, Vec3 center, float radius)
{
    Vec3 offset = vec3_subtract(point, center);
    return vec3_dot(offset, offset) > radius * radius;
}

bool scan_all_near(Bytes points, Vec3 center, float radius)
{
    uint32_t far_away[LANES] = {0};
    size_t count = points.size / sizeof(Vec3);
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        Row x = axis_at(points, i * AXES);
        Row y = axis_at(points, i * AXES + 1);
        Row z = axis_at(points, i * AXES + 2);
        for (size_t lane = 0; lane < LANES; lane++)
            far_away[lane] |= is_far((Vec3){x.lanes[lane], y.lanes[lane], z.lanes[lane]}, center, radius);
    }
    uint32_t any_far_away = lanes_joined(far_away);
    for (; i < count; i++)
        any_far_away |= is_far(bytes_vec3(points, i * sizeof(Vec3)), center, radius);
    return !any_far_away;
}
