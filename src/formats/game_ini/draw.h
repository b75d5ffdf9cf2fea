/* Finds Draw modules among the lines of game data, without knowing the rest of its grammar: indentation means nothing,
 * and only its key tells whether a line opens a block. Where an End is missing or one too many, it notes that and
 * carries on as the author must have meant. */
#pragma once

#include "formats/game_ini/blocks.h"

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
    IniPlace place; /* these two as in IniWord */
    IniPlace written;
    size_t state; /* DRAW_NO_STATE if it may go with any of the module's models */
    DrawSlots slot;
    Bytes animation_state; /* its flags, if the line stands in one of BFME's */
    bool is_replaced;      /* by a later line of the same state */
    uint8_t weapon;        /* 0 for PRIMARY, and for keys that name none */
} DrawUse;

/* Further flags under which a state is chosen. */
typedef struct DrawAlias {
    Bytes flags;
    const struct DrawAlias *next;
} DrawAlias;

/* A state that shows a model. Every one starts as a copy of the default state, if the module has one. */
typedef struct DrawState {
    Bytes flags;
    const DrawAlias *aliases;
    uint32_t line; /* of its first key, in the file of its module's `type`; else that of the module */
    bool is_default;
    bool is_transition;
    DrawSlots replaced;
    Bytes model;            /* empty for None */
    Bytes skeleton;         /* BFME's */
    bool has_further_model; /* also BFME's, or one whose name cannot be known */
} DrawState;

typedef struct DrawModule {
    Bytes owner; /* the name of `block` */
    const IniBlock *block;
    IniWord type;
    bool is_bfme;
    bool has_static_lod; /* BFME then appends M or L to the names of its models, for lower detail */
    bool has_tread_rate; /* other than 0 */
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
    DRAW_BLOCK_SCRIPT,
} DrawBlock;

/* The line that opens a block, for when its End turns out to be missing. */
typedef struct DrawOpener {
    Bytes key;
    IniPlace place;
} DrawOpener;

/* Most objects show only the game's own art, of which nothing is known. An object's modules are kept only if one of
 * their models or animations is wanted; with no function, all are. */
typedef struct DrawFilter {
    bool (*wants)(void *context, const DrawModule *module, const DrawUse *use);
    void *context;
} DrawFilter;

enum {
    DRAW_MOST_HELD = 8
};

/* Start with `DrawScan scan = {arena, faults, .owner = block}`. The modules borrow the lines' text. */
typedef struct DrawScan {
    Arena *arena;
    IniFaults *faults;
    DrawFilter filter;
    DrawModules modules;
    bool found_module; /* these two also count those that are not kept */
    bool found_bfme;

    DrawModule held[DRAW_MOST_HELD]; /* of the owner, while none is wanted. The spare ones lend their room */
    size_t held_count;
    bool owner_is_wanted;
    const IniBlock *owner;
    bool owner_may_be_closed; /* an End has followed its last module */
    bool has_gap;             /* lines of the owner could not be read, so its Ends cannot be counted */
    bool has_module;          /* `open` is one, though its End may have passed */
    DrawModule open;
    DrawBlock block;
    DrawOpener openers[DRAW_BLOCK_SCRIPT + 1];
    Bytes animation_state;
    bool in_script;
    size_t latest_use[sizeof(DrawSlots) * 8]; /* of each slot that the open state has replaced, counted from 1 */
} DrawScan;

void draw_enter_keys(Arena *arena, IniKeys *keys);
bool draw_key_plays_animation(const IniKey *key);

/* Whether a Draw line names one of the games' kinds of module. A particle system's Draw does not. */
bool draws_w3d(const IniEntry *entry);

static inline bool draw_is_in_bfme(const DrawScan *scan)
{
    return scan->block && scan->open.is_bfme;
}

static inline void draw_note_gap(DrawScan *scan)
{
    scan->has_gap = true;
}

/* At a block of the top level, whose key is given, and with no key at the end of the file. */
void draw_change_owner(DrawScan *scan, Bytes key, const IniBlock *owner);

/* For each line while `in_script`: whether it is game data again. */
bool draw_leaves_script(DrawScan *scan, const IniEntry *entry);

static inline void draw_scan_end_line(DrawScan *scan)
{
    scan->owner_may_be_closed = !scan->block;
    if (scan->block == DRAW_BLOCK_ANIMATION)
        scan->block = DRAW_BLOCK_ANIMATION_STATE;
    else
        scan->block = scan->block > DRAW_BLOCK_MODULE ? DRAW_BLOCK_MODULE : DRAW_BLOCK_NONE;
}

/* For each other line with a known key. Returns whether draw_scan_words wants to see it. */
bool draw_scan_line(DrawScan *scan, const IniEntry *entry);
void draw_scan_words(DrawScan *scan, const IniEntry *entry);
