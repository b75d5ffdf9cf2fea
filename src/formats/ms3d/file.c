/* Reads the sections front to back, and stops at the first that does not fit: nothing marks where the next begins. */
#include "formats/ms3d/file.h"

#include <inttypes.h>

#include "base/name_map.h"
#include "base/text.h"

enum {
    OLDEST_VERSION = 3,
    NEWEST_VERSION = 4,
    INFLUENCES_SIZE = 2 * MS3D_EXTRA_JOINTS,
    COLOR_SIZE = 4 * sizeof(float),
    PERCENT = 100,
};

typedef struct Parser {
    Arena *arena;
    Ms3dFile *file;
    Reader reader;
    Ms3dSection section;
} Parser;

static void stop(Parser *parser, Ms3dDamage damage)
{
    damage.section = parser->section;
    if (parser->file->whole)
        parser->file->damage = damage;
    parser->file->whole = false;
}

/* `start` is what remained to be read at an earlier point. */
static Bytes read_since(const Parser *parser, Bytes start)
{
    return bytes_slice(start, 0, start.size - parser->reader.rest.size);
}

/* Whether the item that began at `start`, with `found` others before it, is whole. */
static bool item_fits(Parser *parser, Bytes start, const char *what, uint32_t declared, uint32_t found)
{
    if (parser->reader.overrun)
        stop(parser, (Ms3dDamage){MS3D_CUT_SHORT, .at = start, what, declared, found});
    return parser->file->whole;
}

/* Keeps the whole records of an array that is cut short. */
static Records read_array(Parser *parser, const char *what, uint32_t count, uint32_t stride)
{
    Records records = records_of(bytes_slice(parser->reader.rest, 0, (uint64_t)count * stride), stride);
    Bytes after = bytes_from(parser->reader.rest, records_bytes(records).size);
    reader_records(&parser->reader, count, stride);
    item_fits(parser, after, what, count, records.count);
    return records;
}

static bool read_version(Parser *parser, int32_t oldest, int32_t newest)
{
    Bytes field = reader_take(&parser->reader, sizeof(int32_t));
    int32_t version = bytes_i32(field, 0);
    parser->file->versions[parser->section] = version;
    if (item_fits(parser, field, NULL, 0, 0) && (version < oldest || version > newest))
        stop(parser, (Ms3dDamage){MS3D_UNKNOWN_VERSION, .at = field, .declared = version});
    return parser->file->whole;
}

static void read_header(Parser *parser)
{
    reader_take(&parser->reader, MS3D_MAGIC_SIZE);
    read_version(parser, OLDEST_VERSION, NEWEST_VERSION);
}

static void read_vertices(Parser *parser)
{
    parser->file->vertices = read_array(parser, "vertices", reader_u16(&parser->reader), MS3D_VERTEX_SIZE);
}

static void read_triangles(Parser *parser)
{
    parser->file->triangles = read_array(parser, "triangles", reader_u16(&parser->reader), MS3D_TRIANGLE_SIZE);
}

static Ms3dMembership membership_of(Arena *arena, const Ms3dFile *file)
{
    Ms3dListing *listings = ARENA_ARRAY(arena, Ms3dListing, file->triangles.count);
    Ms3dMembership membership = {.lists_each_once = true, .agrees = true, .listings = listings};
    for (size_t number = 0; number < file->groups.count; number++) {
        const Ms3dGroup *group = &file->groups.items[number];
        for (uint32_t i = 0; i < group->triangles.count; i++) {
            uint32_t triangle = ms3d_listed_triangle(group, i);
            if (triangle >= file->triangles.count)
                membership.stray_entries = true;
            else if (!listings[triangle].times)
                listings[triangle] = (Ms3dListing){(uint16_t)number, 1};
            else if (listings[triangle].times < UINT16_MAX)
                listings[triangle].times++;
        }
    }
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        membership.lists_each_once &= listings[i].times == 1;
        membership.agrees &= listings[i].group == ms3d_triangle(file, i).group;
    }
    membership.lists_each_once &= !membership.stray_entries;
    membership.agrees &= membership.lists_each_once;
    return membership;
}

static void read_groups(Parser *parser)
{
    Reader *reader = &parser->reader;
    uint32_t count = reader_u16(reader);
    for (uint32_t i = 0; i < count; i++) {
        Bytes start = reader->rest;
        Ms3dGroup group = {.flags = reader_u8(reader)};
        group.name_field = reader_take(reader, MS3D_NAME_SIZE);
        group.count_field = reader_take(reader, sizeof(uint16_t));
        group.triangles = reader_records(reader, bytes_u16(group.count_field, 0), sizeof(uint16_t));
        group.material_field = reader_take(reader, sizeof group.material);
        if (!item_fits(parser, start, "groups", count, i))
            return;
        group.at = read_since(parser, start);
        group.name = text_in(group.name_field);
        group.material = bytes_i8(group.material_field, 0);
        VECTOR_PUSH(parser->arena, &parser->file->groups, group);
    }
    parser->file->membership = membership_of(parser->arena, parser->file);
}

static void read_materials(Parser *parser)
{
    parser->file->materials = read_array(parser, "materials", reader_u16(&parser->reader), MS3D_MATERIAL_SIZE);
}

static void read_animation(Parser *parser)
{
    Reader fields = {reader_take(&parser->reader, MS3D_ANIMATION_SIZE)};
    Ms3dAnimation *animation = &parser->file->animation;
    animation->frame_rate_field = reader_take(&fields, sizeof(float));
    animation->current_frame_field = reader_take(&fields, sizeof(float));
    animation->frames_field = fields.rest;
    animation->frame_rate = bytes_f32(animation->frame_rate_field, 0);
    animation->current_frame = bytes_f32(animation->current_frame_field, 0);
    animation->frames = bytes_i32(animation->frames_field, 0);
}

static void find_parents(Parser *parser)
{
    NameMap named = {.exact_case = true};
    FOR_EACH(Ms3dJoint, joint, parser->file->joints) {
        const Ms3dJoint *earlier = joint->name.size ? name_map_add(&named, parser->arena, joint->name, joint) : NULL;
        joint->namesake = earlier ? (int32_t)(earlier - parser->file->joints.items) : MS3D_NONE;
    }
    FOR_EACH(Ms3dJoint, joint, parser->file->joints) {
        const Ms3dJoint *parent = joint->parent_name.size ? name_map_find(&named, joint->parent_name) : NULL;
        joint->parent = parent ? (int32_t)(parent - parser->file->joints.items) : MS3D_NONE;
    }
}

static void read_joints(Parser *parser)
{
    Reader *reader = &parser->reader;
    uint32_t count = reader_u16(reader);
    for (uint32_t i = 0; i < count; i++) {
        Bytes start = reader->rest;
        Ms3dJoint joint = {.flags = reader_u8(reader)};
        joint.name_field = reader_take(reader, MS3D_NAME_SIZE);
        joint.parent_field = reader_take(reader, MS3D_NAME_SIZE);
        joint.pose_field = reader_take(reader, 2 * sizeof(Vec3));
        uint32_t rotations = reader_u16(reader);
        uint32_t positions = reader_u16(reader);
        joint.keys[MS3D_ROTATION] = reader_records(reader, rotations, MS3D_KEY_SIZE);
        joint.keys[MS3D_POSITION] = reader_records(reader, positions, MS3D_KEY_SIZE);
        if (!item_fits(parser, start, "joints", count, i))
            break;
        joint.at = read_since(parser, start);
        joint.name = text_in(joint.name_field);
        joint.parent_name = text_in(joint.parent_field);
        joint.rotation = bytes_vec3(joint.pose_field, 0);
        joint.position = bytes_vec3(joint.pose_field, sizeof(Vec3));
        VECTOR_PUSH(parser->arena, &parser->file->joints, joint);
    }
    find_parents(parser);
}

/* Zero if it is not between that and `most`. */
static uint32_t read_comment_count(Parser *parser, const char *what, int32_t most)
{
    Bytes field = reader_take(&parser->reader, sizeof(int32_t));
    int32_t count = bytes_i32(field, 0);
    if (count < 0 || count > most)
        stop(parser, (Ms3dDamage){MS3D_BAD_COMMENT_COUNT, .at = field, what, count});
    return parser->file->whole ? (uint32_t)count : 0;
}

static void read_comments_on(Parser *parser, Ms3dTopic topic)
{
    const char *what = ms3d_comments_name(topic);
    Reader *reader = &parser->reader;
    Bytes count_field = bytes_slice(reader->rest, 0, sizeof(int32_t));
    uint32_t count = read_comment_count(parser, what, topic == MS3D_ON_MODEL ? 1 : UINT16_MAX);
    for (uint32_t i = 0; i < count; i++) {
        Bytes start = reader->rest;
        /* The specification implies an index for the model's comment too, but MilkShape writes none. */
        Bytes index = reader_take(reader, topic == MS3D_ON_MODEL ? 0 : sizeof(int32_t));
        Bytes text = reader_take(reader, read_comment_count(parser, "bytes in a comment", INT32_MAX));
        if (!item_fits(parser, start, what, count, i))
            return;
        VECTOR_PUSH(parser->arena, &parser->file->comments,
                    (Ms3dComment){read_since(parser, start), topic, bytes_i32(index, 0), text, index, count_field});
    }
}

static void read_comments(Parser *parser)
{
    read_version(parser, 1, 1);
    for (Ms3dTopic topic = MS3D_ON_GROUP; topic < MS3D_TOPIC_COUNT && parser->file->whole; topic++)
        read_comments_on(parser, topic);
}

/* Each sub-version adds a number to the record. */
static void read_vertex_extras(Parser *parser)
{
    Ms3dFile *file = parser->file;
    if (!read_version(parser, 1, 3))
        return;
    uint32_t free_size = (uint32_t)sizeof(uint32_t) * (uint32_t)(file->versions[MS3D_VERTEX_EXTRAS] - 1);
    file->vertex_extras = read_array(parser, "sets of weights", file->vertices.count, INFLUENCES_SIZE + free_size);
}

/* The specification announces sub-version 2 for the record that MilkShape writes as sub-version 1. */
static void read_joint_extras(Parser *parser)
{
    Ms3dFile *file = parser->file;
    if (read_version(parser, 1, 2))
        file->joint_colors = read_array(parser, "joint colours", (uint32_t)file->joints.count, sizeof(Vec3));
}

static void read_model_extras(Parser *parser)
{
    if (!read_version(parser, 1, 1))
        return;
    Bytes at = reader_take(&parser->reader, MS3D_SETTINGS_SIZE);
    parser->file->settings = (Ms3dEditorSettings){at, bytes_f32(at, 0), bytes_i32(at, 4), bytes_f32(at, 8)};
}

static const struct {
    const char *name;
    void (*read)(Parser *parser);
} sections[MS3D_SECTION_COUNT] = {
    [MS3D_HEADER] = {"header", read_header},
    [MS3D_VERTICES] = {"vertices", read_vertices},
    [MS3D_TRIANGLES] = {"triangles", read_triangles},
    [MS3D_GROUPS] = {"groups", read_groups},
    [MS3D_MATERIALS] = {"materials", read_materials},
    [MS3D_ANIMATION] = {"animation settings", read_animation},
    [MS3D_JOINTS] = {"joints", read_joints},
    [MS3D_COMMENTS] = {"comments", read_comments},
    [MS3D_VERTEX_EXTRAS] = {"vertex extras", read_vertex_extras},
    [MS3D_JOINT_EXTRAS] = {"joint extras", read_joint_extras},
    [MS3D_MODEL_EXTRAS] = {"model extras", read_model_extras},
};

const Ms3dFile *ms3d_parse(Arena *arena, Bytes bytes)
{
    Ms3dFile *file = ARENA_NEW(arena, Ms3dFile);
    *file = (Ms3dFile){.bytes = bytes, .whole = true};
    Parser parser = {arena, file, {bytes}, MS3D_HEADER};
    for (; file->whole && parser.section < MS3D_SECTION_COUNT; parser.section++) {
        Bytes start = parser.reader.rest;
        if (parser.section >= MS3D_TAIL && !start.size)
            break;
        sections[parser.section].read(&parser);
        bool fits = item_fits(&parser, parser.reader.rest, NULL, 0, 0);
        file->sections[parser.section] = fits ? read_since(&parser, start) : start;
    }
    file->trailing = file->whole ? parser.reader.rest : NO_BYTES;
    return file;
}

const char *ms3d_section_name(Ms3dSection section)
{
    return sections[section].name;
}

const char *ms3d_topic_name(Ms3dTopic topic)
{
    static const char *const names[MS3D_TOPIC_COUNT] = {"group", "material", "joint", "model"};
    return names[topic];
}

const char *ms3d_comments_name(Ms3dTopic topic)
{
    static const char *const names[] = {"group comments", "material comments", "joint comments", "model comments"};
    return names[topic];
}

const char *ms3d_damage_text(Arena *arena, const Ms3dFile *file)
{
    const Ms3dDamage *damage = &file->damage;
    const char *section = ms3d_section_name(damage->section);
    if (damage->fault == MS3D_UNKNOWN_VERSION && damage->section == MS3D_HEADER)
        return arena_format(arena, "the file has version %" PRId64 ", not %d or %d", damage->declared, OLDEST_VERSION,
                            NEWEST_VERSION);
    if (damage->fault == MS3D_UNKNOWN_VERSION)
        return arena_format(arena, "what follows the %s would be %s of sub-version %" PRId64 ", which does not exist",
                            ms3d_section_name(damage->section - 1), section, damage->declared);
    if (damage->fault == MS3D_BAD_COMMENT_COUNT)
        return arena_format(arena, "the number of %s is given as %" PRId64, damage->what, damage->declared);
    if (!damage->declared)
        return arena_format(arena, "the file ends after %zu bytes, before the end of its %s", file->bytes.size,
                            section);
    return arena_format(arena, "the file ends after %u of its %" PRId64 " %s", damage->found, damage->declared,
                        damage->what);
}

Bytes ms3d_opening_field(const Ms3dFile *file, Ms3dSection section)
{
    if (section == MS3D_HEADER)
        return bytes_slice(file->bytes, MS3D_MAGIC_SIZE, sizeof(int32_t));
    return bytes_slice(file->sections[section], 0, section < MS3D_TAIL ? sizeof(uint16_t) : sizeof(int32_t));
}

Ms3dMaterial ms3d_material(const Ms3dFile *file, uint32_t index)
{
    Ms3dMaterial material = {.at = record_at(file->materials, index)};
    Reader fields = {material.at};
    material.name_field = reader_take(&fields, MS3D_NAME_SIZE);
    material.colors = reader_records(&fields, 4, COLOR_SIZE);
    material.shininess_field = reader_take(&fields, sizeof(float));
    material.opacity_field = reader_take(&fields, sizeof(float));
    material.mode = reader_u8(&fields);
    material.texture_field = reader_take(&fields, MS3D_PATH_SIZE);
    material.alpha_map_field = reader_take(&fields, MS3D_PATH_SIZE);

    material.name = text_in(material.name_field);
    material.shininess = bytes_f32(material.shininess_field, 0);
    material.opacity = bytes_f32(material.opacity_field, 0);
    material.texture = text_in(material.texture_field);
    material.alpha_map = text_in(material.alpha_map_field);
    return material;
}

Ms3dInfluences ms3d_influences(const Ms3dFile *file, uint32_t vertex)
{
    Ms3dVertex own = ms3d_vertex(file, vertex);
    Bytes at = record_at(file->vertex_extras, vertex);
    Ms3dInfluences influences = {
        .at = at,
        .joints = {own.joint, MS3D_NONE, MS3D_NONE, MS3D_NONE},
        .full_weight = file->versions[MS3D_VERTEX_EXTRAS] == 1 ? UINT8_MAX : PERCENT,
        .joint_fields = {own.joint_field},
        .weights_field = bytes_slice(at, MS3D_EXTRA_JOINTS, MS3D_EXTRA_JOINTS),
    };
    int32_t stored = 0;
    for (uint32_t i = 0; at.size && i < MS3D_EXTRA_JOINTS; i++) {
        influences.joints[i + 1] = bytes_i8(at, i);
        influences.joint_fields[i + 1] = bytes_slice(at, i, 1);
        influences.weights[i] = bytes_u8(influences.weights_field, i);
        stored += influences.weights[i];
    }
    influences.weights[stored ? MS3D_SLOTS - 1 : 0] = influences.full_weight - stored;
    return influences;
}
