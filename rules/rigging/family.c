#include "rules/rigging/family.h"

#include "rules/registry.h"

const RuleFamily rigging_family = RULE_FAMILY(
    "rigging", "The boxes, bones and flags that Renegade's vehicles, characters and buildings need",
    &rigging_collision_rules, &rigging_wheel_rules, &rigging_bone_rules, &rigging_need_rules, &rigging_level_rules);
