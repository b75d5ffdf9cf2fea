/* Questions about who uses what. */
#pragma once

#include "graph/search.h"

typedef enum Standing {
    STANDS_IN_PROJECT,
    STANDS_PERHAPS, /* a word that may mean something else */
    STANDS_IN_BASE,
    STANDS_UNCHECKED,
    STANDS_MISSING,
} Standing;

typedef struct Hit {
    const char *kind; /* "model", "texture", "object", "particle-system" */
    Bytes name;
    const Source *file; /* that it is or lies in; for one that the project lacks, the file that names it */
    uint32_t line;
    uint32_t depth; /* 1 for what the question leads to at once */
    Standing standing;
    bool is_file;
} Hit;

/* In the order of a tree: each is followed by those that it leads to. */
typedef VECTOR(Hit) Hits;

typedef struct QueryResult {
    Hits hits;
    bool is_known; /* the project holds or mentions the name */
} QueryResult;

/* For both, `name` is that of a file with or without its extension, of an animation or part, "MODEL.BONE", or that of a
 * block of game data. */

/* `search` has sought the name's stem. */
QueryResult who_uses(Arena *arena, const Graph *graph, Bytes name, const Search *search);

QueryResult needs_of(Arena *arena, const Graph *graph, Bytes name);

/* One for each file that only a base could supply, by name. */
Hits unchecked_in(Arena *arena, const Graph *graph);

/* What a file is: a "model", "skeleton", "animation" or "texture". */
Hit hit_of_file(const ProjectFile *file);
