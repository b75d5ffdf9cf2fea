/* Works out new contents in memory: those of an edited file, of BFME's index and of a baseline. */
#pragma once

#include "edit/journal.h"
#include "lint/finding.h"
#include "project/indexed.h"

typedef VECTOR(const Finding *) Batch;

/* Drops each finding whose edits touch bytes that those of an earlier one change. It gets its turn in a later round. */
void batch_drop_overlaps(Arena *arena, Batch *batch, size_t file_size);

/* Both return false if edits overlap or lie outside the file. */
MUST_USE bool patch_edits(Arena *arena, Bytes original, const Edits *edits, Buffer *patched);
MUST_USE bool patch(Arena *arena, Bytes original, const Batch *batch, Buffer *patched);

/* A model or image that is to be listed as it will be. */
typedef struct ArtChange {
    const char *from; /* its location until now; NULL for a new file */
    const char *to;
    const Outline *before; /* these two are NULL for an image */
    const Outline *after;
    bool uncovers_base; /* whose image of the old name still needs the entry */
} ArtChange;

typedef VECTOR(ArtChange) ArtChanges;

/* A changed file's entry is made anew from its outline, and all others keep their bytes. `old` is empty for a new
 * index. With a project, the images beneath the index's folder that the models name are listed too. */
MUST_USE Failure index_updated(Arena *arena, const Project *project, const char *folder, Bytes old, ArtChanges changes,
                               Bytes *updated);

/* Makes a baseline follow files that only move. The move rewrites nothing if the baseline has no entry for them. */
MUST_USE Failure plan_baseline(Arena *arena, const Source *baseline, const char *root, Moves moves, Move *move);
