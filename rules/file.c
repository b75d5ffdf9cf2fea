#include "rules/registry.h"

const RuleFamily file_family = {"file", "Files that are not a usable model at all", NULL, 0};
