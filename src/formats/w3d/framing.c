/* Cuts a file into chunks. It descends by id and parent, as the engines do, and gives up on a wrapper at its first
 * fault, since what follows could be anything. */
#include "base/scan.h"
#include "formats/w3d/stages.h"

/* Bounds memory by the file's size. Real files average hundreds of bytes a chunk. */
enum {
    FREE_CHUNKS = 250000,
    BYTES_FOR_ANOTHER_CHUNK = 32
};

/* A misfit whose chunk may still move. */
typedef struct Damage {
    W3dMisfit misfit;
    size_t chunk_index;
} Damage;

typedef struct Framer {
    Arena *arena;
    VECTOR(W3dChunk) chunks;
    VECTOR(Damage) damage;
    size_t most_chunks;
} Framer;

static bool damaged(Framer *framer, W3dMisfitKind kind, size_t chunk_index, Bytes at, uint64_t declared)
{
    W3dMisfit misfit = {.kind = kind, .at = at, .declared = declared, .actual = at.size};
    VECTOR_PUSH(framer->arena, &framer->damage, (Damage){misfit, chunk_index});
    return false;
}

static bool frame_children(Framer *framer, size_t parent_index);

/* Takes one chunk off `rest`. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static bool frame_chunk(Framer *framer, size_t parent_index, Bytes *rest)
{
    bool at_top = parent_index == 0;
    uint32_t id = bytes_u32(*rest, 0);
    uint32_t size = bytes_u32(*rest, W3D_SIZE_FIELD_OFFSET) & W3D_SIZE_MASK;
    const W3dType *type = w3d_type_in(framer->chunks.items[parent_index].type, id);
    Bytes payload = bytes_slice(*rest, W3D_CHUNK_HEADER_SIZE, size);
    bool fits = payload.size == size;

    if (rest->size < W3D_CHUNK_HEADER_SIZE || (!type && !fits) || (id == 0 && size == 0 && scan_all_zero(*rest))) {
        Bytes leftover = *rest;
        *rest = bytes_end(*rest);
        return damaged(framer, at_top ? W3D_MISFIT_TRAILING_BYTES : W3D_MISFIT_SLACK, parent_index, leftover, 0);
    }

    size_t index = framer->chunks.count;
    VECTOR_PUSH(framer->arena, &framer->chunks, (W3dChunk){payload, type, id, 0, (uint32_t)(index - parent_index)});
    *rest = bytes_from(*rest, W3D_CHUNK_HEADER_SIZE + payload.size);

    size_t earlier_damage = framer->damage.count;
    bool sound = !type || type->shape != W3D_SHAPE_WRAPPER || frame_children(framer, index);
    if (fits)
        return sound;
    /* Its last child is then cut short too, by the same cause. */
    framer->damage.count = earlier_damage;
    return damaged(framer, at_top ? W3D_MISFIT_TRUNCATED : W3D_MISFIT_OVERRUN, index, payload, size);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static bool frame_children(Framer *framer, size_t parent_index)
{
    const W3dChunk parent = framer->chunks.items[parent_index];
    Bytes rest = bytes_from(parent.payload, parent.type->head ? parent.type->head->size : 0);
    bool sound = true;
    while (rest.size && (sound || parent_index == 0)) {
        if (framer->chunks.count >= framer->most_chunks) {
            sound = sound && damaged(framer, W3D_MISFIT_TOO_MANY_CHUNKS, parent_index, rest, framer->most_chunks);
            break;
        }
        /* Behind a damaged object, only another object's id shows that its own size was right. */
        if (!sound && !w3d_type_in(parent.type, bytes_u32(rest, 0)))
            break;
        sound = frame_chunk(framer, parent_index, &rest);
    }
    framer->chunks.items[parent_index].descendants = (uint32_t)(framer->chunks.count - parent_index - 1);
    return sound;
}

void w3d_frame(Arena *arena, Bytes bytes, W3dFile *file)
{
    Framer framer = {.arena = arena, .most_chunks = FREE_CHUNKS + bytes.size / BYTES_FOR_ANOTHER_CHUNK};
    VECTOR_PUSH(arena, &framer.chunks, (W3dChunk){.payload = bytes, .type = &w3d_file_type, .id = W3D_FILE});
    frame_children(&framer, 0);

    file->root = framer.chunks.items;
    file->whole = framer.damage.count == 0;
    FOR_EACH(Damage, damage, framer.damage) {
        damage->misfit.chunk = file->root + damage->chunk_index;
        VECTOR_PUSH(arena, &file->misfits, damage->misfit);
    }
}
