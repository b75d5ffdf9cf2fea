/* What the files of the anim family share. */
#pragma once

#include "rules/prelude.h"

typedef void ChannelCheck(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel);
#define EACH_CHANNEL(function) .check.animation = walk_channels, WITH_ITEM_CHECK(ChannelCheck, function)

static inline void walk_channels(Lint *lint, const W3dAnimation *animation)
{
    FOR_EACH(const W3dChannel, channel, animation->channels)
        ITEM_CHECK(lint, ChannelCheck)(lint, animation, channel);
}

/* "bone ARM (2)", or "bone 2" if the skeleton is in another file. */
NEVER_NULL static inline const char *bone_label(Lint *lint, const W3dAnimation *animation, uint32_t bone)
{
    const W3dHierarchy *tree = w3d_find_hierarchy(lint->w3d, animation->hierarchy);
    if (!tree || bone >= tree->bone_count)
        return arena_format(lint->arena, "bone %u", bone);
    return arena_format(lint->arena, "bone %s (%u)", shown(lint, w3d_pivot(tree, bone).name), bone);
}

/* "the rotation of bone ARM (2)" */
NEVER_NULL static inline const char *channel_label(Lint *lint, const W3dAnimation *animation, const W3dChannel *channel)
{
    static const char *const names[] = {[W3D_CHANNEL_X] = "X position",
                                        [W3D_CHANNEL_Y] = "Y position",
                                        [W3D_CHANNEL_Z] = "Z position",
                                        [W3D_CHANNEL_ROTATION] = "rotation",
                                        [W3D_CHANNEL_FADE] = "fade"};
    const char *name = "channel";
    if (w3d_channel_width(channel))
        name = w3d_channel_holds_bits(channel) ? "visibility" : names[channel->type];
    return arena_format(lint->arena, "the %s of %s", name, bone_label(lint, animation, channel->bone));
}
