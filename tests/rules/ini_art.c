/* Where the game looks for the art that game data names, and what its loaders make of it. */
#include "tests/support/archives.h"
#include "tests/support/game_data.h"
#include "tests/support/images.h"
#include "tests/support/small_mod.h"

#define ZERO_HOUR "[w3dlint]\ngame = zero-hour\n"
#define ALONE ZERO_HOUR "base = none\n"
#define BFME "[w3dlint]\ngame = bfme2\n"

static void in_subfolder(Scene *scene)
{
    (void)add_model(scene, "Art/W3D/crate.w3d");
    (void)add_model(scene, "Art/W3D/Tanks/Tank.w3d");
}

static void with_backup(Scene *scene)
{
    in_subfolder(scene);
    (void)add_model(scene, "Art/W3D/Tank.w3d");
}

static void own_layout(Scene *scene)
{
    in_subfolder(scene);
    (void)add_model(scene, "Art/W3D/Jeeps/Jeep.w3d");
}

static void wrong_letters(Scene *scene)
{
    (void)add_textured_model(scene, "art/w3d/cr/crate.w3d", "planks.tga");
    (void)add_dds(scene, "art/compiledtextures/cr/planks.dds", 4, 4);
    (void)add_dds(scene, "art/compiledtextures/ro/rope.dds", 4, 4);
}

static void add_terrain(Scene *scene, const char *block, uint32_t width, uint32_t height)
{
    add_art(scene);
    (void)add_tga(scene, "Art/Terrain/sand.tga", width, height);
    scene_text(scene, "Data/INI/Terrain.ini", block);
}

#define TERRAIN "Terrain Sand\n Texture = sand.tga\nEnd\n"

static void terrain_of_704(Scene *scene)
{
    add_terrain(scene, TERRAIN, 704, 64);
}

static void terrain_of_703(Scene *scene)
{
    add_terrain(scene, TERRAIN, 703, 64);
}

static void terrain_of_32(Scene *scene)
{
    add_terrain(scene, TERRAIN, 32, 32);
}

static void tree_of_32(Scene *scene)
{
    add_terrain(scene, "Object Palm\n Draw = W3DTreeDraw T\n  TextureName = sand.tga\n End\nEnd\n", 32, 32);
}

static void add_decal(Scene *scene, const char *name)
{
    add_art(scene);
    (void)add_tga(scene, "Art/Textures/ring.tga", 4, 4);
    scene_text(scene, "Data/INI/InGameUI.ini",
               formatted("InGameUI\n GuardAreaRadiusCursor\n  Texture = %s\n End\nEnd\n", name));
}

static void decal_with_extension(Scene *scene)
{
    add_decal(scene, "ring.tga");
}

static void decal_of_60(Scene *scene)
{
    add_decal(scene, formatted("%060d", 0));
}

static void decal_of_59(Scene *scene)
{
    add_decal(scene, formatted("%059d", 0));
}

static void extension_twice(Scene *scene)
{
    (void)add_textured_model(scene, "crate.w3d", "skin.tga.dds");
    (void)add_tga(scene, "skin.tga", 4, 4);
}

static void add_button(Scene *scene, const char *image)
{
    add_art(scene);
    scene_text(scene, "Data/INI/Images.ini", "MappedImage SNTank\nEnd\n");
    scene_text(scene, "Data/INI/Buttons.ini", formatted("CommandButton Buy\n ButtonImage = %s\nEnd\n", image));
}

static void sound_button(Scene *scene)
{
    add_button(scene, "SNTank");
}

static void mistyped_button(Scene *scene)
{
    add_button(scene, "SNTonk");
}

static void add_base_image(Scene *scene, const char *image)
{
    Scene members = {0};
    mistyped_button(scene);
    scene_text(&members, "Data\\INI\\MappedImages\\HandCreated\\a.INI", formatted("MappedImage %s\nEnd\n", image));
    (void)add_big(scene, "INIZH.big", &members);
}

static void image_in_base(Scene *scene)
{
    add_base_image(scene, "SNTonk");
}

static void other_image_in_base(Scene *scene)
{
    add_base_image(scene, "SAJeep");
}

static void add_unit(Scene *scene, const char *state, const char *rest)
{
    add_art(scene);
    scene_text(
        scene, "Data/INI/Tank.ini",
        formatted(
            "Object Tank\n Draw = W3DModelDraw T\n  DefaultConditionState\n   Model = Tank\n%s  End\n End\n%sEnd\n",
            state, rest));
}

static void mistyped_upgrade(Scene *scene)
{
    add_unit(scene, "", " Behavior = SubObjectsUpgrade U\n  ShowSubObjects = BODDY\n End\n");
}

static void leftover_upgrade(Scene *scene)
{
    add_unit(scene, "", " Behavior = SubObjectsUpgrade U\n  HideSubObjects = Body Armor\n End\n");
}

static void slot_without_weapon(Scene *scene)
{
    add_unit(scene, "WeaponLaunchBone = SECONDARY MG\n", " WeaponSet\n  Weapon = PRIMARY Gun\n End\n");
}

static void weapon_without_projectile(Scene *scene)
{
    add_unit(scene, "WeaponLaunchBone = PRIMARY MG\n", " WeaponSet\n  Weapon = PRIMARY Gun\n End\n");
    scene_text(scene, "Data/INI/Weapon.ini", "Weapon Gun\n ProjectileObject = None\nEnd\n");
}

static void weapon_with_projectile(Scene *scene)
{
    add_unit(scene, "WeaponLaunchBone = PRIMARY MG\n", " WeaponSet\n  Weapon = PRIMARY Gun\n End\n");
    scene_text(scene, "Data/INI/Weapon.ini", "Weapon Gun\n ProjectileObject = Shell\nEnd\n");
}

static void no_pitch_bone(Scene *scene)
{
    add_unit(scene, "TurretPitch = Gun\n", "");
}

static void no_smoke_in_rubble(Scene *scene)
{
    add_unit(scene, "  End\n  ConditionState = RUBBLE\n ParticleSysBone = Dust Puff\n", "");
}

static void attached_to_nothing(Scene *scene)
{
    add_unit(scene, "", " Draw = W3DModelDraw U\n  AttachToBoneInAnotherModule = CORE\n End\n");
}

static const Case cases[] = {
    {"ref/wrong-folder", in_subfolder, "looks for this file in Art/W3D,", NULL, ZERO_HOUR, .repair = REPAIR_UNSAFE},
    {"ref/wrong-folder", with_backup, NULL, "backup", ZERO_HOUR, .passes = true},
    {"ref/wrong-folder", own_layout, NULL, "own-layout", ZERO_HOUR, .passes = true},
    {"ref/wrong-folder", wrong_letters, "in art/compiledtextures/pl,", "letters", BFME, .repair = REPAIR_UNSAFE},
    {"texture/no-tiles", terrain_of_704, "has 704 x 64 pixels", NULL, ZERO_HOUR},
    {"texture/no-tiles", terrain_of_703, NULL, "limit", ZERO_HOUR, .passes = true},
    {"texture/no-tiles", terrain_of_32, "from 64 to 703", "small", ZERO_HOUR},
    {"texture/no-tiles", tree_of_32, NULL, "tree", ZERO_HOUR, .passes = true},
    {"texture/missing", decal_with_extension, "looks for ring.tga.tga", "decal", ZERO_HOUR,
     .severity = SEVERITY_WARNING, .advises = "Write ring.", .repair = REPAIR_UNSAFE},
    {"texture/missing", extension_twice, "skin.tga.dds, and not for skin.tga", "extension-twice",
     .severity = SEVERITY_WARNING},
    {"ini/decal-name-too-long", decal_of_60, "60 characters, but only 59 fit", NULL, ZERO_HOUR},
    {"ini/decal-name-too-long", decal_of_59, NULL, "limit", ZERO_HOUR, .passes = true},
    {"ini/image-undefined", mistyped_button, "SNTonk, but no MappedImage defines it; did you mean SNTank?", NULL, ALONE,
     .repair = REPAIR_UNSAFE},
    {"ini/image-undefined", mistyped_button, NULL, "no-base", ZERO_HOUR, .passes = true},
    {"ini/image-undefined", other_image_in_base, "no MappedImage defines it", "base", ZERO_HOUR "base = INIZH.big\n",
     .repair = REPAIR_UNSAFE},
    {"ini/image-undefined", image_in_base, NULL, "in-base", ZERO_HOUR "base = INIZH.big\n", .passes = true},
    {"ini/image-undefined", mistyped_button, "no MappedImage of the project", "new", ZERO_HOUR, "--staged",
     .committed = sound_button},
    {"ini/upgrade-part-missing", mistyped_upgrade, "no part BODDY for ShowSubObjects of Tank; the nearest part is BODY",
     .repair = REPAIR_UNSAFE},
    {"ini/upgrade-part-missing", leftover_upgrade, "no part Armor", "leftover", .severity = SEVERITY_INFO},
    {"ini/launch-bone-missing", slot_without_weapon, "no bone MG", "no-weapon", .severity = SEVERITY_INFO},
    {"ini/launch-bone-missing", weapon_without_projectile, "no bone MG", "no-projectile", .severity = SEVERITY_INFO},
    {"ini/launch-bone-missing", weapon_with_projectile, "no bone MG", "projectile"},
    {"ini/turret-bone-missing", no_pitch_bone, "no bone Gun", "pitch", .severity = SEVERITY_INFO,
     .advises = "still turns"},
    {"ini/particle-bone-missing", no_smoke_in_rubble, "no bone Dust", "rubble", .severity = SEVERITY_INFO},
    {"ini/behavior-bone-missing", attached_to_nothing, "no bone CORE", "attached", ZERO_HOUR,
     .severity = SEVERITY_INFO},
};

static void a_slip_ranks_first_and_a_model_is_one_cause(void **state)
{
    (void)state;
    Scene scene = {0};
    (void)add_rigged(&scene, "Jeep", "EXHAUST");
    (void)add_rigged(&scene, "Van", "EXHAUST");
    add_unit(&scene,
             "End\nConditionState = DAMAGED\nParticleSysBone = A1 P\nParticleSysBone = B2 P\nParticleSysBone = C3 P\n"
             "End\nConditionState = SNOW\nModel = Van\nParticleSysBone = Horn P\n"
             "End\nConditionState = NIGHT\nModel = Jeep\nParticleSysBone = Exhoust P\n",
             "");
    assert_string_equal(shell(folder_with(&scene), "w3dlint --group cause | grep -o 'warning: model [A-Za-z]*'").out,
                        "warning: model Jeep\nwarning: model Van\nwarning: model Tank\n");
}

static void a_rename_tells_of_far_lines_and_lost_meanings(void **state)
{
    (void)state;
    Scene scene = small_mod();
    scene_text(
        &scene, "Far.ini",
        "Weapon Beam\n LaserBoneName = Turret\nEnd\nFXList Sparks\n FXListAtBonePos\n  BoneName = Turret\n End\nEnd\n"
        "Object Rider\n Draw = W3DDependencyModelDraw T\n  AttachToBoneInContainer = Turret\n End\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --who-uses Tank.TURRET").out, "Far.ini:2 (perhaps");
    assert_string_equal(
        shell(folder, "w3dlint --rename-bone TURRET=TOP Art | grep -o '^Far.ini:[0-9]*: left' | sort").out,
        "Far.ini:11: left\nFar.ini:2: left\nFar.ini:6: left\n");
    static const char *const edits[][2] = {
        {"--rename-texture hull=ZHCA_hull", "under the old name it did not"},
        {"--rename-texture ZHCA_hull=hull", "player's colour, by its alpha; under the new name it no longer does"},
        {"--rename-mesh BODY=MyHEADLIGHT Art/W3D/Tank.w3d", "only at night"},
        {"--rename-mesh MyHEADLIGHT=Headlight Art/W3D/Tank.w3d", "no longer"},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_contains(assert_exits(shell(folder, "w3dlint %s", edits[i][0]), 0).out, edits[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_slip_ranks_first_and_a_model_is_one_cause),
                                       cmocka_unit_test(a_rename_tells_of_far_lines_and_lost_meanings)};
    return RUN_CASES(cases) + cmocka_run_group_tests(tests, NULL, NULL);
}
