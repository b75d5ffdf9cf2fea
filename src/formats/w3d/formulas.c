/* The sizes of chunks whose data follows from their own head. */
#include "formats/w3d/animation.h"
#include "formats/w3d/property.h"
#include "formats/w3d/stages.h"

enum {
    WORD = 4,
    KEY_SIZE = 8, /* of an emitter: a time and a value */
    BITS_IN_BYTE = 8,
    FRAMES_IN_PACKET = 16,
    NIBBLE_PACKET_SIZE = 9, /* a filter byte and a delta for each frame */
    BYTE_PACKET_SIZE = 17,
    DELTA_SPARE_BYTES = 3, /* the padding of Westwood's structure, which every exporter writes */
    USER_TEXT_LENGTH = 4,
    PLACEHOLDER_NAME_LENGTH = 52,
    MICRO_CHUNK_HEADER_SIZE = 2
};

static const W3dSizeRange any_size = {0, UINT64_MAX};

static W3dSizeRange exactly(uint64_t size)
{
    return (W3dSizeRange){size, size};
}

static uint64_t divide_up(uint64_t count, uint64_t group)
{
    return (count + group - 1) / group;
}

/* A scale and start values, then packets. The first frame needs no delta, though exporters count it. */
static W3dSizeRange delta_size(const W3dChannel *channel, uint64_t packet_size, uint64_t spare)
{
    uint64_t start = WORD + (uint64_t)WORD * channel->vector_length;
    uint64_t packets = packet_size * channel->vector_length;
    uint64_t deltas = channel->count ? channel->count - 1 : 0;
    return (W3dSizeRange){start + packets * divide_up(deltas, FRAMES_IN_PACKET),
                          start + packets * divide_up(channel->count, FRAMES_IN_PACKET) + spare};
}

/* A channel without frames or values has no meaningful size, and is the animation rules' to report. */
static W3dSizeRange channel_data_size(const W3dChannel *channel)
{
    uint64_t count = channel->count;
    uint64_t values = count * channel->vector_length * WORD;
    switch (values ? channel->encoding : W3D_ENCODING_UNKNOWN) {
    case W3D_ENCODING_RAW:
        return exactly(values);
    case W3D_ENCODING_BITS:
        return exactly(divide_up(count, BITS_IN_BYTE));
    case W3D_ENCODING_TIME_CODED:
        return exactly(count * WORD + values);
    case W3D_ENCODING_TIMED_BITS:
        return exactly(count * WORD);
    case W3D_ENCODING_DELTA:
        return delta_size(channel, NIBBLE_PACKET_SIZE, DELTA_SPARE_BYTES);
    case W3D_ENCODING_MOTION_KEYS:
        return exactly(divide_up(count * sizeof(uint16_t), WORD) * WORD + values);
    case W3D_ENCODING_MOTION_DELTA4:
        return delta_size(channel, NIBBLE_PACKET_SIZE, 0);
    case W3D_ENCODING_MOTION_DELTA8:
        return delta_size(channel, BYTE_PACKET_SIZE, 0);
    default:
        return any_size;
    }
}

W3dSizeRange w3d_channel_size(const W3dChannel *channel)
{
    W3dSizeRange data = channel_data_size(channel);
    uint64_t head = w3d_head_size(channel->chunk->type);
    return data.most == any_size.most ? any_size : (W3dSizeRange){head + data.least, head + data.most};
}

static W3dSizeRange property_size(Bytes payload, uint64_t head)
{
    W3dProperty property = w3d_property(payload);
    uint64_t value = head + bytes_u32(property.name_length, 0);
    if (property.type == W3D_PROPERTY_TEXTURE)
        return exactly(value + WORD + bytes_u32(property.texture_length, 0));
    if (w3d_property_floats(property.type))
        return exactly(value + (uint64_t)WORD * w3d_property_floats(property.type));
    if (property.type == W3D_PROPERTY_INTEGER || property.type == W3D_PROPERTY_BOOLEAN)
        return exactly(value + (property.type == W3D_PROPERTY_INTEGER ? WORD : 1));
    return (W3dSizeRange){value, any_size.most};
}

/* Each has a byte for its id and a byte for its size. */
static W3dSizeRange micro_chunks_size(Bytes payload)
{
    uint64_t size = 0;
    while (size < payload.size)
        size += MICRO_CHUNK_HEADER_SIZE + (uint64_t)bytes_u8(payload, size + 1);
    return exactly(size);
}

W3dSizeRange w3d_formula_size(const W3dChunk *chunk)
{
    Bytes payload = chunk->payload;
    uint64_t head = w3d_head_size(chunk->type);
    uint64_t keys = bytes_u32(payload, 0);
    switch (chunk->type->id) {
    case W3D_SHADER_MATERIAL_PROPERTY:
        return property_size(payload, head);
    case W3D_PLACEHOLDER:
    case W3D_TRANSFORM_NODE: {
        uint64_t size = head + bytes_u32(payload, PLACEHOLDER_NAME_LENGTH);
        return (W3dSizeRange){size, size + 1}; /* a terminator may follow */
    }
    case W3D_EMITTER_USER_DATA:
        return exactly(head + bytes_u32(payload, USER_TEXT_LENGTH));
    case W3D_EMITTER_PROPS: /* keys for colour, opacity and size, each with its start key */
        return exactly(head + KEY_SIZE * (keys + bytes_u32(payload, WORD) + bytes_u32(payload, WORD + WORD)));
    case W3D_EMITTER_ROTATION_KEYFRAMES: /* these do not count their start key */
    case W3D_EMITTER_FRAME_KEYFRAMES:
    case W3D_EMITTER_BLUR_TIME_KEYFRAMES:
        return exactly(head + KEY_SIZE * (keys + 1));
    case W3D_SHAPE_KEYS:
        return micro_chunks_size(payload);
    default:
        return any_size;
    }
}
