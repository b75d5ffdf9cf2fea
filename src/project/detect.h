#pragma once

#include "formats/games.h"
#include "project/project.h"

/* The one game that the project's files are for, or GAMES_ALL if they do not tell. */
Games detect_game(const Project *project);
