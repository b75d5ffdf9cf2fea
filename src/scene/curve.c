/* The value of one W3D channel at any frame, as the engine gives it. This is the only code that decodes channels.
 * It takes time and memory by the bytes that are there, never by a declared count. */
#include "scene/motion.h"

#include <limits.h>

enum {
    FRAMES_IN_A_PACKET = 16,
    NIBBLE_PACKET_SIZE = 9, /* the number of a filter, and a step for each frame */
    BYTE_PACKET_SIZE = 17,
    BYTE_STEP_BIAS = 128,
    BYTE_STEPS_IN_A_NIBBLE_STEP = 16,
    DECIMAL_FILTERS = 16, /* the first of 256 are powers of ten, and the rest fall along a sine */
    UNIT_FILTER = 8,
};

#define QUARTER_TURN 1.5707964F

static bool holds_deltas(const W3dChannel *channel)
{
    return channel->encoding == W3D_ENCODING_DELTA || channel->encoding == W3D_ENCODING_MOTION_DELTA4 ||
           channel->encoding == W3D_ENCODING_MOTION_DELTA8;
}

static uint32_t fewer(uint64_t a, uint64_t b)
{
    return (uint32_t)(a < b ? a : b);
}

static float delta_filter(uint8_t number)
{
    if (number < DECIMAL_FILTERS)
        return powf(10, (float)(number - UNIT_FILTER));
    return 1 - sinf(QUARTER_TURN * (float)(number - DECIMAL_FILTERS) / (UINT8_MAX + 1 - DECIMAL_FILTERS));
}

/* The sum of a packet's first steps. Nibbles are signed, and the low one comes first. */
static float sum_of_steps(Bytes packet, uint32_t count)
{
    int32_t sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (packet.size == BYTE_PACKET_SIZE)
            sum += bytes_u8(packet, 1 + i) - BYTE_STEP_BIAS;
        else
            sum += ((bytes_u8(packet, 1 + i / 2) >> i % 2 * 4 & 0xF) ^ 8) - 8;
    }
    return (float)sum;
}

/* After a scale and the first value, the components' packets take turns. Noting where each starts spares a frame the
 * walk through all before it. */
static void index_deltas(Arena *arena, Curve *curve)
{
    const W3dChannel *channel = curve->channel;
    uint32_t width = channel->vector_length;
    bool has_bytes = channel->encoding == W3D_ENCODING_MOTION_DELTA8;
    float scale = bytes_f32(channel->data, 0) / (float)(has_bytes ? BYTE_STEPS_IN_A_NIBBLE_STEP : 1);
    Records packets =
        records_of(bytes_from(channel->data, curve->vectors.stride), has_bytes ? BYTE_PACKET_SIZE : NIBBLE_PACKET_SIZE);
    DeltaPacket *deltas = ARENA_ARRAY(arena, DeltaPacket, packets.count);
    for (uint32_t i = 0; i < packets.count; i++) {
        deltas[i].step = scale * delta_filter(bytes_u8(record_at(packets, i), 0));
        deltas[i].start =
            i < width ? bytes_f32(channel->data, (1 + i) * sizeof(float))
                      : deltas[i - width].start +
                            deltas[i - width].step * sum_of_steps(record_at(packets, i - width), FRAMES_IN_A_PACKET);
    }
    curve->packets = packets;
    curve->deltas = deltas;
    curve->count = fewer(channel->count, 1 + (uint64_t)(packets.count / width) * FRAMES_IN_A_PACKET);
}

Curve curve_of(Arena *arena, const W3dChannel *channel)
{
    if (!w3d_channel_is_usable(channel))
        return (Curve){channel};
    Curve curve = {channel, .keys = w3d_channel_keys(channel), .vectors = w3d_channel_vectors(channel)};
    if (channel->encoding == W3D_ENCODING_BITS)
        curve.count = fewer(channel->count, (uint64_t)channel->data.size * CHAR_BIT);
    else if (channel->encoding == W3D_ENCODING_TIMED_BITS)
        curve.count = curve.keys.count;
    else if (holds_deltas(channel) && curve.vectors.count)
        index_deltas(arena, &curve);
    else
        curve.count = curve.keys.count = curve.vectors.count;
    return curve;
}

static bool has_flag(Bytes key)
{
    return bytes_u8(key, key.size == sizeof(uint16_t) ? 1 : 3) >> (CHAR_BIT - 1);
}

CurveKey curve_key(const Curve *curve, uint32_t index)
{
    if (!curve->keys.stride)
        return (CurveKey){curve->channel->first_frame + index};
    Bytes key = record_at(curve->keys, index);
    return (CurveKey){w3d_key_frame(key), has_flag(key)};
}

uint32_t key_before(Records keys, uint32_t frame)
{
    uint32_t first = 0;
    for (uint32_t count = keys.count; count > 1; count -= count / 2)
        first += w3d_key_frame(record_at(keys, first + count / 2)) <= frame ? count / 2 : 0;
    return first;
}

static Quaternion stored_vector(const Curve *curve, uint32_t index)
{
    Bytes record = record_at(curve->vectors, index);
    if (curve->channel->vector_length == 1)
        return (Quaternion){bytes_f32(record, record.size - sizeof(float))};
    return bytes_quaternion(record, record.size - sizeof(Quaternion));
}

static Quaternion delta_vector(const Curve *curve, uint32_t frame)
{
    float values[4] = {0};
    uint32_t width = curve->channel->vector_length;
    for (uint32_t i = 0; i < width; i++) {
        uint32_t number = (frame - 1) / FRAMES_IN_A_PACKET * width + i;
        float steps = sum_of_steps(record_at(curve->packets, number), (frame - 1) % FRAMES_IN_A_PACKET + 1);
        values[i] = curve->deltas[number].start + curve->deltas[number].step * steps;
    }
    return (Quaternion){values[0], values[1], values[2], values[3]};
}

Quaternion curve_between(const Curve *curve, Quaternion from, Quaternion to, float share)
{
    if (curve->channel->vector_length == 1)
        return (Quaternion){from.x + (to.x - from.x) * share};
    return rotation_between(from, to, share);
}

static Quaternion keyed_vector(const Curve *curve, uint32_t frame)
{
    uint32_t index = key_before(curve->keys, frame);
    uint32_t start = curve_key(curve, index).frame;
    Quaternion value = stored_vector(curve, index);
    if (frame <= start || index + 1 == curve->count)
        return value;
    CurveKey next = curve_key(curve, index + 1);
    if (next.is_step || next.frame <= frame)
        return value;
    return curve_between(curve, value, stored_vector(curve, index + 1),
                         (float)(frame - start) / (float)(next.frame - start));
}

Quaternion curve_value(const Curve *curve, uint32_t index)
{
    if (curve->channel->encoding == W3D_ENCODING_BITS)
        return (Quaternion){(float)(bytes_u8(curve->channel->data, index / CHAR_BIT) >> index % CHAR_BIT & 1)};
    if (curve->channel->encoding == W3D_ENCODING_TIMED_BITS)
        return (Quaternion){has_flag(record_at(curve->keys, index))};
    return curve->deltas && index ? delta_vector(curve, index) : stored_vector(curve, index);
}

/* Outside its frames an uncompressed channel leaves its bone at rest, while the others hold their nearest value. */
Quaternion curve_at(const Curve *curve, uint32_t frame)
{
    const W3dChannel *channel = curve->channel;
    if (curve->count && channel->encoding == W3D_ENCODING_TIMED_BITS)
        return curve_value(curve, key_before(curve->keys, frame));
    if (curve->count && curve->keys.stride)
        return keyed_vector(curve, frame);
    if (curve->count && curve->deltas)
        return curve_value(curve, fewer(frame, curve->count - 1));
    if (frame >= channel->first_frame && frame - channel->first_frame < curve->count)
        return curve_value(curve, frame - channel->first_frame);
    if (channel->encoding == W3D_ENCODING_BITS)
        return (Quaternion){(float)(bytes_u8(w3d_channel_default(channel), 0) == 1)};
    return (Quaternion){w3d_channel_shows(channel), .w = (float)(channel->type == W3D_CHANNEL_ROTATION)};
}
