/* An edit that cannot be made whole says why, and writes nothing. */
#include "tests/support/archives.h"
#include "tests/support/edited_mod.h"
#include "tests/support/images.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static void assert_refused(const Scene *scene, const char *options, const char *cause)
{
    const char *folder = folder_with(scene);
    assert_contains(assert_exits(shell(folder, "w3dlint %s", options), 2).err, cause);
    assert_holds(folder, scene);
}

static void unfit_names_and_options_are_refused(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"--rename-model TANK", "it takes OLD=NEW"},
        {"--rename-model TANK=", "it takes OLD=NEW"},
        {"--rename-model TANK=SIXTEEN_LETTERS_", "has 16 characters, and the game takes 15"},
        {"--rename-model TANK=wreck", "taken by Art/WRECK.w3d"},
        {"--copy-model TANK=tank", "taken by Art/TANK.w3d"},
        {"--rename-model TANK=../X", "holds a path"},
        {"--rename-texture 'hull=a\\b'", "holds a path"},
        {"--rename-model TANK=A.B", "a part of another model"},
        {"--rename-model TANK=null", "its own empty object"},
        {"--rename-model TANK=com1", "keeps for a device"},
        {"--rename-texture hull=aux.tga", "keeps for a device"},
        {"--rename-texture 'hull=a?'", "Windows does not allow"},
        {"--rename-texture 'hull=a '", "a blank or a dot"},
        {"--rename-texture hull=r\xc3\xbcmpf", "plain letters"},
        {"--rename-model 'TANK=MY TANK'", "does not read as a name"},
        {"--rename-model TANK=None", "does not read as a name"},
        {"--rename-model JEEP=CAR", "no model file named JEEP"},
        {"--rename-texture rust=dust", "no image named rust"},
        {"--rename-texture hull=skin.png", "cannot turn an image into a .png"},
        {"--rename-texture hull=$(printf %0201d 0)", "too long"},
        {"--rename-texture hull=$(printf %0130d 0)", "Art/chest.ms3d has room for 127"},
        {"--rename-texture hull=skin Art Data", "at most its folder"},
        {"--rename-texture hull=skin Art/TANK.w3d", "no such folder"},
        {"--rename-texture hull=skin --format json", "only as text"},
        {"--rename-texture hull=skin --fix", "cannot go with"},
        {"--rename-texture hull=skin --rename-model A=B", "cannot follow"},
        {"--rename-bone A=B --rename-mesh A=C .", "from one name to one name"},
        {"--replace-texture hull=skin", "needs the models"},
        {"--replace-texture rust=skin .", "none of these models names"},
        {"--replace-texture hull=skin Art/X.w3d", "no such file"},
        {"--replace-texture hull=skin Data/Tank.ini", "only W3D and MS3D"},
        {"--replace-texture hull=skin Art/TANK.w3d \"$SOURCE/README.md\"", "outside the project"},
        {"--replace-texture hull=$(printf %0250d 0) --game zero-hour Art/TANK.w3d",
         "it would cause an error in Art/TANK.w3d"},
        {"--rename-bone TURRET=roottransform Art", "taken by a bone"},
        {"--rename-bone TURRET=SIXTEEN_LETTERS_ Art", "has room for 15"},
        {"--rename-bone NOSE=X Art", "has a bone named NOSE"},
        {"--rename-mesh GUN=box Art", "taken by a box"},
        {"--rename-mesh NOSE=X Art", "a mesh named NOSE"},
        {"--rename-mesh TANK.GUN=X Art", "without its model's: GUN"},
        {"--set-bone A=TURRET@1,2 Art/TANK.w3d", "it takes NAME=PARENT@X,Y,Z"},
        {"--set-bone A=TURRET@1,2,nan Art/TANK.w3d", "it takes NAME=PARENT@X,Y,Z"},
        {"--set-bone A=NOSE@1,2,3 Art/TANK.w3d", "no bone named NOSE"},
        {"--set-bone ROOTTRANSFORM=TURRET@1,2,3 Art/TANK.w3d", "before its child"},
        {"--set-bone SIXTEEN_LETTERS_=TURRET@1,2,3 Art/TANK.w3d", "too long"},
        {"--set-bone A=TURRET@1,2,3 Art/FIRE.w3d", "holds no W3D skeleton"},
    };
    Scene scene = mod_named(FIRST_NAMES);
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(&scene, refusals[i][0], refusals[i][1]);
}

static void a_mesh_that_is_a_whole_model_leads_to_the_right_option(void **state)
{
    (void)state;
    Scene scene = {0};
    add_mesh(scene_file(&scene, "floor.w3d"), "", "FLOOR");
    assert_refused(&scene, "--rename-mesh FLOOR=ROOF floor.w3d", "--rename-model changes both");
}

static void a_damaged_user_is_refused(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    node_find(scene_file(&scene, "Art/TANK.w3d"), W3D_MESH)->size_error = 1000;
    assert_refused(&scene, "--rename-texture hull=skin", "Art/TANK.w3d is damaged");
    assert_refused(&scene, "--replace-texture hull=skin Art/TANK.w3d", "Art/TANK.w3d is damaged");
    assert_refused(&scene, "--copy-model TANK=X", "Art/TANK.w3d is damaged");
    scene_text(&scene, "Art/FAR.w3d", "version https://git-lfs.github.com/spec/v1\n");
    assert_contains(assert_exits(shell(folder_with(&scene), "w3dlint --rename-model SMOKE=FOG"), 0).out,
                    "warning: Art/FAR.w3d may still use the old name");
    scene = indexed_mod_named(FIRST_NAMES);
    node_resize(scene_file(&scene, "asset.dat"), 20);
    assert_refused(&scene, "--rename-model TANK=X", "asset.dat must be kept up to date");
}

static void a_line_that_serves_other_models_is_refused(void **state)
{
    (void)state;
    Scene scene = small_mod();
    assert_refused(&scene, "--rename-bone TURRET=TOP Art/W3D/Tank.w3d", TANK_INI ":6 also serves Art/W3D/Tank_D.w3d");
    assert_contains(shell(folder_with(&scene), "w3dlint --rename-bone TURRET=TOP Art/W3D/Tank*").out,
                    TANK_INI ":6: Turret -> TOP");
    scene_text(&scene, "Data/INI/More.ini",
               "#define BOTH Tank\nObject Two\n  ButtonImage = BOTH\n  Draw = W3DModelDraw Tag\n"
               "    DefaultConditionState\n      Model = BOTH\n    End\n  End\nEnd\n");
    assert_refused(&scene, "--rename-model Tank=Panzer", "More.ini:1 also serves Object Two");
}

static void a_name_that_the_game_derives_is_refused(void **state)
{
    (void)state;
    Scene scene = small_mod();
    (void)add_tga(&scene, "Art/Textures/arrow.tga", 4, 4);
    (void)add_tga(&scene, "Art/Textures/arrow0000.tga", 4, 4);
    scene_text(&scene, "Data/INI/Mouse.ini", "MouseCursor Arrow\n  Texture = arrow\nEnd\n");
    assert_refused(&scene, "--rename-texture arrow0000=x", "Mouse.ini:2, the game makes the file's name from arrow");
    assert_refused(&scene, "--rename-texture arrow=HULL", "taken by Art/Textures/hull.dds");
    assert_contains(shell(folder_with(&scene), "w3dlint --rename-texture arrow=x").out,
                    "x0000.tga: renamed from arrow0000.tga");
}

static void a_user_in_an_archive_is_refused(void **state)
{
    (void)state;
    Scene scene = small_mod();
    Scene members = {0};
    put_tank(&members, "Art/W3D/Jeep.w3d", "TURRET", "hull.tga");
    Node *parts = node_find(scene_file(&members, "Art/W3D/Jeep.w3d"), W3D_HLOD_LOD_ARRAY);
    (void)add_part(parts, "GI_SKN.BODY", 0);
    scene_text(&members, "Data/INI/Packed.ini",
               "Object Packed ; smoke\n  Draw = W3DModelDraw Tag\n    DefaultConditionState\n      Model = Tank_D\n"
               "      Turret = Turret\n    End\n  End\nEnd\n");
    (void)add_big(&scene, "more.big", &members);
    assert_refused(&scene, "--rename-texture hull=skin", "more.big:Art/W3D/Jeep.w3d would have to change");
    assert_refused(&scene, "--rename-model gi_skn=X", "more.big:Art/W3D/Jeep.w3d would have to change");
    assert_refused(&scene, "--rename-mesh BODY=X Art/W3D/gi_skn.w3d", "more.big:Art/W3D/Jeep.w3d would have to change");
    assert_refused(&scene, "--rename-model Tank_D=X", "more.big:Data/INI/Packed.ini would have to change");
    assert_refused(&scene, "--rename-bone TURRET=X Art", "more.big:Data/INI/Packed.ini would have to change");
    assert_exits(shell(folder_with(&scene), "w3dlint --rename-texture smoke=fog && w3dlint --rename-model Tank=X && "
                                            "w3dlint --exclude more.big --rename-texture hull=skin"),
                 0);
}

static void the_base_games_names_are_minded(void **state)
{
    (void)state;
    Scene retail = {0};
    put_tank(&retail, "TANK.w3d", "TURRET", "hull.tga");
    put_tank(&retail, "JEEP.w3d", "TURRET", "hull.tga");
    (void)add_dds(&retail, "hull.dds", 4, 4);
    (void)add_dds(&retail, "rust.dds", 4, 4);
    const char *base = folder_with(&retail);
    Scene scene = indexed_mod_named(FIRST_NAMES);
    assert_refused(&scene, formatted("--base '%s' --rename-model TANK=Jeep", base), "a model of the base game");
    assert_refused(&scene, formatted("--base '%s' --rename-texture hull=rust", base), "a texture of the base game");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --base '%s' --rename-texture hull=skin", base).out,
                    "hull.dds replaced a file of the base game");
    assert_exits(shell(folder, "grep -qa hull.tga asset.dat && grep -qa skin.tga asset.dat"), 0);
}

static void a_stale_index_and_wide_text_are_told(void **state)
{
    (void)state;
    Scene scene = indexed_mod_named(FIRST_NAMES);
    (void)add_model(&scene, "Art/crate.w3d");
    const char *folder = folder_with(&scene);
    assert_lacks(assert_exits(shell(folder, "w3dlint --rename-model crate=box && w3dlint"), 0).out, "asset-dat");
    assert_exits(shell(folder, "tail -c +4 Data/Tank.ini | iconv -t UTF-16 >wide && mv wide Data/Tank.ini"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-texture hull=skin"), 2).err, "UTF-16");
    assert_exits(shell(folder, "rm -r Data"), 0);
    assert_contains(assert_exits(shell(folder, "cd Art && w3dlint --rename-texture hull=skin"), 2).err,
                    "outside the project");
}

static void two_names_in_use_do_not_merge(void **state)
{
    (void)state;
    Scene scene = small_mod();
    put_tank(&scene, "Art/W3D/Idle.w3d", "TURRET", "retail.tga");
    (void)add_dds(&scene, "Art/Textures/typo.dds", 4, 4);
    assert_refused(&scene, "--rename-texture hull=retail", "Art/W3D/Idle.w3d asks for it");
    assert_refused(&scene, "--rename-model Tank=Rock", "Others.ini asks for it");
    assert_exits(shell(folder_with(&scene), "w3dlint --rename-texture typo=retail && w3dlint --rename-model Idle=Rock"),
                 0);
}

static void namesakes_are_named(void **state)
{
    (void)state;
    Scene scene = small_mod();
    put_tank(&scene, "Art/Old/Tank.w3d", "TURRET", "hull.tga");
    assert_refused(&scene, "--rename-model Art/Old/Tank.w3d=Old", "the game does not tell them apart");
    assert_refused(&scene, "--rename-bone TURRET=X Art/W3D", "also serves Art/Old/Tank.w3d");
    assert_exits(shell(folder_with(&scene), "w3dlint --exclude Art/Old --rename-bone TURRET=X Art/W3D"), 0);
    assert_contains(shell(folder_with(&scene), "w3dlint --rename-model Tank=X").out, "Art/Old/X.w3d: renamed");
}

static void users_out_of_sight_are_told(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = repository_with(&scene);
    assert_contains(assert_exits(shell(folder, "git sparse-checkout set Art && w3dlint --rename-model Tank=X"), 2).err,
                    "left out of this checkout");
    assert_exits(shell(folder, "w3dlint --copy-model Tank=X"), 0);

    const char *outside = folder_with(&scene);
    const char *said =
        shell(folder_with(&scene),
              "ln -s '%s/Data' More && ln -s '%s/" TANK_INI "' a.ini && ln -s '%s/Art/W3D/Tank.w3d' b.w3d && "
              "echo junk >c.big && w3dlint --rename-model Tank=X",
              outside, outside, outside)
            .out;
    assert_contains(said, "More may still use the old name: it is a link to a folder");
    assert_contains(said, "a.ini may still use the old name: it is a link that leads out");
    assert_contains(said, "b.w3d may still use the old name: it is a link that leads out");
    assert_contains(said, "c.big may still use the old name: the archive is damaged");
    assert_contains(
        shell(folder_with(&scene), "ln -s '%s/Art/W3D/Tank.w3d' b.w3d && w3dlint --copy-model b=c", outside).err,
        "b.w3d is a link that leads out");
    assert_holds(outside, &scene);

    scene_text(&scene, "Art/W3D/cut.w3d", "xx hullo a_hull 9hull HULL.tga");
    assert_refused(&scene, "--rename-texture hull=x", "cut.w3d is damaged");
    assert_exits(shell(folder_with(&scene), "w3dlint --exclude '**/cut.w3d' --rename-texture hull=x"), 0);
    scene_text(&scene, "Maps/Pass/Pass.map", "");
    (void)add_tga(&scene, "Maps/Pass/Pass.tga", 4, 4);
    assert_refused(&scene, "--rename-texture Pass=x", "belongs to a map");
}

static void names_that_differ_only_in_letter_case_never_meet(void **state)
{
    (void)state;
    static const char *const twins[][3] = {
        {"Art/Hull.dds", "--rename-texture hull=skin", "would both become skin.dds"},
        {"Art/hull.DDS", "--dry-run --rename-texture hull=skin", "would both become"},
        {"art/hull.dds", "--rename-texture hull=skin", "would both become"},
        {"Art/Hull.dds", "--rename-texture hull=Hull", "Art/Hull.dds is in the way of Art/hull.dds"},
        {"Art/SKIN.dds.w3dlint-new", "--dry-run --rename-texture hull=skin", "is in the way"},
    };
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        Scene scene = mod_named(FIRST_NAMES);
        scene_text(&scene, twins[i][0], "other art");
        assert_refused(&scene, twins[i][1], twins[i][2]);
    }
}

static void a_define_takes_a_name(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    scene_text(&scene, "Data/Numbers.inc", "\n#define FIVE 5\n");
    static const char *const edits[] = {"--rename-model TANK=FIVE", "--rename-model WRECK=five",
                                        "--copy-model TANK=FIVE", "--rename-bone TURRET=FIVE Art",
                                        "--rename-mesh GUN=FIVE Art"};
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_refused(&scene, edits[i], "taken by the #define at Data/Numbers.inc:2");
    assert_exits(shell(folder_with(&scene), "w3dlint --rename-texture hull=FIVE"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unfit_names_and_options_are_refused),
        cmocka_unit_test(a_mesh_that_is_a_whole_model_leads_to_the_right_option),
        cmocka_unit_test(a_damaged_user_is_refused),
        cmocka_unit_test(a_line_that_serves_other_models_is_refused),
        cmocka_unit_test(a_name_that_the_game_derives_is_refused),
        cmocka_unit_test(a_user_in_an_archive_is_refused),
        cmocka_unit_test(the_base_games_names_are_minded),
        cmocka_unit_test(a_stale_index_and_wide_text_are_told),
        cmocka_unit_test(two_names_in_use_do_not_merge),
        cmocka_unit_test(namesakes_are_named),
        cmocka_unit_test(users_out_of_sight_are_told),
        cmocka_unit_test(names_that_differ_only_in_letter_case_never_meet),
        cmocka_unit_test(a_define_takes_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
