#include "cli/options.h"

#include <getopt.h>

#include "base/nearest.h"
#include "base/text.h"
#include "host/system.h"

enum {
    MOST_JOBS = 1024,
    HELP_COLUMN = 26
};

/* Options that have a short form are keyed by its letter. */
typedef enum OptionKey {
    OPTION_PATH = 1, /* getopt's key for an argument that is no option */
    OPTION_HELP = 'h',
    OPTION_JOBS = 'j',
    OPTION_OUTPUT = 'o',
    OPTION_QUIET = 'q',
    OPTION_FORMAT = 256,
    OPTION_REPORT,
    OPTION_MIN_SEVERITY,
    OPTION_STATISTICS,
    OPTION_COLOR,
    OPTION_GAME,
    OPTION_MS3D_TARGET,
    OPTION_SELECT,
    OPTION_IGNORE,
    OPTION_FAIL_ON,
    OPTION_FIX,
    OPTION_UNSAFE_FIXES,
    OPTION_DRY_RUN,
    OPTION_CONFIG,
    OPTION_NO_CONFIG,
    OPTION_EXCLUDE,
    OPTION_BASELINE,
    OPTION_NO_BASELINE,
    OPTION_WRITE_BASELINE,
    OPTION_BASE,
    OPTION_WRITE_MANIFEST,
    OPTION_STAGED,
    OPTION_AGAINST,
    OPTION_COMPARE,
    OPTION_LIST_RULES,
    OPTION_EXPLAIN,
    OPTION_DUMP,
    OPTION_OUTLINE,
    OPTION_ALLOW_EMPTY,
    OPTION_VERSION,
} OptionKey;

typedef struct OptionRow {
    OptionKey key;
    const char *name;
    const char *value; /* what it takes, or NULL */
    const char *help;
    const char *heading; /* of the group that it starts */
} OptionRow;

static const OptionRow rows[] = {
    {OPTION_GAME, "game", GAME_NAMES, "whose limits apply (default: any)", "Checking"},
    {OPTION_MS3D_TARGET, "ms3d-target", "assimp|irrlicht|mm3d|blender",
     "also report valid files that this loader mishandles; repeatable", NULL},
    {OPTION_SELECT, "select", "LIST", "run only these rules or families, and show them at any severity", NULL},
    {OPTION_IGNORE, "ignore", "LIST", "leave out these rules or families", NULL},
    {OPTION_FAIL_ON, "fail-on", "error|warning|info|never",
     "the lowest severity that gives exit status 1 (default: error)", NULL},
    {OPTION_ALLOW_EMPTY, "allow-empty", NULL, "accept a folder that holds nothing to check", NULL},
    {OPTION_JOBS, "jobs", "N", "files to check at once (default: one for each core)", NULL},

    {OPTION_FORMAT, "format", "text|junit|json|sarif|github|gitlab", "the report's format (default: text)",
     "Reporting"},
    {OPTION_OUTPUT, "output", "FILE", "write the report here", NULL},
    {OPTION_REPORT, "report", "FORMAT=FILE", "write a further report; repeatable", NULL},
    {OPTION_MIN_SEVERITY, "min-severity", "error|warning|info", "the lowest severity shown (default: warning)", NULL},
    {OPTION_STATISTICS, "statistics", NULL, "add how often each rule fired", NULL},
    {OPTION_COLOR, "color", "auto|always|never", "colour the text report (default: auto)", NULL},
    {OPTION_QUIET, "quiet", NULL, "leave out progress and the summary", NULL},

    {OPTION_FIX, "fix", NULL, "make the repairs that lose and guess nothing", "Repairing"},
    {OPTION_UNSAFE_FIXES, "unsafe-fixes", NULL, "also make those that change meaning", NULL},
    {OPTION_DRY_RUN, "dry-run", NULL, "only say what would change", NULL},

    {OPTION_CONFIG, "config", "FILE", "use these settings, not the nearest w3dlint.ini", "Project"},
    {OPTION_NO_CONFIG, "no-config", NULL, "use no settings", NULL},
    {OPTION_EXCLUDE, "exclude", "GLOB", "skip the files that match; repeatable", NULL},
    {OPTION_BASELINE, "baseline", "FILE", "hide the findings listed here", NULL},
    {OPTION_NO_BASELINE, "no-baseline", NULL, "hide none", NULL},
    {OPTION_WRITE_BASELINE, "write-baseline", "FILE", "accept today's findings", NULL},
    {OPTION_BASE, "base", "PATH|none", "the base game's assets, or none if the project needs none; repeatable", NULL},
    {OPTION_WRITE_MANIFEST, "write-manifest", "FILE", "list the assets in each PATH, for use as a base", NULL},

    {OPTION_STAGED, "staged", NULL, "check git's index: the staged changes, or all that it holds in each PATH",
     "Revisions"},
    {OPTION_AGAINST, "against", "REV", "also say what changed in models since this git revision", NULL},
    {OPTION_COMPARE, "compare", "OLD NEW", "say what changed between two files or folders", NULL},

    {OPTION_LIST_RULES, "list-rules", NULL, "list the rules, as text or json", "Looking things up"},
    {OPTION_EXPLAIN, "explain", "RULE", "explain a rule or a family", NULL},
    {OPTION_DUMP, "dump", "FILE", "show a model's chunks or sections, as text or json", NULL},
    {OPTION_OUTLINE, "outline", "FILE", "sum up a model in a few lines, for git's textconv", NULL},
    {OPTION_HELP, "help", NULL, "show this help", NULL},
    {OPTION_VERSION, "version", NULL, "show the version", NULL},
};

static const Format formats[] = {
    {"text", render_text},   {"junit", render_junit},   {"json", render_json},
    {"sarif", render_sarif}, {"github", render_github}, {"gitlab", render_gitlab},
};

typedef struct Parser {
    Arena *arena;
    const Catalog *catalog;
    Options *options;
    const OptionRow *row;
    const char *value;
    const OptionRow *command_row;
} Parser;

static Failure refuse_value(const Parser *parser)
{
    return arena_format(parser->arena, "it takes %s, not '%s'", parser->row->value, parser->value);
}

static const Format *format_named(Bytes name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_is(name, formats[i].name))
            return &formats[i];
    }
    return NULL;
}

static const char *report_path(const Parser *parser, const char *path)
{
    return strcmp(path, "-") == 0 ? NULL : system_path(parser->arena, path);
}

static Failure take_report(const Parser *parser)
{
    const char *equals = strchr(parser->value, '=');
    if (!equals || !equals[1])
        return refuse_value(parser);
    ReportRequest request = {format_named(text_before(text_of(parser->value), '=')), report_path(parser, equals + 1)};
    if (!request.format)
        return arena_format(parser->arena, "the format in '%s' is none of text, junit, json, sarif, github and gitlab",
                            parser->value);
    VECTOR_PUSH(parser->arena, &parser->options->reports, request);
    return NULL;
}

static Failure take_severity(const Parser *parser, Severity highest, Severity *severity)
{
    for (*severity = SEVERITY_INFO; *severity <= highest; (*severity)++) {
        if (text_is(text_of(parser->value), severity_name(*severity)))
            return NULL;
    }
    return refuse_value(parser);
}

static Failure take_color(const Parser *parser)
{
    static const char *const names[] = {[COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never"};
    for (ColorChoice choice = COLOR_AUTO; choice <= COLOR_NEVER; choice++) {
        parser->options->color = choice;
        if (text_is(text_of(parser->value), names[choice]))
            return NULL;
    }
    return refuse_value(parser);
}

static Failure take_loader(const Parser *parser)
{
    LoaderNames loaders = all_loaders();
    FOR_EACH(const LoaderName, loader, loaders) {
        if (text_is(text_of(parser->value), loader->name)) {
            parser->options->loaders |= loader->loader;
            return NULL;
        }
    }
    return refuse_value(parser);
}

static Failure take_jobs(const Parser *parser)
{
    uint64_t jobs = 0;
    if (!text_to_number(text_of(parser->value), MOST_JOBS, &jobs) || jobs == 0)
        return arena_format(parser->arena, "it takes a number from 1 to %d, not '%s'", MOST_JOBS, parser->value);
    parser->options->jobs = (size_t)jobs;
    return NULL;
}

static Failure take_command(Parser *parser, Command command, const char *subject)
{
    if (parser->command_row)
        return arena_format(parser->arena, "it cannot follow --%s", parser->command_row->name);
    parser->command_row = parser->row;
    parser->options->command = command;
    parser->options->subject = subject;
    return NULL;
}

static Failure take_option(Parser *parser)
{
    Arena *arena = parser->arena;
    Options *options = parser->options;
    const char *value = parser->value;
    const char *path = system_path(arena, value);
    if (parser->row->value && !*value)
        return refuse_value(parser);

    // clang-format off
    switch (parser->row->key) {
    case OPTION_QUIET:          options->quiet = true; break;
    case OPTION_STATISTICS:     options->statistics = true; break;
    case OPTION_FIX:            options->fix = true; break;
    case OPTION_UNSAFE_FIXES:   options->unsafe_fixes = true; break;
    case OPTION_DRY_RUN:        options->dry_run = true; break;
    case OPTION_NO_CONFIG:      options->no_config = true; break;
    case OPTION_NO_BASELINE:    options->no_baseline = true; break;
    case OPTION_STAGED:         options->staged = true; break;
    case OPTION_ALLOW_EMPTY:    options->allow_empty = true; break;
    case OPTION_CONFIG:         options->config = path; break;
    case OPTION_BASELINE:       options->baseline = path; break;
    case OPTION_WRITE_BASELINE: options->write_baseline = path; break;
    case OPTION_AGAINST:        options->against = value; break;
    case OPTION_OUTPUT:         options->reports.items[0].path = report_path(parser, value); break;
    case OPTION_EXCLUDE:        VECTOR_PUSH(arena, &options->excludes, value); break;
    case OPTION_BASE:           VECTOR_PUSH(arena, &options->bases, path); break;
    case OPTION_REPORT:         return take_report(parser);
    case OPTION_COLOR:          return take_color(parser);
    case OPTION_JOBS:           return take_jobs(parser);
    case OPTION_MS3D_TARGET:    return take_loader(parser);
    case OPTION_MIN_SEVERITY:   return take_severity(parser, SEVERITY_ERROR, &options->min_severity);
    case OPTION_FAIL_ON:        return take_severity(parser, SEVERITY_NEVER, &options->fail_on);
    case OPTION_SELECT:         return catalog_select_list(parser->catalog, arena, text_of(value), &options->selected);
    case OPTION_IGNORE:         return catalog_select_list(parser->catalog, arena, text_of(value), &options->ignored);
    case OPTION_COMPARE:        return take_command(parser, COMMAND_COMPARE, path);
    case OPTION_WRITE_MANIFEST: return take_command(parser, COMMAND_WRITE_MANIFEST, path);
    case OPTION_LIST_RULES:     return take_command(parser, COMMAND_LIST_RULES, NULL);
    case OPTION_EXPLAIN:        return take_command(parser, COMMAND_EXPLAIN, value);
    case OPTION_DUMP:           return take_command(parser, COMMAND_DUMP, path);
    case OPTION_OUTLINE:        return take_command(parser, COMMAND_OUTLINE, path);
    case OPTION_HELP:           options->command = COMMAND_HELP; break;
    case OPTION_VERSION:        options->command = COMMAND_VERSION; break;
    case OPTION_GAME:
        options->profile = profile_named(text_of(value));
        return options->profile ? NULL : refuse_value(parser);
    case OPTION_FORMAT:
        options->reports.items[0].format = format_named(text_of(value));
        return options->reports.items[0].format ? NULL : refuse_value(parser);
    case OPTION_PATH:           break;
    }
    // clang-format on
    return NULL;
}

static Failure check_look_up(Arena *arena, const Options *options, const char *name)
{
    Renderer *render = options->reports.items[0].format->render;
    bool has_json = options->command == COMMAND_LIST_RULES || options->command == COMMAND_DUMP;
    if (options->paths.count)
        return arena_format(arena, "--%s takes no further path, such as '%s'", name, options->paths.items[0]);
    if (render != render_text && !(has_json && render == render_json))
        return arena_format(arena, "--%s can be printed only as text%s", name, has_json ? " or json" : "");
    return NULL;
}

static Failure check_combination(const Parser *parser)
{
    const Options *options = parser->options;
    const struct {
        bool holds;
        Failure failure;
    } conflicts[] = {
        {options->unsafe_fixes && !options->fix, "--unsafe-fixes needs --fix"},
        {options->dry_run && !options->fix, "--dry-run needs --fix"},
        {options->dry_run && options->write_baseline,
         "--dry-run writes nothing, so it cannot go with --write-baseline"},
        {options->fix && options->staged, "--fix cannot go with --staged: repair the work tree, then stage the result"},
        {options->config && options->no_config, "--config cannot go with --no-config"},
        {options->baseline && options->no_baseline, "--baseline cannot go with --no-baseline"},
        {options->command == COMMAND_COMPARE && options->paths.count != 1, "--compare takes two paths: OLD and NEW"},
    };
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        if (conflicts[i].holds)
            return conflicts[i].failure;
    }
    if (!parser->command_row)
        return NULL;
    const char *name = parser->command_row->name;
    if (options->fix || options->staged || options->against || options->write_baseline)
        return arena_format(parser->arena, "--%s cannot go with --fix, --staged, --against or --write-baseline", name);
    if (options->reports.count > 1 && options->command != COMMAND_COMPARE)
        return arena_format(parser->arena, "--%s cannot go with --report", name);
    return options->command >= COMMAND_LIST_RULES ? check_look_up(parser->arena, options, name) : NULL;
}

static const OptionRow *row_with_key(int key)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if ((int)rows[i].key == key)
            return &rows[i];
    }
    return NULL;
}

static Failure refuse_option(Arena *arena, const char *argument)
{
    Bytes name = text_before(text_of(argument + strspn(argument, "-")), '=');
    Nearest nearest = {.wanted = name};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (text_starts_with(text_of(argument), "--") && bytes_equal(name, text_of(rows[i].name)))
            return arena_format(arena, "--%s takes no value", rows[i].name);
        nearest_consider(&nearest, text_of(rows[i].name));
    }
    if (name.size < 2)
        return arena_format(arena, "unknown option '%s'", argument);
    return arena_format(arena, "unknown option '%s'; the nearest is '--%s'", argument,
                        arena_string(arena, nearest.best));
}

static Failure take_argument(Parser *parser, int key, const char *argument)
{
    Arena *arena = parser->arena;
    if (key == OPTION_PATH) {
        system_paths(arena, optarg, &parser->options->paths);
        return NULL;
    }
    parser->row = row_with_key(key);
    parser->value = optarg ? optarg : "";
    if (!parser->row)
        return key == ':' ? arena_format(arena, "%s needs a value", argument) : refuse_option(arena, argument);
    Failure failure = take_option(parser);
    return failure ? arena_format(arena, "--%s: %s", parser->row->name, failure) : NULL;
}

Failure options_parse(Arena *arena, const Catalog *catalog, Strings arguments, Options *options)
{
    struct option table[COUNT_OF(rows) + 1] = {{0}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        table[i] =
            (struct option){rows[i].name, rows[i].value ? required_argument : no_argument, NULL, (int)rows[i].key};
    char **words = ARENA_ARRAY(arena, char *, arguments.count + 1);
    for (size_t i = 0; i < arguments.count; i++)
        words[i] = arena_string(arena, text_of(arguments.items[i]));

    *options = (Options){.fail_on = SEVERITY_ERROR, .jobs = system_core_count()};
    VECTOR_PUSH(arena, &options->reports, (ReportRequest){&formats[0], NULL});
    Parser parser = {.arena = arena, .catalog = catalog, .options = options};
    for (int key = 0, at = 1; (key = getopt_long((int)arguments.count, words, "-:hj:o:q", table, NULL)) != -1;
         at = optind) {
        Failure failure = take_argument(&parser, key, words[at]);
        if (failure || options->command >= COMMAND_HELP)
            return failure;
    }
    for (size_t i = (size_t)optind; i < arguments.count; i++)
        system_paths(arena, words[i], &options->paths);

    Failure failure = check_combination(&parser);
    if (!failure && options->command == COMMAND_COMPARE) {
        VECTOR_PUSH(arena, &options->paths, options->paths.items[0]);
        options->paths.items[0] = options->subject;
    }
    return failure;
}

void options_help(Buffer *out)
{
    buffer_print(out, "Usage: w3dlint [OPTIONS] [PATH...]\n\n"
                      "Checks W3D and MS3D models, and the game data that uses them. A PATH is a file, a folder, or a\n"
                      "BIG or MIX archive; none means the current folder.\n");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const OptionRow *row = &rows[i];
        if (row->heading)
            buffer_format(out, "\n%s:\n", row->heading);
        size_t start = out->size;
        buffer_print(out, "  ");
        if (row->key < OPTION_FORMAT)
            buffer_format(out, "-%c, ", (char)row->key);
        buffer_format(out, "--%s%s%s", row->name, row->value ? " " : "", row->value ? row->value : "");
        int used = (int)(out->size - start);
        bool fits = used < HELP_COLUMN;
        buffer_format(out, "%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? used : 0), "", row->help);
    }
    buffer_print(
        out,
        "\nExit status: 0 if nothing at or above --fail-on remains, 1 if something does, 2 if the run went wrong.\n");
}
