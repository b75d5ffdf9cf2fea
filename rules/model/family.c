#include "rules/model/model.h"
#include "rules/registry.h"

const RuleFamily model_family =
    RULE_FAMILY("model", "HLods, HModels, LODModels, collections, aggregates, boxes and nulls", &model_level_rules,
                &model_part_rules, &model_orphan_rules, &model_cycle_rules, &model_box_rules);
