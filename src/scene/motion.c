#include "scene/motion.h"

#define USUAL_FRAME_RATE 30.0F

static float usable_rate(float rate)
{
    return rate > 0 && isfinite(rate) ? rate : USUAL_FRAME_RATE;
}

/* The engine leaves the root where the model stands. */
static bool has_effect(const W3dChannel *channel)
{
    return channel->bone && w3d_channel_is_played(channel);
}

Motion motion_of_w3d(Arena *arena, const W3dAnimation *animation)
{
    Motion motion = {animation->object->full_name, animation->hierarchy,
                     .frame_count = animation->frame_count ? animation->frame_count : 1,
                     .frame_rate = usable_rate(animation->frame_rate)};
    FOR_EACH(const W3dChannel, channel, animation->channels) {
        if (has_effect(channel))
            VECTOR_PUSH(arena, &motion.tracks, (Track){curve_of(arena, channel)});
    }
    return motion;
}

/* A morph animation hides nothing. A bone that its map does not reach follows its first channel. */
void motion_add_pose(Arena *arena, Motion *motion, const W3dAnimation *animation, uint32_t morph,
                     const W3dAnimation *pose)
{
    Records keys = animation->morphs.items[morph].keys;
    FOR_EACH(const W3dChannel, channel, pose->channels) {
        if (keys.count && has_effect(channel) && !w3d_channel_shows(channel) &&
            bytes_u32(record_at(animation->morph_of_bone, channel->bone), 0) == morph)
            VECTOR_PUSH(arena, &motion->tracks, (Track){curve_of(arena, channel), keys});
    }
}

Motion motion_of_ms3d(const Ms3dFile *file)
{
    Ms3dAnimation stored = file->animation;
    return (Motion){.first_frame = 1,
                    .frame_count = stored.frames > 1 ? (uint32_t)stored.frames : 1,
                    .frame_rate = usable_rate(stored.frame_rate),
                    .ms3d = file};
}

/* Each key holds its own frame, and a frame of the pose. */
static Quaternion morphed(const Track *track, uint32_t frame)
{
    uint32_t index = key_before(track->morph_keys, frame);
    Bytes key = record_at(track->morph_keys, index);
    Bytes next = record_at(track->morph_keys, index + 1);
    uint32_t start = w3d_key_frame(key);
    Quaternion value = curve_at(&track->curve, bytes_u32(key, sizeof(uint32_t)));
    if (frame <= start || w3d_key_frame(next) <= frame)
        return value;
    return curve_between(&track->curve, value, curve_at(&track->curve, bytes_u32(next, sizeof(uint32_t))),
                         (float)(frame - start) / (float)(w3d_key_frame(next) - start));
}

static void play_track(const Track *track, uint32_t frame, BoneState *state)
{
    const W3dChannel *channel = track->curve.channel;
    Quaternion value = track->morph_keys.count ? morphed(track, frame) : curve_at(&track->curve, frame);
    float *const axes[] = {&state->pose.position.x, &state->pose.position.y, &state->pose.position.z};
    if (w3d_channel_shows(channel))
        state->opacity = lesser(greater(value.x, 0), state->opacity);
    else if (channel->type == W3D_CHANNEL_ROTATION)
        state->pose.rotation = rotation_of(value);
    else
        *axes[channel->type] = tamed(value.x);
}

/* The two keys around a time, and how far it is from the first to the second. Outside the keys, both are the nearest.
 */
typedef struct Span {
    Vec3 from, to;
    float share;
} Span;

static Span span_at(Records keys, float time)
{
    uint32_t first = 0;
    for (uint32_t count = keys.count; count > 1; count -= count / 2)
        first += ms3d_key(keys, first + count / 2).time <= time ? count / 2 : 0;
    Ms3dKey key = ms3d_key(keys, first);
    Ms3dKey next = ms3d_key(keys, first + 1);
    bool is_between = first + 1 < keys.count && key.time < time && time < next.time;
    return is_between ? (Span){key.value, next.value, (time - key.time) / (next.time - key.time)}
                      : (Span){key.value, key.value};
}

static Pose joint_at(const Ms3dJoint *joint, float time)
{
    Span move = span_at(joint->keys[MS3D_POSITION], time);
    Span turn = span_at(joint->keys[MS3D_ROTATION], time);
    Quaternion rotation = rotation_of_angles(turn.from);
    if (turn.share > 0)
        rotation = rotation_between(rotation, rotation_of_angles(turn.to), turn.share);
    return pose_of(vec3_between(move.from, move.to, move.share), rotation);
}

void motion_sample(const Motion *motion, uint32_t frame, BoneState *states, size_t count)
{
    for (size_t i = 0; i < count; i++)
        states[i] = (BoneState){REST_POSE, 1};
    FOR_EACH(const Track, track, motion->tracks) {
        if (track->curve.channel->bone < count)
            play_track(track, frame, &states[track->curve.channel->bone]);
    }
    for (size_t i = 0; motion->ms3d && i < count && i < motion->ms3d->joints.count; i++)
        states[i].pose = joint_at(&motion->ms3d->joints.items[i], (float)frame / motion->frame_rate);
}
