/* Reads the command line, runs its command, and turns the outcome into an exit status. */
#include "base/escape.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/show.h"
#include "cli/stages.h"
#include "report/rules.h"
#include "rules/registry.h"

typedef enum ExitStatus {
    EXIT_CLEAN = 0,
    EXIT_FINDINGS = 1,
    EXIT_MISHAP = 2,
} ExitStatus;

static Failure look_up(Run *run, Buffer *out)
{
    const Options *options = run->options;
    const Catalog *catalog = run->results.catalog;
    bool as_json = options->reports.items[0].format->render == render_json;
    Selector selector;
    Failure failure = NULL;
    switch (options->command) {
    case COMMAND_HELP:
        options_help(out);
        break;
    case COMMAND_VERSION:
        buffer_print(out, "w3dlint " W3DLINT_VERSION "\n");
        break;
    case COMMAND_LIST_RULES:
        if (as_json)
            list_rules_as_json(catalog, out);
        else
            list_rules_as_text(run->arena, catalog, out);
        break;
    case COMMAND_EXPLAIN:
        failure = catalog_select(catalog, run->arena, text_of(options->subject), &selector);
        if (!failure)
            explain_rules(run->arena, catalog, &selector, out);
        break;
    default:
        failure = show_model(run, as_json, out);
    }
    return failure;
}

static Failure print_look_up(Run *run)
{
    const char *path = run->options->reports.items[0].path;
    Buffer out = {0};
    Failure failure = look_up(run, &out);
    if (!failure && path)
        failure = check_output(run, path);
    Failure unwritten = failure ? NULL : write_output(path, buffer_bytes(&out));
    if (unwritten)
        run_mishap(run, path ? path : "standard output", unwritten);
    buffer_release(&out);
    return failure;
}

static ExitStatus refuse(Arena *arena, Failure failure, const char *hint)
{
    (void)fprintf(stderr, "w3dlint: %s\n%s", printable(arena, text_of(failure)), hint);
    return EXIT_MISHAP;
}

static ExitStatus status_of(const Run *run)
{
    if (run->results.mishaps.count)
        return EXIT_MISHAP;
    FOR_EACH(const Finding, finding, run->results.findings) {
        if (finding->severity >= run->options->fail_on)
            return EXIT_FINDINGS;
    }
    return run->shows_damage ? EXIT_FINDINGS : EXIT_CLEAN;
}

static ExitStatus execute(Arena *arena, const Options *options, const Catalog *catalog)
{
    Run run;
    run_open(&run, arena, options, catalog);
    Failure failure = NULL;
    if (options->command == COMMAND_CHECK || options->command == COMMAND_COMPARE)
        failure = run_checks(&run);
    else if (options->command == COMMAND_WRITE_MANIFEST)
        failure = write_manifest(&run);
    else
        failure = print_look_up(&run);
    ExitStatus status = failure ? refuse(arena, failure, "") : status_of(&run);
    run_close(&run);
    return status;
}

int main(int argc, char **argv)
{
    json_set_alloc_funcs(memory_allocate, free);
    Arena arena = {0};
    Strings arguments = system_start(&arena, argc, argv);
    Catalog catalog = catalog_of(&arena, all_rule_families());
    Options options;
    Failure failure = options_parse(&arena, &catalog, arguments, &options);
    ExitStatus status =
        failure ? refuse(&arena, failure, "See `w3dlint --help`.\n") : execute(&arena, &options, &catalog);
    arena_release(&arena);
    return (int)status;
}
