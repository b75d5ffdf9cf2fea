/* Findings and causes as the library hands them out. The JSON report has the same fields. */
#pragma once

#include "report/results.h"
#include "w3dlint.h"

NEVER_NULL const W3dlintFinding *finding_record(Arena *arena, const Finding *finding);
NEVER_NULL const W3dlintCause *cause_record(Arena *arena, const Cause *cause);
