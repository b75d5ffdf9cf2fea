/* --needs and --unchecked: along the edges, from an object or a model to the files that it needs. */
#include "graph/trail.h"

#include "base/text.h"

typedef struct Descent {
    Trail trail;
    const Graph *graph;
    NameMap blocks[NAME_KINDS]; /* Homes, by name; of two, the first by path */
    NameMap of_block;           /* arcs, by the address of the block that they start in */
    bool *is_indexed;           /* for each file: whether its arcs are among those */
} Descent;

typedef struct Home {
    const Block *block;
    ProjectFile *file; /* whose node has it */
} Home;

static void index_blocks(Descent *descent, ProjectFile *file)
{
    Arena *arena = descent->trail.arena;
    Blocks blocks = graph_node(descent->graph, file)->blocks;
    Home *home = ARENA_ARRAY(arena, Home, blocks.count);
    FOR_EACH(const Block *const, block, blocks) {
        *home = (Home){*block, file};
        name_map_add(&descent->blocks[(*block)->defines], arena, (*block)->name, home++);
    }
}

static void index_arcs(Descent *descent, ProjectFile *file)
{
    Arena *arena = descent->trail.arena;
    bool *is_indexed = &descent->is_indexed[file_number(descent->graph->project, file)];
    if (*is_indexed)
        return;
    *is_indexed = true;
    FOR_EACH(const Edge, edge, graph_node(descent->graph, file)->edges)
        arcs_add(&descent->of_block, arena, (Bytes){(const uint8_t *)&edge->block, sizeof(void *)}, (Arc){file, edge});
}

static const Block *block_named(Descent *descent, IniNameKind kind, Bytes name)
{
    const Home *home = name_map_find(&descent->blocks[kind], trail_seek(&descent->trail, name));
    if (home)
        index_arcs(descent, home->file);
    return home ? home->block : NULL;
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

static Bytes folded(Arena *arena, Bytes name)
{
    uint8_t *letters = ARENA_ARRAY(arena, uint8_t, name.size);
    for (size_t i = 0; i < name.size; i++)
        letters[i] = ascii_lower(name.data[i]);
    return (Bytes){letters, name.size};
}

static void follow(Descent *descent, Step *user, const Edge *edge)
{
    Arena *arena = descent->trail.arena;
    const Resolution *target = edge->target;
    const Block *block = edge->kind == EDGE_DEFINITION ? block_named(descent, edge->defined_as, edge->name) : NULL;
    if (block) {
        trail_add(&descent->trail, user, identity_of(arena, block),
                  (Step){hit_of_block(arena, block, block->at), .block = block});
    } else if (target && edge->certainty != MAY_BE && target->file && !presence_is_miss(target->presence)) {
        trail_add(&descent->trail, user, identity_of(arena, target->file),
                  (Step){hit_of_file(arena, target->file), target->file});
    } else if (target && (edge->certainty == CERTAIN || (edge->certainty == LIKELY && target->in_base)) &&
               target->file_name.size) {
        trail_add(&descent->trail, user, folded(arena, target->file_name), (Step){hit_of_name(edge)});
    }
}

static void descend(Descent *descent, Step *step)
{
    Arcs arcs = step->block ? arcs_at(&descent->of_block, identity_of(descent->trail.arena, step->block)) : (Arcs){0};
    FOR_EACH(const Arc, arc, arcs)
        follow(descent, step, arc->edge);
    Edges edges = step->file ? graph_node(descent->graph, step->file)->edges : (Edges){0};
    FOR_EACH(const Edge, edge, edges)
        follow(descent, step, edge);
}

/* An object often has the name of its model, and needs that among the rest. */
static Step start_at(Descent *descent, Bytes name)
{
    Arena *arena = descent->trail.arena;
    const Project *project = descent->graph->project;
    if (kind_is_model(kind_of_name(name)))
        return (Step){.file = project_file_named(project, name)};
    Step start = {.block = block_named(descent, NAME_OBJECT, name)};
    start.file = start.block ? NULL : project_file_named(project, model_file_name(arena, name));
    if (!start.block && !start.file)
        start.file = project_file_named(project, w3d_joined_name(arena, name, text_of("ms3d")));
    for (IniNameKind kind = NAME_NONE; !start.block && !start.file && kind < NAME_KINDS; kind++)
        start.block = block_named(descent, kind, name);
    return start;
}

Search needs_of(Arena *arena, const Graph *graph, Bytes name)
{
    Descent descent = {
        {arena}, graph, .of_block.exact_case = true, ARENA_ARRAY(arena, bool, graph->project->files.count)};
    FileRange files = files_in_order(arena, graph->project);
    FOR_EACH(ProjectFile *const, file, files)
        index_blocks(&descent, *file);
    Step *start = &descent.trail.start;
    *start = start_at(&descent, name);
    descend(&descent, start);
    for (size_t i = 0; i < descent.trail.steps.count; i++)
        descend(&descent, descent.trail.steps.items[i]);
    return (Search){trail_hits(&descent.trail), start->block || start->file, descent.trail.sought};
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
        FOR_EACH(const Edge, edge, graph_node(graph, *file)->edges) {
            if (edge->certainty != CERTAIN || !edge->target || edge->target->presence != PRESENCE_UNCHECKED ||
                name_map_add(&seen, arena, edge->target->file_name, edge))
                continue;
            VECTOR_PUSH(arena, &hits, hit_of_name(edge));
            VECTOR_LAST(hits)->name = edge->target->file_name;
            VECTOR_LAST(hits)->depth = 1;
        }
    }
    VECTOR_SORT(hits, by_name);
    return hits;
}
