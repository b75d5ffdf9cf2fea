/* Renegade's presets and lists of dependencies as files. What they name is the business of the ini family. */
#include "graph/game_data.h"
#include "rules/prelude.h"

static void check_damage(Lint *lint, const GameData *data)
{
    FOR_EACH(const IniFault, fault, data->contents->faults) {
        if (fault->kind == INI_FAULT_DAMAGED)
            report_at(lint, 0, 1, (Place){NULL, fault->place.offset}, "the %s is damaged: %s",
                      lint->source->kind == KIND_PRESETS ? "preset database" : "list of dependencies",
                      shown(lint, fault->word));
    }
}

static const Rule damaged = {
    .id = "preset/damaged",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .stops_check = true,
    .summary = "A preset database or a level's list of dependencies is damaged",
    .meaning =
        "A `.ddb` or `.dep` file is made of chunks, each of which lies within the one around it. Chunks that "
        "Renegade does not know, such as those of W3D Hub's engine, are passed over. Nothing that a damaged file "
        "names is checked.",
    .effect = "The game loses or misreads what follows the damage.",
    .evidence = "definitionmgr.cpp: DefinitionMgrClass::Load_Objects; assetdep.cpp: Load_Assets",
    .remedy = "Fetch the file again, or save or export it again from the level editor.",
    .check.game_data = check_damage,
};

const RuleGroup preset_rules = RULE_GROUP(&damaged);
