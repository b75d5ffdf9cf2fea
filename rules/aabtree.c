#include "rules/registry.h"

const RuleFamily aabtree_family = {"aabtree", "Collision trees", NULL, 0};
