/* Reports of runs that find nothing, find one thing many times, or go wrong. */
#include "tests/support/animations.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/samples.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static const char *report(const char *folder, const char *options)
{
    return shell(folder, "w3dlint %s", options).out;
}

static void a_failure_of_the_run_reaches_each_service(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    const char *commands = report(folder, "-q --format github a.w3d absent.w3d");
    assert_contains(commands, "::error title=w3dlint::absent.w3d: ");
    assert_lacks(commands, "checked");
    assert_contains(report(folder, "--format sarif a.w3d absent.w3d"), "\"absent.w3d: ");
}

/* Each mesh of each model has a texture that is missing, and a triangle with a vertex that is not there. */
static const char *broken_models(unsigned files, unsigned meshes)
{
    Scene scene = {0};
    for (unsigned i = 0; i < files; i++) {
        Node *file = scene_file(&scene, formatted("m%u.w3d", i));
        for (unsigned k = 0; k < meshes; k++) {
            Node *mesh = add_mesh(file, formatted("M%u", i), formatted("PART%u", k));
            add_texture(mesh, "lost.tga");
            set_u32(node_find(mesh, W3D_TRIANGLES), 0, 99);
        }
    }
    return folder_with(&scene);
}

static void a_cause_says_where_else_it_shows(void **state)
{
    (void)state;
    const char *out = report(broken_models(2, 2), "--base none --format markdown");
    assert_contains(out, "  - Where: Named by 2 models: ");
    assert_contains(out, "  - Where: The same in ");
    assert_contains(report(broken_models(1, 2), "--base none --group cause"), "The same in mesh PART1.");
}

static void a_test_case_holds_all_the_failures_of_its_file(void **state)
{
    (void)state;
    const char *out = report(broken_models(1, 2), "--base none --format junit --fail-on warning");
    assert_contains(out, "tests=\"1\" failures=\"1\"");
    assert_contains(out, "PART0");
    assert_contains(out, "PART1");
}

static void a_name_that_game_data_misses_is_counted_by_files(void **state)
{
    (void)state;
    Scene scene = small_mod();
    scene_text(&scene, "Data/INI/Object/Stone.ini",
               "Object Stone\n  Draw = W3DModelDraw Tag\n    DefaultConditionState\n      Model = Rock\n    End\n  "
               "End\nEnd\n");
    assert_contains(report(folder_with(&scene), "--base none --group cause"), "Named by 2 files: ");
    const char *folder = folder_with(&scene);
    assert_exits(
        shell(folder,
              "cd Data/INI/Object && rm Stone.ini && sed -i 's/Model = Rock/&\\nAnimation = Rock.Rock/' Others.ini"),
        0);
    assert_contains(report(folder, "--base none --group cause"), "Named 2 times in Data/INI/Object/Others.ini");
}

static void markdown_quotes_what_a_forge_would_link(void **state)
{
    (void)state;
    Scene scene = {0};
    add_textured_model(&scene, "a.w3d", "GH-12 -5 x~y .5 end.tga");
    const char *out = report(folder_with(&scene), "--base none --format markdown");
    assert_contains(out, "GH-12` -5 `x~y` `.5` ");
}

static void a_dump_says_why_it_shows_nothing(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_text(folder, "a.w3d", "version https://git-lfs.github.com/spec/v1\n");
    assert_contains(report(folder, "--dump a.w3d"), "the file is a Git LFS pointer");
    write_text(folder, "a.w3d", "\x01\x02\x03\x04\x05\x06\x07\x08\x09");
    assert_contains(report(folder, "--dump a.w3d"), "the file is not a model");
    Scene scene = {0};
    add_ms3d(&scene, "chest.ms3d", draft_chest());
    folder = folder_with(&scene);
    assert_contains(shell(folder, "sed -i 's/$/\\r/' chest.ms3d && w3dlint --dump chest.ms3d").out,
                    "converted to CR LF");
}

static void a_dump_shows_no_values_of_a_channel_that_makes_no_sense(void **state)
{
    (void)state;
    static const uint32_t lengths[] = {0, 9};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Scene scene = {0};
        Node *channel = add_channel(add_animation(scene_file(&scene, "a.w3d"), "A", "A", 2), 1, CHANNEL_X);
        assert_contains(report(folder_with(&scene), "--dump a.w3d"), "value");
        set_u16(channel, RAW_VECTOR_LENGTH, lengths[i]);
        const char *out = report(folder_with(&scene), "--dump a.w3d");
        assert_contains(out, "ANIMATION_CHANNEL");
        assert_lacks(out, "value");
    }
}

static void a_clean_project_has_empty_reports(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    assert_string_equal(report(folder, "--format gitlab"), "[]\n");
    assert_lacks(report(folder, "--format github"), "::");
    assert_contains(report(folder, "--format sarif"), "\"results\": []");
    assert_string_equal(report(folder, "-q --statistics"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_of_the_run_reaches_each_service),
        cmocka_unit_test(a_cause_says_where_else_it_shows),
        cmocka_unit_test(a_test_case_holds_all_the_failures_of_its_file),
        cmocka_unit_test(a_name_that_game_data_misses_is_counted_by_files),
        cmocka_unit_test(markdown_quotes_what_a_forge_would_link),
        cmocka_unit_test(a_dump_says_why_it_shows_nothing),
        cmocka_unit_test(a_dump_shows_no_values_of_a_channel_that_makes_no_sense),
        cmocka_unit_test(a_clean_project_has_empty_reports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
