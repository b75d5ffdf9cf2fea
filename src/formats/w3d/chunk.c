#include "formats/w3d/chunk.h"

const W3dChunk *w3d_child(const W3dChunk *parent, W3dId id)
{
    if (!parent)
        return NULL;
    W3D_FOR_CHILDREN(child, parent) {
        if (w3d_is(child, id))
            return child;
    }
    return NULL;
}

const W3dChunk *w3d_last_child(const W3dChunk *parent, W3dId id)
{
    const W3dChunk *last = NULL;
    if (!parent)
        return NULL;
    W3D_FOR_CHILDREN(child, parent)
        last = w3d_is(child, id) ? child : last;
    return last;
}

uint32_t w3d_count_children(const W3dChunk *parent, W3dId id)
{
    uint32_t count = 0;
    if (!parent)
        return 0;
    W3D_FOR_CHILDREN(child, parent)
        count += w3d_is(child, id);
    return count;
}

Records w3d_records(const W3dChunk *chunk)
{
    if (!chunk || !chunk->type || !chunk->type->element)
        return (Records){0};
    const W3dType *type = chunk->type;
    return records_of(bytes_from(chunk->payload, w3d_head_size(type)), type->element->size);
}

const char *w3d_chunk_name(Arena *arena, const W3dChunk *chunk)
{
    return chunk->type ? chunk->type->name : arena_format(arena, "0x%X", chunk->id);
}

/* Chunks lie in the order of their offsets, so the innermost is the last to start at or before the place, or one
 * of that chunk's ancestors. */
const W3dChunk *w3d_chunk_at(const W3dChunk *root, Bytes place)
{
    size_t offset = bytes_offset(root->payload, place);
    const W3dChunk *chunk = root;
    for (size_t span = (size_t)root->descendants + 1; span > 1; span -= span / 2) {
        if (bytes_offset(root->payload, w3d_whole(chunk + span / 2)) <= offset)
            chunk += span / 2;
    }
    while (chunk != root && offset >= bytes_offset(root->payload, bytes_end(chunk->payload)))
        chunk -= chunk->parent_distance;
    return chunk;
}

const char *w3d_trail(Arena *arena, const W3dChunk *root, Bytes place)
{
    const char *trail = NULL;
    for (const W3dChunk *chunk = w3d_chunk_at(root, place); chunk != root; chunk -= chunk->parent_distance) {
        const char *name = w3d_chunk_name(arena, chunk);
        trail = trail ? arena_format(arena, "%s > %s", name, trail) : name;
    }
    return trail;
}

bool w3d_starts_object(Bytes bytes)
{
    W3dClaim top = w3d_claim_at(bytes);
    const W3dType *type = top.exists ? w3d_type_in(&w3d_file_type, top.id) : NULL;
    if (!type || type->shape != W3D_SHAPE_WRAPPER)
        return type && top.fits && (type->shape != W3D_SHAPE_RECORD || top.size == w3d_head_size(type));
    W3dClaim child = w3d_claim_at(bytes_from(bytes, W3D_CHUNK_HEADER_SIZE));
    const W3dType *first = child.exists ? w3d_type_in(type, child.id) : NULL;
    return first && (first->shape != W3D_SHAPE_RECORD || child.size == w3d_head_size(first)) &&
           (!type->needs.count || first->id == type->needs.items[0]);
}
