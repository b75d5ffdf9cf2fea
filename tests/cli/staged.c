/* --staged, in real repositories. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

#define FAULT "pivot/parent-out-of-range"
#define USE_LFS "git lfs install --local && git lfs track '*.w3d' && "

/* An empty repository. The models "$GOOD" and "$BAD" lie outside it. */
static const char *new_repository(void)
{
    Scene scene = {0};
    add_model(&scene, "good.w3d");
    add_bone(node_find(add_model(&scene, "bad.w3d"), W3D_HIERARCHY), "ARM", 99, (Vec3){0, 0, 0});
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    assert_int_equal(setenv("GOOD", formatted("%s/good.w3d", folder), true), 0);
    assert_int_equal(setenv("BAD", formatted("%s/bad.w3d", folder), true), 0);
    assert_exits(shell(folder, "git init -q -b main repository"), 0);
    return formatted("%s/repository", folder);
}

static const char *prepared(const char *commands)
{
    const char *folder = new_repository();
    assert_exits(shell(folder, "%s", commands), 0);
    return folder;
}

static void the_index_counts_and_not_the_work_tree(void **state)
{
    (void)state;
    const char *folder = prepared("cp $BAD good.w3d && git add . && cp $GOOD good.w3d");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged"), 1).out, FAULT);
    assert_exits(shell(folder, "git add . && cp $BAD good.w3d && w3dlint --staged"), 0);
    assert_contains(assert_exits(shell(folder, "rm good.w3d && w3dlint --staged"), 0).out, "1 file");
}

static void without_a_path_only_changes_are_checked(void **state)
{
    (void)state;
    const char *folder = prepared("mkdir art && cp $BAD art && git add . && git commit -qm old");
    assert_exits(shell(folder, "w3dlint --staged"), 0);
    assert_exits(shell(folder, "echo text >notes.txt && git add . && w3dlint --staged"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --staged ."), 1).out, "art/bad.w3d: error");
    assert_exits(shell(folder, "cd / && w3dlint --staged '%s/art/bad.w3d'", folder), 1);
    assert_contains(assert_exits(shell(folder, "git mv art/bad.w3d . && w3dlint --staged"), 1).out, "bad.w3d: error");
    assert_contains(assert_exits(shell(folder, "mkdir -p a && cd a && w3dlint --staged"), 1).out, "../bad.w3d: error");
    assert_exits(shell(folder, "git rm -qf bad.w3d && w3dlint --staged"), 0);
}

static void paths_that_the_index_lacks_are_refused(void **state)
{
    (void)state;
    const char *folder = prepared("cp $GOOD $BAD . && git add good.w3d");
    assert_exits(shell(folder, "w3dlint --staged ."), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --staged bad.w3d"), 2).err, "index does not hold it");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged . $BAD"), 2).err, "outside the git work tree");
}

static void any_name_is_only_a_name(void **state)
{
    (void)state;
    const char *folder = prepared("mkdir C: && for name in 'a b' 'new\nline' '*' ':(top)x' --help 'zażółć' C:/a; do "
                                  "cp $BAD \"./$name.W3D\"; done && git add .");
    const char *out = assert_exits(shell(folder, "w3dlint --staged --select pivot"), 1).out;
    assert_contains(out, "7 errors");
    assert_contains(out, "zażółć.W3D: error");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged --select pivot '*.W3D'"), 1).out, "1 error");
}

static void hooks_see_what_is_about_to_be_committed(void **state)
{
    (void)state;
    const char *folder = prepared("mkdir art && cp $GOOD art && git add . && git commit -qm old && "
                                  "printf '#!/bin/sh\\ncd art && w3dlint --staged\\n' >.git/hooks/pre-commit && "
                                  "chmod +x .git/hooks/pre-commit && git worktree add -q ../linked");
    const char *const places[] = {folder, formatted("%s/../linked", folder)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_contains(assert_exits(shell(places[i], "cp $BAD art/good.w3d && git commit -am new"), 1).err, FAULT);
        assert_contains(assert_exits(shell(places[i], "git commit -m new art"), 1).err, FAULT);
        assert_exits(shell(places[i], "touch note && git add note && git commit -m new"), 0);
    }
}

static void links_lead_to_staged_files(void **state)
{
    (void)state;
    const char *folder = prepared("mkdir art && cp $BAD data && cp $GOOD art/a.w3d && git add . && git commit -qm old");
    assert_exits(shell(folder, "ln -s $BAD out.w3d && ln -s loop.w3d loop.w3d && ln -s art folder.w3d && git add . && "
                               "w3dlint --staged && w3dlint --staged ."),
                 0);
    Outcome outcome = shell(folder, "ln -sf ../data art/a.w3d && git add . && cp $GOOD data && w3dlint --staged");
    assert_contains(assert_exits(outcome, 1).out, FAULT);
}

static void submodules_and_announced_files_are_left_out(void **state)
{
    (void)state;
    const char *folder = prepared("git init -q part.w3d && (cd part.w3d && cp $BAD . && git add . && git commit -qm a)"
                                  " && cp $GOOD $BAD . && git add good.w3d part.w3d && git add -N bad.w3d");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged"), 0).out, "1 file");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged ."), 0).out, "1 file");
}

static void a_conflict_is_named(void **state)
{
    (void)state;
    const char *folder = prepared("git commit -q --allow-empty -m root && git checkout -qb side && cp $BAD a.w3d && "
                                  "git add . && git commit -qm side && git checkout -q main && cp $GOOD a.w3d && "
                                  "git add . && git commit -qm main && ! git merge side");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged"), 2).err, "a.w3d: it has a merge conflict");
}

static void lfs_files_are_checked_by_content(void **state)
{
    (void)state;
    const char *folder = prepared(USE_LFS "cp $GOOD . && git add . && git show :good.w3d | grep -q oid");
    assert_exits(shell(folder, "w3dlint --staged"), 0);
    assert_contains(assert_exits(shell(folder, "cp $BAD . && git add . && rm *.w3d && w3dlint --staged"), 1).out,
                    FAULT);
    assert_exits(shell(folder, "mv .git/lfs .git/moved"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --staged"), 0).err, "bad.w3d: not fetched");
    assert_contains(assert_exits(shell(folder, "git config lfs.storage moved && w3dlint --staged"), 1).out, FAULT);
}

static void a_pointer_that_was_never_fetched_is_no_fault(void **state)
{
    (void)state;
    const char *folder = prepared(USE_LFS "cp $GOOD $BAD . && git add . && git commit -qm old && "
                                          "GIT_LFS_SKIP_SMUDGE=1 git clone -q . ../clone");
    Outcome outcome = assert_exits(shell(folder, "cd ../clone && w3dlint --staged ."), 0);
    assert_contains(outcome.err, "good.w3d: not fetched");
    assert_contains(outcome.out, "2 files could not be checked in full");
    assert_contains(assert_exits(shell(folder, "cd ../clone && w3dlint"), 1).out, "file/lfs-pointer");

    outcome = shell(folder, "cd ../clone && sed -i \"1a ext-0-zip sha256:$(printf %%064d 0)\" good.w3d && git add . && "
                            "w3dlint --staged");
    assert_contains(assert_exits(outcome, 0).err, "good.w3d: not fetched");
}

static void a_pointer_on_the_disk_leads_to_the_store(void **state)
{
    (void)state;
    const char *folder = prepared(USE_LFS "cp $BAD . && git add . && git commit -qm old && rm bad.w3d && "
                                          "GIT_LFS_SKIP_SMUDGE=1 git checkout . && grep -q oid bad.w3d");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged ."), 1).out, FAULT);
}

static void unmodified_files_need_no_blob(void **state)
{
    (void)state;
    const char *folder = prepared("cp $BAD . && touch -d yesterday bad.w3d && git add . && git commit -qm old && "
                                  "rm .git/objects/$(git rev-parse :bad.w3d | sed 's|..|&/|')");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged ."), 1).out, FAULT);
}

static void the_disk_is_not_trusted_where_git_does_not_look(void **state)
{
    (void)state;
    const char *folder = prepared("cp $BAD good.w3d && git add . && git commit -qm old");
    static const char *const blinds[] = {"assume-unchanged", "skip-worktree"};
    for (size_t i = 0; i < COUNT_OF(blinds); i++) {
        Outcome outcome =
            shell(folder, "git update-index --%s good.w3d && cp $GOOD . && w3dlint --staged .", blinds[i]);
        assert_contains(assert_exits(outcome, 1).out, FAULT);
        assert_exits(shell(folder, "git update-index --no-%s good.w3d", blinds[i]), 0);
    }
}

static void bytes_that_git_converts_come_from_git(void **state)
{
    (void)state;
    const char *folder = prepared("echo '*.w3d text' >.gitattributes");
    Scene scene = {0};
    add_bone(node_find(add_model(&scene, "a.w3d"), W3D_HIERARCHY), "A\r\nB", 0, (Vec3){0, 0, 0});
    scene_write(&scene, folder);
    assert_exits(shell(folder, "touch -d yesterday a.w3d && git add . && git commit -qm old && w3dlint"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --staged ."), 1).out, "a.w3d: error");
}

static void a_folder_may_be_spelled_otherwise_on_the_disk(void **state)
{
    (void)state;
    const char *folder = prepared("mkdir -p Art/W3D && cp $BAD Art/W3D && git add . && mv Art art && ln -s art Art");
    static const char *const commands[] = {"w3dlint --staged", "w3dlint --staged art",
                                           "w3dlint --staged Art/W3D/bad.w3d", "cd art/W3D && w3dlint --staged ."};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(assert_exits(shell(folder, "%s", commands[i]), 1).out, FAULT);
}

static void a_staged_include_is_checked(void **state)
{
    (void)state;
    const char *folder = prepared("cp $GOOD . && git add . && git commit -qm old");
    write_text(folder, "art.inc",
               "Draw = W3DScriptedModelDraw Tag\nDefaultModelConditionState\nModel = good\n"
               "Turret = NOSE\nEnd\nEnd\n");
    assert_contains(shell(folder, "git add . && w3dlint --staged").out, "art.inc:4: warning");
}

static void what_is_skipped_is_named(void **state)
{
    (void)state;
    const char *folder = prepared("git init -q part && (cd part && cp $BAD . && git add . && git commit -qm a) && "
                                  "mkdir art && cp $GOOD art && ln -s art more && git add .");
    assert_contains(assert_exits(shell(folder, "w3dlint -q --staged"), 0).err, "part: skipped: it is a submodule");
    Outcome outcome = assert_exits(shell(folder, "w3dlint -q --staged ."), 0);
    assert_contains(outcome.err, "part: skipped: it is a submodule");
    assert_contains(outcome.err, "more: skipped: it is a link to a folder");
    assert_contains(shell(folder, "w3dlint").err, "more: skipped: it is a link to a folder");
    assert_string_equal(shell(folder, "w3dlint --staged . --exclude part --exclude more").err, "");
}

static void a_baseline_keeps_what_a_sparse_checkout_leaves_out(void **state)
{
    (void)state;
    const char *folder =
        prepared("mkdir a b c && cp $BAD a && cp $BAD b && cp $BAD c && git add . && git commit -qm old && "
                 "w3dlint --write-baseline known.json && git sparse-checkout set a c && rm c/bad.w3d");
    assert_contains(shell(folder, "w3dlint --baseline known.json --select pivot").out, "1 of its entries is obsolete");
    assert_exits(shell(folder, "test ! -d b && w3dlint --write-baseline known.json"), 0);
    assert_contains(read_text(folder, "known.json"), "b/bad.w3d");
    assert_lacks(read_text(folder, "known.json"), "c/bad.w3d");
}

static void a_file_without_an_extension_is_known_by_its_start(void **state)
{
    (void)state;
    const char *folder = prepared(USE_LFS "git lfs track stored && cp $BAD plain && cp $BAD stored && git add .");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged --select pivot plain stored"), 1).out, "2 errors");
}

static void a_huge_blob_is_refused_and_the_next_is_read(void **state)
{
    (void)state;
    const char *folder = prepared("truncate -s 513M a.w3d && cp $BAD . && git -c core.compression=1 add .");
    const char *out = assert_exits(shell(folder, "w3dlint --staged -j1"), 1).out;
    assert_contains(out, "512 MiB");
    assert_contains(out, FAULT);
}

static void a_lost_blob_is_named(void **state)
{
    (void)state;
    const char *folder = prepared("cp $GOOD a.w3d && git add . && rm -rf .git/objects/?? && cp $BAD . && git add bad*");
    Outcome outcome = assert_exits(shell(folder, "w3dlint --staged -j1"), 2);
    assert_contains(outcome.err, "a.w3d: git cannot read its contents");
    assert_contains(outcome.out, FAULT);
}

/* git prints the folder and the last commit's id on lines of their own. */
static void a_line_break_in_the_folders_name_is_no_commit(void **state)
{
    (void)state;
    const char *folder = formatted("%s/art\nface", scratch_folder());
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, "git init -q && git add -A && w3dlint --staged"), 1);
    assert_exits(shell(folder, "git commit -qm first && w3dlint --staged"), 0);
}

static void it_needs_git_and_a_repository(void **state)
{
    (void)state;
    assert_contains(assert_exits(shell(scratch_folder(), "w3dlint --staged"), 2).err, "is not in a git work tree");
    Outcome outcome = shell(new_repository(), "PATH='%s' w3dlint --staged", build_folder());
    assert_contains(assert_exits(outcome, 2).err, "--staged: git cannot be started");
}

static void a_filtered_file_is_checked_as_a_checkout_would_give_it(void **state)
{
    (void)state;
    const char *folder =
        prepared("git config filter.secret.clean base64 && git config filter.secret.smudge 'base64 -d' "
                 "&& echo '*.w3d filter=secret' >.gitattributes && mkdir -- '-my art' && "
                 "cp $GOOD './-my art' && git add .");
    assert_contains(assert_exits(shell(folder, "w3dlint --staged"), 0).out, "1 file");
    Outcome outcome =
        shell(folder, "git commit -qm old && cp $BAD ./-my*/good.w3d && w3dlint --against HEAD --select change");
    assert_contains(outcome.out, "ARM");
    assert_contains(assert_exits(shell(folder, "git add . && w3dlint --staged"), 1).out, FAULT);
    outcome = shell(folder, "git config filter.secret.smudge false && git config filter.secret.required true && "
                            "w3dlint --staged");
    assert_contains(assert_exits(outcome, 2).err, "the git filter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_index_counts_and_not_the_work_tree),
        cmocka_unit_test(without_a_path_only_changes_are_checked),
        cmocka_unit_test(paths_that_the_index_lacks_are_refused),
        cmocka_unit_test(any_name_is_only_a_name),
        cmocka_unit_test(hooks_see_what_is_about_to_be_committed),
        cmocka_unit_test(links_lead_to_staged_files),
        cmocka_unit_test(submodules_and_announced_files_are_left_out),
        cmocka_unit_test(a_conflict_is_named),
        cmocka_unit_test(lfs_files_are_checked_by_content),
        cmocka_unit_test(a_pointer_that_was_never_fetched_is_no_fault),
        cmocka_unit_test(a_pointer_on_the_disk_leads_to_the_store),
        cmocka_unit_test(unmodified_files_need_no_blob),
        cmocka_unit_test(the_disk_is_not_trusted_where_git_does_not_look),
        cmocka_unit_test(bytes_that_git_converts_come_from_git),
        cmocka_unit_test(a_folder_may_be_spelled_otherwise_on_the_disk),
        cmocka_unit_test(a_staged_include_is_checked),
        cmocka_unit_test(what_is_skipped_is_named),
        cmocka_unit_test(a_baseline_keeps_what_a_sparse_checkout_leaves_out),
        cmocka_unit_test(a_file_without_an_extension_is_known_by_its_start),
        cmocka_unit_test(a_huge_blob_is_refused_and_the_next_is_read),
        cmocka_unit_test(a_lost_blob_is_named),
        cmocka_unit_test(a_line_break_in_the_folders_name_is_no_commit),
        cmocka_unit_test(it_needs_git_and_a_repository),
        cmocka_unit_test(a_filtered_file_is_checked_as_a_checkout_would_give_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
