/* The sampler: how an animation of either format displaces each bone at a frame, and how much of it shows. */
#pragma once

#include "formats/ms3d/file.h"
#include "scene/curve.h"
#include "scene/pose.h"

enum {
    MOST_MORPHS = 64 /* channels of a morph animation that are played; docs/pictures.md states this */
};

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
