/* --picture as users run it: what it writes, and what it refuses to. */
#include "tests/support/animations.h"
#include "tests/support/curves.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static void it_checks_the_model_and_writes_a_png(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "good.w3d", SAMPLE_CLEAN);
    write_sample(folder, "bad.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, "w3dlint --picture good.w3d -o out.png"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --picture bad.w3d -o out.png"), 1).out,
                    "[pivot/parent-out-of-range]");
    assert_true(bytes_start_with(read_bytes(folder, "out.png"), text_of("\x89PNG")));
    assert_exits(shell(folder, "w3dlint --picture bad.w3d | cmp - out.png"), 0);
    assert_exits(shell(folder, "w3dlint --picture good.w3d | cmp - out.png"), 1);
}

static void it_says_what_it_could_not_draw(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Scene scene = {0};
    node_remove(node_find(add_model(&scene, "man.w3d"), W3D_HIERARCHY));
    scene_text(&scene, "text.w3d", "Not a model at all.\n");
    scene_write(&scene, folder);
    assert_contains(shell(folder, "w3dlint --picture man.w3d -o out.png").err, "without its skeleton MAN");
    assert_contains(shell(folder, "w3dlint --picture text.w3d -o out.png").err, "the picture is empty");
}

static void it_takes_one_model_and_no_terminal(void **state)
{
    (void)state;
    const char *const refusals[][2] = {
        {"w3dlint --picture . -o out.png", "only a W3D or MS3D model"},
        {"w3dlint --picture absent.w3d -o out.png", "absent.w3d"},
        {"w3dlint --picture a.w3d a.w3d -o out.png", "takes one model"},
        {"w3dlint --picture a.w3d --format json -o out.png", "cannot go with --format"},
        {"w3dlint --picture a.w3d --fix -o out.png", "cannot go with --fix"},
        {"script -qec 'w3dlint --picture a.w3d' /dev/null >&2", "add -o OUT.png"},
    };
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_contains(assert_exits(shell(folder, "%s", refusals[i][0]), 2).err, refusals[i][1]);
    assert_exits(shell(folder, "test -e out.png"), 1);
}

static void it_replaces_only_its_own_pictures(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    write_text(folder, "notes.png", "text");
    write_text(folder, "notes", "text");
    /* The art is a picture without the 12 bytes of its mark, as an editor would save it. */
    assert_exits(shell(folder,
                       "touch own.png && w3dlint --picture a.w3d -o own.png && w3dlint --picture a.w3d -o "
                       "own.png && { head -c 33 own.png; tail -c +46 own.png; } >art.png && ln -s art.png link.png"),
                 0);
    Bytes art = read_bytes(folder, "art.png");
    static const char *const names[] = {"art.png", "link.png", "notes.png", "notes", "new.tga", "a.w3d"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(assert_exits(shell(folder, "w3dlint --picture a.w3d -o %s", names[i]), 2).err,
                        "refusing to write here");
    assert_true(bytes_equal(read_bytes(folder, "art.png"), art));
    assert_string_equal(read_text(folder, "notes.png"), "text");
    assert_exits(shell(folder, "w3dlint a.w3d -o report.png"), 2);
}

static void it_poses_the_model_or_says_why_not(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Scene scene = {0};
    add_known_curves(&scene);
    add_model(&scene, "crate.w3d");
    add_ms3d(&scene, "chest.ms3d", draft_chest());
    scene_write(&scene, folder);
    assert_exits(shell(folder, "w3dlint --picture arm.w3d -o rest.png && "
                               "w3dlint --picture arm.w3d --animation arm_raw.w3d | cmp - rest.png && "
                               "! w3dlint --picture arm.w3d --animation arm_raw.w3d --frame 10 | cmp - rest.png"),
                 0);
    const struct {
        const char *options;
        int status;
        const char *says;
    } cases[] = {
        {"arm.w3d --animation arm_raw.w3d --frame 40", 0, "hides every part at frame 40"},
        {"crate.w3d --animation arm_raw.w3d", 0, "its skeleton is CRATE, but the animation was made for ARM"},
        {"arm.w3d --animation arm_raw.w3d --frame 41", 2, "arm_raw.w3d: the animation has the frames 0 to 40"},
        {"chest.ms3d --frame 11", 2, "the frames 1 to 10"},
        {"arm.w3d --frame 1", 2, "name one with --animation"},
        {"arm.w3d --animation crate.w3d", 2, "crate.w3d: it holds no animation"},
        {"arm.w3d --animation absent.w3d", 2, "absent.w3d"},
        {"arm.w3d --animation chest.ms3d", 2, "only an MS3D model"},
        {"arm_raw.w3d --frame all", 2, "one frame"},
        {"arm_raw.w3d --frame -1", 2, "not '-1'"},
        {"arm.w3d --animation arm_morph.w3d --exclude arm_morph.w3d", 2, "not excluded"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            assert_exits(shell(folder, "w3dlint -o out.png --picture %s", cases[i].options), cases[i].status).err,
            cases[i].says);
    assert_contains(assert_exits(shell(folder, "w3dlint arm.w3d --frame 1"), 2).err, "need --picture");
    assert_contains(
        shell(folder, "rm arm_raw.w3d && w3dlint --picture arm.w3d --animation arm_morph.w3d -o out.png").err,
        "pose ARM.ARM_RAW was not found");
}

static void a_fault_in_an_animation_is_drawn_on_a_model_at_its_frame(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Scene scene = {0};
    add_known_curves(&scene);
    set_f32(node_find(scene_file(&scene, "arm_raw.w3d"), W3D_ANIMATION_CHANNEL), RAW_VALUES + 7 * sizeof(float), -500);
    scene_write(&scene, folder);
    Outcome drawn = assert_exits(shell(folder, "w3dlint --picture arm_raw.w3d -o fault.png"), 0);
    assert_contains(drawn.out, "bone 1 is ARM");
    assert_contains(drawn.err, "drawn at frame 7, on arm.w3d");
    assert_exits(shell(folder, "w3dlint --picture arm.w3d --animation arm_raw.w3d --frame 7 | cmp - fault.png && "
                               "w3dlint --picture arm.w3d --animation arm_raw.w3d | cmp - fault.png"),
                 0);
    assert_contains(shell(folder, "w3dlint --format html").out, "At frame 7, on arm.w3d.");
}

static void it_finds_the_top_of_a_mod_by_itself(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Scene scene = {0};
    Node *file = add_model(&scene, "Art/W3D/crate.w3d");
    add_texture(node_find(file, W3D_MESH), "wood.tga");
    set_u32(node_find(file, W3D_HLOD_SUB_OBJECT), 0, 7);
    add_tga(&scene, "Art/Textures/wood.tga", 4, 4);
    scene_text(&scene, "Data/INI/Crate.ini",
               "Object Crate\n Draw = W3DTankDraw Tag\n  DefaultConditionState\n"
               "   Model = crate\n   Turret = Lid\n  End\n End\nEnd\n");
    scene_write(&scene, folder);
    const char *draw = "w3dlint --picture Art/W3D/crate.w3d | cksum; w3dlint Art/W3D --format html | grep base64";
    const char *alone = shell(folder, "%s", draw).out;
    assert_contains(shell(folder, "w3dlint --picture Art/W3D/crate.w3d -o out.png").out, "ini/turret-bone-missing");
    assert_string_equal(shell(folder, "touch w3dlint.ini; %s", draw).out, alone);
    assert_string_not_equal(shell(folder, "rm Art/Textures/*; %s", draw).out, alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_checks_the_model_and_writes_a_png),
        cmocka_unit_test(it_says_what_it_could_not_draw),
        cmocka_unit_test(it_takes_one_model_and_no_terminal),
        cmocka_unit_test(it_replaces_only_its_own_pictures),
        cmocka_unit_test(it_poses_the_model_or_says_why_not),
        cmocka_unit_test(a_fault_in_an_animation_is_drawn_on_a_model_at_its_frame),
        cmocka_unit_test(it_finds_the_top_of_a_mod_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
