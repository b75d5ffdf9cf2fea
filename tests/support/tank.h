/* A small textured tank, for pictures. */
#pragma once

#include "tests/support/scene.h"

/* "tank.w3d" and its two textures. The meshes are HULL, TRACKS, WHEELS, TURRET, HOUSECOLOR01 and BARREL. Returns the
 * turret's mesh, which has a collision tree. */
NEVER_NULL Node *add_painted_tank(Scene *scene);
