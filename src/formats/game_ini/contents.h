/* What a file of game data holds, with its includes and macros applied. It borrows nothing from the text. A large mod
 * has a million names, so they are small, and refer to texts and to each other by number. */
#pragma once

#include "base/text.h"
#include "base/vector.h"

typedef struct IniPlace {
    const struct Source *file;
    uint32_t line;
    uint32_t offset; /* of a word in its file, without its quotes */
    uint32_t size;   /* 0 in a UTF-16 file, whose bytes are not those that were read */
} IniPlace;

typedef enum IniNameKind {
    NAME_NONE,
    NAME_MODEL,
    NAME_ANIMATION,
    NAME_SKELETON,
    NAME_TEXTURE,
    NAME_BONE, /* or part */

    /* Blocks of game data. */
    NAME_OBJECT,
    NAME_MAPPED_IMAGE,
    NAME_IMAGE_ANIMATION, /* an Animation, which is a run of MappedImages */
    NAME_PARTICLE_SYSTEM,
    NAME_FX_LIST,
    NAME_CREATION_LIST,
    NAME_WEAPON,
    NAME_CRATE,
    NAME_PRESET, /* Renegade's, which is named by its id */
    NAME_KINDS,
} IniNameKind;

typedef enum NameMatch {
    MATCHES_EXACTLY,
    MATCHES_NUMBERED, /* the name with or without a number after it: bones from 01, or the frames of a cursor */
    MATCHES_AS_PREFIX,
} NameMatch;

typedef enum BoneUse {
    BONE_COSMETIC,
    BONE_COUNTED, /* game logic asks only whether it exists */
    BONE_PLACED,  /* game logic reads where it is */
} BoneUse;

/* What a Draw module looks a name up as. */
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

#define DRAW_SLOT_COUNT 64

#define DRAW_NO_STATE UINT32_MAX

enum {
    MOST_NAMES_OF_A_BLOCK = 20000 /* that are searched; the limit keeps the work linear */
};

/* One name on one line. */
typedef struct IniName {
    uint32_t text; /* these two among the texts */
    uint32_t key;
    uint32_t line; /* these two of the name, or of the #define's name that stands for it */
    uint32_t offset;
    uint32_t owner; /* the number of its block; or if it is drawn, of its module */
    uint32_t state; /* in that module; DRAW_NO_STATE if it may go with any of the module's models */
    /* The bit among DrawSlots, or 0 for a key that only adds to what a state inherits. Of a weapon in a WeaponSet, its
     * slot from 1. */
    uint32_t slot : 6;
    IniNameKind kind : 4;
    DrawRole role : 4;
    NameMatch match : 2;
    BoneUse use : 2;
    bool is_drawn : 1;    /* a model, animation, bone or part of a Draw module */
    bool is_animated : 1; /* in one of BFME's animation states, whose flags are the text numbered `state` */
    bool is_certain : 1;  /* else the game may never look it up, and its absence proves nothing */
    bool is_repeat : 1;   /* an earlier name of the file asks for the same art in the same way */
    bool is_replaced : 1; /* by a later line; such names are not kept */
    bool is_terrain : 1;  /* a texture that has a folder and a loader of its own */
    bool lacks_tga : 1;   /* the game appends ".tga" */
    bool is_unplaced : 1; /* it has no bytes of its own to rewrite */
    bool is_implied : 1;  /* a bone that a behaviour reads without being told its name; `key` is its type */
    bool is_live : 1;     /* a bone that is sought in the model as it is drawn, and need not be public */
    bool is_part : 1;     /* and no bone */
    bool is_labelled : 1; /* "Bone:Smoke", which says where an effect is shown */
    bool is_file : 1;     /* a model's file, whatever it holds */
    bool is_far : 1;      /* a bone of another object than the one that the line stands in, if any */
} IniName;

typedef SLICE(const IniName) IniNames;

/* Names that differ only in letter case have two texts, and the same asset. */
typedef struct IniText {
    const uint8_t *data;
    uint32_t size;
    uint32_t asset; /* from 1, if it names art */
} IniText;

/* The file that a run of names stands in. */
typedef struct IniOrigin {
    uint32_t first_name;
    const struct Source *file;
    IniPlace written; /* in the value of a #define; without a file for a name that came through none */
} IniOrigin;

/* A MappedImage's rectangle, in a texture of the size that it declares. */
typedef struct ImageFrame {
    bool has_coords;
    IniPlace place; /* of the key Coords */
    int32_t left, top, right, bottom;
    int32_t texture_width, texture_height; /* 0 if not given */
} ImageFrame;

/* The behaviours whose bones follow from their settings. */
typedef enum BehaviorKind {
    BEHAVIOR_OTHER,
    BEHAVIOR_TRANSPORT,
    BEHAVIOR_GARRISON,
    BEHAVIOR_DOCK,
    BEHAVIOR_PARKING,
    BEHAVIOR_ROPES,
} BehaviorKind;

typedef enum BehaviorSetting {
    SETTING_CONTAIN_MAX,
    SETTING_IS_ENCLOSING,
    SETTING_IS_MOBILE,
    SETTING_EXIT_PATHS,
    SETTING_WAITING_PLACES,
    SETTING_ROWS,
    SETTING_COLUMNS,
    SETTING_HAS_RUNWAYS,
    BEHAVIOR_SETTINGS,
} BehaviorSetting;

typedef struct IniBehavior {
    BehaviorKind kind;
    Bytes type;
    IniPlace place;
    struct {
        int32_t value; /* Yes is 1, and any other word 0 */
        uint32_t line; /* 0 if it is not given */
    } settings[BEHAVIOR_SETTINGS];
} IniBehavior;

typedef struct IniObject {
    Bytes parent;          /* that a reskin or a child starts as a copy of */
    Bytes kinds;           /* the value of its KindOf */
    bool reads_last_frame; /* a state has game logic read bones at the end of its animation */
    bool is_stand_in;      /* for its BuildVariations, so that it never appears itself */
    VECTOR(IniBehavior) behaviors;
} IniObject;

typedef struct IniPreset {
    Bytes id;          /* as other presets name it */
    uint32_t class_id; /* these two are PresetClasses */
    uint32_t physics;  /* or 0 */
    bool is_armed;
} IniPreset;

/* "ParticleSystem SmokePuff", at the top level. */
typedef struct IniBlock {
    const char *type; /* as the games spell it; "file" for the lines before the first block */
    Bytes name;       /* empty for such as GameData */
    IniPlace place;   /* of the name, or else of the type */
    IniNameKind defines;
    uint32_t first_name, name_count;
    IniObject *object; /* NULL in other blocks */
    ImageFrame *frame; /* the same, for a MappedImage */
    IniPreset *preset; /* the same */
} IniBlock;

/* By which other blocks refer to it. */
static inline Bytes ini_block_key(const IniBlock *block)
{
    return block->preset ? block->preset->id : block->name;
}

/* Further flags under which a state is chosen. */
typedef struct DrawAlias {
    const char *flags;
    const struct DrawAlias *next;
} DrawAlias;

/* A state that shows a model. Every one starts as a copy of the default state, if the module has one. */
typedef struct DrawState {
    const char *flags;
    const DrawAlias *aliases;
    DrawSlots replaced;
    uint32_t line;     /* of its first key, in the file of its module's `place`; else that of the module */
    uint32_t model;    /* these two among the texts; 0 for none */
    uint32_t skeleton; /* BFME's */
    bool is_default;
    bool is_transition;
    bool has_further_model; /* also BFME's, or one whose name cannot be known */
} DrawState;

typedef struct DrawModule {
    const IniBlock *block;
    Bytes type;
    IniPlace place;
    bool is_bfme;
    bool has_static_lod;           /* BFME then appends M or L to the names of its models, for lower detail */
    bool has_tread_rate;           /* other than 0 */
    uint32_t first_name, end_name; /* between them lie its drawn names, and others */
    VECTOR(DrawState) states;
} DrawModule;

/* A frame of the animations among some names: those of an animation state, or of one line. */
typedef struct IniFrame {
    IniPlace place;
    uint32_t key;    /* among the texts */
    uint32_t number; /* the highest on its line */
    uint32_t first_name, end_name;
} IniFrame;

typedef enum IniFaultKind {
    INI_FAULT_WIDE,
    INI_FAULT_LONE_CR,
    INI_FAULT_NOT_ASCII,
    INI_FAULT_UNKNOWN_DIRECTIVE,
    INI_FAULT_UNCLOSED,    /* `word` opens the block, and `other` shows that it is over: a key, or nothing at the end */
    INI_FAULT_STRAY_STATE, /* outside any Draw module */
    INI_FAULT_NO_TAG,
    INI_FAULT_DAMAGED, /* a binary file; `word` says how */

    /* In INI_GENERALS alone. */
    INI_FAULT_BYTE_ORDER_MARK,
    INI_FAULT_COMMENT,
    INI_FAULT_DIRECTIVE,
    INI_FAULT_KEY_CASE, /* `other` is how the game spells it */
    INI_FAULT_LONG_LINE,

    /* These hide nothing from the reader. `other` is the nearest right word. */
    INI_FAULT_UNKNOWN_KEY,   /* `detail` is where it stands */
    INI_FAULT_MISPLACED_KEY, /* where it belongs */
    INI_FAULT_UNKNOWN_WORD,  /* what it should be */
    INI_FAULT_VALUE,         /* what the key takes */
    INI_FAULT_STATE,         /* what is wrong with it */
} IniFaultKind;

typedef struct IniFault {
    IniFaultKind kind;
    IniPlace place;
    Bytes word;
    Bytes other;
    const char *detail;
    bool is_slip; /* for `other`, and for no second word */
} IniFault;

/* A key or a flag of Draw modules, in a game whose own are not known. */
typedef struct IniTerm {
    Bytes word;
    IniPlace place; /* the first */
    bool is_key;
    bool is_known; /* from Zero Hour, from w3dlint's own keys, or from the settings */
    uint32_t count;
} IniTerm;

typedef struct IniContents {
    VECTOR(IniBlock *) blocks; /* the first is the "file" */
    VECTOR(DrawModule) modules;
    VECTOR(IniName) names; /* in the order of their lines */
    VECTOR(IniText) texts; /* the first is empty */
    VECTOR(IniOrigin) origins;
    VECTOR(IniFrame) frames;
    VECTOR(IniFault) faults;
    VECTOR(IniTerm *) terms;
    uint32_t assets; /* the highest */
    bool is_bfme;    /* one of its modules is */
} IniContents;

static inline Bytes ini_text_at(const IniContents *contents, uint32_t number)
{
    return (Bytes){contents->texts.items[number].data, contents->texts.items[number].size};
}

static inline uint32_t ini_asset_at(const IniContents *contents, uint32_t text)
{
    return contents->texts.items[text].asset;
}

static inline const IniBlock *ini_block_of(const IniContents *contents, const IniName *name)
{
    return name->is_drawn ? contents->modules.items[name->owner].block : contents->blocks.items[name->owner];
}

static inline IniNames ini_names_of(const IniContents *contents, const IniBlock *block)
{
    size_t count = block->name_count < MOST_NAMES_OF_A_BLOCK ? block->name_count : MOST_NAMES_OF_A_BLOCK;
    return (IniNames){count ? &contents->names.items[block->first_name] : NULL, count};
}

/* Whether a line can spell it without quotes. */
static inline bool ini_reads_as_name(Bytes name)
{
    for (size_t i = 0; i < name.size; i++) {
        if (strchr(" =;,\"#", name.data[i]) || text_starts_with(bytes_from(name, i), "--"))
            return false;
    }
    return !text_is(name, "None");
}

static inline IniNames ini_all_names(const IniContents *contents)
{
    return (IniNames){contents->names.items, contents->names.count};
}

/* The name must be one of the contents' own, and no copy. */
NEVER_NULL const IniOrigin *ini_origin_of(const IniContents *contents, const IniName *name);

/* The line that uses the name. */
static inline IniPlace ini_place_of(const IniContents *contents, const IniName *name)
{
    const IniOrigin *origin = ini_origin_of(contents, name);
    uint32_t size = name->is_unplaced || origin->written.file ? 0 : contents->texts.items[name->text].size;
    return (IniPlace){origin->file, name->line, name->offset, size};
}

/* Where it is spelled, which may be in the value of a #define. */
static inline IniPlace ini_spelling_of(const IniContents *contents, const IniName *name)
{
    const IniOrigin *origin = ini_origin_of(contents, name);
    return origin->written.file ? origin->written : ini_place_of(contents, name);
}

static inline DrawSlots draw_slot_bit(uint32_t slot)
{
    return slot ? (DrawSlots)1 << slot : 0;
}

/* The number of its state in its module, or DRAW_NO_STATE. */
static inline uint32_t draw_state_of(const IniName *name)
{
    return name->is_animated ? DRAW_NO_STATE : name->state;
}
