/* --init: sets a repository up. It asks nothing and overwrites nothing. */
#pragma once

#include "pipeline/workspace.h"

/* `answer` says what was done, and what is left to do. */
MUST_USE Failure init_repository(Run *run, Buffer *answer);
