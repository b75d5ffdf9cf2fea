#include "formats/w3d/animation.h"

#include "base/text.h"

enum {
    HEADER_HIERARCHY = 20,
    HIERARCHY_NAME_SIZE = 16,
    HEADER_FRAME_COUNT = 36,
    HEADER_FRAME_RATE = 40,
    HEADER_FLAVOR = 42,
    FILTERED_BONES = 512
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

/* A channel takes the place of earlier ones with the same slot. */
static uint64_t slot_of(const W3dChannel *channel)
{
    return (uint64_t)channel->chunk->id << 48 | (uint64_t)channel->type << 32 | channel->bone;
}

static int by_slot(const void *a, const void *b)
{
    const W3dChannel *first = *(W3dChannel *const *)a;
    const W3dChannel *second = *(W3dChannel *const *)b;
    int order = ORDER_OF(slot_of(first), slot_of(second));
    return order ? order : ORDER_OF(first, second);
}

/* Spares nearly every animation the sorting. Bits take the place of type 3, which no game plays. */
static bool may_share_slots(const W3dAnimation *animation)
{
    uint8_t seen[FILTERED_BONES] = {0};
    unsigned clashes = 0;
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        uint8_t kind = (uint8_t)(1U << (w3d_channel_holds_bits(channel) ? 3 : channel->type % 8));
        clashes |= seen[channel->bone % FILTERED_BONES] & kind;
        seen[channel->bone % FILTERED_BONES] |= kind;
    }
    return clashes;
}

static void find_superseded(Arena *arena, W3dAnimation *animation)
{
    VECTOR(W3dChannel *) sorted = {0};
    FOR_EACH(W3dChannel, channel, animation->channels) {
        if (w3d_channel_width(channel))
            VECTOR_PUSH(arena, &sorted, channel);
    }
    VECTOR_SORT(sorted, by_slot);
    const W3dChannel *last = NULL;
    for (size_t i = sorted.count; i-- > 0;) {
        if (last && slot_of(last) == slot_of(sorted.items[i]))
            sorted.items[i]->superseded_by = last;
        else
            last = sorted.items[i];
    }
}

static W3dMorph read_morph(const W3dChunk *chunk)
{
    Bytes pose = w3d_payload(w3d_child(chunk, W3D_MORPHANIM_POSENAME));
    return (W3dMorph){chunk, pose, text_in(pose), w3d_records(w3d_child(chunk, W3D_MORPHANIM_KEYDATA))};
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
        else if (w3d_is(child, W3D_MORPHANIM_CHANNEL))
            VECTOR_PUSH(arena, &animation->morphs, read_morph(child));
        else if (w3d_is(child, W3D_MORPHANIM_PIVOTCHANNELDATA))
            animation->morph_of_bone = w3d_records(child);
    }
    if (may_share_slots(animation))
        find_superseded(arena, animation);
    return animation;
}

/* Divides only if they are not all there. */
static Records first_records(Bytes bytes, uint32_t count, uint32_t stride)
{
    return bytes_hold(bytes, 0, (uint64_t)count * stride) ? (Records){bytes.data, count, stride}
                                                          : records_of(bytes, stride);
}

static uint32_t vector_size(const W3dChannel *channel)
{
    return channel->vector_length * (uint32_t)sizeof(float);
}

Records w3d_channel_keys(const W3dChannel *channel)
{
    switch (channel->encoding) {
    case W3D_ENCODING_TIME_CODED:
        return first_records(channel->data, channel->count, (uint32_t)sizeof(uint32_t) + vector_size(channel));
    case W3D_ENCODING_TIMED_BITS:
        return first_records(channel->data, channel->count, sizeof(uint32_t));
    case W3D_ENCODING_MOTION_KEYS:
        return first_records(channel->data, channel->count, sizeof(uint16_t));
    default:
        return (Records){0};
    }
}

Records w3d_channel_vectors(const W3dChannel *channel)
{
    uint32_t size = vector_size(channel);
    switch (channel->encoding) {
    case W3D_ENCODING_RAW:
        return first_records(channel->data, channel->count, size);
    case W3D_ENCODING_TIME_CODED:
        return w3d_channel_keys(channel);
    case W3D_ENCODING_MOTION_KEYS: /* after the frames, which are padded to an even number */
        return first_records(bytes_from(channel->data, (channel->count + channel->count % 2) * sizeof(uint16_t)),
                             channel->count, size);
    case W3D_ENCODING_DELTA:
    case W3D_ENCODING_MOTION_DELTA4:
    case W3D_ENCODING_MOTION_DELTA8: /* with the scale in front */
        return first_records(channel->data, 1, (uint32_t)sizeof(float) + size);
    default:
        return (Records){0};
    }
}
