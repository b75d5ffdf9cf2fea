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
    Bytes data; /* all behind the head; it may be shorter or longer than the head promises */
    W3dEncoding encoding;
    uint32_t bone;  /* shifted as the engine shifts it */
    uint32_t count; /* of keys or frames, as declared; 0 if the last frame lies before the first */
    uint16_t type;
    uint16_t vector_length;
    uint16_t first_frame; /* of raw and bit channels */
} W3dChannel;

typedef struct W3dAnimation {
    const W3dObject *object;
    Bytes hierarchy_field;
    Bytes hierarchy;
    uint32_t frame_count;
    float frame_rate;
    uint16_t flavor;             /* of a compressed animation */
    VECTOR(W3dChannel) channels; /* a morph animation has none */
} W3dAnimation;

NEVER_NULL const W3dAnimation *w3d_view_animation(Arena *arena, const W3dObject *object);
