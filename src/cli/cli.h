/* What the files of the command share. It sees the core only through w3dlint.h. */
#pragma once

#include "base/name_map.h"
#include "base/text.h"
#include "host/system.h"
#include "w3dlint.h"

/* arguments.c */
typedef struct Argument {
    const char *option;
    const char *value; /* or NULL */
} Argument;

typedef struct Arguments {
    VECTOR(Argument) taken; /* for setting up further runs */
    Buffer own_answer;      /* the help or the version, if that is asked for */
    bool watches;
} Arguments;

/* Hands the options and paths to the run. */
MUST_USE Failure arguments_parse(Arena *arena, Strings arguments, W3dlintRun *run, Arguments *parsed);

/* watch.c */
typedef struct Watch {
    Arena arena;
    NameMap notices; /* each with the number of the last check that gave it */
    uint64_t checks;
} Watch;

/* Whether a notice is news: neither this check nor the last has given it. */
bool watch_hears_first(Watch *watch, const char *notice);

/* `told` is the check whose findings the user knows. Returns only if nothing can be printed any more. */
void watch_files(Watch *watch, W3dlintWorkspace *workspace, const Arguments *arguments, W3dlintRun **told);

/* progress.c */
typedef struct Progress {
    uint64_t due; /* when the line is next drawn */
    bool wanted;
    bool drawn;
} Progress;

Progress progress_begin(uint64_t run_started);

/* Erases the line once all is done. */
void progress_show(Progress *progress, const char *activity, size_t done, size_t total);

/* dropped.c */

/* Options come from a shortcut or a script, whose author has chosen what becomes of the report. */
bool dropped_only_paths(Strings arguments);

/* Opens the finished run's report in the viewer. The window stays if it tells of trouble. */
W3dlintStatus dropped_show_report(Arena *arena, DocumentViewer *viewer, W3dlintRun *run, W3dlintStatus status);
