#include "rules/name/family.h"

#include "rules/registry.h"

const RuleFamily name_family = RULE_FAMILY("name", "Length, termination and clashes of names", &name_length_rules,
                                           &name_texture_rules, &name_lookup_rules, &name_habit_rules);
