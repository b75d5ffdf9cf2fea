/* Cuts a file into chunks. It descends by id and parent, as the engines do, and gives up on a wrapper at its first
 * fault, since what follows could be anything. */
#include "formats/w3d/stages.h"

/* Bounds memory by the file's size. Real files average hundreds of bytes a chunk, and no mesh is under 256. */
enum {
    FREE_CHUNKS = 250000,
    BYTES_FOR_ANOTHER_CHUNK = 32,
    FREE_OBJECTS = 50000,
    BYTES_FOR_ANOTHER_OBJECT = 256
};

/* A misfit whose chunk may still move. */
typedef struct Damage {
    W3dMisfit misfit;
    size_t chunk_index;
} Damage;

typedef struct Framer {
    Arena *arena;
    W3dChunks chunks;
    VECTOR(Damage) damage;
    size_t most_chunks;
    size_t loose_budget;
    bool met_unknown; /* in the current object */
} Framer;

static bool damaged(Framer *framer, W3dMisfitKind kind, size_t chunk_index, Bytes at, uint64_t declared)
{
    W3dMisfit misfit = {.kind = kind, .at = at, .declared = declared, .actual = at.size};
    VECTOR_PUSH(framer->arena, &framer->damage, (Damage){misfit, chunk_index});
    return false;
}

static bool frame_children(Framer *framer, size_t parent_index);

/* Takes one chunk off `rest`. Returns whether it is sound. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static bool frame_chunk(Framer *framer, size_t parent_index, Bytes *rest)
{
    bool at_top = parent_index == 0;
    W3dClaim claim = w3d_claim_at(*rest);
    const W3dType *type = w3d_type_in(framer->chunks.items[parent_index].type, claim.id);
    Bytes start = *rest;
    *rest = bytes_end(*rest);
    if (!claim.exists || (!type && !claim.fits))
        return damaged(framer, at_top ? W3D_MISFIT_TRAILING_BYTES : W3D_MISFIT_SLACK, parent_index, start, 0);
    size_t index = framer->chunks.count;
    if (index > framer->most_chunks)
        return damaged(framer, W3D_MISFIT_TOO_MANY_CHUNKS, parent_index, start, framer->most_chunks);

    VECTOR_PUSH(framer->arena, &framer->chunks,
                (W3dChunk){claim.payload, type, claim.id, 0, (uint32_t)(index - parent_index)});
    *rest = bytes_from(start, W3D_CHUNK_HEADER_SIZE + claim.payload.size);
    framer->met_unknown |= !type;

    size_t earlier_damage = framer->damage.count;
    bool sound = !type || type->shape != W3D_SHAPE_WRAPPER || frame_children(framer, index);
    if (claim.fits)
        return sound;
    /* Its last child is then cut short too, by the same cause. */
    framer->damage.count = earlier_damage;
    W3dMisfit misfit = {at_top ? W3D_MISFIT_TRUNCATED : W3D_MISFIT_OVERRUN, NULL, start, claim.size,
                        claim.payload.size};
    VECTOR_PUSH(framer->arena, &framer->damage, (Damage){misfit, index});
    return false;
}

static void close_wrapper(Framer *framer, size_t index)
{
    framer->chunks.items[index].descendants = (uint32_t)(framer->chunks.count - index - 1);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static bool frame_children(Framer *framer, size_t parent_index)
{
    const W3dChunk *parent = &framer->chunks.items[parent_index];
    Bytes rest = bytes_from(parent->payload, w3d_head_size(parent->type));
    bool sound = true;
    while (rest.size && sound)
        sound = frame_chunk(framer, parent_index, &rest);
    close_wrapper(framer, parent_index);
    return sound;
}

/* Puts the loose framing of the object in place of its strict one, if it holds. */
static bool recover_stale_sizes(Framer *framer, size_t top_index, size_t earlier_damage, Bytes start)
{
    W3dChunks loose = {0};
    if (!w3d_frame_loosely(framer->arena, start, &loose, &framer->loose_budget))
        return false;
    framer->chunks.count = top_index;
    framer->damage.count = earlier_damage;
    loose.items[0].parent_distance = (uint32_t)top_index;
    FOR_EACH(const W3dChunk, chunk, loose) {
        W3dMisfit stale = {W3D_MISFIT_STALE_SIZE, NULL, w3d_size_field(chunk), w3d_declared_size(chunk),
                           chunk->payload.size};
        if (stale.declared != stale.actual)
            VECTOR_PUSH(framer->arena, &framer->damage, (Damage){stale, framer->chunks.count});
        VECTOR_PUSH(framer->arena, &framer->chunks, *chunk);
    }
    return true;
}

/* A wrong size can also tile the file, by leaving out or taking in whole chunks, which are then out of place. */
static bool frame_object(Framer *framer, Bytes *rest)
{
    Bytes start = *rest;
    size_t index = framer->chunks.count;
    size_t earlier_damage = framer->damage.count;
    framer->met_unknown = false;
    bool sound = frame_chunk(framer, 0, rest);
    bool in_doubt = !sound || framer->met_unknown || (rest->size && !w3d_starts_object(*rest));
    if (!in_doubt || !recover_stale_sizes(framer, index, earlier_damage, start))
        return sound;
    *rest = bytes_from(start, w3d_whole(&framer->chunks.items[index]).size);
    return true;
}

static void frame_objects(Framer *framer, Bytes rest)
{
    size_t most_objects = FREE_OBJECTS + rest.size / BYTES_FOR_ANOTHER_OBJECT;
    for (size_t objects = 0; rest.size && objects < most_objects; objects++) {
        /* After a damaged object, only the start of another shows that its own size was right. */
        if (!frame_object(framer, &rest) && (framer->chunks.count > framer->most_chunks || !w3d_starts_object(rest)))
            return;
    }
    if (rest.size)
        damaged(framer, W3D_MISFIT_TOO_MANY_OBJECTS, 0, rest, most_objects);
}

const W3dChunk *w3d_frame(Arena *arena, Bytes bytes, W3dMisfits *misfits)
{
    size_t most_chunks = FREE_CHUNKS + bytes.size / BYTES_FOR_ANOTHER_CHUNK;
    Framer framer = {.arena = arena, .most_chunks = most_chunks, .loose_budget = most_chunks};
    VECTOR_PUSH(arena, &framer.chunks, (W3dChunk){.payload = bytes, .type = &w3d_file_type, .id = W3D_FILE});
    frame_objects(&framer, bytes);
    close_wrapper(&framer, 0);

    FOR_EACH(Damage, damage, framer.damage) {
        damage->misfit.chunk = framer.chunks.items + damage->chunk_index;
        VECTOR_PUSH(arena, misfits, damage->misfit);
    }
    return framer.chunks.items;
}
