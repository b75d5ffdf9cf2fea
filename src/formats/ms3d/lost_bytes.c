/* Walks the file, and lets each run of records have lost up to a byte for each line feed in it. The format has no
 * sizes, so the look of what follows a run says how many. That is only a guess: the proof is that the walk ends exactly
 * where the file does. */
#include "formats/ms3d/lost_bytes.h"

#include <math.h>

#include "formats/ms3d/file.h"

enum {
    /* Nothing follows the last run to show that it was not simply cut. */
    MOST_LOST_AT_END = 8,
    ALL_FLAGS = 31,
    MOST_MATERIALS = 128,
    FASTEST_FRAME_RATE = 1000,
    MOST_USUAL_KEYS = 4096,
    NEWEST_SUB_VERSION = 3,
    FIRST_NORMAL = 8, /* in a triangle */
};

typedef struct Walk {
    Reader reader;
    uint64_t lost;
} Walk;

typedef bool Looks(Bytes start);

static bool is_unit(Vec3 normal)
{
    float squared = normal.x * normal.x + normal.y * normal.y + normal.z * normal.z;
    return squared > 0.9F && squared < 1.1F;
}

/* Some exporters write no normals, but most begin with the first three vertices. */
static bool like_triangles(Bytes start)
{
    Bytes first = bytes_from(start, sizeof(uint16_t));
    return (bytes_u16(first, 2) == 0 && bytes_u16(first, 4) == 1 && bytes_u16(first, 6) == 2) ||
           (is_unit(bytes_vec3(first, FIRST_NORMAL)) && is_unit(bytes_vec3(first, FIRST_NORMAL + 2 * sizeof(Vec3))));
}

/* A group or a joint: flags, then a name. */
static bool like_part(Bytes start)
{
    return bytes_u8(start, 0) <= ALL_FLAGS && bytes_u8(start, 1) >= ' ';
}

static bool like_groups(Bytes start)
{
    return bytes_u8(start, 0) && !bytes_u8(start, 1) && like_part(bytes_from(start, sizeof(uint16_t)));
}

static bool like_animation(Bytes start)
{
    return bytes_f32(start, 0) >= 1 && bytes_f32(start, 0) <= FASTEST_FRAME_RATE;
}

static bool like_materials(Bytes start)
{
    uint16_t count = bytes_u16(start, 0);
    Bytes behind = bytes_from(start, sizeof count);
    return count ? count <= MOST_MATERIALS && bytes_u8(behind, 0) >= ' ' : like_animation(behind);
}

/* Read out of step, a small count becomes a multiple of 256. */
static bool is_usual_count(uint16_t count)
{
    return count == 0 || ((count & UINT8_MAX) && count <= MOST_USUAL_KEYS);
}

static bool like_keys(Bytes start)
{
    return is_usual_count(bytes_u16(start, 0)) && is_usual_count(bytes_u16(start, sizeof(uint16_t)));
}

static bool like_tail(Bytes start)
{
    return !start.size || (bytes_u32(start, 0) >= 1 && bytes_u32(start, 0) <= NEWEST_SUB_VERSION);
}

static void pass_run(Walk *walk, uint64_t size, Looks *follows)
{
    Bytes rest = walk->reader.rest;
    uint64_t most = bytes_count(bytes_slice(rest, 0, size), '\n');
    uint64_t lost = size > rest.size ? size - rest.size : 0;
    lost += lost > MOST_LOST_AT_END;
    while (lost <= most && !follows(bytes_from(rest, size - lost)))
        lost++;
    lost = lost <= most ? lost : 0;
    walk->lost += lost;
    reader_take(&walk->reader, size - lost);
}

static bool are_in_step(Bytes floats)
{
    for (size_t at = 0; at + sizeof(float) <= floats.size; at += sizeof(float)) {
        float size = fabsf(bytes_f32(floats, at));
        if (size != 0 && !(size > 1e-19F && size < 1e9F))
            return false;
    }
    return true;
}

/* Numbers that make sense up to the end of the file were cut off there. */
static void pass_floats(Walk *walk, uint64_t size, Looks *follows)
{
    if (size > walk->reader.rest.size && are_in_step(walk->reader.rest))
        reader_take(&walk->reader, size);
    else
        pass_run(walk, size, follows);
}

static void pass_groups(Walk *walk)
{
    for (uint32_t left = reader_u16(&walk->reader); left; left--) {
        reader_take(&walk->reader, 1 + MS3D_NAME_SIZE);
        pass_run(walk, reader_u16(&walk->reader) * sizeof(uint16_t) + 1, left > 1 ? like_part : like_materials);
    }
}

/* Returns their number. */
static uint32_t pass_joints(Walk *walk)
{
    uint32_t count = reader_u16(&walk->reader);
    for (uint32_t left = count; left; left--) {
        reader_take(&walk->reader, 1 + 2 * MS3D_NAME_SIZE);
        pass_run(walk, 2 * sizeof(Vec3), like_keys);
        uint64_t keys = reader_u16(&walk->reader);
        keys += reader_u16(&walk->reader);
        pass_floats(walk, keys * MS3D_KEY_SIZE, left > 1 ? like_part : like_tail);
    }
    return count;
}

/* MilkShape ends every line of a comment with CR LF. */
static void pass_comment(Walk *walk)
{
    uint32_t size = reader_u32(&walk->reader);
    for (uint64_t passed = 0; passed < size && !walk->reader.overrun; passed++) {
        bool ends_line = reader_u8(&walk->reader) == '\n';
        passed += ends_line;
        walk->lost += ends_line;
    }
}

static void pass_comments(Walk *walk)
{
    for (Ms3dTopic topic = MS3D_ON_GROUP; topic < MS3D_TOPIC_COUNT; topic++) {
        for (uint32_t left = reader_u32(&walk->reader); left && !walk->reader.overrun; left--) {
            reader_take(&walk->reader, topic == MS3D_ON_MODEL ? 0 : sizeof(int32_t));
            pass_comment(walk);
        }
    }
}

/* 0 at the end of the file, and where no section starts. */
static uint32_t open_section(Walk *walk)
{
    return walk->reader.rest.size && like_tail(walk->reader.rest) ? reader_u32(&walk->reader) : 0;
}

static void pass_tail(Walk *walk, uint64_t vertices, uint64_t joints)
{
    if (open_section(walk))
        pass_comments(walk);
    uint32_t version = open_section(walk);
    if (version)
        pass_run(walk, vertices * (2 * (size_t)MS3D_EXTRA_JOINTS + (version - 1) * sizeof(uint32_t)), like_tail);
    if (open_section(walk))
        pass_floats(walk, joints * sizeof(Vec3), like_tail);
    if (open_section(walk))
        reader_take(&walk->reader, MS3D_SETTINGS_SIZE);
}

uint64_t ms3d_lost_carriage_returns(Bytes bytes)
{
    Walk walk = {{bytes_from(bytes, MS3D_MAGIC_SIZE + sizeof(int32_t))}};
    uint64_t vertices = reader_u16(&walk.reader);
    pass_run(&walk, vertices * MS3D_VERTEX_SIZE, like_triangles);
    pass_run(&walk, (uint64_t)reader_u16(&walk.reader) * MS3D_TRIANGLE_SIZE, like_groups);
    pass_groups(&walk);
    pass_run(&walk, (uint64_t)reader_u16(&walk.reader) * MS3D_MATERIAL_SIZE, like_animation);
    reader_take(&walk.reader, MS3D_ANIMATION_SIZE);
    pass_tail(&walk, vertices, pass_joints(&walk));
    return walk.reader.overrun || walk.reader.rest.size ? 0 : walk.lost;
}
