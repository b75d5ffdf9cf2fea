/* The last stage: sorts the findings by the file that they stand on, holds them against baselines, and finds their
 * causes. */
#pragma once

#include "pipeline/link.h"

Results settle(const Linked *linked, const Verdicts *verdicts);

/* All so far, sorted, and each once: a path may be named twice, and JUnit's cases must differ. */
Mishaps settled_mishaps(Run *run);
