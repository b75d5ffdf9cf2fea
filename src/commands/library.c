/* The public functions. Each guards its work, so that want of memory ends that work and not the program. */
#include "w3dlint.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "commands/command.h"
#include "lint/catalog.h"
#include "lint/new_since.h"
#include "report/results.h"
#include "store/archive.h"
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

static const char no_memory[] = "out of memory";

/* Returns the value of the expression, or `otherwise` if its work is unwound. */
#define RETURN_GUARDED(machine, Type, otherwise, expression)                                                           \
    Type volatile result = (otherwise);                                                                                \
    machine_enter(machine);                                                                                            \
    GUARDED(result = (expression));                                                                                    \
    return result

static const char *told(Arena *arena, Failure failure)
{
    return failure ? printable(arena, text_of(failure)) : NULL;
}

static W3dlintWorkspace *new_workspace(const Machine *machine)
{
    W3dlintWorkspace *workspace = memory_allocate(sizeof *workspace);
    *workspace = (W3dlintWorkspace){.machine = *machine};
    Tree *disk = machine->host.disk.methods ? &workspace->machine.host.disk : NULL;
    overlay_open(&workspace->overlay, disk);
    workspace->machine.files = workspace->facts.tree = &workspace->overlay.tree;
    workspace->machine.facts = &workspace->facts;
    workspace->machine.arena = &workspace->arena;
    /* If the current folder is gone, only absolute paths still lead anywhere. */
    const char *current_folder = disk ? tree_resolve(disk, &workspace->arena, ".") : NULL;
    workspace->machine.current_folder = current_folder ? current_folder : "/";
    workspace->catalog = catalog_of(&workspace->arena, all_rule_families());
    return workspace;
}

W3dlintWorkspace *library_open(Host host, const W3dlintHooks *hooks)
{
    const Machine machine = {host, hooks ? *hooks : (W3dlintHooks){0}};
    RETURN_GUARDED(&machine, W3dlintWorkspace *, NULL, new_workspace(&machine));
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
    path = machine->host.path ? machine->host.path(&workspace->arena, path) : path;
    return tree_locate(machine->files, &workspace->arena, machine->current_folder, path);
}

const char *w3dlint_add_file(W3dlintWorkspace *workspace, const char *path, const void *bytes, size_t size)
{
    const Bytes contents = {bytes, size};
    RETURN_GUARDED(&workspace->machine, Failure, no_memory,
                   overlay_put(&workspace->overlay, location_in(workspace, path), contents));
}

const char *w3dlint_add_reader(W3dlintWorkspace *workspace, const char *path, uint64_t size, W3dlintReader *reader,
                               void *context)
{
    RETURN_GUARDED(&workspace->machine, Failure, no_memory,
                   overlay_promise(&workspace->overlay, location_in(workspace, path), size, reader, context));
}

const char *w3dlint_remove_file(W3dlintWorkspace *workspace, const char *path)
{
    RETURN_GUARDED(&workspace->machine, Failure, no_memory,
                   overlay_remove(&workspace->overlay, location_in(workspace, path)));
}

static Failure read_file(W3dlintWorkspace *workspace, const char *path, W3dlintSink *sink, void *context)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = tree_read(workspace->machine.files, location_in(workspace, path), SIZE_MAX, &contents, &status);
    if (!failure)
        sink(context, contents.data, contents.size);
    buffer_release(&contents);
    return told(&workspace->arena, failure);
}

const char *w3dlint_read_file(W3dlintWorkspace *workspace, const char *path, W3dlintSink *sink, void *context)
{
    RETURN_GUARDED(&workspace->machine, Failure, no_memory, read_file(workspace, path, sink, context));
}

static Failure list_archive(W3dlintWorkspace *workspace, const char *path, W3dlintMemberSink *sink, void *context)
{
    Arena arena = {0};
    Archive archive = {0};
    Source source = {workspace->machine.files, path, location_in(workspace, path), KIND_ARCHIVE};
    Failure failure = told(&workspace->arena, archive_open(&arena, &source, &archive));
    FOR_EACH(const ArchiveMember, member, archive.members) {
        if (member_is_usable(&archive, member))
            sink(context, printable(&arena, text_of(member->name)), member->entry->data.offset,
                 member->entry->data.size);
    }
    arena_release(&arena);
    return failure;
}

const char *w3dlint_list_members(W3dlintWorkspace *workspace, const char *path, W3dlintMemberSink *sink, void *context)
{
    RETURN_GUARDED(&workspace->machine, Failure, no_memory, list_archive(workspace, path, sink, context));
}

static W3dlintRun *new_run(W3dlintWorkspace *workspace)
{
    W3dlintRun *run = memory_allocate(sizeof *run);
    *run = (W3dlintRun){.run = run_of(&run->arena, &run->request, &workspace->catalog, &workspace->machine)};
    run->request = request_begin(&run->arena, &workspace->catalog, &workspace->machine.host);
    return run;
}

W3dlintRun *w3dlint_begin(W3dlintWorkspace *workspace)
{
    RETURN_GUARDED(&workspace->machine, W3dlintRun *, NULL, new_run(workspace));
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
    RETURN_GUARDED(run->run.machine, Failure, no_memory,
                   run->has_run ? "the run is over" : told(&run->arena, request_set(&run->request, option, value)));
}

static W3dlintStatus execute(W3dlintRun *run)
{
    Failure failure = request_finish(&run->request);
    fact_store_refresh(run->run.facts.store);
    if (!failure)
        failure = run->request.command == COMMAND_INIT ? init_repository(&run->run, &run->outcome.answer)
                                                       : command_run(&run->run, &run->outcome);
    run->outcome.failure = told(&run->arena, failure);
    return outcome_status(&run->run, &run->outcome);
}

W3dlintStatus w3dlint_run(W3dlintRun *run)
{
    if (run->has_run)
        return run->status;
    run->has_run = true;
    run->status = W3DLINT_OUT_OF_MEMORY;
    machine_enter(run->run.machine);
    GUARDED(run->status = execute(run));
    if (run->status == W3DLINT_OUT_OF_MEMORY) {
        bool is_cancelled = run->run.is_cancelled && !run->run.must_finish;
        run->status = is_cancelled ? W3DLINT_CANCELLED : W3DLINT_OUT_OF_MEMORY;
        run->outcome.failure = is_cancelled ? "the run was cancelled" : no_memory;
        run->outcome.results = (Results){0};
    }
    return run->status;
}

void w3dlint_cancel(W3dlintRun *run)
{
    run->run.is_cancelled = true;
}

const char *w3dlint_failure(const W3dlintRun *run)
{
    return run->outcome.failure;
}

static Failure write_report(W3dlintRun *run, const char *format, W3dlintSink *sink, void *context)
{
    run->run.must_finish = run->has_run;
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

const char *w3dlint_write(W3dlintRun *run, const char *format, W3dlintSink *sink, void *context)
{
    RETURN_GUARDED(run->run.machine, Failure, no_memory, write_report(run, format, sink, context));
}

static Failure list_changes(Run *run, W3dlintChangeSink *sink, void *context)
{
    FOR_EACH(const Move, move, run->committed)
        sink(context, told(run->arena, move->from ? run_shown(run, move->from) : NULL),
             told(run->arena, run_shown(run, move->to)));
    return NULL;
}

const char *w3dlint_list_changes(W3dlintRun *run, W3dlintChangeSink *sink, void *context)
{
    RETURN_GUARDED(run->run.machine, Failure, no_memory, list_changes(&run->run, sink, context));
}

static Failure list_checked(W3dlintRun *run, W3dlintFileSink *sink, void *context)
{
    const Results *results = &run->outcome.results;
    FOR_EACH(const Source *const, file, results->files)
        sink(context, source_shown(&run->arena, *file),
             !name_map_find(&results->unfinished, text_of((*file)->location)));
    return NULL;
}

const char *w3dlint_list_checked(W3dlintRun *run, W3dlintFileSink *sink, void *context)
{
    RETURN_GUARDED(run->run.machine, Failure, no_memory, list_checked(run, sink, context));
}

/* Adds the files that only the first lists; but none that `tree` has, since an image is listed only while faulty. */
static void add_renamed(Arena *arena, const Results *results, const Results *other, Tree *tree, NameMap *renamed)
{
    NameMap listed = {.exact_case = true};
    FOR_EACH(const Source *const, file, other->files)
        name_map_add(&listed, arena, text_of((*file)->location), *file);
    FOR_EACH(const Source *const, file, results->files) {
        Bytes location = text_of((*file)->location);
        if (name_map_find(&listed, location) || (tree && tree_kind_at(tree, (*file)->location) == ENTRY_FILE))
            continue;
        name_map_add(renamed, arena, location, *file);
        name_map_add(renamed, arena, path_stem((*file)->location), *file);
    }
}

/* A finding is not mended by damage to its file, nor a line of game data by the loss of the model that it is about. */
static bool went_unchecked(const Finding *finding, const Results *now, const NameMap *gone)
{
    const Source *model = finding->line ? finding->blame.file : NULL;
    return name_map_find(&now->unfinished, text_of(finding->source->location)) ||
           (model && kind_is_model(model->kind) &&
            (name_map_find(&now->unfinished, text_of(model->location)) ||
             name_map_find(gone, text_of(model->location))));
}

static Failure list_news(W3dlintRun *run, const W3dlintRun *earlier, W3dlintNewsSink *sink, void *context)
{
    if (!run->has_run || run->outcome.failure || !earlier->has_run || earlier->outcome.failure)
        return "the run has no results";
    const Results *now = &run->outcome.results;
    NameMap renamed = {0};
    add_renamed(&run->arena, &earlier->outcome.results, now, run->run.machine->files, &renamed);
    const Keying keying = {KEY_OF_SUBJECT, .renamed = renamed.entries ? &renamed : NULL};
    add_renamed(&run->arena, now, &earlier->outcome.results, NULL, &renamed);
    const Findings sides[] = {now->findings, earlier->outcome.results.findings};
    for (int is_mended = 0; is_mended <= 1; is_mended++) {
        Baseline other = baseline_of(&run->arena, sides[!is_mended], keying);
        const bool *is_alone = new_since(&run->arena, &other, sides[is_mended], keying);
        for (size_t i = 0; i < sides[is_mended].count; i++) {
            if (is_alone[i] && !(is_mended && went_unchecked(&sides[is_mended].items[i], now, &renamed)))
                sink(context, is_mended, i);
        }
    }
    return NULL;
}

const char *w3dlint_list_news(W3dlintRun *run, const W3dlintRun *earlier, W3dlintNewsSink *sink, void *context)
{
    RETURN_GUARDED(run->run.machine, Failure, no_memory, list_news(run, earlier, sink, context));
}

/* Unless the record has been made, memory has run out. */
static const void *made(W3dlintRun *run, const void *record)
{
    run->outcome.failure = record ? run->outcome.failure : no_memory;
    return record;
}

const W3dlintFinding *w3dlint_finding(W3dlintRun *run, size_t index)
{
    const Findings *findings = &run->outcome.results.findings;
    const W3dlintFinding *volatile record = NULL;
    if (index >= findings->count)
        return NULL;
    machine_enter(run->run.machine);
    GUARDED(record = finding_record(&run->arena, &findings->items[index]));
    return made(run, record);
}

const W3dlintCause *w3dlint_cause(W3dlintRun *run, size_t index)
{
    const Causes *causes = &run->outcome.results.causes;
    const W3dlintCause *volatile record = NULL;
    if (index >= causes->count)
        return NULL;
    machine_enter(run->run.machine);
    GUARDED(record = cause_record(&run->arena, &causes->items[index]));
    return made(run, record);
}
