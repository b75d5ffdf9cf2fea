#include "lint/profile.h"

#include "base/attributes.h"
#include "base/text.h"

/* The published engines share these. They also stand for later games, whose findings say that they may differ. */
static const EngineLimits westwood_limits = {
    .passes = 4,
    .stages = 2,
    .indices = 65535,
    .vertices = 65535,
    .pass_materials = 64,
    .sort_level = 32,
    .emission_rate = 1000,
    .line_subdivision = 7,
    .shadow_vertices = 16384,
    .shadow_positions = 6553,
    .shadow_casters = 160,
    .dynamic_uv_sets = 2,
    .tree_depth = 4096,
};

/* The ranges are those of detail colour, mapper, surface, geometry, channel type and compression. */
static const Profile profiles[] = {
    {"any", "the game", GAMES_ALL, GAMES_PUBLISHED, &westwood_limits, {12, 20, 47, 7, 15, 2}, TRAIT_TWO_BONE_SKINS},
    {"renegade",
     "Renegade",
     GAME_RENEGADE,
     GAME_RENEGADE,
     &westwood_limits,
     {8, 18, 31, 6, 6, 1},
     TRAIT_SURFACE_TABLES | TRAIT_LATER_EXPORTER},
    {"generals",
     "Generals",
     GAME_GENERALS,
     GAME_GENERALS,
     &westwood_limits,
     {8, 18, 26, 6, 6, 1},
     TRAIT_SKINS_CAST_SHADOWS | TRAIT_BUMP_ONLY_ON_STAGE_0},
    {"zero-hour", "Zero Hour", GAME_ZERO_HOUR, GAME_ZERO_HOUR, &westwood_limits, {12, 20, 31, 6, 6, 1}},
    {"bfme", "BFME", GAME_BFME, GAME_ZERO_HOUR, &westwood_limits, {12, 20, 31, 6, 15, 2}, TRAIT_TWO_BONE_SKINS},
    {"bfme2", "BFME2", GAME_BFME2, GAME_ZERO_HOUR, &westwood_limits, {12, 20, 31, 6, 15, 2}, TRAIT_TWO_BONE_SKINS},
    {"w3dhub", "W3D Hub", GAME_W3DHUB, GAMES_PUBLISHED, &westwood_limits, {12, 20, 47, 7, 15, 2}, TRAIT_TWO_BONE_SKINS},
};

Profiles all_profiles(void)
{
    return (Profiles){profiles, COUNT_OF(profiles)};
}

const Profile *profile_named(Bytes name)
{
    for (size_t i = 0; i < COUNT_OF(profiles); i++) {
        if (text_is(name, profiles[i].name))
            return &profiles[i];
    }
    return NULL;
}

LoaderNames all_loaders(void)
{
    static const LoaderName loaders[] = {
        {"assimp", LOADER_ASSIMP}, {"irrlicht", LOADER_IRRLICHT}, {"mm3d", LOADER_MM3D}, {"blender", LOADER_BLENDER}};
    return (LoaderNames){loaders, COUNT_OF(loaders)};
}
