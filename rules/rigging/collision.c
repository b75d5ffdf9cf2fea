/* The shapes with which vehicles, characters and terrain meet the world, and take shots. */
#include "rules/rigging/assembly.h"

static bool is_oriented_box(const Piece *piece)
{
    return piece && (!piece->object || piece->object->is_oriented);
}

static void check_world_box(Lint *lint, const Assembly *model)
{
    enum {
        LETTERS = 26
    };
    if ((model->body != BODY_VEHICLE && model->body != BODY_CHARACTER) || !is_first_look(model))
        return;
    const Piece *box = piece_named(model, "WORLDBOX");
    if (model->body == BODY_CHARACTER) {
        if (!box)
            report_on(lint, model, 0, "has no part called WORLDBOX");
        return;
    }
    char letter = (char)('A' + (model->levels + LETTERS - 1) % LETTERS);
    const Piece *lettered = piece_named(model, arena_format(lint->arena, "WORLDBOX%c", letter));
    if (is_oriented_box(box) || is_oriented_box(lettered))
        return;
    box = box ? box : lettered;
    if (!box)
        report_on(lint, model, 0, "has no box called WORLDBOX");
    else
        report_on(lint, model, 0, "has a %s that is %s, not an oriented box", shown(lint, box->name),
                  box->object->id == W3D_BOX ? "axis-aligned" : arena_format(lint->arena, "a %s", box->object->noun));
}

static const Rule world_box = {
    .id = "rigging/world-box",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    IN_RENEGADE,
    .summary = "A vehicle or character has no usable WORLDBOX",
    .meaning = "A vehicle's physical shape is the oriented box WORLDBOX, or that name with the letter of its finest "
               "level of detail. A character takes the bounds of any part called WORLDBOX.",
    .effect = "It collides as a cube of two metres, whatever its size.",
    .evidence = "rbody.cpp and phys3.cpp: Update_Cached_Model_Parameters",
    .remedy = "Put a box called WORLDBOX around the body, set its geometry type to OBBox (AABox for a character), and "
              "export again.",
    EACH_ASSEMBLY(check_world_box),
};

static bool knows_all_pieces(const Assembly *model)
{
    return !model->has_unknown_parts && !(model->has_unknown_attachments && model->body == BODY_CHARACTER);
}

static void check_shots(Lint *lint, const Assembly *model)
{
    if (model->body != BODY_TERRAIN && is_first_look(model) && knows_all_pieces(model) && model->is_visible &&
        !(model->collision & W3D_COLLIDES_WITH_SHOTS))
        report_on(lint, model, 0, "has no part with projectile collision%s",
                  model->levels > 1 ? " in its finest level of detail" : "");
}

static const Rule cannot_be_shot = {
    .id = "rigging/cannot-be-shot",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_COLLISION,
    IN_RENEGADE,
    .summary = "No part of a vehicle or character can be shot",
    .meaning = "Shots hit only meshes and boxes that have the collision flag Projectile, in the finest level of detail "
               "or in an attachment.",
    .effect = "Shots pass through it.",
    .evidence = "hlod.cpp, mesh.cpp and boxrobj.cpp: Cast_Ray",
    .remedy = "Tick Projectile in the W3D settings of its larger meshes, or of a character's boxes, and export again.",
    EACH_ASSEMBLY(check_shots),
};

static void check_ground(Lint *lint, const Assembly *model)
{
    if (model->body == BODY_TERRAIN && !model->has_unknown_parts && model->is_visible &&
        !(model->collision & (W3D_COLLIDES_PHYSICALLY | W3D_COLLIDES_VIS)))
        report_on(lint, model, 0, "has no mesh with physical collision");
}

static const Rule terrain_collision = {
    .id = "rigging/terrain-collision",
    .severity = SEVERITY_INFO,
    .harm = HARM_GAMEPLAY,
    IN_RENEGADE,
    .summary = "Nothing can stand on a terrain model",
    .meaning = "Soldiers meet only meshes that have the collision flag Physical. Distant scenery and water need none, "
               "and nor does a model of vis sectors.",
    .effect = "Soldiers fall or walk through all of it.",
    .evidence = "staticphys.cpp: StaticPhysClass::Cast_AABox; mesh.cpp: MeshClass::Cast_AABox",
    .remedy = "Tick Physical, Projectile and Camera in the W3D settings of its ground and walls, and export again.",
    EACH_ASSEMBLY(check_ground),
};

const RuleGroup rigging_collision_rules = RULE_GROUP(&world_box, &cannot_be_shot, &terrain_collision);
