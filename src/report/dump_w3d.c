/* Dumps a W3D file's chunks, as the chunk table describes them, with each misfit at its chunk. */
#include "base/text.h"
#include "formats/w3d/animation.h"
#include "formats/w3d/property.h"
#include "report/dump.h"

enum {
    LONGEST_VECTOR = 4
};

/* What the records of a channel start with. Deltas have no records. */
static const Field key_fields[W3D_ENCODING_MOTION_DELTA8 + 1] = {
    [W3D_ENCODING_BITS] = {"bits", FIELD_U8, 1},
    [W3D_ENCODING_TIME_CODED] = {"time_code", FIELD_FLAGS, 1},
    [W3D_ENCODING_TIMED_BITS] = {"time_code", FIELD_FLAGS, 1},
    [W3D_ENCODING_MOTION_KEYS] = {"frame", FIELD_U16, 1}};

typedef struct Dumper {
    Dump *dump;
    Arena *arena;
    VECTOR(const W3dMisfit *) damage; /* in the order of their chunks */
    size_t next_damage;
    const W3dAnimation *animation; /* the current object's, if it has one */
    size_t next_channel;
} Dumper;

/* The game loads these, and so does every other reader. */
static bool is_damage(W3dMisfitKind kind)
{
    return kind != W3D_MISFIT_UNKNOWN && kind != W3D_MISFIT_DUPLICATE && kind != W3D_MISFIT_PADDED_CHANNEL;
}

static bool follows_children(W3dMisfitKind kind)
{
    return kind == W3D_MISFIT_SLACK || kind == W3D_MISFIT_TRAILING_BYTES || kind == W3D_MISFIT_TOO_MANY_CHUNKS ||
           kind == W3D_MISFIT_TOO_MANY_OBJECTS;
}

static int by_chunk(const void *a, const void *b)
{
    const W3dMisfit *first = *(const W3dMisfit *const *)a;
    const W3dMisfit *second = *(const W3dMisfit *const *)b;
    return first->chunk != second->chunk ? ORDER_OF(first->chunk, second->chunk) : ORDER_OF(first, second);
}

static void mark(Dumper *dumper, const W3dMisfit *misfit)
{
    dump_damage(dumper->dump, misfit->at, "%s", w3d_misfit_text(dumper->arena, misfit));
}

/* Returns the damage that lies after the chunk's children, if there is some. */
static const W3dMisfit *mark_damage(Dumper *dumper, const W3dChunk *chunk)
{
    const W3dMisfit *later = NULL;
    while (dumper->next_damage < dumper->damage.count && dumper->damage.items[dumper->next_damage]->chunk == chunk) {
        const W3dMisfit *misfit = dumper->damage.items[dumper->next_damage++];
        if (follows_children(misfit->kind))
            later = misfit;
        else
            mark(dumper, misfit);
    }
    return later;
}

/* Records of one or two fields, as many as the bytes hold, up to `most`. */
static void dump_array(Dump *dump, Bytes bytes, uint32_t most, Field first, Field second)
{
    const Field fields[] = {first, second};
    Layout layout = {field_size(&first) + field_size(&second), fields, second.count ? 2 : 1};
    dump_records(dump, &layout, records_of(bytes_slice(bytes, 0, (uint64_t)most * layout.size), layout.size));
}

static void dump_value(Dump *dump, Bytes bytes, Field field)
{
    dump_fields(dump, &(Layout){field_size(&field), &field, 1}, bytes);
}

static void dump_channel(Dump *dump, const W3dChannel *channel)
{
    static const Field none = {0};
    W3dEncoding encoding = channel->encoding;
    if (!channel->vector_length || channel->vector_length > LONGEST_VECTOR || encoding == W3D_ENCODING_UNKNOWN)
        return;
    Field value = {"value", FIELD_F32, channel->vector_length};
    Field first = encoding == W3D_ENCODING_RAW ? value : key_fields[encoding];
    if (first.count) {
        dump_array(dump, channel->data, channel->count, first, encoding == W3D_ENCODING_TIME_CODED ? value : none);
    } else {
        dump_value(dump, channel->data, (Field){"scale", FIELD_F32, 1});
        dump_value(dump, bytes_from(channel->data, sizeof(float)), (Field){"start", FIELD_F32, value.count});
    }
}

static void dump_property(Dump *dump, W3dProperty property)
{
    uint32_t type = property.type;
    dump_text(dump, "name", text_in(property.name));
    if (type == W3D_PROPERTY_TEXTURE)
        dump_text(dump, "value", text_in(property.texture));
    else if (type == W3D_PROPERTY_INTEGER || type == W3D_PROPERTY_BOOLEAN)
        dump_value(dump, property.value, (Field){"value", type == W3D_PROPERTY_INTEGER ? FIELD_I32 : FIELD_U8, 1});
    else if (w3d_property_floats(type))
        dump_value(dump, property.value, (Field){"value", FIELD_F32, w3d_property_floats(type)});
}

static void dump_variable_part(Dumper *dumper, const W3dChunk *chunk)
{
    Dump *dump = dumper->dump;
    Bytes data = bytes_from(chunk->payload, w3d_head_size(chunk->type));
    switch (chunk->type->id) {
    case W3D_SHADER_MATERIAL_PROPERTY:
        dump_property(dump, w3d_property(chunk->payload));
        break;
    case W3D_PLACEHOLDER:
    case W3D_TRANSFORM_NODE:
    case W3D_EMITTER_USER_DATA:
        dump_text(dump, "text", text_in(data));
        break;
    case W3D_EMITTER_PROPS: /* the first keys hold colours, the others floats */
        dump_array(dump, data, UINT32_MAX, (Field){"time", FIELD_F32, 1}, (Field){"value", FIELD_FLAGS, 1});
        break;
    case W3D_EMITTER_ROTATION_KEYFRAMES:
    case W3D_EMITTER_FRAME_KEYFRAMES:
    case W3D_EMITTER_BLUR_TIME_KEYFRAMES:
        dump_array(dump, data, UINT32_MAX, (Field){"time", FIELD_F32, 1}, (Field){"value", FIELD_F32, 1});
        break;
    default:
        if (dumper->animation)
            dump_channel(dump, &dumper->animation->channels.items[dumper->next_channel++]);
    }
}

static void dump_payload(Dumper *dumper, const W3dChunk *chunk)
{
    const W3dType *type = chunk->type;
    if (type->head)
        dump_fields(dumper->dump, type->head, chunk->payload);
    if (type->shape == W3D_SHAPE_ARRAY)
        dump_records(dumper->dump, type->element, w3d_records(chunk));
    else if (type->shape == W3D_SHAPE_TEXT)
        dump_text(dumper->dump, "text", text_in(chunk->payload));
    else if (type->shape == W3D_SHAPE_VARIABLE)
        dump_variable_part(dumper, chunk);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the table's nesting
static void dump_chunk(Dumper *dumper, const W3dChunk *chunk)
{
    dump_open_chunk(dumper->dump, chunk->type ? chunk->type->name : "UNKNOWN", chunk);
    const W3dMisfit *later = mark_damage(dumper, chunk);
    if (w3d_declared_size(chunk) > chunk->payload.size)
        dump_number(dumper->dump, "missing_bytes", (int64_t)w3d_declared_size(chunk) - (int64_t)chunk->payload.size);
    if (chunk->type)
        dump_payload(dumper, chunk);
    W3D_FOR_CHILDREN(child, chunk)
        dump_chunk(dumper, child);
    if (later)
        mark(dumper, later);
    dump_close(dumper->dump);
}

void dump_w3d(Dump *dump, Arena *arena, const W3dFile *file)
{
    Dumper dumper = {dump, arena};
    FOR_EACH(const W3dMisfit, misfit, file->misfits) {
        if (is_damage(misfit->kind))
            VECTOR_PUSH(arena, &dumper.damage, misfit);
    }
    VECTOR_SORT(dumper.damage, by_chunk);

    const W3dMisfit *later = mark_damage(&dumper, file->root);
    FOR_EACH(const W3dObject, object, file->objects) {
        dumper.animation = object->animation;
        dumper.next_channel = 0;
        dump_chunk(&dumper, object->chunk);
    }
    if (later)
        mark(&dumper, later);
}
