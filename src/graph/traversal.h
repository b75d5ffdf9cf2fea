/* A search outward through the graph, breadth first, that meets each file and block once. For the queries. */
#pragma once

#include "graph/query.h"

typedef struct Step {
    Hit hit;
    const ProjectFile *file; /* the model or image that it stands for, */
    const IniBlock *block;   /* or the block; neither, if it leads no further */
    const ProjectFile *home; /* whose node has that block */
    VECTOR(struct Step *) next;
} Step;

/* Start with `Traversal traversal = {arena}`, add steps after `start`, and go through `steps` while it grows. */
typedef struct Traversal {
    Arena *arena;
    Step start;
    VECTOR(Step *) steps;
    NameMap met;
} Traversal;

/* Adds nothing if a step with that identity has been met. */
void traversal_add(Traversal *traversal, Step *from, Bytes identity, Step step);

/* An identity for what has only an address. */
Bytes identity_of(Arena *arena, const void *thing);

Hits traversal_hits(const Traversal *traversal);

/* `user` is a block, or a file that has no reader. */
Hit hit_of_user(Arena *arena, User user, const IniBlock *block, Span at);
