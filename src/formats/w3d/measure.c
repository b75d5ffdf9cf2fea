/* Holds each chunk against its row of the table: record sizes, declared counts, required children and their order.
 * Assumes sound framing. */
#include "formats/w3d/stages.h"

typedef struct Measure {
    Arena *arena;
    W3dFile *file;
    bool readable;
} Measure;

/* The counts that the enclosing headers declare. */
typedef struct Counts {
    Bytes fields[W3D_COUNT_KINDS];
} Counts;

static uint32_t count_in(Bytes field)
{
    return field.size == sizeof(uint16_t) ? bytes_u16(field, 0) : bytes_u32(field, 0);
}

static void record_misfit(Measure *measure, W3dMisfit misfit, bool still_readable)
{
    VECTOR_PUSH(measure->arena, &measure->file->misfits, misfit);
    measure->readable &= still_readable;
}

static void take_declarations(const W3dChunk *chunk, Counts *counts)
{
    if (!chunk->type || !chunk->type->head || chunk->payload.size < chunk->type->head->size)
        return;
    for (size_t i = 0; i < COUNT_OF(chunk->type->declares); i++) {
        W3dDeclaration declared = chunk->type->declares[i];
        if (declared.count && !counts->fields[declared.count].size)
            counts->fields[declared.count] = bytes_slice(chunk->payload, declared.offset, declared.width);
    }
}

static void measure_array(Measure *measure, const W3dChunk *chunk, const Counts *counts)
{
    const W3dType *type = chunk->type;
    Records records = w3d_records(chunk);
    Bytes field = type->count == W3D_COUNT_OWN ? bytes_from(chunk->payload, type->declares[0].offset)
                                               : counts->fields[type->count];
    uint32_t declared = field.size && !(type->one_for_all && records.count == 1) ? count_in(field) : records.count;
    if (chunk->payload.size != (type->head ? type->head->size : 0) + (uint64_t)declared * records.stride) {
        W3dMisfit misfit = {W3D_MISFIT_ELEMENT_COUNT, chunk, NULL, w3d_whole(chunk), declared, records.count};
        record_misfit(measure, misfit, records.count == declared);
    }
}

static void find_missing_children(Measure *measure, const W3dChunk *wrapper)
{
    W3dTypes types = w3d_types();
    FOR_EACH(const W3dType, type, types) {
        if (type->required && w3d_type_belongs_in(type, wrapper->type) && !w3d_child(wrapper, type->id))
            record_misfit(measure, (W3dMisfit){W3D_MISFIT_MISSING, wrapper, type, w3d_whole(wrapper), 0, 0}, false);
    }
}

static void find_misplaced_child(Measure *measure, const W3dChunk *wrapper)
{
    unsigned latest_rank = 0;
    W3D_FOR_CHILDREN(child, wrapper) {
        unsigned rank = child->type && child->type->rank ? child->type->rank : UINT8_MAX;
        if (rank < latest_rank && (rank > 1 || child == w3d_child(wrapper, child->type->id))) {
            record_misfit(measure, (W3dMisfit){W3D_MISFIT_ORDER, child, NULL, w3d_whole(child), 0, 0}, true);
            return;
        }
        latest_rank = rank > latest_rank ? rank : latest_rank;
    }
}

static void measure_chunk(Measure *measure, const W3dChunk *chunk, const Counts *counts);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void measure_wrapper(Measure *measure, const W3dChunk *wrapper, const Counts *outer)
{
    Counts counts = *outer;
    counts.fields[W3D_COUNT_CHILDREN] = NO_BYTES;
    uint32_t counted = 0;
    W3D_FOR_CHILDREN(child, wrapper) {
        take_declarations(child, &counts);
        counted += child->type && child->type->counted;
    }
    Bytes field = counts.fields[W3D_COUNT_CHILDREN];
    if (field.size && count_in(field) != counted)
        record_misfit(measure, (W3dMisfit){W3D_MISFIT_CHILD_COUNT, wrapper, NULL, field, count_in(field), counted},
                      true);

    find_missing_children(measure, wrapper);
    find_misplaced_child(measure, wrapper);
    W3D_FOR_CHILDREN(child, wrapper)
        measure_chunk(measure, child, &counts);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void measure_chunk(Measure *measure, const W3dChunk *chunk, const Counts *counts)
{
    const W3dType *type = chunk->type;
    if (!type)
        return;
    measure->file->from_later_game |= (type->games && !(type->games & GAMES_PUBLISHED)) ||
                                      (type->later_version && bytes_u32(chunk->payload, 0) == type->later_version);

    size_t size = chunk->payload.size;
    uint32_t head_size = type->head ? type->head->size : 0;
    if (size < head_size)
        record_misfit(measure, (W3dMisfit){W3D_MISFIT_SHORT_RECORD, chunk, NULL, w3d_whole(chunk), head_size, size},
                      false);
    else if (type->shape == W3D_SHAPE_RECORD && size > head_size)
        record_misfit(measure, (W3dMisfit){W3D_MISFIT_LONG_RECORD, chunk, NULL, w3d_whole(chunk), head_size, size},
                      true);
    else if (type->shape == W3D_SHAPE_ARRAY)
        measure_array(measure, chunk, counts);
    else if (type->shape == W3D_SHAPE_WRAPPER)
        measure_wrapper(measure, chunk, counts);
}

bool w3d_measure(Arena *arena, W3dFile *file, const W3dChunk *top)
{
    Measure measure = {arena, file, top->type != NULL};
    measure_chunk(&measure, top, &(Counts){0});
    return measure.readable;
}
