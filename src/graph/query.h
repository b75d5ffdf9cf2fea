/* Questions about who uses what. Each needs a graph whose files are all linked, in the detail that it names. */
#pragma once

#include "graph/graph.h"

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

typedef struct Search {
    Hits hits;
    bool is_known; /* the project holds or mentions the name */
    Names sought;  /* with repeats. Game data that names none of these would not change the result, and need not be
                      linked */
} Search;

/* `name` is that of a file with or without its extension, of an animation or part, "MODEL.BONE", or that of a block of
 * game data. Both need DETAIL_DEFINITIONS. */

/* Also with DETAIL_BONES if the name has a dot and no extension, and else with DETAIL_WORDS. */
Search who_uses(Arena *arena, const Graph *graph, Bytes name);

Search needs_of(Arena *arena, const Graph *graph, Bytes name);

/* One for each file that only a base could supply, by name. */
Hits unchecked_in(Arena *arena, const Graph *graph);

/* What a file is: a "model", "skeleton", "animation" or "texture". */
Hit hit_of_file(Arena *arena, ProjectFile *file);
