/* Valid files that one loader mishandles. Each rule runs only when --ms3d-target names a loader that has the defect. */
#include "rules/ms3d/family.h"

static void check_version_3(Lint *lint, const Ms3dFile *file)
{
    if (file->versions[MS3D_HEADER] == 3)
        report(lint, ms3d_opening_field(file, MS3D_HEADER), "the file has version 3, not 4");
}

static const Rule version_3 = {
    .id = "ms3d/version-3",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .loaders = LOADER_ASSIMP | LOADER_BLENDER,
    .summary = "The file has version 3",
    .meaning = "Early releases of MilkShape wrote version 3.",
    .effect = "assimp and Blender refuse the file.",
    .evidence = "assimp: InternReadFile; Blender: Ms3dModel.read",
    .remedy = "Open the model in MilkShape or mm3d, and save it again.",
    .check.ms3d = check_version_3,
};

/* Irrlicht has one buffer for each material, and puts what has none into the first. */
static int irrlicht_buffer(const Ms3dGroup *group)
{
    return group->material == MS3D_NONE ? 0 : group->material;
}

static void store_in_group_order(Lint *lint, const Ms3dFile *file)
{
    Buffer triangles = {0};
    uint16_t next = 0;
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        Buffer list = {0};
        for (uint32_t i = 0; i < group->triangles.count; i++) {
            buffer_append(&triangles, record_at(file->triangles, ms3d_listed_triangle(group, i)));
            buffer_u16(&list, next++);
        }
        edit_splice(lint, NULL, records_bytes(group->triangles), buffer_keep(&list, lint->arena));
    }
    describe_change(lint, "order of the %u triangles: mixed -> group by group", file->triangles.count);
    edit_splice(lint, NULL, records_bytes(file->triangles), buffer_keep(&triangles, lint->arena));
}

static void check_triangle_order(Lint *lint, const Ms3dFile *file)
{
    if (!file->membership.lists_each_once)
        return;
    bool wants_edits = false;
    uint32_t next = 0;
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        for (uint32_t end = next + group->triangles.count; next < end; next++) {
            const Ms3dGroup *own = &file->groups.items[ms3d_listing(file, next).group];
            if (irrlicht_buffer(own) == irrlicht_buffer(group))
                continue;
            report(lint, record_at(file->triangles, next), "triangle %u of group %s is stored among those of group %s",
                   next, shown(lint, own->name), shown(lint, group->name));
            wants_edits = offer_repair(lint, REPAIR_UNSAFE);
        }
    }
    if (wants_edits)
        store_in_group_order(lint, file);
}

static const Rule triangle_order = {
    .id = "ms3d/triangle-order",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .loaders = LOADER_IRRLICHT,
    .repair = REPAIR_UNSAFE,
    .summary = "Triangles of different materials are not stored group by group",
    .meaning = "Irrlicht takes only the length of each group's list, and deals the triangles out in the order of the "
               "file. The repair keeps the geometry, but breaks outside data that holds triangles' numbers.",
    .effect = "In Irrlicht, faces land in another material's buffer, with indices that may be out of its range.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Store the triangles in the order of their groups.",
    .repairs = "reorders the triangles and renumbers the lists",
    .check.ms3d = check_triangle_order,
};

static void check_no_material(Lint *lint, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        if (group->material != MS3D_NONE || !group->triangles.count || !file->materials.count)
            continue;
        report(lint, group->material_field, "group %s has no material, and would get %s", shown(lint, group->name),
               shown(lint, ms3d_material(file, 0).name));
        mark_group(lint, file, group);
    }
}

static const Rule no_material = {
    .id = "ms3d/group-without-material",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .loaders = LOADER_IRRLICHT,
    .summary = "A group has no material, in a file that has some",
    .meaning = "The format allows that, and other loaders use a plain default.",
    .effect = "Irrlicht draws the group with the first material.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Assign a material to the group.",
    .check.ms3d = check_no_material,
};

static void check_vertex_extras_3(Lint *lint, const Ms3dFile *file)
{
    if (file->versions[MS3D_VERTEX_EXTRAS] != 3 || !file->joints.count || !file->vertices.count)
        return;
    Bytes field = ms3d_opening_field(file, MS3D_VERTEX_EXTRAS);
    report(lint, field, "the vertex extras have sub-version 3, not 2");

    Records extras = file->vertex_extras;
    size_t kept = extras.stride - sizeof(uint32_t);
    bool loses_data = false;
    for (uint32_t i = 0; i < extras.count; i++)
        loses_data |= bytes_u32(record_at(extras, i), kept) != 0;
    if (!offer_repair(lint, loses_data ? REPAIR_UNSAFE : REPAIR_SAFE))
        return;
    Buffer shortened = {0};
    for (uint32_t i = 0; i < extras.count; i++)
        buffer_append(&shortened, bytes_slice(record_at(extras, i), 0, kept));
    change_number(lint, "sub-version of the vertex extras", field, 2);
    edit_splice(lint, NULL, records_bytes(extras), buffer_keep(&shortened, lint->arena));
}

static const Rule vertex_extras_3 = {
    .id = "ms3d/vertex-extras-3",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .loaders = LOADER_IRRLICHT | LOADER_BLENDER,
    .repair = REPAIR_SAFE,
    .summary = "A model with joints has vertex extras of sub-version 3",
    .meaning = "Sub-version 3 gives each vertex a second number for games to use. Dropping it is safe only if it is 0 "
               "throughout.",
    .effect = "Irrlicht and Blender step through the records by the older size, and misread the weights.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; Blender: Ms3dModel.read",
    .remedy = "Export with sub-version 2.",
    .repairs = "rewrites the vertex extras as sub-version 2",
    .check.ms3d = check_vertex_extras_3,
};

static void offer_to_remove(Lint *lint, const Ms3dComment *comment)
{
    if (!offer_repair(lint, REPAIR_UNSAFE))
        return;
    describe_change(lint, "%s comment: %s -> none", ms3d_topic_name(comment->topic), shown(lint, comment->text));
    edit_splice(lint, NULL, comment->at, NO_BYTES);
    bool is_first = comment->at.data == bytes_end(comment->count_field).data;
    if (is_first)
        change_number(lint, "number of comments", comment->count_field, 0);
}

static void check_part_comment(Lint *lint, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dComment, comment, file->comments) {
        if (comment->topic == MS3D_ON_MODEL)
            continue;
        report(lint, comment->at, "%s %d has a comment", ms3d_topic_name(comment->topic), comment->index);
        offer_to_remove(lint, comment);
    }
}

static const Rule part_comment = {
    .id = "ms3d/part-comment",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .loaders = LOADER_ASSIMP,
    .repair = REPAIR_UNSAFE,
    .summary = "A group, material or joint has a comment",
    .meaning = "assimp reads the 32-bit counts of comments as 16 bits. Some exporters keep their settings in comments.",
    .effect = "assimp refuses the file.",
    .evidence = "assimp: ReadComments",
    .remedy = "Clear the comments in MilkShape.",
    .repairs = "removes these comments",
    .check.ms3d = check_part_comment,
};

static void check_model_comment(Lint *lint, const Ms3dFile *file)
{
    if (!file->comments.count || !file->joints.count || !file->vertex_extras.count)
        return;
    const Ms3dComment *last = VECTOR_LAST(file->comments);
    if (last->topic != MS3D_ON_MODEL)
        return;
    report(lint, last->at, "the model has a comment, in front of its weights");
    offer_to_remove(lint, last);
}

static const Rule model_comment = {
    .id = "ms3d/model-comment",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .loaders = LOADER_MM3D,
    .repair = REPAIR_UNSAFE,
    .summary = "A model with joints and vertex extras has a comment",
    .meaning = "mm3d expects an index in front of the model's comment, as the specification implies. MilkShape writes "
               "none.",
    .effect = "mm3d loses the weights.",
    .evidence = "mm3d: Ms3dFilter::readCommentSection",
    .remedy = "Clear the model's comment in MilkShape.",
    .repairs = "removes the comment",
    .check.ms3d = check_model_comment,
};

static void check_blended(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; file->joints.count && i < file->vertex_extras.count; i++) {
        Ms3dInfluences influences = ms3d_influences(file, i);
        bool is_blended = false;
        for (uint32_t slot = 1; slot < MS3D_SLOTS; slot++)
            is_blended |= influences.weights[slot] > 0 && influences.joints[slot] != MS3D_NONE &&
                          influences.joints[slot] != influences.joints[0];
        if (is_blended)
            report(lint, influences.at, "vertex %u follows more joints than its first", i);
    }
}

static const Rule blended = {
    .id = "ms3d/blended-weights",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .loaders = LOADER_ASSIMP,
    .summary = "A vertex follows several joints",
    .meaning = "assimp misreads the counts of comments, and so never reaches the weights after them.",
    .effect = "In assimp each vertex follows only its first joint.",
    .evidence = "assimp: ReadComments, InternReadFile",
    .remedy = "Give assimp the model in another format.",
    .check.ms3d = check_blended,
};

static void check_signed_numbers(Lint *lint, const Ms3dFile *file)
{
    if (file->triangles.count > INT16_MAX + 1)
        report(lint, ms3d_opening_field(file, MS3D_TRIANGLES), "there are %u triangles, but assimp can address %d",
               file->triangles.count, INT16_MAX + 1);
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        for (uint32_t corner = 0; corner < MS3D_CORNERS; corner++) {
            uint32_t vertex = triangle.vertices[corner];
            if (vertex > INT16_MAX && vertex < file->vertices.count)
                report(lint, triangle.vertices_field, "triangle %u uses vertex %u, but assimp stops at %d", i, vertex,
                       INT16_MAX);
        }
    }
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        for (Ms3dTrack track = MS3D_ROTATION; track < MS3D_TRACK_COUNT; track++) {
            if (joint->keys[track].count > INT16_MAX)
                report(lint, joint->at, "joint %s has %u %s keys, but assimp stops at %d", shown(lint, joint->name),
                       joint->keys[track].count, track_name(track), INT16_MAX);
        }
    }
}

static const Rule signed_numbers = {
    .id = "ms3d/over-signed-limit",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .loaders = LOADER_ASSIMP,
    .summary = "The number of a vertex or triangle, or a count of keys, is above 32,767",
    .meaning = "These are unsigned 16-bit numbers, which assimp reads as signed.",
    .effect = "assimp refuses the file.",
    .evidence = "assimp: InternReadFile",
    .remedy = "Simplify the model, or split it into several files.",
    .check.ms3d = check_signed_numbers,
};

static void check_no_groups(Lint *lint, const Ms3dFile *file)
{
    if (!file->groups.count && !file->triangles.count)
        report(lint, file->sections[MS3D_GROUPS], "the file has no groups");
}

static const Rule no_groups = {
    .id = "ms3d/no-groups",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .loaders = LOADER_ASSIMP,
    .summary = "The file has no groups",
    .meaning = "A file that holds only a skeleton or an animation is valid.",
    .effect = "assimp refuses the file.",
    .evidence = "assimp: InternReadFile",
    .remedy = "Keep at least one triangle in the file.",
    .check.ms3d = check_no_groups,
};

static bool has_comment(const Ms3dFile *file, uint32_t group)
{
    FOR_EACH(const Ms3dComment, comment, file->comments) {
        if (comment->topic == MS3D_ON_GROUP && (uint32_t)comment->index == group)
            return true;
    }
    return false;
}

static void remove_empty_groups(Lint *lint, const Ms3dFile *file)
{
    uint8_t renumbered[ADDRESSABLE_GROUPS] = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < file->groups.count; i++) {
        const Ms3dGroup *group = &file->groups.items[i];
        renumbered[i] = (uint8_t)kept;
        kept += group->triangles.count > 0;
        if (!group->triangles.count)
            edit_splice(lint, NULL, group->at, NO_BYTES);
    }
    change_number(lint, "number of groups", ms3d_opening_field(file, MS3D_GROUPS), kept);
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        edit_overwrite(lint, triangle.group_field, (Bytes){&renumbered[triangle.group], 1});
    }
    FOR_EACH(const Ms3dComment, comment, file->comments) {
        if (comment->topic == MS3D_ON_GROUP && (uint32_t)comment->index < file->groups.count)
            change_number(lint, "group of a comment", comment->index_field, renumbered[comment->index]);
    }
}

static void check_empty_group(Lint *lint, const Ms3dFile *file)
{
    bool can_renumber = file->membership.agrees && file->triangles.count && file->groups.count <= ADDRESSABLE_GROUPS;
    bool wants_edits = false;
    for (uint32_t i = 0; i < file->groups.count; i++) {
        const Ms3dGroup *group = &file->groups.items[i];
        if (group->triangles.count)
            continue;
        report(lint, group->at, "group %s (%u) has no triangles", shown(lint, group->name), i);
        wants_edits = can_renumber && !has_comment(file, i) && offer_repair(lint, REPAIR_UNSAFE);
    }
    if (wants_edits)
        remove_empty_groups(lint, file);
}

static const Rule empty_group = {
    .id = "ms3d/empty-group",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .loaders = LOADER_ASSIMP,
    .repair = REPAIR_UNSAFE,
    .summary = "A group has no triangles",
    .meaning = "assimp makes a mesh of each group, and a mesh must have faces. A group that has a comment is not "
               "repaired.",
    .effect = "assimp's validation refuses the file.",
    .evidence = "assimp: ValidateDSProcess::Validate",
    .remedy = "Delete the group.",
    .repairs = "removes the group, and renumbers those after it",
    .check.ms3d = check_empty_group,
};

static void check_no_keys(Lint *lint, const Ms3dFile *file)
{
    if (file->joints.count && !ms3d_has_keys(file))
        report(lint, file->sections[MS3D_JOINTS], "the file has %zu joint%s, but no keys", file->joints.count,
               plural(file->joints.count));
}

static const Rule no_keys = {
    .id = "ms3d/joints-without-keys",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .loaders = LOADER_ASSIMP,
    .summary = "There are joints, but no keys",
    .meaning = "assimp makes an animation for any file with joints, and an animation must have keys.",
    .effect = "assimp's validation refuses the file.",
    .evidence = "assimp: InternReadFile, ValidateDSProcess::Validate",
    .remedy = "Set one keyframe, or delete the joints.",
    .check.ms3d = check_no_keys,
};

const RuleGroup ms3d_loader_rules =
    RULE_GROUP(&version_3, &triangle_order, &no_material, &vertex_extras_3, &part_comment, &model_comment, &blended,
               &signed_numbers, &no_groups, &empty_group, &no_keys);
