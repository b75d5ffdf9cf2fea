#include "tests/support/cases.h"
#include "tests/support/effects.h"

enum {
    RENDER_LINE = 2,
    RENDER_PRISMS = 4,
    OPACITY_COUNT = 4,
    LATER_COLOR_KEY = EMITTER_PROPERTY_KEYS + EMITTER_KEY_SIZE,
    LATER_SIZE_KEY = EMITTER_PROPERTY_KEYS + 5 * EMITTER_KEY_SIZE,
    LATER_BLUR_KEY = 12 + EMITTER_KEY_SIZE,
    MICRO_HEADER_SIZE = 2,
    ALPHA_KEY_SIZE = MICRO_HEADER_SIZE + 8,
};

static Node *add_smoke(Scene *scene)
{
    return add_emitter(scene_file(scene, "e_smoke.w3d"), "E_SMOKE", "smoke.tga");
}

static Node *smoke_part(Scene *scene, W3dId id)
{
    return node_find(add_smoke(scene), id);
}

static Node *add_shield(Scene *scene)
{
    return add_sphere(scene_file(scene, "shield.w3d"), "SHIELD", "glow.tga");
}

static Node *add_wave(Scene *scene)
{
    return add_ring(scene_file(scene, "wave.w3d"), "WAVE", "glow.tga");
}

static Node *alpha_keys(Node *shape)
{
    return node_find(node_find(shape, W3D_SHAPE_ALPHA_KEYS), W3D_SHAPE_KEYS);
}

static Node *lamp_part(Scene *scene, W3dId id)
{
    return node_find(add_lightscape(scene_file(scene, "lamp.w3d")), id);
}

static void plain_emitter(Scene *scene)
{
    add_smoke(scene);
}

static void zero_hour_emitter(Scene *scene)
{
    Node *emitter = add_smoke(scene);
    add_emitter_line(emitter);
    add_emitter_extra(emitter);
}

static void old_emitter(Scene *scene)
{
    Node *emitter = add_smoke(scene);
    set_u32(node_find(emitter, W3D_EMITTER_HEADER), 0, VERSION(1, 0));
    while (emitter->children.count > 3)
        node_remove(*VECTOR_LAST(emitter->children));
}

static void other_effects(Scene *scene)
{
    add_shield(scene);
    add_wave(scene);
    add_dazzle(scene_file(scene, "flare.w3d"), "FLARE", "REN_HEADLIGHT");
    add_sound(scene_file(scene, "horn.w3d"), "HORN");
    add_lightscape(scene_file(scene, "lamp.w3d"));
}

static void set_rate(Scene *scene, float rate, float max_emissions)
{
    Node *info = smoke_part(scene, W3D_EMITTER_INFO);
    set_f32(info, EMITTER_RATE, rate);
    set_f32(info, EMITTER_MAX_EMISSIONS, max_emissions);
}

static void high_rate(Scene *scene)
{
    set_rate(scene, 1001, 0);
}

static void highest_rate(Scene *scene)
{
    set_rate(scene, 1000, 0);
}

static void high_rate_once(Scene *scene)
{
    set_rate(scene, 5000, 1);
}

static void all_zero(Scene *scene)
{
    Node *emitter = add_smoke(scene);
    set_f32(node_find(emitter, W3D_EMITTER_INFO), EMITTER_RATE, 0);
    set_f32(node_find(emitter, W3D_EMITTER_INFO), EMITTER_LIFETIME, -1);
    set_u32(node_find(emitter, W3D_EMITTER_INFOV2), EMITTER_BURST, 0);
}

static void no_opacity(Scene *scene)
{
    Node *properties = smoke_part(scene, W3D_EMITTER_PROPS);
    set_u32(properties, OPACITY_COUNT, 0);
    node_resize(properties, EMITTER_PROPERTY_KEYS + 4 * EMITTER_KEY_SIZE);
}

static void unknown_volume(Scene *scene)
{
    set_u32(smoke_part(scene, W3D_EMITTER_INFOV2), EMITTER_VOLUME_CLASS, 4);
}

static void unknown_velocity_volume(Scene *scene)
{
    set_u32(smoke_part(scene, W3D_EMITTER_INFOV2), EMITTER_VELOCITY_CLASS, 7);
}

static void cylinder(Scene *scene)
{
    set_u32(smoke_part(scene, W3D_EMITTER_INFOV2), EMITTER_VOLUME_CLASS, 3);
}

static void set_modes(Scene *scene, uint32_t render_mode, uint32_t frame_mode)
{
    Node *info = smoke_part(scene, W3D_EMITTER_INFOV2);
    set_u32(info, EMITTER_RENDER_MODE, render_mode);
    set_u32(info, EMITTER_FRAME_MODE, frame_mode);
}

static void unknown_render_mode(Scene *scene)
{
    set_modes(scene, RENDER_PRISMS + 1, 0);
}

static void unknown_grid(Scene *scene)
{
    set_modes(scene, 1, 5);
}

static void finest_grid(Scene *scene)
{
    set_modes(scene, 1, 4);
}

static void prisms_without_grid(Scene *scene)
{
    set_modes(scene, RENDER_PRISMS, 5);
}

static void unused_line(Scene *scene)
{
    set_u32(add_emitter_line(add_smoke(scene)), EMITTER_SUBDIVISION, 8);
}

static void add_line(Scene *scene, uint32_t subdivision)
{
    Node *emitter = add_smoke(scene);
    set_u32(node_find(emitter, W3D_EMITTER_INFOV2), EMITTER_RENDER_MODE, RENDER_LINE);
    set_u32(add_emitter_line(emitter), EMITTER_SUBDIVISION, subdivision);
}

static void finest_line(Scene *scene)
{
    add_line(scene, 7);
}

static void too_fine_line(Scene *scene)
{
    add_line(scene, 8);
}

static void rate_not_finite(Scene *scene)
{
    set_rate(scene, NAN, 0);
}

static void key_not_finite(Scene *scene)
{
    set_f32(smoke_part(scene, W3D_EMITTER_PROPS), LATER_SIZE_KEY + sizeof(float), INFINITY);
}

static void ring_key_not_finite(Scene *scene)
{
    set_f32(alpha_keys(add_wave(scene)), MICRO_HEADER_SIZE, NAN);
}

static void light_not_finite(Scene *scene)
{
    set_f32(lamp_part(scene, W3D_LIGHT_INFO), LIGHT_INTENSITY, NAN);
}

static void short_key(Scene *scene)
{
    Node *keys = alpha_keys(add_shield(scene));
    set_u8(keys, ALPHA_KEY_SIZE + 1, sizeof(float));
    node_resize(keys, ALPHA_KEY_SIZE + MICRO_HEADER_SIZE + sizeof(float));
}

static void other_micro_chunk(Scene *scene)
{
    Node *keys = alpha_keys(add_shield(scene));
    put_u8(keys, 2);
    put_u8(keys, 0);
}

static void key_before_start(Scene *scene)
{
    set_f32(smoke_part(scene, W3D_EMITTER_BLUR_TIME_KEYFRAMES), LATER_BLUR_KEY, -1);
}

static void key_at_start(Scene *scene)
{
    set_f32(smoke_part(scene, W3D_EMITTER_PROPS), LATER_COLOR_KEY, 0);
}

static void sphere_keys_backward(Scene *scene)
{
    set_f32(alpha_keys(add_shield(scene)), MICRO_HEADER_SIZE + sizeof(float), 2);
}

static void unknown_light(Scene *scene)
{
    set_u32(lamp_part(scene, W3D_LIGHT_INFO), 0, 4);
}

static void light_without_type(Scene *scene)
{
    set_u32(node_find(add_light(scene_file(scene, "lamp.w3d")), W3D_LIGHT_INFO), 0, 0);
}

static void backward_attenuation(Scene *scene)
{
    set_f32(lamp_part(scene, W3D_FAR_ATTENUATION), 0, 30);
}

static void sudden_attenuation(Scene *scene)
{
    set_f32(lamp_part(scene, W3D_NEAR_ATTENUATION), 0, 1);
}

static void untyped_dazzle(Scene *scene)
{
    add_dazzle(scene_file(scene, "flare.w3d"), "FLARE", "");
}

static const Case cases[] = {
    {NULL, plain_emitter, .variant = "renegade-emitter", .options = "--game renegade"},
    {NULL, zero_hour_emitter, .variant = "zero-hour-emitter"},
    {NULL, old_emitter, .variant = "old-emitter"},
    {NULL, other_effects, .variant = "other-effects"},

    {"effect/emission-rate", high_rate,
     "emitter E_SMOKE: it emits 1001 times a second without end, but the limit is 1000"},
    {"effect/emission-rate", highest_rate, .variant = "at-limit", .passes = true},
    {"effect/emission-rate", high_rate_once, .variant = "limited", .passes = true},
    {"effect/value-replaced", all_zero, "its emission rate is 0 (and 2 more)"},
    {"effect/value-replaced", old_emitter, .variant = "version-1", .passes = true},
    {"effect/value-replaced", other_effects, .variant = "no-emitter", .passes = true, .other_subject = true},
    {"effect/no-start-key", no_opacity, "it has no opacity keys"},
    {"effect/unknown-volume", unknown_volume, "its shape for random positions is 4, but only 0 to 3 exist"},
    {"effect/unknown-volume", unknown_velocity_volume, "random velocities is 7", "velocity"},
    {"effect/unknown-volume", cylinder, .variant = "at-limit", .passes = true},
    {"effect/unknown-mode", unknown_render_mode, "its render mode is 5, but only 0 to 4 exist"},
    {"effect/unknown-mode", unknown_grid, "its texture grid is 5", "grid"},
    {"effect/unknown-mode", finest_grid, .variant = "grid-at-limit", .passes = true},
    {"effect/unknown-mode", prisms_without_grid, .variant = "at-limit", .passes = true},
    {"effect/line-properties", unused_line, "it has line properties, which Generals cannot read",
     .options = "--game generals", .repair = REPAIR_UNSAFE, .restores = plain_emitter},
    {"effect/line-properties", finest_line, "which Renegade cannot read", "in-use", .options = "--game renegade"},
    {"effect/line-subdivision", too_fine_line, "subdivided 8 times, but the limit is 7", .repair = REPAIR_UNSAFE,
     .restores = finest_line},
    {"effect/line-subdivision", finest_line, .variant = "at-limit", .passes = true},
    {"effect/line-subdivision", unused_line, .variant = "no-line", .passes = true},

    {"effect/not-finite", rate_not_finite, "its emission rate is not a finite number"},
    {"effect/not-finite", key_not_finite, "size key 2 is not a finite number", "key"},
    {"effect/not-finite", ring_key_not_finite, "ring WAVE: opacity key 1", "ring"},
    {"effect/not-finite", light_not_finite, "its intensity is not", "light"},
    {"effect/short-key", short_key, "sphere SHIELD: opacity key 2 has 4 bytes instead of 8"},
    {"effect/short-key", other_micro_chunk, .variant = "other-id", .passes = true},
    {"effect/key-order", key_before_start, "blur time key 2 is at time -1, but the one before it at 0"},
    {"effect/key-order", sphere_keys_backward, "opacity key 2 is at time 1, but the one before it at 2", "sphere"},
    {"effect/key-order", key_at_start, "colour key 2 is at time 0", "same-time", .severity = SEVERITY_INFO},

    {"effect/light-type", unknown_light, "the light is of type 4, but only 1 to 3 exist"},
    {"effect/light-type", light_without_type, "the light is of type 0", "none"},
    {"effect/light-type", other_effects, .variant = "at-limit", .passes = true},
    {"effect/light-attenuation", backward_attenuation, "far attenuation starts at 30, but ends at 20"},
    {"effect/light-attenuation", sudden_attenuation, .variant = "at-limit", .passes = true},
    {"effect/dazzle-type", untyped_dazzle, "dazzle FLARE: it names no type"},
};

int main(void)
{
    return RUN_CASES(cases);
}
