#include "tests/support/game_data.h"

static const char no_base[] = "[w3dlint]\nbase = none\n";

static const char damaged[] =
    "    ConditionState = REALLYDAMAGED  SNOW\n      Model = Tank_D\n    End\n    AliasConditionState = RUBBLE\n";

static void sound(Scene *scene)
{
    add_tank_object(
        scene,
        "Turret = Wrong\n Turret = Turret01\n TurretPitch = Body\n AltTurret = None\n Animation = Tank.Tank 1.5\n"
        "WeaponLaunchBone = PRIMARY Muzzle\n WeaponLaunchBone = SECONDARY Smoke\n ParticleSysBone = None Dust\n"
        "ParticleSysBone = \"smoke\" Exhaust\n ShowSubObject = Body Tank.Body",
        formatted("%s TransitionState = A B\n Model = None\n Turret = Any\n End\n", damaged));
    scene_text(scene, "Data/INI/Particles.ini",
               "ParticleSystem Dust\n  Draw = DefaultDraw\n    Model = Tank\n    Turret = Absent\n  End\nEnd\n");
    scene_text(scene, "desktop.ini", "[.ShellClassInfo]\nModel=Absent\nDraw=a b\n#include <stdio.h>\n");
}

static void wrong_turret(Scene *scene)
{
    add_tank_object(scene, "Turret = Turret", damaged);
}

static void as_modders_save_it(Scene *scene)
{
    add_art(scene);
    scene_text(
        scene, "Data/INI/Tank.ini",
        "\xef\xbb\xbfObject\tTank ; caf\xe9\r\n\tDRAW W3DTankDraw Tag // End\r\n\t\tdefaultconditionstate--End\r\n"
        "\t\t\tModel\ttank;_D\r\n\t\t\tTurret=Turret\r\n\t\tEND\r\n\tend\r\nEnd");
}

static void unlike_turret(Scene *scene)
{
    add_rigged(scene, "Truck", "TIRE01 TURRET02");
    add_object(scene, "W3DTruckDraw", "ConditionState = NONE\n Model = Truck\n Turret = Turret01\n End\n");
}

static void mistyped_part(Scene *scene)
{
    add_tank_object(scene, "ShowSubObject = Bdoy", "");
}

static void wrong_launch_bone(Scene *scene)
{
    add_tank_object(scene, "WeaponLaunchBone = PRIMARY Muzle",
                    formatted("%s ConditionState = NIGHT\n Model = Retail\n End\n", damaged));
}

static void wrong_particle_bone(Scene *scene)
{
    const char *state =
        "    ConditionState = DAMAGED\n      Model = Tank_D\n      ParticleSysBone = Smoke Exhaust\n    End\n";
    add_tank_object(scene, "", formatted("%s%s", state, state));
}

static void boneless_mesh(Scene *scene)
{
    add_mesh(scene_file(scene, "Art/W3D/Rock.w3d"), "", "ROCK");
    add_object(scene, "W3DModelDraw", "ConditionState = NONE\n Model = Rock\n ParticleSysBone = Top Dust\n End\n");
}

static void lost_in_damaged_model(Scene *scene)
{
    add_tank_object(scene, "WeaponLaunchBone = PRIMARY Muzzle", damaged);
}

static void cleared_in_damaged_model(Scene *scene)
{
    add_tank_object(scene, "WeaponLaunchBone = PRIMARY Muzzle",
                    "ConditionState = RUBBLE\n Model = Tank_D\n WeaponLaunchBone = PRIMARY None\n End\n");
}

static void wrong_recoil(Scene *scene)
{
    add_tank_object(scene, "WeaponRecoilBone = PRIMARY Barrel", "");
}

static void wrong_tire(Scene *scene)
{
    add_tank_object(scene, "", "LeftFrontTireBone = Tire01\n");
}

static void hides_nothing(Scene *scene)
{
    add_tank_object(scene, "HideSubObject = Body Rocket", "ConditionState = NIGHT\n HideSubObject = None\n End\n");
}

static void renamed_model(Scene *scene)
{
    add_model(scene, "Collider.w3d");
    VECTOR_LAST(*scene)->name = "Art/W3D/TBCollider.w3d";
    add_tank_object(scene, "", "ConditionState = NIGHT\n Model = TBCollider\n End\n");
}

static void skeleton_as_prop(Scene *scene)
{
    add_hierarchy(scene_file(scene, "Art/W3D/Tree.w3d"), "TREE");
    add_object(scene, "W3DTreeDraw", "ModelName = Tree\n");
}

static void still_wreck(Scene *scene)
{
    add_tank_object(scene, "IdleAnimation = Tank.Tank_D", "");
}

static void animation_without_dot(Scene *scene)
{
    add_tank_object(scene, "Animation = Tank", "");
}

static void mistyped_model(Scene *scene)
{
    add_tank_object(scene, "", "ConditionState = DAMAGED\n Model = Tanc_D\n End\n");
}

static void with_mistyped_file(Scene *scene)
{
    mistyped_model(scene);
    add_rigged(scene, "Tanc_D", "");
}

static void absent_animation(Scene *scene)
{
    add_tank_object(scene, "Animation = Tank.Drive", "");
}

static void other_skeleton(Scene *scene)
{
    add_rigged(scene, "Wreck", "HULL");
    add_tank_object(scene, "Animation = Tank.Tank", "ConditionState = RUBBLE\n Model = Wreck\n End\n");
}

static void shorter_skeleton(Scene *scene)
{
    add_rigged(scene, "Wreck", "HULL");
    add_tank_object(scene, "Animation = Tank.Tank",
                    formatted("%s ConditionState = RUBBLE\n Model = Wreck\n Animation = None\n End\n", damaged));
}

/* One model state and one animation state, in BFME's manner. */
static void add_scripted(Scene *scene, const char *model, const char *animation)
{
    add_object(scene, "W3DScriptedModelDraw",
               formatted("DefaultModelConditionState\n %s\n End\n LodOptions = LOW\n End\n TransitionState = Turn\n "
                         "Animation = Label\n"
                         "AnimationName = %s\n End\n BeginScript\n if a then\n end\n EndScript\n End\n",
                         model, animation));
}

static void sound_bfme(Scene *scene)
{
    add_scripted(scene, "Model = Tank_D\n Model = Tank ExtraMesh:Yes\n ParticleSysBone = Smoke Dust",
                 "Tank #(MODEL)_IDLA");
}

static void bare_still_wreck(Scene *scene)
{
    add_scripted(scene, "Model = Tank", "Tank Tank_D");
}

static void bare_other_skeleton(Scene *scene)
{
    add_rigged(scene, "Wreck", "HULL");
    add_scripted(scene, "Model = Wreck\n Skeleton = Wreck", "Tank");
}

static void bfme_without_model(Scene *scene)
{
    add_hierarchy(scene_file(scene, "Art/W3D/Man_SKL.w3d"), "MAN_SKL");
    add_scripted(scene, "Model = Man_SKL", "Tank");
}

static void included_and_defined(Scene *scene)
{
    add_object(scene, "W3DScriptedModelDraw",
               "#include \"..\\INI\\Includes//STATES.inc\"\n#include \"includes/states.inc\"\n");
    scene_text(scene, "Data/INI/includes/states.inc",
               "ModelConditionState = NONE\n Model = TANK_MODEL\n WeaponLaunchBone = GUN\n End\n");
    scene_text(
        scene, "Data/INI/GameData.ini",
        "#define TANK_MODEL Old\n#define TANK_MODEL TANK_D\n#define TANK_D Tank_D\n#define GUN PRIMARY Muzzle\n");
}

static void contested_define(Scene *scene)
{
    add_scripted(scene, "Model = Tank\n Turret = TURRET_BONE", "Tank");
    scene_text(scene, "Data/INI/a.ini", "#define TURRET_BONE Turret01\n");
    scene_text(scene, "Data/INI/b.inc", "#define TURRET_BONE Turret02\n");
}

static void circular_includes(Scene *scene)
{
    add_object(scene, "W3DScriptedModelDraw", "#include \"a.inc\"\n");
    scene_text(scene, "Data/INI/a.inc", "#include \"b.inc\"\n");
    scene_text(scene, "Data/INI/b.inc", "\n#include \"A.INC\"\n");
}

static void doubling_includes(Scene *scene)
{
    add_object(scene, "W3DScriptedModelDraw", "#include \"0.inc\"\n");
    for (int i = 0; i < 17; i++)
        scene_text(scene, formatted("Data/INI/%d.inc", i),
                   formatted("#include \"%d.inc\"\n#include \"%d.inc\"\n", i + 1, i + 1));
}

static void escaping_include(Scene *scene)
{
    add_tank_object(scene, "#include \"..\\..\\..\\secret.inc\"", "");
}

static void absent_include(Scene *scene)
{
    add_tank_object(scene, "#include \"retail.inc\"", "");
}

static void circular_defines(Scene *scene)
{
    scene_text(scene, "Data/INI/GameData.ini", "#define FIRST SECOND\n#define SECOND FIRST\n");
    add_scripted(scene, "Model = FIRST", "Tank");
}

static void doubling_defines(Scene *scene)
{
    for (int i = 0; i < 13; i++)
        scene_text(scene, "Data/INI/GameData.ini", formatted("#define M%d M%d M%d\n", i, i + 1, i + 1));
    add_scripted(scene, "Model = M0", "Tank");
}

/* M63 nests 64 deep. */
static void longest_chain(Scene *scene)
{
    for (int i = 63; i > 0; i--)
        scene_text(scene, "Data/INI/GameData.ini", formatted("#define M%d M%d\n", i, i - 1));
    scene_text(scene, "Data/INI/GameData.ini", "#define M0 Gun\n");
    add_scripted(scene, "Model = Tank\n Turret = M63", "Tank");
}

static void chain_too_long(Scene *scene)
{
    scene_text(scene, "Data/INI/GameData.ini", "#define M0 Gun\n");
    for (int i = 1; i <= 64; i++)
        scene_text(scene, "Data/INI/GameData.ini", formatted("#define M%d M%d\n", i, i - 1));
    add_art(scene);
}

static void no_hint_is_better_than_a_wrong_one(void **state)
{
    (void)state;
    Scene scene = {0};
    unlike_turret(&scene);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    assert_contains(shell(folder, "w3dlint").out, "for Turret, in the state NONE of Tank [ini/turret-bone-missing]");
}

static const Case cases[] = {
    {NULL, sound, .variant = "game-data", .settings = no_base},
    {NULL, sound_bfme, .variant = "game-data-bfme", .settings = no_base},

    {"ini/turret-bone-missing", wrong_turret,
     "it has no bone Turret for Turret, in the default state and 1 more of Tank; the nearest bone is TURRET01",
     .repair = REPAIR_UNSAFE},
    {"ini/turret-bone-missing", as_modders_save_it, "it has no bone Turret", "as-saved", .repair = REPAIR_UNSAFE},
    {"ini/turret-bone-missing", wrong_turret, "it has no bone Turret", "named", .options = "Data/INI/Tank.ini",
     .repair = REPAIR_UNSAFE},
    {"ini/turret-bone-missing", longest_chain, "it has no bone Gun", "deep-define"},
    {"ini/turret-bone-missing", contested_define, .variant = "contested-define", .passes = true},
    {"ini/launch-bone-missing", wrong_launch_bone, "it has no bone Muzle for WeaponLaunchBone"},
    {"ini/launch-bone-missing", lost_in_damaged_model, .variant = "inherited", .passes = true},
    {"ini/launch-bone-missing", included_and_defined, "it has no bone Muzzle for WeaponLaunchBone, in the state NONE",
     "included"},
    {"ini/particle-bone-missing", wrong_particle_bone,
     "it has no bone Smoke for ParticleSysBone, in the state DAMAGED of Tank"},
    {"ini/particle-bone-missing", boneless_mesh, "it has only the root bone", "mesh"},
    {"ini/bone-missing-in-some-states", lost_in_damaged_model, "in the state REALLYDAMAGED SNOW of Tank"},
    {"ini/bone-missing-in-some-states", cleared_in_damaged_model, .variant = "cleared", .passes = true},
    {"ini/detail-missing", wrong_recoil, "no bone Barrel for WeaponRecoilBone"},
    {"ini/detail-missing", wrong_tire, "no bone Tire01 for LeftFrontTireBone", "tire"},
    {"ini/detail-missing", mistyped_part, "the nearest part is BODY", "part", .repair = REPAIR_UNSAFE},
    {"ini/idle-name", hides_nothing, "no part Rocket for HideSubObject, in the default state of Tank"},

    {"ini/model-undefined", renamed_model,
     "the state NIGHT of Tank asks for TBCollider, but Art/W3D/TBCollider.w3d holds COLLIDER instead",
     .options = "Data"},
    {"ini/model-undefined", skeleton_as_prop,
     "a Draw module of Tank asks for Tree, but Art/W3D/Tree.w3d holds no model", "prop"},
    {"ini/model-undefined", bfme_without_model, "holds no model", "bfme", .severity = SEVERITY_WARNING},
    {"ini/animation-undefined", still_wreck, "asks for Tank.Tank_D, but Art/W3D/Tank_D.w3d holds no animation"},
    {"ini/animation-undefined", animation_without_dot, "has the form SKELETON.FILE", "no-dot", .repair = REPAIR_UNSAFE},
    {"ini/animation-undefined", bare_still_wreck, "the animation state Turn of Tank asks for Tank_D, but", "bare",
     .severity = SEVERITY_INFO},
    {"ini/file-missing", mistyped_model, "neither the project nor the base game has Tanc_D.w3d; the nearest is TANK_D",
     .settings = no_base, .severity = SEVERITY_WARNING, .repair = REPAIR_UNSAFE},
    {"ini/file-missing", absent_animation, "has Drive.w3d", "animation", no_base, .severity = SEVERITY_WARNING},
    {"ini/file-missing", mistyped_model, .variant = "no-base", .passes = true},
    {"ini/file-removed", mistyped_model, "this change removes Art/W3D/Tanc_D.w3d", .options = "--staged .",
     .committed = with_mistyped_file},
    {"ini/skeleton-mismatch", other_skeleton,
     "the state RUBBLE of Tank plays Tank.Tank on the model Wreck, but bone 2 is TURRET01 in the animation's skeleton "
     "TANK and HULL"},
    {"ini/skeleton-mismatch", bare_other_skeleton, "plays Tank on the model Wreck", "bfme"},
    {"ini/skeleton-mismatch", shorter_skeleton, .variant = "shorter", .passes = true},

    {"ini/include-cycle", circular_includes, "A.INC is being read already"},
    {"ini/include-cycle", doubling_includes, "they run away", "doubling"},
    {"ini/include-outside-project", escaping_include, "secret.inc lies outside the project"},
    {"ini/include-missing", absent_include, "retail.inc is not in the project"},
    {"ini/runaway-define", circular_defines, "the #define FIRST never ends"},
    {"ini/runaway-define", doubling_defines, "the #define M0 runs away", "doubling"},
    {"ini/runaway-define", chain_too_long, "the #define M64 runs away", "chain"},
};

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_hint_is_better_than_a_wrong_one)};
    return RUN_CASES(cases) | cmocka_run_group_tests(tests, NULL, NULL);
}
