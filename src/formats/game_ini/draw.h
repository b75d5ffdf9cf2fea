/* Finds Draw modules among the lines of game data, without knowing the rest of its grammar: indentation means nothing,
 * and only its key tells whether a line opens a block. A module that never closes is left out. */
#pragma once

#include "base/vector.h"
#include "formats/game_ini/lines.h"

typedef struct IniPlace {
    const struct Source *file;
    uint32_t line;
} IniPlace;

/* What the game looks a name up as. */
typedef enum DrawRole {
    DRAW_MODEL,
    DRAW_ANIMATION,
    DRAW_TURRET,        /* a bone or part */
    DRAW_LAUNCH_BONE,   /* a bone or part, plain or numbered from 01 */
    DRAW_EFFECT_BONE,   /* likewise */
    DRAW_PUBLIC_BONE,   /* likewise */
    DRAW_PARTICLE_BONE, /* a bone */
    DRAW_MOVING_BONE,   /* a bone: a tyre, cab or foot */
    DRAW_SHOWN_PART,
    DRAW_HIDDEN_PART,
} DrawRole;

/* One bit for each key whose value a state replaces, rather than adds to. */
typedef uint64_t DrawSlots;

#define DRAW_NO_STATE SIZE_MAX

/* One name on one line. */
typedef struct DrawUse {
    DrawRole role;
    Bytes key;
    Bytes name;
    IniPlace place;
    size_t state; /* DRAW_NO_STATE if it may go with any of the module's models */
    DrawSlots slot;
    Bytes animation_state; /* its flags, if the line stands in one of BFME's */
    bool is_replaced;      /* by a later line of the same state */
} DrawUse;

/* A state that shows a model. Every one starts as a copy of the default state, if the module has one. */
typedef struct DrawState {
    Bytes flags;
    bool is_default;
    DrawSlots replaced;
    Bytes model;            /* empty for None */
    Bytes skeleton;         /* BFME's */
    bool has_further_model; /* also BFME's, or one whose name cannot be known */
} DrawState;

typedef struct DrawModule {
    Bytes owner;
    bool is_bfme;
    VECTOR(DrawState) states;
    VECTOR(DrawUse) uses;
} DrawModule;

typedef VECTOR(DrawModule) DrawModules;

typedef enum DrawBlock {
    DRAW_BLOCK_NONE,
    DRAW_BLOCK_MODULE,
    DRAW_BLOCK_STATE,
    DRAW_BLOCK_ANIMATION_STATE,
    DRAW_BLOCK_ANIMATION,
    DRAW_BLOCK_OTHER,
} DrawBlock;

/* Start with `DrawScan scan = {.arena = arena}`. The modules borrow the lines' text. */
typedef struct DrawScan {
    Arena *arena;
    DrawModules modules;

    Bytes owner;
    DrawModule open;
    DrawBlock block;
    Bytes animation_state;
    bool in_script;
    size_t latest_use[sizeof(DrawSlots) * 8]; /* of each slot in the open state, counted from 1 */
} DrawScan;

/* Whether the scan will read this line's value, so that its macros are worth expanding. */
bool draw_reads(const DrawScan *scan, const IniLine *line);

/* A name that holds "#", as "#(MODEL)_IDLA" does, is known only to the running game. */
void draw_scan_line(DrawScan *scan, const IniLine *line, IniPlace place);
