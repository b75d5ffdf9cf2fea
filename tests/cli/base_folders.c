/* Bases as users have them: folders with strays and namesakes, and lists that were edited. */
#include "tests/support/archives.h"
#include "tests/support/asset_dat.h"
#include "tests/support/images.h"
#include "tests/support/small_mod.h"
#include "tests/support/squad.h"
#include "tests/support/test.h"

static Outcome needs_of_crate(Scene *scene, const char *options)
{
    add_textured_model(scene, "mod/crate.w3d", "wood.tga");
    return shell(formatted("%s/mod", folder_with(scene)), "w3dlint -q --needs crate %s", options);
}

static Scene with_wood(void)
{
    Scene scene = {0};
    add_tga(&scene, "Art/Textures/wood.tga", 4, 4);
    return scene;
}

static void what_is_no_archive_in_a_games_folder_is_passed_over(void **state)
{
    (void)state;
    Scene scene = {0};
    Scene members = with_wood();
    add_big(&scene, "game/Textures.big", &members);
    scene_text(&scene, "game/Empty.big", "");
    scene_text(&scene, "game/game.dat", "MZ, the program itself");
    assert_contains(assert_exits(needs_of_crate(&scene, "--base ../game"), 0).out, "from the base game");
}

static void a_broken_archive_is_refused_unless_a_manifest_excludes_it(void **state)
{
    (void)state;
    Scene scene = {0};
    Scene members = with_wood();
    Node *cut = add_big(&scene, "mod/game/Cut.big", &members);
    add_tga(&scene, "mod/game/stone.tga", 4, 4);
    node_resize(cut, cut->data.count - 1);
    add_textured_model(&scene, "mod/crate.w3d", "wood.tga");
    const char *folder = formatted("%s/mod", folder_with(&scene));
    assert_contains(assert_exits(shell(folder, "w3dlint crate.w3d --base game"), 2).err, "it ends before its member");
    write_text(folder, "game/Cut.big", "This is no archive at all.");
    assert_contains(assert_exits(shell(folder, "w3dlint crate.w3d --base game"), 2).err,
                    "Cut.big: the base cannot be read");
    assert_exits(shell(folder, "w3dlint --write-manifest list game"), 2);
    assert_exits(shell(folder, "w3dlint --write-manifest list --exclude Cut.big game"), 0);
    assert_contains(read_text(folder, "list"), "stone.tga");
}

/* Only the preferred one of the two has the bone that the skin follows. */
static void assert_prefers(const char *preferred, const char *other)
{
    Scene scene = {0};
    add_soldier_skin(&scene, "mod/gi_skn.w3d");
    add_soldier_skeleton(&scene, formatted("game/%s/gi_skl.w3d", preferred), 4);
    add_soldier_skeleton(&scene, formatted("game/%s/gi_skl.w3d", other), 2);
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "w3dlint mod --base game"), 0);
    assert_exits(shell(folder, "rm game/%s/gi_skl.w3d && w3dlint mod --base game", preferred), 1);
}

static void of_two_namesakes_the_shallower_and_then_the_first_counts(void **state)
{
    (void)state;
    assert_prefers("Art/W3D", "Data/English/Art/W3D");
    assert_prefers("Art", "Old");
    assert_prefers("Old", "Art/W3D");
}

static void a_list_that_cannot_be_read_is_refused_with_the_reason(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"w3dlint manifest 0\n", "the format's version"},
        {"w3dlint manifest 1\nfile a.tga\nmesh A.B\n", "a file or a model"},
        {"w3dlint manifest 1\nmodel a.w3d\nwheel A.B\n", "what a model holds"},
        {"w3dlint manifest 1\nfile a%Z0.tga\n", "list:2"},
        {"<<<<<<< HEAD\n", "merge conflict"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Scene scene = {0};
        scene_text(&scene, "list", rows[i][0]);
        assert_contains(assert_exits(needs_of_crate(&scene, "--base ../list"), 2).err, rows[i][1]);
    }
}

static void an_index_stands_for_the_files_that_it_lists(void **state)
{
    (void)state;
    Scene game = {0};
    add_model(&game, "rock.w3d");
    Bytes index = node_bytes(add_asset_dat_with_texture(&game, "wood.tga"));
    Scene scene = {0};
    put_bytes(scene_file(&scene, "asset.dat"), index);
    assert_contains(assert_exits(needs_of_crate(&scene, "--base ../asset.dat"), 0).out, "from the base game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_no_archive_in_a_games_folder_is_passed_over),
        cmocka_unit_test(a_broken_archive_is_refused_unless_a_manifest_excludes_it),
        cmocka_unit_test(of_two_namesakes_the_shallower_and_then_the_first_counts),
        cmocka_unit_test(a_list_that_cannot_be_read_is_refused_with_the_reason),
        cmocka_unit_test(an_index_stands_for_the_files_that_it_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
