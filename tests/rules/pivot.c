#include "tests/support/cases.h"

/* ROOTTRANSFORM, BODY, ARM and HAND, each the parent of the next. Returns the pivots. */
static Node *add_arm(Scene *scene)
{
    Node *hierarchy = node_find(add_model(scene, "crane.w3d"), W3D_HIERARCHY);
    add_bone(hierarchy, "HAND", add_bone(hierarchy, "ARM", 1, (Vec3){1, 0, 0}), (Vec3){2, 0, 0});
    return node_find(hierarchy, W3D_PIVOTS);
}

static void set_parent(Node *pivots, size_t bone, uint32_t parent)
{
    set_u32(pivots, bone * PIVOT_SIZE + PIVOT_PARENT, parent);
}

static void no_bones(Scene *scene)
{
    Node *hierarchy = add_hierarchy(scene_file(scene, "crane_skl.w3d"), "CRANE_SKL");
    set_u32(node_find(hierarchy, W3D_HIERARCHY_HEADER), HIERARCHY_PIVOTS, 0);
    node_resize(node_find(hierarchy, W3D_PIVOTS), 0);
}

static void add_bones(Scene *scene, uint32_t count)
{
    Node *hierarchy = add_hierarchy(scene_file(scene, "crowd_skl.w3d"), "CROWD_SKL");
    for (uint32_t i = 1; i < count; i++)
        add_bone(hierarchy, formatted("B%uX", i), 0, (Vec3){0, 0, 0});
}

static void most_bones(Scene *scene)
{
    add_bones(scene, 65536);
}

static void too_many_bones(Scene *scene)
{
    add_bones(scene, 65537);
}

static void arm_on_root(Scene *scene)
{
    set_parent(add_arm(scene), 2, 0);
}

static void extra_root(Scene *scene)
{
    set_parent(add_arm(scene), 2, NO_PARENT);
}

/* Below version 3.0 the loader adds the root, and -1 means that root. */
static void old_roots(Scene *scene)
{
    Node *hierarchy = add_hierarchy(scene_file(scene, "crane_skl.w3d"), "CRANE_SKL");
    set_u32(node_find(hierarchy, W3D_HIERARCHY_HEADER), 0, VERSION(2, 0));
    add_bone(hierarchy, "ARM", NO_PARENT, (Vec3){1, 0, 0});
    set_name(node_find(hierarchy, W3D_PIVOTS), 0, "BODY", NAME_SIZE);
}

static void parent_out_of_range(Scene *scene)
{
    set_parent(add_arm(scene), 3, 4);
}

static void own_parent(Scene *scene)
{
    set_parent(add_arm(scene), 2, 2);
}

static void cycle(Scene *scene)
{
    set_parent(add_arm(scene), 1, 3);
}

static void cycle_through_root(Scene *scene)
{
    set_parent(add_arm(scene), 0, 1);
}

static void child_first(Scene *scene)
{
    Node *pivots = add_arm(scene);
    set_parent(pivots, 2, 3);
    set_parent(pivots, 3, 1);
}

static void moved_root(Scene *scene)
{
    set_f32(add_arm(scene), PIVOT_TRANSLATION, 5);
}

static void duplicate_name(Scene *scene)
{
    set_name(add_arm(scene), (size_t)3 * PIVOT_SIZE, "Arm", NAME_SIZE);
}

static void not_finite(Scene *scene)
{
    set_f32(add_arm(scene), PIVOT_SIZE + PIVOT_TRANSLATION, NAN);
}

static void rotation_not_finite(Scene *scene)
{
    set_f32(add_arm(scene), PIVOT_SIZE + PIVOT_ROTATION, INFINITY);
}

static void half_turn_of_length(Scene *scene, float length)
{
    Quaternion rotation = {0, 0, length, 0};
    set_bytes(add_arm(scene), PIVOT_SIZE + PIVOT_ROTATION, (Bytes){(const uint8_t *)&rotation, sizeof rotation});
}

static void long_rotation(Scene *scene)
{
    half_turn_of_length(scene, 2);
}

static void unit_rotation(Scene *scene)
{
    half_turn_of_length(scene, 1);
}

static void no_rotation(Scene *scene)
{
    half_turn_of_length(scene, 0);
}

static void rounded_rotation(Scene *scene)
{
    half_turn_of_length(scene, 1.01F);
}

static void long_rotation_without_axis(Scene *scene)
{
    set_f32(add_arm(scene), PIVOT_SIZE + PIVOT_ROTATION + sizeof(Vec3), 2);
}

static const Case cases[] = {
    {"pivot/no-bones", no_bones, "skeleton CRANE_SKL: it has no bones"},
    {"pivot/too-many-bones", too_many_bones, "it has 65537 bones, but only the first 65536"},
    {"pivot/too-many-bones", most_bones, .variant = "at-limit", .passes = true},
    {"pivot/extra-root", extra_root, "bone ARM (2) has no parent", .repair = REPAIR_UNSAFE, .restores = arm_on_root},
    {"pivot/extra-root", old_roots, .variant = "version-2", .passes = true},
    {"pivot/parent-out-of-range", parent_out_of_range, "bone HAND (3) has parent 4, but there are only 4 bones"},
    {"pivot/cycle", cycle, "bone BODY (1) is its own ancestor, through HAND (3) (and 2 more)",
     .elements = "bones:[BODY,ARM,HAND]"},
    {"pivot/cycle", own_parent, "bone ARM (2) is its own parent", "own-parent"},
    {"pivot/cycle", cycle_through_root, "bone ROOTTRANSFORM (0) is its own ancestor", "through-root"},
    {"pivot/parent-order", child_first, "bone ARM (2) comes before its parent HAND (3)"},
    {"pivot/parent-order", cycle, .variant = "cycle", .passes = true},
    {"pivot/root-transform", moved_root, "the root bone ROOTTRANSFORM is moved"},
    {"pivot/root-transform", no_bones, .variant = "no-bones", .passes = true},
    {"pivot/root-transform", old_roots, .variant = "version-2", .passes = true},
    {"pivot/duplicate-name", duplicate_name, "bone Arm (3) has the name of an earlier bone"},
    {"pivot/not-finite", not_finite, "the position of bone BODY (1)"},
    {"pivot/not-finite", rotation_not_finite, "the rotation of bone BODY (1)", "rotation"},
    {"pivot/rotation-not-unit", rotation_not_finite, .variant = "infinite", .passes = true},
    {"pivot/rotation-not-unit", long_rotation, "has length 2, not 1", .repair = REPAIR_UNSAFE,
     .restores = unit_rotation},
    {"pivot/rotation-not-unit", no_rotation, "has length 0, not 1", "zero", .severity = SEVERITY_INFO},
    {"pivot/rotation-not-unit", long_rotation_without_axis, "has length 2, not 1", "no-axis", .severity = SEVERITY_INFO,
     .repair = REPAIR_UNSAFE},
    {"pivot/rotation-not-unit", rounded_rotation, .variant = "at-limit", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
