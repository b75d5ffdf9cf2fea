/* What the files of the effect family share. */
#pragma once

#include "formats/w3d/effect.h"
#include "lint/edit.h"

extern const RuleGroup effect_emitter_rules;
extern const RuleGroup effect_value_rules;
extern const RuleGroup effect_light_rules;
