/* Numbers that point past the end of their array. The engine checks hardly any, and the file never tells the right
 * value, so there is no safe repair. */
#include "rules/index/family.h"

#include "rules/registry.h"

const RuleFamily index_family = RULE_FAMILY("index", "Numbers that point past the end of their array",
                                            &index_geometry_rules, &index_material_rules, &index_bone_rules);
