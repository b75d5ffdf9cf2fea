#include "tests/support/small_mod.h"

#include "tests/support/images.h"
#include "tests/support/squad.h"
#include "tests/support/test.h"

enum {
    SIDE = 4
};

static const char tank[] = "Object Tank\n"
                           "  ButtonImage = TankIcon\n"
                           "  Draw = W3DModelDraw ModuleTag_01\n"
                           "    DefaultConditionState\n"
                           "      Model = Tank\n"
                           "      Turret = Turret\n"
                           "    End\n"
                           "    ConditionState = REALLYDAMAGED\n"
                           "      Model = Tank_D\n"
                           "    End\n"
                           "  End\n"
                           "  Behavior = FXListDie ModuleTag_02\n"
                           "    DeathFX = FX_Boom\n"
                           "  End\n"
                           "End\n";

static const char others[] = "Object Soldier\n"
                             "  Draw = W3DModelDraw ModuleTag_01\n"
                             "    DefaultConditionState\n"
                             "      Model = GI_SKN\n"
                             "      Animation = GI_SKL.GI_RUN\n"
                             "    End\n"
                             "  End\n"
                             "End\n"
                             "Object Rock\n"
                             "  Draw = W3DModelDraw ModuleTag_01\n"
                             "    DefaultConditionState\n"
                             "      Model = Rock\n"
                             "    End\n"
                             "  End\n"
                             "End\n";

void put_tank(Scene *scene, const char *file_name, const char *turret, const char *texture)
{
    Scene fresh = {0};
    (void)add_textured_model(&fresh, file_name, texture);
    add_bone(node_find(fresh.items[0].contents, W3D_HIERARCHY), turret, 0, (Vec3){0, 0, 1});
    *scene_file(scene, file_name) = *fresh.items[0].contents;
}

Scene small_mod(void)
{
    Scene scene = {0};
    put_tank(&scene, "Art/W3D/Tank.w3d", "TURRET", "hull.tga");
    put_tank(&scene, "Art/W3D/Tank_D.w3d", "TURRET", "hull.tga");
    (void)add_soldier_skeleton(&scene, "Art/W3D/gi_skl.w3d", 4);
    (void)add_soldier_skin(&scene, "Art/W3D/gi_skn.w3d");
    (void)add_soldier_run(&scene, "Art/W3D/gi_run.w3d");
    (void)add_dds(&scene, "Art/Textures/hull.dds", SIDE, SIDE);
    (void)add_dds(&scene, "Art/Textures/smoke.dds", SIDE, SIDE);
    (void)add_tga(&scene, "Art/Textures/icons.tga", SIDE, SIDE);
    scene_text(&scene, TANK_INI, tank);
    scene_text(&scene, "Data/INI/Object/Others.ini", others);
    scene_text(&scene, "Data/INI/FXList.ini", "FXList FX_Boom\n  ParticleSystem\n    Name = Smoke_Puff\n  End\nEnd\n");
    scene_text(&scene, "Data/INI/ParticleSystem.ini", "ParticleSystem Smoke_Puff\n  ParticleName = smoke.tga\nEnd\n");
    scene_text(&scene, "Data/INI/MappedImages/Icons.ini",
               "MappedImage TankIcon\n  Texture = icons.tga\n  TextureWidth = 4\n  TextureHeight = 4\n"
               "  Coords = Left:0 Top:0 Right:4 Bottom:4\nEnd\n");
    return scene;
}

const char *folder_with(const Scene *scene)
{
    const char *folder = scratch_folder();
    scene_write(scene, folder);
    return folder;
}

const char *repository_with(const Scene *scene)
{
    const char *folder = folder_with(scene);
    assert_exits(shell(folder, "git init -q -b main && git add . && git commit -qm Start"), 0);
    return folder;
}
