#include "rules/registry.h"

const RuleFamily name_family = {"name", "Length, termination and clashes of names", NULL, 0};
