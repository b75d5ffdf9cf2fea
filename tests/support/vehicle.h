/* A sound Renegade vehicle. */
#pragma once

#include "tests/support/scene.h"

enum {
    COLLIDES_PHYSICALLY = 0x10,
    COLLIDES_WITH_SHOTS = 0x20,
    COLLIDES_VIS = 0x40,
    BOX_IS_ORIENTED = 1,
};

/* The model of add_model in NAME.w3d, whose mesh can be shot, with an oriented WORLDBOX and the bones of the list.
 * Commas stand between those, and ">" before one that hangs from the bone before it. Returns the file. */
NEVER_NULL Node *add_rigged_model(Scene *scene, const char *name, const char *bones);
