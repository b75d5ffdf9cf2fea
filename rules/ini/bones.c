/* The bones and parts that game data names. A line in the default state also reaches the rubble and scaffolding that
 * inherit it, so by default a name is reported only if none of its models has it. */
#include "rules/ini/states.h"

/* In these, dust and fire cover the whole object. */
#define PASSING_STATES                                                                                                 \
    "RUBBLE POST_COLLAPSE AFLAME SMOLDERING BURNED AWAITING_CONSTRUCTION PARTIALLY_CONSTRUCTED "                       \
    "ACTIVELY_BEING_CONSTRUCTED"

#define VITAL_ROLES (ROLE(TURRET) | ROLE(LAUNCH_BONE) | ROLE(PARTICLE_BONE))

enum {
    LONGEST_NAME = 32,
    IN_SOME_STATES = 1 << 30 /* in a rule's kind, beside its roles */
};

static bool has_first_of_run(const Rig *rig, Bytes name)
{
    uint8_t first[LONGEST_NAME + 2];
    if (name.size > LONGEST_NAME)
        return false;
    memcpy(first, name.data, name.size);
    first[name.size] = '0';
    first[name.size + 1] = '1';
    return has_bone_or_part(rig, (Bytes){first, name.size + 2});
}

static bool rig_has(const Rig *rig, const Mention *mention)
{
    switch (mention->use->role) {
    case DRAW_TURRET:
        return has_bone_or_part(rig, mention->name);
    case DRAW_PARTICLE_BONE:
    case DRAW_MOVING_BONE:
        return name_map_find(&rig->bones, mention->name);
    case DRAW_SHOWN_PART:
    case DRAW_HIDDEN_PART:
        return name_map_find(&rig->parts, mention->name);
    default:
        return has_bone_or_part(rig, mention->name) || has_first_of_run(rig, mention->name);
    }
}

/* How a name fares in the models that it meets. */
typedef struct Survey {
    const Look *first_miss;
    size_t missing_states;
    bool found;
    bool unknown;
} Survey;

static void survey_look(Survey *survey, const Look *look, const Mention *mention)
{
    if (!look->rig) {
        survey->unknown = true;
    } else if (rig_has(look->rig, mention)) {
        survey->found = true;
    } else {
        survey->first_miss = survey->first_miss ? survey->first_miss : look;
        survey->missing_states += look->states;
    }
}

static Survey survey_of(const Mention *mention)
{
    Survey survey = {0};
    if (mention->own)
        survey_look(&survey, mention->own, mention);
    FOR_EACH(const Look, look, mention->others) {
        if (look_inherits(look, mention))
            survey_look(&survey, look, mention);
    }
    return survey;
}

/* A model that is not known may be the one that the line is meant for, unless the line's own state lacks the name. */
static bool misses_everywhere(const Survey *survey, const Mention *mention)
{
    return survey->first_miss && !survey->found && (!survey->unknown || survey->first_miss == mention->own);
}

/* A line is pasted into each variant of an object, and all that one model lacks is mended in one export. */
static void blame_bone(Lint *lint, const Mention *mention, const Rig *rig)
{
    blame(lint, "bones of a model", rig->model);
    if (mention->module->block->name.size)
        blame(lint, "bone of an object", w3d_joined_name(lint->arena, mention->module->block->name, mention->name));
    if (rig->file)
        at_fault(lint, rig->file);
}

static bool has_flag_among(const DrawState *state, const char *flags)
{
    return state && has_word_among(text_of(state->flags), flags);
}

/* What is lost if a player will hardly notice it; else NULL. */
static const char *slight_effect(const GameData *data, const Mention *mention, const DrawState *state, bool is_slip)
{
    if (mention->use->role == DRAW_LAUNCH_BONE &&
        !may_launch_projectile(data->definitions, data->contents, mention->module->block, draw_weapon_of(mention->use)))
        return "That does no harm, since the object has no weapon with a projectile in that slot. Remove the line.";
    if (!is_slip && mention->use->role == DRAW_PARTICLE_BONE && has_flag_among(state, PASSING_STATES))
        return "The particles come from the model's origin, which few will notice in that state. Write None for the "
               "bone.";
    return !is_slip && text_ends_with(mention->key, "Pitch")
               ? "The turret still turns, but its gun does not tilt. Add the bone and export again, or remove the line."
               : NULL;
}

/* A model that is not known may have the old name, and so may another object that includes the line. */
static bool is_wrong_for_all(const Lint *lint, const Mention *mention, const Rig *rig)
{
    Survey survey = survey_of(mention);
    return survey.first_miss && survey.first_miss->rig == rig && !survey.found && !survey.unknown &&
           mention->place.file == lint->source;
}

/* A line that finds a numbered series keeps doing so. */
static Bytes name_for_line(const Mention *mention, Bytes bone)
{
    bool is_series =
        mention->use->match == MATCHES_NUMBERED && text_ends_with(bone, "01") && !text_ends_with(mention->name, "01");
    return is_series ? bytes_slice(bone, 0, bone.size - strlen("01")) : bone;
}

static void offer_bone(Lint *lint, const GameData *data, const Mention *first, const Rig *rig, Bytes bone)
{
    if (!is_wrong_for_all(lint, first, rig) ||
        !offer_word(lint, REPAIR_UNSAFE, first->place, first->name, name_for_line(first, bone)))
        return;
    FOR_EACH(const Mention, mention, data->mentions) {
        if (mention > first && mention->use->role == first->use->role && text_equal(mention->name, first->name) &&
            is_wrong_for_all(lint, mention, rig))
            replace_word(lint, mention->place, mention->name, name_for_line(mention, bone));
    }
}

static void report_miss(Lint *lint, const GameData *data, NameMap *seen, const Mention *mention, const Survey *survey)
{
    const Rig *rig = survey->first_miss->rig;
    bool is_part = mention->use->role >= DRAW_SHOWN_PART;
    if (!is_news(lint, seen, "model", rig->model, mention->name))
        return;
    Nearest search = nearest_in_rig(rig, mention->name, is_part);
    Bytes nearest = search.best;
    const DrawState *state = survey->first_miss->first;
    const char *slight = slight_effect(data, mention, state, nearest.size);
    report_at(lint, slight ? SEVERITY_INFO : 0, 1, place_of(mention->place), "it has no %s %s for %s, in %s%s",
              is_part ? "part" : "bone", shown(lint, mention->name), shown(lint, mention->key),
              states_text(lint, mention, state, survey->missing_states), hint_for(lint, rig, nearest, is_part));
    if (slight)
        advise(lint, "%s", slight);
    else if (text_ends_with(mention->key, "Pitch"))
        advise(lint, "The turret still turns, but its gun does not tilt. Correct the name.");
    rank(lint, nearest.size                                                     ? URGENCY_HIGH
               : has_flag_among(state, "DAMAGED REALLYDAMAGED " PASSING_STATES) ? URGENCY_LOW
                                                                                : URGENCY_USUAL);
    mark(lint, (Element){ELEMENT_NAME, .name = mention->name});
    suggest_name(lint, nearest);
    blame_bone(lint, mention, rig);
    offer_bone(lint, data, mention, rig, nearest_alone(&search));
}

static void check_misses(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    FOR_EACH(const Mention, mention, data->mentions) {
        Survey survey = rule_kind(lint) & (1U << mention->use->role) ? survey_of(mention) : (Survey){0};
        if (survey.first_miss && misses_everywhere(&survey, mention) == !(rule_kind(lint) & IN_SOME_STATES))
            report_miss(lint, data, &seen, mention, &survey);
    }
}

static const Rule turret_bone = {
    .id = "ini/turret-bone-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    IN_GAME_DATA,
    .summary = "A model lacks the bone that its turret should turn",
    .meaning = "`Turret`, `TurretPitch` and their `Alt` forms need a bone or part of exactly that name: `Turret` does "
               "not find `TURRET01`. Without its pitch bone a turret still turns, so that is only a note unless the "
               "model has a bone of nearly that name.",
    .effect = "The turret does not turn, and the game takes the model's origin for its pivot.",
    .evidence = "W3DModelDraw.cpp: ModelConditionInfo::validateTurretInfo",
    .remedy = "Correct the name, or add the bone and export again.",
    RESPELLS("bone"),
    .check.game_data = check_misses,
    .kind = ROLE(TURRET),
};

static const Rule launch_bone = {
    .id = "ini/launch-bone-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    IN_GAME_DATA,
    .summary = "A model lacks the bone that its shots should start from",
    .meaning = "`WeaponLaunchBone` needs a bone or part of that name, plain or followed by 01. Only projectiles start "
               "there, so it is a note if the slot has no weapon, or only such of the project as have no projectile.",
    .effect = "Projectiles start at the model's origin.",
    .evidence =
        "W3DModelDraw.cpp: ModelConditionInfo::validateWeaponBarrelInfo; Weapon.cpp: calcProjectileLaunchPosition",
    .remedy = "Correct the name, or add the bone and export again.",
    RESPELLS("bone"),
    .check.game_data = check_misses,
    .kind = ROLE(LAUNCH_BONE),
};

static const Rule particle_bone = {
    .id = "ini/particle-bone-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_WEAPON,
    IN_GAME_DATA,
    .summary = "A model lacks the bone that particles should come from",
    .meaning = "`ParticleSysBone` needs a bone of exactly that name. `None` asks for the origin. For rubble, a fire or "
               "a building site it is only a note, unless the model has a bone of nearly that name.",
    .effect = "The particles come from the model's origin.",
    .evidence = "W3DModelDraw.cpp: W3DModelDraw::recalcBonesForClientParticleSystems",
    .remedy = "Correct the name, add the bone to the model and export again, or write None.",
    RESPELLS("bone"),
    .check.game_data = check_misses,
    .kind = ROLE(PARTICLE_BONE),
};

static const Rule detail = {
    .id = "ini/detail-missing",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_WEAPON,
    IN_GAME_DATA,
    .summary = "A model lacks a bone or part for a flash, recoil, wheel or the like",
    .meaning = "This covers `WeaponFireFXBone`, `WeaponRecoilBone`, `WeaponMuzzleFlash`, `WeaponHideShowBone`, "
               "`ShowSubObject`, and "
               "tyre, cab and foot bones. Most such lines are left over from the unit that was copied.",
    .effect = "The game goes without that detail.",
    .evidence = "W3DModelDraw.cpp: validateWeaponBarrelInfo, doHideShowSubObjs; W3DTruckDraw.cpp: updateBones",
    .remedy = "Correct the name, or remove the line.",
    RESPELLS("bone or part"),
    .check.game_data = check_misses,
    .kind = ROLE(EFFECT_BONE) | ROLE(MOVING_BONE) | ROLE(SHOWN_PART),
};

static const Rule idle_name = {
    .id = "ini/idle-name",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    IN_GAME_DATA,
    .off_by_default = true,
    .summary = "`HideSubObject` or `ExtraPublicBone` names something that is not there",
    .meaning = "Mods do this on purpose, so that one list can serve several models.",
    .effect = "The game ignores the name.",
    .evidence = "W3DModelDraw.cpp: doHideShowSubObjs, doSingleBoneName",
    .remedy = "Correct the name, or remove it.",
    RESPELLS("bone or part"),
    .check.game_data = check_misses,
    .kind = ROLE(HIDDEN_PART) | ROLE(PUBLIC_BONE),
};

static const Rule some_states = {
    .id = "ini/bone-missing-in-some-states",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    IN_GAME_DATA,
    .off_by_default = true,
    .summary = "Only some of the models that inherit a line lack its bone",
    .meaning = "A turret, launch or particle bone of the default state is absent from another state's model. That "
               "finds a bone "
               "lost from a damaged model, but also every wreck and building site that does not need it.",
    .effect = "In those states the game uses the model's origin.",
    .evidence = "W3DModelDraw.cpp: W3DModelDrawModuleData::parseConditionState",
    .remedy = "Add the bone to that model, or set the key to None in that state.",
    .check.game_data = check_misses,
    .kind = VITAL_ROLES | IN_SOME_STATES,
};

static const Look *look_that_lost(const Look *look, const Mention *mention)
{
    const Rig *rig = look ? look->rig : NULL;
    return rig && rig->earlier && rig_has(rig->earlier, mention) && !rig_has(rig, mention) ? look : NULL;
}

/* A name that all its models lack is left to the rule for its key, if that is a warning too. */
static void check_removed(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    for (size_t i = 0; data->viewpoint.project->earlier && i < data->mentions.count; i++) {
        const Mention *mention = &data->mentions.items[i];
        const Look *lost = mention->target ? NULL : look_that_lost(mention->own, mention);
        FOR_EACH(const Look, look, mention->others)
            lost = lost || mention->target || !look_inherits(look, mention) ? lost : look_that_lost(look, mention);
        Survey survey = lost ? survey_of(mention) : (Survey){0};
        bool is_told = VITAL_ROLES & (1U << mention->use->role) && misses_everywhere(&survey, mention);
        if (!lost || is_told || !is_news(lint, &seen, "model", lost->rig->model, mention->name))
            continue;
        bool is_part = mention->use->role >= DRAW_SHOWN_PART;
        report_at(lint, 0, 1, place_of(mention->place), "this change takes the %s %s from it, which %s needs in %s%s",
                  is_part ? "part" : "bone", shown(lint, mention->name), shown(lint, mention->key),
                  states_text(lint, mention, lost->first, lost->states),
                  hint_for(lint, lost->rig, nearest_in_rig(lost->rig, mention->name, is_part).best, is_part));
        harms(lint, mention->use->role <= DRAW_LAUNCH_BONE ? HARM_GAMEPLAY : HARM_COSMETIC);
        blame_bone(lint, mention, lost->rig);
    }
}

static const Rule removed = {
    .id = "ini/bone-removed",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    IN_GAME_DATA,
    .summary = "A change takes a bone or part from a model, and game data still names it",
    .meaning = "Under `--staged` or `--against`, the model had it in the earlier revision. That shows the line to be "
               "meant for this model, even if other models that inherit it still have the bone.",
    .effect = "The game uses the model's origin, or goes without that detail.",
    .evidence = "W3DModelDraw.cpp: doSingleBoneName, doHideShowSubObjs",
    .remedy = "Give it its name back, or change the line in the same commit.",
    .check.game_data = check_removed,
};

/* The game counts a weapon's barrels by all four of its bone names together. */
static void check_launch_bone(Lint *lint, NameMap *seen, const StateNames *in_state, const Mention *launch)
{
    const Rig *rig = in_state->rig;
    Bytes name = launch->name;
    if (logic_finds(lint->arena, rig, name, 1) || !logic_finds(lint->arena, rig, name, 0))
        return;
    FOR_EACH(const Mention *const, other, in_state->mentions) {
        if (draw_weapon_of((*other)->use) != draw_weapon_of(launch->use) ||
            !logic_finds(lint->arena, rig, (*other)->name, 1) || !is_news(lint, seen, "model", rig->model, name))
            continue;
        report_at(lint, 0, 1, place_of(launch->place),
                  "%s finds the numbered bone %s01, so the game looks for %s01 and ignores the plain %s, in %s",
                  shown(lint, (*other)->key), shown(lint, (*other)->name), shown(lint, name), shown(lint, name),
                  states_text(lint, launch, in_state->state, 1));
        blame_in_object(lint, launch->module->block, rig, name, name);
    }
}

static void check_barrels(Lint *lint, NameMap *seen, UNUSED const Drawing *drawing, StateNamesList by_state)
{
    FOR_EACH(const StateNames, in_state, by_state) {
        FOR_EACH(const Mention *const, mention, in_state->mentions) {
            if ((*mention)->use->role == DRAW_LAUNCH_BONE)
                check_launch_bone(lint, seen, in_state, *mention);
        }
    }
}

static const Rule launch_bone_ignored = {
    .id = "ini/launch-bone-ignored",
    .severity = SEVERITY_WARNING,
    .harm = HARM_GAMEPLAY,
    .symptoms = SYMPTOM_WEAPON,
    IN_GENERALS_DATA,
    .summary = "A numbered flash, effect or recoil bone hides a plain launch bone",
    .meaning = "The game tries a weapon's plain bone names only if none of its four keys finds a bone that ends in 01.",
    .effect = "Projectiles start at the model's origin.",
    .evidence = "W3DModelDraw.cpp: ModelConditionInfo::validateWeaponBarrelInfo",
    .remedy = "Number all of the weapon's bones from 01, or none of them.",
    EACH_MODULE(check_barrels, ROLE(LAUNCH_BONE) | ROLE(EFFECT_BONE)),
};

const RuleGroup ini_bone_rules = RULE_GROUP(&turret_bone, &launch_bone, &particle_bone, &detail, &idle_name,
                                            &some_states, &removed, &launch_bone_ignored);
