/* What happens when the machine fails the program. tests/faults/inject.c makes it do so. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

enum {
    INTERRUPTED = 128 + 2,
    KILLED = 128 + 9,
    OPEN_ENDED = 100000
};

static const char *art(void)
{
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_REPAIRABLE);
    return folder;
}

static void assert_refused(const char *folder, const char *command, const char *cause)
{
    Outcome outcome = assert_exits(shell(folder, "%s", command), 2);
    assert_contains(outcome.err, formatted("a.w3d: not repaired, and left as it was: %s", cause));
    assert_lacks(outcome.out, "Repaired");
    assert_string_equal(shell(folder, "ls -A").out, "a.w3d\n");
}

static void a_failed_write_leaves_the_original_and_nothing_else(void **state)
{
    (void)state;
    static const char *const failures[][2] = {
        {"FAULT='write 1 fail' w3dlint-faulty --fix", "No space left on device"},
        {"FAULT='fsync 1 fail' w3dlint-faulty --fix", "No space left on device"},
        {"FAULT='fchmod 1 fail' w3dlint-faulty --fix", "Operation not permitted"},
        {"FAULT='rename 1 fail' w3dlint-faulty --fix", "Input/output error"},
        {"FAULT='pread64 2 fail' w3dlint-faulty --fix", "Input/output error"},
        /* The limit would also cut the counts that a coverage build writes. */
        {"(ulimit -f 1; LLVM_PROFILE_FILE=/dev/null w3dlint --fix >/dev/null)", "File too large"},
        {"chmod 444 a.w3d; w3dlint --fix", "the file is read-only"},
        {"chmod 555 .; w3dlint --fix", "its folder is read-only"},
    };
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        const char *folder = art();
        assert_refused(folder, failures[i][0], failures[i][1]);
        assert_true(holds_sample(folder, "a.w3d", SAMPLE_REPAIRABLE));
    }
}

static void a_change_by_someone_else_is_kept(void **state)
{
    (void)state;
    const char *folder = art();
    assert_refused(folder, "FAULT='fsync 1 run' MEDDLE='echo new >a.w3d' w3dlint-faulty --fix",
                   "something else changed");
    assert_string_equal(read_text(folder, "a.w3d"), "new\n");
}

static void a_kill_leaves_the_original_whole(void **state)
{
    (void)state;
    static const char *const moments[] = {"write", "fchmod", "fsync", "rename"};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        const char *folder = art();
        assert_exits(shell(folder, "FAULT='%s 1 kill' w3dlint-faulty --fix", moments[i]), KILLED);
        assert_true(holds_sample(folder, "a.w3d", SAMPLE_REPAIRABLE));
        assert_contains(assert_exits(shell(folder, "w3dlint --fix"), 0).out, "in 1 file.");
    }
}

static void an_interrupt_leaves_no_temporary_file(void **state)
{
    (void)state;
    static const char *const moments[] = {"write", "fsync", "rename"};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        const char *folder = art();
        write_sample(folder, "b.w3d", SAMPLE_CLEAN);
        assert_exits(shell(folder, "FAULT='%s 1 interrupt' w3dlint-faulty -j 2 --fix", moments[i]), INTERRUPTED);
        assert_string_equal(shell(folder, "ls -A").out, "a.w3d\nb.w3d\n");
        assert_true(holds_sample(folder, "a.w3d", SAMPLE_CLEAN));
    }
}

static void a_repair_keeps_access_lists_and_attributes(void **state)
{
    (void)state;
    static const char *const preparations[] = {
        "chmod 600 a.w3d && setfacl -m u:12345:rw a.w3d && setfattr -n user.artist -v Ann a.w3d",
        "chmod 660 a.w3d && setfacl -d -m u:12345:rw .",
    };
    static const char show[] = "getfacl -n a.w3d && getfattr -d a.w3d";
    for (size_t i = 0; i < COUNT_OF(preparations); i++) {
        const char *folder = art();
        Outcome prepared = shell(folder, "export LC_ALL=C && %s", preparations[i]);
        if (strstr(prepared.err, "Operation not supported"))
            skip();
        assert_exits(prepared, 0);
        const char *before = assert_exits(shell(folder, show), 0).out;
        assert_exits(shell(folder, "w3dlint --fix"), 0);
        assert_true(holds_sample(folder, "a.w3d", SAMPLE_CLEAN));
        assert_string_equal(shell(folder, show).out, before);
    }
}

static void files_may_shrink_or_vanish_during_the_run(void **state)
{
    (void)state;
    const char *folder = art();
    write_sample(folder, "b.w3d", SAMPLE_CLEAN);
    write_sample(folder, "c.w3d", SAMPLE_ERROR);
    Outcome outcome = shell(folder, "FAULT='pread64 1 run' MEDDLE='truncate -s 9 a.w3d; rm b.w3d' w3dlint-faulty -j 1");
    assert_contains(assert_exits(outcome, 2).err, "a.w3d: the file shrank");
    assert_contains(outcome.err, "b.w3d: No such file");
    assert_contains(outcome.out, "c.w3d: error");
    assert_contains(outcome.out, "The run is incomplete");
}

static void a_full_disk_leaves_no_half_report(void **state)
{
    (void)state;
    const char *folder = art();
    write_text(folder, "report.xml", "earlier");
    Outcome outcome = shell(folder, "FAULT='write 1 fail' w3dlint-faulty --format junit -o report.xml");
    assert_contains(assert_exits(outcome, 2).err, "report.xml: the report cannot be written: No space left");
    assert_string_equal(shell(folder, "ls -A; cat report.xml").out, "a.w3d\nreport.xml\nearlier");
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    const char *folder = art();
    write_text(folder, "w3dlint.ini", "[w3dlint]\nbase = none\n[per-file-ignores]\na.w3d = pivot\n");
    write_sample(folder, "b.w3d", SAMPLE_ERROR);
    /* Under sanitizers every small allocation is one of the heap's, and a sample of them must do. */
#ifdef ARENA_BLOCK_SIZE
    const int stride = 37;
#else
    const int stride = 1;
#endif
    int failed = 0;
    for (int turn = 1; turn < OPEN_ENDED; turn += stride, failed++) {
        write_sample(folder, "a.w3d", SAMPLE_REPAIRABLE);
        Outcome outcome = shell(
            folder, "FAULT='realloc %d fail' w3dlint-faulty -j 1 --fix --format json --report junit=report.xml", turn);
        if (outcome.status == 1)
            break;
        assert_contains(assert_exits(outcome, 2).err, "out of memory");
        assert_string_equal(outcome.out, "");
        assert_true(holds_sample(folder, "a.w3d", SAMPLE_REPAIRABLE) || holds_sample(folder, "a.w3d", SAMPLE_CLEAN));
    }
    assert_in_range(failed, 10, OPEN_ENDED / stride - 2);
    assert_string_equal(shell(folder, "ls -A").out, "a.w3d\nb.w3d\nreport.xml\nw3dlint.ini\n");
}

/* Sanitizers reserve more address space than any cap allows. */
#ifndef ARENA_BLOCK_SIZE
static void a_memory_cap_gives_a_message(void **state)
{
    (void)state;
    Outcome outcome = shell(art(), "truncate -s 500M a.w3d && ulimit -v 300000 && w3dlint");
    assert_contains(assert_exits(outcome, 2).err, "out of memory");
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_write_leaves_the_original_and_nothing_else),
        cmocka_unit_test(a_change_by_someone_else_is_kept),
        cmocka_unit_test(a_kill_leaves_the_original_whole),
        cmocka_unit_test(an_interrupt_leaves_no_temporary_file),
        cmocka_unit_test(a_repair_keeps_access_lists_and_attributes),
        cmocka_unit_test(files_may_shrink_or_vanish_during_the_run),
        cmocka_unit_test(a_full_disk_leaves_no_half_report),
        cmocka_unit_test(each_allocation_may_fail),
#ifndef ARENA_BLOCK_SIZE
        cmocka_unit_test(a_memory_cap_gives_a_message),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
