/* What a change to a project means for the names in it. The project must have an earlier revision. */
#pragma once

#include "graph/graph.h"
#include "graph/stems.h"

/* Whether a file that names this one could tell it from its earlier self. A new export mostly cannot be told. */
bool users_may_notice(Arena *kept, const Project *project, ProjectFile *file);

/* Adds the models whose skeletons are among the stems, since game data meets those bones through them. */
void stems_add_rigged(ArtStems *stems, Arena *arena, const Graph *graph);

/* Whether the name stands in a file that was added or altered. */
bool edge_is_in_changed_file(const Project *project, const Edge *edge);

/* The names that a change is the first to write in its project, and that only a base could supply. */
typedef struct NewNames {
    Viewpoint from;
    Edges edges; /* of one file, the first for each name */
    bool file_is_new;
} NewNames;
