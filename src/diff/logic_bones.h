/* The bones that game logic reads in Generals, Zero Hour and BFME: those that the engine and the retail data name,
 * those that modders use by custom, and those that the project's own INI files name. */
#pragma once

#include "graph/graph.h"

typedef enum LogicUse {
    LOGIC_UNUSED,
    LOGIC_COUNTED, /* only whether it exists matters */
    LOGIC_PLACED,
} LogicUse;

typedef struct LogicBones {
    NameMap by_model; /* uses, by "MODEL BONE" */
    NameMap in_any_model;
    NameMap read_at_end; /* animations of which logic may read the last frame, by full name */
} LogicBones;

/* The graph's game data must be linked with DETAIL_BONES. */
NEVER_NULL const LogicBones *logic_bones_of(Arena *arena, const Graph *graph);

/* With no model, the answer holds for whichever model asks most of the bone. */
LogicUse logic_use_of(const LogicBones *bones, Arena *scratch, Bytes model, Bytes bone);
