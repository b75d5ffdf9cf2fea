/* How names resolve for the file that is being checked, under its settings. */
#pragma once

#include "lint/lint.h"
#include "project/resolve.h"

/* `outline` is the file's own, or NULL if it is no model. */
Viewpoint lint_viewpoint(const Lint *lint, const Outline *outline);

/* "; did you mean NAME?" to end a message with, or nothing for an empty suggestion. */
NEVER_NULL const char *did_you_mean(Lint *lint, Bytes suggestion);
