/* Every family of rules. Each is defined in the file or folder of its name. */
#pragma once

#include "lint/catalog.h"

extern const RuleFamily file_family;
extern const RuleFamily chunk_family;
extern const RuleFamily version_family;
extern const RuleFamily name_family;
extern const RuleFamily index_family;
extern const RuleFamily pivot_family;
extern const RuleFamily aabtree_family;
extern const RuleFamily mesh_family;
extern const RuleFamily material_family;
extern const RuleFamily anim_family;
extern const RuleFamily model_family;
extern const RuleFamily effect_family;
extern const RuleFamily rigging_family;
extern const RuleFamily ms3d_family;
extern const RuleFamily budget_family;
extern const RuleFamily ref_family;
extern const RuleFamily texture_family;
extern const RuleFamily archive_family;
extern const RuleFamily ini_family;
extern const RuleFamily preset_family;
extern const RuleFamily change_family;

RuleFamilies all_rule_families(void);
