#pragma once

#include "lint/lint.h"

extern const RuleGroup index_geometry_rules;
extern const RuleGroup index_material_rules;
extern const RuleGroup index_bone_rules;
