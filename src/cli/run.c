#include "cli/run.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/progress.h"
#include "cli/stages.h"
#include "host/parallel.h"

void run_open(Run *run, Arena *arena, const Options *options, const Catalog *catalog)
{
    const NameMap by_path = {.exact_case = true};
    *run = (Run){arena, options, .by_location = by_path, .asset_indexes = by_path, .logic_bones = by_path};
    run->workers = ARENA_ARRAY(arena, Worker, options->jobs);
    run->results = (Results){.catalog = catalog, .fail_on = options->fail_on, .dry_run = options->dry_run};
    run->started = system_milliseconds();
    workspace_open(&run->workspace, arena, options, catalog);
}

void run_close(Run *run)
{
    close_archives(run);
    revisions_close(run);
    workspace_close(&run->workspace);
    for (size_t i = 0; i < run->options->jobs; i++) {
        arena_release(&run->workers[i].scratch);
        arena_release(&run->workers[i].kept);
        buffer_release(&run->workers[i].contents);
    }
}

void run_mishap(Run *run, const char *path, Failure failure)
{
    Mishap mishap = {printable(run->arena, text_of(path)), printable(run->arena, text_of(failure))};
    VECTOR_PUSH(run->arena, &run->results.mishaps, mishap);
    (void)fprintf(stderr, "w3dlint: %s: %s\n", mishap.path, mishap.message);
}

typedef struct Pass {
    Run *run;
    InputTask *task;
    Progress progress;
} Pass;

static void run_one(void *context, size_t worker_number, size_t index)
{
    Pass *pass = context;
    Worker *worker = &pass->run->workers[worker_number];
    arena_reset(&worker->scratch);
    pass->task(pass->run, worker, pass->run->inputs.items[index]);
    if (worker_number == 0)
        progress_show(&pass->progress, index + 1);
}

void run_for_each(Run *run, const char *activity, InputTask *task)
{
    Pass pass = {run, task, progress_begin(activity, run->inputs.count, run->started, run->options->quiet)};
    parallel_for(run->inputs.count, run->options->jobs, run_one, &pass);
    progress_end(&pass.progress);
}

Lint input_begin(Worker *worker, const Input *input)
{
    return lint_begin(&worker->scratch, &worker->kept, input->policy, &input->source, input->project);
}

void input_keep(Worker *worker, Input *input, const Lint *lint)
{
    FOR_EACH(const Finding, finding, lint->findings)
        VECTOR_PUSH(&worker->kept, &input->findings, *finding);
    FOR_EACH(const Bytes, name, lint->unchecked)
        VECTOR_PUSH(&worker->kept, &input->unchecked, *name);
}

static void check_references(Run *run, Worker *worker, Input *input)
{
    if (input->source.kind == KIND_GAME_INI)
        check_game_data(run, worker, input);
    else if (input->outline)
        check_links(run, worker, input);
}

static bool holds_something(const Run *run, const NamedPath *folder)
{
    FOR_EACH(Input *const, input, run->inputs) {
        if (((*input)->counts || (*input)->failure) && path_below(folder->location, (*input)->source.location))
            return true;
    }
    return false;
}

/* A wrong path must not keep a gate green. */
static void refuse_emptiness(Run *run)
{
    FOR_EACH(const NamedPath, folder, run->folders) {
        if (!holds_something(run, folder))
            run_mishap(run, folder->path, "this folder holds no model to check; --allow-empty accepts that");
    }
}

static Failure check_paths(Run *run)
{
    Strings paths = run->options->paths;
    if (!paths.count && !run->options->staged)
        VECTOR_PUSH(run->arena, &paths, ".");
    Failure failure = revisions_open(run, &paths);
    failure = failure ? failure : find_inputs(run, &paths);
    failure = failure ? failure : check_outputs(run);
    if (failure)
        return failure;

    find_asset_indexes(run);
    run_for_each(run, "Checking", check_contents);
    if (run->options->fix)
        repair_inputs(run);
    prepare_links(run);
    find_macros(run);
    run_for_each(run, "Resolving", check_references);
    check_usage(run);
    if (run->options->against)
        check_against(run);
    if (!run->options->allow_empty)
        refuse_emptiness(run);
    return NULL;
}

Failure run_checks(Run *run)
{
    Failure failure = run->options->command == COMMAND_COMPARE ? compare_paths(run) : check_paths(run);
    if (failure)
        return failure;
    gather_results(run);
    write_reports(run);
    return NULL;
}
