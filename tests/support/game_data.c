#include "tests/support/game_data.h"

Node *add_rigged(Scene *scene, const char *name, const char *bones)
{
    Node *file = add_model(scene, formatted("Art/W3D/%s.w3d", name));
    for (Bytes rest = text_of(bones); rest.size;)
        add_bone(node_find(file, W3D_HIERARCHY), arena_string(test_arena(), text_next_word(&rest)), 1, (Vec3){0, 0, 1});
    return file;
}

void add_art(Scene *scene)
{
    add_channel(add_animation(add_rigged(scene, "Tank", "TURRET01 MUZZLE01 SMOKE"), "TANK", "TANK", 2), 2, 0);
    add_rigged(scene, "Tank_D", "TURRET01");
}

void add_object(Scene *scene, const char *type, const char *lines)
{
    add_art(scene);
    scene_text(scene, "Data/INI/Tank.ini",
               formatted("Object Tank\n  Draw = %s ModuleTag_01\n%s  End\n  WeaponSet\n    Weapon = PRIMARY Gun\n    "
                         "Weapon = SECONDARY Rocket\n  End\nEnd\n",
                         type, lines));
}

void add_tank_object(Scene *scene, const char *lines, const char *states)
{
    add_object(scene, "W3DTankDraw",
               formatted("    DefaultConditionState\n      Model = Tank\n      %s\n    End\n%s", lines, states));
}
