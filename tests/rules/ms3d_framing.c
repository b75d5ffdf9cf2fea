#include "tests/support/ms3d_cases.h"

static Node *add_chest(Scene *scene)
{
    return add_ms3d(scene, "chest.ms3d", draft_chest());
}

CHEST_WITH(version_5)
{
    draft->version = 5;
}

static void cut_in_triangles(Scene *scene)
{
    node_resize(add_chest(scene), CHEST_GROUPS - 1);
}

static void cut_in_groups(Scene *scene)
{
    node_resize(add_chest(scene), CHEST_MATERIALS - 1);
}

static void cut_before_animation(Scene *scene)
{
    node_resize(add_chest(scene), CHEST_ANIMATION);
}

static void cut_in_joints(Scene *scene)
{
    node_resize(add_chest(scene), CHEST_COMMENTS - 1);
}

static void cut_in_weights(Scene *scene)
{
    node_resize(add_chest(scene), CHEST_JOINT_EXTRAS - 1);
}

static void cut_in_settings(Scene *scene)
{
    node_resize(add_chest(scene), CHEST_SIZE - 1);
}

static void too_high_count(Scene *scene)
{
    set_u16(add_chest(scene), CHEST_VERTICES, 60000);
}

static void too_low_count(Scene *scene)
{
    set_u16(add_chest(scene), CHEST_JOINTS, 1);
}

static void group_count(Scene *scene)
{
    set_u16(add_chest(scene), CHEST_GROUPS + 35, 3);
}

/* The last vertex is gone, and the count is right. */
static void lost_vertex(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->vertices.count--;
    set_u16(add_ms3d(scene, "chest.ms3d", draft), CHEST_VERTICES, 8);
}

/* One position key can be had as well by raising the other count. */
static void two_counts_fit(Scene *scene)
{
    Ms3dDraft *draft = draft_chest();
    draft->joints.items[0].rotations.count = draft->joints.items[0].positions.count = 0;
    draft_key(draft, &draft->joints.items[0].positions, 1);
    set_u16(add_ms3d(scene, "chest.ms3d", draft), CHEST_JOINTS + 93, 0);
}

static void lost_byte(Scene *scene)
{
    Node *file = add_chest(scene);
    Bytes rest = arena_copy(test_arena(), bytes_from(node_data(file), CHEST_TRIANGLES + 21));
    node_resize(file, CHEST_TRIANGLES + 20);
    put_bytes(file, rest);
}

static void negative_comments(Scene *scene)
{
    set_u32(add_chest(scene), CHEST_COMMENTS + 4, UINT32_MAX);
}

static void endless_comments(Scene *scene)
{
    Node *file = add_chest(scene);
    set_u32(file, CHEST_COMMENTS + 8, 65536);
    node_resize(file, CHEST_COMMENTS + 12);
}

static void two_model_comments(Scene *scene)
{
    Node *file = add_chest(scene);
    set_u32(file, CHEST_VERTEX_EXTRAS - 4, 2);
    node_resize(file, CHEST_VERTEX_EXTRAS);
}

static void trailing_bytes(Scene *scene)
{
    put_text(add_chest(scene), "tool");
}

static void add_comment_of_length(Scene *scene, uint32_t length)
{
    Ms3dDraft *draft = draft_chest();
    PUSH(draft->group_comments, (DraftComment){0, "heavy"});
    set_u32(add_ms3d(scene, "chest.ms3d", draft), CHEST_COMMENTS + 12, length);
}

static void long_comment(Scene *scene)
{
    add_comment_of_length(scene, INT32_MAX);
}

static void negative_length(Scene *scene)
{
    add_comment_of_length(scene, UINT32_MAX);
}

static void odd_display(Scene *scene)
{
    Node *file = add_chest(scene);
    set_f32(file, CHEST_JOINT_EXTRAS + 4, 255);
    set_f32(file, CHEST_MODEL_EXTRAS + 4, NAN);
    set_u32(file, CHEST_MODEL_EXTRAS + 8, 3);
    set_f32(file, CHEST_MODEL_EXTRAS + 12, -1);
}

CHEST_WITH(last_display_values)
{
    draft->transparency_mode = 2;
    draft->joints.items[0].color = (Vec3){1, 1, 1};
}

CHEST_WITH(no_settings)
{
    draft->model_extras_version = 0;
}

CHEST_WITH(vertex_extras_4)
{
    draft->vertex_extras_version = 4;
}

CHEST_WITH(joint_extras_2)
{
    draft->joint_extras_version = 2;
}

static void grow(Ms3dDraft *draft, size_t vertices, size_t triangles, size_t groups, size_t others)
{
    while (draft->vertices.count < vertices)
        draft_vertex(draft, (Vec3){0, 0, 0}, 0);
    while (draft->triangles.count < triangles)
        draft_triangle(draft, 0, 0, 1, 2);
    while (draft->groups.count < groups)
        draft_group(draft, formatted("Group%zu", draft->groups.count), 0);
    while (draft->materials.count < others)
        draft_material(draft, formatted("Material%zu", draft->materials.count), "");
    while (draft->joints.count < others)
        draft_joint(draft, formatted("Joint%zu", draft->joints.count), "Base");
}

static void grow_keys(Ms3dDraft *draft, int keys)
{
    DraftKeys *track = &draft->joints.items[0].rotations;
    track->count = 0;
    draft->frames = keys;
    for (int frame = 1; frame <= keys; frame++)
        draft_key(draft, track, (float)frame);
}

CHEST_WITH(many_joints)
{
    while (draft->joints.count < 129)
        draft->vertices.items[0].joint = (int)draft_joint(draft, formatted("Joint%zu", draft->joints.count), "Base");
}

CHEST_WITH(beyond_many_joints)
{
    while (draft->joints.count < 127)
        draft_joint(draft, formatted("Joint%zu", draft->joints.count), "Base");
    draft->vertices.items[0].joint = 127;
}

CHEST_WITH(many_vertices)
{
    grow(draft, 65535, 0, 0, 0);
}

CHEST_WITH(many_triangles)
{
    grow(draft, 0, 65535, 0, 0);
}

CHEST_WITH(many_groups)
{
    grow(draft, 0, 0, 256, 0);
}

CHEST_WITH(many_materials)
{
    grow(draft, 0, 0, 0, 129);
}

CHEST_WITH(at_limits)
{
    grow(draft, 65534, 65534, 255, 128);
}

CHEST_WITH(over_old_groups)
{
    grow(draft, 0, 0, 129, 0);
}

CHEST_WITH(over_old_keys)
{
    grow_keys(draft, 217);
}

CHEST_WITH(at_old_limits)
{
    grow(draft, 8192, 16384, 128, 128);
    grow_keys(draft, 216);
}

static const Case cases[] = {
    {"ms3d/unknown-version", version_5, "the file has version 5, not 3 or 4"},
    {"ms3d/truncated", cut_in_triangles, "the file ends after 3 of its 4 triangles"},
    {"ms3d/truncated", cut_in_groups, "the file ends after 1 of its 2 groups", "groups"},
    {"ms3d/truncated", cut_before_animation, "1224 bytes, before the end of its animation settings", "animation"},
    {"ms3d/truncated", cut_in_joints, "the file ends after 1 of its 2 joints", "joints"},
    {"ms3d/wrong-count", too_high_count, "the number of vertices is given as 60000, but the file holds 8",
     .repair = REPAIR_SAFE, .restores = chest},
    {"ms3d/wrong-count", too_low_count, "joints is given as 1, but the file holds 2", "low", .repair = REPAIR_SAFE,
     .restores = chest},
    {"ms3d/wrong-count", group_count, "is given as 3, but the file holds 2", "group", .repair = REPAIR_SAFE,
     .restores = chest},
    {"ms3d/wrong-count", lost_vertex, "vertices is given as 8, but the file holds 7", "lost-record",
     .repair = REPAIR_UNSAFE},
    {"ms3d/wrong-count", two_counts_fit, "holds 1; or else the number of rotation keys in joint Base", "two-fit"},
    {"ms3d/wrong-count", negative_comments, "group comments is given as -1, but the file holds 0", "negative",
     .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/wrong-count", long_comment, "bytes in a comment is given as 2147483647, but the file holds 5",
     "long-comment", .repair = REPAIR_UNSAFE},
    {"ms3d/wrong-count", negative_length, "bytes in a comment is given as -1", "negative-length",
     .repair = REPAIR_UNSAFE},
    {"ms3d/out-of-step", lost_byte, "in or just before its triangles"},
    {"ms3d/unknown-tail", vertex_extras_4, "would be vertex extras of sub-version 4"},
    {"ms3d/broken-tail", cut_in_weights, "the file ends after 7 of its 8 sets of weights"},
    {"ms3d/broken-tail", cut_in_settings, "before the end of its model extras", "settings", .repair = REPAIR_UNSAFE,
     .restores = no_settings},
    {"ms3d/broken-tail", endless_comments, "the number of material comments is given as 65536", "high-count"},
    {"ms3d/broken-tail", two_model_comments, "the number of model comments is given as 2", "model-comments"},
    {"ms3d/joint-extras-version", joint_extras_2, "sub-version 2, but MilkShape writes 1", .repair = REPAIR_UNSAFE,
     .restores = chest},
    {"ms3d/trailing-bytes", trailing_bytes, "followed by 5 more bytes", .repair = REPAIR_UNSAFE, .restores = chest},
    {"ms3d/display-setting-out-of-range", odd_display, "the colour of joint Base is outside 0 to 1 (and 3 more)"},
    {"ms3d/display-setting-out-of-range", last_display_values, .variant = "at-limit", .passes = true},
    {"ms3d/over-limit", many_joints, "joints: there are 129, but MilkShape 1.8 allows 128"},
    {"ms3d/over-limit", many_vertices, "vertices: there are 65535, but MilkShape 1.8 allows 65534", "vertices"},
    {"ms3d/over-limit", many_triangles, "triangles: there are 65535, but MilkShape 1.8 allows 65534", "triangles"},
    {"ms3d/over-limit", many_groups, "groups: there are 256, but MilkShape 1.8 allows 255", "groups"},
    {"ms3d/over-limit", many_materials, "materials: there are 129, but MilkShape 1.8 allows 128", "materials"},
    {"ms3d/over-limit", at_limits, .variant = "at-limit", .passes = true},
    {"ms3d/joint-out-of-range", beyond_many_joints, "follows joint 127, but the file has 127 joints", "highest",
     .repair = REPAIR_UNSAFE},
    {"ms3d/joint-out-of-range", many_joints, .variant = "over-limit", .passes = true},
    {"ms3d/over-old-limit", over_old_groups, "groups: there are 129, but MilkShape 1.4 allows 128"},
    {"ms3d/over-old-limit", over_old_keys, "joint Base has 217 rotation keys, but MilkShape 1.4 allows 216", "keys"},
    {"ms3d/over-old-limit", at_old_limits, .variant = "at-limit", .passes = true},
    {"ms3d/over-old-limit", many_groups, .variant = "over-limit", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
