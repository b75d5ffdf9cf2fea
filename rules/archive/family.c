#include "rules/archive/family.h"

#include "rules/registry.h"

const RuleFamily archive_family =
    RULE_FAMILY("archive", "BIG and MIX archives", &archive_table_rules, &archive_member_rules, &archive_mix_rules);
