/* Brings BFME's asset.dat up to date. A file's entry is made anew from its outline; all other entries keep their
 * bytes. */
#pragma once

#include "project/indexed.h"

/* A model or image that is to be listed as it will be. */
typedef struct ArtChange {
    const char *from; /* its location until now; NULL for a new file */
    const char *to;
    const Outline *before; /* these two are NULL for an image */
    const Outline *after;
    bool uncovers_base; /* whose image of the old name still needs the entry */
} ArtChange;

typedef VECTOR(ArtChange) ArtChanges;

/* `old` is empty for a new index. With a project, the images beneath the index's folder that the models name are listed
 * too. */
MUST_USE Failure index_updated(Arena *arena, const Project *project, const char *folder, Bytes old, ArtChanges changes,
                               Bytes *updated);
