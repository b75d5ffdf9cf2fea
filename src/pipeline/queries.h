/* --who-uses, --needs, --unused and --unchecked. They link a whole project, and check nothing. */
#pragma once

#include "pipeline/workspace.h"

MUST_USE Failure answer_query(Workspace *workspace, Buffer *out);
