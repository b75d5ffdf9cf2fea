/* The meshes of buildings and terrain. The level editor makes an object of each, which the game knows by its name. */
#include "rules/rigging/family.h"

/* What precedes the ^ of an outer mesh or the # of an inner one; else all of the name. */
static Bytes before_mark(Bytes name)
{
    return text_before(text_before(name, '^'), '#');
}

static bool is_marked(Bytes name)
{
    return before_mark(name).size < name.size;
}

static void check_building_names(Lint *lint, const W3dFile *file)
{
    NameMap buildings = {0};
    FOR_EACH(const W3dObject, object, file->objects) {
        if (object->mesh && is_marked(object->name) && before_mark(object->name).size)
            name_map_add(&buildings, lint->arena, before_mark(object->name), object);
    }
    FOR_EACH(const W3dObject, object, file->objects) {
        Bytes name = object->name;
        if (!object->mesh)
            continue;
        const W3dObject *other = name_map_find(&buildings, text_before(text_before(name, '_'), '-'));
        about_object(lint, object);
        if (name.size && !before_mark(name).size)
            report(lint, object->name_field, "its name has no building's prefix before the %c", name.data[0]);
        else if (other && !is_marked(object->full_name))
            report_as(lint, SEVERITY_INFO, object->name_field, "its name starts like that of %s, but has no ^ or #",
                      shown(lint, other->name));
    }
}

static const Rule building_name = {
    .id = "rigging/building-mesh-name",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    IN_RENEGADE,
    .summary = "A mesh's name does not tie it to its building",
    .meaning =
        "A mesh belongs to a building if its name starts with the preset's MeshPrefix, and holds a ^ for the "
        "outside or a # for the inside. A mesh that has its neighbours' prefix and neither mark may be meant so, "
        "and is a note.",
    .effect = "Shots at the mesh do not damage the building, and it keeps its look when the building is destroyed.",
    .evidence = "building.cpp: Collect_Building_Components, Name_Prefix_Matches_This_Building",
    .remedy = "Name the mesh like MGPWR^WALL or MGPWR#FLOOR, and export again.",
    .check.w3d = check_building_names,
};

static void check_vis_box(Lint *lint, const W3dObject *object)
{
    if (w3d_is_box(object) && w3d_box(object).collision == W3D_COLLIDES_VIS)
        report(lint, w3d_whole(object->chunk), "its only collision flag is Vis, but a box cannot be a vis sector");
}

static const Rule vis_box = {
    .id = "rigging/vis-box",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    IN_RENEGADE,
    .summary = "A vis sector is exported as a box",
    .meaning = "The level editor works out what can be seen from each mesh that has the collision flag Vis. It passes "
               "over boxes.",
    .effect = "The place gets no vis data of its own.",
    .evidence = "staticphys.cpp: StaticPhysClass::Is_Vis_Sector",
    .remedy = "Set the object's geometry type to Normal, and export again.",
    .check.object = check_vis_box,
};

const RuleGroup rigging_level_rules = RULE_GROUP(&building_name, &vis_box);
