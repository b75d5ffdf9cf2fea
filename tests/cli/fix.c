/* What --fix changes, and what it leaves alone. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char *art(void)
{
    const char *folder = scratch_folder();
    write_sample(folder, "safe.w3d", SAMPLE_REPAIRABLE);
    write_sample(folder, "unsafe.w3d", SAMPLE_UNSAFE);
    write_sample(folder, "clean.w3d", SAMPLE_CLEAN);
    return folder;
}

static void the_summary_says_what_was_repaired_and_what_remains(void **state)
{
    (void)state;
    const char *folder = art();
    assert_contains(assert_exits(shell(folder, "w3dlint"), 1).out,
                    "1 can be repaired with --fix, 1 more with --unsafe-fixes.");
    const char *report = assert_exits(shell(folder, "w3dlint --fix --report json=report"), 0).out;
    assert_contains(report, "safe.w3d: repaired: mesh BODY [name/string-unterminated]");
    assert_contains(report, "Repaired 1 finding in 1 file.\n0 errors, 1 warning in 1 of 3 files; 1 can be repaired "
                            "with --fix --unsafe-fixes.");
    assert_contains(read_text(folder, "report"), "\"fixed\": 1");
    assert_true(holds_sample(folder, "safe.w3d", SAMPLE_CLEAN));
    assert_true(holds_sample(folder, "unsafe.w3d", SAMPLE_UNSAFE));
    assert_exits(shell(folder, "w3dlint --fix --unsafe-fixes --min-severity error && w3dlint --fail-on warning"), 0);
}

static void a_dry_run_tells_old_and_new_and_writes_nothing(void **state)
{
    (void)state;
    const char *folder = art();
    const char *report = assert_exits(shell(folder, "w3dlint --fix --unsafe-fixes --dry-run"), 1).out;
    assert_contains(report,
                    "would repair: mesh BODY [name/string-unterminated]\n  size of the material name Paint: 5 -> 6");
    assert_contains(report, "Would repair 2 findings in 2 files.\n1 error, 1 warning");
    assert_true(holds_sample(folder, "safe.w3d", SAMPLE_REPAIRABLE));
}

static void a_file_with_nothing_to_repair_is_not_rewritten(void **state)
{
    (void)state;
    assert_exits(
        shell(art(),
              "ln clean.w3d a && ln unsafe.w3d b && w3dlint --fix && [ clean.w3d -ef a ] && [ unsafe.w3d -ef b ]"),
        0);
}

static void rules_that_are_off_repair_nothing(void **state)
{
    (void)state;
    const char *folder = art();
    assert_exits(shell(folder, "w3dlint --fix --ignore name && w3dlint --fix --select pivot"), 0);
    write_text(folder, "w3dlint.ini", "[rules]\nname/string-unterminated = info\n");
    assert_exits(shell(folder, "w3dlint --fix --min-severity info"), 0);
    assert_true(holds_sample(folder, "safe.w3d", SAMPLE_REPAIRABLE));
    assert_exits(shell(folder, "w3dlint --fix --select name/string-unterminated"), 0);
    assert_true(holds_sample(folder, "safe.w3d", SAMPLE_CLEAN));
}

static void mode_and_links_are_kept(void **state)
{
    (void)state;
    const char *folder = art();
    assert_exits(
        shell(folder, "mkdir links && ln -s ../safe.w3d links/safe.w3d && chmod 750 safe.w3d && w3dlint --fix links"),
        0);
    assert_string_equal(shell(folder, "[ -L links/safe.w3d ] && stat -c %%a safe.w3d").out, "750\n");
    assert_true(holds_sample(folder, "safe.w3d", SAMPLE_CLEAN));
}

static void a_model_is_not_renamed_after_a_link_to_it(void **state)
{
    (void)state;
    Scene scene = {0};
    add_model(&scene, "tank.w3d");
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    Outcome run = shell(folder, "cp tank.w3d copy.w3d && cp tank.w3d kept && ln -s tank.w3d alias.w3d && "
                                "w3dlint --fix --unsafe-fixes alias.w3d copy.w3d");
    assert_contains(assert_exits(run, 0).out, "not in alias.w3d");
    assert_exits(shell(folder, "cmp tank.w3d kept && ! cmp -s copy.w3d kept"), 0);
}

static void unknown_chunks_stay_as_they_are(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_model(&scene, "a.w3d");
    put_text(node_add(node_find(file, W3D_MESH), 0x7777), "a tool's own data");
    put_text(node_add(file, 0x7778), "and more");
    Bytes sound = node_bytes(file);
    node_resize(node_find(file, W3D_VERTEX_MATERIAL_NAME), strlen("Paint"));
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    assert_contains(shell(folder, "w3dlint --fix").out, "Repaired 1 finding");
    assert_true(bytes_equal(read_bytes(folder, "a.w3d"), sound));
}

static void a_repair_that_causes_a_finding_is_dropped_alone(void **state)
{
    (void)state;
    /* Under the file's name, the second mesh would clash with the first. */
    Scene scene = {0};
    Node *file = add_model(&scene, "a.w3d");
    add_grid_mesh(file, "B", "BODY", 2, 1);
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "B.BODY", 0);
    enum {
        SOUND_REPAIRS = 400
    };
    for (int i = 0; i < SOUND_REPAIRS; i++)
        add_mesh(file, "A", formatted("PART%d", i));
    Bytes sound = node_bytes(file);
    for (size_t i = 0; i < SOUND_REPAIRS; i++)
        node_resize(node_find_later(file, W3D_VERTEX_MATERIAL_NAME, i), strlen("Paint"));
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    const char *report =
        shell(folder, "w3dlint --fix --unsafe-fixes --select name/differs-from-file,name/string-unterminated").out;
    assert_contains(report, "not repaired: mesh BODY [name/differs-from-file]\n  The repair was dropped, because it "
                            "would cause a finding of name/duplicate.");
    assert_lacks(report, "can be repaired");
    assert_true(bytes_equal(read_bytes(folder, "a.w3d"), sound));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_summary_says_what_was_repaired_and_what_remains),
        cmocka_unit_test(a_dry_run_tells_old_and_new_and_writes_nothing),
        cmocka_unit_test(a_file_with_nothing_to_repair_is_not_rewritten),
        cmocka_unit_test(rules_that_are_off_repair_nothing),
        cmocka_unit_test(mode_and_links_are_kept),
        cmocka_unit_test(a_model_is_not_renamed_after_a_link_to_it),
        cmocka_unit_test(unknown_chunks_stay_as_they_are),
        cmocka_unit_test(a_repair_that_causes_a_finding_is_dropped_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
