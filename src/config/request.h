/* What a run is asked to do: the command's options, by name. */
#pragma once

#include "config/host.h"
#include "edit/order.h"
#include "report/results.h"

typedef enum Command {
    COMMAND_CHECK,
    COMMAND_COMPARE,
    COMMAND_WRITE_MANIFEST,
    COMMAND_WRITE_ASSET_DAT,
    COMMAND_EDIT,
    COMMAND_INIT,
    COMMAND_DETECT_GAME,
    COMMAND_WHO_USES,
    COMMAND_NEEDS,
    COMMAND_UNUSED,
    COMMAND_UNCHECKED,
    COMMAND_LIST_RULES,
    COMMAND_EXPLAIN,
    COMMAND_DUMP,
    COMMAND_OUTLINE,
    COMMAND_PICTURE,
    COMMAND_SCENE,
} Command;

typedef enum ColorChoice {
    COLOR_AUTO = 1,
    COLOR_ALWAYS,
    COLOR_NEVER,
} ColorChoice;

typedef enum Grouping {
    GROUP_BY_CAUSE = 1,
    GROUP_NOT_AT_ALL,
} Grouping;

/* Where the report that goes to no file ends up. */
typedef enum Terminal {
    TERMINAL_NONE,
    TERMINAL_PLAIN,
    TERMINAL_COLOR,
} Terminal;

typedef struct ReportRequest {
    const Format *format;
    const char *path; /* or NULL */
} ReportRequest;

typedef struct Request {
    Arena *arena;
    const Catalog *catalog;
    const Host *host;

    Command command;
    const char *command_name; /* its option; NULL for a check */
    const char *subject;      /* the command's argument: a rule, or a file to show, write or compare with */
    Strings paths;

    VECTOR(ReportRequest) reports; /* the first is that of --format and --output */
    Grouping grouping;             /* 0 unless given */
    ColorChoice color;
    Terminal terminal;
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
    Order order;

    const char *animation;
    bool has_frame;
    uint32_t frame; /* UINT32_MAX for all */
    bool lists_animations;

    const char *config;
    bool no_config;
    bool no_config_bases;
    const char *root;
    const char *loose;
    Strings excludes;
    const char *baseline;
    bool no_baseline;
    const char *write_baseline;
    Strings bases;

    bool staged;
    const char *against;
    size_t jobs;
    bool allow_empty;
    bool watch;
} Request;

Request request_begin(Arena *arena, const Catalog *catalog, const Host *host);

/* `value` is NULL for an option that takes none. */
MUST_USE Failure request_set(Request *request, const char *option, const char *value);

/* Refuses options that do not go together. */
MUST_USE Failure request_finish(const Request *request);

static inline bool request_gives_findings(const Request *request)
{
    return request->command <= COMMAND_COMPARE;
}

static inline bool request_is_query(const Request *request)
{
    return request->command >= COMMAND_WHO_USES && request->command <= COMMAND_UNCHECKED;
}

static inline bool request_wants_json(const Request *request)
{
    return request->reports.items[0].format->render == render_json;
}
