/* Describes a W3D animation: its length, its channels in a fixed order, and the poses of its first and last frame. */
#include "diff/describing.h"

#include <limits.h>

#include "formats/w3d/animation.h"

enum {
    FRAMES_IN_A_PACKET = 16,
    DELTA4_PACKET_SIZE = 9,
    DELTA8_PACKET_SIZE = 17,
    DECIMAL_FILTERS = 16, /* the first of 256 are powers of ten, and the rest fall along a sine */
    UNIT_FILTER = 8,
    LONGEST_VECTOR = 4,
};

#define HALF_FADED 0.5F
#define QUARTER_TURN 1.5707963267948966

typedef struct Track {
    uint64_t bone; /* its identity */
    const W3dChannel *channel;
} Track;

static int by_bone_and_type(const void *a, const void *b)
{
    const Track *first = a;
    const Track *second = b;
    int order = ORDER_OF(first->bone, second->bone);
    order = order ? order : ORDER_OF(first->channel->type, second->channel->type);
    order = order ? order : ORDER_OF(first->channel->encoding, second->channel->encoding);
    return order ? order : ORDER_OF(first->channel, second->channel);
}

static uint64_t vector_size(const W3dChannel *channel)
{
    return (uint64_t)channel->vector_length * sizeof(float);
}

/* BFME's keys start with all their times, padded to a multiple of four bytes. */
static uint64_t padded_times_size(const W3dChannel *channel)
{
    return ((uint64_t)channel->count + channel->count % 2) * sizeof(uint16_t);
}

static void add_bits(Trait *motion, const W3dChannel *channel)
{
    uint32_t whole_bytes = channel->count / CHAR_BIT;
    trait_add_bytes(motion, bytes_slice(channel->data, 0, whole_bytes));
    trait_add_number(motion, bytes_u8(channel->data, whole_bytes) & ((1U << channel->count % CHAR_BIT) - 1));
}

static void add_timed_keys(Arena *arena, Trait *motion, const W3dChannel *channel)
{
    Reader keys = {.rest = channel->data};
    for (uint32_t i = 0; i < channel->count && !keys.overrun; i++) {
        trait_add_number(motion, reader_u32(&keys));
        trait_add_floats(arena, motion, reader_take(&keys, vector_size(channel)));
    }
}

/* A scale, the first vector, and packets of steps. Exporters leave rubbish behind them. */
static void add_deltas(Arena *arena, Trait *motion, const W3dChannel *channel)
{
    uint64_t start_size = sizeof(float) + vector_size(channel);
    uint64_t packets =
        ((uint64_t)channel->count + FRAMES_IN_A_PACKET - 2) / FRAMES_IN_A_PACKET * channel->vector_length;
    uint64_t packet_size = channel->encoding == W3D_ENCODING_MOTION_DELTA8 ? DELTA8_PACKET_SIZE : DELTA4_PACKET_SIZE;
    trait_add_floats(arena, motion, bytes_slice(channel->data, 0, start_size));
    trait_add_bytes(motion, bytes_slice(channel->data, start_size, packets * packet_size));
}

static void add_channel_data(Arena *arena, Trait *motion, const W3dChannel *channel)
{
    Bytes data = channel->data;
    uint64_t vectors_size = channel->count * vector_size(channel);
    switch (channel->encoding) {
    case W3D_ENCODING_RAW:
        trait_add_floats(arena, motion, bytes_slice(data, 0, vectors_size));
        break;
    case W3D_ENCODING_BITS:
    case W3D_ENCODING_TIMED_BITS:
        trait_add_number(motion, bytes_u8(channel->chunk->payload, channel->chunk->type->head->size - 1)); /* default */
        if (channel->encoding == W3D_ENCODING_BITS)
            add_bits(motion, channel);
        else
            trait_add_bytes(motion, bytes_slice(data, 0, (uint64_t)channel->count * sizeof(uint32_t)));
        break;
    case W3D_ENCODING_TIME_CODED:
        add_timed_keys(arena, motion, channel);
        break;
    case W3D_ENCODING_MOTION_KEYS:
        trait_add_bytes(motion, bytes_slice(data, 0, (uint64_t)channel->count * sizeof(uint16_t)));
        trait_add_floats(arena, motion, bytes_slice(data, padded_times_size(channel), vectors_size));
        break;
    case W3D_ENCODING_UNKNOWN:
        trait_add_bytes(motion, data);
        break;
    default:
        add_deltas(arena, motion, channel);
    }
}

static double delta_filter(uint8_t number)
{
    if (number < DECIMAL_FILTERS)
        return pow(10, number - UNIT_FILTER);
    return 1 - sin(QUARTER_TURN * (number - DECIMAL_FILTERS) / (UINT8_MAX + 1 - DECIMAL_FILTERS));
}

/* A packet is a filter's number and a signed nibble for each frame. The axes take turns. */
static Bytes decoded_deltas(Arena *arena, const W3dChannel *channel, uint32_t frame)
{
    float *vector = ARENA_ARRAY(arena, float, LONGEST_VECTOR);
    Records packets = records_of(bytes_from(channel->data, sizeof(float) + vector_size(channel)), DELTA4_PACKET_SIZE);
    for (uint32_t axis = 0; axis < channel->vector_length && axis < LONGEST_VECTOR; axis++) {
        double sum = 0;
        for (uint32_t step = 0; step < frame; step++) {
            uint64_t number = (uint64_t)(step / FRAMES_IN_A_PACKET) * channel->vector_length + axis;
            if (number >= packets.count)
                break;
            Bytes packet = record_at(packets, (uint32_t)number);
            int nibble = bytes_u8(packet, 1 + step % FRAMES_IN_A_PACKET / 2) >> step % 2 * 4 & 0xF;
            sum += delta_filter(bytes_u8(packet, 0)) * (nibble < 8 ? nibble : nibble - 16);
        }
        vector[axis] = bytes_f32(channel->data, (1 + axis) * sizeof(float)) + (float)sum * bytes_f32(channel->data, 0);
    }
    return (Bytes){(const uint8_t *)vector, LONGEST_VECTOR * sizeof(float)};
}

/* `frame` is the first or the last. Empty for a channel that leaves its bone at rest then. Of BFME's deltas, which
 * no published engine decodes, only the start is known. */
static Bytes vector_at(Arena *arena, const W3dChannel *channel, uint32_t frame)
{
    uint64_t key = frame && channel->count ? channel->count - 1 : 0;
    switch (channel->encoding) {
    case W3D_ENCODING_RAW:
        if (frame < channel->first_frame || frame - channel->first_frame >= channel->count)
            return NO_BYTES;
        return bytes_from(channel->data, (frame - channel->first_frame) * vector_size(channel));
    case W3D_ENCODING_TIME_CODED:
        return bytes_from(channel->data, key * (sizeof(uint32_t) + vector_size(channel)) + sizeof(uint32_t));
    case W3D_ENCODING_MOTION_KEYS:
        return bytes_from(channel->data, padded_times_size(channel) + key * vector_size(channel));
    case W3D_ENCODING_DELTA:
        return decoded_deltas(arena, channel, (uint32_t)key);
    case W3D_ENCODING_MOTION_DELTA4:
    case W3D_ENCODING_MOTION_DELTA8:
        return bytes_from(channel->data, sizeof(float));
    default:
        return NO_BYTES;
    }
}

static void displace(Pose *pose, uint16_t type, Bytes vector)
{
    float *const axes[] = {&pose->position.x, &pose->position.y, &pose->position.z};
    if (vector.size && type < COUNT_OF(axes))
        *axes[type] = tamed(bytes_f32(vector, 0));
    else if (vector.size && type == W3D_CHANNEL_ROTATION)
        *pose = pose_of(pose->position, bytes_quaternion(vector, 0));
}

static void note_displacement(Arena *arena, Feature *feature, const W3dChannel *channel, uint32_t frames)
{
    if (!feature->displacements.count || VECTOR_LAST(feature->displacements)->bone != channel->bone)
        VECTOR_PUSH(arena, &feature->displacements, (Displacement){channel->bone, {REST_POSE, REST_POSE}});
    Pose *at = VECTOR_LAST(feature->displacements)->at;
    displace(&at[FIRST_FRAME], channel->type, vector_at(arena, channel, 0));
    displace(&at[LAST_FRAME], channel->type, vector_at(arena, channel, frames ? frames - 1 : 0));
}

static bool is_visibility(const W3dChannel *channel)
{
    return w3d_channel_holds_bits(channel) ? channel->type == 0 : channel->type == W3D_CHANNEL_FADE;
}

/* A timed bit is the highest of its key. Of a fade in deltas, only the start is looked at. */
static bool ever_hides(const W3dChannel *channel, uint32_t frames)
{
    if (channel->encoding == W3D_ENCODING_BITS) {
        for (uint32_t i = 0; i < channel->count && i / CHAR_BIT < channel->data.size; i++) {
            if (!(channel->data.data[i / CHAR_BIT] >> i % CHAR_BIT & 1))
                return true;
        }
        return !bytes_u8(w3d_channel_default(channel), 0) && (channel->first_frame || channel->count < frames);
    }
    bool holds_bits = channel->encoding == W3D_ENCODING_TIMED_BITS;
    Records keys = holds_bits ? w3d_channel_keys(channel) : w3d_channel_vectors(channel);
    for (uint32_t i = 0; i < keys.count; i++) {
        Bytes key = record_at(keys, i);
        if (holds_bits ? bytes_u32(key, 0) <= INT32_MAX : bytes_f32(key, key.size - sizeof(float)) < HALF_FADED)
            return true;
    }
    return false;
}

void describe_w3d_animation(Arena *arena, Feature *feature, const W3dAnimation *animation, const Feature *skeleton)
{
    state(arena, feature, ASPECT_LENGTH, "frames", "%u", animation->frame_count);
    state(arena, feature, ASPECT_LENGTH, "frame rate", "%g", (double)tamed(animation->frame_rate));
    Trait *motion = trait_of(arena, feature, ASPECT_MOTION, "motion");
    Trait *visibility = trait_of(arena, feature, ASPECT_MOTION, "visibility");

    VECTOR(Track) tracks = {0};
    FOR_EACH(const W3dChannel, channel, animation->channels)
        VECTOR_PUSH(arena, &tracks, (Track){bone_identity(skeleton, channel->bone), channel});
    VECTOR_SORT(tracks, by_bone_and_type);
    FOR_EACH(const Track, track, tracks) {
        const W3dChannel *channel = track->channel;
        const uint64_t head[] = {track->bone, channel->type, channel->encoding, channel->first_frame, channel->count};
        Trait *trait = is_visibility(channel) ? visibility : motion;
        trait_add_bytes(trait, (Bytes){(const uint8_t *)head, sizeof head});
        add_channel_data(arena, trait, channel);
        if (trait == visibility && !channel->superseded_by && ever_hides(channel, animation->frame_count))
            VECTOR_PUSH(arena, &feature->hidings, (Hiding){channel->bone, !w3d_channel_holds_bits(channel)});
        note_displacement(arena, feature, channel, animation->frame_count);
    }
    W3D_FOR_CHILDREN(chunk, animation->object->chunk) {
        if (w3d_is(chunk, W3D_MORPHANIM_CHANNEL) || w3d_is(chunk, W3D_MORPHANIM_PIVOTCHANNELDATA))
            trait_add_chunk(arena, motion, chunk);
    }
}
