/* A line of progress on standard error, once a run has taken long enough to wonder about. */
#include "cli/cli.h"

#define ERASE_LINE "\r\x1b[K"

enum {
    FIRST_DELAY_MS = 1000,
    REDRAW_DELAY_MS = 100
};

Progress progress_begin(uint64_t run_started)
{
    return (Progress){run_started + FIRST_DELAY_MS, stream_is_terminal(stderr), false};
}

void progress_show(Progress *progress, const char *activity, size_t done, size_t total)
{
    if (done == total && progress->drawn) {
        (void)fputs(ERASE_LINE, stderr);
        progress->drawn = false;
    } else if (done < total && progress->wanted && system_milliseconds() >= progress->due) {
        /* The cursor goes back, so that a message takes the line's place and is not run into it. */
        (void)fprintf(stderr, ERASE_LINE "%s file %zu of %zu\r", activity, done + 1, total);
        progress->due = system_milliseconds() + REDRAW_DELAY_MS;
        progress->drawn = true;
    }
}
