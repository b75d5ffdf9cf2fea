/* The blocks at the top level of game data. Without the whole grammar their ends cannot be counted, so a block lasts
 * until the next one starts. */
#pragma once

#include "formats/game_ini/entry.h"

typedef enum IniNameKind {
    NAME_NONE,
    NAME_MODEL,
    NAME_ANIMATION,
    NAME_SKELETON,
    NAME_TEXTURE,
    NAME_BONE,

    /* Blocks of game data. */
    NAME_OBJECT,
    NAME_MAPPED_IMAGE,
    NAME_IMAGE_ANIMATION, /* an Animation, which is a run of MappedImages */
    NAME_PARTICLE_SYSTEM,
    NAME_FX_LIST,
    NAME_CREATION_LIST,
    NAME_WEAPON,
    NAME_KINDS,
} IniNameKind;

typedef struct BlockType {
    const char *keys;
    IniNameKind defines;
    bool is_named;
    bool is_also_field; /* that may follow an End, as an object's CommandSet does */
} BlockType;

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
    IniWord type;
    struct {
        int32_t value; /* Yes is 1, and any other word 0 */
        uint32_t line; /* 0 if it is not given */
    } settings[BEHAVIOR_SETTINGS];
} IniBehavior;

/* "ParticleSystem SmokePuff". */
typedef struct IniBlock {
    Bytes type;     /* as the games spell it; empty before the first block */
    Bytes name;     /* empty for such as GameData */
    IniPlace place; /* of the name, or else of the type */
    IniNameKind defines;
    Bytes parent;          /* the object that a reskin or a child starts as a copy of */
    bool reads_last_frame; /* a state of the object has game logic read bones at the end of its animation */
    ImageFrame frame;
    size_t ordinal;   /* among the blocks of its reading, from 1 */
    bool is_stand_in; /* for its BuildVariations, so that it never appears itself */
    Bytes kinds;      /* the value of an object's KindOf */
    VECTOR(IniBehavior) behaviors;
    IniBehavior *open_behavior; /* whose lines are being read, if it is among those */
} IniBlock;

typedef VECTOR(const IniBlock *) IniBlocks;

void blocks_enter_keys(Arena *arena, IniKeys *keys);

static inline bool is_indented(const IniLine *line)
{
    return line->key.data != line->whole.data;
}

/* For a key that may open a block. Many are fields elsewhere, and only convention tells the two apart. */
bool opens_block(const IniEntry *entry, bool follows_end, bool is_first);

IniBlock block_opened_by(const IniEntry *entry);
