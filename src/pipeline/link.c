#include "pipeline/link.h"

#include "graph/game_data/edges.h"
#include "lint/viewpoint.h"

typedef VECTOR(Strand) Strands;

Viewpoint worker_viewpoint(Worker *worker, const Choices *choices, const Project *project, const char *location)
{
    return viewpoint_under(choices, (Viewpoint){&worker->scratch, &worker->kept, project, .location = location});
}

Viewpoint strand_viewpoint(Worker *worker, const Strand *strand, const Outline *outline)
{
    const Input *input = strand->verdict->input;
    bool is_present = input->project == strand->web->graph.project;
    return viewpoint_under(&input->policy->choices,
                           (Viewpoint){&worker->scratch, &worker->kept, input->project,
                                       .location = input->source.location, .outline = outline,
                                       .dictionaries = is_present ? &strand->web->dictionaries : NULL});
}

bool link_game_data(Worker *worker, const Strand *strand, GameData *data)
{
    const Input *input = strand->verdict->input;
    FileStatus status;
    strand->node->is_linked = true;
    if (!verdict_takes_read(strand->verdict, source_read_text(&input->source, &worker->contents, &status), &status))
        return false;
    Viewpoint from = strand_viewpoint(worker, strand, NULL);
    IniRequest request = {from.arena, from.project, strand->web->macros,
                          ini_dialect_of(input->policy->choices.profile->games)};
    *data = game_data_of(&from, ini_read_as(&request, &input->source, buffer_bytes(&worker->contents)));
    strand->node->edges = game_data_edges(data);
    strand->node->is_game_data = data->reading.is_game_data;
    return true;
}

static void link_strand(const void *strands, Worker *worker, size_t index)
{
    const Strand *strand = &((const Strands *)strands)->items[index];
    const Input *input = strand->verdict->input;
    GameData data;
    if (!kind_is_model(input->source.kind)) {
        (void)link_game_data(worker, strand, &data);
        return;
    }
    const Outline *outline = strand->verdict->outline;
    Viewpoint from = strand_viewpoint(worker, strand, outline ? outline : file_outline(&worker->kept, input->file));
    *strand->node = (Node){model_edges(&from, &input->source), .is_linked = true};
}

static void learn_macros(Run *run, Web *web)
{
    if (!web->macros)
        web->macros = macros_of(run->arena, web->graph.project);
}

static bool is_needed(const ProjectFile *file, LinkNeed need)
{
    FileKind kind = file->source.kind;
    return !file->is_sealed && need & (kind_is_model(kind) ? LINK_MODELS : kind == KIND_GAME_INI ? LINK_GAME_DATA : 0);
}

void link_more(const Linked *linked, Web *web, LinkNeed need)
{
    Workspace *workspace = linked->checked->inventory->workspace;
    Run *run = workspace->run;
    const Project *project = web->graph.project;
    Strands strands = {0};
    FOR_EACH(ProjectFile, file, project->files) {
        Node *node = graph_node(&web->graph, file);
        const Input *input = is_needed(file, need) && !node->is_linked ? neighbour_of(workspace, project, file) : NULL;
        if (input)
            VECTOR_PUSH(run->arena, &strands, (Strand){verdict_of(run->arena, input), web, node});
    }
    if (need & LINK_GAME_DATA && strands.count)
        learn_macros(run, web);
    run_tasks(run, "Resolving", strands.count, link_strand, &strands);
}

static Web *web_for(Linked *linked, NameMap *by_project, Arena *arena, const Project *const *project)
{
    Bytes key = {(const uint8_t *)project, sizeof(Project *)};
    Web *web = name_map_find(by_project, key);
    if (!web) {
        web = ARENA_NEW(arena, Web);
        web->graph = graph_of(arena, *project);
        name_map_add(by_project, arena, key, web);
        VECTOR_PUSH(arena, &linked->webs, web);
    }
    return web;
}

static void learn_clashes(Run *run, Web *web)
{
    VECTOR(ProjectFile *) models = {0};
    FOR_EACH(Verdict *const, verdict, web->verdicts) {
        const Input *input = (*verdict)->input;
        if ((*verdict)->outline && input->file && input->policy->plan.links.count)
            VECTOR_PUSH(run->arena, &models, input->file);
    }
    web->clashes = clashes_of(run->arena, web->graph.project, (FileRange){models.items, models.count});
}

Linked link_names(const Checked *checked)
{
    const Inventory *inventory = checked->inventory;
    Run *run = inventory->workspace->run;
    Linked linked = {checked};
    NameMap by_project = {.exact_case = true};
    Strands models = {0};
    FOR_EACH(Verdict *const, verdict, checked->verdicts) {
        const Input *input = (*verdict)->input;
        Web *web = web_for(&linked, &by_project, run->arena, &input->project);
        bool is_held = input->file && strcmp(input->file->source.location, input->source.location) == 0;
        Strand strand = {*verdict, web, is_held ? graph_node(&web->graph, input->file) : ARENA_NEW(run->arena, Node)};
        VECTOR_PUSH(run->arena, &web->verdicts, *verdict);
        VECTOR_PUSH(run->arena, &linked.strands, strand);
        if ((*verdict)->outline && input->policy->plan.links.count)
            VECTOR_PUSH(run->arena, &models, strand);
        if (kind_is_game_data(input->source.kind) && input->policy->plan.game_data.count)
            learn_macros(run, web);
    }
    FOR_EACH(const Project *const, project, inventory->changed_projects)
        (void)web_for(&linked, &by_project, run->arena, project);
    FOR_EACH(Web *const, web, linked.webs)
        learn_clashes(run, *web);
    run_tasks(run, "Resolving", models.count, link_strand, &models);
    return linked;
}
