/* A rename takes along all that the game finds by the old name and a suffix. */
#include "tests/support/images.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static const char *edited(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint %s", options), 0).out;
}

static Scene ram_named(const char *name, const char *ground)
{
    Scene scene = {0};
    static const char *const suffixes[] = {"", "M", "L"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        (void)add_model(&scene, formatted("art/%s%s.w3d", name, suffixes[i]));
    (void)add_model(&scene, "art/RAMP.w3d");
    (void)add_tga(&scene, formatted("art/terrain/%s.tga", ground), 64, 64);
    (void)add_tga(&scene, formatted("art/terrain/%s_nrm.tga", ground), 64, 64);
    scene_text(&scene, "data/a.ini",
               formatted("Object A\n Draw = W3DScriptedModelDraw Tag\n  StaticModelLODMode = Yes\n"
                         "  DefaultModelConditionState\n   Model = %s\n  End\n"
                         "  ModelConditionState = DAMAGED\n   Model = %sL\n  End\n End\nEnd\n"
                         "Terrain Grass\n Texture = %s.tga\nEnd\n",
                         name, name, ground));
    return scene;
}

static void assert_same(const char *folder, Scene scene)
{
    assert_exits(shell(folder, "diff -r . '%s'", folder_with(&scene)), 0);
}

static void a_model_brings_its_coarser_variants_and_terrain_its_normal_map(void **state)
{
    (void)state;
    Scene scene = ram_named("RAM", "grass");
    const char *folder = folder_with(&scene);
    assert_contains(edited(folder, "--rename-model ram=SIEGE"), "art/SIEGEM.w3d: renamed from RAMM.w3d");
    assert_contains(edited(folder, "--rename-texture grass=meadow"), "meadow_nrm.tga: renamed from grass_nrm.tga");
    assert_same(folder, ram_named("SIEGE", "meadow"));
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-model SIEGE=FIFTEEN_LETTERS"), 2).err,
                    "FIFTEEN_LETTERSL is too long");
    assert_exits(shell(folder, "cp art/RAMP.w3d art/XM.w3d && cp art/terrain/meadow.tga art/terrain/x_nrm.tga"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-model SIEGE=X"), 2).err, "XM is taken");
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-texture meadow=x"), 2).err, "x_nrm is taken");
}

static Scene tank_with(const char *series, const char *more_lines)
{
    Scene scene = {0};
    Node *skeleton = node_find(add_model(&scene, "TANK.w3d"), W3D_HIERARCHY);
    add_bone(skeleton, formatted("%s01", series), 0, (Vec3){0, 0, 1});
    add_bone(skeleton, formatted("%s02", series), 0, (Vec3){0, 0, 2});
    add_bone(skeleton, "WeaponAFX", 0, (Vec3){0, 0, 3});
    add_bone(skeleton, "TURRET", 0, (Vec3){0, 0, 4});
    add_bone(skeleton, "TURRET01", 0, (Vec3){0, 0, 5});
    scene_text(&scene, "a.ini",
               formatted("Object A\n Draw = W3DModelDraw Tag\n  DefaultConditionState\n   Model = Tank\n"
                         "   WeaponLaunchBone = PRIMARY %s\n   ParticleSysBone = %s02 Smoke\n   Turret = Turret\n"
                         "  End\n%s End\nEnd\n",
                         series, series, more_lines));
    return scene;
}

static void a_bone_without_its_number_stands_for_the_series(void **state)
{
    (void)state;
    Scene scene = tank_with("WeaponA", "");
    const char *folder = folder_with(&scene);
    (void)edited(folder, "--rename-bone WeaponA=Rocket TANK.w3d");
    assert_same(folder, tank_with("Rocket", ""));
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-bone Rocket=Turret TANK.w3d"), 2).err,
                    "Turret01 is taken by a bone");
    assert_lacks(edited(folder, "--rename-bone Turret=Top TANK.w3d"), "TURRET01");
}

static void advice_on_a_shared_line_can_be_followed(void **state)
{
    (void)state;
    Scene scene = tank_with("WeaponA", "  ConditionState = DAMAGED\n   Model = Retail_D\n  End\n");
    const char *folder = folder_with(&scene);
    const char *said = assert_exits(shell(folder, "w3dlint --rename-bone Turret=Top TANK.w3d"), 2).err;
    assert_contains(said, "a.ini:7 also serves Retail_D, which this edit cannot change");
    assert_contains(said, "Copy the line into each state");
    assert_exits(shell(folder, "sed -i 's/Model = Retail_D/&\\n   Turret = Turret/' a.ini"), 0);
    (void)edited(folder, "--rename-bone Turret=Top TANK.w3d");
    assert_contains(read_text(folder, "a.ini"), "Turret = Top\n");
    assert_contains(read_text(folder, "a.ini"), "Retail_D\n   Turret = Turret\n");
}

static void a_suggested_short_name_stays_readable(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"usa_airb_dirtD_d", "usa_airb_drtD_d"},
        {"TomahawkBattery_D", "TomahawkBttry_D"},
        {"xyz_bcdfghjklmnp01_d", "xyz_bcdfghj01_d"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Scene scene = {0};
        (void)add_model(&scene, "a.w3d");
        assert_contains(shell(folder_with(&scene), "mv a.w3d %s.w3d && w3dlint", names[i][0]).out,
                        formatted("--rename-model \"%s=%s\"", names[i][0], names[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_brings_its_coarser_variants_and_terrain_its_normal_map),
        cmocka_unit_test(a_bone_without_its_number_stands_for_the_series),
        cmocka_unit_test(advice_on_a_shared_line_can_be_followed),
        cmocka_unit_test(a_suggested_short_name_stays_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
