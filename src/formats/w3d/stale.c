/* Tells a wrapper whose size is merely stale, as hex editing leaves it, from one that has lost data. The object is
 * framed by its leaves' sizes and by which id belongs in which wrapper, and the result must then be flawless. */
#include "formats/w3d/stages.h"

/* With their chunk headers. */
enum {
    EMPTY_HLOD_ARRAY_SIZE = 24,
    HLOD_PART_SIZE = 44,
    PIVOT_FIXUP_SIZE = 48
};

typedef struct LooseFramer {
    Arena *arena;
    W3dChunks *chunks;
    size_t *budget;
} LooseFramer;

/* The wrappers that are open, from the inside out. */
typedef struct Wrapper {
    const W3dType *type;
    const struct Wrapper *outer;
    size_t index;
    uint64_t declared_size;
} Wrapper;

static bool belongs_further_out(const Wrapper *wrapper, uint32_t id)
{
    for (const Wrapper *outer = wrapper->outer; outer; outer = outer->outer) {
        if (w3d_type_in(outer->type, id))
            return true;
    }
    return false;
}

/* Where the id leaves it open, the wrapper's size decides after all. */
static bool is_next_child(const Wrapper *wrapper, uint64_t taken, W3dClaim claim)
{
    if (!claim.exists)
        return false;
    if (w3d_type_in(wrapper->type, claim.id))
        return taken != wrapper->declared_size || !belongs_further_out(wrapper, claim.id);
    return !w3d_types_with_id(claim.id).count && taken + W3D_CHUNK_HEADER_SIZE + claim.size <= wrapper->declared_size;
}

/* Takes one chunk off `rest`. Returns false if a leaf is not whole. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static bool take_chunk(LooseFramer *framer, const Wrapper *parent, Bytes *rest)
{
    if (*framer->budget == 0)
        return false;
    --*framer->budget;
    W3dClaim claim = w3d_claim_at(*rest);
    const W3dType *type = w3d_type_in(parent->type, claim.id);
    size_t index = framer->chunks->count;
    VECTOR_PUSH(framer->arena, framer->chunks,
                (W3dChunk){claim.payload, type, claim.id, 0, (uint32_t)(index - parent->index)});
    Bytes inside = bytes_from(*rest, W3D_CHUNK_HEADER_SIZE);
    if (!type || type->shape != W3D_SHAPE_WRAPPER) {
        *rest = bytes_from(inside, claim.size);
        return claim.fits;
    }

    Wrapper wrapper = {type, parent, index, claim.size};
    *rest = bytes_from(inside, w3d_head_size(type));
    while (is_next_child(&wrapper, inside.size - rest->size, w3d_claim_at(*rest))) {
        if (!take_chunk(framer, &wrapper, rest))
            return false;
    }
    W3dChunk *chunk = &framer->chunks->items[index];
    chunk->payload = bytes_slice(inside, 0, inside.size - rest->size);
    chunk->descendants = (uint32_t)(framer->chunks->count - index - 1);
    return true;
}

static bool is_flawless(Arena *arena, const W3dChunk *top)
{
    W3dFile trial = {0};
    bool flawless = w3d_measure(arena, &trial, top);
    FOR_EACH(const W3dMisfit, misfit, trial.misfits)
        flawless &= misfit->kind == W3D_MISFIT_UNKNOWN;
    return flawless;
}

static bool could_be_hlod_arrays(uint64_t size, uint64_t count)
{
    return size >= count * EMPTY_HLOD_ARRAY_SIZE && (size - count * EMPTY_HLOD_ARRAY_SIZE) % HLOD_PART_SIZE == 0;
}

/* Whether the bytes that an object claims beyond the end of the file could have been chunks that no count vouches
 * for. Only HLods and skeletons have few enough kinds of those to rule it out. */
static bool could_be_cut_short(const W3dChunk *top, uint64_t excess)
{
    if (w3d_is(top, W3D_HLOD))
        return could_be_hlod_arrays(excess, 1) || could_be_hlod_arrays(excess, 2);
    if (!w3d_is(top, W3D_HIERARCHY))
        return true;
    uint64_t fixups =
        W3D_CHUNK_HEADER_SIZE + (uint64_t)w3d_records(w3d_child(top, W3D_PIVOTS)).count * PIVOT_FIXUP_SIZE;
    return !w3d_child(top, W3D_PIVOT_FIXUPS) && excess >= fixups;
}

/* Another object may lie after chunks that no one knows. */
static bool leads_to_object(Bytes rest, size_t *budget)
{
    for (; rest.size && !w3d_starts_object(rest); --*budget) {
        W3dClaim claim = w3d_claim_at(rest);
        if (!*budget || !claim.exists || !claim.fits || w3d_types_with_id(claim.id).count)
            return false;
        rest = bytes_from(rest, W3D_CHUNK_HEADER_SIZE + claim.payload.size);
    }
    return true;
}

static bool has_true_end(const W3dChunk *top, Bytes rest, size_t *budget)
{
    uint64_t declared = w3d_declared_size(top);
    if (declared == top->payload.size)
        return true;
    if (declared > top->payload.size + rest.size && !w3d_starts_object(rest))
        return !rest.size && !could_be_cut_short(top, declared - top->payload.size);
    return leads_to_object(rest, budget);
}

bool w3d_frame_loosely(Arena *arena, Bytes rest, W3dChunks *chunks, size_t *budget)
{
    W3dClaim claim = w3d_claim_at(rest);
    const W3dType *type = claim.exists ? w3d_type_in(&w3d_file_type, claim.id) : NULL;
    LooseFramer framer = {arena, chunks, budget};
    return type && type->shape == W3D_SHAPE_WRAPPER && take_chunk(&framer, &(Wrapper){.type = &w3d_file_type}, &rest) &&
           is_flawless(arena, chunks->items) && has_true_end(chunks->items, rest, budget);
}
