#include "tests/support/revisions.h"

#include "tests/support/animations.h"

Node *add_tank_bones(Node *file, const char *name)
{
    Node *hierarchy = add_hierarchy(file, name);
    add_bone(hierarchy, "BODY", 0, (Vec3){0, 0, 1});
    add_bone(hierarchy, "MOUNT", TANK_BODY, (Vec3){0, 0, 2});
    add_bone(hierarchy, "MUZZLE01", TANK_MOUNT, (Vec3){4, 0, 0});
    add_bone(hierarchy, "FLAG", TANK_BODY, (Vec3){-3, 0, 0});
    return hierarchy;
}

void add_tank_parts(Node *file, const char *skeleton)
{
    add_texture(add_grid_mesh(file, "TANK", "BODY", 2, 1), "tank.tga");
    add_mesh(file, "TANK", "GUN");
    Node *parts = node_find(add_hlod(file, "TANK", skeleton), W3D_HLOD_LOD_ARRAY);
    add_part(parts, "TANK.BODY", TANK_BODY);
    add_part(parts, "TANK.GUN", TANK_MOUNT);
}

Node *add_tank(Scene *scene, const char *file_name)
{
    Node *file = scene_file(scene, file_name);
    add_tank_bones(file, "TANK");
    add_channel(add_animation(file, "TANK", "TANK", 3), TANK_FLAG, CHANNEL_X);
    add_tank_parts(file, "TANK");
    return file;
}

void move_bone(Node *file, size_t bone, Vec3 translation)
{
    set_vec3(node_find(file, W3D_PIVOTS), bone * PIVOT_SIZE + PIVOT_TRANSLATION, translation);
}

void rename_bone(Node *file, size_t bone, const char *name)
{
    set_name(node_find(file, W3D_PIVOTS), bone * PIVOT_SIZE, name, NAME_SIZE);
}

void remove_last_bone(Node *file)
{
    Node *pivots = node_find(file, W3D_PIVOTS);
    node_resize(pivots, pivots->data.count - PIVOT_SIZE);
    set_u32(node_find(file, W3D_HIERARCHY_HEADER), HIERARCHY_PIVOTS, (uint32_t)(pivots->data.count / PIVOT_SIZE));
}
