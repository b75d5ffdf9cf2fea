#include "tests/support/curves.h"

#include "tests/support/animations.h"
#include "tests/support/test.h"

enum {
    ARM = 1,
    HAND = 2,
    LAST = CURVE_FRAMES - 1,
    FIRST_HIDDEN = 20,
    FRAMES_IN_PACKET = 16,
};

#define EIGHTH_TURN 0.78539816F

static float known_value(uint32_t type, uint32_t component, uint32_t frame)
{
    float share = (float)frame / LAST;
    const float rotation[] = {0, 0, sinf(EIGHTH_TURN * share), cosf(EIGHTH_TURN * share)};
    return type == CHANNEL_ROTATION ? rotation[component] : type == CHANNEL_FADE ? 1 - share : (float)frame / 4;
}

static uint32_t width_of(uint32_t type)
{
    return type == CHANNEL_ROTATION ? 4 : 1;
}

static void put_known(Node *channel, uint32_t type, uint32_t frame)
{
    for (uint32_t i = 0; i < width_of(type); i++)
        put_f32(channel, known_value(type, i, frame));
}

/* The packets take turns at three filters: the power of ten that is 1, and two from the sine. */
static void put_known_deltas(Node *channel, uint32_t type, bool has_bytes)
{
    const uint8_t filters[] = {8, 96, 16};
    const float factors[] = {1, 0.5F, 1};
    float scale = type == CHANNEL_Z ? 0.125F : type == CHANNEL_FADE ? 0.0125F : 0.008F;
    float values[4];
    node_resize(channel, COMPRESSED_DATA);
    put_f32(channel, scale);
    put_known(channel, type, 0);
    for (uint32_t packet = 0; packet < COUNT_OF(filters) * width_of(type); packet++) {
        uint32_t component = packet % width_of(type);
        uint32_t turn = packet / width_of(type);
        float step = scale * factors[turn] / (has_bytes ? 16.0F : 1.0F);
        values[component] = turn ? values[component] : known_value(type, component, 0);
        put_u8(channel, filters[turn]);
        for (uint32_t i = 0, pair = 0; i < FRAMES_IN_PACKET; i++) {
            float wanted = known_value(type, component, turn * FRAMES_IN_PACKET + i + 1);
            float steps = roundf((wanted - values[component]) / step);
            values[component] += steps * step;
            pair = pair >> 4 | ((uint32_t)(int32_t)steps & 0xF) << 4;
            if (has_bytes || i % 2)
                put_u8(channel, has_bytes ? (uint32_t)(128 + steps) : pair);
        }
    }
}

static void add_raw(Node *file)
{
    Node *animation = add_animation(file, "ARM", "ARM_RAW", CURVE_FRAMES);
    for (uint32_t type = CHANNEL_Z; type <= CHANNEL_ROTATION; type += CHANNEL_ROTATION - CHANNEL_Z) {
        Node *channel = add_channel(animation, ARM, type);
        node_resize(channel, RAW_VALUES);
        for (uint32_t frame = 0; frame < CURVE_FRAMES; frame++)
            put_known(channel, type, frame);
    }
    Node *bits = add_bit_channel(animation, HAND);
    set_bytes(bits, BITS_DEFAULT + 1, (Bytes){(const uint8_t *)"\xFF\xFF\x0F\0\0\0", 6});
}

static void add_compressed(Node *file, const char *name, uint32_t flavor)
{
    Node *animation = add_compressed_animation(file, "ARM", name, CURVE_FRAMES, flavor);
    for (uint32_t type = CHANNEL_Z; type <= CHANNEL_ROTATION; type += CHANNEL_ROTATION - CHANNEL_Z) {
        if (flavor == FLAVOR_DELTA) {
            put_known_deltas(add_delta_channel(animation, ARM, type), type, false);
            continue;
        }
        Node *channel = add_time_coded_channel(animation, ARM, type);
        node_resize(channel, COMPRESSED_DATA);
        for (uint32_t frame = 0; frame <= LAST; frame += LAST) {
            put_u32(channel, frame);
            put_known(channel, type, frame);
        }
    }
    set_u32(add_timed_bit_channel(animation, HAND), COMPRESSED_DATA + sizeof(uint32_t), FIRST_HIDDEN);
}

static void add_motion(Node *file, const char *name, MotionKind kind)
{
    static const uint32_t types[] = {CHANNEL_Z, CHANNEL_ROTATION, CHANNEL_FADE};
    Node *animation = add_motion_animation(file, "ARM", name, CURVE_FRAMES);
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        Node *channel = add_motion_channel(animation, kind, types[i] == CHANNEL_FADE ? HAND : ARM, types[i]);
        if (kind != MOTION_KEYS) {
            put_known_deltas(channel, types[i], kind == MOTION_DELTA8);
            continue;
        }
        node_resize(channel, MOTION_DATA + 2 * sizeof(uint16_t));
        put_known(channel, types[i], 0);
        put_known(channel, types[i], LAST);
    }
}

void add_known_curves(Scene *scene)
{
    Node *model = scene_file(scene, "arm.w3d");
    Node *skeleton = add_hierarchy(model, "ARM");
    add_bone(skeleton, "HAND", add_bone(skeleton, "ARM", 0, (Vec3){0, 0, 0}), (Vec3){2, 0, 0});
    add_mesh(model, "ARM", "HAND");
    add_part(node_find(add_hlod(model, "ARM", "ARM"), W3D_HLOD_LOD_ARRAY), "ARM.HAND", HAND);

    add_raw(scene_file(scene, "arm_raw.w3d"));
    add_compressed(scene_file(scene, "arm_keys.w3d"), "ARM_KEYS", FLAVOR_TIME_CODED);
    add_compressed(scene_file(scene, "arm_delta.w3d"), "ARM_DELTA", FLAVOR_DELTA);
    add_motion(scene_file(scene, "arm_motion.w3d"), "ARM_MOTION", MOTION_KEYS);
    add_motion(scene_file(scene, "arm_delta4.w3d"), "ARM_DELTA4", MOTION_DELTA4);
    add_motion(scene_file(scene, "arm_delta8.w3d"), "ARM_DELTA8", MOTION_DELTA8);

    Node *morph = add_morph_animation(scene_file(scene, "arm_morph.w3d"), "ARM", "ARM_MORPH", CURVE_FRAMES, 3);
    Node *keys = node_find(add_morph_channel(morph, "ARM.ARM_RAW"), W3D_MORPHANIM_KEYDATA);
    set_u32(keys, sizeof(uint32_t), LAST);
    set_u32(keys, 3 * sizeof(uint32_t), 0);
}
