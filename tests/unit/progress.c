/* Progress, with a pseudo-terminal or a pipe in the place of standard error. */
#include "cli/cli.h"

#include <pty.h>
#include <unistd.h>

#include "tests/support/test.h"

enum {
    AN_HOUR_MS = 3600 * 1000,
    END_MARK = '.'
};

typedef enum Destination {
    TO_TERMINAL,
    TO_PIPE,
} Destination;

/* All that a pass of nine files prints when it is at the third. */
static const char *printed(Destination destination, uint64_t run_started)
{
    int ends[2];
    assert_int_equal(destination == TO_TERMINAL ? openpty(&ends[0], &ends[1], NULL, NULL, NULL) : pipe(ends), 0);
    int usual = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    Progress progress = progress_begin(run_started);
    progress_show(&progress, "Checking", 2, 9);
    progress_show(&progress, "Checking", 9, 9);
    (void)fputc(END_MARK, stderr);
    dup2(usual, STDERR_FILENO);

    const char *text = "";
    for (char byte = 0; read(ends[0], &byte, 1) == 1 && byte != END_MARK;)
        text = formatted("%s%c", text, byte);
    close(usual);
    close(ends[0]);
    close(ends[1]);
    return text;
}

static void a_long_run_draws_a_line_and_erases_it(void **state)
{
    (void)state;
    assert_string_equal(printed(TO_TERMINAL, 0), "\r\x1b[KChecking file 3 of 9\r\r\x1b[K");
}

static void short_and_piped_runs_draw_nothing(void **state)
{
    (void)state;
    assert_string_equal(printed(TO_TERMINAL, system_milliseconds() + AN_HOUR_MS), "");
    assert_string_equal(printed(TO_PIPE, 0), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_draws_a_line_and_erases_it),
        cmocka_unit_test(short_and_piped_runs_draw_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
