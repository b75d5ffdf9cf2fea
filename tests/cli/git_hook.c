/* The plain git hook and its installer, with real commits. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

#define INSTALL "\"$SOURCE/ci/hooks/install\""
#define COMMIT "git add -A && git commit -q --allow-empty -m change"
#define FAULT "pivot/parent-out-of-range"

static const char *repository(const char *commands)
{
    const char *folder = formatted("%s/my art & more!", scratch_folder());
    write_sample(folder, "Art/OLD.W3D", SAMPLE_CLEAN);
    assert_exits(shell(folder, "git init -q && " COMMIT " && %s", commands), 0);
    return folder;
}

static void assert_gated(const char *folder)
{
    write_sample(folder, "Art/-tank.W3D", SAMPLE_ERROR);
    assert_contains(assert_exits(shell(folder, COMMIT), 1).err, FAULT);
    write_sample(folder, "Art/-tank.W3D", SAMPLE_CLEAN);
    assert_string_equal(assert_exits(shell(folder, COMMIT), 0).err, "");
}

static void what_is_staged_decides(void **state)
{
    (void)state;
    const char *folder = repository(INSTALL);
    assert_gated(folder);
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, "git add a.w3d"), 0);
    write_sample(folder, "a.w3d", SAMPLE_CLEAN);
    assert_contains(assert_exits(shell(folder, "git commit -m change"), 1).err, FAULT);
    assert_exits(shell(folder, "git add a.w3d"), 0);
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, "git commit -m change"), 0);
    assert_contains(assert_exits(shell(folder, "git commit -am change"), 1).err, FAULT);
}

static void a_warning_is_shown_and_passes(void **state)
{
    (void)state;
    const char *folder = repository(INSTALL);
    write_sample(folder, "a.w3d", SAMPLE_WARNING);
    assert_contains(assert_exits(shell(folder, COMMIT), 0).err, "pivot/not-finite");
}

static void a_setting_widens_it_to_the_whole_repository(void **state)
{
    (void)state;
    const char *folder = repository(INSTALL);
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, COMMIT " --no-verify && " COMMIT), 0);
    assert_contains(assert_exits(shell(folder, "git config w3dlint.all true && " COMMIT), 1).err, FAULT);
    assert_exits(shell(folder, "git rm -qr a.w3d Art && " COMMIT), 0);
}

static void lfs_files_are_checked_by_content(void **state)
{
    (void)state;
    const char *folder = repository("git lfs install --local && git lfs track '*.W3D' && " INSTALL);
    assert_gated(folder);
    assert_contains(assert_exits(shell(folder, "git show HEAD:Art/-tank.W3D"), 0).out, "oid sha256:");
}

static void an_earlier_hook_is_kept_and_runs_once(void **state)
{
    (void)state;
    const char *folder =
        repository("printf '#!/bin/sh\\necho ran >>.git/log\\n! [ -e .git/veto ]\\n' >.git/hooks/pre-commit && "
                   "chmod +x .git/hooks/pre-commit && " INSTALL " && " INSTALL);
    assert_gated(folder);
    assert_string_equal(read_text(folder, ".git/log"), "ran\nran\n");
    assert_exits(shell(folder, "touch .git/veto && " COMMIT), 1);
}

static void a_linked_hook_is_not_written_through(void **state)
{
    (void)state;
    const char *folder = repository("printf '#!/bin/sh\\ntouch .git/ran\\n' >hook && chmod +x hook && "
                                    "ln -s ../../hook .git/hooks/pre-commit && " INSTALL);
    assert_gated(folder);
    assert_lacks(read_text(folder, "hook"), "w3dlint");
    assert_exits(shell(folder, "test -e .git/ran"), 0);
}

static void no_hook_is_ever_overwritten(void **state)
{
    (void)state;
    const char *folder =
        repository("echo first >.git/hooks/pre-commit && " INSTALL " && echo second >.git/hooks/pre-commit");
    assert_contains(assert_exits(shell(folder, INSTALL), 2).err, "both hold other hooks");
    assert_string_equal(shell(folder, "cd .git/hooks && cat pre-commit.before-w3dlint pre-commit").out,
                        "first\nsecond\n");
}

static void it_lives_with_the_framework(void **state)
{
    (void)state;
    assert_int_equal(setenv("PRE_COMMIT_HOME", scratch_folder(), true), 0);
    const char *folder =
        repository("echo 'repos: []' >.pre-commit-config.yaml && " INSTALL " && pre-commit install && " INSTALL);
    assert_gated(folder);
}

static void it_goes_where_git_looks(void **state)
{
    (void)state;
    const char *folder = repository("git config core.hooksPath tools/hooks && cd Art && " INSTALL);
    assert_exits(shell(folder, "test -x tools/hooks/pre-commit"), 0);
    assert_gated(folder);

    folder = repository("git worktree add -q ../linked && cd .. && " INSTALL " linked");
    assert_gated(formatted("%s/../linked", folder));
    assert_gated(folder);
}

static void what_is_lacking_is_named(void **state)
{
    (void)state;
    assert_contains(assert_exits(shell(scratch_folder(), INSTALL), 2).err, "not in a git work tree");
    const char *folder = repository(INSTALL " && mkdir ../bin && ln -s $(command -v git) $(command -v dirname) ../bin");
    assert_contains(assert_exits(shell(folder, "PATH=$PWD/../bin .git/hooks/pre-commit"), 2).err, "not on PATH");
}

static void a_merge_without_conflict_is_checked(void **state)
{
    (void)state;
    static const char *const installers[] = {INSTALL, "w3dlint --init && " COMMIT};
    for (size_t i = 0; i < COUNT_OF(installers); i++) {
        const char *folder = repository(formatted("printf '#!/bin/sh\\ntouch .git/ran\\n' >.git/hooks/pre-merge-commit "
                                                  "&& chmod +x .git/hooks/pre-merge-commit "
                                                  "&& %s && git checkout -qb side",
                                                  installers[i]));
        write_sample(folder, "a.w3d", SAMPLE_ERROR);
        assert_exits(shell(folder, COMMIT " --no-verify && git checkout -q - && ! test -e .git/ran"), 0);
        assert_contains(assert_exits(shell(folder, "git merge --no-ff -m merge side"), 1).err, FAULT);
        assert_exits(shell(folder, "test -e .git/ran"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_staged_decides),
        cmocka_unit_test(a_warning_is_shown_and_passes),
        cmocka_unit_test(a_setting_widens_it_to_the_whole_repository),
        cmocka_unit_test(lfs_files_are_checked_by_content),
        cmocka_unit_test(an_earlier_hook_is_kept_and_runs_once),
        cmocka_unit_test(a_linked_hook_is_not_written_through),
        cmocka_unit_test(no_hook_is_ever_overwritten),
        cmocka_unit_test(it_lives_with_the_framework),
        cmocka_unit_test(it_goes_where_git_looks),
        cmocka_unit_test(what_is_lacking_is_named),
        cmocka_unit_test(a_merge_without_conflict_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
