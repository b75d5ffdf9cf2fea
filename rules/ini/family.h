/* Game data against models. Each finding stands on the INI's line, and is made once in a file for a model and a name:
 * such lines are pasted in bulk. */
#pragma once

#include "base/nearest.h"
#include "graph/game_data.h"
#include "graph/links.h"
#include "lint/viewpoint.h"
#include "rules/prelude.h"

#define IN_GAME_DATA .games = GAME_GENERALS | GAME_ZERO_HOUR | GAME_BFME | GAME_BFME2, .shows_its_game = true
#define IN_GENERALS_DATA .games = GAME_GENERALS | GAME_ZERO_HOUR, .shows_its_game = true

#define REFUSES_FILE "The game stops with an error as it loads the file."

#define RESPELLS(noun) .repair = REPAIR_UNSAFE, .repairs = "writes the name of the one " noun " that can be meant"

#define ROLE(role) (1U << DRAW_##role)
#define FAULT(kind) (1U << INI_FAULT_##kind)

typedef VECTOR(const Rig *) Rigs;

static inline bool has_bone_or_part(const Rig *rig, Bytes name)
{
    return name_map_find(&rig->bones, name) || name_map_find(&rig->parts, name);
}

static inline Place place_of(IniPlace place)
{
    return (Place){place.file, NO_OFFSET, place.line};
}

/* Whether this is the first time that `seen` meets the pair. If so, the next report starts a finding about the asset.
 */
bool is_news(Lint *lint, NameMap *seen, const char *noun, Bytes asset, Bytes name);

/* The file that the earlier revision had for an include which is now absent; or NULL. */
ProjectFile *removed_include(Lint *lint, const Include *include);

/* For the report just made, about a bone or part. A fault is repeated in each model of an object, and in each copy of
 * the object. A `key` tells several causes in them apart. */
void blame_in_object(Lint *lint, const IniBlock *object, const Rig *rig, Bytes name, Bytes key);

/* The bone or part that a slip of the hand would explain. */
Nearest nearest_in_rig(const Rig *rig, Bytes name, bool is_part);

/* Ends a message about one that is missing. */
NEVER_NULL const char *hint_for(Lint *lint, const Rig *rig, Bytes nearest, bool is_part);

/* Whether a word of the line is in the list. */
bool has_word_among(Bytes line, const char *list);

/* The text, and then each flag after one blank. */
NEVER_NULL const char *with_flags(Lint *lint, const char *text, Bytes flags);

/* "the state DAMAGED and 2 more of Tank", for one state and the number of all that are meant. */
NEVER_NULL const char *states_text(Lint *lint, const Mention *mention, const DrawState *first, size_t count);
