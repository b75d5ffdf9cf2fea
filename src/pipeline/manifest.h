/* --write-manifest: opens the paths as bases, and writes down all that they can answer. */
#pragma once

#include "pipeline/workspace.h"

MUST_USE Failure write_manifest(Workspace *workspace);
