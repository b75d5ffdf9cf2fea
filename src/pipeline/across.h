/* The fourth stage: the checks that need a second file, a whole project or an earlier revision. */
#pragma once

#include "pipeline/link.h"

/* The verdicts of the inputs, and behind them those of other files that have turned out to be concerned. */
Verdicts check_across(const Linked *linked);

/* compare.c: each model against its earlier revision. */
void check_changes(const Linked *linked, Verdicts *verdicts);
