#include "formats/w3d/effect.h"

#include <math.h>

enum {
    INFO_LIFETIME = 268,
    INFO_RATE = 272,
    INFO_MAX_EMISSIONS = 276,
    SECOND_INFO_VOLUME = 4,
    SECOND_INFO_VELOCITY = 36,
    SECOND_INFO_SHADER = 76,
    SECOND_INFO_RENDER_MODE = 92,
    SECOND_INFO_FRAME_MODE = 96,
    LINE_SUBDIVISION = 4,
    EMITTER_KEY_SIZE = 8,
    SHAPE_KEY_ID = 1,
    SHAPE_SHADER = 148,
    SHADER_SIZE = 16,
};

static const W3dChunk *newer_child(const W3dObject *emitter, W3dId id)
{
    return emitter->version > W3D_VERSION(1, 0) ? w3d_child(emitter->chunk, id) : NULL;
}

W3dEmitter w3d_emitter(const W3dObject *object)
{
    W3dEmitter emitter = {.info = w3d_child(object->chunk, W3D_EMITTER_INFO),
                          .second_info = newer_child(object, W3D_EMITTER_INFOV2),
                          .line = w3d_last_child(object->chunk, W3D_EMITTER_LINE_PROPERTIES)};
    Bytes info = w3d_payload(emitter.info);
    Bytes second = w3d_payload(emitter.second_info);
    emitter.subdivision_field = bytes_slice(w3d_payload(emitter.line), LINE_SUBDIVISION, sizeof(uint32_t));
    emitter.lifetime = bytes_f32(info, INFO_LIFETIME);
    emitter.rate = bytes_f32(info, INFO_RATE);
    emitter.max_emissions = bytes_f32(info, INFO_MAX_EMISSIONS);
    emitter.burst = emitter.second_info ? bytes_u32(second, 0) : 1;
    emitter.volume_class = bytes_u32(second, SECOND_INFO_VOLUME);
    emitter.velocity_class = bytes_u32(second, SECOND_INFO_VELOCITY);
    emitter.render_mode = bytes_u32(second, SECOND_INFO_RENDER_MODE);
    emitter.frame_mode = bytes_u32(second, SECOND_INFO_FRAME_MODE);
    return emitter;
}

Bytes w3d_effect_shader(const W3dObject *object)
{
    const W3dChunk *top = object->chunk;
    if (w3d_is(top, W3D_EMITTER))
        return bytes_slice(w3d_payload(newer_child(object, W3D_EMITTER_INFOV2)), SECOND_INFO_SHADER, SHADER_SIZE);
    if (!w3d_is(top, W3D_SPHERE) && !w3d_is(top, W3D_RING))
        return NO_BYTES;
    W3dId definition = w3d_is(top, W3D_SPHERE) ? W3D_SPHERE_DEFINITION : W3D_RING_DEFINITION;
    return bytes_slice(w3d_payload(w3d_last_child(top, definition)), SHAPE_SHADER, SHADER_SIZE);
}

/* Takes the keys off `rest`, as far as they are there. Each is a time and a value. */
static W3dTrack emitter_track(Arena *arena, W3dTrack track, Bytes *rest, uint64_t count, bool holds_floats)
{
    Records keys = records_of(bytes_slice(*rest, 0, count * EMITTER_KEY_SIZE), EMITTER_KEY_SIZE);
    *rest = bytes_from(*rest, records_bytes(keys).size);
    for (uint32_t i = 0; i < keys.count; i++) {
        Bytes key = record_at(keys, i);
        Bytes used = bytes_slice(key, 0, holds_floats ? key.size : sizeof(float));
        VECTOR_PUSH(arena, &track.keys,
                    (W3dEffectKey){key, bytes_from(used, i ? 0 : sizeof(float)), i ? bytes_f32(key, 0) : 0});
    }
    return track;
}

static void add_emitter_tracks(Arena *arena, const W3dObject *object, W3dTracks *tracks)
{
    static const char *const properties[] = {"colour", "opacity", "size"};
    static const struct {
        W3dId id;
        const char *name;
    } extras[] = {{W3D_EMITTER_ROTATION_KEYFRAMES, "rotation"},
                  {W3D_EMITTER_FRAME_KEYFRAMES, "frame"},
                  {W3D_EMITTER_BLUR_TIME_KEYFRAMES, "blur time"}};

    const W3dChunk *chunk = newer_child(object, W3D_EMITTER_PROPS);
    Bytes rest = chunk ? bytes_from(chunk->payload, chunk->type->head->size) : NO_BYTES;
    for (size_t i = 0; chunk && i < COUNT_OF(properties); i++) {
        uint32_t count = bytes_u32(chunk->payload, i * sizeof count);
        VECTOR_PUSH(arena, tracks,
                    emitter_track(arena, (W3dTrack){chunk, properties[i], EMITTER_KEY_SIZE}, &rest, count, i > 0));
    }
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        chunk = w3d_last_child(object->chunk, extras[i].id);
        if (!chunk)
            continue;
        rest = bytes_from(chunk->payload, chunk->type->head->size);
        uint64_t count = (uint64_t)bytes_u32(chunk->payload, 0) + 1; /* these do not count their first key */
        VECTOR_PUSH(arena, tracks,
                    emitter_track(arena, (W3dTrack){chunk, extras[i].name, EMITTER_KEY_SIZE}, &rest, count, true));
    }
}

typedef struct ShapeChannel {
    W3dId shape;
    W3dId id;
    const char *name;
    size_t floats; /* of a value */
} ShapeChannel;

static const ShapeChannel shape_channels[] = {
    {W3D_SPHERE, W3D_SHAPE_COLOR_KEYS, "colour", 3},    {W3D_SPHERE, W3D_SHAPE_ALPHA_KEYS, "opacity", 1},
    {W3D_SPHERE, W3D_SHAPE_SCALE_KEYS, "scale", 3},     {W3D_SPHERE, W3D_SPHERE_VECTOR_KEYS, "opacity vector", 5},
    {W3D_RING, W3D_SHAPE_COLOR_KEYS, "colour", 3},      {W3D_RING, W3D_SHAPE_ALPHA_KEYS, "opacity", 1},
    {W3D_RING, W3D_SHAPE_SCALE_KEYS, "inner scale", 2}, {W3D_RING, W3D_RING_OUTER_SCALE_KEYS, "outer scale", 2},
};

/* Each key is a micro-chunk: a byte for its id, a byte for its size, a value and a time. */
static void add_shape_keys(Arena *arena, W3dTrack *track, Bytes micro_chunks)
{
    for (Reader reader = {.rest = micro_chunks}; reader.rest.size && !reader.overrun;) {
        uint8_t id = reader_u8(&reader);
        Bytes key = reader_take(&reader, reader_u8(&reader));
        W3dEffectKey read = {key, NO_BYTES, NAN};
        if (key.size >= track->key_size)
            read = (W3dEffectKey){key, bytes_slice(key, 0, track->key_size),
                                  bytes_f32(key, track->key_size - sizeof(float))};
        if (id == SHAPE_KEY_ID && !reader.overrun)
            VECTOR_PUSH(arena, &track->keys, read);
    }
}

static void add_shape_tracks(Arena *arena, const W3dChunk *shape, W3dTracks *tracks)
{
    for (size_t i = 0; i < COUNT_OF(shape_channels); i++) {
        const ShapeChannel *channel = &shape_channels[i];
        W3dTrack track = {w3d_is(shape, channel->shape) ? w3d_last_child(shape, channel->id) : NULL, channel->name,
                          (channel->floats + 1) * sizeof(float)};
        if (!track.chunk)
            continue;
        W3D_FOR_CHILDREN(keys, track.chunk) {
            if (w3d_is(keys, W3D_SHAPE_KEYS))
                add_shape_keys(arena, &track, keys->payload);
        }
        VECTOR_PUSH(arena, tracks, track);
    }
}

W3dTracks w3d_tracks(Arena *arena, const W3dObject *object)
{
    W3dTracks tracks = {0};
    if (w3d_is(object->chunk, W3D_EMITTER))
        add_emitter_tracks(arena, object, &tracks);
    else if (w3d_is(object->chunk, W3D_SPHERE) || w3d_is(object->chunk, W3D_RING))
        add_shape_tracks(arena, object->chunk, &tracks);
    return tracks;
}
