/* A vehicle's wheel bones and tracks. A skeleton without a numbered WheelP is no vehicle's, and is left alone. */
#include "rules/material/family.h"
#include "rules/rigging/family.h"

static bool has_wheels(const W3dHierarchy *tree, bool of_tracks)
{
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        Bytes bone = w3d_pivot(tree, i).name;
        if (is_numbered_wheel(bone) && (!of_tracks || wheel_has_letter(bone, 'L') || wheel_has_letter(bone, 'R')))
            return true;
    }
    return false;
}

static Bytes number_of(Bytes bone)
{
    return bytes_slice(bone, WHEEL_NUMBER, WHEEL_LETTERS - WHEEL_NUMBER);
}

/* A centre, a fork or an axis. Meshes have bones too, so WHEELCOVER is not meant as one. */
static bool is_partner(Bytes bone)
{
    uint8_t job = ascii_lower(bytes_u8(bone, WHEEL_JOB));
    return text_starts_with(bone, "Wheel") && (job == 'c' || job == 'f' || job == 't') &&
           ascii_is_digit(bytes_u8(bone, WHEEL_NUMBER));
}

static Bytes key_of(Lint *lint, uint8_t job, Bytes bone)
{
    return text_of(arena_format(lint->arena, "%c%s", ascii_lower(job), arena_string(lint->arena, number_of(bone))));
}

/* The first W3dPivot of each job and number. */
static NameMap wheel_bones(Lint *lint, const W3dHierarchy *tree)
{
    NameMap bones = {.exact_case = true};
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot pivot = w3d_pivot(tree, i);
        if (is_numbered_wheel(pivot.name) || is_partner(pivot.name))
            name_map_add(&bones, lint->arena, key_of(lint, pivot.name.data[WHEEL_JOB], pivot.name),
                         vector_duplicate(lint->arena, &pivot, 1, sizeof pivot));
    }
    return bones;
}

static void check_partners(Lint *lint, const W3dHierarchy *tree)
{
    if (!has_wheels(tree, false))
        return;
    NameMap bones = wheel_bones(lint, tree);
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        W3dPivot bone = w3d_pivot(tree, i);
        if (!is_numbered_wheel(bone.name) && !is_partner(bone.name))
            continue;
        const W3dPivot *first = name_map_find(&bones, key_of(lint, bone.name.data[WHEEL_JOB], bone.name));
        const char *number = shown(lint, number_of(bone.name));
        if (!name_map_find(&bones, key_of(lint, 'p', bone.name)))
            report(lint, bone.name_field, "the bone %s belongs to no wheel: no bone's name starts with WheelP%s",
                   shown(lint, bone.name), number);
        else if (first->at.data != bone.at.data && name_map_find(&bones, key_of(lint, 'c', bone.name)))
            report(lint, bone.name_field, "the bones %s and %s both have the number %s", shown(lint, first->name),
                   shown(lint, bone.name), number);
    }
}

static const Rule partner = {
    .id = "rigging/wheel-partner",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    IN_RENEGADE,
    .summary = "The bones of a wheel do not pair up",
    .meaning = "A wheel is a bone such as WheelP01, where it touches the ground. The first WheelC with the same two "
               "digits is its centre, and a WheelF or WheelT is its fork or its axis. A wheel may go without these, as "
               "those of aircraft and walkers do.",
    .effect = "The wheel does not turn, or turns with another one.",
    .evidence = "vehiclephys.cpp: Create_Wheels, Find_Rotation_Bone, Find_Fork_Bone, Find_Translation_Bone",
    .remedy = "Give the bones of each wheel two digits of their own, as in WheelP01 and WheelC01.",
    .check.hierarchy = check_partners,
};

static bool is_wheel_letter(uint8_t letter)
{
    return letter && strchr("SITELRF", letter);
}

static void check_letters(Lint *lint, W3dPivot bone)
{
    const char *name = shown(lint, bone.name);
    uint8_t second_digit = bytes_u8(bone.name, WHEEL_NUMBER + 1);
    Bytes letters = text_before(bytes_from(bone.name, WHEEL_LETTERS), '.');
    size_t small = 0;
    while (small < letters.size && !(letters.data[small] >= 'a' && is_wheel_letter(letters.data[small] - ('a' - 'A'))))
        small++;
    if (!is_numbered_wheel(bone.name))
        report(lint, bone.name_field, "the bone %s starts with WheelP, so the game takes it for a wheel", name);
    else if (is_wheel_letter(second_digit))
        report(lint, bone.name_field, "the wheel %s has one digit, so the game takes its %c for the second", name,
               second_digit);
    else if (small < letters.size)
        report(lint, bone.name_field, "the wheel %s has a small %c, but the game reads only capitals", name,
               letters.data[small]);
}

static void check_names(Lint *lint, const W3dHierarchy *tree)
{
    if (!has_wheels(tree, false))
        return;
    for (uint32_t i = 0; i < tree->bone_count; i++) {
        if (is_wheel(w3d_pivot(tree, i).name))
            check_letters(lint, w3d_pivot(tree, i));
    }
}

static const Rule misread = {
    .id = "rigging/wheel-name",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_RENEGADE,
    .summary = "The game misreads the name of a wheel's bone",
    .meaning =
        "Every bone that starts with WheelP is a wheel. Two digits follow, and then capitals: E for the engine, L "
        "or R for a track, S, I or T for steering (plain, inverse, or by tilt), and F for a wheel that is only "
        "for show.",
    .effect = "The wheel does not drive or steer as it should, or the vehicle rests on a wheel too many.",
    .evidence = "vehiclephys.cpp: VehiclePhysClass::Create_Wheels",
    .remedy = "Name a wheel like WheelP01ES, and give other bones and meshes names that start otherwise.",
    .check.hierarchy = check_names,
};

static bool can_scroll(Lint *lint, const W3dMesh *mesh)
{
    FOR_EACH_SET(set, lint, mesh) {
        for (uint32_t id = 0; id < set->vertex_materials.count; id++) {
            if (bytes_u8(material_info(set, id), MAPPER_OF_STAGE_0) == MAPPER_LINEAR_OFFSET)
                return true;
        }
    }
    return false;
}

/* The frame of a track is often named like its tread, so one mesh that scrolls is enough. */
static void check_tracks(Lint *lint, const W3dFile *file)
{
    bool is_tracked = false;
    bool scrolls = false;
    const W3dObject *still = NULL;
    FOR_EACH(const W3dObject, object, file->objects)
        is_tracked |= object->hierarchy && has_wheels(object->hierarchy, true);
    FOR_EACH(const W3dObject, object, file->objects) {
        Bytes name = object->name;
        if (!is_tracked || !object->mesh || !(text_starts_with(name, "V_TRACK") || text_starts_with(name, "V_TREAD")))
            continue;
        bool has_mapper = can_scroll(lint, object->mesh);
        scrolls |= has_mapper && is_track(name);
        still = still || has_mapper || !is_track(name) ? still : object;
        about_object(lint, object);
        if (has_mapper && !is_track(name))
            report(lint, object->name_field, "it has a track's mapper, but its name does not go on with _L or _R");
    }
    about_object(lint, still);
    if (still && !scrolls)
        report_as(lint, SEVERITY_INFO, still->name_field,
                  "it is named as a track, but no track has the mapper Linear Offset");
}

static const Rule still_track = {
    .id = "rigging/track-does-not-move",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    IN_RENEGADE,
    .summary = "The game cannot scroll a vehicle's track",
    .meaning =
        "A track is a mesh whose name starts with V_TREAD_L, V_TREAD_R, V_TRACK_L or V_TRACK_R, or the same with "
        "a hyphen, and which has the mapper Linear Offset on stage 0. Tracks that all lack it may be meant to stand "
        "still, and are a note.",
    .effect = "The track's texture does not follow the vehicle's movement.",
    .evidence = "trackedvehicle.cpp: Grab_Track_Mappers, Add_Track_Mappers",
    .remedy = "Give the mesh such a name and that mapper, and export again.",
    .check.w3d = check_tracks,
};

const RuleGroup rigging_wheel_rules = RULE_GROUP(&partner, &misread, &still_track);
