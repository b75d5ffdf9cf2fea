/* A Draw module state by state: when the game chooses each, and which lines hold in it. */
#pragma once

#include "rules/ini/family.h"

/* The flags that rules tell apart. */
typedef enum Condition {
    WHEN_DAMAGED = 1 << 0,
    WHEN_REALLY_DAMAGED = 1 << 1,
    WHEN_NIGHT = 1 << 2,
    WHEN_SNOW = 1 << 3,
    WHEN_GARRISONED = 1 << 4,
} Condition;

typedef struct Flags {
    Condition known;
    uint32_t others;
} Flags;

Flags flags_of(Bytes words);

/* A state, with those of its own and its inherited names that were asked for. A later one overrules an earlier. */
typedef struct StateNames {
    const DrawState *state;
    const Rig *rig;
    Place place;
    VECTOR(const Mention *) mentions;
} StateNames;

typedef VECTOR(StateNames) StateNamesList;

/* Only the states whose model the project holds, and no transitions. `roles` is made of ROLE(). It first
 * empties `room`, so that a rule needs no more memory than for its largest module. */
StateNamesList names_by_state(Arena *room, const GameData *data, const Drawing *drawing, uint32_t roles);

/* For each Draw module of Generals or Zero Hour that shows the project's art. `seen` lasts for the whole file. */
typedef void ModuleCheck(Lint *lint, NameMap *seen, const Drawing *drawing, StateNamesList by_state);
#define EACH_MODULE(function, roles)                                                                                   \
    .check.game_data = walk_modules, WITH_ITEM_CHECK(ModuleCheck, function), .kind = (roles)
void walk_modules(Lint *lint, const GameData *data);

/* "the state DAMAGED of Tank" */
NEVER_NULL const char *state_text(Lint *lint, const Drawing *drawing, const DrawState *state);

/* NAME07 for 7, and NAME for 0. */
Bytes numbered(Arena *arena, Bytes name, uint32_t number);

enum {
    HIGHEST_NUMBER = 99
};

/* Whether game logic finds the bone `numbered` by that name. Parts stand in only where no bone has the name. */
bool logic_finds(Arena *arena, const Rig *rig, Bytes name, uint32_t number);

/* How many it finds from 01 up to the first gap. */
uint32_t run_length(Arena *arena, const Rig *rig, Bytes name);
