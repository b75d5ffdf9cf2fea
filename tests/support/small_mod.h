/* A sound little mod in which every kind of name leads somewhere, for tests of the whole graph. */
#pragma once

#include "tests/support/scene.h"

#define TANK_INI "Data/INI/Object/Tank.ini"

/* The object Tank shows TANK and TANK_D, which have the bone TURRET and the texture hull.tga, and dies with the FXList
 * FX_Boom, whose particles are smoke.tga. Its icon is cut from icons.tga. The object Soldier shows GI_SKN and plays
 * GI_RUN, both on GI_SKL. The object Rock names ROCK, which only a base could have. */
Scene small_mod(void);

/* Replaces the file of that name. */
void put_tank(Scene *scene, const char *file_name, const char *turret, const char *texture);

/* A new folder that holds the scene. */
NEVER_NULL const char *folder_with(const Scene *scene);

/* The same as a git repository with one commit. */
NEVER_NULL const char *repository_with(const Scene *scene);
