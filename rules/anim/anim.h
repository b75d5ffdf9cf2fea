/* What the files of the anim family share. */
#pragma once

#include "rules/prelude.h"

/* "bone ARM (2)", or "bone 2" if the skeleton is in another file. */
NEVER_NULL const char *bone_label(Lint *lint, const W3dAnimation *animation, uint32_t bone);

/* "the rotation of bone ARM (2)" */
NEVER_NULL const char *channel_label(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel);
