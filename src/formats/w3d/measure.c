/* Holds each chunk against its row of the table: record sizes, declared counts, required children and their order.
 * Assumes sound framing. */
#include "formats/w3d/stages.h"

enum {
    TYPES_IN_WORD = 64
};

typedef struct Measure {
    Arena *arena;
    W3dFile *file;
    const W3dType *first_type;
    bool readable;
} Measure;

/* The counts that the enclosing headers declare. */
typedef struct Counts {
    Bytes fields[W3D_COUNT_KINDS];
} Counts;

typedef struct TypeSet {
    uint64_t words[W3D_MOST_TYPES / TYPES_IN_WORD];
} TypeSet;

static uint32_t count_in(Bytes field)
{
    return field.size == sizeof(uint16_t) ? bytes_u16(field, 0) : bytes_u32(field, 0);
}

static void record_misfit(Measure *measure, W3dMisfit misfit)
{
    misfit.at = misfit.at.data ? misfit.at : w3d_whole(misfit.chunk);
    VECTOR_PUSH(measure->arena, &measure->file->misfits, misfit);
    measure->readable &= !w3d_misfit_is_fatal(&misfit);
}

static void measure_size(Measure *measure, const W3dChunk *chunk, W3dSizeRange range)
{
    size_t size = chunk->payload.size;
    if (size < range.least)
        record_misfit(measure, (W3dMisfit){W3D_MISFIT_SHORT_RECORD, chunk, NO_BYTES, range.least, size});
    else if (size > range.most)
        record_misfit(measure, (W3dMisfit){W3D_MISFIT_LONG_RECORD, chunk, NO_BYTES, range.most, size});
}

/* The first header to declare a count is the one that the loader reads. */
static void take_declarations(const W3dChunk *chunk, Counts *counts)
{
    const W3dType *type = chunk->type;
    if (!type->declares[0].count || chunk->payload.size < type->head->size)
        return;
    for (size_t i = 0; i < COUNT_OF(type->declares) && type->declares[i].count; i++) {
        W3dDeclaration declared = type->declares[i];
        if (!counts->fields[declared.count].size)
            counts->fields[declared.count] = bytes_slice(chunk->payload, declared.offset, declared.width);
    }
}

static void measure_array(Measure *measure, const W3dChunk *chunk, const Counts *counts)
{
    const W3dType *type = chunk->type;
    Records records = w3d_records(chunk);
    if (type->one_for_all && chunk->payload.size == records.stride)
        return;
    Bytes field = type->count == W3D_COUNT_OWN
                      ? bytes_slice(chunk->payload, type->declares[0].offset, type->declares[0].width)
                      : counts->fields[type->count];
    if (field.size && count_in(field) != records.count) {
        record_misfit(measure,
                      (W3dMisfit){W3D_MISFIT_ELEMENT_COUNT, chunk, NO_BYTES, count_in(field), records.count, field});
        return;
    }
    uint64_t size = w3d_head_size(type) + records_bytes(records).size;
    /* With no count to go by, most of an element is what a loss has left of it. */
    if (!field.size && chunk->payload.size - size >= records.stride / 2)
        size += records.stride;
    measure_size(measure, chunk, (W3dSizeRange){size, size});
}

/* A wrapper that needs chunks by version has its header first among its needs. */
static void find_missing_children(Measure *measure, const W3dChunk *wrapper)
{
    W3dIds needs = wrapper->type->needs;
    FOR_EACH(const W3dId, id, needs) {
        if (w3d_child(wrapper, *id))
            continue;
        const W3dType *type = w3d_type_in(wrapper->type, *id);
        const W3dChunk *header = w3d_child(wrapper, needs.items[0]);
        if (!type->needed_above || (header && bytes_u32(header->payload, 0) > type->needed_above))
            record_misfit(measure, (W3dMisfit){W3D_MISFIT_MISSING, wrapper, .wanted = type});
    }
}

static void find_misordered_child(Measure *measure, const W3dChunk *wrapper)
{
    uint32_t seen_ranks = 0;
    unsigned latest_rank = 0;
    W3D_FOR_CHILDREN(child, wrapper) {
        unsigned rank = w3d_rank_of(child, &seen_ranks);
        if (rank < latest_rank) {
            record_misfit(measure, (W3dMisfit){W3D_MISFIT_ORDER, child});
            return;
        }
        latest_rank = rank;
    }
}

/* Returns whether the type is new to the set. */
static bool add_type(const Measure *measure, TypeSet *set, const W3dType *type)
{
    size_t number = (size_t)(type - measure->first_type);
    uint64_t *word = &set->words[number / TYPES_IN_WORD];
    uint64_t before = *word;
    *word |= UINT64_C(1) << (number % TYPES_IN_WORD);
    return *word != before;
}

/* Gathers what the wrapper's head and headers declare, and returns how many counted children it has. */
static uint64_t survey_children(Measure *measure, const W3dChunk *wrapper, Counts *counts)
{
    counts->fields[W3D_COUNT_CHILDREN] = NO_BYTES;
    take_declarations(wrapper, counts);
    TypeSet seen = {0};
    uint64_t counted = 0;
    W3D_FOR_CHILDREN(child, wrapper) {
        const W3dType *type = child->type;
        if (!type)
            continue;
        if (type->shape == W3D_SHAPE_RECORD)
            take_declarations(child, counts);
        if (type->counted)
            counted += type->element ? w3d_records(child).count : 1;
        else if (!type->repeats && !add_type(measure, &seen, type))
            record_misfit(measure, (W3dMisfit){W3D_MISFIT_DUPLICATE, child});
    }
    return counted;
}

static void measure_chunk(Measure *measure, const W3dChunk *chunk, const Counts *counts);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void measure_wrapper(Measure *measure, const W3dChunk *wrapper, const Counts *outer)
{
    Counts counts = *outer;
    uint64_t counted = survey_children(measure, wrapper, &counts);
    Bytes field = counts.fields[wrapper->type->count];
    if (field.size && count_in(field) != counted)
        record_misfit(measure, (W3dMisfit){W3D_MISFIT_CHILD_COUNT, wrapper, field, count_in(field), counted, field});

    find_missing_children(measure, wrapper);
    find_misordered_child(measure, wrapper);
    W3D_FOR_CHILDREN(child, wrapper) {
        if (child->type)
            measure_chunk(measure, child, &counts);
        else
            record_misfit(measure, (W3dMisfit){wrapper->type->closed ? W3D_MISFIT_STRAY : W3D_MISFIT_UNKNOWN, child});
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void measure_chunk(Measure *measure, const W3dChunk *chunk, const Counts *counts)
{
    const W3dType *type = chunk->type;
    measure->file->from_later_game |= (type->games && !(type->games & GAMES_PUBLISHED)) ||
                                      (type->later_version && bytes_u32(chunk->payload, 0) == type->later_version);

    uint32_t head_size = w3d_head_size(type);
    if (chunk->payload.size < head_size || type->shape == W3D_SHAPE_RECORD)
        measure_size(measure, chunk, (W3dSizeRange){head_size, head_size});
    else if (type->shape == W3D_SHAPE_ARRAY)
        measure_array(measure, chunk, counts);
    else if (type->shape == W3D_SHAPE_WRAPPER)
        measure_wrapper(measure, chunk, counts);
    else
        measure_size(measure, chunk, w3d_formula_size(chunk));
}

bool w3d_measure(Arena *arena, W3dFile *file, const W3dChunk *top)
{
    Measure measure = {arena, file, w3d_types().items, top->type != NULL};
    if (top->type)
        measure_chunk(&measure, top, &(Counts){0});
    else
        record_misfit(&measure, (W3dMisfit){W3D_MISFIT_UNKNOWN, top});
    return measure.readable;
}

/* Old exporters wrote uncompressed channels too long, and a structure's padding may follow a channel of bits. */
static W3dMisfitKind kind_of_surplus(const W3dChannel *channel, uint64_t surplus)
{
    bool is_usual =
        channel->encoding == W3D_ENCODING_RAW || (channel->encoding == W3D_ENCODING_BITS && surplus < sizeof(uint32_t));
    return is_usual ? W3D_MISFIT_PADDED_CHANNEL : W3D_MISFIT_LONG_CHANNEL;
}

static bool is_within(W3dSizeRange range, uint64_t size)
{
    return size >= range.least && size <= range.most;
}

/* Then the size is right and the vector length is not, which the animation rules report. */
static bool fits_its_type(W3dChannel channel)
{
    channel.vector_length = (uint16_t)w3d_channel_width(&channel);
    return channel.vector_length && !channel.superseded_by &&
           is_within(w3d_channel_size(&channel), channel.chunk->payload.size);
}

void w3d_measure_channels(Arena *arena, W3dFile *file, const W3dAnimation *animation)
{
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        const W3dChunk *chunk = channel->chunk;
        W3dSizeRange range = w3d_channel_size(channel);
        size_t size = chunk->payload.size;
        if (is_within(range, size) || fits_its_type(*channel))
            continue;
        bool is_short = size < range.least;
        W3dMisfitKind kind = is_short ? W3D_MISFIT_SHORT_CHANNEL : kind_of_surplus(channel, size - range.most);
        VECTOR_PUSH(
            arena, &file->misfits,
            (W3dMisfit){kind, chunk, w3d_whole(chunk), is_short ? range.least : range.most, size, .channel = channel});
    }
}
