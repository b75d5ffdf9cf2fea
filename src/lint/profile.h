/* What a game accepts, as data. Rules read their limits and traits here, and test `games` only to learn whether a
 * chunk, version or format belongs to the game. */
#pragma once

#include "base/bytes.h"
#include "base/vector.h"
#include "formats/games.h"

typedef struct EngineLimits {
    uint32_t passes;
    uint32_t stages;         /* in a pass */
    uint32_t indices;        /* three for each triangle and pass */
    uint32_t vertices;       /* in a mesh */
    uint32_t pass_materials; /* distinct combinations of textures, material and shader in a pass */
    uint32_t sort_level;
    uint32_t emission_rate;
    uint32_t line_subdivision;
    uint32_t shadow_vertices;  /* in a mesh that casts a volume shadow */
    uint32_t shadow_positions; /* the same, counting those at one place once */
    uint32_t shadow_casters;
    uint32_t dynamic_uv_sets; /* on a skin or a depth-sorted mesh */
    uint32_t tree_depth;      /* ours: the engines recurse until their stack ends */
} EngineLimits;

static inline uint32_t most_triangles(const EngineLimits *limits, uint32_t passes)
{
    return limits->indices / (3 * passes);
}

/* The highest value of each enumeration that games differ on. */
typedef struct EnumRanges {
    uint8_t detail_color;
    uint8_t mapper;
    uint8_t surface;
    uint8_t geometry;
    uint8_t channel_type;
    uint8_t compression; /* the flavour of a compressed animation */
} EnumRanges;

/* Where games differ in kind, and not by a number. */
typedef enum Traits {
    TRAIT_TWO_BONE_SKINS = 1 << 0,
    TRAIT_SKINS_CAST_SHADOWS = 1 << 1,
    TRAIT_SURFACE_TABLES = 1 << 2,       /* looks surface types up without a check */
    TRAIT_BUMP_ONLY_ON_STAGE_0 = 1 << 3, /* the bump environment mapper */
    TRAIT_LATER_EXPORTER = 1 << 4,       /* most of its art comes from W3D Hub's, which writes version 5.0 */
} Traits;

typedef struct Profile {
    const char *name;  /* as --game takes it */
    const char *title; /* as a message names it */
    Games games;       /* whose chunks, versions and values it accepts */
    Games engines;     /* the published engines that stand for it: a rule applies if all of them have the problem */
    const EngineLimits *limits;
    EnumRanges highest;
    Traits traits;
} Profile;

typedef SLICE(const Profile) Profiles;

#define GAME_NAMES "any|renegade|generals|zero-hour|bfme|bfme2|w3dhub"

/* The first is the default, `any`. */
Profiles all_profiles(void);

/* NULL if there is none of that name. */
const Profile *profile_named(Bytes name);

typedef struct LoaderName {
    const char *name; /* as --ms3d-target takes it */
    Ms3dLoaders loader;
} LoaderName;

typedef SLICE(const LoaderName) LoaderNames;

LoaderNames all_loaders(void);
