/* Which of a project's W3D files and images are in use. It errs toward "used": a name stands for every file of its
 * stem, and an edge counts however uncertain it is. */
#pragma once

#include "graph/search.h"

typedef enum Use {
    USE_NAMED = 1 << 0,   /* by another file */
    USE_REACHED = 1 << 1, /* from game data or from a root, by any number of steps */
} Use;

/* Both have an item for each of the project's files. `roots` may be NULL. With a search, every word counts that may
 * mean a file. */
NEVER_NULL const Use *uses_in(Arena *arena, const Graph *graph, const bool *roots, const Search *search);

/* A file that nothing names. */
typedef struct Usage {
    Viewpoint from;
    const ProjectFile *file;
} Usage;

/* A DDS, a TGA, or what the build makes them from. */
bool is_game_texture(const Viewpoint *from, const ProjectFile *file);

/* The game finds the pictures of a map, or of one of BFME's script libraries, by their folder, and no name leads to
 * them. */
bool belongs_to_map(const ProjectFile *file);

/* Whether the engine's own code asks for such a model or image. */
bool engine_names(Bytes stem, FileKind kind);

/* Its users are then out of sight. */
bool replaces_base_file(const Viewpoint *from, const ProjectFile *file);
