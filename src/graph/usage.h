/* Which of a project's W3D files and images are in use. It errs toward "used": a name stands for every file of its
 * stem, in any folder and of any format, and an uncertain edge counts like a certain one. */
#pragma once

#include "graph/graph.h"

typedef enum Use {
    USE_NAMED = 1 << 0, /* by another file */
} Use;

/* One for each of the project's files, as far as the linked ones show. */
NEVER_NULL const Use *uses_in(Arena *arena, const Graph *graph);

/* A file that nothing names. */
typedef struct Usage {
    Viewpoint from;
    const ProjectFile *file;
} Usage;

/* A DDS, a TGA, or what the build makes them from. */
bool is_game_texture(const Viewpoint *from, const ProjectFile *file);

/* Its users are then out of sight. */
bool replaces_base_file(const Viewpoint *from, const ProjectFile *file);
