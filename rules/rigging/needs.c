/* The bones that a model needs for what it is used as, and the shapes with which it meets the world and takes shots. */
#include "rules/rigging/assembly.h"

static bool has_wheel_with(const Assembly *model, char letter)
{
    for (size_t i = 0; model->skeleton && i < model->skeleton->bones.count; i++) {
        Bytes bone = model->skeleton->bones.items[i].name;
        if (is_wheel(bone) && wheel_has_letter(bone, letter))
            return true;
    }
    return false;
}

static void check_drive(Lint *lint, const Assembly *model)
{
    uint32_t physics = model->preset ? model->preset->physics : 0;
    bool is_tracked = physics == PRESET_CLASS_TRACKED;
    bool is_wheeled = physics == PRESET_CLASS_WHEELED || physics == PRESET_CLASS_MOTORCYCLE;
    bool has_left = has_wheel_with(model, 'L');
    bool has_right = has_wheel_with(model, 'R');
    if (model->body != BODY_VEHICLE || model->has_unknown_skeleton)
        return;
    if (!model->preset && has_left != has_right && !has_wheel_with(model, 'E'))
        report_on(lint, model, 0, "has wheels with the letter %c, but none with %c", has_left ? 'L' : 'R',
                  has_left ? 'R' : 'L');
    else if ((is_tracked || is_wheeled) && model->body_by_bones != BODY_VEHICLE)
        report_on(lint, model, 0, "has no wheel bones, such as WheelP01%c", is_tracked ? 'L' : 'E');
    else if (is_tracked && !has_left && !has_right)
        report_on(lint, model, 0, "has no wheel with the letter L or R, which tracked physics drive");
    else if (is_wheeled && !has_wheel_with(model, 'E'))
        report_on(lint, model, 0, "has no wheel with the letter E, which wheeled physics drive");
    else if (is_wheeled && !has_wheel_with(model, 'S') && !has_wheel_with(model, 'I') && !has_wheel_with(model, 'T'))
        report_on(lint, model, 0, "has no wheel with the letter S, I or T, by which wheeled physics steer");
}

static const Rule drive = {
    .id = "rigging/cannot-drive",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_RENEGADE,
    .summary = "A vehicle lacks the wheels that its physics drive or steer",
    .meaning = "Wheeled physics drive the wheels that have an E after their two digits, and steer those with S, I or "
               "T. Tracked physics drive those with L and R. An aircraft needs no letters.",
    .effect = "The vehicle does not move, or does not steer.",
    .evidence = "wheelvehicle.cpp and trackedvehicle.cpp: Compute_Force_And_Torque",
    .remedy = "Add the letters to the WheelP bones, or choose other physics in the preset.",
    EACH_ASSEMBLY(check_drive),
};

typedef struct CharacterBone {
    const char *name;
    Severity severity;
    const char *purpose;
} CharacterBone;

static void check_character_bones(Lint *lint, const Assembly *model)
{
    static const CharacterBone bones[] = {
        {"GUNBONE", SEVERITY_WARNING, "which holds the weapon"},
        {"BACKGUNBONE", SEVERITY_WARNING, "which carries the next weapon"},
        {"C HEAD", SEVERITY_INFO, "which looks around and carries the talking head"},
        {"C NECK", SEVERITY_INFO, "which turns with the head"},
        {"C SPINE", SEVERITY_INFO, "which twists to aim, and carries flames and gas"},
        {"C SPINE1", SEVERITY_INFO, "which twists to aim"},
    };
    if (model->body != BODY_CHARACTER || model->has_unknown_skeleton || !is_first_look(model))
        return;
    /* An animal is a soldier too. */
    bool is_human = has_bone(model, "C PELVIS") || (model->preset && model->preset->is_armed);
    for (size_t i = 0; is_human && i < COUNT_OF(bones); i++) {
        if (!has_bone(model, bones[i].name))
            report_on(lint, model, bones[i].severity, "has no bone %s, %s", bones[i].name, bones[i].purpose);
    }
}

static const Rule character_bone = {
    .id = "rigging/character-bone",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_WEAPON,
    IN_RENEGADE,
    .summary = "A character lacks a bone that the game uses",
    .meaning =
        "Weapons hang on GUNBONE and BACKGUNBONE. The game also moves C HEAD, C NECK, C SPINE and C SPINE1, whose "
        "lack is a note.",
    .effect = "The game takes the root bone instead, so a weapon lies at the character's feet.",
    .evidence =
        "soldier.cpp: Set_Weapon_Model, Set_Back_Weapon_Model, Handle_Head_look, Handle_Legs, Set_Special_Damage_Mode",
    .remedy = "Bind the character to one of the game's skeletons, such as S_A_HUMAN.",
    EACH_ASSEMBLY(check_character_bones),
};

static void check_head(Lint *lint, const Assembly *model)
{
    if (model->body != BODY_CHARACTER || !is_first_look(model) || !has_bone(model, "C HEAD") ||
        model->has_unknown_parts || model->has_unknown_attachments || !(model->collision & W3D_COLLIDES_WITH_SHOTS))
        return;
    FOR_EACH(const Piece, piece, model->pieces) {
        if ((piece->collision & W3D_COLLIDES_WITH_SHOTS) &&
            (text_is(piece->name, "K_HEAD") || piece->object->parts.count))
            return;
    }
    report_on(lint, model, 0, "has no part K_HEAD with projectile collision");
}

static const Rule head_box = {
    .id = "rigging/no-head-box",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_RENEGADE,
    .summary = "A character cannot be shot in the head",
    .meaning = "The name of the part that a shot hits picks the factor of its damage from bones.ini, and the way the "
               "character flinches. The game knows the head as K_HEAD.",
    .effect = "A shot to the head counts as one to the body, or misses.",
    .evidence = "soldier.cpp: Apply_Damage_Extended; humanstate.cpp: Get_Ouch_Type",
    .remedy = "Export the character with the K_ boxes of the game's skeleton.",
    EACH_ASSEMBLY(check_head),
};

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

const RuleGroup rigging_need_rules =
    RULE_GROUP(&drive, &character_bone, &head_box, &world_box, &cannot_be_shot, &terrain_collision);
