#include "tests/support/animations.h"

#define VISIBLE UINT32_C(0x80000000)

enum {
    FRAME_RATE = 30,
    FRAMES_IN_PACKET = 16,
    NEUTRAL_FILTER = 8,
    DELTA8_BIAS = 128,
    SPARE_DELTA_BYTES = 3,
};

static Node *header_of(const Node *animation)
{
    return animation->children.items[0];
}

static uint32_t frames_of(const Node *animation)
{
    return bytes_u32(node_data(header_of(animation)), ANIMATION_FRAMES);
}

static uint32_t vector_length_of(uint32_t type)
{
    return type == CHANNEL_ROTATION ? 4 : 1;
}

static void put_value(Node *channel, uint32_t type, uint32_t frame)
{
    put_zeros(channel, type == CHANNEL_ROTATION ? sizeof(Vec3) : 0);
    put_f32(channel, type == CHANNEL_ROTATION || type == CHANNEL_FADE ? 1 : (float)frame / 10);
}

/* The scale, the first value, and steps of nothing. */
static void put_deltas(Node *channel, uint32_t type, uint32_t frames, uint32_t step_bits)
{
    put_f32(channel, 1);
    put_value(channel, type, 0);
    uint32_t packets = (frames + FRAMES_IN_PACKET - 1) / FRAMES_IN_PACKET * vector_length_of(type);
    for (uint32_t packet = 0; packet < packets; packet++) {
        put_u8(channel, NEUTRAL_FILTER);
        for (uint32_t i = 0; i < FRAMES_IN_PACKET * step_bits / 8; i++)
            put_u8(channel, step_bits == 8 ? DELTA8_BIAS : 0);
    }
}

Node *add_bit_channel(Node *animation, uint32_t bone)
{
    uint32_t frames = frames_of(animation);
    Node *channel = node_add(animation, W3D_BIT_CHANNEL);
    put_u16(channel, 0);
    put_u16(channel, frames - 1);
    put_u16(channel, 0);
    put_u16(channel, bone);
    put_u8(channel, 1);
    for (uint32_t frame = 0; frame < frames; frame += 8)
        put_u8(channel, 0x55);
    return channel;
}

/* Leaves the header to be finished after the frame count. */
static Node *begin_animation(Node *animation, W3dId header_id, const char *hierarchy, const char *name, uint32_t frames)
{
    Node *header = node_add(animation, header_id);
    put_u32(header, VERSION(0, 1));
    put_name(header, name, NAME_SIZE);
    put_name(header, hierarchy, NAME_SIZE);
    put_u32(header, frames);
    return header;
}

Node *add_compressed_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames, uint32_t flavor)
{
    Node *animation = node_add(file, W3D_COMPRESSED_ANIMATION);
    Node *header = begin_animation(animation, W3D_COMPRESSED_ANIMATION_HEADER, hierarchy, name, frames);
    put_u16(header, FRAME_RATE);
    put_u16(header, flavor);
    return animation;
}

static Node *begin_compressed_channel(Node *animation, uint32_t count, uint32_t bone, uint32_t type)
{
    Node *channel = node_add(animation, W3D_COMPRESSED_ANIMATION_CHANNEL);
    put_u32(channel, count);
    put_u16(channel, bone);
    put_u8(channel, vector_length_of(type));
    put_u8(channel, type);
    return channel;
}

Node *add_keyed_channel(Node *animation, uint32_t bone, uint32_t type, const uint32_t *frames, size_t count)
{
    Node *channel = begin_compressed_channel(animation, (uint32_t)count, bone, type);
    for (size_t i = 0; i < count; i++) {
        put_u32(channel, frames[i]);
        put_value(channel, type, frames[i]);
    }
    return channel;
}

Node *add_time_coded_channel(Node *animation, uint32_t bone, uint32_t type)
{
    const uint32_t frames[] = {0, frames_of(animation) - 1};
    return add_keyed_channel(animation, bone, type, frames, COUNT_OF(frames));
}

Node *add_delta_channel(Node *animation, uint32_t bone, uint32_t type)
{
    Node *channel = begin_compressed_channel(animation, frames_of(animation), bone, type);
    put_deltas(channel, type, frames_of(animation), 4);
    put_zeros(channel, SPARE_DELTA_BYTES);
    return channel;
}

Node *add_timed_bit_channel(Node *animation, uint32_t bone)
{
    Node *channel = node_add(animation, W3D_COMPRESSED_BIT_CHANNEL);
    put_u32(channel, 2);
    put_u16(channel, bone);
    put_u8(channel, 0);
    put_u8(channel, 1);
    put_u32(channel, VISIBLE);
    put_u32(channel, frames_of(animation) - 1);
    return channel;
}

Node *add_motion_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames)
{
    Node *animation = add_compressed_animation(file, hierarchy, name, frames, FLAVOR_TIME_CODED);
    set_u32(header_of(animation), 0, VERSION(1, 0));
    return animation;
}

Node *add_motion_channel(Node *animation, MotionKind kind, uint32_t bone, uint32_t type)
{
    uint32_t frames = frames_of(animation);
    Node *channel = node_add(animation, W3D_MOTION_CHANNEL);
    put_u8(channel, 0);
    put_u8(channel, kind);
    put_u8(channel, vector_length_of(type));
    put_u8(channel, type);
    put_u16(channel, kind == MOTION_KEYS ? 2 : frames);
    put_u16(channel, bone);
    if (kind == MOTION_KEYS) {
        put_u16(channel, 0);
        put_u16(channel, frames - 1);
        put_value(channel, type, 0);
        put_value(channel, type, frames - 1);
    } else {
        put_deltas(channel, type, frames, kind == MOTION_DELTA4 ? 4 : 8);
    }
    return channel;
}

Node *add_morph_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames, uint32_t bones)
{
    Node *animation = node_add(file, W3D_MORPH_ANIMATION);
    Node *header = begin_animation(animation, W3D_MORPHANIM_HEADER, hierarchy, name, frames);
    put_f32(header, FRAME_RATE);
    put_u32(header, 0);
    put_zeros(node_add(animation, W3D_MORPHANIM_PIVOTCHANNELDATA), bones * sizeof(uint32_t));
    return animation;
}

Node *add_morph_channel(Node *animation, const char *pose)
{
    Node *header = header_of(animation);
    set_u32(header, MORPH_CHANNELS, bytes_u32(node_data(header), MORPH_CHANNELS) + 1);
    Node *channel = node_add(animation, W3D_MORPHANIM_CHANNEL);
    node_move_before(channel, node_find(animation, W3D_MORPHANIM_PIVOTCHANNELDATA));
    put_text(node_add(channel, W3D_MORPHANIM_POSENAME), pose);
    Node *keys = node_add(channel, W3D_MORPHANIM_KEYDATA);
    put_u32(keys, 0);
    put_u32(keys, 0);
    put_u32(keys, frames_of(animation) - 1);
    put_u32(keys, 1);
    return channel;
}
