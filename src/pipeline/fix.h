/* --fix. It goes the way of an edit, but each file's repairs stand alone, so one that fails keeps no other back. */
#pragma once

#include "pipeline/check.h"

/* `check_again` is called with the verdicts, for each file that was repaired. */
void repair_inputs(Checked *checked, Task *check_again);
