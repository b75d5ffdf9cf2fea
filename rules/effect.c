#include "rules/registry.h"

const RuleFamily effect_family = {"effect", "Emitters, lights, dazzles, sounds, spheres and rings", NULL, 0};
