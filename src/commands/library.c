/* The public functions. Each first points this thread's memory hook at its caller's. */
#include "w3dlint.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"
#include "commands/command.h"
#include "rules/registry.h"
#include "store/overlay.h"

struct W3dlintWorkspace {
    Arena arena;
    Overlay overlay;
    Machine machine;
    Catalog catalog;
    FactStore facts;
};

struct W3dlintRun {
    Arena arena;
    Request request;
    Run run;
    Outcome outcome;
    W3dlintStatus status;
    bool has_run;
};

static const char *told(Arena *arena, Failure failure)
{
    return failure ? printable(arena, text_of(failure)) : NULL;
}

W3dlintWorkspace *library_open(Host host, const W3dlintHooks *hooks)
{
    Machine machine = {host, hooks ? *hooks : (W3dlintHooks){0}};
    machine_enter(&machine);
    W3dlintWorkspace *workspace = memory_allocate(sizeof *workspace);
    *workspace = (W3dlintWorkspace){.machine = machine};
    Tree *disk = host.disk.methods ? &workspace->machine.host.disk : NULL;
    overlay_open(&workspace->overlay, disk);
    workspace->machine.files = workspace->facts.tree = &workspace->overlay.tree;
    workspace->machine.facts = &workspace->facts;
    /* If the current folder is gone, only absolute paths still lead anywhere. */
    const char *current_folder = disk ? tree_resolve(disk, &workspace->arena, ".") : NULL;
    workspace->machine.current_folder = current_folder ? current_folder : "/";
    workspace->catalog = catalog_of(&workspace->arena, all_rule_families());
    return workspace;
}

W3dlintWorkspace *w3dlint_open(const W3dlintHooks *hooks)
{
    return library_open((Host){.cores = 1}, hooks);
}

void w3dlint_close(W3dlintWorkspace *workspace)
{
    fact_store_close(&workspace->facts);
    overlay_close(&workspace->overlay);
    arena_release(&workspace->arena);
    free(workspace);
}

static const char *location_in(W3dlintWorkspace *workspace, const char *path)
{
    const Machine *machine = &workspace->machine;
    machine_enter(machine);
    path = machine->host.path ? machine->host.path(&workspace->arena, path) : path;
    return tree_locate(machine->files, &workspace->arena, machine->current_folder, path);
}

const char *w3dlint_add_file(W3dlintWorkspace *workspace, const char *path, const void *bytes, size_t size)
{
    return overlay_put(&workspace->overlay, location_in(workspace, path), (Bytes){bytes, size});
}

const char *w3dlint_add_reader(W3dlintWorkspace *workspace, const char *path, uint64_t size, W3dlintReader *reader,
                               void *context)
{
    return overlay_promise(&workspace->overlay, location_in(workspace, path), size, reader, context);
}

const char *w3dlint_read_file(W3dlintWorkspace *workspace, const char *path, W3dlintSink *sink, void *context)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = tree_read(workspace->machine.files, location_in(workspace, path), SIZE_MAX, &contents, &status);
    if (!failure)
        sink(context, contents.data, contents.size);
    buffer_release(&contents);
    return told(&workspace->arena, failure);
}

W3dlintRun *w3dlint_begin(W3dlintWorkspace *workspace)
{
    machine_enter(&workspace->machine);
    W3dlintRun *run = memory_allocate(sizeof *run);
    *run = (W3dlintRun){.run = run_of(&run->arena, &run->request, &workspace->catalog, &workspace->machine)};
    run->request = request_begin(&run->arena, &workspace->catalog, &workspace->machine.host);
    return run;
}

void w3dlint_end(W3dlintRun *run)
{
    outcome_release(&run->outcome);
    run_release(&run->run);
    arena_release(&run->arena);
    free(run);
}

const char *w3dlint_set(W3dlintRun *run, const char *option, const char *value)
{
    machine_enter(run->run.machine);
    return run->has_run ? "the run is over" : told(&run->arena, request_set(&run->request, option, value));
}

W3dlintStatus w3dlint_run(W3dlintRun *run)
{
    machine_enter(run->run.machine);
    if (!run->has_run) {
        Failure failure = request_finish(&run->request);
        fact_store_refresh(run->run.facts.store);
        if (!failure)
            failure = run->request.command == COMMAND_INIT ? init_repository(&run->run, &run->outcome.answer)
                                                           : command_run(&run->run, &run->outcome);
        run->outcome.failure = told(&run->arena, failure);
        run->status = outcome_status(&run->run, &run->outcome);
    }
    run->has_run = true;
    return run->status;
}

const char *w3dlint_failure(const W3dlintRun *run)
{
    return run->outcome.failure;
}

const char *w3dlint_write(W3dlintRun *run, const char *format, W3dlintSink *sink, void *context)
{
    machine_enter(run->run.machine);
    const Format *wanted = format ? format_named(text_of(format)) : NULL;
    if (!run->has_run || run->outcome.failure)
        return "the run has no results";
    if (format && (!wanted || !request_gives_findings(&run->request)))
        return wanted ? "only findings can be written in another format" : "there is no such format";
    Buffer text = {0};
    outcome_render(&run->run, &run->outcome, wanted, &text);
    sink(context, text.data, text.size);
    buffer_release(&text);
    return NULL;
}

const W3dlintFinding *w3dlint_finding(W3dlintRun *run, size_t index)
{
    machine_enter(run->run.machine);
    if (index >= run->outcome.results.findings.count)
        return NULL;
    Arena *arena = &run->arena;
    const Finding *finding = &run->outcome.results.findings.items[index];
    W3dlintFinding *record = ARENA_NEW(arena, W3dlintFinding);
    *record = (W3dlintFinding){
        .path = source_shown(arena, finding->source),
        .rule = finding->active->rule->id,
        .severity = severity_name(finding->severity),
        .object = finding->label,
        .message = finding_message(arena, finding),
        .advice = finding_advice(arena, finding),
        .fix = repair_name(finding->repair),
        .offset = finding->offset == NO_OFFSET ? -1 : (int64_t)finding->offset,
        .line = finding->line,
        .effect = harm_name(finding->harm),
        .cause = finding->cause,
    };
    return record;
}

const W3dlintCause *w3dlint_cause(W3dlintRun *run, size_t index)
{
    machine_enter(run->run.machine);
    if (index >= run->outcome.results.causes.count)
        return NULL;
    Arena *arena = &run->arena;
    const Cause *cause = &run->outcome.results.causes.items[index];
    W3dlintCause *record = ARENA_NEW(arena, W3dlintCause);
    *record = (W3dlintCause){
        .path = cause_path(arena, cause),
        .rule = cause->lead->active->rule->id,
        .severity = severity_name(cause->severity),
        .effect = harm_name(cause->harm),
        .message = cause_message(arena, cause),
        .advice = finding_advice(arena, cause->lead),
        .findings = cause->findings.count,
    };
    return record;
}
