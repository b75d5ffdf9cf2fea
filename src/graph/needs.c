/* --needs and --unchecked: along the edges, from an object or a model to the files that it needs. */
#include "graph/traversal.h"

#include "base/path.h"
#include "base/text.h"

typedef struct NeedsQuery {
    Traversal traversal;
    const Graph *graph;
    NameMap blocks[NAME_KINDS]; /* Homes, by name; of two, the first by path */
} NeedsQuery;

typedef struct BlockPlace {
    const IniBlock *block;
    const ProjectFile *file; /* whose node has it */
} BlockPlace;

static void index_blocks(NeedsQuery *query, const ProjectFile *file)
{
    Arena *arena = query->traversal.arena;
    const IniReading *reading = graph_node(query->graph, file)->reading;
    IniContents contents = reading ? reading->contents : (IniContents){0};
    BlockPlace *home = ARENA_ARRAY(arena, BlockPlace, contents.blocks.count);
    FOR_EACH(IniBlock *const, block, contents.blocks) {
        *home = (BlockPlace){*block, file};
        if ((*block)->name.size)
            name_map_add(&query->blocks[(*block)->defines], arena, (*block)->name, home);
        if ((*block)->preset)
            name_map_add(&query->blocks[NAME_PRESET], arena, ini_block_key(*block), home);
        home++;
    }
}

/* Without a block if there is none. */
static Step step_to_block(const NeedsQuery *query, IniNameKind kind, Bytes name)
{
    const BlockPlace *home = name_map_find(&query->blocks[kind], name);
    if (!home)
        return (Step){0};
    const IniBlock *block = home->block;
    Span at = {block->place.file, .line = block->place.line};
    return (Step){hit_of_user(query->traversal.arena, (User){block->type, block->name}, block, at), .block = block,
                  home->file};
}

static Standing standing_of(const Resolution *target)
{
    if (target->presence == PRESENCE_UNCHECKED)
        return STANDS_UNCHECKED;
    if (presence_is_miss(target->presence))
        return STANDS_MISSING;
    return target->in_base ? STANDS_IN_BASE : STANDS_IN_PROJECT;
}

static Hit hit_of_name(const Edge *edge)
{
    bool is_part = edge->kind == EDGE_PART || edge->kind == EDGE_BASE;
    const char *kind = is_part                   ? "model"
                       : edge->kind == EDGE_POSE ? "animation"
                       : edge->is_alpha_map      ? "texture"
                                                 : edge_noun(edge);
    return (Hit){kind, edge->name, edge->at.file, edge->at.line, .standing = standing_of(edge->target)};
}

static void follow(NeedsQuery *query, Step *user, const Edge *edge)
{
    Arena *arena = query->traversal.arena;
    const Resolution *target = edge->target;
    Step step = edge->kind == EDGE_DEFINITION ? step_to_block(query, edge->ini->kind, edge->name) : (Step){0};
    if (step.block) {
        traversal_add(&query->traversal, user, identity_of(arena, step.block), step);
    } else if (target && edge->certainty != MAY_BE && target->file && !presence_is_miss(target->presence)) {
        traversal_add(&query->traversal, user, identity_of(arena, target->file),
                      (Step){hit_of_file(target->file), target->file});
    } else if (target && (edge->certainty == CERTAIN || (edge->certainty == LIKELY && target->in_base)) &&
               target->file_name.size) {
        traversal_add(&query->traversal, user, in_small_letters(arena, target->file_name), (Step){hit_of_name(edge)});
    }
}

static void follow_block(NeedsQuery *query, Step *step)
{
    const Node *node = graph_node(query->graph, step->home);
    size_t names = node->reading->contents.names.count;
    Edge edge = {.number = step->block->first_name};
    while (node_next_edge(node, ALL_EDGES, &edge) && edge.number <= names && edge.block == step->block)
        follow(query, step, &edge);
    FOR_EACH(const Edge, derived, node->edges) {
        if (derived->block == step->block)
            follow(query, step, derived);
    }
}

static void follow_all(NeedsQuery *query, Step *step)
{
    if (step->block)
        follow_block(query, step);
    Edges edges = step->file ? graph_node(query->graph, step->file)->edges : (Edges){0};
    FOR_EACH(const Edge, edge, edges)
        follow(query, step, edge);
}

/* An object often has the name of its model, and needs that among the rest. */
static Step start_at(NeedsQuery *query, Bytes name)
{
    Arena *arena = query->traversal.arena;
    const Project *project = query->graph->project;
    if (kind_is_model(kind_of_name(name)))
        return (Step){.file = project_file_named(project, name)};
    Step start = step_to_block(query, NAME_OBJECT, name);
    start = start.block ? start : step_to_block(query, NAME_PRESET, name);
    start.file = start.block ? NULL : project_file_named(project, model_file_name(arena, name));
    if (!start.block && !start.file)
        start.file = project_file_named(project, w3d_joined_name(arena, name, text_of("ms3d")));
    for (IniNameKind kind = NAME_NONE; !start.block && !start.file && kind < NAME_KINDS; kind++)
        start = step_to_block(query, kind, name);
    return start;
}

QueryResult needs_of(Arena *arena, const Graph *graph, Bytes name)
{
    NeedsQuery query = {{arena}, graph};
    FileRange files = files_in_order(arena, graph->project);
    FOR_EACH(ProjectFile *const, file, files)
        index_blocks(&query, *file);
    Step *start = &query.traversal.start;
    *start = start_at(&query, name);
    follow_all(&query, start);
    for (size_t i = 0; i < query.traversal.steps.count; i++)
        follow_all(&query, query.traversal.steps.items[i]);
    return (QueryResult){traversal_hits(&query.traversal), start->block || start->file};
}

static int by_name(const void *a, const void *b)
{
    return text_compare(((const Hit *)a)->name, ((const Hit *)b)->name);
}

Hits unchecked_in(Arena *arena, const Graph *graph)
{
    Hits hits = {0};
    NameMap seen = {0};
    FileRange files = files_in_order(arena, graph->project);
    FOR_EACH(ProjectFile *const, file, files) {
        if ((*file)->is_excluded)
            continue;
        FOR_EACH_EDGE(edge, graph_node(graph, *file), EDGES_OF_TARGETS) {
            if (edge->certainty != CERTAIN || edge->target->presence != PRESENCE_UNCHECKED ||
                name_map_add(&seen, arena, edge->target->file_name, edge->target))
                continue;
            VECTOR_PUSH(arena, &hits, hit_of_name(edge));
            VECTOR_LAST(hits)->name = edge->target->file_name;
            VECTOR_LAST(hits)->depth = 1;
        }
    }
    VECTOR_SORT(hits, by_name);
    return hits;
}
