/* The names in game data, besides the models, animations and bones of Draw modules: art, the definitions that lead to
 * art, and the bones of behaviours. Which keys hold them is a table, in name_keys.c. */
#pragma once

#include "formats/game_ini/collector.h"

/* What else a key tells of its block. */
typedef enum BlockDetail {
    TELLS_NONE,
    TELLS_IMAGE_COORDS,
    TELLS_IMAGE_WIDTH,
    TELLS_IMAGE_HEIGHT,
    TELLS_STATE_FLAGS,
    TELLS_STAND_IN, /* beside its names */
    TELLS_PARTICLE_TYPE,
    TELLS_BEHAVIOR_SETTING,
    TELLS_FRAME_OF_STATE,
    TELLS_FRAME_OF_LINE,
} BlockDetail;

/* A bit for each word of a value. The pattern repeats after the last bit. */
typedef uint32_t WordSet;

typedef struct NameKey {
    const char *block; /* the type of block that it must stand in, if any */
    const char *keys;
    IniNameKind kind;
    WordSet words;              /* the first, if it has neither these nor a label */
    const char *label;          /* "PSys" for PSys:Name */
    const char *no_name;        /* a word that stands for no file, as None does everywhere */
    const char *no_name_prefix; /* the same for all that start so, in this letter case */
    bool implies_tga;           /* in BFME, only for a name without an extension */
    bool is_terrain;
    WordSet doubtful;
    NameMatch match;
    BoneUse use;
    const char *within; /* the key of the inner block that it must stand in, if any */
    bool has_phase;     /* a first word such as FINAL or PRIMARY is no name */
    bool is_live;       /* the bone is sought in the model as it is drawn, and need not be public */
    bool is_far;        /* of another object */
    bool is_part;       /* and no bone; a name that ends in "*" stands for all that start so */
    BlockDetail tells;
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

/* Start with `NameScan scan = {collector, dialect}`. */
typedef struct NameScan {
    IniCollector *collector;
    IniDialect dialect;
    const IniBlock *behavior_owner; /* whose last behaviour is being read; or NULL */
    const IniBlock *of_drawables;   /* the latest particle system that emits objects, and so has no texture */
} NameScan;

/* The row that a key means where it stands, or NULL. `inner` is the key of the inner block, or "". */
const NameKey *name_key_at(const IniKey *key, const IniBlock *owner, const char *inner);

/* For the lines of UnitSpecificFX, whose keys are free. */
const NameKey *name_key_of_free_effect(void);

static inline bool name_key_has_labels(const NameKey *row)
{
    return row && (row->label || row->tells == TELLS_IMAGE_COORDS);
}

/* How many words of its value the game reads. */
size_t name_words_read(const NameKey *row);

/* For a line whose `row` and words are filled in. */
void names_scan_words(NameScan *scan, const IniEntry *entry);

/* The highest frame that a line names, if its row tells of frames; else 0. */
uint32_t names_frame(const IniEntry *entry);

/* For a Behavior line. */
void names_scan_module(NameScan *scan, const IniKeys *keys, const IniEntry *entry);
