/* The edges of all files of a project. A file is linked only once something needs its edges, by one thread. */
#pragma once

#include "formats/game_ini/mentions.h"
#include "graph/edge.h"

/* Edges of game data that an ordinary run does without. */
typedef enum Detail {
    DETAIL_DEFINITIONS = 1 << 0, /* and for each object, the first line that draws a model or an animation */
    DETAIL_BONES = 1 << 1,
    DETAIL_WORDS = 1 << 2,
    DETAIL_REPEATS = 1 << 3,   /* each such line, and not only the first in its file */
    DETAIL_UNCHECKED = 1 << 4, /* those lines even of an object that draws nothing but unchecked names */
} Detail;

typedef VECTOR(const Block *) Blocks;

typedef struct Node {
    Edges edges;
    Blocks blocks; /* with DETAIL_DEFINITIONS */
    Detail detail;
    bool is_linked;
    bool is_incomplete; /* game data that could not be read in full */
    bool is_game_data;  /* and not another program's file of such a name */
} Node;

typedef struct Graph {
    const Project *project;
    Node *nodes; /* one for each of its files */
} Graph;

Graph graph_of(Arena *arena, const Project *project);

static inline Node *graph_node(const Graph *graph, const ProjectFile *file)
{
    return &graph->nodes[file_number(graph->project, file)];
}

/* As far as the linked files show. */
bool graph_has_game_data(const Graph *graph);

/* Takes and gives a mark for each file. It adds their users, and the users of those: a skeleton's are models, and
 * theirs are game data. */
NEVER_NULL bool *with_their_users(Arena *arena, const Graph *graph, const bool *marked);

/* Text does not show where a name with a blank or a dot ends, so such names are compared word by word. */
Bytes next_art_word(Bytes *rest);

/* The word by which a name of several is known. */
Bytes longest_art_word(Bytes name);

typedef struct ArtWords {
    NameMap all;
    WordSieve sieve;
    Cues cues;
} ArtWords;

/* Adds each word of the name. They are looked for only on lines that have its cue. */
void art_words_add(ArtWords *words, Arena *arena, Bytes name);

/* The words in the stems of the project's W3D files and images. */
NEVER_NULL const ArtWords *art_words_of(Arena *arena, const Project *project);
