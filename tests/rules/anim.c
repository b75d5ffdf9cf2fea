#include "tests/support/animations.h"
#include "tests/support/cases.h"

#define HOLD UINT32_C(0x80000000)

enum {
    BODY = 1,
    FRAMES = 10,
    POSITION_KEY_SIZE = 8,
    ROTATION_KEY_SIZE = 20,
    QUATERNION_W = 12,
};

/* Uncompressed, in the model's own file. */
static Node *add_raw(Scene *scene)
{
    return add_animation(add_model(scene, "crane.w3d"), "CRANE", "CRANE", FRAMES);
}

/* The rest are in a file of their own. */
static Node *add_compressed(Scene *scene, uint32_t flavor)
{
    return add_compressed_animation(scene_file(scene, "crane_lift.w3d"), "CRANE_SKL", "CRANE_LIFT", FRAMES, flavor);
}

static Node *add_motion(Scene *scene)
{
    return add_motion_animation(scene_file(scene, "crane_lift.w3d"), "CRANE_SKL", "CRANE_LIFT", FRAMES);
}

static Node *add_morph(Scene *scene)
{
    return add_morph_animation(scene_file(scene, "face_talk.w3d"), "FACE_SKL", "FACE_TALK", FRAMES, 2);
}

static Node *add_keys(Node *animation, uint32_t type, uint32_t first, uint32_t second, uint32_t third)
{
    const uint32_t frames[] = {first, second, third};
    return add_keyed_channel(animation, BODY, type, frames, COUNT_OF(frames));
}

static Node *header_of(Node *animation)
{
    return animation->children.items[0];
}

static void every_raw_channel(Scene *scene)
{
    Node *animation = add_raw(scene);
    for (uint32_t type = CHANNEL_X; type <= CHANNEL_Z; type++)
        add_channel(animation, BODY, type);
    add_channel(animation, BODY, CHANNEL_ROTATION);
    add_channel(animation, BODY, CHANNEL_FADE);
    add_bit_channel(animation, BODY);
}

static void every_time_coded_channel(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_TIME_CODED);
    add_time_coded_channel(animation, BODY, CHANNEL_X);
    add_time_coded_channel(animation, BODY, CHANNEL_ROTATION);
    add_timed_bit_channel(animation, BODY);
}

static void every_delta_channel(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_DELTA);
    add_delta_channel(animation, BODY, CHANNEL_X);
    add_delta_channel(animation, BODY, CHANNEL_ROTATION);
}

static void every_motion_channel(Scene *scene)
{
    Node *animation = add_motion(scene);
    for (MotionKind kind = MOTION_KEYS; kind <= MOTION_DELTA8; kind++) {
        add_motion_channel(animation, kind, BODY + kind, CHANNEL_Z);
        add_motion_channel(animation, kind, BODY + kind, CHANNEL_ROTATION);
    }
}

static void sound_morph(Scene *scene)
{
    add_morph_channel(add_morph(scene), "FACE_SKL.FACE_POSES");
}

static void set_frames(Scene *scene, uint32_t frames)
{
    set_u32(header_of(add_raw(scene)), ANIMATION_FRAMES, frames);
}

static void no_frames(Scene *scene)
{
    set_frames(scene, 0);
}

static void most_frames(Scene *scene)
{
    set_frames(scene, INT32_MAX);
}

static void too_many_frames(Scene *scene)
{
    set_frames(scene, (uint32_t)INT32_MAX + 1);
}

static void no_rate(Scene *scene)
{
    set_u32(header_of(add_raw(scene)), ANIMATION_RATE, 0);
}

static void no_compressed_rate(Scene *scene)
{
    set_u16(header_of(add_compressed(scene, FLAVOR_DELTA)), ANIMATION_RATE, 0);
}

static void slowest_rate(Scene *scene)
{
    set_u16(header_of(add_compressed(scene, FLAVOR_DELTA)), ANIMATION_RATE, 1);
}

static void endless_rate(Scene *scene)
{
    Node *animation = add_morph(scene);
    add_morph_channel(animation, "FACE_SKL.FACE_POSES");
    set_f32(header_of(animation), ANIMATION_RATE, INFINITY);
}

static void unknown_flavor(Scene *scene)
{
    add_time_coded_channel(add_compressed(scene, 3), BODY, CHANNEL_X);
}

static void motion_flavor(Scene *scene)
{
    Node *animation = add_motion(scene);
    set_u16(header_of(animation), ANIMATION_FLAVOR, 2);
    add_motion_channel(animation, MOTION_DELTA8, BODY, CHANNEL_X);
}

static void unknown_motion_kind(Scene *scene)
{
    set_u8(add_motion_channel(add_motion(scene), MOTION_KEYS, BODY, CHANNEL_X), MOTION_KIND, 3);
}

static Node *add_animated_skeleton(Scene *scene, const char *file_name)
{
    Node *file = scene_file(scene, file_name);
    add_bone(add_hierarchy(file, "CRANE"), "BODY", 0, (Vec3){0, 0, 1});
    add_channel(add_animation(file, "Crane", "CRANE", FRAMES), BODY, CHANNEL_X);
    return file;
}

static void move_skeleton_last(Node *file)
{
    Node *skeleton = node_find(file, W3D_HIERARCHY);
    node_copy(file, skeleton);
    node_remove(skeleton);
}

static void skeleton_first(Scene *scene)
{
    add_animated_skeleton(scene, "crane.w3d");
}

static void skeleton_last(Scene *scene)
{
    move_skeleton_last(add_animated_skeleton(scene, "crane.w3d"));
}

static void skeleton_behind_two(Scene *scene)
{
    Node *file = add_animated_skeleton(scene, "crane.w3d");
    add_channel(add_animation(file, "CRANE", "LOWER", FRAMES), BODY, CHANNEL_Z);
    move_skeleton_last(file);
}

static void foreign_skeleton_last(Scene *scene)
{
    move_skeleton_last(add_animated_skeleton(scene, "lower.w3d"));
}

static void skeleton_absent(Scene *scene)
{
    add_channel(add_animation(scene_file(scene, "Crane.W3D"), "CRANE", "CRANE", FRAMES), BODY, CHANNEL_X);
}

static void skeleton_unnamed(Scene *scene)
{
    add_channel(add_animation(scene_file(scene, "crane.w3d"), "", "CRANE", FRAMES), BODY, CHANNEL_X);
}

static void pose_in_own_file(Scene *scene)
{
    add_morph_channel(add_morph(scene), "FACE_SKL.FACE_TALK");
}

static void pose_without_dot(Scene *scene)
{
    add_morph_channel(add_morph(scene), "FACE_POSES");
}

static void pose_before_morph(Scene *scene)
{
    Node *file = scene_file(scene, "face_poses.w3d");
    add_channel(add_animation(file, "FACE_SKL", "FACE_POSES", 2), BODY, CHANNEL_X);
    add_morph_channel(add_morph_animation(file, "FACE_SKL", "FACE_TALK", FRAMES, 2), "FACE_SKL.FACE_POSES");
}

static void euler_channel(Scene *scene)
{
    add_channel(add_raw(scene), BODY, 3);
}

static void unknown_bit_type(Scene *scene)
{
    set_u8(add_timed_bit_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY), TIMED_BITS_TYPE, 1);
}

static Node *add_wide_position(Node *animation)
{
    Node *channel = add_channel(animation, BODY, CHANNEL_ROTATION);
    set_u16(channel, RAW_TYPE, CHANNEL_X);
    return channel;
}

static void wide_position(Scene *scene)
{
    add_wide_position(add_raw(scene));
}

static void superseded_wide_position(Scene *scene)
{
    Node *animation = add_raw(scene);
    add_wide_position(animation);
    add_channel(animation, BODY, CHANNEL_X);
}

static void narrow_rotation(Scene *scene)
{
    set_u8(add_delta_channel(add_compressed(scene, FLAVOR_DELTA), BODY, CHANNEL_X), COMPRESSED_TYPE, CHANNEL_ROTATION);
}

static void superseded_empty_vector(Scene *scene)
{
    Node *animation = add_raw(scene);
    set_u16(add_channel(animation, BODY, CHANNEL_Y), RAW_VECTOR_LENGTH, 0);
    add_channel(animation, BODY, CHANNEL_Y);
}

static void copied_channels(Scene *scene)
{
    Node *animation = add_raw(scene);
    add_channel(animation, BODY, CHANNEL_X);
    add_channel(animation, BODY, CHANNEL_X);
    add_bit_channel(animation, BODY);
    add_channel(animation, BODY, CHANNEL_X);
}

static void copies_removed(Scene *scene)
{
    Node *animation = add_raw(scene);
    add_bit_channel(animation, BODY);
    add_channel(animation, BODY, CHANNEL_X);
}

static void superseded_late_key(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_TIME_CODED);
    add_keys(animation, CHANNEL_X, 4, 8, 6);
    add_time_coded_channel(animation, BODY, CHANNEL_X);
}

static void survivor_alone(Scene *scene)
{
    add_time_coded_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY, CHANNEL_X);
}

static void distant_bones(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_TIME_CODED);
    add_time_coded_channel(animation, BODY, CHANNEL_X);
    add_time_coded_channel(animation, BODY + 1024, CHANNEL_X);
    add_timed_bit_channel(animation, BODY);
}

static void moving_root(Scene *scene)
{
    add_channel(add_raw(scene), 0, CHANNEL_Z);
}

/* Below version 3.0 the numbers leave the root out. */
static void old_first_bone(Scene *scene)
{
    Node *animation = add_animation(scene_file(scene, "crane_lift.w3d"), "CRANE_SKL", "CRANE_LIFT", FRAMES);
    set_u32(header_of(animation), 0, VERSION(2, 0));
    add_channel(animation, 0, CHANNEL_Z);
}

static void add_visibility(Scene *scene, uint32_t first_frame, uint32_t outside)
{
    Node *channel = add_bit_channel(add_raw(scene), BODY);
    set_u16(channel, RAW_FIRST_FRAME, first_frame);
    set_u8(channel, BITS_DEFAULT, outside);
}

static void blender_visibility(Scene *scene)
{
    add_visibility(scene, 1, 255);
}

static void plain_visibility(Scene *scene)
{
    add_visibility(scene, 1, 1);
}

static void odd_visibility(Scene *scene)
{
    add_visibility(scene, 1, 2);
}

static void unused_visibility(Scene *scene)
{
    add_visibility(scene, 0, 255);
}

static void no_keys(Scene *scene)
{
    add_keyed_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY, CHANNEL_X, NULL, 0);
}

static void superseded_without_keys(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_TIME_CODED);
    set_u32(add_time_coded_channel(animation, BODY, CHANNEL_X), COMPRESSED_COUNT, 0);
    add_time_coded_channel(animation, BODY, CHANNEL_X);
}

static void no_motion_keys(Scene *scene)
{
    set_u16(add_motion_channel(add_motion(scene), MOTION_KEYS, BODY, CHANNEL_X), MOTION_COUNT, 0);
}

static void no_timed_bits(Scene *scene)
{
    set_u32(add_timed_bit_channel(add_compressed(scene, FLAVOR_DELTA), BODY), COMPRESSED_COUNT, 0);
}

static void backward_range(Scene *scene)
{
    set_u16(add_channel(add_raw(scene), BODY, CHANNEL_X), RAW_FIRST_FRAME, FRAMES);
}

static void morph_without_keys(Scene *scene)
{
    node_resize(node_find(add_morph_channel(add_morph(scene), "FACE_SKL.FACE_POSES"), W3D_MORPHANIM_KEYDATA), 0);
}

static void morph_without_channels(Scene *scene)
{
    node_remove(node_find(add_morph(scene), W3D_MORPHANIM_PIVOTCHANNELDATA));
}

static void late_keys(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_TIME_CODED);
    add_keys(animation, CHANNEL_X, 1, 5, 9);
    add_keyed_channel(animation, BODY, CHANNEL_ROTATION, (const uint32_t[]){HOLD | 3}, 1);
}

static void late_keys_mended(Scene *scene)
{
    Node *animation = add_compressed(scene, FLAVOR_TIME_CODED);
    set_u32(add_keyed_channel(animation, BODY, CHANNEL_X, (const uint32_t[]){1, 1, 5, 9}, 4), COMPRESSED_DATA, 0);
    add_keyed_channel(animation, BODY, CHANNEL_ROTATION, (const uint32_t[]){0, HOLD | 3}, 2);
}

static void late_unsorted_keys(Scene *scene)
{
    add_keys(add_compressed(scene, FLAVOR_TIME_CODED), CHANNEL_X, 5, 0, 9);
}

static void late_key_for_bfme(Scene *scene)
{
    add_keys(add_motion(scene), CHANNEL_X, 1, 5, 9);
}

static void late_key_uncounted(Scene *scene)
{
    set_u32(add_keys(add_compressed(scene, FLAVOR_TIME_CODED), CHANNEL_X, 1, 5, 9), COMPRESSED_COUNT, 0);
}

static void late_fade(Scene *scene)
{
    add_keys(add_compressed(scene, FLAVOR_TIME_CODED), CHANNEL_FADE, 1, 5, 9);
}

static void held_and_equal_keys(Scene *scene)
{
    add_keys(add_compressed(scene, FLAVOR_TIME_CODED), CHANNEL_ROTATION, HOLD, HOLD | 5, 5);
}

static void unsorted_keys(Scene *scene)
{
    add_keys(add_compressed(scene, FLAVOR_TIME_CODED), CHANNEL_Y, 0, 9, 5);
}

static void unsorted_motion_keys(Scene *scene)
{
    Node *channel = add_motion_channel(add_motion(scene), MOTION_KEYS, BODY, CHANNEL_X);
    set_u16(channel, MOTION_DATA, 7);
    set_u16(channel, MOTION_DATA + sizeof(uint16_t), 2);
}

static void unsorted_morph_keys(Scene *scene)
{
    set_u32(node_find(add_morph_channel(add_morph(scene), "FACE_SKL.FACE_POSES"), W3D_MORPHANIM_KEYDATA), 0, 20);
}

static void raw_past_end(Scene *scene)
{
    Node *animation = add_raw(scene);
    add_channel(animation, BODY, CHANNEL_X);
    set_u32(header_of(animation), ANIMATION_FRAMES, FRAMES - 1);
}

static void key_past_end(Scene *scene)
{
    add_keys(add_compressed(scene, FLAVOR_TIME_CODED), CHANNEL_X, 0, 5, 40);
}

static void raw_not_finite(Scene *scene)
{
    Node *channel = add_channel(add_raw(scene), BODY, CHANNEL_Z);
    set_f32(channel, RAW_VALUES + 3 * sizeof(float), NAN);
    set_f32(channel, RAW_VALUES + 7 * sizeof(float), INFINITY);
}

static void key_not_finite(Scene *scene)
{
    Node *channel = add_time_coded_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY, CHANNEL_ROTATION);
    set_f32(channel, COMPRESSED_DATA + ROTATION_KEY_SIZE + sizeof(uint32_t), NAN);
}

static void scale_not_finite(Scene *scene)
{
    set_f32(add_delta_channel(add_compressed(scene, FLAVOR_DELTA), BODY, CHANNEL_X), COMPRESSED_DATA, NAN);
}

static void motion_key_not_finite(Scene *scene)
{
    Node *channel = add_motion_channel(add_motion(scene), MOTION_KEYS, BODY, CHANNEL_X);
    set_f32(channel, MOTION_DATA + 2 * sizeof(uint16_t) + sizeof(float), NAN);
}

/* This frame has the bits of a NaN. */
static void latest_frame(Scene *scene)
{
    Node *channel = add_time_coded_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY, CHANNEL_X);
    set_u32(channel, COMPRESSED_DATA + POSITION_KEY_SIZE, INT32_MAX);
}

static void rotation_of_length(Scene *scene, float length)
{
    Node *channel = add_channel(add_raw(scene), BODY, CHANNEL_ROTATION);
    set_f32(channel, RAW_VALUES + 2 * sizeof(Quaternion) + QUATERNION_W, length);
    set_f32(channel, RAW_VALUES + 3 * sizeof(Quaternion) + QUATERNION_W, length);
}

static void long_rotation(Scene *scene)
{
    rotation_of_length(scene, 2);
}

static void unit_rotation(Scene *scene)
{
    rotation_of_length(scene, 1);
}

static void rounded_rotation(Scene *scene)
{
    rotation_of_length(scene, 1.01F);
}

static void zero_rotation(Scene *scene)
{
    rotation_of_length(scene, 0);
}

static void short_rotation_key(Scene *scene)
{
    Node *channel = add_time_coded_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY, CHANNEL_ROTATION);
    set_f32(channel, COMPRESSED_DATA + ROTATION_KEY_SIZE + sizeof(uint32_t) + QUATERNION_W, 0.5F);
}

static void long_delta_rotation(Scene *scene)
{
    Node *channel = add_delta_channel(add_compressed(scene, FLAVOR_DELTA), BODY, CHANNEL_ROTATION);
    set_f32(channel, COMPRESSED_DATA + sizeof(float) + QUATERNION_W, 3);
}

/* It stands still at `height`, but for frame 4. */
static Node *add_leap(Scene *scene, float height, float leap)
{
    Node *channel = add_channel(add_raw(scene), BODY, CHANNEL_Z);
    for (uint32_t frame = 0; frame < FRAMES; frame++)
        set_f32(channel, RAW_VALUES + frame * sizeof(float), frame == 4 ? leap : height);
    return channel;
}

static void stray_frame(Scene *scene)
{
    add_leap(scene, 1, -200);
}

static void short_leap(Scene *scene)
{
    add_leap(scene, 0, 50);
}

static void flash_from_afar(Scene *scene)
{
    add_leap(scene, -200, 0);
}

static void blinking(Scene *scene)
{
    set_f32(add_leap(scene, 0, -200), RAW_VALUES + 7 * sizeof(float), -200);
}

static void hidden_leap(Scene *scene)
{
    set_u8(add_bit_channel(add_leap(scene, 0, -200)->parent, BODY), BITS_DEFAULT + 1, 0xEF);
}

static void add_far_key(Scene *scene, uint32_t next)
{
    const uint32_t frames[] = {0, 3, 4, next};
    Node *channel = add_keyed_channel(add_compressed(scene, FLAVOR_TIME_CODED), BODY, CHANNEL_X, frames, 4);
    set_f32(channel, COMPRESSED_DATA + 2 * POSITION_KEY_SIZE + sizeof(uint32_t), 300.5F);
}

static void stray_key(Scene *scene)
{
    add_far_key(scene, 5);
}

static void stray_key_beside_skeleton(Scene *scene)
{
    stray_key(scene);
    add_bone(add_hierarchy(scene_file(scene, "crane_skl.w3d"), "CRANE_SKL"), "BOOM", 0, (Vec3){0, 0, 1});
}

static void gliding_back(Scene *scene)
{
    add_far_key(scene, 9);
}

static const Case cases[] = {
    {NULL, every_raw_channel, .variant = "raw-animation"},
    {NULL, every_time_coded_channel, .variant = "time-coded-animation"},
    {NULL, every_delta_channel, .variant = "delta-animation"},
    {NULL, every_motion_channel, .variant = "motion-animation"},
    {NULL, sound_morph, .variant = "morph-animation"},

    {"anim/frame-count", no_frames, "animation CRANE: it has no frames"},
    {"anim/frame-count", too_many_frames, "it has 2147483648 frames", "too-many"},
    {"anim/frame-count", most_frames, .variant = "at-limit", .passes = true},
    {"anim/frame-rate", no_rate, "it runs at 0 frames a second"},
    {"anim/frame-rate", endless_rate, "its frame rate is not a finite number", "morph"},
    {"anim/frame-rate", no_compressed_rate, "it runs at 0 frames a second", "compressed"},
    {"anim/frame-rate", slowest_rate, .variant = "at-limit", .passes = true},
    {"anim/unknown-compression", unknown_flavor, "by method 3, but the game knows only 0 to 2"},
    {"anim/unknown-compression", motion_flavor, .variant = "at-limit", .passes = true},
    {"anim/unknown-compression", motion_flavor, "by method 2, but Zero Hour knows only 0 to 1", "zero-hour",
     .options = "--game zero-hour"},
    {"anim/unknown-compression", unknown_motion_kind, "the channel of bone 1 is compressed by", "motion-channel"},

    {"anim/before-skeleton", skeleton_last, "animation CRANE: it is stored before its skeleton CRANE",
     .repair = REPAIR_SAFE, .restores = skeleton_first},
    {"anim/before-skeleton", skeleton_behind_two, "animation CRANE: it is stored before", "two-animations",
     .repair = REPAIR_SAFE},
    {"anim/before-skeleton", foreign_skeleton_last, "before its skeleton CRANE", "other-name",
     .severity = SEVERITY_WARNING, .repair = REPAIR_SAFE},
    {"anim/missing-skeleton", skeleton_absent, "its skeleton CRANE is named like this file"},
    {"anim/missing-skeleton", skeleton_unnamed, "it names no skeleton", "unnamed"},
    {"anim/missing-skeleton", skeleton_last, .variant = "late", .passes = true},
    {"anim/missing-pose", pose_in_own_file, "its pose FACE_SKL.FACE_TALK is named like this file"},
    {"anim/missing-pose", pose_without_dot, "its pose FACE_POSES is not named SKELETON.ANIMATION", "no-dot"},
    {"anim/missing-pose", pose_before_morph, .variant = "stored-before", .passes = true},

    {"anim/unknown-channel-type", euler_channel, "bone BODY (1) has a channel of type 3"},
    {"anim/unknown-channel-type", unknown_bit_type, "bone 1 has a bit channel of type 1", "bits"},
    {"anim/fade-channel", every_raw_channel, "bone BODY (1) has a fade channel, which Generals does not know",
     .options = "--game generals"},
    {"anim/fade-channel", every_raw_channel, .variant = "any-game", .passes = true},
    {"anim/vector-length", wide_position, "the X position of bone BODY (1) has 4 numbers a frame instead of 1"},
    {"anim/vector-length", narrow_rotation, "the rotation of bone 1 has 1 number a frame instead of 4", "rotation"},
    {"anim/vector-length", superseded_empty_vector, "has 0 numbers a frame", "superseded-and-empty"},
    {"anim/vector-length", superseded_wide_position, .variant = "superseded", .passes = true},
    {"anim/duplicate-channel", copied_channels,
     "the X position of bone BODY (1) is stored again, with the same keys (and 1 more)", .repair = REPAIR_SAFE,
     .restores = copies_removed},
    {"anim/duplicate-channel", superseded_late_key, "is stored again, with other keys", "different",
     .repair = REPAIR_UNSAFE, .restores = survivor_alone},
    {"anim/duplicate-channel", distant_bones, .variant = "other-bones", .passes = true},
    {"anim/root-channel", moving_root, "the Z position of bone ROOTTRANSFORM (0) is animated"},
    {"anim/root-channel", old_first_bone, .variant = "version-2", .passes = true},
    {"anim/visibility-default", blender_visibility, "the visibility of bone BODY (1) is 255 outside its keyed frames",
     .repair = REPAIR_UNSAFE, .restores = plain_visibility},
    {"anim/visibility-default", odd_visibility, "is 2 outside", "other-value"},
    {"anim/visibility-default", unused_visibility, "is 255 outside", "all-keyed", .severity = SEVERITY_INFO,
     .repair = REPAIR_UNSAFE},
    {"anim/visibility-default", plain_visibility, .variant = "at-limit", .passes = true},

    {"anim/no-keys", no_keys, "the X position of bone 1 has no keys"},
    {"anim/no-keys", no_timed_bits, "the visibility of bone 1 has no keys", "bits"},
    {"anim/no-keys", no_motion_keys, "the X position of bone 1 has no keys", "motion-channel"},
    {"anim/no-keys", superseded_without_keys, .variant = "superseded", .passes = true},
    {"anim/no-keys", backward_range, "ends before its first frame, 10", "backward-range"},
    {"anim/no-keys", morph_without_keys, "the channel of pose FACE_SKL.FACE_POSES has no keys", "morph"},
    {"anim/no-keys", morph_without_channels, "it has no channels", "morph-without-channels"},
    {"anim/late-first-key", late_keys, "the X position of bone 1 has its first key at frame 1, not 0 (and 1 more)",
     .repair = REPAIR_SAFE, .restores = late_keys_mended},
    {"anim/late-first-key", late_unsorted_keys, "its first key at frame 5", "unsorted"},
    {"anim/late-first-key", late_key_for_bfme, "its first key at frame 1", "bfme", .severity = SEVERITY_WARNING,
     .repair = REPAIR_SAFE},
    {"anim/late-first-key", superseded_late_key, .variant = "superseded", .passes = true},
    {"anim/late-first-key", late_key_uncounted, .variant = "no-keys", .passes = true},
    {"anim/late-first-key", late_fade, "its first key at frame 1", "fade", .severity = SEVERITY_WARNING,
     .repair = REPAIR_SAFE},
    {"anim/late-first-key", late_fade, .variant = "skipped-fade", .options = "--game zero-hour", .passes = true},
    {"anim/late-first-key", held_and_equal_keys, .variant = "at-limit", .passes = true},
    {"anim/key-order", unsorted_keys, "the Y position of bone 1 has a key at frame 5 after one at frame 9"},
    {"anim/key-order", unsorted_motion_keys, "a key at frame 2 after one at frame 7", "motion-channel"},
    {"anim/key-order", unsorted_morph_keys, "FACE_POSES has a key at frame 9 after one at frame 20", "morph"},
    {"anim/key-order", held_and_equal_keys, .variant = "at-limit", .passes = true},
    {"anim/key-order", superseded_late_key, .variant = "superseded", .passes = true},
    {"anim/keys-past-end", raw_past_end, "runs to frame 9, but the animation ends at frame 8"},
    {"anim/keys-past-end", key_past_end, "runs to frame 40", "time-coded"},
    {"anim/keys-past-end", every_raw_channel, .variant = "at-limit", .passes = true},

    {"anim/not-finite", raw_not_finite,
     "the Z position of bone BODY (1) is not a finite number at frame 3 and in 1 later key"},
    {"anim/not-finite", key_not_finite, "the rotation of bone 1 is not a finite number at frame 9", "time-coded"},
    {"anim/not-finite", scale_not_finite, "is not a finite number at frame 0", "delta-scale"},
    {"anim/not-finite", motion_key_not_finite, "is not a finite number at frame 9", "motion-channel"},
    {"anim/not-finite", latest_frame, .variant = "large-frame", .passes = true},
    {"anim/rotation-not-unit", long_rotation, "has length 2, not 1, at frame 2 and in 1 later key",
     .repair = REPAIR_UNSAFE, .restores = unit_rotation},
    {"anim/rotation-not-unit", short_rotation_key, "has length 0.5, not 1, at frame 9", "time-coded",
     .repair = REPAIR_UNSAFE},
    {"anim/rotation-not-unit", zero_rotation, "has length 0, not 1", "zero"},
    {"anim/rotation-not-unit", long_delta_rotation, "has length 3, not 1, at frame 0", "delta"},
    {"anim/rotation-not-unit", key_not_finite, .variant = "not-finite", .passes = true},
    {"anim/rotation-not-unit", rounded_rotation, .variant = "at-limit", .passes = true},

    {"anim/stray-key", stray_frame, "the Z position of bone BODY (1) leaps 201 units away for frame 4 alone",
     .elements = "bones:[BODY],frame:4"},
    {"anim/stray-key", stray_key_beside_skeleton, "for frame 4 alone; bone 1 is BOOM", "skeleton-elsewhere",
     .elements = "bones:[BOOM],frame:4"},
    {"anim/stray-key", stray_key, "the X position of bone 1 leaps 300 units away for frame 4", "time-coded"},
    {"anim/stray-key", short_leap, .variant = "at-limit", .passes = true},
    {"anim/stray-key", flash_from_afar, .variant = "towards-rest", .passes = true},
    {"anim/stray-key", blinking, .variant = "repeated", .passes = true},
    {"anim/stray-key", hidden_leap, .variant = "hidden", .passes = true},
    {"anim/stray-key", gliding_back, .variant = "gliding", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
