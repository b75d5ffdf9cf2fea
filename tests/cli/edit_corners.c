/* Edits where a name is written in an unusual way, or something of the same name must be left alone. */
#include "tests/support/animations.h"
#include "tests/support/archives.h"
#include "tests/support/containers.h"
#include "tests/support/edited_mod.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/squad.h"
#include "tests/support/test.h"

static const char *edited(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint %s", options), 0).out;
}

static const char *refused(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint %s", options), 2).err;
}

static const char *mod_with_state(const char *lines, const char *behaviors)
{
    Scene scene = small_mod();
    scene_text(&scene, "Data/INI/More.ini",
               formatted("Object More\n  Draw = W3DModelDraw Tag\n    DefaultConditionState\n%s    End\n  End\n%sEnd\n",
                         lines, behaviors));
    return folder_with(&scene);
}

static void only_names_that_windows_and_the_games_take_pass(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    static const char *const unfit[] = {"lpt9", "CON",  "prn", "Nul", ".x", "x.", "\"$(printf 'a\\tb')\"",
                                        "a--b", "'a;b'"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        assert_contains(refused(folder, formatted("--rename-model Tank=%s", unfit[i])), "name");
    static const char *const fit[] = {"COM0", "COMA", "a-b"};
    for (size_t i = 0; i < COUNT_OF(fit); i++)
        assert_contains(edited(folder, formatted("--dry-run --rename-model Tank=%s", fit[i])), "Would change 2 files");
    static const char *const malformed[] = {"--set-bone =A@1,2,3", "--set-bone A=@1,2,3", "--set-bone A=B@1,,3",
                                            "--set-bone A=B@1,2x,3", "--rename-bone =B"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_contains(refused(folder, formatted("%s .", malformed[i])), "it takes");
    assert_contains(refused(folder, "--rename-bone A=B --rename-mesh C=B ."), "one name");
}

static void a_word_is_rewritten_once_however_many_use_it(void **state)
{
    (void)state;
    const char *folder =
        mod_with_state("      Model = HEAVY\n    End\n    ConditionState = DAMAGED\n      Model = HEAVY\n", "");
    write_text(folder, "Data/INI/Macros.inc", "#define HEAVY Tank\n");
    assert_contains(edited(folder, "--rename-model Tank=Panzer"), "Macros.inc:1: Tank -> Panzer\n");
    assert_string_equal(read_text(folder, "Data/INI/Macros.inc"), "#define HEAVY Panzer\n");
    write_text(folder, "Data/INI/ParticleSystem.ini", "ParticleSystem A\n  ParticleName = \"smoke.tga\"\nEnd\n");
    assert_contains(edited(folder, "--rename-texture 'smoke=thick smoke'"), "smoke.tga -> thick smoke.tga");
}

static void a_prefix_of_names_is_listed(void **state)
{
    (void)state;
    const char *folder = mod_with_state("      Model = GI_SKN\n      ModelAnimationPrefix = GI_R\n", "");
    assert_contains(edited(folder, "--rename-model gi_run=jog"), "More.ini:5: left as it is");
    assert_lacks(edited(folder, "--rename-model Tank=Panzer"), "left as it is");
}

static void a_line_that_may_serve_a_retail_model_is_refused(void **state)
{
    (void)state;
    const char *folder = mod_with_state("      Model = Tank\n      ParticleSysBone = Turret Smoke_Puff\n    End\n"
                                        "    ConditionState = RUBBLE\n      Model = Retail\n",
                                        "");
    assert_contains(refused(folder, "--rename-bone TURRET=TOP Art"), "also serves Retail");
    assert_contains(edited(folder, "--base none --rename-bone TURRET=TOP Art"), "More.ini:5: Turret -> TOP");
    folder = mod_with_state("      Model = GI_SKN\n      Turret = Turret\n", "");
    assert_lacks(edited(folder, "--rename-bone TURRET=TOP Art/W3D/Tank*"), "More.ini");
    folder = mod_with_state(
        "      Model = Tank\n      Turret = Turret\n    End\n    ConditionState = RUBBLE\n      Model = GI_SKN\n", "");
    assert_contains(refused(folder, "--exclude x --rename-bone TURRET=TOP Art/W3D/Tank.w3d Art/W3D/gi_skl.w3d"),
                    "Tank_D");
    assert_exits(shell(folder, "rm Art/W3D/gi_skl.w3d"), 0);
    assert_contains(refused(folder, "--rename-bone TURRET=TOP Art"), "also serves GI_SKN");
}

static void bones_that_a_behaviour_implies_are_warned_of(void **state)
{
    (void)state;
    const char *folder =
        mod_with_state("      Model = Tank\n", "  Behavior = GarrisonContain Tag2\n    ContainMax = 1\n  End\n");
    assert_contains(edited(folder, "--rename-bone BODY=FIREPOINT01 Art/W3D/Tank.w3d"),
                    "game logic reads FIREPOINT01 (Data/INI/More.ini:7)");
    assert_contains(edited(folder, "--set-bone FIREPOINT01=ROOTTRANSFORM@0,0,9 Art/W3D/Tank.w3d"),
                    "game logic reads FIREPOINT01");
    assert_contains(edited(folder, "--rename-bone FIREPOINT01=BODY Art/W3D/Tank.w3d"), "game logic reads FIREPOINT01");
    assert_lacks(edited(folder, "--rename-bone BODY=Body Art/W3D/Tank_D.w3d"), "warning");
    assert_lacks(edited(folder, "--set-bone LAMP=BODY@0,0,1 Art/W3D/Tank_D.w3d"), "warning");
}

static void like_names_in_other_objects_stay(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    Node *other = add_aggregate(scene_file(&scene, "Art/OTHER.w3d"), "OTHER", "WRECK");
    (void)add_attachment(other, "SMOKE", "TURRET");
    (void)add_attachment(other, "SMOKE", "BODY");
    Node *twin = add_model(&scene, "Art/TWIN.w3d");
    (void)add_mesh(twin, "TANK", "GUN");
    (void)add_part(node_find(twin, W3D_HLOD_LOD_ARRAY), "TANK.GUN", 0);
    Node *level = node_find(add_model(&scene, "Art/LEVEL.w3d"), W3D_HLOD);
    (void)add_part(add_hlod_array(level, W3D_HLOD_PROXY_ARRAY), "TANK.GUN", 0);
    (void)add_part(add_hlod_array(node_find(scene_file(&scene, "Art/WRECK.w3d"), W3D_HLOD), W3D_HLOD_PROXY_ARRAY),
                   "TANK.GUN", 0);
    (void)add_attachment(node_find(scene_file(&scene, "Art/ARMED.w3d"), W3D_AGGREGATE), "SMOKE", "ROOTTRANSFORM");
    const char *folder = folder_with(&scene);
    const char *said =
        edited(folder, "--rename-bone TURRET=TOP Art/TANK.w3d && w3dlint --rename-mesh GUN=CANNON Art/TANK.w3d");
    assert_lacks(said, "OTHER.w3d");
    assert_lacks(said, "TWIN.w3d");
    assert_lacks(said, "LEVEL.w3d");
    assert_contains(said, "Art/ARMED.w3d: bone TURRET -> TOP\n");
    assert_contains(said, "Art/WRECK.w3d: part TANK.GUN -> TANK.CANNON\n");
    assert_contains(refused(folder, "--rename-mesh Lid=body Art/chest.ms3d"), "taken by a group");
    assert_contains(refused(folder, "--set-bone A=Base@0,0,0 Art/chest.ms3d"), "no W3D skeleton");
    assert_contains(edited(folder, "--rename-mesh CANNON=Cannon Art/TANK.w3d"), "mesh CANNON -> Cannon");
    assert_contains(edited(folder, "--rename-model TWIN=PAIR"), "name TWIN -> PAIR");
    assert_exits(shell(folder, "grep -qa TANK.GUN Art/PAIR.w3d"), 0);
}

static Scene morph_named(const char *skeleton, const char *pose)
{
    Scene scene = {0};
    (void)add_bone(add_hierarchy(scene_file(&scene, formatted("%s.w3d", skeleton)), skeleton), "JAW", 0, (Vec3){0});
    (void)add_channel(add_animation(scene_file(&scene, formatted("%s.w3d", pose)), skeleton, pose, 2), 1, 0);
    Node *morph = add_morph_animation(scene_file(&scene, "TALK.w3d"), skeleton, "TALK", 2, 2);
    (void)add_morph_channel(morph, formatted("%s.%s", skeleton, pose));
    return scene;
}

static void a_pose_names_two_files(void **state)
{
    (void)state;
    Scene scene = morph_named("HEAD", "POSES");
    Scene renamed = morph_named("A_LONGER_HEAD", "P");
    const char *folder = folder_with(&scene);
    (void)edited(folder, "--rename-model HEAD=A_LONGER_HEAD && w3dlint --rename-model POSES=P");
    assert_holds(folder, &renamed);
}

static void only_members_that_use_the_name_stop_an_edit(void **state)
{
    (void)state;
    Scene scene = morph_named("HEAD", "POSES");
    Scene members = {0};
    *scene_file(&members, "Art/W3D/TALK.w3d") = *scene.items[--scene.count].contents;
    (void)add_soldier_skin(&members, "Art/W3D/gi_skn.w3d");
    (void)add_soldier_skeleton(&scene, "gi_skl.w3d", 4);
    put_tank(&scene, "tank.w3d", "TURRET", "hull.tga");
    put_tank(&members, "Art/W3D/tank.w3d", "TURRET", "hull.tga");
    put_tank(&members, "Art/W3D/jeep.w3d", "TURRET", "other.tga");
    (void)add_dds(&scene, "hull.dds", 4, 4);
    (void)add_dds(&members, "Art/Textures/other.dds", 4, 4);
    scene_text(&members, "Data/INI/a.ini", "Object A\n  Model = tank9 Tanker\n  Turret = Turret\nEnd\n");
    (void)add_big(&scene, "more.big", &members);
    const char *folder = folder_with(&scene);
    assert_contains(refused(folder, "--rename-model POSES=P"), "TALK.w3d would have to change");
    assert_contains(refused(folder, "--rename-model gi_skl=P"), "gi_skn.w3d would have to change");
    (void)edited(folder, "--rename-texture hull=skin && w3dlint --rename-bone TURRET=TOP tank.w3d && w3dlint "
                         "--rename-mesh BODY=HULL tank.w3d");
}

static void the_index_lists_each_new_texture_of_the_project_once(void **state)
{
    (void)state;
    Scene scene = indexed_mod_named(FIRST_NAMES);
    (void)add_ms3d(&scene, "Art/chest.ms3d", draft_chest());
    const char *folder = folder_with(&scene);
    assert_lacks(edited(folder, "--rename-model chest=box"), "asset.dat");
    assert_lacks(edited(folder, "--rename-bone TURRET=TOP Art/TANK.w3d"), "asset.dat");
    (void)edited(folder, "--replace-texture hull=retail_too Art/TANK.w3d");
    assert_exits(shell(folder, "test $(grep -ao retail_too asset.dat | wc -l) = 2"), 0);
    (void)edited(folder,
                 "--replace-texture retail_too=hull Art/TANK.w3d && w3dlint --rename-bone TOP=TURRET Art/TANK.w3d");
    assert_true(bytes_equal(read_bytes(folder, "asset.dat"), node_bytes(scene_file(&scene, "asset.dat"))));
    assert_contains(refused(folder, "--replace-texture hull=$(printf %0255d 0) Art/TANK.w3d"),
                    "a name is too long for it");
    assert_contains(refused(folder, "--replace-texture hull.png=x Art/TANK.w3d"), "none of these");
}

static void a_journal_that_was_never_finished_is_dropped(void **state)
{
    (void)state;
    static const char *const starts[] = {"", "w3dlint jour", "w3dlint journal 1\n-\tArt/W3D/a.w3d\tArt/W3D/Tank.w3d\n"};
    Scene scene = small_mod();
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const char *folder = folder_with(&scene);
        write_text(folder, ".w3dlint-journal", starts[i]);
        assert_contains(shell(folder, "cd Art/W3D && w3dlint").err, "undone");
        assert_holds(folder, &scene);
    }
    scene_text(&scene, "Art/a:b/Jeep.ini", "ParticleSystem A\n  ParticleName = hull.tga\nEnd\n");
    assert_contains(refused(folder_with(&scene), "--rename-texture hull=x"), "Windows does not allow its path");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_names_that_windows_and_the_games_take_pass),
        cmocka_unit_test(a_word_is_rewritten_once_however_many_use_it),
        cmocka_unit_test(a_prefix_of_names_is_listed),
        cmocka_unit_test(a_line_that_may_serve_a_retail_model_is_refused),
        cmocka_unit_test(bones_that_a_behaviour_implies_are_warned_of),
        cmocka_unit_test(like_names_in_other_objects_stay),
        cmocka_unit_test(a_pose_names_two_files),
        cmocka_unit_test(only_members_that_use_the_name_stop_an_edit),
        cmocka_unit_test(the_index_lists_each_new_texture_of_the_project_once),
        cmocka_unit_test(a_journal_that_was_never_finished_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
