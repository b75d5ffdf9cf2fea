/* What the files of the anim family share. */
#pragma once

#include "rules/prelude.h"

typedef void ChannelCheck(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel);
#define EACH_CHANNEL(function) .check.animation = walk_channels, WITH_ITEM_CHECK(ChannelCheck, function)
void walk_channels(Lint *lint, const W3dAnimation *animation);

/* "bone ARM (2)", or "bone 2" if the skeleton is in another file. */
NEVER_NULL const char *bone_label(Lint *lint, const W3dAnimation *animation, uint32_t bone);

/* "the rotation of bone ARM (2)" */
NEVER_NULL const char *channel_label(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel);
