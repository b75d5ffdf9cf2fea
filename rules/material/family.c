/* Messages number passes from 1 and stages from 0, as the exporters' material editors do. */
#include "rules/material/family.h"

#include "rules/registry.h"

const RuleFamily material_family = RULE_FAMILY("material", "Passes, shaders and materials", &material_list_rules,
                                               &material_pass_rules, &material_limit_rules, &material_value_rules);
