/* tests/run and tests/total, on stand-ins for test programs. */
#include "tests/support/test.h"

#define STARTS "echo '[ RUN      ] first'\n"
#define PASSES STARTS "echo '[       OK ] first'\n"

static Outcome run_beside_a_good_program(const char *script)
{
    const char *folder = scratch_folder();
    write_text(folder, "good", "#!/bin/sh\n" PASSES PASSES);
    write_text(folder, "tried", formatted("#!/bin/sh\n%s\n", script));
    return shell(folder, "chmod +x good tried && \"$SOURCE/tests/run\" . tried && \"$SOURCE/tests/run\" -s . good && "
                         "\"$SOURCE/tests/total\" . tried good");
}

static void a_program_that_passes_takes_one_line(void **state)
{
    (void)state;
    assert_string_equal(assert_exits(run_beside_a_good_program(PASSES), 0).out,
                        "ok      tried (1)\n3 passed, 0 failed\n");
}

static void every_bad_end_is_shown_and_counted(void **state)
{
    (void)state;
    const char *const ends[][3] = {
        {STARTS "echo '1 != 2' >&2\n" PASSES "exit 1", "first\n1 != 2\n", "\n3 passed, 1 failed\n"},
        {PASSES STARTS "kill -KILL $$", "] first\n", "\n3 passed, 1 failed\n"},
        {STARTS STARTS, "tried: 2 of 2, exit status 0", "\n2 passed, 2 failed\n"},
        {PASSES "echo leak; exit 23", "leak\n", "\n3 passed, 1 failed\n"},
        {"", "make test-tried", "\n2 passed, 1 failed\n"},
    };
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *out = assert_exits(run_beside_a_good_program(ends[i][0]), 1).out;
        assert_contains(out, ends[i][1]);
        assert_true(text_ends_with(text_of(out), ends[i][2]));
    }
    assert_exits(shell("/", "\"$SOURCE/tests/total\" ."), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_passes_takes_one_line),
        cmocka_unit_test(every_bad_end_is_shown_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
