/* A mod that names one texture, model, bone and mesh in every kind of place. Built with other names, it is what an edit
 * must turn it into. */
#pragma once

#include "tests/support/scene.h"

typedef struct ModNames {
    const char *texture; /* without its extension */
    const char *model;
    const char *bone;
    const char *mesh;
} ModNames;

#define FIRST_NAMES ((ModNames){"hull", "TANK", "TURRET", "GUN"})

Scene mod_named(ModNames names);

/* The same under an asset.dat that lists all of it, in the order of the first names. */
Scene indexed_mod_named(ModNames names);

/* Fails the test unless the folder holds the scene's files and no others. */
void assert_holds(const char *folder, const Scene *scene);
