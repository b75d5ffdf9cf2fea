/* Spreads independent tasks over threads. */
#pragma once

#include "config/host.h"

/* As Host's `spread`. */
void parallel_for(size_t count, size_t jobs, ParallelTask *task, void *context);
