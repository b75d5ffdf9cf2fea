/* What follows a drop on the program, with a stand-in for the browser and files for the window. */
#include "cli/cli.h"

#include <fcntl.h>
#include <unistd.h>

#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char *viewed;

static Failure keep_page(Arena *arena, const char *name, Bytes contents)
{
    viewed = formatted("%s %s", name, arena_string(arena, contents));
    return NULL;
}

static Failure refuse_page(Arena *arena, const char *name, Bytes contents)
{
    (void)contents;
    return arena_format(arena, "no program takes %s", name);
}

/* Drops a file of that name, from a folder with a broken a.w3d. Returns what the window shows. */
static const char *window_after(const char *name, DocumentViewer *viewer, W3dlintStatus expected)
{
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    write_text(folder, "keys", "\n");
    assert_non_null(freopen(formatted("%s/keys", folder), "r", stdin));
    W3dlintWorkspace *workspace = w3dlint_open_disk(NULL);
    W3dlintRun *run = w3dlint_begin(workspace);
    assert_null(w3dlint_set(run, "path", formatted("%s/%s", folder, name)));

    int usual = dup(STDERR_FILENO);
    int window = creat(formatted("%s/window", folder), S_IRUSR | S_IWUSR);
    dup2(window, STDERR_FILENO);
    W3dlintStatus status = dropped_show_report(test_arena(), viewer, run, w3dlint_run(run));
    dup2(usual, STDERR_FILENO);
    close(usual);
    close(window);
    w3dlint_end(run);
    w3dlint_close(workspace);

    assert_int_equal(status, expected);
    assert_int_equal(ftell(stdin), expected == W3DLINT_TROUBLE); /* it has waited for Enter */
    return read_text(folder, "window");
}

static void the_report_opens_and_the_window_closes(void **state)
{
    (void)state;
    assert_string_equal(window_after("a.w3d", keep_page, W3DLINT_FINDINGS), "");
    assert_contains(viewed, "w3dlint-report.html <!");
    assert_contains(viewed, "a.w3d");
}

static void trouble_keeps_the_window_open(void **state)
{
    (void)state;
    assert_contains(window_after("a.w3d", refuse_page, W3DLINT_TROUBLE),
                    "the report cannot be opened: no program takes w3dlint-report.html");
    assert_contains(window_after("gone.w3d", keep_page, W3DLINT_TROUBLE), "Press Enter");
}

static void an_option_is_no_drop(void **state)
{
    (void)state;
    const char *arguments[] = {"w3dlint", "a-b.w3d", "--fix"};
    assert_true(dropped_only_paths((Strings){arguments, 2}));
    assert_false(dropped_only_paths((Strings){arguments, 3}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_opens_and_the_window_closes),
        cmocka_unit_test(trouble_keeps_the_window_open),
        cmocka_unit_test(an_option_is_no_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
