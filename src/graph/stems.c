#include "graph/stems.h"

#include "base/path.h"

Bytes target_stem(const Edge *edge)
{
    return edge->target ? name_stem(path_bare_name(edge->target->file_name)) : NO_BYTES;
}

bool stems_add_file(ArtStems *stems, Arena *arena, const Source *file)
{
    return !name_map_add(&stems->of[kind_is_image(file->kind)], arena, path_stem(file->location), file);
}

bool stems_add_target(ArtStems *stems, Arena *arena, const Edge *edge)
{
    return edge->target &&
           !name_map_add(&stems->of[edge->kind == EDGE_TEXTURE], arena, target_stem(edge), edge->target);
}

ArtStems stems_named_in(Arena *arena, const Graph *graph)
{
    ArtStems stems = {0};
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        FOR_EACH_EDGE(edge, graph_node(graph, file), EDGES_OF_TARGETS)
        stems_add_target(&stems, arena, edge);
    }
    return stems;
}

bool stems_hold_file(const ArtStems *stems, const Source *file)
{
    return name_map_find(&stems->of[kind_is_image(file->kind)], path_stem(file->location));
}

bool stems_hold_target(const ArtStems *stems, const Edge *edge)
{
    return edge->target && name_map_find(&stems->of[edge->kind == EDGE_TEXTURE], target_stem(edge));
}
