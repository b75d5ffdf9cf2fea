#include "graph/graph.h"

bool graph_has_game_data(const Graph *graph)
{
    FOR_EACH(const ProjectFile, file, graph->project->files) {
        const IniReading *reading = graph_node(graph, file)->reading;
        if (kind_is_checked_alone(file->source.kind) && reading && reading->is_game_data)
            return true;
    }
    return false;
}

static bool *with_direct_users(Arena *arena, const Graph *graph, const bool *marked)
{
    const Project *project = graph->project;
    bool *more = ARENA_ARRAY(arena, bool, project->files.count);
    for (size_t i = 0; i < project->files.count; i++) {
        more[i] = marked[i];
        FOR_EACH(const Resolution *const, target, graph->nodes[i].targets)
            more[i] |= *target && (*target)->file && (*target)->presence != PRESENCE_REMOVED &&
                       marked[file_number(project, (*target)->file)];
    }
    return more;
}

bool *with_their_users(Arena *arena, const Graph *graph, const bool *marked)
{
    return with_direct_users(arena, graph, with_direct_users(arena, graph, marked));
}
