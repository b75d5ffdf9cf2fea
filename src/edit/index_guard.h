/* BFME finds each object by the name, offset and size that asset.dat records. A repair that changes any of these
 * would make a working model vanish from the game until the index is rebuilt, so it is not safe. */
#pragma once

#include "lint/finding.h"

/* Marks the findings whose edits would do that. */
void guard_index(const Model *model, Findings *findings);
