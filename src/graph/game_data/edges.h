/* The references of one file of game data. */
#pragma once

#include "graph/game_data/game_data.h"
#include "graph/graph.h"

/* Gathers the edges while a file is read. Start with `EdgeMaker maker = {from, detail, art_words}`. */
typedef struct EdgeMaker {
    const Viewpoint *from;
    Detail detail;
    const ArtWords *art_words; /* with DETAIL_WORDS: those that are worth an edge */
    Edges edges;
    VECTOR(Block *) blocks; /* kept copies, or NULL, in the order of the originals */
    NameMap textures;       /* resolutions, by name */
} EdgeMaker;

/* For the request that reads the file. */
IniListener edge_listener(EdgeMaker *maker);

/* In the viewpoint's kept memory. It borrows nothing from the file's text. */
Node game_data_node(EdgeMaker *maker, const GameData *data);
