/* Spreads independent tasks over threads. */
#pragma once

#include <stddef.h>

/* `worker` is below the number of jobs, and no two threads share one. */
typedef void ParallelTask(void *context, size_t worker, size_t index);

/* Runs the task once for each index below `count`. The calling thread is worker 0. */
void parallel_for(size_t count, size_t jobs, ParallelTask *task, void *context);
