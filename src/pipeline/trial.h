/* Checks a change before it is made: the files that it concerns, on an overlay, with their references. */
#pragma once

#include "edit/journal.h"
#include "pipeline/workspace.h"

/* Returns the first error that the moves would cause, or NULL. `concerned` marks further files to check, or is NULL.
 * Adds the warnings that they would cause. */
MUST_USE Failure try_moves(const Workspace *workspace, const Project *project, Moves moves, const bool *concerned,
                           Strings *warnings);
