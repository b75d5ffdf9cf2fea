#include "rules/registry.h"

const RuleFamily model_family = {"model", "HLods, HModels, LODModels, collections, aggregates, boxes and nulls", NULL,
                                 0};
