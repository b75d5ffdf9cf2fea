/* Names that a change is the first to write. Without a base, a name that the project lacks is usually one of the
 * game's own; but if the project has never needed it before, it is as likely a slip. */
#include "pipeline/across.h"

#include "graph/changes.h"
#include "project/earlier.h"

typedef struct Writer {
    ProjectFile *file;
    Edges unchecked; /* that stand in changed files */
} Writer;

typedef struct Novelty {
    const Linked *linked;
    Run *run;
    Web *web;
    VECTOR(Writer) writers;
    ArtStems known; /* that the earlier revision named */
} Novelty;

static bool has_changed_game_data(const Project *project)
{
    FOR_EACH(const ProjectFile, file, project->files) {
        if (kind_is_game_data(file->source.kind) && file_has_changed(project, file))
            return true;
    }
    return false;
}

/* A first commit has nothing to be held against. */
static bool had_art_or_game_data(const Project *project)
{
    FOR_EACH(const ProjectFile, file, project->earlier->files) {
        if (kind_is_art(file->source.kind) || kind_is_game_data(file->source.kind))
            return true;
    }
    return false;
}

static void find_writers(Novelty *novelty)
{
    const Graph *graph = &novelty->web->graph;
    Arena *arena = novelty->run->arena;
    FOR_EACH(ProjectFile, file, graph->project->files) {
        Writer writer = {file};
        const Source *source = NULL;
        bool is_asked_about = false;
        FOR_EACH(const Edge, edge, graph_node(graph, file)->edges) {
            if (edge->certainty != CERTAIN || !edge->target || edge->target->presence != PRESENCE_UNCHECKED)
                continue;
            if (edge->at.file != source)
                is_asked_about = edge_is_in_changed_file(graph->project, edge) &&
                                 change_is_asked_about(novelty->linked->checked->inventory, edge->at.file->location);
            source = edge->at.file;
            if (is_asked_about)
                VECTOR_PUSH(arena, &writer.unchecked, *edge);
        }
        if (writer.unchecked.count)
            VECTOR_PUSH(arena, &novelty->writers, writer);
    }
}

static void learn_earlier(Novelty *novelty, Strands *strands)
{
    link_strands(novelty->run, strands);
    FOR_EACH(const Strand, strand, *strands) {
        FOR_EACH(const Edge, edge, strand->node->edges)
            stems_add_target(&novelty->known, novelty->run->arena, edge);
    }
}

static void add_earlier(Novelty *novelty, const Project *project, const ProjectFile *file, Strands *strands)
{
    const Input *input = neighbour_of(novelty->linked->checked->inventory->workspace, project, file);
    Strand strand = input ? earlier_strand(novelty->linked, novelty->web, input) : (Strand){0};
    if (strand.verdict && strand.verdict->input)
        VECTOR_PUSH(novelty->run->arena, strands, strand);
}

static void learn_from_writers(Novelty *novelty)
{
    Strands strands = {0};
    FOR_EACH(const Writer, writer, novelty->writers)
        add_earlier(novelty, novelty->web->graph.project, writer->file, &strands);
    learn_earlier(novelty, &strands);
}

/* A name may have moved here from a file that was altered or removed. */
static void learn_from_all(Novelty *novelty)
{
    const Graph *graph = &novelty->web->graph;
    Strands strands = {0};
    FOR_EACH(const ProjectFile, file, graph->project->earlier->files) {
        if (!file->twin && (kind_is_model(file->source.kind) || kind_is_game_data(file->source.kind)))
            add_earlier(novelty, graph->project->earlier, file, &strands);
    }
    learn_earlier(novelty, &strands);
    link_more(novelty->linked, novelty->web, LINK_MODELS | LINK_GAME_DATA, 0);
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        const Source *source = NULL;
        bool is_old = false;
        FOR_EACH(const Edge, edge, graph_node(graph, file)->edges) {
            is_old = edge->at.file == source ? is_old : !edge_is_in_changed_file(graph->project, edge);
            source = edge->at.file;
            if (is_old)
                stems_add_target(&novelty->known, novelty->run->arena, edge);
        }
    }
}

/* Returns whether any name is left. */
static bool drop_known(Novelty *novelty)
{
    bool any_is_left = false;
    FOR_EACH(Writer, writer, novelty->writers) {
        ArtStems seen = {0};
        size_t kept = 0;
        FOR_EACH(const Edge, edge, writer->unchecked) {
            if (stems_hold_target(&novelty->known, edge) || stems_hold_target(&seen, edge))
                continue;
            stems_add_target(&seen, novelty->run->arena, edge);
            writer->unchecked.items[kept++] = *edge;
        }
        writer->unchecked.count = kept;
        any_is_left |= kept > 0;
    }
    return any_is_left;
}

static void check_writer(Novelty *novelty, const Writer *writer, Verdicts *verdicts)
{
    const Inventory *inventory = novelty->linked->checked->inventory;
    const Project *project = novelty->web->graph.project;
    const Input *input = input_at(inventory, writer->file->source.location);
    input = input ? input : bystander_of(inventory, project, &writer->file->source);
    if (!input)
        return;
    Verdict *verdict = verdict_of(novelty->run->arena, input);
    Worker *worker = run_worker(novelty->run);
    NewNames names = {strand_viewpoint(worker, &(Strand){verdict, novelty->web}, NULL), writer->unchecked,
                      !file_as_it_was(project, writer->file)};
    Lint lint = verdict_begin(worker, verdict);
    lint_new_names(&lint, &names);
    verdict_keep(worker, verdict, &lint);
    VECTOR_PUSH(novelty->run->arena, verdicts, verdict);
}

/* A file that is as it was may include a changed one, or use its #defines. */
void check_new_names(const Linked *linked, Web *web, Verdicts *verdicts)
{
    const Project *project = web->graph.project;
    Novelty novelty = {linked, linked->checked->inventory->workspace->run, web};
    if (!project->earlier || !had_art_or_game_data(project))
        return;
    if (has_changed_game_data(project))
        link_more(linked, web, LINK_GAME_DATA, 0);
    find_writers(&novelty);
    learn_from_writers(&novelty);
    if (!drop_known(&novelty))
        return;
    learn_from_all(&novelty);
    drop_known(&novelty);
    FOR_EACH(const Writer, writer, novelty.writers) {
        if (writer->unchecked.count)
            check_writer(&novelty, writer, verdicts);
    }
}
