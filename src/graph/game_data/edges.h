/* The references of one file of game data. */
#pragma once

#include "graph/edge.h"
#include "graph/game_data/game_data.h"

/* In the viewpoint's kept memory. They borrow nothing from the file's text. */
Edges game_data_edges(const GameData *data);
