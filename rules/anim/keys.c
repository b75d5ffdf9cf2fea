/* When things happen: the frames of keys, and the ranges of uncompressed channels. */
#include "rules/anim/anim.h"

static inline uint32_t step_back_in(Records keys, size_t frame_size)
{
    uint32_t latest = 0;
    for (uint32_t i = 0; i < keys.count; i++) {
        uint32_t frame = w3d_key_frame((Bytes){keys.data + (size_t)i * keys.stride, frame_size});
        if (frame < latest)
            return i;
        latest = frame;
    }
    return 0;
}

/* The first key that comes earlier than the one before it, or 0. */
static uint32_t first_step_back(Records keys)
{
    /* With the width known at each call, the loop is one load and one comparison. */
    return keys.stride == sizeof(uint16_t) ? step_back_in(keys, sizeof(uint16_t))
                                           : step_back_in(keys, sizeof(uint32_t));
}

static const char *morph_label(Lint *lint, const W3dMorph *morph)
{
    return arena_format(lint->arena, "the channel of pose %s", shown(lint, morph->pose));
}

/* Most channels without keys fail as they load, whether or not they are played. */
static bool can_be_empty(const W3dChannel *channel)
{
    if (channel->encoding == W3D_ENCODING_TIME_CODED || channel->encoding == W3D_ENCODING_DELTA)
        return channel->superseded_by && channel->data.size >= sizeof(uint32_t);
    return channel->encoding == W3D_ENCODING_UNKNOWN ||
           (channel->encoding == W3D_ENCODING_MOTION_KEYS && !channel->data.size);
}

static void check_no_keys(Lint *lint, const W3dAnimation *animation)
{
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        if (channel->count || can_be_empty(channel))
            continue;
        const char *label = channel_label(lint, animation, channel);
        if (channel->encoding == W3D_ENCODING_RAW || channel->encoding == W3D_ENCODING_BITS)
            report(lint, w3d_whole(channel->chunk), "%s ends before its first frame, %u", label, channel->first_frame);
        else
            report(lint, w3d_whole(channel->chunk), "%s has no keys", label);
    }
    FOR_EACH(const W3dMorph, morph, animation->morphs) {
        if (!morph->keys.count)
            report(lint, w3d_whole(morph->chunk), "%s has no keys", morph_label(lint, morph));
    }
    if (w3d_is(animation->object->chunk, W3D_MORPH_ANIMATION) && !animation->morphs.count)
        report(lint, w3d_whole(animation->object->header), "it has no channels");
}

static const Rule no_keys = {
    .id = "anim/no-keys",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A channel has no keys, or ends before it starts",
    .meaning = "A channel holds at least one key or frame, and a morph animation at least one channel. The game uses "
               "the first without testing the count.",
    .effect = "The game reads or writes outside the channel's memory, and may stop reading the file.",
    .evidence = "motchan.cpp: Load_W3D of each kind of channel; hmorphanim.cpp: Get_Morph_Info",
    .remedy = "Export the animation again.",
    .check.animation = check_no_keys,
};

static void prepend_key(Lint *lint, const W3dChannel *channel, Bytes first)
{
    uint8_t *key = vector_duplicate(lint->arena, first.data, first.size, 1);
    memset(key, 0, sizeof(uint32_t));
    edit_splice(lint, channel->chunk, bytes_slice(first, 0, 0), (Bytes){key, first.size});
    uint32_t count = channel->count + 1;
    edit_overwrite(lint, channel->chunk->payload, BYTES_OF(count));
}

static void check_first_key(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    uint32_t frame = channel->encoding == W3D_ENCODING_TIME_CODED ? w3d_key_frame(channel->data) : 0;
    if (!frame || !w3d_channel_is_played(channel) || channel->type > lint->profile->highest.channel_type)
        return;
    Records keys = w3d_channel_keys(channel);
    if (!keys.count)
        return;
    const char *label = channel_label(lint, animation, channel);
    bool is_fade = channel->type == W3D_CHANNEL_FADE;
    report_as(lint, is_fade ? SEVERITY_WARNING : SEVERITY_ERROR, record_at(keys, 0),
              "%s has its first key at frame %u, not 0", label, frame);
    if (is_fade)
        advise(lint, "A game that plays fades may hang on an earlier frame. Key frame 0, and export again.");
    if (keys.count == channel->count && !first_step_back(keys) && offer_repair(lint, REPAIR_SAFE)) {
        describe_change(lint, "first key of %s: frame %u -> a copy at frame 0", label, frame);
        prepend_key(lint, channel, record_at(keys, 0));
    }
}

static const Rule first_key = {
    .id = "anim/late-first-key",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    .repair = REPAIR_SAFE,
    .engine_limit = true,
    .summary = "A time-coded channel has no key at frame 0",
    .meaning = "The game searches for the last key at or before the frame that it wants, and assumes that there is "
               "one. Blender's scenes start at frame 1, and its exporter keeps the numbers. For a fade it is a "
               "warning, since the engines that play those are not public.",
    .effect = "The game hangs when it plays an earlier frame, or reads stray memory if there is only one key.",
    .evidence = "motchan.cpp: TimeCodedMotionChannelClass::binary_search_index",
    .remedy = "Key the bone at frame 0, and export again.",
    .repairs = "copies the first key to frame 0",
    EACH_CHANNEL(check_first_key),
};

static void report_step_back(Lint *lint, const char *label, Records keys, uint32_t index)
{
    report(lint, record_at(keys, index), "%s has a key at frame %u after one at frame %u", label,
           w3d_key_frame(record_at(keys, index)), w3d_key_frame(record_at(keys, index - 1)));
}

static void check_order(Lint *lint, const W3dAnimation *animation)
{
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        Records keys = w3d_channel_keys(channel);
        uint32_t index = first_step_back(keys);
        if (index && w3d_channel_is_played(channel))
            report_step_back(lint, channel_label(lint, animation, channel), keys, index);
    }
    FOR_EACH(const W3dMorph, morph, animation->morphs) {
        uint32_t index = first_step_back(morph->keys);
        if (index)
            report_step_back(lint, morph_label(lint, morph), morph->keys, index);
    }
}

static const Rule order = {
    .id = "anim/key-order",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .summary = "A channel's keys go back in time",
    .meaning = "The game's search for a key needs them sorted by frame. Two keys at one frame do no harm.",
    .effect = "The game blends between the wrong keys, or skips some.",
    .evidence = "motchan.cpp: get_index, binary_search_index, Get_Bit; hmorphanim.cpp: get_index",
    .remedy = "Remove keys at negative frames, and export the animation again.",
    .check.animation = check_order,
};

static uint32_t last_frame_of(const W3dChannel *channel)
{
    Records keys = w3d_channel_keys(channel);
    if (keys.count)
        return w3d_key_frame(record_at(keys, keys.count - 1));
    return channel->count ? channel->first_frame + channel->count - 1 : 0;
}

static void check_past_end(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    uint32_t last = last_frame_of(channel);
    if (animation->frame_count && last >= animation->frame_count && w3d_channel_is_played(channel))
        report(lint, w3d_whole(channel->chunk), "%s runs to frame %u, but the animation ends at frame %u",
               channel_label(lint, animation, channel), last, animation->frame_count - 1);
}

static const Rule past_end = {
    .id = "anim/keys-past-end",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A channel is longer than its animation",
    .meaning = "The header's frame count decides how long an animation is, whatever its channels hold.",
    .effect = "The later frames are never played.",
    .evidence = "animobj.cpp: Compute_Current_Frame",
    .remedy = "Widen the range of frames in the exporter if the motion is wanted.",
    EACH_CHANNEL(check_past_end),
};

const RuleGroup anim_key_rules = RULE_GROUP(&no_keys, &first_key, &order, &past_end);
