/* Which files a run checks. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

static void folders_are_walked_as_they_come(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "Art & Co!/A.W3D", SAMPLE_ERROR);
    write_sample(folder, "Art & Co!/deep/b.w3d", SAMPLE_CLEAN);
    write_sample(folder, "Art & Co!/.git/c.w3d", SAMPLE_ERROR);
    write_text(folder, "Art & Co!/notes.txt", "not a model");
    Outcome outcome =
        shell(folder, "cd Art* && ln -s .. deep/loop && mkfifo pipe.w3d && mkdir folder.w3d && cd .. && w3dlint Art*/");
    assert_contains(assert_exits(outcome, 1).out, "Art & Co!/A.W3D: error");
    assert_contains(outcome.out, "in 1 of 2 files");
}

static void an_empty_folder_cannot_keep_a_gate_green(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "art/a.w3d", SAMPLE_CLEAN);
    write_text(folder, "wrong/desktop.ini", "[.ShellClassInfo]\n");
    assert_contains(assert_exits(shell(folder, "w3dlint wrong"), 2).err, "wrong: this folder holds no model");
    assert_exits(shell(folder, "w3dlint art wrong"), 2);
    assert_exits(shell(folder, "w3dlint --exclude a.w3d art"), 2);
    assert_exits(shell(folder, "w3dlint --allow-empty wrong"), 0);
    assert_exits(shell(folder, "w3dlint wrong/desktop.ini"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --exclude 'ART/**' --format junit art/a.w3d"), 0).out,
                    "<skipped/>");
}

static void an_unreadable_path_does_not_stop_the_run(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    Outcome outcome = shell(folder, "mkfifo pipe.w3d && ln -s gone link.w3d && w3dlint absent.w3d pipe.w3d '' .");
    assert_contains(assert_exits(outcome, 2).err, "absent.w3d: No such file");
    assert_contains(outcome.err, "pipe.w3d: not a regular file");
    assert_contains(outcome.err, "link.w3d: No such file");
    assert_contains(outcome.out, "a.w3d: error");
}

static void named_files_are_known_by_their_contents(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.tmp", SAMPLE_ERROR);
    write_text(folder, "notes.txt", "not a model");
    Outcome outcome = assert_exits(shell(folder, "w3dlint *"), 1);
    assert_contains(outcome.out, "a.tmp: error");
    assert_contains(outcome.err, "notes.txt: skipped");
    assert_contains(assert_exits(shell(folder, "w3dlint notes.txt"), 2).err, "not a model");
}

static void a_name_may_look_like_an_option(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "--fix.w3d", SAMPLE_ERROR);
    assert_contains(assert_exits(shell(folder, "w3dlint -- --fix.w3d"), 1).out, "--fix.w3d: error");
}

static void reports_do_not_depend_on_order_or_threads(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    for (int i = 0; i < 60; i++)
        write_sample(folder, formatted("%c/m%d.w3d", 'a' + i % 3, i), (Sample)(i % (SAMPLE_UNSAFE + 1)));
    static const char *const formats[] = {"text", "junit", "json", "sarif", "github", "gitlab", "html"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Outcome first = assert_exits(shell(folder, "w3dlint --format %s -j 1 a b c ./a/m3.w3d", formats[i]), 1);
        assert_string_equal(first.out, shell(folder, "w3dlint --format %s -j 7 ./a/m3.w3d c b a b", formats[i]).out);
    }
    assert_contains(shell(folder, "w3dlint a ./a . a/m3.w3d").out, "of 60 files");
}

static void a_finding_that_stopped_the_check_survives_its_family(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_bytes(folder, "a.w3d", bytes_slice(sample_bytes("a.w3d", SAMPLE_CLEAN), 0, 400));
    const char *report = assert_exits(shell(folder, "w3dlint --select pivot --ignore chunk"), 1).out;
    assert_contains(report, "1 file could not be checked in full.");
    const char *rule = arena_string(test_arena(), text_before(text_after(text_of(report), '['), ']'));
    assert_contains(assert_exits(shell(folder, "w3dlint --ignore %s", rule), 0).out, "could not be checked in full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_are_walked_as_they_come),
        cmocka_unit_test(an_empty_folder_cannot_keep_a_gate_green),
        cmocka_unit_test(an_unreadable_path_does_not_stop_the_run),
        cmocka_unit_test(named_files_are_known_by_their_contents),
        cmocka_unit_test(a_name_may_look_like_an_option),
        cmocka_unit_test(reports_do_not_depend_on_order_or_threads),
        cmocka_unit_test(a_finding_that_stopped_the_check_survives_its_family),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
