#pragma once

#include "pipeline/workspace.h"

/* Plans the request's edit, tries it, makes it, and says what changed. After a failure nothing has. */
MUST_USE Failure make_edit(Workspace *workspace, Buffer *out);
