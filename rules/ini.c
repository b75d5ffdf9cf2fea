#include "rules/registry.h"

const RuleFamily ini_family = {"ini", "Game data against models", NULL, 0};
