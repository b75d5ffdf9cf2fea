/* --picture as users run it: what it writes, and what it refuses to. */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_checks_the_model_and_writes_a_png),
        cmocka_unit_test(it_says_what_it_could_not_draw),
        cmocka_unit_test(it_takes_one_model_and_no_terminal),
        cmocka_unit_test(it_replaces_only_its_own_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
