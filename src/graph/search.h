/* What the graph does not explain, a search of the bytes must. It looks for names in maps, menus, scripts, damaged
 * models and all else that has no reader, and in the words of game data that no edge accounts for. */
#pragma once

#include "graph/graph.h"

/* A file or folder that could name art, and cannot be read. */
typedef struct Unsearched {
    const char *path; /* from the root */
    Failure cause;
    bool is_left_out; /* of a sparse checkout */
} Unsearched;

typedef struct Search {
    Edges words; /* of the kind EDGE_WORD, each with the name that was sought */
    VECTOR(Unsearched) unsearched;
} Search;

typedef struct Sought Sought;

/* Each is the stem of a file, or the name of a bone or part. They must outlast it. */
NEVER_NULL const Sought *sought_of(Arena *arena, Names names);

/* Any thread may search a file. The edges lie in `kept`; `scratch` and `contents` are only borrowed. */
MUST_USE Failure search_file(const Sought *sought, const Graph *graph, const ProjectFile *file, Arena *scratch,
                             Buffer *contents, Arena *kept, Edges *words);
