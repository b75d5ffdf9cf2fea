#include "rules/registry.h"

const RuleFamily ref_family = {"ref", "References from one file to another", NULL, 0};
