/* --watch. */
#include "tests/support/test.h"

/* `await TEXT` waits for output, however slow the machine, but not for ever. The watch ends at the first news that
 * nobody reads. */
static Outcome watched(const char *folder, const char *script)
{
    return shell(
        folder,
        "await() { for i in $(seq 1200); do grep -q \"$1\" out && return; sleep 0.1; done; return 1; }\n"
        "cp \"$SOURCE/corpus/aabtree/leaf-coverage/wall.w3d\" wall.bad && mkdir mod && cp wall.bad mod/wall.w3d\n"
        ": >out; mkfifo pipe; cat pipe >>out & reader=$!\n"
        "(cd mod && exec w3dlint --watch . absent.w3d) >pipe 2>&1 &\n"
        "await Watching && %s; status=$?\n"
        "kill $reader; wait $reader; : >mod/w3dlint.ini; echo junk >mod/z.w3d; wait $!; cat out; exit $status",
        script);
}

static size_t times_in(const char *text, const char *part)
{
    size_t times = 0;
    for (; (text = strstr(text, part)); text++)
        times++;
    return times;
}

static void each_change_is_told_once(void **state)
{
    (void)state;
    const char *out = assert_exits(watched(scratch_folder(), "w3dlint --fix mod >/dev/null && await ^mended && "
                                                             "cp wall.bad mod/wall.w3d && await ^new"),
                                   0)
                          .out;
    assert_contains(out, "1 error, 0 warnings in 1 of 1 file");
    assert_int_equal(times_in(out, "mended error: wall.w3d: mesh WALL: the collision tree reaches 2 of 8"), 1);
    assert_int_equal(times_in(out, "new error: wall.w3d: mesh WALL: the collision tree reaches 2 of 8"), 1);
    assert_int_equal(times_in(out, "absent.w3d"), 1);
}

static void broken_settings_are_told_and_outlasted(void **state)
{
    (void)state;
    const char *out =
        assert_exits(
            watched(scratch_folder(),
                    "printf '[w3dlint]\\ngame = pong\\n' >s && mv s mod/w3dlint.ini && await pong && sleep 1 && "
                    "printf '[rules]\\naabtree = off\\n' >s && mv s mod/w3dlint.ini && await ^mended"),
            0)
            .out;
    assert_int_equal(times_in(out, "pong"), 1);
}

static void news_of_game_data_has_its_line(void **state)
{
    (void)state;
    const char *out = assert_exits(watched(scratch_folder(), "printf '; a tank\\n#include \"tank.ini\"\\n' >s && "
                                                             "mv s mod/tank.ini && await ^new"),
                                   0)
                          .out;
    assert_contains(out, ": tank.ini:2: ");
}

static void a_renamed_file_brings_no_old_faults(void **state)
{
    (void)state;
    const char *out =
        assert_exits(watched(scratch_folder(), "mv mod/wall.w3d mod/fence.w3d && await differs-from-file"), 0).out;
    assert_int_equal(times_in(out, "new warning: fence.w3d"), 1);
    assert_int_equal(times_in(out, "new error: fence.w3d") + times_in(out, "mended"), 0);
}

static void it_never_writes(void **state)
{
    (void)state;
    static const char *const others[] = {"--fix",    "-o report.txt",           "--report json=r.json", "--format json",
                                         "--staged", "--write-baseline b.json", "--copy-model a=b"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_contains(assert_exits(shell(scratch_folder(), "w3dlint --watch %s", others[i]), 2).err,
                        "--watch only checks");
    assert_contains(assert_exits(shell(scratch_folder(), "w3dlint --watch --help"), 0).out, "--watch");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_change_is_told_once),
        cmocka_unit_test(broken_settings_are_told_and_outlasted),
        cmocka_unit_test(news_of_game_data_has_its_line),
        cmocka_unit_test(a_renamed_file_brings_no_old_faults),
        cmocka_unit_test(it_never_writes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
