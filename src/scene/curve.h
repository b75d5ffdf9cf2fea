/* The value of one W3D channel at any frame, as the engine gives it. This is the only code that decodes channels.
 * It takes time and memory by the bytes that are there, never by a declared count. */
#pragma once

#include "base/geometry.h"
#include "formats/w3d/animation.h"

/* Of one component in 16 frames of a delta channel. */
typedef struct DeltaPacket {
    float start; /* the value before its first step */
    float step;
} DeltaPacket;

typedef struct Curve {
    const W3dChannel *channel;
    uint32_t count; /* of keys: the frames whose value is stored. 0 if the channel cannot be played */
    Records keys;
    Records vectors;
    Records packets;
    const DeltaPacket *deltas; /* one for each packet */
} Curve;

typedef struct CurveKey {
    uint32_t frame;
    bool is_step; /* the value jumps here, and does not glide from the key before */
} CurveKey;

/* Borrows the channel. */
Curve curve_of(Arena *arena, const W3dChannel *channel);

/* `index` is below the count. */
CurveKey curve_key(const Curve *curve, uint32_t index);

/* A rotation fills all four numbers; any other value is in `x`, and a bit is 0 or 1. They may not be finite. */
Quaternion curve_value(const Curve *curve, uint32_t index);
Quaternion curve_at(const Curve *curve, uint32_t frame);

/* From one of its values towards another. */
Quaternion curve_between(const Curve *curve, Quaternion from, Quaternion to, float share);

/* The last of these keys, each of which starts with its frame, that is not after `frame`; or else the first. */
uint32_t key_before(Records keys, uint32_t frame);
