#include "formats/w3d/animation.h"

#include "base/text.h"

enum {
    HEADER_HIERARCHY = 20,
    HIERARCHY_NAME_SIZE = 16,
    HEADER_FRAME_COUNT = 36,
    HEADER_FRAME_RATE = 40,
    HEADER_FLAVOR = 42
};

static W3dChannel frame_range_channel(const W3dAnimation *animation, const W3dChunk *chunk)
{
    Reader head = {.rest = chunk->payload};
    bool holds_bits = w3d_is(chunk, W3D_BIT_CHANNEL);
    W3dChannel channel = {.encoding = holds_bits ? W3D_ENCODING_BITS : W3D_ENCODING_RAW};
    channel.first_frame = reader_u16(&head);
    uint32_t last_frame = reader_u16(&head);
    channel.count = last_frame < channel.first_frame ? 0 : last_frame - channel.first_frame + 1;
    channel.vector_length = holds_bits ? 1 : reader_u16(&head);
    channel.type = reader_u16(&head);
    channel.bone = reader_u16(&head) + (animation->object->version < W3D_FIRST_VERSION_WITH_ROOT ? 1U : 0U);
    return channel;
}

static W3dChannel compressed_channel(const W3dAnimation *animation, const W3dChunk *chunk)
{
    static const W3dEncoding flavors[] = {W3D_ENCODING_TIME_CODED, W3D_ENCODING_DELTA};
    Reader head = {.rest = chunk->payload};
    bool holds_bits = w3d_is(chunk, W3D_COMPRESSED_BIT_CHANNEL);
    W3dChannel channel = {.encoding = W3D_ENCODING_TIMED_BITS};
    if (!holds_bits)
        channel.encoding = animation->flavor < COUNT_OF(flavors) ? flavors[animation->flavor] : W3D_ENCODING_UNKNOWN;
    channel.count = reader_u32(&head);
    channel.bone = reader_u16(&head);
    channel.vector_length = holds_bits ? 1 : reader_u8(&head);
    channel.type = reader_u8(&head);
    return channel;
}

static W3dChannel motion_channel(const W3dChunk *chunk)
{
    static const W3dEncoding kinds[] = {W3D_ENCODING_MOTION_KEYS, W3D_ENCODING_MOTION_DELTA4,
                                        W3D_ENCODING_MOTION_DELTA8};
    Reader head = {.rest = bytes_from(chunk->payload, 1)};
    uint8_t kind = reader_u8(&head);
    W3dChannel channel = {.encoding = kind < COUNT_OF(kinds) ? kinds[kind] : W3D_ENCODING_UNKNOWN};
    channel.vector_length = reader_u8(&head);
    channel.type = reader_u8(&head);
    channel.count = reader_u16(&head);
    channel.bone = reader_u16(&head);
    return channel;
}

static W3dChannel read_channel(const W3dAnimation *animation, const W3dChunk *chunk)
{
    W3dChannel channel;
    if (w3d_is(animation->object->chunk, W3D_ANIMATION))
        channel = frame_range_channel(animation, chunk);
    else if (w3d_is(chunk, W3D_MOTION_CHANNEL))
        channel = motion_channel(chunk);
    else
        channel = compressed_channel(animation, chunk);
    channel.chunk = chunk;
    channel.data = bytes_from(chunk->payload, chunk->type->head->size);
    return channel;
}

const W3dAnimation *w3d_view_animation(Arena *arena, const W3dObject *object)
{
    Bytes header = object->header->payload;
    W3dAnimation *animation = ARENA_NEW(arena, W3dAnimation);
    animation->object = object;
    animation->hierarchy_field = bytes_slice(header, HEADER_HIERARCHY, HIERARCHY_NAME_SIZE);
    animation->hierarchy = text_in(animation->hierarchy_field);
    animation->frame_count = bytes_u32(header, HEADER_FRAME_COUNT);
    if (w3d_is(object->chunk, W3D_COMPRESSED_ANIMATION)) {
        animation->frame_rate = bytes_u16(header, HEADER_FRAME_RATE);
        animation->flavor = bytes_u16(header, HEADER_FLAVOR);
    } else if (w3d_is(object->chunk, W3D_MORPH_ANIMATION)) {
        animation->frame_rate = bytes_f32(header, HEADER_FRAME_RATE);
    } else {
        animation->frame_rate = (float)bytes_u32(header, HEADER_FRAME_RATE);
    }
    W3D_FOR_CHILDREN(child, object->chunk) {
        if (child->type && child->type->shape == W3D_SHAPE_VARIABLE)
            VECTOR_PUSH(arena, &animation->channels, read_channel(animation, child));
    }
    return animation;
}
