#include "rules/registry.h"

const RuleFamily version_family = {"version", "Version fields", NULL, 0};
