/* One file's edges: its facts, and what their names resolve to. Those of game data are far too many to be stored a
 * second time, so each is put together when it is asked for. */
#pragma once

#include "graph/edge.h"
#include "project/reading.h"

typedef struct Node {
    const ProjectFile *file;
    const IniReading *reading; /* NULL unless it is game data */
    /* All that its names lead to, with NULL for gaps: first by the number of each of the reading's assets, and then for
     * each of the edges. */
    VECTOR(const Resolution *) targets;
    Edges edges; /* a model's; or to the files whose names the game derives from those in game data */
    bool has_prefixes;
} Node;

/* Both in the viewpoint's kept memory. */
Node link_model(const Viewpoint *from, const ProjectFile *file);
Node link_game_data(const Viewpoint *from, const ProjectFile *file, const IniReading *reading);

typedef enum EdgeSet {
    EDGES_OF_ART = 1 << 0,      /* that have a target, but for the next two */
    EDGES_OF_DRAWN = 1 << 1,    /* the models and animations of Draw modules */
    EDGES_THAT_REPEAT = 1 << 2, /* of either kind, in game data */
    EDGES_OF_BONES = 1 << 3,
    EDGES_OF_DEFINITIONS = 1 << 4,
    EDGES_OF_PREFIXES = 1 << 5,

    EDGES_OF_TARGETS = EDGES_OF_ART | EDGES_OF_DRAWN, /* each at least once */
    ALL_EDGES = (1 << 6) - 1,
} EdgeSet;

/* Edges are numbered from 1. Those that are written in game data come first, in the order of its names. */
Edge node_edge(const Node *node, size_t number);

/* Moves on from the edge's number. Returns false after the last. */
bool node_next_edge(const Node *node, EdgeSet wanted, Edge *edge);

/* Points `edge` at each in turn. Copy one to keep it. */
#define FOR_EACH_EDGE(edge, node, wanted) for (Edge edge[1] = {{0}}; node_next_edge(node, wanted, edge);)

/* The models in which the game looks for an edge's bone or part. */
Names models_of_bone(Arena *arena, const Edge *edge);
