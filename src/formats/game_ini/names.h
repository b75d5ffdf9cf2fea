/* The names in game data, besides the models, animations and bones of Draw modules: art, the definitions that lead to
 * art, and the bones of behaviours. Which keys hold them is a table, in name_keys.c. */
#pragma once

#include "formats/game_ini/blocks.h"
#include "formats/game_ini/cues.h"

typedef enum NameMatch {
    MATCHES_EXACTLY,
    MATCHES_NUMBERED, /* the name with or without a number behind it: bones from 01, or the frames of a cursor */
    MATCHES_AS_PREFIX,
} NameMatch;

typedef enum BoneUse {
    BONE_COSMETIC,
    BONE_COUNTED, /* game logic asks only whether it exists */
    BONE_PLACED,  /* game logic reads where it is */
} BoneUse;

/* What else a key tells of its block. */
typedef enum BlockFact {
    FACT_NONE,
    FACT_IMAGE_COORDS,
    FACT_IMAGE_WIDTH,
    FACT_IMAGE_HEIGHT,
    FACT_STATE_FLAGS,
    FACT_STAND_IN, /* beside its names */
    FACT_BEHAVIOR_SETTING,
} BlockFact;

/* A bit for each word of a value. The pattern repeats behind the last bit. */
typedef uint32_t WordSet;

typedef struct NameKey {
    const char *block; /* the type of block that it must stand in, if any */
    const char *keys;
    IniNameKind kind;
    WordSet words;     /* the first, if it has neither these nor a label */
    const char *label; /* "PSys" for PSys:Name */
    const char *extension;
    const char *folders;
    WordSet doubtful;
    NameMatch match;
    BoneUse use;
    const char *within; /* the key of the inner block that it must stand in, if any */
    bool has_phase;     /* a first word such as FINAL or PRIMARY is no name */
    bool is_live;       /* the bone is sought in the model as it is drawn, and need not be public */
    bool is_part;       /* and no bone; a name that ends in "*" stands for all that start so */
    BlockFact fact;
    BehaviorSetting setting;
} NameKey;

/* The rows of one key, in the order of the table. */
typedef struct NameKeyList {
    const NameKey *row;
    struct NameKeyList *next;
} NameKeyList;

/* Bones that a behaviour reads without being told their names. */
typedef struct ImpliedBones {
    const char *modules;
    const char *single;
    const char *numbered;
    const char *prefix;
    BehaviorKind kind;
} ImpliedBones;

void names_enter_keys(Arena *arena, IniKeys *keys);

/* Cues for the lines that name art, or a block, by its first letters alone. */
void names_add_vague_cues(Cues *cues, Arena *arena);

typedef struct IniName {
    IniNameKind kind;
    Bytes key;
    IniWord word;
    const IniBlock *owner;
    NameMatch match;
    const char *extension; /* that a texture's name stands for, if it has none; else NULL */
    const char *folders;   /* with a blank between them, if it is not looked for with the models' textures */
    bool is_certain;       /* else the game may never look it up, and its absence proves nothing */
} IniName;

/* A behaviour asks all the Draw modules of its object for a bone. */
typedef struct IniBone {
    BoneUse use;
    Bytes key;    /* for an implied bone, the type of the module */
    IniWord word; /* an implied bone is written nowhere: `written.file` is NULL, and `place` is that of the type */
    const IniBlock *owner;
    NameMatch match;
    bool is_live;
    bool is_part;
    bool is_labelled; /* "Bone:Smoke", which says where an effect is shown */
} IniBone;

typedef VECTOR(IniName) IniNames;
typedef VECTOR(IniBone) IniBones;

typedef struct NameScan {
    Arena *arena;
    IniNames names;
    IniBones bones;
} NameScan;

/* The row that a key means where it stands, or NULL. `inner` is the key of the inner block, if one is known. */
const NameKey *name_key_at(const IniKey *key, const IniBlock *owner, Bytes inner);

/* For the lines of UnitSpecificFX, whose keys are free. */
const NameKey *name_key_of_free_effect(void);

static inline bool name_key_has_labels(const NameKey *row)
{
    return row && (row->label || row->fact == FACT_IMAGE_COORDS);
}

/* For a line whose `row` and words are filled in. */
void names_scan_words(NameScan *scan, const IniEntry *entry, IniBlock *owner);

/* For a Behavior line. */
void names_scan_module(NameScan *scan, const IniKeys *keys, const IniEntry *entry, IniBlock *owner);
