#include "rules/registry.h"

const RuleFamily texture_family = {"texture", "The image files that models use", NULL, 0};
