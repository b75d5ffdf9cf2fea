/* Which triangle belongs to which group. The file says so twice: assimp and mm3d read the groups' lists, Irrlicht and
 * Blender each triangle's groupIndex. */
#include "rules/ms3d/family.h"

static const char *group_name(Lint *lint, const Ms3dFile *file, uint32_t group)
{
    return shown(lint, file->groups.items[group].name);
}

static void check_triangle_index(Lint *lint, const Ms3dFile *file)
{
    if (!file->membership.stray_entries)
        return;
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        about(lint, "group", group->name);
        for (uint32_t i = 0; i < group->triangles.count; i++) {
            uint32_t triangle = ms3d_listed_triangle(group, i);
            if (triangle >= file->triangles.count)
                report(lint, record_at(group->triangles, i), "it lists triangle %u, but there are only %u", triangle,
                       file->triangles.count);
        }
    }
}

static const Rule triangle_index = {
    .id = "ms3d/triangle-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A group lists a triangle that does not exist",
    .meaning = "Each entry of a group's list is the number of one of the file's triangles, counted from 0.",
    .effect = "assimp and mm3d refuse the file.",
    .evidence = "assimp: InternReadFile; mm3d: Ms3dFilter::readFile",
    .remedy = "Export the model again.",
    .check.ms3d = check_triangle_index,
};

/* The group that a triangle should end up in, or the number of groups if nothing says. */
static uint32_t home_of(const Ms3dFile *file, uint32_t triangle)
{
    Ms3dListing listing = ms3d_listing(file, triangle);
    uint32_t own = ms3d_triangle(file, triangle).group;
    if (listing.times != 1 && own < file->groups.count)
        return own;
    return listing.times ? listing.group : (uint32_t)file->groups.count;
}

/* Keeps the entries that are right, in their order, and appends what is missing. */
static void relist(Lint *lint, const Ms3dFile *file, uint32_t number, bool *placed)
{
    const Ms3dGroup *group = &file->groups.items[number];
    Buffer list = {0};
    for (uint32_t i = 0; i < group->triangles.count + file->triangles.count; i++) {
        uint32_t triangle = i < group->triangles.count ? ms3d_listed_triangle(group, i) : i - group->triangles.count;
        if (!placed[triangle] && home_of(file, triangle) == number) {
            placed[triangle] = true;
            buffer_u16(&list, (uint16_t)triangle);
        }
    }
    if (!bytes_equal(buffer_bytes(&list), records_bytes(group->triangles))) {
        change_number(lint, arena_format(lint->arena, "triangles in group %s", group_name(lint, file, number)),
                      group->count_field, (uint32_t)(list.size / sizeof(uint16_t)));
        edit_splice(lint, NULL, records_bytes(group->triangles), buffer_bytes(&list));
    }
    buffer_release(&list);
}

static void check_coverage(Lint *lint, const Ms3dFile *file)
{
    /* A stray entry has usually taken the place of the triangle that is missing. */
    if (file->membership.lists_each_once || file->membership.stray_entries)
        return;
    bool wants_edits = false;
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dListing listing = ms3d_listing(file, i);
        Bytes at = ms3d_triangle(file, i).at;
        if (listing.times == 1)
            continue;
        if (listing.times)
            report(lint, at, "triangle %u is listed %u times, first by group %s", i, listing.times,
                   group_name(lint, file, listing.group));
        else
            report(lint, at, "no group lists triangle %u", i);
        wants_edits = home_of(file, i) < file->groups.count && file->groups.count <= ADDRESSABLE_GROUPS &&
                      offer_repair(lint, REPAIR_UNSAFE);
    }
    if (!wants_edits)
        return;
    bool *placed = ARENA_ARRAY(lint->arena, bool, file->triangles.count);
    for (uint32_t i = 0; i < file->groups.count; i++)
        relist(lint, file, i, placed);
}

static const Rule coverage = {
    .id = "ms3d/group-coverage",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .summary = "A triangle is in no group's list, or is listed twice",
    .meaning = "Together, the groups' lists must name every triangle exactly once.",
    .effect = "assimp omits or doubles the triangle. Irrlicht draws the wrong ones, or reads out of bounds.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Regroup the faces in MilkShape, or export the model again.",
    .repairs = "lists such a triangle once, in the group that its groupIndex names",
    .check.ms3d = check_coverage,
};

/* The triangle to blame, or the number of triangles if every groupIndex is in range. */
static uint32_t first_without_group(const Ms3dFile *file)
{
    uint32_t triangle = 0;
    while (triangle < file->triangles.count && ms3d_triangle(file, triangle).group < file->groups.count)
        triangle++;
    return triangle;
}

static bool contradicts_list(const Ms3dFile *file, uint32_t triangle)
{
    Ms3dListing listing = ms3d_listing(file, triangle);
    return listing.times == 1 && listing.group != ms3d_triangle(file, triangle).group;
}

static void follow_list(Lint *lint, const Ms3dFile *file, uint32_t triangle)
{
    change_number(lint, arena_format(lint->arena, "groupIndex of triangle %u", triangle),
                  ms3d_triangle(file, triangle).group_field, ms3d_listing(file, triangle).group);
}

/* An exporter that leaves groups out and keeps the old numbers puts only some of them out of range. One that is shows
 * that the lists are the copy to believe, so the other wrong numbers belong to the same finding. */
static void check_index_range(Lint *lint, const Ms3dFile *file)
{
    uint32_t first = file->membership.agrees ? file->triangles.count : first_without_group(file);
    if (first == file->triangles.count || !file->groups.count)
        return;
    bool trusts_lists = file->membership.lists_each_once && file->groups.count <= ADDRESSABLE_GROUPS;
    for (uint32_t step = 0; step < file->triangles.count; step++) {
        uint32_t i = (first + step) % file->triangles.count;
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        if (triangle.group < file->groups.count && !(trusts_lists && contradicts_list(file, i)))
            continue;
        report(lint, triangle.group_field, "triangle %u has groupIndex %u, but the last group is %zu", i,
               triangle.group, file->groups.count - 1);
        if (trusts_lists && offer_repair(lint, REPAIR_SAFE))
            follow_list(lint, file, i);
    }
}

static const Rule index_range = {
    .id = "ms3d/group-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .repair = REPAIR_SAFE,
    .is_habit = true,
    .summary = "A triangle's groupIndex names no group",
    .meaning = "Each triangle repeats the number of the group that lists it. Some exporters leave groups out and keep "
               "the old numbers. The repair needs lists that name every triangle exactly once.",
    .effect = "Irrlicht crashes, and Blender gives the face no material.",
    .evidence = "Irrlicht: CMS3DMeshFileLoader::load; Blender: create_geometry",
    .remedy = "Export the model again.",
    .repairs = "takes each triangle's groupIndex from the groups' lists",
    .check.ms3d = check_index_range,
};

static void check_mismatch(Lint *lint, const Ms3dFile *file)
{
    if (file->membership.agrees || file->groups.count > ADDRESSABLE_GROUPS ||
        first_without_group(file) < file->triangles.count)
        return;
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        if (!contradicts_list(file, i))
            continue;
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        uint32_t lister = ms3d_listing(file, i).group;
        report(lint, triangle.group_field, "triangle %u is listed by group %s (%u), but its groupIndex says %s (%u)", i,
               group_name(lint, file, lister), lister, group_name(lint, file, triangle.group), triangle.group);
        if (offer_repair(lint, REPAIR_UNSAFE))
            follow_list(lint, file, i);
    }
}

static const Rule mismatch = {
    .id = "ms3d/group-mismatch",
    .severity = SEVERITY_ERROR,
    .harm = HARM_COSMETIC,
    .repair = REPAIR_UNSAFE,
    .is_habit = true,
    .summary = "A triangle's groupIndex is not the group that lists it",
    .meaning = "The file stores a triangle's group twice, and the two copies disagree. Either could be the right one.",
    .effect = "Irrlicht and Blender put the face in another group than assimp and mm3d do.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Regroup the faces in MilkShape, or export the model again.",
    .repairs = "takes each triangle's groupIndex from the groups' lists",
    .check.ms3d = check_mismatch,
};

static void check_hidden(Lint *lint, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        if (!(group->flags & MS3D_HIDDEN))
            continue;
        report(lint, group->at, "group %s is marked as hidden", shown(lint, group->name));
        mark_group(lint, file, group);
    }
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        bool with_group =
            triangle.group < file->groups.count && (file->groups.items[triangle.group].flags & MS3D_HIDDEN);
        if ((triangle.flags & MS3D_HIDDEN) && !with_group)
            report(lint, triangle.at, "triangle %u is marked as hidden", i);
    }
}

static const Rule hidden = {
    .id = "ms3d/hidden",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "A group or triangle is hidden in the editor",
    .meaning = "MilkShape saves what is hidden along with the rest, and only marks it.",
    .effect = "assimp, Irrlicht and mm3d show it anyway.",
    .remedy = "Delete it if it is not meant to be seen.",
    .check.ms3d = check_hidden,
};

const RuleGroup ms3d_group_rules = RULE_GROUP(&triangle_index, &coverage, &index_range, &mismatch, &hidden);
