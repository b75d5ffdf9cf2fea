#include "pipeline/link.h"

#include "graph/game_data/edges.h"
#include "graph/game_data/sifting.h"
#include "graph/game_data/sought.h"
#include "lint/viewpoint.h"

Viewpoint worker_viewpoint(Worker *worker, const Choices *choices, const Project *project, const char *location)
{
    return viewpoint_under(choices, (Viewpoint){&worker->scratch, &worker->kept, project, .location = location});
}

Viewpoint strand_viewpoint(Worker *worker, const Strand *strand, const Outline *outline)
{
    const Input *input = strand->verdict->input;
    return viewpoint_under(&input->policy->choices, (Viewpoint){&worker->scratch, &worker->kept, input->project,
                                                                .location = input->source.location, .outline = outline,
                                                                .dictionaries = &strand->web->dictionaries});
}

static IniDialect dialect_of(const Input *input)
{
    return ini_dialect_of(input->policy->choices.profile->games);
}

static const Macros **macros_for(Web *web, const Input *input)
{
    return dialect_of(input) == INI_GENERALS ? &web->no_macros : &web->macros;
}

/* What a change breaks is told at every line. */
static Detail detail_of(const Strand *strand)
{
    bool tells_places = strand->detail & DETAIL_BONES || strand->verdict->input->project->earlier;
    return tells_places ? strand->detail | DETAIL_REPEATS : strand->detail;
}

static bool read_game_data(Worker *worker, const Strand *strand)
{
    Web *web = strand->web;
    FileStatus status;
    if (web->has_lost_bet ||
        !verdict_takes_read(strand->verdict,
                            source_read_text(&strand->verdict->input->source, &worker->contents, &status), &status))
        return false;
    if (web->bets_on_no_macros && web->macros && may_have_directive(buffer_bytes(&worker->contents), "define"))
        web->has_lost_bet = true;
    return !web->has_lost_bet;
}

bool link_game_data(Worker *worker, const Strand *strand, GameData *data)
{
    const Input *input = strand->verdict->input;
    *strand->node = (Node){.detail = strand->detail, .is_linked = true, .is_incomplete = true};
    if (!read_game_data(worker, strand))
        return false;
    if (strand->web->cues && !may_name(strand->web->cues, &input->source, buffer_bytes(&worker->contents))) {
        *strand->node = (Node){0};
        return false;
    }
    Viewpoint from = strand_viewpoint(worker, strand, NULL);
    EdgeMaker maker = {&from, detail_of(strand), strand->web->art_words};
    Sifter sifter = {&from, maker.detail, maker.art_words};
    IniRequest request = {from.arena,
                          from.project,
                          *macros_for(strand->web, input),
                          dialect_of(input),
                          edge_listener(&maker),
                          .skips_definitions = !(maker.detail & (DETAIL_DEFINITIONS | DETAIL_WORDS)),
                          .skips_state_flags = !(maker.detail & DETAIL_BONES),
                          sifter_filter(&sifter)};
    *data = game_data_of(&from, ini_read(&request, &input->source, buffer_bytes(&worker->contents)), maker.detail);
    if (data->reading.is_game_data)
        data->unchecked = sifter.unchecked;
    *strand->node = game_data_node(&maker, data);
    return true;
}

void link_model(Worker *worker, const Strand *strand)
{
    Verdict *verdict = strand->verdict;
    verdict->outline = verdict->outline ? verdict->outline : file_outline(&worker->kept, verdict->input->file);
    Viewpoint from = strand_viewpoint(worker, strand, verdict->outline);
    *strand->node = (Node){model_edges(&from, &verdict->input->source), .is_linked = true};
}

static void link_strand(Worker *worker, const Strand *strand)
{
    GameData data;
    if (kind_is_model(strand->verdict->input->source.kind))
        link_model(worker, strand);
    else
        (void)link_game_data(worker, strand, &data);
}

static void read_defines(const void *files, Worker *worker, size_t index)
{
    find_defines(&worker->kept, &((const DefiningFiles *)files)->items[index], &worker->contents);
}

/* For the reader of an input. #defines hold across files, so finding them means reading all game data once more. */
static void learn_macros(Run *run, Web *web, const Input *input)
{
    const Macros **macros = macros_for(web, input);
    if (*macros)
        return;
    DefiningFiles files = macros == &web->macros && !web->bets_on_no_macros
                              ? defining_files_of(run->arena, web->graph.project)
                              : (DefiningFiles){0};
    run_tasks(run, "Resolving", files.count, read_defines, &files);
    *macros = macros_of(run->arena, files);
}

static bool reads_game_data(const Strand *strand)
{
    return !kind_is_model(strand->verdict->input->source.kind);
}

/* Most mods have no #define. If the strands read all the files that could hold one, they may as well find that out. */
static bool is_worth_a_bet(const Web *web, const Strands *strands)
{
    size_t unread = 0;
    FOR_EACH(const ProjectFile, file, web->graph.project->files)
        unread += may_hold_defines(file);
    FOR_EACH(const Strand, strand, *strands) {
        const ProjectFile *file = strand->verdict->input->file;
        unread -= strand->web == web && file && may_hold_defines(file) && strand->node == graph_node(&web->graph, file);
    }
    return !unread;
}

typedef struct StrandPass {
    const Strands *strands;
    StrandTask *task;
} StrandPass;

static void run_strand(const void *context, Worker *worker, size_t index)
{
    const StrandPass *pass = context;
    pass->task(worker, &pass->strands->items[index]);
}

static void run_pass(Run *run, Web *web, const Strands *strands, StrandTask *task)
{
    FOR_EACH(const Strand, strand, *strands) {
        if (reads_game_data(strand))
            learn_macros(run, strand->web, strand->verdict->input);
    }
    web->cues = web->sought ? cues_to(run->arena, web->sought, web->macros) : NULL;
    run_tasks(run, "Resolving", strands->count, run_strand, &(StrandPass){strands, task});
}

/* Only the first web bets: there is seldom another. */
void run_strands(Run *run, const Strands *strands, StrandTask *task)
{
    Web *web = strands->count ? strands->items[0].web : NULL;
    if (!web)
        return;
    web->bets_on_no_macros = !web->macros && web->graph.nodes && is_worth_a_bet(web, strands);
    run_pass(run, web, strands, task);
    web->bets_on_no_macros = false;
    if (!atomic_exchange(&web->has_lost_bet, false))
        return;
    web->macros = NULL;
    Strands again = {0};
    FOR_EACH(const Strand, strand, *strands) {
        if (strand->web != web || !reads_game_data(strand))
            continue;
        strand->verdict->findings.count = strand->verdict->unchecked.count = 0;
        VECTOR_PUSH(run->arena, &again, *strand);
    }
    run_pass(run, web, &again, task);
}

void link_strands(Run *run, const Strands *strands)
{
    run_strands(run, strands, link_strand);
}

static bool is_needed(const ProjectFile *file, const Node *node, LinkNeed need, Detail detail)
{
    FileKind kind = file->source.kind;
    if (file->is_sealed || kind_is_model(kind))
        return !file->is_sealed && need & LINK_MODELS && !node->is_linked;
    bool is_ini = kind == KIND_GAME_INI || kind == KIND_INCLUDE;
    bool is_companion = kind == KIND_WINDOW || (kind == KIND_SCRIPT && detail & DETAIL_WORDS);
    bool is_wanted = (is_ini && need & LINK_GAME_DATA) || (is_companion && need & LINK_COMPANIONS);
    return is_wanted && (!node->is_linked || detail & ~node->detail);
}

bool link_more(const Linked *linked, Web *web, LinkNeed need, Detail detail)
{
    Workspace *workspace = linked->checked->inventory->workspace;
    Run *run = workspace->run;
    const Project *project = web->graph.project;
    Strands strands = {0};
    FOR_EACH(ProjectFile, file, project->files) {
        Node *node = graph_node(&web->graph, file);
        const Input *input = is_needed(file, node, need, detail) ? neighbour_of(workspace, project, file) : NULL;
        if (input)
            VECTOR_PUSH(run->arena, &strands,
                        (Strand){verdict_of(run->arena, input), web, node, detail | node->detail});
    }
    if (detail & DETAIL_WORDS && !web->art_words)
        web->art_words = art_words_of(run->arena, project);
    link_strands(run, &strands);
    return strands.count;
}

Strand earlier_strand(const Linked *linked, Web *web, const Input *input)
{
    Run *run = linked->checked->inventory->workspace->run;
    const Project *project = web->graph.project->earlier;
    if (!web->earlier) {
        web->earlier = ARENA_NEW(run->arena, Web);
        *web->earlier = (Web){{project}, .clashes = clashes_of(run->arena, project, (FileRange){0})};
    }
    ProjectFile *file = project_file_like(project, input->source.location);
    Input *earlier = file ? ARENA_NEW(run->arena, Input) : NULL;
    if (file)
        *earlier = (Input){file->source, input->scope, input->policy, project, file};
    if (kind_is_game_data(input->source.kind))
        learn_macros(run, web->earlier, input);
    return (Strand){verdict_of(run->arena, earlier), web->earlier, ARENA_NEW(run->arena, Node), DETAIL_REPEATS};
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
        Strand strand = {*verdict, web, is_held ? graph_node(&web->graph, input->file) : ARENA_NEW(run->arena, Node),
                         run->request->against && input->policy->plan.change.count ? DETAIL_BONES : 0};
        VECTOR_PUSH(run->arena, &web->verdicts, *verdict);
        VECTOR_PUSH(run->arena, &linked.strands, strand);
        const Plan *plan = &input->policy->plan;
        if ((*verdict)->outline && (plan->links.count || (plan->new_names.count && input->project->earlier)))
            VECTOR_PUSH(run->arena, &models, strand);
    }
    FOR_EACH(const Project *const, project, inventory->further_projects)
        (void)web_for(&linked, &by_project, run->arena, project);
    FOR_EACH(Web *const, web, linked.webs)
        learn_clashes(run, *web);
    link_strands(run, &models);
    return linked;
}

Linked link_project(Workspace *workspace, const Project *project)
{
    Inventory *inventory = ARENA_NEW(workspace->arena, Inventory);
    Checked *checked = ARENA_NEW(workspace->arena, Checked);
    inventory->workspace = workspace;
    VECTOR_PUSH(workspace->arena, &inventory->further_projects, project);
    checked->inventory = inventory;
    return link_names(checked);
}
