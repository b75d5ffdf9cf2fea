/* The commands that answer from the catalog of rules, or from one model. */
#pragma once

#include "pipeline/workspace.h"

MUST_USE Failure look_up(Workspace *workspace, Buffer *answer, bool *shows_damage);
