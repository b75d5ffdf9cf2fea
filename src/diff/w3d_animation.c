/* Describes a W3D animation: its length, and the values of its channels in a fixed order. */
#include "diff/describing.h"

#define HALF_FADED 0.5F

typedef struct Sorted {
    uint64_t bone; /* its identity */
    const W3dChannel *channel;
} Sorted;

static int by_bone_and_type(const void *a, const void *b)
{
    const Sorted *first = a;
    const Sorted *second = b;
    int order = ORDER_OF(first->bone, second->bone);
    order = order ? order : ORDER_OF(first->channel->type, second->channel->type);
    order = order ? order : ORDER_OF(first->channel->encoding, second->channel->encoding);
    return order ? order : ORDER_OF(first->channel, second->channel);
}

/* Returns the least of their first numbers. */
static float add_keys(Trait *trait, const Curve *curve)
{
    float least = INFINITY;
    for (uint32_t i = 0; i < curve->count; i++) {
        CurveKey key = curve_key(curve, i);
        Quaternion value = curve_value(curve, i);
        least = lesser(value.x, least);
        trait_add_number(trait, (uint64_t)key.frame << 1 | key.is_step);
        if (w3d_channel_holds_bits(curve->channel))
            trait_add_number(trait, value.x > 0);
        else
            trait_add_floats(trait, (Bytes){(const uint8_t *)&value, curve->channel->vector_length * sizeof(float)});
    }
    return least;
}

static void add_channel(Feature *feature, Sorted sorted, uint32_t last_frame)
{
    const W3dChannel *channel = sorted.channel;
    bool shows = w3d_channel_shows(channel);
    Trait *trait = trait_of(feature, ASPECT_MOTION, shows ? "visibility" : "motion");
    const uint64_t head[] = {sorted.bone, channel->type, channel->encoding, channel->count,
                             bytes_u8(w3d_channel_default(channel), 0)};
    trait_add_bytes(trait, (Bytes){(const uint8_t *)head, sizeof head});
    Curve curve = curve_of(feature->arena, channel);
    if (!curve.count)
        trait_add_bytes(trait, channel->data);
    float least = lesser(add_keys(trait, &curve), lesser(curve_at(&curve, 0).x, curve_at(&curve, last_frame).x));
    if (shows && !channel->superseded_by && least < HALF_FADED)
        VECTOR_PUSH(feature->arena, &feature->hidings, (Hiding){channel->bone, !w3d_channel_holds_bits(channel)});
}

void describe_w3d_animation(Feature *feature, const W3dAnimation *animation, const Feature *skeleton)
{
    state(feature, ASPECT_LENGTH, "frames", "%u", animation->frame_count);
    state(feature, ASPECT_LENGTH, "frame rate", "%g", (double)tamed(animation->frame_rate));
    Trait *trait = trait_of(feature, ASPECT_MOTION, "motion");
    trait_of(feature, ASPECT_MOTION, "visibility");
    Motion *motion = ARENA_NEW(feature->arena, Motion);
    *motion = motion_of_w3d(feature->arena, animation);
    feature->motion = motion;

    VECTOR(Sorted) channels = {0};
    FOR_EACH(const W3dChannel, channel, animation->channels)
        VECTOR_PUSH(feature->arena, &channels, (Sorted){bone_identity(skeleton, channel->bone), channel});
    VECTOR_SORT(channels, by_bone_and_type);
    FOR_EACH(const Sorted, sorted, channels)
        add_channel(feature, *sorted, motion_last_frame(motion));
    W3D_FOR_CHILDREN(chunk, animation->object->chunk) {
        if (w3d_is(chunk, W3D_MORPHANIM_CHANNEL) || w3d_is(chunk, W3D_MORPHANIM_PIVOTCHANNELDATA))
            trait_add_chunk(trait, chunk);
    }
}
