/* The parser has already found what does not fit. These rules give each kind of misfit its meaning and its repair. */
#pragma once

#include "rules/prelude.h"

// NOLINTBEGIN(bugprone-macro-parentheses): declared names cannot stand in parentheses
#define FOR_EACH_MISFIT(misfit, file, wanted_kind)                                                                     \
    FOR_EACH(const W3dMisfit, misfit, (file)->misfits)                                                                 \
        if (misfit->kind == (wanted_kind))
// NOLINTEND(bugprone-macro-parentheses)

/* Reports it on the object that it lies in. Severity 0 is the rule's own. */
void report_misfit(Lint *lint, Severity severity, const W3dMisfit *misfit);

/* Each reports the misfits of the rule's kind. The second also offers to rebuild a collision tree. */
void check_misfits(Lint *lint, const W3dFile *file);
void check_lacking_data(Lint *lint, const W3dFile *file);
