#pragma once

#include "lint/catalog.h"

RuleFamilies all_rule_families(void);
