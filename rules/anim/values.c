/* The numbers in channels. Of a delta channel only the scale and the first frame are stored as numbers. */
#include "rules/anim/anim.h"

static Bytes vector_at(const W3dChannel *channel, Records vectors, uint32_t index)
{
    return bytes_from(record_at(vectors, index), vectors.stride - channel->vector_length * sizeof(float));
}

static uint32_t frame_at(const W3dChannel *channel, uint32_t index)
{
    Records keys = w3d_channel_keys(channel);
    return index < keys.count ? w3d_key_frame(record_at(keys, index)) : channel->first_frame + index;
}

static const char *later_keys(Lint *lint, uint32_t count)
{
    return count > 1 ? arena_format(lint->arena, " and in %u later key%s", count - 1, plural(count - 1)) : "";
}

static void report_not_finite(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel, Records vectors)
{
    uint32_t count = 0;
    uint32_t first = 0;
    for (uint32_t i = 0; i < vectors.count; i++) {
        bool starts_with_frame = channel->encoding == W3D_ENCODING_TIME_CODED;
        if (!scan_all_finite(starts_with_frame ? vector_at(channel, vectors, i) : record_at(vectors, i)))
            first = count++ ? first : i;
    }
    if (count)
        report_many(lint, count, record_at(vectors, first), "%s is not a finite number at frame %u%s",
                    channel_label(lint, animation, channel), frame_at(channel, first), later_keys(lint, count));
}

static void check_not_finite(Lint *lint, const W3dAnimation *animation)
{
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        Records vectors = w3d_channel_is_played(channel) ? w3d_channel_vectors(channel) : (Records){0};
        /* The frames between the vectors pass for tiny numbers. */
        if (!scan_all_finite(records_bytes(vectors)))
            report_not_finite(lint, animation, channel, vectors);
    }
}

static const Rule not_finite = {
    .id = "anim/not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A channel holds NaN or infinity",
    .meaning = "A key, or the scale of a delta channel, is not a number. A bone scaled to zero often causes that.",
    .effect = "The bone, and all that hangs from it, has no usable place in those frames.",
    .evidence = "motchan.cpp: Get_Vector, Get_QuatVector; htree.cpp: HTreeClass::Anim_Update",
    .remedy = "Key that frame afresh without a scale of zero, and export again.",
    .check.animation = check_not_finite,
};

static inline bool is_skewed(Bytes rotation)
{
    return !quaternion_is_unit(bytes_quaternion(rotation, 0)) && scan_all_finite(rotation);
}

static void normalize(Lint *lint, const W3dChannel *channel, Records vectors)
{
    for (uint32_t i = 0; i < vectors.count; i++) {
        Bytes field = vector_at(channel, vectors, i);
        Quaternion unit = quaternion_normalized(bytes_quaternion(field, 0));
        if (is_skewed(field))
            edit_overwrite(lint, field, (Bytes){(const uint8_t *)&unit, sizeof unit});
    }
}

static void report_skewed(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel, Records vectors)
{
    uint32_t count = 0;
    uint32_t first = 0;
    /* A delta channel's later frames follow from the first, so they would stay as they are. */
    bool can_mend = vectors.count == channel->count;
    for (uint32_t i = 0; i < vectors.count; i++) {
        Bytes field = vector_at(channel, vectors, i);
        if (is_skewed(field)) {
            first = count++ ? first : i;
            can_mend &= quaternion_is_unit(quaternion_normalized(bytes_quaternion(field, 0)));
        }
    }
    if (!count)
        return;
    Bytes field = vector_at(channel, vectors, first);
    double length = quaternion_length(bytes_quaternion(field, 0));
    const char *label = channel_label(lint, animation, channel);
    report_many(lint, count, field, "%s has length %.4g, not 1, at frame %u%s", label, length, frame_at(channel, first),
                later_keys(lint, count));
    if (can_mend && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "length of %s in %u key%s: %.4g -> 1", label, count, plural(count), length);
        normalize(lint, channel, vectors);
    }
}

static void check_rotation_length(Lint *lint, const W3dAnimation *animation)
{
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        if (channel->type == W3D_CHANNEL_ROTATION && w3d_channel_is_played(channel))
            report_skewed(lint, animation, channel, w3d_channel_vectors(channel));
    }
}

static const Rule rotation_length = {
    .id = "anim/rotation-not-unit",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_DISTORTED,
    .repair = REPAIR_UNSAFE,
    .summary = "A rotation key is not a unit quaternion",
    .meaning = "A rotation's length differs from 1 by more than 0.01. The game does not normalise it.",
    .effect = "The bone, and all that hangs from it, is skewed around that frame.",
    .evidence = "hrawanim.cpp, hcanim.cpp: Get_Orientation; htree.cpp: HTreeClass::Anim_Update",
    .remedy = "Remove scale keys from the bone, key all four numbers of its rotation together, and export again.",
    .repairs = "normalises the rotations",
    .check.animation = check_rotation_length,
};

const RuleGroup anim_value_rules = RULE_GROUP(&not_finite, &rotation_length);
