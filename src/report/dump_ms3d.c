/* The sections of an MS3D file. The damaged one shows its whole records, and then where the damage starts. */
#include "report/dump.h"

static const Layout header = LAYOUT(14, {"magic", FIELD_NAME, MS3D_MAGIC_SIZE}, {"version", FIELD_I32, 1});
static const Layout vertex = LAYOUT(MS3D_VERTEX_SIZE, {"flags", FIELD_U8, 1}, {"position", FIELD_F32, 3},
                                    {"joint", FIELD_I8, 1}, {"reference_count", FIELD_U8, 1});
static const Layout triangle =
    LAYOUT(MS3D_TRIANGLE_SIZE, {"flags", FIELD_U16, 1}, {"vertices", FIELD_U16, 3}, {"normals", FIELD_F32, 9},
           {"s", FIELD_F32, 3}, {"t", FIELD_F32, 3}, {"smoothing_group", FIELD_U8, 1}, {"group_index", FIELD_U8, 1});
static const Layout group_head = LAYOUT(33, {"flags", FIELD_U8, 1}, {"name", FIELD_NAME, MS3D_NAME_SIZE});
static const Layout group_entry = LAYOUT(2, {"triangle", FIELD_U16, 1});
static const Layout material = LAYOUT(
    MS3D_MATERIAL_SIZE, {"name", FIELD_NAME, MS3D_NAME_SIZE}, {"ambient", FIELD_F32, 4}, {"diffuse", FIELD_F32, 4},
    {"specular", FIELD_F32, 4}, {"emissive", FIELD_F32, 4}, {"shininess", FIELD_F32, 1}, {"transparency", FIELD_F32, 1},
    {"mode", FIELD_U8, 1}, {"texture", FIELD_NAME, MS3D_PATH_SIZE}, {"alpha_map", FIELD_NAME, MS3D_PATH_SIZE});
static const Layout animation =
    LAYOUT(12, {"frame_rate", FIELD_F32, 1}, {"current_frame", FIELD_F32, 1}, {"frames", FIELD_I32, 1});
static const Layout joint_head =
    LAYOUT(89, {"flags", FIELD_U8, 1}, {"name", FIELD_NAME, MS3D_NAME_SIZE}, {"parent", FIELD_NAME, MS3D_NAME_SIZE},
           {"rotation", FIELD_F32, 3}, {"position", FIELD_F32, 3});
static const Layout key = LAYOUT(MS3D_KEY_SIZE, {"time", FIELD_F32, 1}, {"value", FIELD_F32, 3});
static const Layout joint_color = LAYOUT(12, {"color", FIELD_F32, 3});
static const Layout settings =
    LAYOUT(12, {"joint_size", FIELD_F32, 1}, {"transparency_mode", FIELD_I32, 1}, {"alpha_reference", FIELD_F32, 1});
static const Layout declared_count = LAYOUT(2, {"declared_count", FIELD_U16, 1});
static const Layout sub_version = LAYOUT(4, {"sub_version", FIELD_I32, 1});

/* Records of earlier sub-versions end sooner. */
static const Layout vertex_extras = LAYOUT(14, {"joints", FIELD_I8, 3}, {"weights", FIELD_U8, 3},
                                           {"extra", FIELD_U32, 1}, {"second_extra", FIELD_U32, 1});

static void dump_groups(Dump *dump, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        dump_open(dump, "group", group->at);
        dump_fields(dump, &group_head, group->at);
        dump_number(dump, "material", group->material);
        dump_records(dump, &group_entry, group->triangles);
        dump_close(dump);
    }
}

static void dump_materials(Dump *dump, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->materials.count; i++) {
        dump_open(dump, "material", record_at(file->materials, i));
        dump_fields(dump, &material, record_at(file->materials, i));
        dump_close(dump);
    }
}

static void dump_joints(Dump *dump, const Ms3dFile *file)
{
    static const char *const tracks[MS3D_TRACK_COUNT] = {"rotation keys", "position keys"};
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        dump_open(dump, "joint", joint->at);
        dump_fields(dump, &joint_head, joint->at);
        for (Ms3dTrack track = MS3D_ROTATION; track < MS3D_TRACK_COUNT; track++) {
            dump_open(dump, tracks[track], records_bytes(joint->keys[track]));
            dump_records(dump, &key, joint->keys[track]);
            dump_close(dump);
        }
        dump_close(dump);
    }
}

static void dump_comments(Dump *dump, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dComment, comment, file->comments) {
        dump_open(dump, "comment", comment->at);
        if (comment->topic != MS3D_ON_MODEL)
            dump_number(dump, ms3d_topic_name(comment->topic), comment->index);
        dump_text(dump, "text", comment->text);
        dump_close(dump);
    }
}

static void dump_body(Dump *dump, const Ms3dFile *file, Ms3dSection section)
{
    switch (section) {
    case MS3D_VERTICES:
        dump_records(dump, &vertex, file->vertices);
        break;
    case MS3D_TRIANGLES:
        dump_records(dump, &triangle, file->triangles);
        break;
    case MS3D_GROUPS:
        dump_groups(dump, file);
        break;
    case MS3D_MATERIALS:
        dump_materials(dump, file);
        break;
    case MS3D_JOINTS:
        dump_joints(dump, file);
        break;
    case MS3D_COMMENTS:
        dump_comments(dump, file);
        break;
    case MS3D_VERTEX_EXTRAS:
        dump_records(dump, &vertex_extras, file->vertex_extras);
        break;
    case MS3D_JOINT_EXTRAS:
        dump_records(dump, &joint_color, file->joint_colors);
        break;
    case MS3D_MODEL_EXTRAS:
        dump_fields(dump, &settings, file->settings.at);
        break;
    default:
        break;
    }
}

static const Layout *opening_of(Ms3dSection section)
{
    if (section == MS3D_HEADER)
        return &header;
    if (section == MS3D_ANIMATION)
        return &animation;
    return section < MS3D_TAIL ? &declared_count : &sub_version;
}

void dump_ms3d(Dump *dump, Arena *arena, const Ms3dFile *file)
{
    for (Ms3dSection section = MS3D_HEADER; section < MS3D_SECTION_COUNT && file->sections[section].data; section++) {
        dump_open(dump, ms3d_section_name(section), file->sections[section]);
        dump_fields(dump, opening_of(section), file->sections[section]);
        dump_body(dump, file, section);
        if (!file->whole && section == file->damage.section)
            dump_damage(dump, file->damage.at, "%s", ms3d_damage_text(arena, file));
        dump_close(dump);
    }
    if (file->trailing.size) {
        dump_open(dump, "trailing bytes", file->trailing);
        dump_close(dump);
    }
}
