/* The sampler, at the edges of each encoding. */
#include "scene/scene.h"

#include "tests/support/animations.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/test.h"

#define STEP UINT32_C(0x80000000)
#define assert_near(seen, wanted) assert_float_equal(seen, wanted, 1e-4)

enum {
    BONE = 1,
    POSITION_KEY_SIZE = 8,
    ROTATION_KEY_SIZE = 20,
};

static BoneState sampled(const Node *file, uint32_t frame)
{
    Arena *arena = test_arena();
    Bytes bytes = node_bytes(file);
    Model model = model_parse(arena, content_of(bytes), bytes, bytes.size);
    Viewpoint from = {arena, arena, project_of(&(FactLease){arena}, (Project){.root = "/"}), .location = "/a.w3d"};
    const Motion *motion = motion_of_model(arena, &from, &model, NO_BYTES);
    assert_non_null(motion);
    BoneState states[2];
    motion_sample(motion, frame, states, COUNT_OF(states));
    return states[BONE];
}

static void a_raw_channel_rests_outside_its_frames(void **state)
{
    (void)state;
    Node *file = node_new();
    Node *animation = add_animation(file, "S", "A", 4);
    Node *channels[] = {add_channel(animation, BONE, CHANNEL_Y), add_bit_channel(animation, BONE)};
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        set_u16(channels[i], RAW_FIRST_FRAME, 10);
        set_u16(channels[i], RAW_LAST_FRAME, 13);
    }
    assert_near(sampled(file, 13).pose.position.y, 0.3);
    assert_near(sampled(file, 14).pose.position.y, 0);
    assert_near(sampled(file, 3).pose.position.y, 0);
    assert_near(sampled(file, 11).opacity, 0);
    assert_near(sampled(file, 12).opacity, 1);
    assert_near(sampled(file, 15).opacity, 1);
    set_u8(channels[1], BITS_DEFAULT, 255); /* the engine asks for exactly 1 */
    assert_near(sampled(file, 15).opacity, 0);
}

static void keys_glide_step_and_hold(void **state)
{
    (void)state;
    Node *file = node_new();
    const uint32_t frames[] = {2, 10, 20, 30};
    Node *animation = add_compressed_animation(file, "S", "A", 50, FLAVOR_TIME_CODED);
    Node *channel = add_keyed_channel(animation, BONE, CHANNEL_X, frames, COUNT_OF(frames));
    set_u32(channel, COMPRESSED_DATA + 2 * POSITION_KEY_SIZE, 20 | STEP);
    const float wanted[][2] = {{0, 0.2F}, {5, 0.5F}, {19, 1}, {20, 2}, {25, 2.5F}, {49, 3}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_near(sampled(file, (uint32_t)wanted[i][0]).pose.position.x, wanted[i][1]);

    add_keyed_channel(animation, BONE, CHANNEL_X, &frames[3], 1);
    assert_near(sampled(file, 5).pose.position.x, 3);
}

static void a_rotation_goes_the_shorter_way(void **state)
{
    (void)state;
    Node *file = node_new();
    Node *channel =
        add_time_coded_channel(add_compressed_animation(file, "S", "A", 3, FLAVOR_TIME_CODED), BONE, CHANNEL_ROTATION);
    size_t second = COMPRESSED_DATA + ROTATION_KEY_SIZE + sizeof(uint32_t);
    set_f32(channel, second, -sinf(1));
    set_f32(channel, second + sizeof(Vec3), -cosf(1));
    assert_near(sampled(file, 1).pose.rotation.x, sinf(0.5F));
    assert_near(sampled(file, 1).pose.rotation.w, cosf(0.5F));
}

static void a_delta_channel_holds_its_last_frame(void **state)
{
    (void)state;
    Node *file = node_new();
    Node *channel = add_delta_channel(add_compressed_animation(file, "S", "A", 4, FLAVOR_DELTA), BONE, CHANNEL_Z);
    set_u32(channel, COMPRESSED_DATA + 2 * sizeof(float) + 1, 0x77777187); /* 7, -8, 1, and then beyond the end */
    set_u8(channel, COMPRESSED_DATA + 2 * sizeof(float), 9);               /* the filter that is 10 */
    const float wanted[] = {0, 70, -10, 0, 0, 0};
    for (uint32_t frame = 0; frame < COUNT_OF(wanted); frame++)
        assert_near(sampled(file, frame).pose.position.z, wanted[frame]);
}

static void what_cannot_be_played_leaves_its_bone_at_rest(void **state)
{
    (void)state;
    Node *file = node_new();
    Node *animation = add_animation(file, "S", "A", 4);
    set_u16(add_channel(animation, BONE, CHANNEL_ROTATION), RAW_TYPE, CHANNEL_X);
    set_u16(add_channel(animation, BONE, CHANNEL_Y), RAW_TYPE, 4);
    set_f32(add_channel(animation, BONE, CHANNEL_ROTATION), RAW_VALUES + sizeof(Vec3), 0);
    add_channel(animation, 7, CHANNEL_Z);
    for (uint32_t frame = 0; frame < 4; frame++) {
        assert_near(vec3_length(sampled(file, frame).pose.position), 0);
        assert_near(sampled(file, frame).pose.rotation.w, 1);
    }
}

static void ms3d_keys_lie_at_times(void **state)
{
    (void)state;
    Ms3dDraft *draft = draft_chest();
    DraftJoint *hinge = &draft->joints.items[BONE];
    hinge->positions.items[0].value = hinge->rotations.items[0].value = (Vec3){0, 0, 0};
    hinge->positions.items[1].value = (Vec3){9, 0, 0};
    hinge->rotations.items[1].value = (Vec3){0, 1.8F, 0};
    const Node *file = add_ms3d(&(Scene){0}, "chest.ms3d", draft);
    assert_near(sampled(file, 0).pose.position.x, 0);
    assert_near(sampled(file, 4).pose.position.x, 3);
    assert_near(sampled(file, 4).pose.rotation.y, sinf(0.3F));
    assert_near(sampled(file, 99).pose.position.x, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raw_channel_rests_outside_its_frames),
        cmocka_unit_test(keys_glide_step_and_hold),
        cmocka_unit_test(a_rotation_goes_the_shorter_way),
        cmocka_unit_test(a_delta_channel_holds_its_last_frame),
        cmocka_unit_test(what_cannot_be_played_leaves_its_bone_at_rest),
        cmocka_unit_test(ms3d_keys_lie_at_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
