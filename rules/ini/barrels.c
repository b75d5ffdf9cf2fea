/* The game counts a weapon's barrels by all four of its bone names together. */
#include "rules/ini/states.h"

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
        mark(lint, (Element){ELEMENT_NAME, .name = name});
        blame_in_object(lint, launch->module->block, rig, name);
    }
}

static void check_barrels(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    Arena room = {0};
    FOR_EACH(const Drawing, drawing, data->drawings) {
        if (data->contents->is_bfme || !drawing->shows_own_art)
            continue;
        StateNamesList by_state = names_by_state(&room, data, drawing, ROLE(LAUNCH_BONE) | ROLE(EFFECT_BONE));
        FOR_EACH(const StateNames, in_state, by_state) {
            FOR_EACH(const Mention *const, mention, in_state->mentions) {
                if ((*mention)->use->role == DRAW_LAUNCH_BONE)
                    check_launch_bone(lint, &seen, in_state, *mention);
            }
        }
    }
    arena_release(&room);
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
    .check.game_data = check_barrels,
};

const RuleGroup ini_barrel_rules = RULE_GROUP(&launch_bone_ignored);
