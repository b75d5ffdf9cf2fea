/* A line of progress on a terminal's standard error, once a run has taken long enough to wonder about. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Progress {
    const char *activity;
    size_t total;
    uint64_t due; /* when the line is next drawn */
    bool wanted;
    bool drawn;
} Progress;

Progress progress_begin(const char *activity, size_t total, uint64_t run_started, bool quiet);
void progress_show(Progress *progress, size_t done);
void progress_end(Progress *progress);
