#include "formats/ms3d/walk.h"

enum {
    ALL_FLAGS = 31,
    MOST_PARTS = 1024,
    MOST_USUAL_KEYS = 4096,
    FASTEST_FRAME_RATE = 1000,
    NEWEST_SUB_VERSION = 3,
    MATERIAL_FLOATS = 18,

    /* The top byte of a float, without its sign, from about 1e-29, which rounding leaves in keys, to 1e9. */
    LOWEST_USUAL_EXPONENT = 0x10,
    HIGHEST_USUAL_EXPONENT = 0x4E,
    QUIET_NAN = 0x7FC00000, /* which exporters write for the normal of a triangle without area */
};

static bool are_usual(Bytes floats, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t size = bytes_u32(floats, i * sizeof(float)) & INT32_MAX;
        if (size && size != QUIET_NAN && (size >> 24 < LOWEST_USUAL_EXPONENT || size >> 24 > HIGHEST_USUAL_EXPONENT))
            return false;
    }
    return true;
}

static Bytes after_count(Bytes start)
{
    return bytes_from(start, sizeof(uint16_t));
}

bool like_anything(UNUSED Bytes start, UNUSED Ms3dTotals totals)
{
    return true;
}

bool like_vector(Bytes start, UNUSED Ms3dTotals totals)
{
    return are_usual(start, 3);
}

bool like_vertex(Bytes start, Ms3dTotals totals)
{
    return bytes_u8(start, 0) <= ALL_FLAGS && like_vector(bytes_from(start, 1), totals);
}

bool like_triangle(Bytes start, Ms3dTotals totals)
{
    Ms3dTriangle triangle = ms3d_triangle_in(start);
    for (size_t i = 0; i < MS3D_CORNERS; i++) {
        if (triangle.vertices[i] >= totals.vertices)
            return false;
    }
    return triangle.flags <= ALL_FLAGS && are_usual(triangle.floats, triangle.floats.size / sizeof(float));
}

static bool like_name(Bytes start)
{
    Bytes field = bytes_slice(start, 0, MS3D_NAME_SIZE);
    return bytes_u8(field, 0) >= ' ' || bytes_count(field, 0) == field.size;
}

bool like_part(Bytes start, UNUSED Ms3dTotals totals)
{
    return bytes_u8(start, 0) <= ALL_FLAGS && like_name(bytes_from(start, 1));
}

bool like_entry(Bytes start, Ms3dTotals totals)
{
    return bytes_u16(start, 0) < totals.triangles;
}

bool like_material(Bytes start, UNUSED Ms3dTotals totals)
{
    return like_name(start) && are_usual(bytes_from(start, MS3D_NAME_SIZE), MATERIAL_FLOATS);
}

bool like_animation(Bytes start, UNUSED Ms3dTotals totals)
{
    return are_usual(start, 2) && bytes_f32(start, 0) >= 1 && bytes_f32(start, 0) <= FASTEST_FRAME_RATE;
}

bool like_key(Bytes start, UNUSED Ms3dTotals totals)
{
    return are_usual(start, MS3D_KEY_SIZE / sizeof(float));
}

bool like_letter(Bytes start, UNUSED Ms3dTotals totals)
{
    uint8_t letter = bytes_u8(start, 0);
    return letter >= ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

bool like_comment_field(Bytes start, UNUSED Ms3dTotals totals)
{
    return bytes_u32(start, 0) <= MOST_PARTS;
}

bool like_tail(Bytes start, UNUSED Ms3dTotals totals)
{
    return !start.size || (bytes_u32(start, 0) >= 1 && bytes_u32(start, 0) <= NEWEST_SUB_VERSION);
}

static bool like_list(Bytes start, Ms3dTotals totals, Looks *first, Looks *next)
{
    uint16_t count = bytes_u16(start, 0);
    bool is_small = count <= MOST_PARTS && (count & UINT8_MAX);
    return count ? is_small && first(after_count(start), totals) : next(after_count(start), totals);
}

bool like_joints(Bytes start, Ms3dTotals totals)
{
    return like_list(start, totals, like_part, like_tail);
}

bool like_materials(Bytes start, Ms3dTotals totals)
{
    return like_list(start, totals, like_material, like_animation);
}

bool like_groups(Bytes start, Ms3dTotals totals)
{
    return like_list(start, totals, like_part, like_materials);
}

bool like_triangles(Bytes start, Ms3dTotals totals)
{
    return (bytes_u16(start, 0) ? like_triangle : like_groups)(after_count(start), totals);
}

/* Read out of step, a small count becomes a multiple of 256. */
static bool like_key_count(Bytes start, Bytes keys, Ms3dTotals totals)
{
    uint16_t count = bytes_u16(start, 0);
    Bytes second = bytes_from(keys, MS3D_KEY_SIZE);
    Bytes third = bytes_from(second, MS3D_KEY_SIZE);
    return !count || ((count & UINT8_MAX) && count <= MOST_USUAL_KEYS) ||
           (like_key(second, totals) && like_key(third, totals) && bytes_f32(second, 0) < bytes_f32(third, 0));
}

bool like_rotation_count(Bytes start, Ms3dTotals totals)
{
    return like_key_count(start, after_count(after_count(start)), totals);
}

bool like_position_count(Bytes start, Ms3dTotals totals)
{
    return like_key_count(start, after_count(start), totals);
}
