/* Where reports, pictures, baselines and manifests must not go. */
#pragma once

#include "pipeline/list.h"

/* Refuses outputs that would destroy something. `inventory` is NULL for a command that lists no files. */
MUST_USE Failure guard_outputs(Workspace *workspace, const Inventory *inventory);
