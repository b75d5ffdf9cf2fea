/* The last stage: sorts the findings by the file that they stand on, holds them against baselines, and counts them. */
#pragma once

#include "pipeline/check.h"

Results settle(const Checked *checked, const Verdicts *verdicts);

/* All so far, sorted, and each once: a path may be named twice, and JUnit's cases must differ. */
Mishaps settled_mishaps(Run *run);
