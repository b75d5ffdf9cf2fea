/* --against, in real repositories. */
#include "tests/support/revisions.h"
#include "tests/support/test.h"

#define GATE "w3dlint --select change --fail-on warning "
#define OUT_OF_SYNC "can put multiplayer out of sync"
#define USE_LFS "git lfs install --local && git lfs track '*.w3d' && "

/* One commit holds art/tank.w3d, and art/skin.w3d with its skeleton in art/tank_skl.w3d. Other revisions of them lie
 * in "..". `first` runs before that commit. */
static const char *repository(const char *first)
{
    Scene scene = {0};
    add_tank(&scene, "repository/art/tank.w3d");
    add_tank_bones(scene_file(&scene, "repository/art/tank_skl.w3d"), "TANK_SKL");
    add_tank_parts(scene_file(&scene, "repository/art/skin.w3d"), "TANK_SKL");
    move_bone(add_tank(&scene, "moved.w3d"), TANK_MUZZLE, (Vec3){5, 0, 0});
    set_text(node_find(add_tank(&scene, "repainted.w3d"), W3D_TEXTURE_NAME), "desert.tga");
    move_bone(add_tank_bones(scene_file(&scene, "moved_skl.w3d"), "TANK_SKL"), TANK_MOUNT, (Vec3){0, 0, 9});
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    folder = formatted("%s/repository", folder);
    assert_exits(shell(folder, "git init -q -b main && %s git add . && git commit -qm first", first), 0);
    return folder;
}

static void a_muzzle_fails_the_gate_and_a_texture_does_not(void **state)
{
    (void)state;
    const char *folder = repository("");
    assert_exits(shell(folder, GATE "--against HEAD --fail-on info"), 0);
    Outcome outcome = shell(folder, "cp ../repainted.w3d art/tank.w3d && " GATE "--against HEAD");
    assert_contains(assert_exits(outcome, 0).out, "art/tank.w3d: info: mesh BODY: its textures changed");
    assert_lacks(assert_exits(shell(folder, "w3dlint --against HEAD"), 0).out, "change/");
    assert_contains(assert_exits(shell(folder, "cp ../moved.w3d art/tank.w3d && " GATE "--against HEAD"), 1).out,
                    OUT_OF_SYNC);
    assert_exits(shell(folder, GATE "--against HEAD art/skin.w3d"), 0);
    assert_exits(shell(folder, "git commit -qam second && " GATE "--against HEAD"), 0);
    assert_exits(shell(folder, "cd art && " GATE "--against :/first tank.w3d"), 1);
    assert_exits(shell("/", GATE "--against main~ '%s'", folder), 1);
}

static void every_format_tells_of_it(void **state)
{
    (void)state;
    static const char *const formats[] = {"text", "json", "junit", "sarif", "github", "gitlab", "html"};
    const char *folder = repository("");
    assert_exits(shell(folder, "cp ../moved.w3d art/tank.w3d && rm art/skin.w3d"), 0);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *out = assert_exits(shell(folder, GATE "--against HEAD --format %s", formats[i]), 1).out;
        assert_contains(out, OUT_OF_SYNC);
        assert_contains(out, "the model was removed");
    }
}

static void a_skeleton_file_has_one_finding(void **state)
{
    (void)state;
    const char *folder = repository("");
    const char *out =
        assert_exits(shell(folder, "cp ../moved_skl.w3d art/tank_skl.w3d && " GATE "--against HEAD"), 1).out;
    assert_contains(out, "art/tank_skl.w3d: warning: bone MUZZLE01");
    assert_lacks(out, "skin.w3d");
    out = assert_exits(shell(folder, GATE "--against HEAD art/skin.w3d"), 1).out;
    assert_contains(out, "art/skin.w3d: warning: bone MUZZLE01");
    assert_contains(out, "with its parent MOUNT in art/tank_skl.w3d");
}

static void both_revisions_resolve_alike(void **state)
{
    (void)state;
    const char *folder = repository("mkdir rigs art/retail && mv art/tank_skl.w3d rigs && "
                                    "cp ../moved_skl.w3d art/retail/tank_skl.w3d && "
                                    "printf '[w3dlint]\\nexclude = art/retail/**' > w3dlint.ini &&");
    assert_exits(shell(folder, "touch -d 2001-01-01 art/skin.w3d && " GATE "--against HEAD art/skin.w3d"), 0);
    assert_exits(shell(folder, "cp ../moved_skl.w3d rigs/tank_skl.w3d && " GATE "--against HEAD art/skin.w3d"), 1);
}

static void no_warning_rests_on_a_guess_between_skeletons(void **state)
{
    (void)state;
    const char *folder = repository("mkdir rigs && mv art/tank_skl.w3d rigs &&");
    assert_exits(
        shell(folder, "mkdir other && cp ../moved_skl.w3d other/tank_skl.w3d && git add . && " GATE "--against HEAD"),
        0);
}

static void a_new_file_is_no_finding(void **state)
{
    (void)state;
    const char *folder = repository("");
    assert_exits(shell(folder, "cp ../moved.w3d a.w3d && cp a.w3d '*.w3d' && git add ':(literal)*.w3d' && " GATE
                               "--against HEAD --fail-on info"),
                 0);
}

static void renames_are_followed(void **state)
{
    (void)state;
    static const char *const renames[] = {
        "rm art/tank.w3d && cp ../moved.w3d art/TANK.W3D",
        "rm art/tank.w3d && cp ../moved.w3d tank.w3d && git add .",
        "git mv art/tank.w3d 'art/-a b.w3d' && cp ../moved.w3d art/-a*",
        "git rm -q --cached art/tank.w3d && cp ../moved.w3d art/tank.w3d",
    };
    for (size_t i = 0; i < COUNT_OF(renames); i++) {
        const char *out = assert_exits(shell(repository(""), "%s && " GATE "--against HEAD", renames[i]), 1).out;
        assert_contains(out, OUT_OF_SYNC);
        assert_lacks(out, "removed");
    }
}

static void with_staged_it_compares_the_index(void **state)
{
    (void)state;
    const char *folder = repository("");
    assert_exits(shell(folder, "cp ../moved.w3d art/tank.w3d && " GATE "--staged --against HEAD ."), 0);
    Outcome outcome = shell(folder, "git rm -q art/skin.w3d && git add . && cp ../repainted.w3d art/tank.w3d && "
                                    "GIT_LITERAL_PATHSPECS=1 " GATE "--staged --against HEAD");
    assert_contains(assert_exits(outcome, 1).out, OUT_OF_SYNC);
    assert_contains(outcome.out, "art/skin.w3d: info: the model was removed");
}

static void mending_a_broken_model_passes(void **state)
{
    (void)state;
    const char *folder = repository("truncate -s 700 art/tank.w3d &&");
    Outcome outcome = shell(folder, "cp ../repainted.w3d art/tank.w3d && " GATE "--against HEAD");
    assert_contains(assert_exits(outcome, 0).out, "info: the old revision is damaged");
}

static void lfs_is_read_and_fetched(void **state)
{
    (void)state;
    const char *folder = repository(USE_LFS);
    assert_contains(shell(folder, "cp ../moved.w3d art/tank.w3d && " GATE "--against HEAD").out, OUT_OF_SYNC);
    assert_exits(shell(folder, "git commit -qam second && git clone -q \"file://$PWD\" ../clone && cd ../clone && "
                               "git lfs install --local && git lfs pull && cp -R . ../offline"),
                 0);
    assert_contains(assert_exits(shell(folder, "cd ../clone && " GATE "--against HEAD~"), 1).out, OUT_OF_SYNC);
    Outcome outcome = shell(folder, "rm -r .git/lfs && cd ../offline && " GATE "--against HEAD~");
    assert_contains(assert_exits(outcome, 2).err, "art/tank.w3d: its old revision cannot be read: Git LFS does not");
}

static void a_missing_revision_gets_advice(void **state)
{
    (void)state;
    const char *folder = repository("git commit -q --allow-empty -m root &&");
    static const char *const revisions[] = {"mian",
                                            "--output=made",
                                            "HEAD~..HEAD",
                                            "^HEAD",
                                            "$(touch made)",
                                            "HEAD:art/tank.w3d",
                                            "1234567890123456789012345678901234567890"};
    for (size_t i = 0; i < COUNT_OF(revisions); i++) {
        Outcome outcome = shell(folder, "w3dlint '--against=%s'", revisions[i]);
        assert_contains(assert_exits(outcome, 2).err, formatted("--against: git knows no revision '%s'", revisions[i]));
    }
    assert_exits(shell(folder, "test -e made"), 1);
    Outcome outcome =
        shell(folder, "git clone -q --depth 1 \"file://$PWD\" ../a && cd ../a && w3dlint --against HEAD~");
    assert_contains(assert_exits(outcome, 2).err, "git fetch --unshallow");
    assert_contains(assert_exits(shell(folder, "w3dlint --against HEAD . ../moved.w3d"), 2).err,
                    "outside the git work");
    assert_contains(assert_exits(shell(folder, "cd .. && w3dlint --against HEAD"), 2).err, "not in a git work tree");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_muzzle_fails_the_gate_and_a_texture_does_not),
        cmocka_unit_test(every_format_tells_of_it),
        cmocka_unit_test(a_skeleton_file_has_one_finding),
        cmocka_unit_test(both_revisions_resolve_alike),
        cmocka_unit_test(no_warning_rests_on_a_guess_between_skeletons),
        cmocka_unit_test(a_new_file_is_no_finding),
        cmocka_unit_test(renames_are_followed),
        cmocka_unit_test(with_staged_it_compares_the_index),
        cmocka_unit_test(mending_a_broken_model_passes),
        cmocka_unit_test(lfs_is_read_and_fetched),
        cmocka_unit_test(a_missing_revision_gets_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
