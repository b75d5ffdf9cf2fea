/* --write-asset-dat, and what --fix does to an index. */
#include "tests/support/asset_dat.h"
#include "tests/support/edited_mod.h"
#include "tests/support/images.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static Outcome ran(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint %s", options), 0);
}

static void an_index_is_made_from_nothing(void **state)
{
    (void)state;
    Scene scene = indexed_mod_named(FIRST_NAMES);
    (void)add_tga(&scene, "Maps/Hill/Hill_art.tga", 4, 4);
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "rm asset.dat"), 0);
    assert_string_equal(ran(folder, "--write-asset-dat asset.dat --dry-run").out, "Would list 4 files in asset.dat.\n");
    assert_exits(shell(folder, "test ! -e asset.dat"), 0);
    assert_string_equal(ran(folder, "--write-asset-dat asset.dat").out, "Listed 4 files in asset.dat.\n");
    assert_holds(folder, &scene);
    (void)ran(folder, "--write-asset-dat asset.dat Art/WRECK.w3d Art/hull.tga Art");
    assert_holds(folder, &scene);
    assert_contains(ran(folder, "--write-asset-dat asset.dat --exclude WRECK.w3d").err,
                    "lacks 1 of the old one's files");
}

static void an_index_that_would_be_wrong_is_not_written(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"w3dlint --write-asset-dat Art/TANK.w3d", "refusing to write here"},
        {"echo saved game >a.dat && w3dlint --write-asset-dat a.dat", "it is not an asset.dat"},
        {"w3dlint --write-asset-dat asset.dat Nowhere", "there is no such file or folder"},
        {"w3dlint --write-asset-dat asset.dat Data", "hold no model or texture"},
        {"cp Art/WRECK.w3d Data/tank.w3d && w3dlint --write-asset-dat asset.dat", "only one file of a name"},
        {"echo text >Art/a.w3d && w3dlint --write-asset-dat asset.dat", "Art/a.w3d cannot be read as a model"},
    };
    Scene scene = indexed_mod_named(FIRST_NAMES);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *folder = folder_with(&scene);
        assert_contains(assert_exits(shell(folder, "%s", refusals[i][0]), 2).err, refusals[i][1]);
        assert_true(bytes_equal(read_bytes(folder, "asset.dat"), node_bytes(scene_file(&scene, "asset.dat"))));
    }
}

static void fix_rewrites_and_adds_entries_and_keeps_the_rest(void **state)
{
    (void)state;
    Scene scene = indexed_mod_named(FIRST_NAMES);
    add_bone(node_find(scene_file(&scene, "Art/TANK.w3d"), W3D_HIERARCHY), "LAMP", 0, (Vec3){0, 0, 1});
    (void)add_model(&scene, "Art/crate.w3d");
    (void)add_dds(&scene, "Art/Spare.dds", 4, 4);
    const char *folder = folder_with(&scene);
    assert_contains(ran(folder, "--fix --dry-run").out, "Would repair 2 findings in 2 files.");
    assert_holds(folder, &scene);
    assert_exits(shell(folder, "rm Art/WRECK.w3d"), 0);
    assert_contains(ran(folder, "--fix").out, "Art/crate.w3d: repaired: the file [ref/asset-dat-unlisted]");
    assert_lacks(ran(folder, ".").out, "asset-dat");
    assert_exits(shell(folder, "grep -qa wreck.w3d asset.dat && grep -qa spare.tga asset.dat && "
                               "test $(grep -ao 'H\\*TANK' asset.dat | wc -l) = 1"),
                 0);
}

static const char *folder_with_unterminated_name(Scene *scene)
{
    node_resize(node_find(add_model(scene, "art/w3d/a.w3d"), W3D_VERTEX_MATERIAL_NAME), strlen("Paint"));
    add_asset_dat(scene);
    return folder_with(scene);
}

static void the_index_follows_a_repair_however_the_model_is_named(void **state)
{
    (void)state;
    const char *folder = folder_with_unterminated_name(&(Scene){0});
    assert_contains(assert_exits(shell(folder, "cd art/w3d && w3dlint --fix a.w3d"), 0).out, "0 errors, 0 warnings");
    assert_contains(ran(folder, ".").out, "0 errors, 0 warnings");
}

static void a_model_and_its_index_change_together_or_not_at_all(void **state)
{
    (void)state;
    Scene scene = {0};
    const char *folder = folder_with_unterminated_name(&scene);
    assert_contains(assert_exits(shell(folder, "FAULT='rename 4 fail' w3dlint-faulty --fix"), 2).err, "left as it was");
    assert_holds(folder, &scene);
    assert_exits(shell(folder, "cd art/w3d && FAULT='rename 4 kill' w3dlint-faulty --fix a.w3d"), 137);
    assert_contains(shell(folder, "cd art/w3d && w3dlint a.w3d").err, "has now been undone");
    assert_holds(folder, &scene);
}

static void a_locked_model_holds_back_no_other(void **state)
{
    (void)state;
    Scene scene = {0};
    node_resize(node_find(add_model(&scene, "art/w3d/b.w3d"), W3D_VERTEX_MATERIAL_NAME), strlen("Paint"));
    const char *folder = folder_with_unterminated_name(&scene);
    Outcome outcome = assert_exits(shell(folder, "chmod a-w art/w3d/a.w3d && w3dlint --fix"), 2);
    assert_contains(outcome.err, "a.w3d: the file is read-only");
    assert_contains(outcome.out, "b.w3d: repaired");
    assert_lacks(outcome.out, "asset-dat");
}

static void an_unreadable_index_holds_back_a_repair_that_moves_chunks(void **state)
{
    (void)state;
    const char *folder = folder_with_unterminated_name(&(Scene){0});
    write_text(folder, "asset.dat", "version https://git-lfs.github.com/spec/v1\n");
    assert_contains(assert_exits(shell(folder, "w3dlint --fix"), 1).out, "asset.dat would have to follow");
    assert_contains(ran(folder, "--fix --unsafe-fixes").out, "Rebuild asset.dat");
    (void)ran(folder, "--write-asset-dat asset.dat");
    assert_contains(ran(folder, ".").out, "0 errors, 0 warnings");
}

static void the_entry_of_another_file_of_the_name_stays(void **state)
{
    (void)state;
    Scene scene = indexed_mod_named(FIRST_NAMES);
    (void)add_model(&scene, "Old/tank.w3d");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --fix").out, "another file has this one's");
    assert_holds(folder, &scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_index_is_made_from_nothing),
        cmocka_unit_test(an_index_that_would_be_wrong_is_not_written),
        cmocka_unit_test(fix_rewrites_and_adds_entries_and_keeps_the_rest),
        cmocka_unit_test(the_index_follows_a_repair_however_the_model_is_named),
        cmocka_unit_test(a_model_and_its_index_change_together_or_not_at_all),
        cmocka_unit_test(a_locked_model_holds_back_no_other),
        cmocka_unit_test(an_unreadable_index_holds_back_a_repair_that_moves_chunks),
        cmocka_unit_test(the_entry_of_another_file_of_the_name_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
