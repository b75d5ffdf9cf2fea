/* The fourth stage: the checks that need a second file, a whole project or an earlier revision. */
#pragma once

#include "pipeline/link.h"

/* The verdicts of the inputs, and behind them those of other files that have turned out to be concerned. */
Verdicts check_across(const Linked *linked);

/* compare.c: each model against its earlier revision. */
void check_changes(const Linked *linked, Verdicts *verdicts);

/* dependants.c, new_names.c */
void check_dependants(const Linked *linked, Web *web, Verdicts *verdicts);
void check_new_names(const Linked *linked, Web *web, Verdicts *verdicts);

/* For a task, and a file that is no input: the checks of its references. */
void link_and_check(Worker *worker, const Strand *strand);
