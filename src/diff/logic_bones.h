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
    NameMap named;       /* every bone and part that game data names, whatever for */
    bool has_game_data;  /* that draws a model */
    NameMap read_at_end; /* animations of which logic may read the last frame, by full name */
} LogicBones;

NEVER_NULL const LogicBones *logic_bones_of(Arena *arena, const Graph *graph);

/* With no model, the answer holds for whichever model asks most of the bone. */
LogicUse logic_use_of(const LogicBones *bones, Arena *scratch, Bytes model, Bytes bone);

/* For any model and any purpose, plain or as one of a numbered series. */
bool game_data_names_bone(const LogicBones *bones, Bytes bone);
