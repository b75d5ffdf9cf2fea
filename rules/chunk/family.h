/* The parser has already found what does not fit. These rules give each kind of misfit its meaning and its repair. */
#pragma once

#include "rules/prelude.h"

// NOLINTBEGIN(bugprone-macro-parentheses): declared names cannot stand in parentheses
#define FOR_EACH_MISFIT(misfit, file, wanted_kind)                                                                     \
    FOR_EACH(const W3dMisfit, misfit, (file)->misfits)                                                                 \
        if (misfit->kind == (wanted_kind))
// NOLINTEND(bugprone-macro-parentheses)

/* Those in which this damage to a top-level chunk ends in a crash, or in memory that is not the object's. */
Games games_that_crash(const Lint *lint, const W3dChunk *object, const W3dMisfit *misfit);

/* Reports it on the object that it lies in. Severity 0 is the rule's own. */
void report_misfit_as(Lint *lint, Severity severity, const W3dMisfit *misfit);
void report_misfit(Lint *lint, const W3dMisfit *misfit);
