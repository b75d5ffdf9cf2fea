#include "pipeline/used.h"

#include "graph/usage.h"

typedef VECTOR(const Dossier *) Faulty;

const bool *overrides_in(const Linked *linked, const Web *web)
{
    Workspace *workspace = linked->checked->inventory->workspace;
    const Project *project = web->graph.project;
    Scope *scope = NULL;
    if (workspace_scope(workspace, workspace_folder(workspace, project->root), &scope) || !scope->policy->choices.bases)
        return NULL;
    Viewpoint from = worker_viewpoint(run_worker(workspace->run), &scope->policy->choices, project, project->root);
    bool *overrides = ARENA_ARRAY(workspace->arena, bool, project->files.count);
    FOR_EACH(const ProjectFile, file, project->files)
        overrides[file_number(project, file)] = kind_is_art(file->source.kind) && replaces_base_file(&from, file);
    return overrides;
}

static bool has_open_finding(const Dossier *dossier)
{
    FOR_EACH(const Finding, finding, dossier->findings) {
        if (!finding->baselined)
            return true;
    }
    return false;
}

static void tell(const Dossier *dossier, Usedness used)
{
    FOR_EACH(Finding, finding, dossier->findings)
        finding->used = used;
}

/* Returns whether all are reached. */
static bool tell_reached(Arena *arena, const Web *web, const bool *overrides, const Faulty *faulty)
{
    const Use *uses = uses_in(arena, &web->graph, overrides);
    Usedness otherwise = graph_has_game_data(&web->graph) ? USED_NO : USED_UNKNOWN;
    bool all_are_reached = true;
    FOR_EACH(const Dossier *const, dossier, *faulty) {
        bool is_reached = uses[file_number(web->graph.project, (*dossier)->input->file)] & USE_REACHED;
        tell(*dossier, is_reached ? USED_YES : otherwise);
        all_are_reached &= is_reached;
    }
    return all_are_reached;
}

static void judge_in(const Linked *linked, Web *web, const Dossiers *dossiers)
{
    Arena *arena = linked->checked->inventory->workspace->arena;
    Faulty faulty = {0};
    FOR_EACH(Dossier *const, dossier, *dossiers) {
        const Input *input = (*dossier)->input;
        bool is_art = kind_is_art(input->source.kind) || kind_is_model(input->source.kind);
        if (input->project == web->graph.project && input->file && is_art && has_open_finding(*dossier))
            VECTOR_PUSH(arena, &faulty, *dossier);
    }
    if (!faulty.count)
        return;
    const bool *overrides = overrides_in(linked, web);
    link_more(linked, web, LINK_GAME_DATA, 0);
    if ((!overrides && !graph_has_game_data(&web->graph)) || tell_reached(arena, web, overrides, &faulty))
        return;
    if (link_more(linked, web, LINK_MODELS, 0))
        (void)tell_reached(arena, web, overrides, &faulty);
}

void judge_use(const Linked *linked, const Dossiers *dossiers)
{
    FOR_EACH(Dossier *const, dossier, *dossiers)
        tell(*dossier, kind_is_game_data((*dossier)->input->source.kind) ? USED_YES : USED_UNKNOWN);
    FOR_EACH(Web *const, web, linked->webs)
        judge_in(linked, *web, dossiers);
}
