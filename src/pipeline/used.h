/* Whether the game can meet a fault at all. */
#pragma once

#include "pipeline/baselines.h"
#include "pipeline/link.h"

/* Tells each finding that remains whether its file is in use. Reads no more of a project than that takes. */
void judge_use(const Linked *linked, const Dossiers *dossiers);

/* For each of the web's files, whether it replaces one of a base. NULL if it has no base. */
const bool *overrides_in(const Linked *linked, const Web *web);
