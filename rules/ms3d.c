#include "rules/registry.h"

const RuleFamily ms3d_family = {"ms3d", "Everything inside a MilkShape 3D file", NULL, 0};
