/* Files that the user did not name, but that depend on those which were named or changed. They are checked for what
 * comes of that, and their other findings are not brought up. */
#include "pipeline/across.h"

#include <inttypes.h>

#include "base/path.h"
#include "base/text.h"
#include "graph/changes.h"
#include "graph/links.h"
#include "project/earlier.h"

typedef struct Dependant {
    Strand now;
    Strand before; /* without a verdict if nothing that it needs has changed */
} Dependant;

typedef struct Search {
    const Linked *linked;
    const Inventory *inventory;
    Run *run;
    Web *web;
    ArtStems named;   /* textures, and the members of archives */
    ArtStems changed; /* in a way that their users may notice */
    ArtStems in_use;  /* of the named ones */
    VECTOR(Dependant) dependants;
} Search;

/* A staged texture whose header is as it was has nothing new to tell. */
static void gather_named(Search *search)
{
    const Project *project = search->web->graph.project;
    Arena *arena = search->run->arena;
    FOR_EACH(Verdict *const, verdict, search->web->verdicts) {
        const Input *input = (*verdict)->input;
        bool is_settled = search->run->request->staged && project->earlier && input->file &&
                          file_has_changed(project, input->file) && !users_may_notice(arena, project, input->file);
        if (kind_is_image(input->source.kind) && !is_settled)
            stems_add_file(&search->named, arena, &input->source);
    }
    FOR_EACH(const ProjectFile, file, project->files) {
        if (file->source.tree->archive && kind_is_art(file->source.kind))
            stems_add_file(&search->named, arena, &file->source);
    }
}

static void gather_changed(Search *search)
{
    const Project *project = search->web->graph.project;
    Arena *arena = search->run->arena;
    FOR_EACH(ProjectFile, file, project->files) {
        if (kind_is_art(file->source.kind) && change_is_asked_about(search->inventory, file->source.location) &&
            users_may_notice(arena, project, file))
            stems_add_file(&search->changed, arena, &file->source);
    }
    FOR_EACH(const ProjectFile, file, project->earlier->files) {
        if (!file->twin && kind_is_art(file->source.kind) && !project_file_like(project, file->source.location) &&
            change_is_asked_about(search->inventory, file->source.location))
            stems_add_file(&search->changed, arena, &file->source);
    }
}

static void consider(Search *search, ProjectFile *file)
{
    Arena *arena = search->run->arena;
    const Project *project = search->web->graph.project;
    bool needs_named = false;
    bool needs_changed = false;
    FOR_EACH(const Edge, edge, graph_node(&search->web->graph, file)->edges) {
        bool is_named = edge->certainty == CERTAIN && stems_hold_target(&search->named, edge);
        if (is_named)
            stems_add_target(&search->in_use, arena, edge);
        needs_named |= is_named;
        needs_changed |= stems_hold_target(&search->changed, edge);
    }
    bool is_concerned = (needs_named || needs_changed) && !input_at(search->inventory, file->source.location);
    const Input *input = is_concerned ? bystander_of(search->inventory, project, &file->source) : NULL;
    if (!input)
        return;
    Dependant dependant = {{verdict_of(arena, input), search->web, ARENA_NEW(arena, Node)}};
    if (needs_changed)
        dependant.before = earlier_strand(search->linked, search->web, input);
    VECTOR_PUSH(arena, &search->dependants, dependant);
}

/* Without the place, which a change to an included file may have moved. */
static Bytes identity_of(Arena *arena, const Finding *finding)
{
    const Element *first = finding->marks.kept.items;
    return text_of(arena_format(arena, "%s %s %" PRIu64 " %s %s", finding->active->rule->id, finding->source->location,
                                finding->count, subject_key(arena, finding->subject),
                                arena_string(arena, first ? first->name : NO_BYTES)));
}

static void check_dependant(const void *context, Worker *worker, size_t index)
{
    const Search *search = context;
    const Dependant *dependant = &search->dependants.items[index];
    Verdict *before = dependant->before.verdict;
    Verdict *now = dependant->now.verdict;
    link_and_check(worker, &dependant->now);
    NameMap old = {0};
    if (before && before->input) {
        link_and_check(worker, &dependant->before);
        FOR_EACH(const Finding, finding, before->findings)
            name_map_add(&old, &worker->scratch, identity_of(&worker->scratch, finding), finding);
    }
    size_t kept = 0;
    FOR_EACH(const Finding, finding, now->findings) {
        if ((finding->blame.file && stems_hold_file(&search->named, finding->blame.file)) ||
            (before && !name_map_find(&old, identity_of(&worker->scratch, finding))))
            now->findings.items[kept++] = *finding;
    }
    now->findings.count = kept;
    now->counts = false;
}

/* It is checked as if something named it. */
static void check_idle_texture(Search *search, Verdict *verdict)
{
    const Input *input = verdict->input;
    Worker *worker = run_worker(search->run);
    Bytes name = text_of(path_name(input->source.location));
    Resolution itself = {PRESENCE_FOUND, .file_name = name, .file = input->file};
    Edge edge = {EDGE_TEXTURE, CERTAIN, name, .user = {"texture", name}, .target = &itself};
    Links links = {strand_viewpoint(worker, &(Strand){verdict, search->web}, NULL), .clashes = search->web->clashes};
    links_sort_out(&links, (Edges){&edge, 1, 1});
    Lint lint = verdict_begin(worker, verdict);
    lint_links(&lint, &links);
    verdict_keep(worker, verdict, &lint);
}

void check_dependants(const Linked *linked, Web *web, Verdicts *verdicts)
{
    const Inventory *inventory = linked->checked->inventory;
    Search search = {linked, inventory, inventory->workspace->run, web};
    gather_named(&search);
    if (web->graph.project->earlier)
        gather_changed(&search);
    if (stems_are_empty(&search.named) && stems_are_empty(&search.changed))
        return;

    link_more(linked, web, LINK_MODELS | LINK_GAME_DATA, 0);
    stems_add_rigged(&search.changed, search.run->arena, &web->graph);
    FOR_EACH(ProjectFile, file, web->graph.project->files)
        consider(&search, file);
    run_tasks(search.run, "Resolving", search.dependants.count, check_dependant, &search);
    FOR_EACH(const Dependant, dependant, search.dependants)
        VECTOR_PUSH(search.run->arena, verdicts, dependant->now.verdict);
    FOR_EACH(Verdict *const, verdict, web->verdicts) {
        const Input *input = (*verdict)->input;
        if (input->source.kind == KIND_TEXTURE && input->file && stems_hold_file(&search.named, &input->source) &&
            !stems_hold_file(&search.in_use, &input->source))
            check_idle_texture(&search, *verdict);
    }
}
