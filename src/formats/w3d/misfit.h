/* Each way in which a W3D file can disagree with the format's structure. */
#pragma once

#include "formats/w3d/chunk.h"

/* The comments name the unit of `declared` and `actual`. */
typedef enum W3dMisfitKind {
    /* Framing, in bytes. */
    W3D_MISFIT_TRUNCATED,        /* a top-level chunk runs past the end of the file */
    W3D_MISFIT_OVERRUN,          /* a chunk runs past the end of its parent */
    W3D_MISFIT_SLACK,            /* a wrapper ends in bytes that form no chunk */
    W3D_MISFIT_TRAILING_BYTES,   /* so does the file */
    W3D_MISFIT_STALE_SIZE,       /* a wrapper's size is wrong, but its children are whole and have been framed */
    W3D_MISFIT_TOO_MANY_CHUNKS,  /* chunks */
    W3D_MISFIT_TOO_MANY_OBJECTS, /* top-level chunks */

    W3D_MISFIT_SHORT_RECORD,   /* bytes */
    W3D_MISFIT_LONG_RECORD,    /* bytes; also an array that ends in a part of an element */
    W3D_MISFIT_SHORT_CHANNEL,  /* bytes */
    W3D_MISFIT_LONG_CHANNEL,   /* bytes */
    W3D_MISFIT_PADDED_CHANNEL, /* bytes; as long as exporters make some */
    W3D_MISFIT_ELEMENT_COUNT,  /* whole elements */
    W3D_MISFIT_CHILD_COUNT,    /* children */

    W3D_MISFIT_MISSING,   /* the chunk lacks a child of the `wanted` type */
    W3D_MISFIT_ORDER,     /* the chunk stands after one that should follow it */
    W3D_MISFIT_DUPLICATE, /* its parent takes only one of its type */
    W3D_MISFIT_STRAY,     /* it is no item of the closed list that holds it */
    W3D_MISFIT_UNKNOWN,   /* its parent knows no such id, and skips it */
} W3dMisfitKind;

typedef struct W3dMisfit {
    W3dMisfitKind kind;
    const W3dChunk *chunk;
    Bytes at;
    uint64_t declared;
    uint64_t actual;
    Bytes count_field; /* where a count is declared */
    const W3dType *wanted;
    const struct W3dChannel *channel;
} W3dMisfit;

typedef VECTOR(W3dMisfit) W3dMisfits;

/* Whether it makes a soundly framed object unreadable. */
static inline bool w3d_misfit_is_fatal(const W3dMisfit *misfit)
{
    return misfit->kind == W3D_MISFIT_SHORT_RECORD || misfit->kind == W3D_MISFIT_ELEMENT_COUNT ||
           misfit->kind == W3D_MISFIT_MISSING;
}

/* What is wrong, in the words that findings and dumps share. */
NEVER_NULL const char *w3d_misfit_text(Arena *arena, const W3dMisfit *misfit);

/* Where the loader wants a child among its siblings: lower ranks first. Ask for each child in turn, with
 * `seen_ranks` at 0 for the first, since a second header has no claim to the front. */
unsigned w3d_rank_of(const W3dChunk *child, uint32_t *seen_ranks);
