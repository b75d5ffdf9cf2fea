/* What the files of the anim family share. */
#pragma once

#include "formats/w3d/animation.h"
#include "lint/edit.h"

extern const RuleGroup anim_header_rules;
extern const RuleGroup anim_loading_rules;
extern const RuleGroup anim_channel_rules;
extern const RuleGroup anim_key_rules;
extern const RuleGroup anim_value_rules;
extern const RuleGroup anim_motion_rules;

/* "bone ARM (2)", or "bone 2" if the skeleton is in another file. */
NEVER_NULL const char *bone_label(Lint *lint, const W3dAnimation *animation, uint32_t bone);

/* "the rotation of bone ARM (2)" */
NEVER_NULL const char *channel_label(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel);
