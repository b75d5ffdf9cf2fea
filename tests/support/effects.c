#include "tests/support/effects.h"

#define WHITE UINT32_C(0xFFFFFFFF)

enum {
    EMITTER_INFO_SIZE = 332,
    EMITTER_INFO2_SIZE = 124,
    EMITTER_LINE_SIZE = 64,
    EMITTER_EXTRA_SIZE = 40,
    ROTATION_HEAD_SIZE = 16,
    FRAME_HEAD_SIZE = 16,
    BLUR_HEAD_SIZE = 12,
    SOUND_HEADER_SIZE = 56,
    SPOT_LIGHT = 3,
    SHAPE_KEY = 1,
};

static const uint8_t additive_shader[16] = {3, 0, 0, 1, 0, 1, 0, 1, 1};

static void put_ones(Node *node, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_f32(node, 1);
}

static void put_emitter_keys(Node *node, float start, float later)
{
    put_f32(node, 0);
    put_f32(node, start);
    put_f32(node, 1);
    put_f32(node, later);
}

static void add_emitter_properties(Node *emitter)
{
    Node *properties = node_add(emitter, W3D_EMITTER_PROPS);
    for (int i = 0; i < 3; i++)
        put_u32(properties, 2);
    node_resize(properties, EMITTER_PROPERTY_KEYS);
    for (int second = 0; second < 2; second++) {
        put_f32(properties, (float)second);
        put_u32(properties, WHITE);
    }
    put_emitter_keys(properties, 1, 0);
    put_emitter_keys(properties, 1, 2);
}

static void add_emitter_track(Node *emitter, W3dId id, size_t head_size)
{
    Node *track = node_add(emitter, id);
    put_u32(track, 1);
    node_resize(track, head_size);
    put_emitter_keys(track, 0, 1);
}

Node *add_emitter(Node *file, const char *name, const char *texture)
{
    Node *emitter = node_add(file, W3D_EMITTER);
    Node *header = node_add(emitter, W3D_EMITTER_HEADER);
    put_u32(header, VERSION(2, 0));
    put_name(header, name, NAME_SIZE);
    put_zeros(node_add(emitter, W3D_EMITTER_USER_DATA), 3 * sizeof(uint32_t));

    Node *info = node_add(emitter, W3D_EMITTER_INFO);
    put_name(info, texture, EMITTER_TEXTURE_SIZE);
    node_resize(info, EMITTER_INFO_SIZE);
    set_f32(info, EMITTER_LIFETIME, 2);
    set_f32(info, EMITTER_RATE, 10);
    set_vec3(info, EMITTER_VELOCITY, (Vec3){0, 0, 1});

    Node *info2 = node_add(emitter, W3D_EMITTER_INFOV2);
    node_resize(info2, EMITTER_INFO2_SIZE);
    set_u32(info2, EMITTER_BURST, 1);
    set_bytes(info2, EMITTER_SHADER, (Bytes){additive_shader, sizeof additive_shader});

    add_emitter_properties(emitter);
    add_emitter_track(emitter, W3D_EMITTER_ROTATION_KEYFRAMES, ROTATION_HEAD_SIZE);
    add_emitter_track(emitter, W3D_EMITTER_FRAME_KEYFRAMES, FRAME_HEAD_SIZE);
    add_emitter_track(emitter, W3D_EMITTER_BLUR_TIME_KEYFRAMES, BLUR_HEAD_SIZE);
    return emitter;
}

Node *add_emitter_line(Node *emitter)
{
    Node *line = node_add(emitter, W3D_EMITTER_LINE_PROPERTIES);
    node_move_before(line, node_find(emitter, W3D_EMITTER_ROTATION_KEYFRAMES));
    node_resize(line, EMITTER_LINE_SIZE);
    return line;
}

Node *add_emitter_extra(Node *emitter)
{
    Node *extra = node_add(emitter, W3D_EMITTER_EXTRA_INFO);
    node_resize(extra, EMITTER_EXTRA_SIZE);
    return extra;
}

static void add_attenuation(Node *light, W3dId id, float start, float end)
{
    Node *range = node_add(light, id);
    put_f32(range, start);
    put_f32(range, end);
}

Node *add_light(Node *parent)
{
    Node *light = node_add(parent, W3D_LIGHT);
    Node *info = node_add(light, W3D_LIGHT_INFO);
    put_u32(info, SPOT_LIGHT);
    put_zeros(info, 2 * sizeof(uint32_t));
    put_u32(info, WHITE);
    put_u32(info, WHITE);
    put_f32(info, 1);

    Node *spot = node_add(light, W3D_SPOT_LIGHT_INFO);
    put_vec3(spot, (Vec3){0, 0, -1});
    put_ones(spot, 2); /* angle, exponent */
    add_attenuation(light, W3D_NEAR_ATTENUATION, 0, 1);
    add_attenuation(light, W3D_FAR_ATTENUATION, 10, 20);
    return light;
}

Node *add_lightscape(Node *file)
{
    Node *lightscape = node_add(file, W3D_LIGHTSCAPE);
    Node *placed = node_add(lightscape, W3D_LIGHTSCAPE_LIGHT);
    add_light(placed);
    Node *transform = node_add(placed, W3D_LIGHT_TRANSFORM);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++)
            put_f32(transform, row == column ? 1 : 0);
    }
    return lightscape;
}

Node *add_dazzle(Node *file, const char *full_name, const char *type)
{
    Node *dazzle = node_add(file, W3D_DAZZLE);
    put_text(node_add(dazzle, W3D_DAZZLE_NAME), full_name);
    put_text(node_add(dazzle, W3D_DAZZLE_TYPENAME), type);
    return dazzle;
}

Node *add_sound(Node *file, const char *name)
{
    Node *sound = node_add(file, W3D_SOUNDROBJ);
    Node *header = node_add(sound, W3D_SOUNDROBJ_HEADER);
    put_u32(header, VERSION(1, 0));
    put_name(header, name, NAME_SIZE);
    node_resize(header, SOUND_HEADER_SIZE);
    node_add(sound, W3D_SOUNDROBJ_DEFINITION);
    return sound;
}

static void add_shape_channel(Node *shape, W3dId id, uint32_t floats)
{
    Node *keys = node_add(node_add(shape, id), W3D_SHAPE_KEYS);
    for (int time = 0; time < 2; time++) {
        put_u8(keys, SHAPE_KEY);
        put_u8(keys, (floats + 1) * (uint32_t)sizeof(float));
        put_ones(keys, floats);
        put_f32(keys, (float)time);
    }
}

/* Spheres and rings have one layout, though some of its floats mean different things. */
static Node *add_shape(Node *file, W3dId id, const char *full_name, const char *texture)
{
    Node *shape = node_add(file, id);
    Node *definition = node_add(shape, W3D_SPHERE_DEFINITION);
    put_u32(definition, VERSION(1, 0));
    put_u32(definition, 0);
    put_name(definition, full_name, FULL_NAME_SIZE);
    put_vec3(definition, (Vec3){0, 0, 0});
    put_ones(definition, (SHAPE_TEXTURE - SHAPE_EXTENT) / sizeof(float));
    put_name(definition, texture, FULL_NAME_SIZE);
    put_bytes(definition, (Bytes){additive_shader, sizeof additive_shader});
    add_shape_channel(shape, W3D_SHAPE_COLOR_KEYS, 3);
    add_shape_channel(shape, W3D_SHAPE_ALPHA_KEYS, 1);
    return shape;
}

Node *add_sphere(Node *file, const char *full_name, const char *texture)
{
    Node *sphere = add_shape(file, W3D_SPHERE, full_name, texture);
    add_shape_channel(sphere, W3D_SHAPE_SCALE_KEYS, 3);
    add_shape_channel(sphere, W3D_SPHERE_VECTOR_KEYS, 5);
    return sphere;
}

Node *add_ring(Node *file, const char *full_name, const char *texture)
{
    Node *ring = add_shape(file, W3D_RING, full_name, texture);
    put_u32(node_find(ring, W3D_RING_DEFINITION), 1); /* tiles */
    add_shape_channel(ring, W3D_SHAPE_SCALE_KEYS, 2);
    add_shape_channel(ring, W3D_RING_OUTER_SCALE_KEYS, 2);
    return ring;
}
