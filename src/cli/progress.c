#include "cli/progress.h"

#include "host/system.h"

#define ERASE_LINE "\r\x1b[K"

enum {
    FIRST_DELAY_MS = 1000,
    REDRAW_DELAY_MS = 100
};

Progress progress_begin(const char *activity, size_t total, uint64_t run_started, bool quiet)
{
    return (Progress){activity, total, run_started + FIRST_DELAY_MS, !quiet && stream_is_terminal(stderr), false};
}

void progress_show(Progress *progress, size_t done)
{
    if (!progress->wanted || system_milliseconds() < progress->due)
        return;
    /* The cursor goes back, so that a message takes the line's place and is not run into it. */
    (void)fprintf(stderr, ERASE_LINE "%s file %zu of %zu\r", progress->activity, done, progress->total);
    progress->due = system_milliseconds() + REDRAW_DELAY_MS;
    progress->drawn = true;
}

void progress_end(Progress *progress)
{
    if (progress->drawn)
        (void)fputs(ERASE_LINE, stderr);
    progress->drawn = false;
}
