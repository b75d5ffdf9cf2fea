/* Collision and bounding boxes. */
#include "rules/prelude.h"

static void check_extent(Lint *lint, const W3dObject *object)
{
    if (!w3d_is_box(object))
        return;
    W3dBox box = w3d_box(object);
    Bytes at = w3d_whole(object->chunk);
    if (!vec3_is_finite(box.center) || !vec3_is_finite(box.extent))
        report(lint, at, "its %s is not a finite number", vec3_is_finite(box.center) ? "size" : "centre");
    else if (box.extent.x < 0 || box.extent.y < 0 || box.extent.z < 0)
        report(lint, at, "it has a negative size: it reaches %g, %g and %g from its centre", (double)box.extent.x,
               (double)box.extent.y, (double)box.extent.z);
}

static const Rule extent = {
    .id = "model/box-extent",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    .summary = "A box is inside out, or not finite",
    .meaning = "A box is a centre and three half sizes, none of them negative. The game uses them as they are.",
    .effect = "Collision and picking miss the box, and the model's bounds, which include it, go wrong.",
    .evidence = "boxrobj.cpp: BoxRenderObjClass, update_cached_box; hlod.cpp: Update_Obj_Space_Bounding_Volumes",
    .remedy = "Reset the box's mirroring and scale (Reset XForm in Max, Apply Scale in Blender), and export again.",
    .check.object = check_extent,
};

static bool is_bounding_box(const W3dObject *object)
{
    return object && w3d_is_box(object) &&
           (text_is(object->name, "BOUNDINGBOX") || text_is(text_after(object->name, '.'), "BOUNDINGBOX"));
}

static void check_bounding_box(Lint *lint, const W3dContainer *container)
{
    const W3dPart *unused = NULL;
    bool is_oriented = false;
    FOR_EACH(const W3dPart, part, container->parts) {
        const W3dObject *object = container->hierarchy_field.size ? object_for(lint->w3d, part) : NULL;
        if (!is_bounding_box(object))
            continue;
        unused = part;
        is_oriented = w3d_box(object).is_oriented;
        if (is_oriented && part->role == W3D_ROLE_PART && part->level + 1 >= container->level_count)
            return;
    }
    if (unused)
        report(lint, unused->name_field, "its box %s is %s", shown(lint, unused->name),
               is_oriented ? "not in the finest level of detail" : "axis-aligned, not oriented");
}

static const Rule bounding_box = {
    .id = "model/bounding-box-unused",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_INVISIBLE,
    .games = GAMES_PUBLISHED,
    .engine_limit = true,
    .summary = "A box called BOUNDINGBOX does not give the model its bounds",
    .meaning = "Only an oriented box in the finest level of detail does. Models for BFME usually have an axis-aligned "
               "one.",
    .effect =
        "The bounds come from the parts in their base pose, so an animated model may vanish at the screen's edge.",
    .evidence = "hlod.cpp: HLodClass::Update_Obj_Space_Bounding_Volumes",
    .remedy =
        "If the model vanishes at the screen's edge, export the box as an oriented one (OBBox), with the finest level.",
    .check.container = check_bounding_box,
};

const RuleGroup model_box_rules = RULE_GROUP(&extent, &bounding_box);
