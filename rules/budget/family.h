/* What the files of the budget family share. Its rules are errors, since the project asked for each limit. */
#pragma once

#include "rules/prelude.h"

static inline const Budget *budget_of(const Lint *lint)
{
    return &lint->policy->choices.budget;
}

/* Reports a count that is above a limit, unless that is 0. `what` is the counted things, as in "triangles".
 * The finding counts the excess, so that a model in the baseline fails again when it grows. */
void hold_to_budget(Lint *lint, Bytes at, const char *what, uint64_t count, uint64_t limit);
