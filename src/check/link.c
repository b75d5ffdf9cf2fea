#include "check/link.h"

#include "lint/viewpoint.h"
#include "project/change.h"

Viewpoint worker_viewpoint(Worker *worker, const Choices *choices, const Project *project, const char *location)
{
    return viewpoint_under(choices, (Viewpoint){&worker->scratch, &worker->kept, project, .location = location});
}

Viewpoint job_viewpoint(Worker *worker, const LinkJob *job)
{
    const ProjectFile *file = job->file;
    worker->misses.exact_case = true;
    return viewpoint_under(job->choices,
                           (Viewpoint){&worker->scratch, &worker->kept, job->linker->project,
                                       .location = file->source.location,
                                       .outline = kind_is_model(file->source.kind) ? file_outline(file) : NULL,
                                       .dictionaries = &job->linker->dictionaries, .misses = &worker->misses});
}

static void learn_defines(const void *project, Worker *worker, size_t index)
{
    const ProjectFile *file = &((const Project *)project)->files.items[index];
    if (may_hold_defines(file))
        file_learn_defines(file, &worker->contents);
}

/* #defines hold across files, so they must all be known before any file is read. Generals and Zero Hour have none. */
static const Macros *macros_for(Run *run, Linker *linker, IniDialect dialect)
{
    static const Macros none;
    if (dialect != INI_GENERALS && !linker->macros) {
        run_tasks(run, "Reading", linker->project->files.count, learn_defines, linker->project);
        linker->macros = macros_of(run->arena, linker->project);
    }
    return dialect == INI_GENERALS ? &none : linker->macros;
}

LinkJob link_job(Snapshot *snapshot, const Project *project, const ProjectFile *file, const Choices *choices)
{
    Linker *linker = linker_of(snapshot, project);
    if (!linker->nodes)
        linker->nodes = ARENA_ARRAY(snapshot->arena, Node, project->files.count);
    LinkJob job = {linker, file, choices};
    job.node =
        project_holds(project, file) ? &linker->nodes[file_number(project, file)] : ARENA_NEW(snapshot->arena, Node);
    if (kind_is_game_data(file->source.kind)) {
        IniDialect dialect = ini_dialect_of(choices->profile->games);
        job.setup = (IniSetup){project,
                               run_ini_keys(snapshot->run),
                               macros_for(snapshot->run, linker, dialect),
                               dialect,
                               {choices->profile->games, choices->game_words}};
    }
    return job;
}

const Node *link_file(Worker *worker, const LinkJob *job)
{
    if (job->node->file)
        return job->node;
    Viewpoint from = job_viewpoint(worker, job);
    if (kind_is_model(job->file->source.kind))
        *job->node = link_model(&from, job->file);
    else
        *job->node =
            link_game_data(&from, job->file, file_reading(&job->setup, job->file, from.arena, &worker->contents));
    return job->node;
}

typedef VECTOR(LinkJob) LinkJobs;

static void link_one(const void *jobs, Worker *worker, size_t index)
{
    (void)link_file(worker, &((const LinkJobs *)jobs)->items[index]);
}

const Graph *graph_of(Snapshot *snapshot, const Project *project)
{
    static const Macros no_macros;
    Run *run = snapshot->run;
    Linker *linker = linker_of(snapshot, project);
    if (linker->graph)
        return linker->graph;
    if (!linker->nodes)
        linker->nodes = ARENA_ARRAY(run->arena, Node, project->files.count);
    LinkJobs jobs = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        FileKind kind = file->source.kind;
        if (file->is_sealed || !(kind_is_model(kind) || kind_is_game_data(kind)) ||
            linker->nodes[file_number(project, file)].file)
            continue;
        Scope *scope = NULL;
        Failure failure = snapshot_source_scope(snapshot, &file->source, &scope);
        if (failure)
            run_fail(run, file->source.path, failure);
        else
            VECTOR_PUSH(run->arena, &jobs, link_job(snapshot, project, file, &scope->policy->choices));
    }
    run_tasks(run, "Resolving", jobs.count, link_one, &jobs);
    Graph *graph = ARENA_NEW(run->arena, Graph);
    *graph = (Graph){project, run_ini_keys(run), linker->macros ? linker->macros : &no_macros, linker->nodes};
    return linker->graph = graph;
}

static void read_one(const void *jobs, Worker *worker, size_t index)
{
    const LinkJob *job = &((const LinkJobs *)jobs)->items[index];
    (void)file_reading(&job->setup, job->file, &worker->scratch, &worker->contents);
}

// NOLINTNEXTLINE(misc-no-recursion): an earlier revision has none before it
const Definitions *definitions_of(Snapshot *snapshot, const Project *project, const Choices *choices)
{
    Linker *linker = linker_of(snapshot, project);
    if (linker->definitions)
        return linker->definitions;
    Arena *arena = snapshot->arena;
    LinkJobs jobs = {0};
    FOR_EACH(const ProjectFile, file, project->files) {
        Scope *scope = NULL;
        if (file->source.kind == KIND_GAME_INI && !file->is_sealed &&
            !snapshot_source_scope(snapshot, &file->source, &scope))
            VECTOR_PUSH(arena, &jobs, link_job(snapshot, project, file, &scope->policy->choices));
    }
    size_t own_files = jobs.count;
    Sources image_lists = choices->bases ? choices->bases->image_lists : (Sources){0};
    FOR_EACH(const Source, list, image_lists) {
        ProjectFile *file = ARENA_NEW(arena, ProjectFile);
        *file = (ProjectFile){*list, facts_of_none(&snapshot->run->facts)};
        VECTOR_PUSH(arena, &jobs, link_job(snapshot, project, file, choices));
    }
    run_tasks(snapshot->run, "Reading", jobs.count, read_one, &jobs);
    Definitions *definitions = ARENA_NEW(arena, Definitions);
    for (size_t i = 0; i < jobs.count; i++) {
        Worker *worker = run_worker(snapshot->run);
        const IniReading *reading =
            file_reading(&jobs.items[i].setup, jobs.items[i].file, &worker->scratch, &worker->contents);
        definitions_add(definitions, arena, &reading->contents,
                        i >= own_files        ? DEFINED_IN_BASE
                        : project->is_earlier ? DEFINED_IN_EARLIER
                                              : DEFINED_IN_PROJECT);
    }
    if (project->earlier && !project_is_blank(project->earlier))
        definitions->earlier = definitions_of(snapshot, project->earlier, choices);
    return linker->definitions = definitions;
}

const bool *overrides_in(Snapshot *snapshot, const Project *project)
{
    Scope *scope = NULL;
    if (snapshot_scope(snapshot, snapshot_folder(snapshot, project->root), &scope) || !scope->policy->choices.bases)
        return NULL;
    Viewpoint from = worker_viewpoint(run_worker(snapshot->run), &scope->policy->choices, project, project->root);
    bool *overrides = ARENA_ARRAY(snapshot->arena, bool, project->files.count);
    FOR_EACH(const ProjectFile, file, project->files)
        overrides[file_number(project, file)] = replaces_base_file(&from, file);
    return overrides;
}
