#include "rules/registry.h"

const RuleFamily change_family = {"change", "A model against its earlier revision", NULL, 0};
