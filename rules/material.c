#include "rules/registry.h"

const RuleFamily material_family = {"material", "Passes, shaders, vertex materials and texture stages", NULL, 0};
