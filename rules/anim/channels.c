/* The heads of channels: what each animates, and whether the game plays it. */
#include "rules/anim/anim.h"

enum {
    VISIBLE = 1,
    BLENDER_VISIBLE = 255
};

static void check_type(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    if (!w3d_channel_width(channel) && channel->encoding != W3D_ENCODING_UNKNOWN)
        report(lint, w3d_whole(channel->chunk), "%s has a %schannel of type %u, which no game plays",
               bone_label(lint, animation, channel->bone), w3d_channel_holds_bits(channel) ? "bit " : "",
               channel->type);
}

static const Rule unknown_type = {
    .id = "anim/unknown-channel-type",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .engine_limit = true,
    .summary = "A channel is of a type that no game plays",
    .meaning = "Channels move a bone along X, Y or Z (types 0 to 2), turn it (6) or, from BFME on, fade it (15). Bit "
               "channels have type 0. Euler angles (3 to 5) are loaded but never applied, and the other types in "
               "w3d_file.h are never matched, not even in compressed animations.",
    .effect = "That motion is lost.",
    .evidence = "hrawanim.cpp, hcanim.cpp: add_channel, add_bit_channel",
    .remedy = "Export the animation again with a current exporter.",
    EACH_CHANNEL(check_type),
};

static void check_fade(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    if (w3d_channel_is_played(channel) && channel->type > lint->profile->highest.channel_type)
        report(lint, w3d_whole(channel->chunk), "%s has a fade channel, which %s does not know",
               bone_label(lint, animation, channel->bone), lint->profile->title);
}

static const Rule fade = {
    .id = "anim/fade-channel",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .games = GAMES_PUBLISHED,
    .summary = "A channel fades a bone, which only later games can",
    .meaning = "The exporters for BFME, W3D Hub and Blender write visibility as a number, in channels of type 15. "
               "This is reported only when `--game` names an earlier game.",
    .effect = "The game skips the channel, so it neither fades nor hides the part.",
    .evidence = "hrawanim.cpp, hcanim.cpp: add_channel",
    .remedy = "If the part should vanish, key its visibility as on or off, and export again.",
    EACH_CHANNEL(check_fade),
};

static void check_vector_length(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    uint32_t width = w3d_channel_width(channel);
    /* Loading an uncompressed channel without numbers is fatal, whether or not it is played. */
    bool breaks_loader = !channel->vector_length && channel->encoding == W3D_ENCODING_RAW;
    if (breaks_loader || (width && width != channel->vector_length && !channel->superseded_by))
        report(lint, w3d_whole(channel->chunk), "%s has %u number%s a frame instead of %u",
               channel_label(lint, animation, channel), channel->vector_length, plural(channel->vector_length),
               width ? width : 1);
}

static const Rule vector_length = {
    .id = "anim/vector-length",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A channel has the wrong number of values for its type",
    .meaning = "A rotation is four numbers. A position along one axis, or a fade, is one.",
    .effect = "The game reads past too few numbers, and can overwrite its stack with too many.",
    .evidence = "motchan.h, motchan.cpp: Get_Vector, Get_QuatVector; hrawanim.cpp: Get_Translation",
    .remedy = "Export the animation again.",
    EACH_CHANNEL(check_vector_length),
};

static void check_duplicate(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    if (!channel->superseded_by)
        return;
    const char *label = channel_label(lint, animation, channel);
    bool is_copy = bytes_equal(channel->chunk->payload, channel->superseded_by->chunk->payload);
    report(lint, w3d_whole(channel->chunk), "%s is stored again, with %s keys", label, is_copy ? "the same" : "other");
    if (offer_repair(lint, is_copy ? REPAIR_SAFE : REPAIR_UNSAFE)) {
        describe_change(lint, "%s: earlier channel of %u key%s -> removed", label, channel->count,
                        plural(channel->count));
        edit_remove_chunk(lint, channel->chunk);
    }
}

static const Rule duplicate = {
    .id = "anim/duplicate-channel",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .repair = REPAIR_SAFE,
    .summary = "A bone has two channels of one type",
    .meaning = "A bone has one place for each type of channel. Dropping the earlier channel is safe if it is an exact "
               "copy. Otherwise it loses keys, and needs `--unsafe-fixes`.",
    .effect = "The game plays only the last of them, and never frees the others.",
    .evidence = "hrawanim.cpp, hcanim.cpp: add_channel, add_bit_channel",
    .remedy = "Look for two objects with that bone's name in the scene, and export again.",
    .repairs = "removes the earlier channel",
    EACH_CHANNEL(check_duplicate),
};

static void check_root(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    if (channel->bone == 0 && w3d_channel_is_played(channel))
        report(lint, w3d_whole(channel->chunk), "%s is animated, but that bone is the root",
               channel_label(lint, animation, channel));
}

static const Rule root = {
    .id = "anim/root-channel",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_ANIMATION,
    .summary = "A channel animates the root bone",
    .meaning = "Bone 0 stands for the object's place in the world, which the game sets.",
    .effect = "The model is drawn without that motion.",
    .evidence = "htree.cpp: HTreeClass::Anim_Update",
    .remedy = "Animate a bone below the root.",
    EACH_CHANNEL(check_root),
};

static void check_visibility_default(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    Bytes field = w3d_channel_default(channel);
    uint8_t value = bytes_u8(field, 0);
    if (value <= VISIBLE || !w3d_channel_is_played(channel))
        return;
    bool is_used = channel->first_frame > 0 || channel->count < animation->frame_count;
    report_as(lint, is_used ? SEVERITY_WARNING : SEVERITY_INFO, field,
              "%s is %u outside its keyed frames, but only 1 means visible", channel_label(lint, animation, channel),
              value);
    if (!is_used)
        advise(lint, "Every frame is keyed, so this does not show.");
    if (value == BLENDER_VISIBLE && offer_repair(lint, REPAIR_UNSAFE))
        change_number(lint, "default visibility", field, VISIBLE);
}

static const Rule visibility_default = {
    .id = "anim/visibility-default",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .repair = REPAIR_UNSAFE,
    .engine_limit = true,
    .summary = "A visibility channel's default is neither 0 nor 1",
    .meaning = "Before and after its frames, an uncompressed visibility channel gives its default. Blender's exporter "
               "writes 255 for visible. This is only a note if the channel spans the whole animation.",
    .effect = "The part is hidden in those frames.",
    .evidence = "motchan.h: BitChannelClass::Get_Bit; hrawanim.cpp: Get_Visibility",
    .remedy = "Key the visibility at the first and the last frame, and export again.",
    .repairs = "changes 255 to 1",
    EACH_CHANNEL(check_visibility_default),
};

const RuleGroup anim_channel_rules =
    RULE_GROUP(&unknown_type, &fade, &vector_length, &duplicate, &root, &visibility_default);
