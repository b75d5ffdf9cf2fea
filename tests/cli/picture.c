/* --picture as users run it: what it writes, and what it refuses to. */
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

static void it_replaces_nothing_but_a_png_that_no_model_uses(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Scene scene = {0};
    Ms3dDraft *chest = draft_chest();
    chest->materials.items[0].texture = "Wood.PNG";
    add_ms3d(&scene, "other/chest.ms3d", chest);
    add_textured_model(&scene, "mod/crate.w3d", "own.tga");
    add_textured_model(&scene, "mod/art/hut.w3d", "straw.tga");
    scene_text(&scene, "mod/w3dlint.ini", "[w3dlint]\ntexture-sources = png\n");
    scene_text(&scene, "notes.png", "text");
    scene_text(&scene, "notes", "text");
    scene_write(&scene, folder);
    const char *pictures = "mod/straw.png other/wood.png base/own.png";
    assert_exits(shell(folder,
                       "mkdir base && w3dlint --picture other/chest.ms3d -o first.png; ln -s mod/straw.png link.png && "
                       "for name in %s; do cp first.png $name; done",
                       pictures),
                 0);
    for (Bytes rest = text_of(formatted("%s link.png notes.png notes new.tga mod/crate.w3d", pictures)); rest.size;) {
        const char *name = arena_string(test_arena(), text_next(&rest, ' '));
        assert_contains(assert_exits(shell(folder, "w3dlint --base base --picture mod/crate.w3d -o %s", name), 2).err,
                        "refusing to write here");
    }
    assert_exits(shell(folder, "for name in %s; do cmp first.png $name || exit 1; done", pictures), 0);
    assert_string_equal(read_text(folder, "notes.png"), "text");
    assert_exits(shell(folder, "w3dlint mod/crate.w3d -o report.png"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_checks_the_model_and_writes_a_png),
        cmocka_unit_test(it_says_what_it_could_not_draw),
        cmocka_unit_test(it_takes_one_model_and_no_terminal),
        cmocka_unit_test(it_replaces_nothing_but_a_png_that_no_model_uses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
