/* Emitters, lights, spheres and rings. They are rare, so each is decoded when a rule asks. The object is readable. */
#pragma once

#include "formats/w3d/file.h"

typedef enum W3dRenderMode {
    W3D_RENDER_TRIANGLES,
    W3D_RENDER_QUADS,
    W3D_RENDER_LINE,
    W3D_RENDER_TETRAHEDRA,
    W3D_RENDER_PRISMS,
} W3dRenderMode;

/* Before version 2.0 an emitter has no second record, and those fields hold the loader's defaults. */
typedef struct W3dEmitter {
    const W3dChunk *info;
    const W3dChunk *second_info; /* or NULL */
    const W3dChunk *line;        /* or NULL */
    Bytes subdivision_field;
    float lifetime;
    float rate;
    float max_emissions;
    uint32_t burst;
    uint32_t volume_class;
    uint32_t velocity_class;
    uint32_t render_mode;
    uint32_t frame_mode;
} W3dEmitter;

W3dEmitter w3d_emitter(const W3dObject *object);

/* The shader of an emitter, sphere or ring. Empty for any other object. */
Bytes w3d_effect_shader(const W3dObject *object);

typedef struct W3dEffectKey {
    Bytes at;
    Bytes floats; /* those that the loader uses */
    float time;   /* NaN if the key is too short to be read */
} W3dEffectKey;

/* A property that changes over time. */
typedef struct W3dTrack {
    const W3dChunk *chunk;
    const char *name; /* in the artist's terms */
    size_t key_size;
    VECTOR(W3dEffectKey) keys;
} W3dTrack;

typedef VECTOR(W3dTrack) W3dTracks;

/* Those that the loader reads of an emitter, sphere or ring. An emitter's first key counts as time 0. */
W3dTracks w3d_tracks(Arena *arena, const W3dObject *object);

typedef enum W3dLightType {
    W3D_LIGHT_POINT = 1,
    W3D_LIGHT_DIRECTIONAL,
    W3D_LIGHT_SPOT,
} W3dLightType;

/* Of a LIGHT_INFO chunk. */
static inline uint32_t w3d_light_type(const W3dChunk *info)
{
    return bytes_u8(info->payload, 0);
}

typedef struct W3dAttenuation {
    float start, end;
} W3dAttenuation;

static inline W3dAttenuation w3d_attenuation(const W3dChunk *chunk)
{
    return (W3dAttenuation){bytes_f32(chunk->payload, 0), bytes_f32(chunk->payload, sizeof(float))};
}
