/* The games that read W3D, and the programs that read MS3D. */
#pragma once

/* One game, or a set of them. */
typedef enum Games {
    GAME_RENEGADE = 1 << 0,
    GAME_GENERALS = 1 << 1,
    GAME_ZERO_HOUR = 1 << 2,
    GAME_BFME = 1 << 3,
    GAME_BFME2 = 1 << 4,
    GAME_W3DHUB = 1 << 5,

    /* Those whose source is public, so that what they do with a fault is known. */
    GAMES_PUBLISHED = GAME_RENEGADE | GAME_GENERALS | GAME_ZERO_HOUR,
    GAMES_LATER = GAME_BFME | GAME_BFME2 | GAME_W3DHUB,
    GAMES_ALL = GAMES_PUBLISHED | GAMES_LATER,
} Games;

/* One loader, or a set of them. */
typedef enum Ms3dLoaders {
    LOADER_ASSIMP = 1 << 0,
    LOADER_IRRLICHT = 1 << 1,
    LOADER_MM3D = 1 << 2,
    LOADER_BLENDER = 1 << 3,
} Ms3dLoaders;
