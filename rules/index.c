#include "rules/registry.h"

const RuleFamily index_family = {"index", "Indices past their arrays", NULL, 0};
