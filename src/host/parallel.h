/* Spreads independent tasks over threads. */
#pragma once

#include <pthread.h>

#include "base/unwind.h"
#include "config/host.h"

/* As Host's `spread`. */
void parallel_for(size_t count, size_t jobs, ParallelTask *task, void *context);

/* Locks it until cleanup_run, or until the thread is unwound. */
void mutex_hold(pthread_mutex_t *mutex, Cleanup *cleanup);
