#include "rules/budget/family.h"

void hold_to_budget(Lint *lint, Bytes at, const char *what, uint64_t count, uint64_t limit)
{
    if (limit && count > limit)
        report_many(lint, count - limit, at, "it has %" PRIu64 " %s, but the budget is %" PRIu64, count, what, limit);
}
