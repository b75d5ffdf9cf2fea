/* Faults that only show when the animation plays. */
#include "scene/motion.h"
#include "rules/anim/anim.h"

#define FAR_OFF 50.0F /* units: more than twice the height of a soldier in Generals or BFME */
#define TIMES_ITS_RANGE 10.0F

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

const RuleGroup anim_motion_rules = RULE_GROUP(&stray_key);
