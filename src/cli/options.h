/* The command line. */
#pragma once

#include "report/results.h"

typedef enum Command {
    COMMAND_CHECK,
    COMMAND_COMPARE,
    COMMAND_WRITE_MANIFEST,
    COMMAND_LIST_RULES,
    COMMAND_EXPLAIN,
    COMMAND_DUMP,
    COMMAND_OUTLINE,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

typedef enum ColorChoice {
    COLOR_AUTO,
    COLOR_ALWAYS,
    COLOR_NEVER,
} ColorChoice;

typedef struct ReportRequest {
    const Format *format;
    const char *path; /* NULL for standard output */
} ReportRequest;

typedef struct Options {
    Command command;
    const char *subject; /* the command's argument: a rule, or a file to show or write */
    Strings paths;       /* under --compare, the old one and the new one */

    VECTOR(ReportRequest) reports; /* the first is that of --format and --output */
    ColorChoice color;
    bool quiet;
    bool statistics;

    const Profile *profile; /* NULL leaves it to the settings */
    Ms3dLoaders loaders;
    Selectors selected;
    Selectors ignored;
    Severity min_severity; /* 0 unless given */
    Severity fail_on;

    bool fix;
    bool unsafe_fixes;
    bool dry_run;

    const char *config;
    bool no_config;
    Strings excludes;
    const char *baseline;
    bool no_baseline;
    const char *write_baseline;
    Strings bases;

    bool staged;
    const char *against;
    size_t jobs;
    bool allow_empty;
} Options;

MUST_USE Failure options_parse(Arena *arena, const Catalog *catalog, Strings arguments, Options *options);

void options_help(Buffer *out);
