/* The stages of w3d_parse, in order. Private to this folder. */
#pragma once

#include "formats/w3d/animation.h"

/* Returns the root. The misfits are in the order of the file. */
NEVER_NULL const W3dChunk *w3d_frame(Arena *arena, Bytes bytes, W3dMisfits *misfits);

typedef VECTOR(W3dChunk) W3dChunks;

/* Frames the object that starts `rest` without trusting its wrappers' sizes, and appends it to the chunks if that
 * shows beyond doubt that only those sizes are wrong. Each chunk that it looks at comes off the budget. */
bool w3d_frame_loosely(Arena *arena, Bytes rest, W3dChunks *chunks, size_t *budget);

/* Holds a soundly framed top-level chunk against the table. Returns whether its views can be trusted. */
bool w3d_measure(Arena *arena, W3dFile *file, const W3dChunk *top);

/* Finds an object's header, name and version. */
W3dObject w3d_identify(Arena *arena, const W3dChunk *top);

typedef struct W3dSizeRange {
    uint64_t least;
    uint64_t most;
} W3dSizeRange;

/* The payload sizes that agree with the chunk's own head, which must be whole. */
W3dSizeRange w3d_formula_size(const W3dChunk *chunk);
W3dSizeRange w3d_channel_size(const W3dChannel *channel);

/* Holds a readable animation's channels against their formulas. */
void w3d_measure_channels(Arena *arena, W3dFile *file, const W3dAnimation *animation);
