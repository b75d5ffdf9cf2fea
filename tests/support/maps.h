/* A map, as far as a search of its bytes can tell. */
#pragma once

#include "tests/support/scene.h"

typedef enum MapPacking {
    MAP_PLAIN,
    MAP_REFPACK,
    MAP_ZLIB,
} MapPacking;

/* It holds one name, after its length and before letters that do not belong to it. */
NEVER_NULL Node *add_map(Scene *scene, const char *path, const char *name, MapPacking packing);
