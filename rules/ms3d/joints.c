/* The skeleton. A joint names its parent, and vertices hold joints' numbers, so no repair moves or renames one. */
#include "rules/ms3d/family.h"

/* A name that lacks its terminator has a finding already, and loaders disagree on what it is. */
static bool is_orphan(const Ms3dJoint *joint)
{
    return joint->parent == MS3D_NONE && joint->parent_name.size && text_is_terminated(joint->parent_field);
}

/* Reports the orphans whose parent is there in another letter case, or those whose parent is not. */
static void check_orphans(Lint *lint, const Ms3dFile *file, bool of_other_case)
{
    NameMap named = {0};
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        if (!is_orphan(joint))
            continue;
        if (!named.entries) {
            FOR_EACH(const Ms3dJoint, candidate, file->joints)
                name_map_add(&named, lint->arena, candidate->name, candidate);
        }
        const Ms3dJoint *meant = name_map_find(&named, joint->parent_name);
        if (!meant && !of_other_case)
            report(lint, joint->parent_field, "joint %s has the parent %s, but no joint has that name",
                   shown(lint, joint->name), shown(lint, joint->parent_name));
        if (!meant || !of_other_case)
            continue;
        report(lint, joint->parent_field, "joint %s has the parent %s, but that joint is spelled %s",
               shown(lint, joint->name), shown(lint, joint->parent_name), shown(lint, meant->name));
        if (offer_repair(lint, REPAIR_UNSAFE))
            change_text(lint, arena_format(lint->arena, "parent of joint %s", shown(lint, joint->name)),
                        joint->parent_field, meant->name);
    }
}

static void check_missing_parent(Lint *lint, const Ms3dFile *file)
{
    /* A joint whose own name has run out of its field may be the parent. */
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        if (!text_is_terminated(joint->name_field))
            return;
    }
    check_orphans(lint, file, false);
}

static const Rule missing_parent = {
    .id = "ms3d/missing-parent",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A joint's parent does not exist",
    .meaning = "A joint's parent is the name of another joint, or empty for a root.",
    .effect =
        "mm3d refuses the file, assimp and Blender lose the joint and all below it, and Irrlicht makes it a root.",
    .evidence = "assimp: CollectChildJoints; Irrlicht: CMS3DMeshFileLoader::load; mm3d: Ms3dFilter::readFile",
    .remedy = "Export the model again, with all of its skeleton.",
    .check.ms3d = check_missing_parent,
};

static void check_parent_case(Lint *lint, const Ms3dFile *file)
{
    check_orphans(lint, file, true);
}

static const Rule parent_case = {
    .id = "ms3d/parent-case",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .summary = "A joint names its parent in another letter case",
    .meaning = "Of the known loaders only mm3d ignores case when it looks for a joint's parent.",
    .effect = "assimp and Blender lose the joint and all below it, and Irrlicht makes it a root.",
    .evidence = "assimp: CollectChildJoints; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Export the model again.",
    .repairs = "spells the parent as that joint does",
    .check.ms3d = check_parent_case,
};

static const bool *joints_in_cycles(Lint *lint, const Ms3dFile *file)
{
    uint32_t *parents = ARENA_ARRAY(lint->arena, uint32_t, file->joints.count);
    for (size_t i = 0; i < file->joints.count; i++)
        parents[i] = (uint32_t)file->joints.items[i].parent;
    return own_ancestors(lint->arena, parents, (uint32_t)file->joints.count);
}

static void check_cycle(Lint *lint, const Ms3dFile *file)
{
    const bool *in_cycle = joints_in_cycles(lint, file);
    for (int32_t i = 0; i < (int32_t)file->joints.count; i++) {
        const Ms3dJoint *joint = &file->joints.items[i];
        if (joint->parent == i)
            report(lint, joint->parent_field, "joint %s is its own parent", shown(lint, joint->name));
        else if (in_cycle[i])
            report(lint, joint->parent_field, "joint %s is its own ancestor, through %s", shown(lint, joint->name),
                   shown(lint, joint->parent_name));
    }
}

static const Rule cycle = {
    .id = "ms3d/joint-cycle",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A joint is its own ancestor",
    .meaning = "From any joint, the chain of parents must end at a root.",
    .effect = "assimp and Blender never reach these joints, and MilkShape's viewer poses them with unset matrices.",
    .evidence = "assimp: CollectChildJoints; msViewer: msModel::SetupJoints",
    .remedy = "Export the model again.",
    .check.ms3d = check_cycle,
};

static void check_parent_order(Lint *lint, const Ms3dFile *file)
{
    const bool *in_cycle = joints_in_cycles(lint, file);
    for (int32_t i = 0; i < (int32_t)file->joints.count; i++) {
        const Ms3dJoint *joint = &file->joints.items[i];
        if (joint->parent > i && !in_cycle[i])
            report(lint, joint->parent_field, "joint %s (%d) comes before its parent %s (%d)", shown(lint, joint->name),
                   i, shown(lint, joint->parent_name), joint->parent);
    }
}

static const Rule parent_order = {
    .id = "ms3d/parent-order",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .summary = "A joint comes before its parent",
    .meaning = "Some loaders pose joints in the order of the file, so each parent must precede its children.",
    .effect = "mm3d and MilkShape's viewer use the parent's matrix before they have computed it.",
    .evidence = "mm3d: Model::setupJoints; msViewer: msModel::SetupJoints",
    .remedy = "Export the model again, with parents first.",
    .check.ms3d = check_parent_order,
};

static void check_duplicate(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->joints.count; i++) {
        const Ms3dJoint *joint = &file->joints.items[i];
        if (joint->namesake != MS3D_NONE)
            report(lint, joint->name_field, "joints %d and %u are both named %s", joint->namesake, i,
                   shown(lint, joint->name));
    }
}

static const Rule duplicate = {
    .id = "ms3d/duplicate-joint",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "Two joints have one name",
    .meaning = "Joints find their parents by name, so each name must be unique. Letter case counts.",
    .effect = "Children bind to the first of them, and assimp's validation refuses a mesh that follows both.",
    .evidence = "assimp: CollectChildJoints, ValidateDSProcess::Validate; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Rename one, within 31 characters, and save again.",
    .check.ms3d = check_duplicate,
};

static void check_unnamed(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->joints.count; i++) {
        if (!file->joints.items[i].name.size)
            report(lint, file->joints.items[i].name_field, "joint %u has no name", i);
    }
}

static const Rule unnamed = {
    .id = "ms3d/unnamed-joint",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .summary = "A joint has no name",
    .meaning = "An empty name is how a root says that it has no parent.",
    .effect = "Irrlicht and MilkShape's viewer hang the other roots under this joint.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; msViewer: msModel::SetupJoints",
    .remedy = "Name the joint, and save again.",
    .check.ms3d = check_unnamed,
};

const RuleGroup ms3d_joint_rules =
    RULE_GROUP(&missing_parent, &parent_case, &cycle, &parent_order, &duplicate, &unnamed);
