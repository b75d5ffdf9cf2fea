/* --watch: checks again and again, which reads only the files that have changed, and prints the news. */
#pragma once

#include "base/name_map.h"
#include "cli/arguments.h"

/* Starts zeroed. */
typedef struct Watch {
    Arena arena;
    NameMap notices; /* each with the number of the last check that gave it */
    uint64_t checks;
} Watch;

/* Whether a notice is news: neither this check nor the last has given it. */
bool watch_hears_first(Watch *watch, const char *notice);

/* `told` is the check whose findings the user knows. Returns only if nothing can be printed any more. */
void watch_files(Watch *watch, W3dlintWorkspace *workspace, const Arguments *arguments, W3dlintRun **told);
