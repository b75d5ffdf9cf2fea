/* A Renegade mod: its presets in queries, commits and edits, and the package of a level. */
#include "tests/support/archives.h"
#include "tests/support/presets.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"
#include "tests/support/vehicle.h"

enum {
    RIFLE = 30
};

/* The weapon lies in another database than its users. */
static Scene mod(void)
{
    Scene scene = {0};
    scene_text(&scene, "w3dlint.ini", "[w3dlint]\ngame = renegade\n");
    add_rigged_model(&scene, "JEEP", "WheelP01ES,MUZZLEA0");
    static const char *const others[] = {"f_gm_rifl", "f_cm_rifl", "wreck", "cars", "Scout", "sign"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        add_model(&scene, formatted("%s.w3d", others[i]));
    add_weapon(add_database(&scene, "objects.ddb"), RIFLE, "Rifle", "guns\\f_gm_rifl.w3d", "hud\\icon.tga");
    Node *presets = add_database(&scene, "temps20.ddb");
    add_script(add_unit(presets, 10, "Scout", PHYSICS_WHEELED, "cars\\jeep.w3d", RIFLE), "3,wreck,sign.w3d");
    add_unit(presets, 20, "Taxi", PHYSICS_WHEELED, "jeep", 0);
    return scene;
}

static const char *answer(const char *folder, const char *options, int status)
{
    return assert_exits(shell(folder, "w3dlint -q %s 2>&1", options), status).out;
}

static void queries_follow_presets(void **state)
{
    (void)state;
    Scene scene = mod();
    const char *folder = folder_with(&scene);
    assert_string_equal(answer(folder, "", 0), "");
    assert_string_equal(answer(folder, "--who-uses jeep", 0), "preset Scout: temps20.ddb\npreset Taxi: temps20.ddb\n");
    assert_string_equal(answer(folder, "--who-uses f_cm_rifl", 0),
                        "preset Rifle: objects.ddb\n  preset Scout: temps20.ddb\n");
    assert_string_equal(answer(folder, "--who-uses Rifle", 0), "preset Scout: temps20.ddb\n");
    assert_contains(answer(folder, "--who-uses wreck", 0), "perhaps");
    assert_string_equal(answer(folder, "--base none --needs Scout", 0),
                        "model SIGN: sign.w3d\n"
                        "model JEEP: JEEP.w3d\n"
                        "preset Rifle: objects.ddb\n"
                        "  model F_GM_RIFL: f_gm_rifl.w3d\n"
                        "  model F_CM_RIFL: f_cm_rifl.w3d\n"
                        "  texture icon.tga: MISSING; named in objects.ddb\n");
}

/* Neither a folder in a path nor the name of a preset uses a model. */
static void unused_art_is_that_which_no_preset_names(void **state)
{
    (void)state;
    Scene scene = mod();
    const char *folder = folder_with(&scene);
    assert_string_equal(answer(folder, "--unused | grep -o '[A-Za-z_]*[.]w3d' | LC_ALL=C sort", 0),
                        "Scout.w3d\ncars.w3d\n");
    assert_exits(shell(folder, "truncate -s -9 temps20.ddb"), 0);
    assert_contains(answer(folder, "--unused", 2), "temps20.ddb");
}

static void a_commit_cannot_remove_what_presets_or_levels_need(void **state)
{
    (void)state;
    Scene scene = mod();
    add_dependencies(&scene, "level.dep", "CARS.w3d");
    const char *folder = repository_with(&scene);
    assert_exits(shell(folder, "git rm -q JEEP.w3d cars.w3d"), 0);
    const char *report = answer(folder, "--staged", 1);
    assert_contains(report, "temps20.ddb: error: Preset Scout: this change removes JEEP.w3d");
    assert_contains(report, "level.dep: error: Level level: this change removes cars.w3d");
}

static void a_rename_lists_the_presets_that_it_cannot_change(void **state)
{
    (void)state;
    Scene scene = mod();
    const char *folder = folder_with(&scene);
    Bytes before = read_bytes(folder, "temps20.ddb");
    assert_contains(answer(folder, "--rename-model jeep=buggy", 2), "Scout in temps20.ddb, Taxi in temps20.ddb");
    assert_contains(answer(folder, "--rename-model jeep=buggy --exclude temps20.ddb", 0),
                    "Taxi in temps20.ddb still names jeep");
    assert_exits(shell(folder, "test -f buggy.w3d && test ! -f JEEP.w3d"), 0);
    assert_true(bytes_equal(before, read_bytes(folder, "temps20.ddb")));
}

static void a_package_must_hold_what_the_game_lacks(void **state)
{
    (void)state;
    Scene game = {0};
    add_model(&game, "tree.w3d");
    Scene members = {0};
    add_model(&members, "hill.w3d");
    add_packed(&members, "map.lsd", "level");
    add_dependencies(&members, "map.dep", "HILL.w3d TREE.w3d ROCK.w3d");
    Node *presets = add_database(&members, "map.ddb");
    add_unit(presets, 10, "Jeep", PHYSICS_WHEELED, "jeep.w3d", 0);
    add_terrain(presets, 20, "Another level", "valley.w3d");
    Scene scene = {0};
    add_mix(&scene, "game/always.dbs", &game);
    add_mix(&scene, "export/map.mix", &members);
    add_mix(&scene, "export/mod.pkg", &members);
    add_model(&scene, "export/rock.w3d");
    const char *folder = folder_with(&scene);
    for (int i = 0; i < 2; i++) {
        const char *report = answer(folder, formatted("--base game export/%s", i ? "mod.pkg" : "map.mix"), 0);
        assert_contains(report, "map.dep: warning: model ROCK");
        assert_contains(report, "map.ddb: warning: model jeep");
        assert_lacks(report, "HILL");
        assert_lacks(report, "TREE");
        assert_lacks(report, "valley");
    }
}

static void presets_tell_the_game(void **state)
{
    (void)state;
    Scene scene = {0};
    add_database(&scene, "temps20.ddb");
    set_u32(node_find(add_model(&scene, "jeep.w3d"), W3D_MESH_HEADER3), 0, VERSION(5, 0));
    const char *folder = repository_with(&scene);
    assert_string_equal(answer(folder, "--detect-game", 0), "renegade\n");
    (void)answer(folder, "--init", 0);
    assert_contains(read_text(folder, "w3dlint.ini"), "game = renegade");
    assert_contains(read_text(folder, ".gitattributes"), "*.[dD][dD][bB] binary");
}

static void a_missing_part_is_never_the_model_itself(void **state)
{
    (void)state;
    Scene scene = {0};
    add_part(node_find(add_model(&scene, "v_light_tank.w3d"), W3D_HLOD_LOD_ARRAY), "V_LIGHT_TANK2", 0);
    add_part(node_find(add_model(&scene, "v_heavy_tank.w3d"), W3D_HLOD_LOD_ARRAY), "MZ_V_LIGHT_TANK", 0);
    const char *report = answer(folder_with(&scene), "--base none", 0);
    assert_contains(report, "the part V_LIGHT_TANK2 is missing");
    assert_contains(report, "the part MZ_V_LIGHT_TANK is missing");
    assert_lacks(report, "did you mean");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_follow_presets),
        cmocka_unit_test(unused_art_is_that_which_no_preset_names),
        cmocka_unit_test(a_commit_cannot_remove_what_presets_or_levels_need),
        cmocka_unit_test(a_rename_lists_the_presets_that_it_cannot_change),
        cmocka_unit_test(a_package_must_hold_what_the_game_lacks),
        cmocka_unit_test(presets_tell_the_game),
        cmocka_unit_test(a_missing_part_is_never_the_model_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
