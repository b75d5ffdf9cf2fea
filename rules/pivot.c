/* Skeletons. The engine computes every bone's pose in one forward pass from a root at index 0.
 * No repair here moves, adds or removes a bone: their numbers are held by files that w3dlint may never see. */
#include "rules/prelude.h"

#define ROOT_TOLERANCE 0.001F

enum {
    ADDRESSABLE_BONES = UINT16_MAX + 1
};

static void check_no_bones(Lint *lint, const W3dHierarchy *tree)
{
    if (tree->bone_count == 0)
        report(lint, w3d_whole(tree->object->header), "it has no bones, not even the root");
}

static const Rule no_bones = {
    .id = "pivot/no-bones",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A skeleton has no bones",
    .meaning = "From version 3.0 on, a skeleton stores its own root bone, so it has at least one.",
    .effect = "The game crashes when it loads or poses the skeleton.",
    .evidence = "htree.cpp: HTreeClass::read_pivots, Base_Update",
    .remedy = "Export the skeleton again.",
    .check.hierarchy = check_no_bones,
};

static void check_bone_count(Lint *lint, const W3dHierarchy *tree)
{
    if (tree->bone_count > ADDRESSABLE_BONES)
        report(lint, w3d_whole(tree->object->header), "it has %u bones, but only the first %d can be used",
               tree->bone_count, ADDRESSABLE_BONES);
}

static const Rule bone_count = {
    .id = "pivot/too-many-bones",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A skeleton has more bones than can be addressed",
    .meaning = "The loader takes any number of bones, but skins, animation channels and HModels hold a bone's number "
               "in 16 bits, which reach 65,536.",
    .effect = "The later bones cannot be animated or carry a skin.",
    .evidence = "w3d_file.h: W3dVertInfStruct, W3dAnimChannelStruct, W3dHModelNodeStruct",
    .remedy = "Leave helpers that the game does not need out of the export, or split the model.",
    .check.hierarchy = check_bone_count,
};

static void check_extra_root(Lint *lint, const W3dHierarchy *tree)
{
    for (uint32_t i = 1; i < tree->bone_count; i++) {
        if (w3d_bone_parent(tree, i) != W3D_NO_PARENT)
            continue;
        W3dPivot pivot = w3d_pivot(tree, i);
        report(lint, pivot.at, "bone %s (%u) has no parent, but only bone 0 can be the root", shown(lint, pivot.name),
               i);
        if (offer_repair(lint, REPAIR_UNSAFE)) {
            const uint32_t stored_root = tree->has_implied_root ? W3D_NO_PARENT : 0;
            describe_change(lint, "parent of bone %s: none -> %s", shown(lint, pivot.name),
                            shown(lint, w3d_pivot(tree, 0).name));
            edit_overwrite(lint, pivot.parent_field, BYTES_OF(stored_root));
        }
    }
}

static const Rule extra_root = {
    .id = "pivot/extra-root",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .repair = REPAIR_UNSAFE,
    .summary = "A bone other than the first has no parent",
    .meaning = "A skeleton has one root, and it comes first. Every other bone needs a parent.",
    .effect = "The game crashes when it first poses the skeleton.",
    .evidence = "htree.cpp: HTreeClass::read_pivots, Base_Update",
    .remedy = "Link the bone to a parent in Max or Blender, and export again.",
    .repairs = "hangs the bone from the root",
    .check.hierarchy = check_extra_root,
};

static void check_parent_range(Lint *lint, const W3dHierarchy *tree)
{
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        uint32_t parent = w3d_bone_parent(tree, i);
        if (parent == W3D_NO_PARENT || parent < tree->bone_count)
            continue;
        W3dPivot pivot = w3d_pivot(tree, i);
        report(lint, pivot.at, "bone %s (%u) has parent %u, but there are only %u bones", shown(lint, pivot.name), i,
               parent, tree->bone_count);
    }
}

static const Rule parent_range = {
    .id = "pivot/parent-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A bone's parent does not exist",
    .meaning = "A bone's parent is the number of another bone of its skeleton, or -1 for the root.",
    .effect = "The game follows a wild pointer when it creates the model, and usually crashes.",
    .evidence = "htree.cpp: HTreeClass::read_pivots, the copy constructor",
    .remedy = "Export the skeleton again.",
    .check.hierarchy = check_parent_range,
};

const bool *own_ancestors(Arena *arena, const uint32_t *parents, uint32_t count)
{
    bool *in_cycle = ARENA_ARRAY(arena, bool, count);
    uint32_t *reached_by = ARENA_ARRAY(arena, uint32_t, count);
    for (uint32_t climb = 1; climb <= count; climb++) {
        uint32_t bone = climb - 1;
        for (; bone < count && !reached_by[bone]; bone = parents[bone])
            reached_by[bone] = climb;
        for (; bone < count && reached_by[bone] == climb && !in_cycle[bone]; bone = parents[bone])
            in_cycle[bone] = true;
    }
    return in_cycle;
}

static const bool *bones_in_cycles(Lint *lint, const W3dHierarchy *tree)
{
    uint32_t *parents = ARENA_ARRAY(lint->arena, uint32_t, tree->bone_count);
    for (uint32_t i = 0; i < tree->bone_count; i++)
        parents[i] = w3d_bone_parent(tree, i);
    return own_ancestors(lint->arena, parents, tree->bone_count);
}

static void check_cycle(Lint *lint, const W3dHierarchy *tree)
{
    const bool *in_cycle = bones_in_cycles(lint, tree);
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        if (in_cycle[i] && pivot.parent == i)
            report(lint, pivot.at, "bone %s (%u) is its own parent", shown(lint, pivot.name), i);
        else if (in_cycle[i])
            report(lint, pivot.at, "bone %s (%u) is its own ancestor, through %s (%u)", shown(lint, pivot.name), i,
                   shown(lint, w3d_pivot(tree, pivot.parent).name), pivot.parent);
    }
}

static const Rule cycle = {
    .id = "pivot/cycle",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A bone is its own ancestor",
    .meaning = "From any bone, the chain of parents must end at the root.",
    .effect = "The pose is wrong, and the game hangs if it climbs from such a bone, as it does for a bounding box.",
    .evidence = "htree.cpp: HTreeClass::Simple_Evaluate_Pivot",
    .remedy = "Export the skeleton again.",
    .check.hierarchy = check_cycle,
};

static void check_parent_order(Lint *lint, const W3dHierarchy *tree)
{
    const bool *in_cycle = bones_in_cycles(lint, tree);
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        if (pivot.parent > i && pivot.parent < tree->bone_count && !in_cycle[i])
            report(lint, pivot.at, "bone %s (%u) comes before its parent %s (%u)", shown(lint, pivot.name), i,
                   shown(lint, w3d_pivot(tree, pivot.parent).name), pivot.parent);
    }
}

static const Rule parent_order = {
    .id = "pivot/parent-order",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .summary = "A bone comes before its parent",
    .meaning = "Bones are posed in the order of the file, so each parent must precede its children. Reordering them "
               "in place is never safe, because every skin, model and animation of the skeleton holds their numbers.",
    .effect = "The bone follows its parent's pose of the frame before.",
    .evidence = "htree.cpp: HTreeClass::Base_Update, Anim_Update",
    .remedy = "Export the skeleton again, with the models and animations that use it.",
    .check.hierarchy = check_parent_order,
};

static void check_root_transform(Lint *lint, const W3dHierarchy *tree)
{
    if (!tree->bone_count)
        return;
    W3dPivot root = w3d_pivot(tree, 0);
    Vec3 axis = {root.rotation.x, root.rotation.y, root.rotation.z};
    if (vec3_length(root.translation) > ROOT_TOLERANCE || vec3_length(axis) > ROOT_TOLERANCE)
        report(lint, root.at, "the root bone %s is moved or turned", shown(lint, root.name));
}

static const Rule root_transform = {
    .id = "pivot/root-transform",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "The root bone is moved or turned",
    .meaning = "Bone 0 stands for the object's place in the world, so a transform of its own is not used.",
    .effect = "The game draws the model as if the root were at the origin.",
    .evidence = "htree.cpp: HTreeClass::Base_Update, Anim_Update",
    .remedy = "Put the transform on a bone below the root.",
    .check.hierarchy = check_root_transform,
};

static void check_duplicate_name(Lint *lint, const W3dHierarchy *tree)
{
    NameMap seen = {0};
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        if (pivot.name.size && name_map_add(&seen, lint->arena, pivot.name, tree))
            report(lint, pivot.at, "bone %s (%u) has the name of an earlier bone", shown(lint, pivot.name), i);
    }
}

static const Rule duplicate_name = {
    .id = "pivot/duplicate-name",
    .severity = SEVERITY_INFO,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    .summary = "Two bones have one name",
    .meaning = "Bones are looked up by name without regard to case. Exporters cut names to 15 characters, which can "
               "make two alike. Skins, parts and animations go by number, so it matters only if game data names the "
               "bone.",
    .effect = "Whatever the game attaches by that name lands on the first of them.",
    .evidence = "htree.cpp: HTreeClass::Get_Bone_Index",
    .remedy = "Rename one in Max or Blender, within 15 characters, and export again.",
    .check.hierarchy = check_duplicate_name,
};

static void check_not_finite(Lint *lint, const W3dHierarchy *tree)
{
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        bool has_place = vec3_is_finite(pivot.translation);
        if (!has_place || !scan_all_finite(pivot.rotation_field))
            report(lint, pivot.at, "the %s of bone %s (%u) is not a finite number", has_place ? "rotation" : "position",
                   shown(lint, pivot.name), i);
    }
}

static const Rule not_finite = {
    .id = "pivot/not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A bone's position or rotation is NaN or infinite",
    .meaning = "A bone's base pose holds a value that is not a number. A bone scaled to zero often causes that.",
    .effect = "The bone, and all that hangs from it, has no usable place.",
    .evidence = "htree.cpp: HTreeClass::read_pivots",
    .remedy = "Reset the bone's transform in Max or Blender, and export again.",
    .check.hierarchy = check_not_finite,
};

static void check_rotation_length(Lint *lint, const W3dHierarchy *tree)
{
    for (uint32_t i = 1; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        Quaternion q = pivot.rotation;
        if (quaternion_is_unit(q) || !scan_all_finite(pivot.rotation_field))
            continue;
        float length = quaternion_length(q);
        bool has_axis = vec3_length((Vec3){q.x, q.y, q.z}) > ROOT_TOLERANCE;
        report_as(lint, has_axis ? SEVERITY_WARNING : SEVERITY_INFO, pivot.rotation_field,
                  "the rotation of bone %s (%u) has length %.4g, not 1", shown(lint, pivot.name), i, (double)length);
        if (!has_axis)
            advise(lint, "It has no axis, so the game leaves the bone unturned. Other tools may scale it.");
        if (isnormal(length) && offer_repair(lint, REPAIR_UNSAFE)) {
            Quaternion unit = quaternion_normalized(q);
            describe_change(lint, "length of the rotation of bone %s: %.4g -> 1", shown(lint, pivot.name),
                            (double)length);
            edit_overwrite(lint, pivot.rotation_field, BYTES_OF(unit));
        }
    }
}

static const Rule rotation_length = {
    .id = "pivot/rotation-not-unit",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .repair = REPAIR_UNSAFE,
    .summary = "A bone's rotation is not a unit quaternion",
    .meaning = "A rotation's length differs from 1 by more than 0.01. The game does not normalise it. One without an "
               "axis comes out as no rotation at any length, and is only a note.",
    .effect = "The bone, and all that hangs from it, is skewed.",
    .evidence = "htree.cpp: HTreeClass::read_pivots",
    .remedy = "Reset the bone's scale (Reset XForm in Max, Apply Scale in Blender), and export again.",
    .repairs = "normalises the rotation",
    .check.hierarchy = check_rotation_length,
};

const RuleGroup pivot_rules = RULE_GROUP(&no_bones, &bone_count, &extra_root, &parent_range, &cycle, &parent_order,
                                         &root_transform, &duplicate_name, &not_finite, &rotation_length);
