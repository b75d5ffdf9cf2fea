/* The edges of all files of a project, the members of its archives among them. It is whole, and never changes. */
#pragma once

#include "graph/node.h"

typedef struct Graph {
    const Project *project;
    const IniKeys *keys;
    const Macros *macros;
    const Node *nodes; /* one for each of its files */
} Graph;

static inline const Node *graph_node(const Graph *graph, const ProjectFile *file)
{
    return &graph->nodes[file_number(graph->project, file)];
}

bool graph_has_game_data(const Graph *graph);

/* Takes and gives a mark for each file. It adds their users, and the users of those: a skeleton's are models, and
 * theirs are game data. */
NEVER_NULL bool *with_their_users(Arena *arena, const Graph *graph, const bool *marked);
