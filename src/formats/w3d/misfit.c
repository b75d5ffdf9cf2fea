#include "formats/w3d/misfit.h"

#include <inttypes.h>

#include "base/scan.h"
#include "formats/w3d/animation.h"

unsigned w3d_rank_of(const W3dChunk *child, uint32_t *seen_ranks)
{
    const W3dType *type = child->type;
    if (!type || !type->rank || (!type->counted && (*seen_ranks >> type->rank & 1U)))
        return UINT8_MAX;
    *seen_ranks |= 1U << type->rank;
    return type->rank;
}

static const char *quantity(Arena *arena, uint64_t count, const char *one, const char *many)
{
    return arena_format(arena, "%" PRIu64 " %s", count, count == 1 ? one : many);
}

static const char *in_bytes(Arena *arena, uint64_t count)
{
    return quantity(arena, count, "byte", "bytes");
}

static const char *in_elements(Arena *arena, uint64_t count, W3dCount kind)
{
    switch (kind) {
    case W3D_COUNT_VERTICES:
        return quantity(arena, count, "vertex", "vertices");
    case W3D_COUNT_TRIANGLES:
    case W3D_COUNT_POLYGONS:
        return quantity(arena, count, "triangle", "triangles");
    case W3D_COUNT_NODES:
        return quantity(arena, count, "node", "nodes");
    case W3D_COUNT_PIVOTS:
        return quantity(arena, count, "bone", "bones");
    default:
        return quantity(arena, count, "record", "records");
    }
}

static const char *in_children(Arena *arena, uint64_t count, W3dId wrapper)
{
    switch (wrapper) {
    case W3D_HLOD:
    case W3D_LODMODEL:
        return quantity(arena, count, "level of detail", "levels of detail");
    case W3D_MORPH_ANIMATION:
        return quantity(arena, count, "channel", "channels");
    case W3D_MATERIALS3:
        return quantity(arena, count, "material", "materials");
    case W3D_DEFORM:
        return quantity(arena, count, "set", "sets");
    case W3D_DEFORM_SET:
        return quantity(arena, count, "key", "keys");
    case W3D_DEFORM_KEYFRAME:
        return quantity(arena, count, "vertex", "vertices");
    default:
        return quantity(arena, count, "part", "parts");
    }
}

static const char *leftover_text(Arena *arena, const W3dMisfit *misfit)
{
    const W3dChunk *last = NULL;
    W3D_FOR_CHILDREN(child, misfit->chunk)
        last = child;
    const char *whose = w3d_parent(misfit->chunk) ? w3d_chunk_name(arena, misfit->chunk) : "the file";
    const char *amount = scan_all_zero(misfit->at) ? quantity(arena, misfit->actual, "zero byte", "zero bytes")
                                                   : quantity(arena, misfit->actual, "stray byte", "stray bytes");
    if (!last)
        return arena_format(arena, "%s holds %s and no chunk", whose, amount);
    return arena_format(arena, "%s ends in %s after %s", whose, amount, w3d_chunk_name(arena, last));
}

static const char *foreign_child_text(Arena *arena, const W3dChunk *chunk)
{
    const W3dChunk *parent = w3d_parent(chunk);
    const char *where = w3d_parent(parent) ? arena_format(arena, "in %s", parent->type->name) : "at the top level";
    W3dTypes namesakes = w3d_types_with_id(chunk->id);
    if (!namesakes.count)
        return arena_format(arena, "chunk 0x%X %s is of no known type", chunk->id, where);
    const W3dType *type = VECTOR_LAST(namesakes);
    FOR_EACH(const W3dType, namesake, namesakes)
        type = namesake->parents.items[0] == W3D_MESH ? namesake : type;
    return arena_format(arena, "%s (0x%X) does not belong %s", type->name, chunk->id, where);
}

static const char *order_text(Arena *arena, const W3dChunk *late)
{
    uint32_t seen_ranks = 0;
    const W3dChunk *early = w3d_parent(late) + 1;
    while (w3d_rank_of(early, &seen_ranks) <= late->type->rank)
        early = w3d_behind(early);
    return arena_format(arena, "%s stands after %s, but must come before it", late->type->name,
                        w3d_chunk_name(arena, early));
}

static const char *size_text(Arena *arena, const W3dMisfit *misfit, const char *name)
{
    const char *actual = in_bytes(arena, misfit->actual);
    const W3dType *type = misfit->chunk->type;
    if (misfit->declared == w3d_head_size(type) && type->shape != W3D_SHAPE_ARRAY)
        return arena_format(arena, "%s has %s, but its record takes %" PRIu64, name, actual, misfit->declared);
    if (type->shape == W3D_SHAPE_ARRAY && misfit->actual > misfit->declared)
        return arena_format(arena, "%s has %s, but its whole records take %" PRIu64, name, actual, misfit->declared);
    return arena_format(arena, "%s has %s, but its counts call for %" PRIu64, name, actual, misfit->declared);
}

static const char *channel_text(Arena *arena, const W3dMisfit *misfit)
{
    const W3dChannel *channel = misfit->channel;
    bool is_keyed = channel->encoding == W3D_ENCODING_TIME_CODED || channel->encoding == W3D_ENCODING_TIMED_BITS ||
                    channel->encoding == W3D_ENCODING_MOTION_KEYS;
    return arena_format(arena, "a channel of bone %" PRIu32 " has %s, but needs %" PRIu64 " for its %s", channel->bone,
                        in_bytes(arena, misfit->actual), misfit->declared,
                        is_keyed ? quantity(arena, channel->count, "key", "keys")
                                 : quantity(arena, channel->count, "frame", "frames"));
}

const char *w3d_misfit_text(Arena *arena, const W3dMisfit *misfit)
{
    const W3dChunk *chunk = misfit->chunk;
    const char *name = w3d_chunk_name(arena, chunk);
    uint64_t declared = misfit->declared;
    uint64_t actual = misfit->actual;
    switch (misfit->kind) {
    case W3D_MISFIT_TRUNCATED:
        return arena_format(arena, "the file is cut short: %s declares %s, but only %" PRIu64 " follow", name,
                            in_bytes(arena, declared), actual);
    case W3D_MISFIT_OVERRUN:
        return arena_format(arena, "%s declares %s, but %s has room for only %" PRIu64, name, in_bytes(arena, declared),
                            w3d_parent(chunk)->type->name, actual);
    case W3D_MISFIT_SLACK:
    case W3D_MISFIT_TRAILING_BYTES:
        return leftover_text(arena, misfit);
    case W3D_MISFIT_STALE_SIZE:
        return arena_format(arena, "%s declares %s, but its chunks, which are whole, take %" PRIu64, name,
                            in_bytes(arena, declared), actual);
    case W3D_MISFIT_TOO_MANY_CHUNKS:
        return arena_format(arena, "the file holds more than %" PRIu64 " chunks", declared);
    case W3D_MISFIT_TOO_MANY_OBJECTS:
        return arena_format(arena, "the file holds more than %" PRIu64 " objects", declared);
    case W3D_MISFIT_ELEMENT_COUNT:
        return arena_format(arena, "the header declares %s, but %s holds %" PRIu64,
                            in_elements(arena, declared, chunk->type->count), name, actual);
    case W3D_MISFIT_CHILD_COUNT:
        return arena_format(arena, "the header declares %s, but %s holds %" PRIu64,
                            in_children(arena, declared, chunk->type->id), name, actual);
    case W3D_MISFIT_MISSING:
        return arena_format(arena, "%s has no %s", name, misfit->wanted->name);
    case W3D_MISFIT_ORDER:
        return order_text(arena, chunk);
    case W3D_MISFIT_DUPLICATE:
        return arena_format(arena, "%s holds a second %s", w3d_parent(chunk)->type->name, name);
    case W3D_MISFIT_STRAY:
    case W3D_MISFIT_UNKNOWN:
        return foreign_child_text(arena, chunk);
    default:
        return misfit->channel ? channel_text(arena, misfit) : size_text(arena, misfit, name);
    }
}
