#include "rules/mesh/family.h"

#include "rules/registry.h"

const RuleFamily mesh_family =
    RULE_FAMILY("mesh", "Geometry, and the engines' limits on it", &mesh_value_rules, &mesh_header_rules,
                &mesh_bounds_rules, &mesh_winding_rules, &mesh_limit_rules, &mesh_skin_rules, &mesh_shadow_rules);
