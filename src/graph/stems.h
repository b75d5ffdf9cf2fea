/* Sets of W3D files and of images, by stem. A name leads to a file by its stem, whatever the folder or the format. A
 * zeroed set is empty; its keys are borrowed. */
#pragma once

#include "graph/graph.h"

typedef struct ArtStems {
    NameMap of[2]; /* models, and images */
} ArtStems;

/* Each returns whether the stem is new. */
bool stems_add_file(ArtStems *stems, Arena *arena, const Source *file);
bool stems_add_target(ArtStems *stems, Arena *arena, const Resolution *target);

/* All that the graph has a name for, whether or not there is such a file. */
ArtStems stems_named_in(Arena *arena, const Graph *graph);

bool stems_hold_file(const ArtStems *stems, const Source *file);
bool stems_hold_target(const ArtStems *stems, const Resolution *target);

static inline bool stems_are_empty(const ArtStems *stems)
{
    return !stems->of[0].entries && !stems->of[1].entries;
}

/* Both of the file that a name leads to, or would. They take NULL too. */
Bytes target_stem(const Resolution *target);
bool target_is_image(const Resolution *target);
