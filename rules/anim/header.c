/* What an animation's header says of all its channels: length, speed and compression. */
#include "rules/anim/anim.h"

static void check_frame_count(Lint *lint, const W3dAnimation *animation)
{
    Bytes header = w3d_whole(animation->object->header);
    if (animation->frame_count == 0)
        report(lint, header, "it has no frames");
    else if (animation->frame_count > INT32_MAX)
        report(lint, header, "it has %u frames, but the game counts only to %d", animation->frame_count, INT32_MAX);
}

static const Rule frame_count = {
    .id = "anim/frame-count",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "An animation has no frames, or an impossible number",
    .meaning = "An animation lasts at least one frame. The game holds the count as a signed 32-bit number.",
    .effect = "The animation does not play.",
    .evidence = "hrawanim.cpp, hcanim.cpp, hmorphanim.cpp: Load_W3D; animobj.cpp: Compute_Current_Frame",
    .remedy = "Set the range of frames in the exporter, and export again.",
    .check.animation = check_frame_count,
};

static void check_frame_rate(Lint *lint, const W3dAnimation *animation)
{
    Bytes header = w3d_whole(animation->object->header);
    if (!isfinite(animation->frame_rate))
        report(lint, header, "its frame rate is not a finite number");
    else if (animation->frame_rate <= 0)
        report(lint, header, "it runs at %g frames a second", (double)animation->frame_rate);
}

static const Rule frame_rate = {
    .id = "anim/frame-rate",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "An animation's frame rate is not a positive number",
    .meaning = "The frame rate turns time into frames. Exporters take it from the scene, where it is usually 30.",
    .effect = "The animation does not advance.",
    .differences = {{GAME_GENERALS | GAME_ZERO_HOUR, "Its duration is found by dividing by the rate."}},
    .evidence = "animobj.cpp: Compute_Current_Frame; W3DModelDraw.cpp: W3DAnimationInfo::getAnimHandle",
    .remedy = "Set the scene's frame rate (Time Configuration in Max, Output Properties in Blender), and export again.",
    .check.animation = check_frame_rate,
};

static void check_compression(Lint *lint, const W3dAnimation *animation)
{
    if (animation->flavor > lint->profile->highest.compression) {
        report(lint, w3d_whole(animation->object->header), "it is compressed by method %u, but %s knows only 0 to %u",
               animation->flavor, lint->profile->title, lint->profile->highest.compression);
        return;
    }
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        if (channel->encoding == W3D_ENCODING_UNKNOWN)
            report(lint, w3d_whole(channel->chunk), "%s is compressed by a method that no known reader takes",
                   channel_label(lint, animation, channel));
    }
}

static const Rule compression = {
    .id = "anim/unknown-compression",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .engine_limit = true,
    .summary = "An animation is compressed by an unknown method",
    .meaning = "A compressed animation is time-coded (flavour 0) or adaptive delta (1). Flavour 2 is known only with "
               "BFME's motion channels, each of which is keyed, or holds deltas of 4 or 8 bits.",
    .effect = "The game skips the motion, and may leave the bones' rotations unset.",
    .evidence = "hcanim.cpp: HCompressedAnimClass::Load_W3D, Get_Orientation",
    .remedy = "Export it again, time-coded or without compression.",
    .check.animation = check_compression,
};

const RuleGroup anim_header_rules = RULE_GROUP(&frame_count, &frame_rate, &compression);
