#include "rules/registry.h"

RuleFamilies all_rule_families(void)
{
    static const RuleFamily *const families[] = {
        &file_family,    &chunk_family,  &version_family,  &name_family, &index_family,   &pivot_family,
        &aabtree_family, &mesh_family,   &material_family, &anim_family, &model_family,   &effect_family,
        &rigging_family, &ms3d_family,   &budget_family,   &ref_family,  &texture_family, &archive_family,
        &ini_family,     &preset_family, &change_family,
    };
    return (RuleFamilies){families, COUNT_OF(families)};
}
