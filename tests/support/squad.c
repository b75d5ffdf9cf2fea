#include "tests/support/squad.h"

#include "tests/support/animations.h"

Node *add_soldier_skeleton(Scene *scene, const char *file_name, uint32_t bones)
{
    static const char *const names[] = {"SPINE", "HEAD", "HAND"};
    Node *file = scene_file(scene, file_name);
    Node *hierarchy = add_hierarchy(file, "GI_SKL");
    for (uint32_t i = 0; i + 1 < bones && i < COUNT_OF(names); i++)
        add_bone(hierarchy, names[i], i, (Vec3){0, 0, 1});
    return file;
}

Node *add_soldier_skin(Scene *scene, const char *file_name)
{
    Node *file = scene_file(scene, file_name);
    add_influences(add_mesh(file, "GI_SKN", "BODY"), 3);
    Node *parts = node_find(add_hlod(file, "GI_SKN", "GI_SKL"), W3D_HLOD_LOD_ARRAY);
    add_part(parts, "GI_SKN.BODY", 0);
    return parts;
}

Node *add_soldier_run(Scene *scene, const char *file_name)
{
    Node *animation = add_animation(scene_file(scene, file_name), "GI_SKL", "GI_RUN", 2);
    add_channel(animation, 1, CHANNEL_X);
    add_channel(animation, 3, CHANNEL_ROTATION);
    return animation;
}
