/* Whether the game can meet a file at all. Each question here needs the whole graph. */
#include "check/stages.h"

#include "base/path.h"
#include "base/text.h"
#include "graph/links.h"

/* It is checked as if something named it. */
static void check_idle_image(Snapshot *snapshot, FileCheck *check, Clashes *clashes)
{
    const Input *input = check->input;
    Worker *worker = run_worker(snapshot->run);
    Bytes name = text_of(path_name(input->source.location));
    Resolution itself = {PRESENCE_FOUND, .file_name = name, .file = input->file};
    Edge edge = {EDGE_TEXTURE, CERTAIN, name, .user = {"texture", name}, .target = &itself, .number = 1};
    Links links = {worker_viewpoint(worker, &input->policy->choices, input->project, input->source.location),
                   .clashes = clashes};
    links_sort_out(&links, &(Node){.edges = {&edge, 1, 1}});
    Lint lint = file_check_begin(worker, check);
    lint_links(&lint, &links);
    file_check_keep(worker, check, &lint);
}

static ArtStems textures_in_use(Arena *arena, const Graph *graph)
{
    ArtStems stems = {0};
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(graph, file), EDGES_OF_ART) {
            if (edge->certainty == CERTAIN)
                stems_add_target(&stems, arena, edge->target);
        }
    }
    return stems;
}

void check_idle_images(Check *check)
{
    Snapshot *snapshot = check->inventory->snapshot;
    FOR_EACH(const Project *const, project, check->inventory->projects) {
        Clashes *clashes = NULL;
        ArtStems in_use = {0};
        FOR_EACH(FileCheck *const, file, check->asked) {
            const Input *input = (*file)->input;
            if (input->project != *project || input->source.kind != KIND_TEXTURE || !input->file)
                continue;
            if (!clashes) {
                clashes = clashes_of(snapshot->arena, *project);
                in_use = textures_in_use(snapshot->arena, graph_of(snapshot, *project));
            }
            if (!stems_hold_file(&in_use, &input->source))
                check_idle_image(snapshot, *file, clashes);
        }
    }
}

static bool asks_for_usage(const Check *check, const Project *project)
{
    FOR_EACH(FileCheck *const, file, check->asked) {
        if ((*file)->input->project == project && (*file)->input->policy->plan.usage.count)
            return true;
    }
    return false;
}

/* A model that was checked, or an image in a folder that was named. */
static const Input *as_asked_about(const Inventory *inventory, const Project *project, const ProjectFile *file)
{
    const Input *input = input_at(inventory, file->source.location);
    if (input || !kind_is_image(file->source.kind) || !named_folder_of(inventory, file->source.location))
        return input && input->project == project ? input : NULL;
    return other_input(inventory, project, &file->source);
}

void check_usage(Check *check, const Project *project)
{
    if (!asks_for_usage(check, project))
        return;
    Snapshot *snapshot = check->inventory->snapshot;
    Run *run = snapshot->run;
    Search search;
    const Use *uses = uses_after_search(snapshot, graph_of(snapshot, project), NULL, USE_NAMED, &search);
    FOR_EACH(const Unsearched, place, search.unsearched)
        run_notice(run, place->path,
                   arena_format(run->arena, "no art is called unused, since this may use it, and %s", place->cause));
    FOR_EACH(const ProjectFile, file, project->files) {
        bool is_idle = kind_is_art(file->source.kind) && !(uses[file_number(project, file)] & USE_NAMED);
        const Input *input =
            is_idle && !search.unsearched.count ? as_asked_about(check->inventory, project, file) : NULL;
        if (!input)
            continue;
        FileCheck *idle = file_check_of(run->arena, input);
        Worker *worker = run_worker(run);
        Lint lint = file_check_begin(worker, idle);
        lint_usage(&lint,
                   &(Usage){worker_viewpoint(worker, &input->policy->choices, project, file->source.location), file});
        file_check_keep(worker, idle, &lint);
        VECTOR_PUSH(run->arena, &check->all, idle);
    }
}

static bool has_open_finding(const FileReport *report)
{
    FOR_EACH(const Finding, finding, report->findings) {
        if (!finding->baselined)
            return true;
    }
    return false;
}

static void tell(const FileReport *report, InUse used)
{
    FOR_EACH(Finding, finding, report->findings)
        finding->used = used;
}

static void judge_in(Snapshot *snapshot, const Project *project, const FileReports *reports)
{
    const Use *uses = NULL;
    InUse otherwise = USED_UNKNOWN;
    FOR_EACH(FileReport *const, report, *reports) {
        const Input *input = (*report)->input;
        bool is_art = kind_is_art(input->source.kind) || kind_is_model(input->source.kind);
        if (input->project != project || !input->file || !is_art || !has_open_finding(*report))
            continue;
        if (!uses) {
            const Graph *graph = graph_of(snapshot, project);
            uses = uses_in(snapshot->arena, graph, overrides_in(snapshot, project), NULL);
            otherwise = graph_has_game_data(graph) ? USED_NO : USED_UNKNOWN;
        }
        tell(*report, uses[file_number(project, input->file)] & USE_REACHED ? USED_YES : otherwise);
    }
}

void judge_use(const Inventory *inventory, const FileReports *reports)
{
    FOR_EACH(FileReport *const, report, *reports)
        tell(*report, kind_is_game_data((*report)->input->source.kind) ? USED_YES : USED_UNKNOWN);
    FOR_EACH(const Project *const, project, inventory->projects)
        judge_in(inventory->snapshot, *project, reports);
}
