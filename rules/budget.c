#include "rules/registry.h"

const RuleFamily budget_family = {"budget", "Limits that a project sets for itself", NULL, 0};
