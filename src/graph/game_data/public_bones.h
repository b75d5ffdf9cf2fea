/* The bones that game logic can find in every model of Generals and Zero Hour. */
#pragma once

#include "project/resolve.h"

/* The StandardPublicBones of the project's nearest GameData.ini, which replaces the game's; without one, the game's.
 * In scratch memory. */
NameMap standard_public_bones(const Viewpoint *from);
