/* The hooks of .pre-commit-hooks.yaml, with the real framework and real commits. The tests share one cache, so the
 * program is built once. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

#define COMMIT "git add -A && git commit -q --allow-empty -m change"
#define HOOK_SCRIPT "\"$PRE_COMMIT_HOME\"/repo*/ci/hooks/build-and-run"

/* The checkout may be dirty, or no repository at all, so the hooks come from a repository made of its files. */
static int publish_sources(void **state)
{
    const char *folder = scratch_folder();
    *state = (void *)folder;
    assert_exits(
        shell(source_folder(),
              "tar -cf - --exclude=node_modules .pre-commit-hooks.yaml Makefile src rules ci | tar -xf - -C '%s'",
              folder),
        0);
    assert_exits(shell(folder, "git init -q && " COMMIT " && git tag v1.0"), 0);
    return setenv("PRE_COMMIT_HOME", scratch_folder(), true) || setenv("CFLAGS", "-O0", true);
}

static const char *repository(void **state, const char *hook, const char *variant, const char *more)
{
    const char *folder = scratch_folder();
    write_text(folder, ".pre-commit-config.yaml",
               formatted("repos: [{repo: 'file://%s', rev: v1.0, hooks: [{id: %s%s, %s}]}]\n", (const char *)*state,
                         hook, variant, more));
    assert_exits(shell(folder, "git init -q && pre-commit install --install-hooks"), 0);
    return folder;
}

static void a_build_that_cannot_work_names_the_packages(void **state)
{
    const char *folder = repository(state, "w3dlint", "", "");
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    Outcome outcome = assert_exits(shell(folder, "export CC=false && " COMMIT), 1);
    assert_contains(outcome.err, "could not build");
    const char *packages =
        shell(source_folder(), "sed -n 's/.* build) echo\\(.*\\) ;;/\\1/p' ci/project/install-packages").out;
    assert_contains(packages, " libxml2-dev ");
    assert_contains(outcome.err, formatted("apt-get install%s", packages));
}

static void runs_in_parallel_build_once(void **state)
{
    const char *folder = repository(state, "w3dlint", "", "");
    Outcome outcome = shell(folder, "for run in 1 2 3; do " HOOK_SCRIPT " --version & done | grep -c ^w3dlint");
    assert_string_equal(outcome.out, "3\n");
    assert_string_equal(outcome.err, "w3dlint: building the program, this once\n");
}

static const char *const variants[] = {"", "-system"};

static void changed_files_are_checked(void **state)
{
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        const char *folder = repository(state, "w3dlint", variants[i], "");
        write_sample(folder, "-h.W3D", SAMPLE_ERROR);
        write_text(folder, "Art & more!/ship.Ms3d", "MS3D000000");
        write_text(folder, "Data/Tank.INI", "[Unrelated]\n");
        write_text(folder, "w3dlint.ini", "");
        write_text(folder, "notes.txt", "");
        Outcome outcome = assert_exits(shell(folder, COMMIT), 1);
        assert_contains(outcome.err, "-h.W3D: error");
        assert_contains(outcome.err, "Art & more!/ship.Ms3d: error");

        write_sample(folder, "-h.W3D", SAMPLE_CLEAN);
        outcome = assert_exits(shell(folder, "rm -r Art* && " COMMIT " 2>&1 | grep -v -e '^- ' -e '^$'"), 0);
        assert_string_equal(text_after(text_of(outcome.out), '\n').data, "");
        assert_contains(outcome.out, "Passed");

        write_sample(folder, "-h.W3D", SAMPLE_WARNING);
        assert_contains(assert_exits(shell(folder, COMMIT), 0).err, "pivot/not-finite");
        write_text(folder, "Data/Tank.INI", "[Changed]\n");
        assert_contains(assert_exits(shell(folder, COMMIT), 0).err, "Passed");
    }
}

static void users_can_add_arguments(void **state)
{
    const char *folders[] = {repository(state, "w3dlint", "", "args: [--fail-on, warning]"),
                             repository(state, "w3dlint", "", "args: [--fail-on, warning, --]"),
                             repository(state, "w3dlint", "-system", "args: [--fail-on, warning, --]")};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        write_sample(folders[i], "-a.w3d", SAMPLE_WARNING);
        write_sample(folders[i], "--b.w3d", SAMPLE_WARNING);
        Outcome outcome = assert_exits(shell(folders[i], COMMIT), 1);
        assert_contains(outcome.err, "\n-a.w3d: warning");
        assert_contains(outcome.err, "\n--b.w3d: warning");
        assert_contains(outcome.err, "exit code: 1");
    }
}

static void a_repair_stops_one_commit_and_mends_the_next(void **state)
{
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        const char *folder = repository(state, "w3dlint-fix", variants[i], "");
        assert_exits(shell(folder, "git lfs install --local && git lfs track '*.w3d'"), 0);
        write_sample(folder, "a.w3d", SAMPLE_REPAIRABLE);
        assert_contains(assert_exits(shell(folder, COMMIT), 1).err, "files were modified by this hook");
        assert_true(holds_sample(folder, "a.w3d", SAMPLE_CLEAN));
        assert_exits(shell(folder, COMMIT), 0);
    }
}

static void the_whole_repository_is_checked_even_for_a_deletion(void **state)
{
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        const char *folder = repository(state, "w3dlint-all", variants[i], "args: [--fail-on, warning]");
        write_text(folder, "notes.txt", "");
        assert_contains(assert_exits(shell(folder, COMMIT), 0).err, "Passed");
        write_sample(folder, "a.w3d", SAMPLE_WARNING);
        assert_exits(shell(folder, COMMIT " --no-verify"), 0);
        assert_contains(assert_exits(shell(folder, "rm notes.txt && " COMMIT), 1).err, "pivot/not-finite");
        assert_exits(shell(folder, "git rm -q --cached a.w3d && git commit -m change"), 0);
    }
}

static void includes_are_checked_and_only_before_a_commit(void **state)
{
    const char *folder = repository(state, "w3dlint", "-system", "}, {id: w3dlint-all-system");
    write_text(folder, "Data/Parts.INC", "; nothing yet\n");
    Outcome outcome = shell(folder, "pre-commit install -t commit-msg -t post-commit >/dev/null && " COMMIT
                                    " 2>&1 | grep -o -e Passed -e Skipped");
    assert_string_equal(outcome.out, "Passed\nPassed\n");
}

int main(void)
{
    /* The first two need a cache in which nothing is built yet. */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_that_cannot_work_names_the_packages),
        cmocka_unit_test(runs_in_parallel_build_once),
        cmocka_unit_test(changed_files_are_checked),
        cmocka_unit_test(users_can_add_arguments),
        cmocka_unit_test(a_repair_stops_one_commit_and_mends_the_next),
        cmocka_unit_test(the_whole_repository_is_checked_even_for_a_deletion),
        cmocka_unit_test(includes_are_checked_and_only_before_a_commit),
    };
    return cmocka_run_group_tests(tests, publish_sources, NULL);
}
