/* The parts that upgrades show and hide. The game asks each model that the object shows. */
#include "rules/ini/family.h"

enum {
    MOST_MODELS = 256
};

typedef VECTOR(const Rig *) Rigs;

/* Empty unless all of them are known. A copy of another object has that one's models too. */
static Rigs rigs_of(Lint *lint, const Drawing *first, const Drawing *end)
{
    Rigs rigs = {0};
    NameMap met = {0};
    const IniObject *object = first->module->block->object;
    for (const Drawing *drawing = first; drawing != end && object && !object->parent.size; drawing++) {
        if (!drawing->module->states.count)
            return (Rigs){0};
        for (size_t i = 0; i < drawing->module->states.count; i++) {
            const Look *look = &drawing->looks[i];
            if (look->states && (!look->rig || rigs.count == MOST_MODELS))
                return (Rigs){0};
            if (look->states && !name_map_add(&met, lint->arena, look->rig->model, look))
                VECTOR_PUSH(lint->arena, &rigs, look->rig);
        }
    }
    return rigs;
}

/* BFME also takes a bone, and hides what hangs on it. */
static bool any_has(Rigs rigs, Bytes name, bool takes_bones)
{
    FOR_EACH(const Rig *const, rig, rigs) {
        if (name_map_find(&(*rig)->parts, name) || (takes_bones && name_map_find(&(*rig)->bones, name)))
            return true;
    }
    return false;
}

static void check_object(Lint *lint, const GameData *data, NameMap *seen, const Drawing *first, const Drawing *end)
{
    const IniBlock *block = first->module->block;
    Rigs rigs = {0};
    IniNames names = ini_names_of(data->contents, block);
    FOR_EACH(const IniName, use, names) {
        if (!use->is_part || use->is_drawn || use->match)
            continue;
        rigs = rigs.count ? rigs : rigs_of(lint, first, end);
        if (!rigs.count || !rigs.items[0]->file)
            return;
        const Rig *rig = rigs.items[0];
        Bytes name = ini_text_at(data->contents, use->text);
        Bytes key = ini_text_at(data->contents, use->key);
        if (any_has(rigs, name, data->contents->is_bfme) || !is_news(lint, seen, "model", rig->model, name))
            continue;
        Nearest search = nearest_in_rig(rig, name, true);
        Bytes nearest = search.best;
        report_at(lint, nearest.size ? 0 : SEVERITY_INFO, 1, place_of(ini_place_of(data->contents, use)),
                  "%s no part %s for %s of %s%s", rigs.count > 1 ? "it and the object's other models have" : "it has",
                  shown(lint, name), shown(lint, key), shown(lint, block->name), hint_for(lint, rig, nearest, true));
        mark(lint, (Element){ELEMENT_NAME, .name = name});
        blame_in_object(lint, block, rig, NO_BYTES);
        if (ini_place_of(data->contents, use).file == lint->source)
            offer_name(lint, data->contents, names, use, nearest_alone(&search));
    }
}

static void check_upgrade_parts(Lint *lint, const GameData *data)
{
    NameMap seen = {0};
    const Drawing *drawings = data->drawings.items;
    for (size_t first = 0, end = 0; first < data->drawings.count; first = end) {
        while (end < data->drawings.count && drawings[end].module->block == drawings[first].module->block)
            end++;
        check_object(lint, data, &seen, &drawings[first], &drawings[end]);
    }
}

static const Rule upgrade_part = {
    .id = "ini/upgrade-part-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    IN_GAME_DATA,
    .summary = "An upgrade shows or hides a part that none of the object's models has",
    .meaning =
        "This covers `ShowSubObjects`, `HideSubObjects` and `FlagSubObjectNames`, for an object whose models are all "
        "known. Most such names are left over from the object that was copied, so it is only a note unless the model "
        "has a part of nearly that name.",
    .effect = "The upgrade does not change how the object looks.",
    .evidence = "SubObjectsUpgrade.cpp: upgradeImplementation; W3DModelDraw.cpp: updateSubObjects",
    .remedy = "Correct the name, or add the part and export again.",
    RESPELLS("part"),
    .check.game_data = check_upgrade_parts,
};

const RuleGroup ini_upgrade_rules = RULE_GROUP(&upgrade_part);
