/* The sampler: how an animation of either format displaces each bone at a frame, and how much of it shows. */
#pragma once

#include "formats/ms3d/file.h"
#include "formats/w3d/animation.h"
#include "scene/pose.h"

enum {
    MOST_MORPHS = 64 /* channels of a morph animation that are played; docs/pictures.md states this */
};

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

typedef struct BoneState {
    Pose pose;
    float opacity; /* from 0, hidden, to 1 */
} BoneState;

typedef struct Track {
    Curve curve;
    Records morph_keys; /* if any, they say which of the curve's frames each frame blends */
} Track;

/* Borrows from the files. Any thread may sample it. */
typedef struct Motion {
    Bytes name;           /* in full; empty in MS3D */
    Bytes skeleton;       /* likewise */
    uint32_t first_frame; /* 0, but 1 in MS3D */
    uint32_t frame_count; /* as declared, but at least 1 */
    float frame_rate;     /* above 0 */
    Bytes lost_pose;      /* of a morph animation: one that could not be had; or empty */
    VECTOR(Track) tracks;
    const Ms3dFile *ms3d;
} Motion;

/* A morph animation moves nothing until it is given its poses. */
Motion motion_of_w3d(Arena *arena, const W3dAnimation *animation);
void motion_add_pose(Arena *arena, Motion *motion, const W3dAnimation *animation, uint32_t morph,
                     const W3dAnimation *pose);

Motion motion_of_ms3d(const Ms3dFile *file);

static inline uint32_t motion_last_frame(const Motion *motion)
{
    return motion->first_frame + (motion->frame_count - 1);
}

/* Gives the bones with the first `count` numbers their displacement within their rest pose. All numbers are finite. */
void motion_sample(const Motion *motion, uint32_t frame, BoneState *states, size_t count);
