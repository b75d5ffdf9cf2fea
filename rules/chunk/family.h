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

/* Reports each misfit of a kind. The function, unless it is NULL, then advises or offers a repair. */
typedef void MisfitRepair(Lint *lint, const W3dMisfit *misfit);
#define EACH_MISFIT(wanted, function)                                                                                  \
    .check.w3d = report_misfits, .kind = (wanted), WITH_ITEM_CHECK(MisfitRepair, function)
void report_misfits(Lint *lint, const W3dFile *file);

/* Reports the misfits of the rule's kind, and offers to rebuild a collision tree that has them. */
void check_lacking_data(Lint *lint, const W3dFile *file);
