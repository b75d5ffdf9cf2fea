/* Game data against models. Each finding stands on the INI's line, and is made once in a file for a model and a name:
 * such lines are pasted in bulk. */
#pragma once

#include "graph/game_data.h"
#include "graph/links.h"
#include "lint/viewpoint.h"

#define IN_GAME_DATA .games = GAME_GENERALS | GAME_ZERO_HOUR | GAME_BFME | GAME_BFME2, .shows_its_game = true
#define IN_GENERALS_DATA .games = GAME_GENERALS | GAME_ZERO_HOUR, .shows_its_game = true

#define ROLE(role) (1U << DRAW_##role)

extern const RuleGroup ini_syntax_rules;
extern const RuleGroup ini_reading_rules;
extern const RuleGroup ini_asset_rules;
extern const RuleGroup ini_bone_rules;
extern const RuleGroup ini_barrel_rules;
extern const RuleGroup ini_behavior_rules;
extern const RuleGroup ini_part_rules;
extern const RuleGroup ini_variant_rules;
extern const RuleGroup ini_image_rules;
extern const RuleGroup ini_frame_rules;

static inline Place place_of(IniPlace place)
{
    return (Place){place.file, NO_OFFSET, place.line};
}

/* Whether this is the first time that `seen` meets the pair. If so, the next report starts a finding about the asset.
 */
bool is_news(Lint *lint, NameMap *seen, const char *noun, Bytes asset, Bytes name);

/* The file that the earlier revision had for an include which is now absent; or NULL. */
ProjectFile *removed_include(Lint *lint, const Include *include);

/* For the report just made. A fault is repeated in each model of an object, and in each copy of the object. */
void blame_in_object(Lint *lint, const IniBlock *object, const Rig *rig, Bytes name);

/* "the state DAMAGED and 2 more of Tank", for one state and the number of all that are meant. */
NEVER_NULL const char *states_text(Lint *lint, const Mention *mention, const DrawState *first, size_t count);
