/* The edges of all files of a project. A file is linked only once something needs its edges, by one thread. */
#pragma once

#include "graph/edge.h"

typedef struct Node {
    Edges edges;
    bool is_linked;
    bool is_game_data; /* and not another program's file of such a name */
} Node;

typedef struct Graph {
    const Project *project;
    Node *nodes; /* one for each of its files */
} Graph;

static inline Graph graph_of(Arena *arena, const Project *project)
{
    return (Graph){project, ARENA_ARRAY(arena, Node, project->files.count)};
}

static inline Node *graph_node(const Graph *graph, const ProjectFile *file)
{
    return &graph->nodes[file_number(graph->project, file)];
}
