/* An animation of any kind, with the heads of its channels decoded alike. */
#pragma once

#include "formats/w3d/file.h"

typedef enum W3dEncoding {
    W3D_ENCODING_UNKNOWN,
    W3D_ENCODING_RAW,
    W3D_ENCODING_BITS,
    W3D_ENCODING_TIME_CODED,
    W3D_ENCODING_DELTA,
    W3D_ENCODING_TIMED_BITS,
    W3D_ENCODING_MOTION_KEYS, /* these three are BFME's */
    W3D_ENCODING_MOTION_DELTA4,
    W3D_ENCODING_MOTION_DELTA8,
} W3dEncoding;

typedef enum W3dChannelType {
    W3D_CHANNEL_X = 0,
    W3D_CHANNEL_Y = 1,
    W3D_CHANNEL_Z = 2,
    W3D_CHANNEL_ROTATION = 6,
    W3D_CHANNEL_FADE = 15, /* BFME's visibility */
} W3dChannelType;

typedef struct W3dChannel {
    const W3dChunk *chunk;
    Bytes data;                             /* all after the head; it may be shorter or longer than the head promises */
    const struct W3dChannel *superseded_by; /* the last of its kind for this bone, if that is another */
    W3dEncoding encoding;
    uint32_t bone;  /* shifted as the engine shifts it */
    uint32_t count; /* of keys or frames, as declared; 0 if the last frame lies before the first */
    uint16_t type;
    uint16_t vector_length;
    uint16_t first_frame; /* of raw and bit channels */
} W3dChannel;

/* A channel of a morph animation, which blends between frames of another animation. */
typedef struct W3dMorph {
    const W3dChunk *chunk;
    Bytes pose_field;
    Bytes pose;   /* that animation's full name */
    Records keys; /* each starts with its own frame */
} W3dMorph;

typedef struct W3dAnimation {
    const W3dObject *object;
    Bytes hierarchy_field;
    Bytes hierarchy;
    uint32_t frame_count;
    float frame_rate;
    uint16_t flavor;             /* of a compressed animation */
    VECTOR(W3dChannel) channels; /* a morph animation has none */
    VECTOR(W3dMorph) morphs;
    Records morph_of_bone;
} W3dAnimation;

NEVER_NULL const W3dAnimation *w3d_view_animation(Arena *arena, const W3dObject *object);

static inline bool w3d_channel_holds_bits(const W3dChannel *channel)
{
    return channel->encoding == W3D_ENCODING_BITS || channel->encoding == W3D_ENCODING_TIMED_BITS;
}

/* The vector length that its type calls for, or 0 if no game plays that type. */
static inline uint32_t w3d_channel_width(const W3dChannel *channel)
{
    if (channel->encoding == W3D_ENCODING_UNKNOWN)
        return 0;
    if (w3d_channel_holds_bits(channel))
        return channel->type == 0;
    if (channel->type == W3D_CHANNEL_ROTATION)
        return 4;
    return channel->type <= W3D_CHANNEL_Z || channel->type == W3D_CHANNEL_FADE;
}

/* Whether its values can be read as its type calls for. */
static inline bool w3d_channel_is_usable(const W3dChannel *channel)
{
    return channel->vector_length && channel->vector_length == w3d_channel_width(channel);
}

/* Whether a game samples the channel as it is stored. One that it does not has a single finding, which says why. */
static inline bool w3d_channel_is_played(const W3dChannel *channel)
{
    return !channel->superseded_by && w3d_channel_is_usable(channel);
}

/* Whether it hides or fades its bone, and does not move it. */
static inline bool w3d_channel_shows(const W3dChannel *channel)
{
    return channel->type == (w3d_channel_holds_bits(channel) ? 0 : W3D_CHANNEL_FADE);
}

/* The byte that an uncompressed bit channel gives outside its frames. Empty in other channels. */
static inline Bytes w3d_channel_default(const W3dChannel *channel)
{
    Bytes payload = channel->encoding == W3D_ENCODING_BITS ? channel->chunk->payload : NO_BYTES;
    return bytes_slice(payload, 4 * sizeof(uint16_t), 1);
}

/* The declared keys, as far as they are there. Empty unless the channel is keyed by frame. */
Records w3d_channel_keys(const W3dChannel *channel);

/* Of one of those keys, without the flag in its highest bit. */
static inline uint32_t w3d_key_frame(Bytes key)
{
    return key.size == sizeof(uint16_t) ? bytes_u16(key, 0) & (uint32_t)INT16_MAX : bytes_u32(key, 0) & INT32_MAX;
}

/* Each record ends in a vector. A delta channel stores only its first. */
Records w3d_channel_vectors(const W3dChannel *channel);
