/* The bones of turrets, muzzles, seats and engines. */
#include "rules/rigging/assembly.h"

/* As in the game, 0 for a bone that is not there. */
static uint32_t bone_named(const W3dHierarchy *tree, const char *name)
{
    uint32_t bone = w3d_bone_named(tree, text_of(name));
    return bone < tree->bone_count ? bone : 0;
}

/* A parent that follows its child is a fault of its own, and ends the walk with a yes. */
static bool hangs_from(const W3dHierarchy *tree, uint32_t bone, uint32_t ancestor)
{
    while (bone && bone != ancestor && w3d_bone_parent(tree, bone) < bone)
        bone = w3d_bone_parent(tree, bone);
    return bone != 0;
}

/* `weapon` is "MUZZLEA" or "MUZZLEB". */
static bool is_muzzle_of(Bytes bone, const char *weapon)
{
    return text_starts_with(bone, weapon) && ascii_is_digit(bytes_u8(bone, strlen(weapon)));
}

static bool is_muzzle(Bytes bone)
{
    return is_muzzle_of(bone, "MUZZLEA") || is_muzzle_of(bone, "MUZZLEB");
}

/* One weapon may well be fixed to the hull, as an aircraft's rockets are. */
static bool moves_a_muzzle(const W3dHierarchy *tree, uint32_t bone)
{
    return hangs_from(tree, bone_named(tree, "MUZZLEA0"), bone) || hangs_from(tree, bone_named(tree, "MUZZLEB0"), bone);
}

static void check_turret(Lint *lint, const W3dHierarchy *tree)
{
    uint32_t turret = bone_named(tree, "TURRET");
    uint32_t barrel = bone_named(tree, "BARREL");
    uint32_t muzzle = bone_named(tree, "MUZZLEA0");
    if (!muzzle)
        return;
    if (turret && barrel && !hangs_from(tree, barrel, turret))
        report(lint, w3d_pivot(tree, barrel).name_field, "the bone BARREL does not hang from TURRET");
    else if ((turret || barrel) && !moves_a_muzzle(tree, turret ? turret : barrel))
        report(lint, w3d_pivot(tree, muzzle).name_field, "the bone MUZZLEA0 does not hang from %s",
               turret ? "TURRET" : "BARREL");
    else if (barrel && !moves_a_muzzle(tree, barrel))
        report_as(lint, SEVERITY_INFO, w3d_pivot(tree, muzzle).name_field,
                  "the bone MUZZLEA0 does not hang from BARREL, so it does not tilt");
}

static const Rule turret_chain = {
    .id = "rigging/turret-chain",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    IN_RENEGADE,
    .summary = "A barrel or muzzle does not follow its turret",
    .meaning = "The game aims by turning the bone TURRET and tilting the bone BARREL. Other bones follow only if they "
               "hang from these. One of the two weapons may be fixed to the hull. A muzzle that turns but does not "
               "tilt is a note.",
    .effect = "The gun stays behind as the turret aims, and shots start from where it stands.",
    .evidence = "vehicle.cpp: VehicleGameObj::Update_Turret; armedgameobj.cpp: Get_Muzzle",
    .remedy = "Link MUZZLEA0 to BARREL and BARREL to TURRET, and export again.",
    .check.hierarchy = check_turret,
};

static bool is_known_muzzle(Bytes bone)
{
    return is_muzzle(bone) && bone.size == strlen("MUZZLEA0") && bone.data[bone.size - 1] <= '1';
}

static void check_first_muzzle(Lint *lint, const W3dHierarchy *tree)
{
    if (bone_named(tree, "MUZZLEA0"))
        return;
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot bone = w3d_pivot(tree, i);
        if (is_muzzle_of(bone.name, "MUZZLEA")) {
            report(lint, bone.name_field, "it has the bone %s, but no MUZZLEA0", shown(lint, bone.name));
            return;
        }
    }
}

static void check_armed_model(Lint *lint, const Assembly *model)
{
    if ((model->body != BODY_VEHICLE && model->body != BODY_EMPLACEMENT) || !model->preset ||
        !model->preset->is_armed || model->has_unknown_skeleton)
        return;
    for (size_t i = 0; model->skeleton && i < model->skeleton->bones.count; i++) {
        if (is_muzzle_of(model->skeleton->bones.items[i].name, "MUZZLEA"))
            return;
    }
    report_on(lint, model, 0, "has no bone MUZZLEA0 for the preset's weapon");
}

static const Rule first_muzzle = {
    .id = "rigging/no-muzzle",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    IN_RENEGADE,
    .summary = "An armed model has no bone MUZZLEA0",
    .meaning = "The first weapon fires from MUZZLEA0, and in turn from MUZZLEA1. The second fires from MUZZLEB0 and "
               "MUZZLEB1, or else from MUZZLEA0.",
    .effect = "Shots start at the model's origin.",
    .evidence = "armedgameobj.cpp: Init_Muzzle_Bones, Get_Muzzle",
    .remedy = "Name the bone at the first gun's mouth MUZZLEA0.",
    .check.hierarchy = check_first_muzzle,
    EACH_ASSEMBLY(check_armed_model),
};

static bool is_padded_seat(Bytes bone)
{
    return text_starts_with(bone, "SEAT0") && ascii_is_digit(bytes_u8(bone, strlen("SEAT0")));
}

static void check_ignored(Lint *lint, const W3dHierarchy *tree)
{
    enum {
        MOST_OF_A_KIND = 4
    };
    static const char *const kinds[] = {"ENGINEFLAME", "ENGINEANGLE", "ROTOR"};
    uint32_t counts[COUNT_OF(kinds)] = {0};
    bool fires = bone_named(tree, "MUZZLEA0");
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot bone = w3d_pivot(tree, i);
        if (fires && is_muzzle(bone.name) && !is_known_muzzle(bone.name))
            report(lint, bone.name_field, "the game does not fire from %s: it knows only MUZZLEA0, A1, B0 and B1",
                   shown(lint, bone.name));
        if (is_padded_seat(bone.name))
            report(lint, bone.name_field, "the game seats nobody at %s: it counts SEAT0, SEAT1 and so on",
                   shown(lint, bone.name));
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
            if (text_starts_with(bone.name, kinds[kind]) && ++counts[kind] > MOST_OF_A_KIND)
                report(lint, bone.name_field, "the game does not move %s: it takes only %d bones that start with %s",
                       shown(lint, bone.name), MOST_OF_A_KIND, kinds[kind]);
        }
    }
}

static const Rule ignored = {
    .id = "rigging/ignored-bone",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    IN_RENEGADE,
    .summary = "A bone is named for a job that the game does not give it",
    .meaning =
        "A vehicle has four muzzles, seats that are numbered without a leading zero, and at most four bones each "
        "that start with ENGINEFLAME, ENGINEANGLE and ROTOR.",
    .effect = "The bone does nothing. A rider whose seat is missing sits at the vehicle's origin.",
    .evidence = "armedgameobj.cpp: Init_Muzzle_Bones; vehicle.cpp: Post_Think; vehiclephys.cpp: "
                "Capture_Auxiliary_Bones; vtolvehicle.cpp: Update_Cached_Model_Parameters",
    .remedy = "Rename the bone, unless a script uses it.",
    .check.hierarchy = check_ignored,
};

const RuleGroup rigging_bone_rules = RULE_GROUP(&turret_chain, &first_muzzle, &ignored);
