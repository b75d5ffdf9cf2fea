/* --who-uses, --needs, --unused and --unchecked. */
#include "tests/support/animations.h"
#include "tests/support/containers.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static const char *mod(void)
{
    Scene scene = small_mod();
    return folder_with(&scene);
}

static const char *answer(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint -q %s", options), 0).out;
}

static void users_are_followed_up_to_the_objects(void **state)
{
    (void)state;
    const char *folder = mod();
    static const char *const spellings[] = {"hull", "HULL.TGA", "Art/Textures/hull.dds"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(answer(folder, formatted("--who-uses %s", spellings[i])),
                            "model TANK: Art/W3D/Tank.w3d\n"
                            "  object Tank: " TANK_INI ":5\n"
                            "model TANK_D: Art/W3D/Tank_D.w3d\n");
    assert_string_equal(answer(folder, "--who-uses smoke.tga"),
                        "particle-system Smoke_Puff: Data/INI/ParticleSystem.ini:2\n"
                        "  fx-list FX_Boom: Data/INI/FXList.ini:3\n"
                        "    object Tank: " TANK_INI ":13\n");
    assert_string_equal(answer(folder, "--who-uses TankIcon"), "object Tank: " TANK_INI ":2\n");
    assert_contains(answer(folder, "--who-uses gi_skl"), "animation gi_run: Art/W3D/gi_run.w3d\n  object Soldier: ");
    assert_contains(answer(folder, "--who-uses GI_SKL.GI_RUN"), "Others.ini:5\n");
    assert_contains(answer(folder, "--who-uses rock"), "Others.ini:12\n");
}

static void a_bone_is_used_by_the_lines_that_meet_its_model(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_string_equal(answer(folder, "--who-uses Tank_D.TURRET"), "object Tank: " TANK_INI ":6\n");
    assert_string_equal(answer(folder, "--who-uses GI_SKN.HAND"), "");
    assert_exits(
        shell(folder, "sed -i 's/Model = GI_SKN/&\\nWeaponLaunchBone = PRIMARY Hand/' Data/INI/Object/Others.ini"), 0);
    assert_contains(answer(folder, "--who-uses GI_SKL.HAND"), "object Soldier");
    assert_contains(answer(folder, "--who-uses GI_SKN.HAND01"), "object Soldier");
    assert_exits(shell(folder, "w3dlint --who-uses Tank.NOSE"), 2);
}

static void a_mere_word_is_marked_as_such(void **state)
{
    (void)state;
    const char *folder = mod();
    write_text(folder, "Data/Scripts/a.lua", "-- hull\nSetTexture(\"hull.tga\")\n");
    assert_contains(answer(folder, "--who-uses hull"),
                    "script a.lua: Data/Scripts/a.lua:2 (perhaps: only the word is the same)\n");
}

static const char *prop(const char *name, const char *line)
{
    return formatted("Object %s\n Draw = W3DPropDraw Tag\n  %s\n End\nEnd\n", name, line);
}

/* Files that seem not to hold the name are left unread. */
static void a_user_need_not_spell_the_name(void **state)
{
    (void)state;
    Scene scene = {0};
    (void)add_textured_model(&scene, "Shell.w3d", "brass.tga");
    scene_text(&scene, "a.ini", prop("ByDefine", "ModelName = OUTER"));
    scene_text(&scene, "b.ini", prop("ByInclude", "#include \"line.txt\""));
    scene_text(&scene, "line.txt", "ModelName = Shell\n");
    scene_text(&scene, "c.ini", prop("ByPaste", "ModelName =\xC2\xA0SHELL--old"));
    scene_text(&scene, "d.ini", prop("Bystander", "ModelName = Shells ; not Shell"));
    scene_text(&scene, "names.ini", "#define OUTER INNER\n#define INNER Shell\n#define OTHER Tank\n");
    for (const char *letter = prop("Wide", "ModelName = Shell"); *letter; letter++)
        put_u16(scene_file(&scene, "e.ini"), (uint8_t)*letter);
    assert_string_equal(answer(folder_with(&scene), "--game bfme2 --who-uses brass.tga"),
                        "model SHELL: Shell.w3d\n"
                        "  object ByDefine: names.ini:2\n"
                        "  object ByInclude: line.txt:1\n"
                        "  object ByPaste: c.ini:3\n"
                        "  object Wide: e.ini:3\n");
}

static void users_are_followed_through_any_number_of_files(void **state)
{
    (void)state;
    const char *folder = mod();
    write_text(folder, "a.ini", "Weapon Cannon\n  FireFX = FX_Boom\nEnd\n");
    write_text(folder, "b.ini", "Object Gun\n  WeaponSet\n    Weapon = PRIMARY Cannon\n  End\nEnd\n");
    write_text(folder, "Menu.wnd", "WINDOW\n  ENABLEDDRAWDATA = IMAGE: TankIcon, COLOR: 0 0 0 0;\nEND\n");
    assert_contains(answer(folder, "--who-uses smoke.tga"), "    weapon Cannon: a.ini:2\n      object Gun: b.ini:3\n");
    assert_contains(answer(folder, "--who-uses icons.tga"), "  window Menu.wnd: Menu.wnd:2\n");
    assert_contains(answer(folder, "--needs Menu.wnd"), "  texture icons.tga: ");
    assert_string_equal(answer(folder, "--who-uses Menu.wnd"), "");
}

static void a_name_that_is_found_nowhere_may_still_keep_a_file(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"TankM.w3d", "StaticModelLODMode = Yes\nDefaultModelConditionState\nModel = Tank\nEnd"},
        {"Tank.w3d", "DefaultModelConditionState\nModel = units\\Tank\nEnd"},
        {"Old Tank.w3d", "DefaultModelConditionState\nModel = Old Tank\nEnd"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = {0};
        (void)add_model(&scene, cases[i][0]);
        (void)add_model(&scene, "Spare.w3d");
        scene_text(&scene, "a.ini",
                   formatted("Object A\nDraw = W3DScriptedModelDraw Tag\n%s\nEnd\nEnd\n", cases[i][1]));
        assert_string_equal(answer(folder_with(&scene), "--unused"), "     1 KB  Spare.w3d\n");
    }
}

static void a_word_counts_where_a_define_brings_it(void **state)
{
    (void)state;
    Scene scene = {0};
    add_tga(&scene, "Skin.tga", 4, 4);
    add_tga(&scene, "Icon.tga", 4, 4);
    add_tga(&scene, "Pasted.tga", 4, 4);
    scene_text(&scene, "d.ini", "No game data\n#define SURPLUS Skin\n#define IMAGE Icon\n");
    scene_text(&scene, "a.ini",
               "Object A\n ButtonImage = IMAGE\n ShadowTexture = x SURPLUS\n SelectPortrait =\xC2\xA0Pasted\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_string_equal(answer(folder, "--unused"), "");
    assert_contains(answer(folder, "--who-uses Skin.tga"), "d.ini:2 (perhaps");
}

static void art_of_any_name_is_kept_by_a_mere_word(void **state)
{
    (void)state;
    static const char *const names[] = {"flag", "flag - copy (1)", "\xD1\x82\xD0\xB0\xD0\xBD\xD0\xBA", "+++"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Scene scene = small_mod();
        add_tga(&scene, formatted("%s.tga", names[i]), 4, 4);
        const char *folder = folder_with(&scene);
        write_text(folder, "camp.ini",
                   formatted("Object Camp\n Side = Elves\n Pennant = \"%s\"\nEnd\n%2000s", names[i], ""));
        assert_string_equal(answer(folder, "--unused"), "");
        assert_contains(answer(folder, formatted("--who-uses '%s.tga'", names[i])), "camp.ini:3 (perhaps");
        assert_contains(shell(folder, "sed -i 's/Pennant/;/' camp.ini && w3dlint --unused").out, "1 unused file");
    }
}

static void an_unknown_name_is_refused(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_contains(assert_exits(shell(folder, "w3dlint --who-uses nothing"), 2).err, "neither holds nor mentions");
    assert_exits(shell(folder, "w3dlint --needs nothing"), 2);
    assert_exits(shell(folder, "w3dlint --who-uses hull.w3d"), 2);
    assert_contains(assert_exits(shell(folder, "w3dlint --unused nowhere"), 2).err, "no such folder");
    assert_contains(assert_exits(shell(folder, "w3dlint --who-uses Soldier"), 0).out, "Nothing in the project names");
    assert_contains(assert_exits(shell(folder, "w3dlint --needs hull.tga"), 0).out, "needs nothing");
    write_text(folder, "a.lua", "Show(\"Pennant\")\n");
    assert_contains(assert_exits(shell(folder, "w3dlint --needs Pennant"), 0).out, "needs nothing");
}

static void needs_say_where_each_file_comes_from(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_string_equal(answer(folder, "--needs tank"), "mapped-image TankIcon: Data/INI/MappedImages/Icons.ini:1\n"
                                                        "  texture icons.tga: Art/Textures/icons.tga\n"
                                                        "model TANK: Art/W3D/Tank.w3d\n"
                                                        "  texture hull.dds: Art/Textures/hull.dds\n"
                                                        "model TANK_D: Art/W3D/Tank_D.w3d\n"
                                                        "fx-list FX_Boom: Data/INI/FXList.ini:1\n"
                                                        "  particle-system Smoke_Puff: Data/INI/ParticleSystem.ini:1\n"
                                                        "    texture smoke.dds: Art/Textures/smoke.dds\n");
    assert_string_equal(answer(folder, "--needs Art/W3D/gi_skn.w3d"), "skeleton gi_skl: Art/W3D/gi_skl.w3d\n");
    assert_contains(answer(folder, "--needs Rock"),
                    "model Rock: not in the project; named in Data/INI/Object/Others.ini:12");
    assert_contains(shell(folder, "w3dlint --needs Rock --base none").out, "0 from the base game; 1 is missing.");
    write_text(folder, "retail.csv", "relPath,size\nArt/W3D/Rock.W3D,1\n");
    assert_contains(answer(folder, "--needs Rock --base retail.csv"), "model Rock: from the base game");
    write_text(folder, "Data/INI/Object/Reskin.ini", "ObjectReskin Tank2 Tank\n  Side = America\nEnd\n");
    assert_contains(answer(folder, "--needs Tank2"), "object Tank: " TANK_INI ":1\n  mapped-image TankIcon: ");
}

static void json_has_the_fields_of_each_result(void **state)
{
    (void)state;
    const char *folder = mod();
    const char *out = answer(folder, "--who-uses hull --format json | tr -d ' \\n'");
    assert_contains(
        out, formatted("{\"schema\":1,\"results\":[{\"kind\":\"model\",\"name\":\"TANK\",\"path\":\"Art/W3D/Tank.w3d\","
                       "\"line\":null,\"depth\":1,\"bytes\":%zu,",
                       read_bytes(folder, "Art/W3D/Tank.w3d").size));
    assert_contains(out, "\"line\":5,\"depth\":2,\"bytes\":null");
}

static const char *mod_with_leftovers(void)
{
    Scene scene = small_mod();
    put_tank(&scene, "Art/W3D/Old.w3d", "TURRET", "rust.tga");
    add_dds(&scene, "Art/Textures/rust.dds", 64, 64);
    put_tank(&scene, "Art/W3D/Scripted.w3d", "TURRET", "gold.tga");
    add_dds(&scene, "Art/Textures/gold.dds", 4, 4);
    scene_text(&scene, "Data/Scripts/a.lua", "Show(\"Scripted\")\n");
    add_tga(&scene, "Maps/Hill/Hill.tga", 4, 4);
    add_model(&scene, "Art/W3D/Lamp.w3d");
    add_part(add_hlod_array(node_find(scene_file(&scene, "Art/W3D/Tank.w3d"), W3D_HLOD), W3D_HLOD_PROXY_ARRAY), "LAMP",
             0);
    return folder_with(&scene);
}

static void unused_art_is_followed_through_and_can_be_deleted(void **state)
{
    (void)state;
    const char *folder = mod_with_leftovers();
    const char *out = assert_exits(shell(folder, "w3dlint --unused"), 0).out;
    assert_contains(out,
                    "     3 KB  Art/Textures/rust.dds\n     1 KB  Art/W3D/Old.w3d\n\n2 unused files, 4 KB in all.\n");
    assert_contains(out, "because its name stands in Data/Scripts/a.lua");
    assert_contains(out, "--base PATH");
    assert_exits(shell(folder, "git init -q && git add . && git commit -qm Start && "
                               "git rm -q $(w3dlint -q --unused | cut -c12-) && w3dlint --staged --fail-on warning"),
                 0);
    assert_string_equal(answer(folder, "--unused"), "");
}

static void what_stays_keeps_what_it_needs(void **state)
{
    (void)state;
    const char *folder = mod_with_leftovers();
    write_text(folder, "w3dlint.ini", "");
    write_text(folder, "retail.csv", "relPath,size\nArt/W3D/OLD.W3D,1\n");
    assert_string_equal(answer(folder, "--unused --base retail.csv"), "");
    assert_string_equal(answer(folder, "--unused --exclude Old.w3d"), "");
    assert_string_equal(answer(folder, "--unused Art/Textures"), "");
    assert_contains(shell(folder, "truncate -s 300 Art/W3D/Scripted.w3d && w3dlint --unused").out,
                    "stands in Art/W3D/Scripted.w3d and Data/Scripts/a.lua");
    const char *out = shell(folder, "rm -r Data/INI && w3dlint --unused").out;
    assert_contains(out, "every model counts as used");
    assert_lacks(out, ".w3d");
}

static void cursors_and_shadows_keep_their_textures(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "Art/Textures/point0000.tga", 4, 4);
    add_tga(&scene, "Art/Textures/point0001.tga", 4, 4);
    add_dds(&scene, "Art/Textures/blob.dds", 4, 4);
    scene_text(&scene, "Data/INI/Mouse.ini",
               "MouseCursor Arrow\n  Texture = point\nEnd\nObject Tree\n  ShadowTexture = blob\nEnd\n");
    const char *folder = repository_with(&scene);
    assert_string_equal(answer(folder, "--unused"), "");
    assert_contains(shell(folder, "git rm -q Art/Textures/blob.dds Art/Textures/point0001.tga && w3dlint --staged").out,
                    "2 errors");
}

static void unchecked_names_are_those_that_the_summary_counts(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_exits(shell(folder, "rm Art/Textures/hull.dds"), 0);
    assert_contains(shell(folder, "w3dlint").out, "2 names found nowhere");
    assert_string_equal(answer(folder, "--unchecked"),
                        "texture hull.tga: not in the project; named in Art/W3D/Tank.w3d\n"
                        "model Rock.w3d: not in the project; named in Data/INI/Object/Others.ini:12\n");
    assert_string_equal(shell(folder, "w3dlint --unchecked --base none").out, "No name went unchecked.\n");
}

static void weapons_lead_to_what_they_fire_and_create(void **state)
{
    (void)state;
    Scene scene = small_mod();
    (void)add_model(&scene, "Art/W3D/Shell.w3d");
    (void)add_model(&scene, "Art/W3D/Crater.w3d");
    scene_text(
        &scene, "Data/INI/Guns.ini",
        "Object Gun\n Prerequisites\n  Object = Soldier\n End\n WeaponSet\n  Weapon = PRIMARY Cannon\n End\nEnd\n"
        "Weapon Cannon\n ProjectileObject = Shot\n FireFX = FX_Boom\n ProjectileDetonationOCL = OCL_Hit\nEnd\n"
        "ObjectCreationList OCL_Hit\n CreateObject\n  ObjectNames = Gun Hole\n End\nEnd\n"
        "Object Shot\n Draw = W3DPropDraw Tag\n  ModelName = Shell\n End\nEnd\n"
        "Object Hole\n Draw = W3DPropDraw Tag\n  ModelName = Crater\n End\nEnd\n");
    const char *folder = folder_with(&scene);
    const char *needs = answer(folder, "--needs Gun");
    assert_contains(needs, "weapon Cannon: Data/INI/Guns.ini:9\n  object Shot: Data/INI/Guns.ini:19\n    model SHELL");
    assert_contains(needs, "texture smoke.dds");
    assert_contains(needs, "model CRATER");
    assert_null(strstr(needs, "GI_SKN"));
    assert_string_equal(answer(folder, "--who-uses Shell"), "object Shot: Data/INI/Guns.ini:21\n");
    assert_string_equal(answer(folder, "--who-uses Shot"),
                        "weapon Cannon: Data/INI/Guns.ini:10\n  object Gun: Data/INI/Guns.ini:6\n");
}

static void files_that_the_game_finds_by_itself_are_in_use(void **state)
{
    (void)state;
    Scene scene = small_mod();
    static const char *const models[] = {"Elf.w3d", "ElfL.w3d", "TankM.w3d", "Data/Editor/Molds/Bowl.w3d"};
    static const char *const images[] = {"coarse.tga", "apt_Menu_7.tga", "TBBib.tga", "Libraries/ai/ai.tga"};
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        (void)add_model(&scene, models[i]);
        (void)add_tga(&scene, images[i], 4, 4);
    }
    (void)add_textured_model(&scene, "ElfM.w3d", "coarse.tga");
    scene_text(&scene, "Elf.ini",
               "Object Archer\n Draw = W3DScriptedModelDraw Tag\n  DefaultModelConditionState\n   Model = Elf\n  End\n"
               "  StaticModelLODMode = Yes\n End\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --unused").out, "1 unused file,");
    assert_contains(answer(folder, "--unused"), "TankM.w3d");
    assert_contains(answer(folder, "--needs Archer"), "model ELFL: ElfL.w3d");
    assert_string_equal(answer(folder, "--who-uses ElfM"), "object Archer: Elf.ini:4\n");
}

static void numbered_frames_are_used_by_the_line_that_names_their_start(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "Art/Textures/point0000.tga", 4, 4);
    add_tga(&scene, "Art/Textures/point0001.tga", 4, 4);
    scene_text(&scene, "Data/INI/Mouse.ini", "MouseCursor Arrow\n  Texture = point\nEnd\n");
    scene_text(&scene, "Data/INI/Animation.ini",
               "Animation Blink\n  NumberImages = 1\n  ImageSequence = Blink\nEnd\n"
               "Animation Spin\n  NumberImages = 1\n  ImageSequence = Spin\nEnd\n");
    scene_text(&scene, "Data/INI/MappedImages/Blink.ini", "MappedImage Blink000\n  Texture = icons.tga\nEnd\n");
    scene_text(&scene, "retail.csv", "relPath\nArt/Textures/point0002.tga\n");
    const char *folder = folder_with(&scene);
    assert_contains(answer(folder, "--who-uses point0002 --base retail.csv"), "Mouse.ini:2");
    assert_lacks(answer(folder, "--unused"), "point000");
    const char *users = answer(folder, "--who-uses Blink000");
    assert_contains(users, "Animation.ini:3");
    assert_lacks(users, "Spin");
}

static void a_prefix_keeps_the_animations_that_start_with_it(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_animation(scene_file(&scene, "Art/W3D/orc_run.w3d"), "GI_SKL", "ORC_RUN", 2);
    add_animation(scene_file(&scene, "Art/W3D/elf_run.w3d"), "GI_SKL", "ELF_RUN", 2);
    scene_text(&scene, "Data/INI/Object/Orc.ini",
               "Object Orc\n  Draw = W3DScriptedModelDraw Tag\n"
               "    DefaultModelConditionState\n      Model = GI_SKN\n      Skeleton = GI_SKL\n      "
               "ModelAnimationPrefix = ORC\n    End\n"
               "    AnimationState = MOVING\n      Animation = Run\n        AnimationName = GI_RUN\n      End\n"
               "      Animation = Walk\n        AnimationName = Tank\n      End\n    End\n  End\nEnd\n");
    const char *folder = folder_with(&scene);
    const char *unused = answer(folder, "--game bfme2 --unused");
    assert_contains(unused, "elf_run.w3d");
    assert_lacks(unused, "orc_run.w3d");
    assert_contains(answer(folder, "--game bfme2 --who-uses orc_run"), "Orc.ini:6 (perhaps");
    assert_contains(answer(folder, "--game bfme2 --who-uses GI_SKL.GI_RUN"), "Orc.ini:10");
    assert_lacks(answer(folder, "--game bfme2 --who-uses GI_SKL.HAND"), "Orc.ini");
    assert_contains(shell(folder, "w3dlint --game bfme2 --min-severity info").out, "Orc.ini:13");
}

static void needs_name_the_kind_of_each_missing_file(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_attachment(add_aggregate(scene_file(&scene, "Art/W3D/convoy.w3d"), "CONVOY", "TRUCK"), "TRAILER", "HITCH");
    add_morph_channel(add_morph_animation(scene_file(&scene, "Art/W3D/talk.w3d"), "GI_SKL", "TALK", 2, 4),
                      "GI_SKL.FACES");
    Ms3dDraft *chest = draft_chest();
    chest->materials.items[0].alpha_map = "holes.tga";
    add_ms3d(&scene, "chest.ms3d", chest);
    const char *folder = folder_with(&scene);
    const char *parts = answer(folder, "--needs convoy");
    assert_contains(parts, "model TRUCK: not in the project");
    assert_contains(parts, "model TRAILER: not in the project");
    assert_contains(answer(folder, "--needs talk"), "animation GI_SKL.FACES: not in the project");
    assert_contains(answer(folder, "--needs chest"), "texture holes.tga: ");
    assert_contains(answer(folder, "--needs FX_Boom"), "  texture smoke.dds: ");
    const char *unchecked = answer(folder, "--unchecked --exclude convoy.w3d");
    assert_contains(unchecked, "Rock.w3d");
    assert_lacks(unchecked, "TRUCK");
}

static void coarser_models_are_needed_where_they_exist(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_model(&scene, "Art/W3D/TankM.w3d");
    scene_text(&scene, "retail.csv", "relPath\nArt/W3D/TankL.w3d\n");
    scene_text(&scene, "Data/INI/Object/Ram.ini",
               "Object Ram\n  Draw = W3DScriptedModelDraw Tag\n    StaticModelLODMode = Yes\n"
               "    DefaultModelConditionState\n      Model = Tank\n    End\n  End\nEnd\n");
    const char *folder = folder_with(&scene);
    const char *needs = answer(folder, "--game bfme2 --needs Ram --base retail.csv");
    assert_contains(needs, "Art/W3D/TankM.w3d");
    assert_contains(needs, "from the base game");
    assert_lacks(answer(folder, "--game bfme2 --needs Ram"), "not in the project");
}

static void large_files_are_measured_in_megabytes(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "Art/Textures/poster.tga", 1024, 512);
    assert_contains(answer(folder_with(&scene), "--unused"), "1.5 MB  Art/Textures/poster.tga");
}

static void a_terrain_texture_is_sought_in_the_folder_that_its_name_spells(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "A/Art/Terrain/Snow/ice.tga", 64, 64);
    add_tga(&scene, "B/Art/Terrain/Snow/ice.tga", 64, 64);
    add_tga(&scene, "A/Art/Terrain/OldSnow/ice.tga", 128, 128);
    scene_text(&scene, "Data/INI/Terrain.ini", "Terrain Ice\n  Texture = Snow\\ice.tga\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_contains(answer(folder, "--who-uses ice.tga"), "Terrain.ini:2");
    assert_lacks(shell(folder, "w3dlint --base none").out, "Terrain.ini");
    assert_contains(shell(folder, "rm -r ?/Art/Terrain/Snow && w3dlint --base none").out, "Terrain.ini:2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(users_are_followed_up_to_the_objects),
        cmocka_unit_test(a_bone_is_used_by_the_lines_that_meet_its_model),
        cmocka_unit_test(a_mere_word_is_marked_as_such),
        cmocka_unit_test(a_user_need_not_spell_the_name),
        cmocka_unit_test(users_are_followed_through_any_number_of_files),
        cmocka_unit_test(a_name_that_is_found_nowhere_may_still_keep_a_file),
        cmocka_unit_test(a_word_counts_where_a_define_brings_it),
        cmocka_unit_test(art_of_any_name_is_kept_by_a_mere_word),
        cmocka_unit_test(an_unknown_name_is_refused),
        cmocka_unit_test(needs_say_where_each_file_comes_from),
        cmocka_unit_test(json_has_the_fields_of_each_result),
        cmocka_unit_test(unused_art_is_followed_through_and_can_be_deleted),
        cmocka_unit_test(what_stays_keeps_what_it_needs),
        cmocka_unit_test(cursors_and_shadows_keep_their_textures),
        cmocka_unit_test(weapons_lead_to_what_they_fire_and_create),
        cmocka_unit_test(files_that_the_game_finds_by_itself_are_in_use),
        cmocka_unit_test(unchecked_names_are_those_that_the_summary_counts),
        cmocka_unit_test(numbered_frames_are_used_by_the_line_that_names_their_start),
        cmocka_unit_test(a_prefix_keeps_the_animations_that_start_with_it),
        cmocka_unit_test(needs_name_the_kind_of_each_missing_file),
        cmocka_unit_test(coarser_models_are_needed_where_they_exist),
        cmocka_unit_test(large_files_are_measured_in_megabytes),
        cmocka_unit_test(a_terrain_texture_is_sought_in_the_folder_that_its_name_spells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
