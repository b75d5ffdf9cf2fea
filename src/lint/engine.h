/* Runs the checks that a plan lists. Findings gather in the Lint. */
#pragma once

#include "lint/lint.h"

/* `arena` is scratch memory and `kept` holds the findings. */
Lint lint_begin(Arena *arena, Arena *kept, const Policy *policy, const Source *source, const Project *project);

/* Runs every check that needs no second file. */
void lint_contents(Lint *lint, const Model *model);

#define DECLARE_RUNNER(name, Type) void lint_##name(Lint *lint, const struct Type *subject);
LINT_SUBJECTS(DECLARE_RUNNER)
#undef DECLARE_RUNNER
