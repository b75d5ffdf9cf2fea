/* Renegade's game data: a database of presets (.ddb), and the list of the files that a level preloads (.dep). Both are
 * chunks as in W3D, whose innermost hold fields: a byte for the id, a byte for the size, and the value. */
#pragma once

#include "base/vector.h"

typedef enum PresetValueKind {
    PRESET_WORDS,     /* text of no known meaning, such as the parameters of a script */
    PRESET_MODEL,     /* a path of which the file's name counts, or a bare name */
    PRESET_HAND_HELD, /* the same for a weapon in the first person, after which its clip and animations are named */
    PRESET_FILE,      /* a W3D file, whatever it holds */
    PRESET_ANIMATION,
    PRESET_TEXTURE,
    PRESET_PHYSICS, /* these three are the ids of other presets */
    PRESET_WEAPON,
    PRESET_OTHER,
} PresetValueKind;

typedef struct PresetValue {
    PresetValueKind kind;
    const char *key; /* as the level editor labels it; NULL for words */
    Bytes text;      /* without its terminator; or the four bytes of the id */
} PresetValue;

/* The ids of the classes whose presets say what a model is. */
typedef enum PresetClass {
    PRESET_CLASS_HUMAN = 0x20501,
    PRESET_CLASS_MOTORCYCLE = 0x20503,
    PRESET_CLASS_RIGID_BODY = 0x20507,
    PRESET_CLASS_WHEELED = 0x20509,
    PRESET_CLASS_TRACKED = 0x2050D,
    PRESET_CLASS_AIRCRAFT = 0x2050E,
    PRESET_CLASS_SOLDIER = 0x4010F,
    PRESET_CLASS_VEHICLE = 0x40129,
    PRESET_CLASS_TERRAIN = 0x50000, /* from here on they are the level editor's, and the game does not load them */
} PresetClass;

typedef struct Preset {
    uint32_t class_id; /* 0 for what stands outside the presets */
    uint32_t id;
    Bytes name;
    VECTOR(PresetValue) values; /* none is empty or 0 */
} Preset;

typedef struct Presets {
    VECTOR(Preset) list; /* the first holds what stands outside the others, which in a .dep is all */
    const char *damage;  /* the first that was met, after which nothing was read; or NULL */
    Bytes damage_at;
} Presets;

/* Neither fails. The result borrows the bytes. */
Presets presets_parse(Arena *arena, Bytes bytes);
Presets dependencies_parse(Arena *arena, Bytes bytes);

/* Compilers write text files with the same extension. */
bool is_foreign_dependency_file(Bytes bytes);

static inline bool preset_value_is_id(PresetValueKind kind)
{
    return kind >= PRESET_PHYSICS;
}

static inline bool preset_is_physics(const Preset *preset)
{
    return preset->class_id >> 16 == PRESET_CLASS_HUMAN >> 16;
}

/* Whether the game asks more of its model than to be drawn. */
static inline bool preset_is_rigged(uint32_t class_id)
{
    return class_id == PRESET_CLASS_SOLDIER || class_id == PRESET_CLASS_VEHICLE || class_id == PRESET_CLASS_TERRAIN;
}
