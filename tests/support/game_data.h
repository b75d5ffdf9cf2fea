/* A tank, as art and as an object of game data. */
#pragma once

#include "tests/support/cases.h"

/* ROOTTRANSFORM and BODY, and then these. */
NEVER_NULL Node *add_rigged(Scene *scene, const char *name, const char *bones);

/* Tank with TURRET01, MUZZLE01, SMOKE and an animation, and Tank_D with TURRET01. */
void add_art(Scene *scene);

/* The art, and Data/INI/Tank.ini with the lines of one module. */
void add_object(Scene *scene, const char *type, const char *lines);

/* The same, with the lines of a default state that shows Tank, and then further states. */
void add_tank_object(Scene *scene, const char *lines, const char *states);
