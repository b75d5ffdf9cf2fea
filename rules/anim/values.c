/* The numbers in channels. Of a delta channel only the scale and the first frame are stored as numbers. */
#include "rules/anim/anim.h"

#include "scene/motion.h"

#define FAR_OFF 50.0F /* units: more than twice the height of a soldier in Generals or BFME */
#define TIMES_ITS_RANGE 10.0F

static Bytes vector_at(const W3dChannel *channel, Records vectors, uint32_t index)
{
    return bytes_from(record_at(vectors, index), vectors.stride - channel->vector_length * sizeof(float));
}

static inline Bytes rotation_at(Records vectors, uint32_t index)
{
    return record_field(vectors, index, vectors.stride - (uint32_t)sizeof(Quaternion), sizeof(Quaternion));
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

static void check_not_finite(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    Records vectors = w3d_channel_is_played(channel) ? w3d_channel_vectors(channel) : (Records){0};
    if (scan_all_finite(records_bytes(vectors))) /* the frames between the vectors pass for tiny numbers */
        return;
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

static const Rule not_finite = {
    .id = "anim/not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A channel holds NaN or infinity",
    .meaning = "A key, or the scale of a delta channel, is not a number. A bone scaled to zero often causes that.",
    .effect = "The bone, and all that hangs from it, has no usable place in those frames.",
    .evidence = "motchan.cpp: Get_Vector, Get_QuatVector; htree.cpp: HTreeClass::Anim_Update",
    .remedy = "Key that frame afresh without a scale of zero, and export again.",
    EACH_CHANNEL(check_not_finite),
};

static inline bool is_skewed(Bytes rotation)
{
    return !quaternion_is_unit(bytes_quaternion(rotation, 0)) && scan_all_finite(rotation);
}

static void normalize(Lint *lint, Records vectors)
{
    for (uint32_t i = 0; i < vectors.count; i++) {
        Bytes field = rotation_at(vectors, i);
        Quaternion unit = quaternion_normalized(bytes_quaternion(field, 0));
        if (is_skewed(field))
            edit_overwrite(lint, field, BYTES_OF(unit));
    }
}

static void check_rotation_length(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    if (channel->type != W3D_CHANNEL_ROTATION || !w3d_channel_is_played(channel))
        return;
    Records vectors = w3d_channel_vectors(channel);
    uint32_t count = 0;
    uint32_t first = 0;
    /* A delta channel's later frames follow from the first, so they would stay as they are. */
    bool can_mend = vectors.count == channel->count;
    for (uint32_t i = 0; i < vectors.count; i++) {
        Bytes field = rotation_at(vectors, i);
        if (is_skewed(field)) {
            first = count++ ? first : i;
            can_mend &= quaternion_is_unit(quaternion_normalized(bytes_quaternion(field, 0)));
        }
    }
    if (!count)
        return;
    Bytes field = rotation_at(vectors, first);
    double length = quaternion_length(bytes_quaternion(field, 0));
    const char *label = channel_label(lint, animation, channel);
    report_many(lint, count, field, "%s has length %.4g, not 1, at frame %u%s", label, length, frame_at(channel, first),
                later_keys(lint, count));
    if (can_mend && offer_repair(lint, REPAIR_UNSAFE)) {
        describe_change(lint, "length of %s in %u key%s: %.4g -> 1", label, count, plural(count), length);
        normalize(lint, vectors);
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
    EACH_CHANNEL(check_rotation_length),
};

static float position_at(Records vectors, uint32_t index)
{
    float position = 0;
    memcpy(&position, vectors.data + (size_t)(index + 1) * vectors.stride - sizeof position, sizeof position);
    return position;
}

/* The first key that lies far from the keys on both sides of it, or 0. Nearly every channel ends here. */
static uint32_t first_leap(Records vectors)
{
    for (uint32_t i = 1; i + 1 < vectors.count; i++) {
        float position = position_at(vectors, i);
        if (fabsf(position - position_at(vectors, i - 1)) > FAR_OFF &&
            fabsf(position - position_at(vectors, i + 1)) > FAR_OFF)
            return i;
    }
    return 0;
}

/* How far the key lies from all others, and from the frames beside it, if that is far. Else 0. Artists hide a part by
 * moving it far off, so a key that brings one back is no fault. */
static float stray_distance(const Curve *curve, uint32_t index)
{
    uint32_t frame = curve_key(curve, index).frame;
    float before = curve_at(curve, frame - 1).x;
    float after = curve_at(curve, frame + 1).x;
    float least = lesser(before, after);
    float most = greater(before, after);
    for (uint32_t i = 0; i < curve->count; i++) {
        least = i == index ? least : lesser(curve_value(curve, i).x, least);
        most = i == index ? most : greater(curve_value(curve, i).x, most);
    }
    float position = curve_value(curve, index).x;
    float distance = greater(position - most, least - position);
    bool is_stray = distance > TIMES_ITS_RANGE * (most - least) && fabsf(position) > fabsf(before);
    return is_stray && isfinite(distance) ? distance : 0;
}

static bool is_hidden(Lint *lint, const W3dAnimation *animation, uint32_t bone, uint32_t frame)
{
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        if (channel->bone != bone || !w3d_channel_shows(channel) || !w3d_channel_is_played(channel))
            continue;
        Curve curve = curve_of(lint->arena, channel);
        if (curve_at(&curve, frame).x <= 0)
            return true;
    }
    return false;
}

static void check_stray_key(Lint *lint, const W3dAnimation *animation)
{
    enum {
        MOST_STRAYS = 64 /* each costs a walk through all channels */
    };
    uint32_t strays = 0;
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        bool moves = channel->type <= W3D_CHANNEL_Z && channel->bone && w3d_channel_is_played(channel);
        uint32_t index = moves ? first_leap(w3d_channel_vectors(channel)) : 0;
        if (!index)
            continue;
        Curve curve = curve_of(lint->arena, channel);
        uint32_t frame = curve_key(&curve, index).frame;
        float distance = frame < animation->frame_count ? stray_distance(&curve, index) : 0;
        if (distance > 0 && strays++ < MOST_STRAYS && !is_hidden(lint, animation, channel->bone, frame))
            report(lint, record_at(curve.vectors, index), "%s leaps %.0f units away for frame %u alone",
                   channel_label(lint, animation, channel), (double)distance, frame);
    }
}

static const Rule stray_key = {
    .id = "anim/stray-key",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "A bone flies far off for a single frame",
    .meaning =
        "In one frame a bone lies more than 50 units from where it is before and after, and ten times as far as it "
        "moves in all the rest. The first and last key, a hidden bone, and a leap towards the rest pose do not count.",
    .effect = "What hangs from the bone blinks out, and a skin stretches after it.",
    .evidence = "hrawanim.cpp, hcanim.cpp: Get_Translation; htree.cpp: HTreeClass::Anim_Update",
    .remedy = "Delete that position key, and export again.",
    .check.animation = check_stray_key,
};

const RuleGroup anim_value_rules = RULE_GROUP(&not_finite, &rotation_length, &stray_key);
