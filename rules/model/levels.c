/* Levels of detail. Messages count them from 1, in the order of the file. */
#include "rules/prelude.h"
#include "scene/pose.h"

/* What Blender's exporter gives the level that it makes of a second collection. */
#define SECOND_COLLECTION_SIZE 1.0F

/* Of the longest side. A coarser copy loses details, but keeps its place and bulk. */
#define LEVEL_TOLERANCE 0.25F

/* A count that merely disagrees with the levels is the chunk family's to report. */
static void check_no_levels(Lint *lint, const W3dContainer *container)
{
    if (container->lacks_levels)
        report(lint, w3d_whole(container->object->header), "it has no level of detail");
}

static const Rule no_levels = {
    .id = "model/no-levels",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "An HLod or LODModel has no level of detail",
    .meaning = "The game takes a model's bounds from its finest level, so there must be one, even if it is empty.",
    .effect = "The game reads outside its list of levels when it creates the model.",
    .evidence = "hlod.cpp: HLodClass::Update_Obj_Space_Bounding_Volumes; distlod.cpp: DistLODPrototypeClass::Create",
    .remedy = "Export the model again.",
    .check.container = check_no_levels,
};

static void check_empty_level(Lint *lint, const W3dContainer *container)
{
    FOR_EACH(const W3dLevel, level, container->levels) {
        if (!level->part_count)
            report(lint, w3d_whole(level->chunk), "level of detail %td of %zu has no parts",
                   level - container->levels.items + 1, container->levels.count);
    }
}

static const Rule empty_level = {
    .id = "model/empty-level",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .summary = "A level of detail has no parts",
    .meaning = "That is right for a model that only carries bones, or that should vanish in the distance.",
    .effect = "Nothing is drawn at that level.",
    .evidence = "hlod.cpp: HLodClass::Render",
    .remedy = "If something should show, turn on Export Geometry for it in Max, and export again.",
    .check.container = check_empty_level,
};

/* The finest level has nothing to give way to, so its size is not used. */
static void check_screen_size(Lint *lint, const W3dContainer *container)
{
    for (size_t i = 0; i + 1 < container->levels.count; i++) {
        const W3dLevel *level = &container->levels.items[i];
        if (isnan(level->max_screen_size)) {
            report(lint, w3d_whole(level->chunk), "the screen size of level of detail %zu is not a number", i + 1);
        } else if (level->max_screen_size < 0) {
            report(lint, w3d_whole(level->chunk), "the screen size of level of detail %zu is negative: %g", i + 1,
                   (double)level->max_screen_size);
        } else if (i > 0 && level->max_screen_size < level[-1].max_screen_size) {
            report_as(lint, SEVERITY_INFO, w3d_whole(level->chunk),
                      "level of detail %zu gives way at screen size %g, but the coarser level %zu only at %g", i + 1,
                      (double)level->max_screen_size, i, (double)level[-1].max_screen_size);
        }
    }
}

static const Rule screen_size = {
    .id = "model/screen-size",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A level of detail has a screen size that cannot work",
    .meaning = "Each level of an HLod but the finest gives the share of the screen up to which it may be used. That "
               "is a number from 0 up. Sizes that do not rise from the coarsest level on are a note.",
    .effect = "The game does not switch levels where the artist meant it to.",
    .evidence = "hlod.cpp: HLodClass::Calculate_Cost_Value_Arrays",
    .remedy = "Set MaxScreenSize in the user properties of each Origin object in Max, and export again.",
    .check.container = check_screen_size,
};

static const Pose *rest_poses(Lint *lint, const W3dHierarchy *tree)
{
    Pose *poses = ARENA_ARRAY(lint->arena, Pose, tree->bone_count);
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        poses[i] =
            pivot.parent < i ? pose_within(poses[pivot.parent], pose_of(pivot.translation, pivot.rotation)) : REST_POSE;
    }
    return poses;
}

/* Around the stored boxes of a level's meshes, at rest. Not finite if it has none, or one whose place is unknown. */
static Box box_of_level(Lint *lint, const W3dContainer *container, const W3dHierarchy *tree, size_t level)
{
    const Pose *poses = rest_poses(lint, tree);
    Box whole = EMPTY_BOX;
    FOR_EACH(const W3dPart, part, container->parts) {
        const W3dObject *object =
            part->role == W3D_ROLE_PART && part->level == level ? object_for(lint->w3d, part) : NULL;
        const W3dMesh *mesh = object ? object->mesh : NULL;
        if (!mesh)
            continue;
        if (w3d_is_skin(mesh) || part->bone >= tree->bone_count)
            return EMPTY_BOX;
        Box box = bytes_box(mesh->header, W3D_MESH_BOX);
        for (unsigned corner = 0; corner < 8; corner++) {
            Vec3 point = {corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                          corner & 4 ? box.max.z : box.min.z};
            whole = box_around(whole, pose_within(poses[part->bone], pose_of(point, REST_POSE.rotation)).position);
        }
    }
    return whole;
}

static void check_unlike_levels(Lint *lint, const W3dContainer *container)
{
    size_t levels = container->levels.count;
    if (levels < 2 || container->levels.items[levels - 2].max_screen_size != SECOND_COLLECTION_SIZE)
        return;
    const W3dHierarchy *tree = w3d_find_hierarchy(lint->w3d, container->hierarchy);
    if (!tree)
        return;
    Box fine = box_of_level(lint, container, tree, levels - 1);
    Box coarse = box_of_level(lint, container, tree, levels - 2);
    if (!box_is_finite(fine) || !box_is_finite(coarse))
        return;
    Box both = box_union(fine, coarse);
    Vec3 sides = vec3_subtract(both.max, both.min);
    if (greater(box_excess(fine, both), box_excess(coarse, both)) >
        LEVEL_TOLERANCE * greater(sides.x, greater(sides.y, sides.z)))
        report(lint, w3d_whole(container->levels.items[levels - 2].chunk),
               "levels of detail %zu and %zu differ in place or size, like two parts of one model", levels - 1, levels);
}

static const Rule unlike_levels = {
    .id = "model/parts-as-levels",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "Parts of one model were exported as levels of detail",
    .meaning =
        "Blender's exporter makes a level of detail of each collection, and gives the second the screen size 1. "
        "This is reported if that level's box is off the finest level's by more than a quarter of the model's size. "
        "Skins, and models whose skeleton is in another file, are left alone.",
    .effect = "The game draws one level at a time, so the other parts are missing.",
    .differences = {{GAME_GENERALS | GAME_ZERO_HOUR,
                     "Levels never switch, and the second collection is the one drawn."}},
    .evidence = "hlod.cpp: HLodClass::Render, Calculate_Cost_Value_Arrays",
    .remedy = "In Blender, move all the model's objects into one collection, and export again.",
    .check.container = check_unlike_levels,
};

static void check_all_hidden(Lint *lint, const W3dContainer *container)
{
    const W3dMesh *hidden = NULL;
    FOR_EACH(const W3dPart, part, container->parts) {
        const W3dObject *object = object_for(lint->w3d, part);
        if (part->role == W3D_ROLE_PROXY || (object && w3d_is_box(object)))
            continue;
        if (!object || !object->mesh || !(object->mesh->attributes & W3D_MESH_HIDDEN))
            return;
        hidden = hidden ? hidden : object->mesh;
    }
    if (hidden)
        report(lint, bytes_from(hidden->header, W3D_MESH_ATTRIBUTES),
               "its mesh %s is hidden, and it has no other to draw", shown(lint, hidden->object->name));
}

static const Rule all_hidden = {
    .id = "model/all-hidden",
    .severity = SEVERITY_INFO,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE,
    .summary = "Every mesh of a model is hidden",
    .meaning =
        "Blender's exporter marks an object as hidden if it is hidden in the viewport. That is right for a model "
        "that only collides or carries bones, or whose parts the game's data shows.",
    .effect = "Nothing is drawn.",
    .evidence = "mesh.cpp: MeshClass::Load_W3D, Render",
    .remedy = "If it should show, unhide it (Alt+H in Blender, the Hide flag in Max), and export again.",
    .check.container = check_all_hidden,
};

const RuleGroup model_level_rules = RULE_GROUP(&no_levels, &empty_level, &screen_size, &unlike_levels, &all_hidden);
