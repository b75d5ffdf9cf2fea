#include "rules/registry.h"

const RuleFamily mesh_family = {"mesh", "Geometry, and the engines' limits on it", NULL, 0};
