/* A line of progress on a terminal's standard error, once a run has taken long enough to wonder about. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Progress {
    uint64_t due; /* when the line is next drawn */
    bool wanted;
    bool drawn;
} Progress;

Progress progress_begin(uint64_t run_started);

/* Erases the line once all is done. */
void progress_show(Progress *progress, const char *activity, size_t done, size_t total);
