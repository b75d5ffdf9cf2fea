/* A framed chunk and the ways to walk its tree. All chunks of a file lie in one array, each before its descendants. */
#pragma once

#include "formats/w3d/chunk_table.h"

enum {
    W3D_CHUNK_HEADER_SIZE = 8,
    W3D_SIZE_FIELD_OFFSET = 4,
    W3D_DEEPEST_NESTING = 8 /* the table allows no more, counting the file */
};

/* The other bit of a size field says "has children". No game reads it, and exporters often get it wrong. */
#define W3D_SIZE_MASK UINT32_C(0x7FFFFFFF)

/* What a chunk's first eight bytes claim, before anything has confirmed it. */
typedef struct W3dClaim {
    uint32_t id;
    uint32_t size;
    Bytes payload; /* as much of it as is there */
    bool exists;   /* false for fewer bytes, and for zeros, which no exporter writes for an empty mesh */
    bool fits;
} W3dClaim;

static inline W3dClaim w3d_claim_at(Bytes rest)
{
    uint32_t size = bytes_u32(rest, W3D_SIZE_FIELD_OFFSET) & W3D_SIZE_MASK;
    Bytes payload = bytes_slice(rest, W3D_CHUNK_HEADER_SIZE, size);
    return (W3dClaim){bytes_u32(rest, 0), size, payload, bytes_u64(rest, 0) != 0, payload.size == size};
}

typedef struct W3dChunk {
    Bytes payload;       /* never reaches outside its parent's; differs from the size field where that is wrong */
    const W3dType *type; /* NULL if its parent knows no such id */
    uint32_t id;
    uint32_t descendants;
    uint32_t parent_distance; /* 0 for the file */
} W3dChunk;

static inline bool w3d_is(const W3dChunk *chunk, W3dId id)
{
    return chunk->type && chunk->type->id == id;
}

/* NULL for the file. */
static inline const W3dChunk *w3d_parent(const W3dChunk *chunk)
{
    return chunk->parent_distance ? chunk - chunk->parent_distance : NULL;
}

/* Its next sibling, if it has one. */
static inline const W3dChunk *w3d_behind(const W3dChunk *chunk)
{
    return chunk + chunk->descendants + 1;
}

/* Whether the other is this chunk or lies in it. */
static inline bool w3d_holds(const W3dChunk *chunk, const W3dChunk *other)
{
    return other >= chunk && other < w3d_behind(chunk);
}

/* The chunk with its id and size. Not for the file. */
static inline Bytes w3d_whole(const W3dChunk *chunk)
{
    return (Bytes){chunk->payload.data - W3D_CHUNK_HEADER_SIZE, chunk->payload.size + W3D_CHUNK_HEADER_SIZE};
}

static inline Bytes w3d_size_field(const W3dChunk *chunk)
{
    return bytes_slice(w3d_whole(chunk), W3D_SIZE_FIELD_OFFSET, sizeof(uint32_t));
}

static inline uint32_t w3d_declared_size(const W3dChunk *chunk)
{
    return bytes_u32(w3d_size_field(chunk), 0) & W3D_SIZE_MASK;
}

// NOLINTBEGIN(bugprone-macro-parentheses): declared names cannot stand in parentheses
#define W3D_FOR_CHILDREN(child, parent)                                                                                \
    for (const W3dChunk *child = (parent) + 1; child != w3d_behind(parent); child = w3d_behind(child))

/* The chunk itself, then all that it holds at any depth. */
#define W3D_FOR_SUBTREE(chunk, top) for (const W3dChunk *chunk = (top); chunk != w3d_behind(top); chunk++)
// NOLINTEND(bugprone-macro-parentheses)

/* These take NULL for a chunk that is absent, and yield nothing for it. */

const W3dChunk *w3d_child(const W3dChunk *parent, W3dId id);
const W3dChunk *w3d_last_child(const W3dChunk *parent, W3dId id);
uint32_t w3d_count_children(const W3dChunk *parent, W3dId id);

static inline Bytes w3d_payload(const W3dChunk *chunk)
{
    return chunk ? chunk->payload : NO_BYTES;
}

/* The whole elements of an array chunk. */
Records w3d_records(const W3dChunk *chunk);

/* The innermost chunk that holds this place, which may be the file. */
NEVER_NULL const W3dChunk *w3d_chunk_at(const W3dChunk *root, Bytes place);

/* The chunks that hold this place, as "MESH > AABTREE > AABTREE_NODES", or NULL if none does. */
const char *w3d_trail(Arena *arena, const W3dChunk *root, Bytes place);

/* The table's name for it, or its id in hexadecimal. */
NEVER_NULL const char *w3d_chunk_name(Arena *arena, const W3dChunk *chunk);

/* Whether these bytes open with a top-level chunk, as far as its id and that of its first child show. */
bool w3d_starts_object(Bytes bytes);
