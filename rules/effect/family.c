#include "rules/effect/effect.h"
#include "rules/registry.h"

const RuleFamily effect_family = RULE_FAMILY("effect", "Emitters, lights, dazzles, sounds, spheres and rings",
                                             &effect_emitter_rules, &effect_value_rules, &effect_light_rules);
