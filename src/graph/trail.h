/* A search outward through the graph, breadth first, that meets each file and block once. For the queries. */
#pragma once

#include "graph/query.h"

typedef struct Step {
    Hit hit;
    ProjectFile *file;  /* the model or image that it stands for, */
    const Block *block; /* or the block; neither, if it leads no further */
    VECTOR(struct Step *) next;
} Step;

/* Start with `Trail trail = {arena}`, add steps behind `start`, and go through `steps` while it grows. */
typedef struct Trail {
    Arena *arena;
    Step start;
    VECTOR(Step *) steps;
    NameMap met;
    Names sought;
} Trail;

/* Adds nothing if a step with that identity has been met. */
void trail_add(Trail *trail, Step *from, Bytes identity, Step step);

/* An identity for what has only an address. */
Bytes identity_of(Arena *arena, const void *thing);

/* Notes that the search depends on all game data that holds the name, and returns that. */
Bytes trail_seek(Trail *trail, Bytes name);

Hits trail_hits(const Trail *trail);

Hit hit_of_block(Arena *arena, const Block *block, Span at);

/* An edge with the file that it belongs to, and lists of them by key. */
typedef struct Arc {
    ProjectFile *user;
    const Edge *edge;
} Arc;

typedef VECTOR(Arc) Arcs;

void arcs_add(NameMap *lists, Arena *arena, Bytes key, Arc arc);
Arcs arcs_at(const NameMap *lists, Bytes key);

/* By path, so that no answer depends on the order in which folders list their files. */
FileRange files_in_order(Arena *arena, const Project *project);
