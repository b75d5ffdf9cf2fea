#include "rules/registry.h"

const RuleFamily anim_family = {"anim", "Animations", NULL, 0};
