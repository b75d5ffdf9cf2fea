/* Applies the edits of several findings at once to a copy of a file. */
#pragma once

#include "lint/finding.h"

typedef VECTOR(const Finding *) Batch;

/* Drops each finding whose edits touch bytes that those of an earlier one change. It gets its turn in a later round. */
void batch_drop_overlaps(Arena *arena, Batch *batch, size_t file_size);

/* Both return false if edits overlap or lie outside the file. */
MUST_USE bool patch_edits(Arena *arena, Bytes original, const Edits *edits, Buffer *patched);
MUST_USE bool patch(Arena *arena, Bytes original, const Batch *batch, Buffer *patched);
