#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"

enum {
    CAMERA_ALIGNED = 0x10000
};

static Node *with_version(Node *top, uint32_t header, uint32_t version)
{
    set_u32(node_find(top, header), 0, version);
    return top;
}

static Node *add_crate(Scene *scene)
{
    return add_model(scene, "crate.w3d");
}

static void future_mesh(Scene *scene)
{
    with_version(add_crate(scene), W3D_MESH_HEADER3, VERSION(6, 0));
}

static void skeleton_of_version_5(Scene *scene)
{
    with_version(add_crate(scene), W3D_HIERARCHY_HEADER, VERSION(5, 0));
}

static void hlod_without_version(Scene *scene)
{
    with_version(add_crate(scene), W3D_HLOD_HEADER, 0);
}

static void garbled_minor(Scene *scene)
{
    with_version(add_crate(scene), W3D_MESH_HEADER3, VERSION(3, 4096));
}

static void future_box(Scene *scene)
{
    set_u32(add_box(scene_file(scene, "zone.w3d"), "ZONE"), 0, VERSION(1, 1));
}

static void future_placeholder(Scene *scene)
{
    Node *collection = add_collection(scene_file(scene, "yard.w3d"), "YARD");
    set_u32(add_placeholder(collection, W3D_PLACEHOLDER, "SPAWN"), 0, VERSION(2, 0));
}

static void older_mesh(Scene *scene)
{
    with_version(add_crate(scene), W3D_MESH_HEADER3, VERSION(4, 1));
}

static void later_mesh(Scene *scene)
{
    with_version(add_crate(scene), W3D_MESH_HEADER3, VERSION(5, 0));
}

static void sphere_without_version(Scene *scene)
{
    with_version(add_sphere(scene_file(scene, "glow.w3d"), "GLOW", "glow.tga"), W3D_SPHERE_DEFINITION, 0);
}

/* As an exporter wrote it then: no root, and an animation to match. */
static void add_old_rig(Scene *scene, uint32_t version)
{
    Node *file = scene_file(scene, "crane.w3d");
    Node *hierarchy = with_version(add_hierarchy(file, "CRANE"), W3D_HIERARCHY_HEADER, version);
    set_name(node_find(hierarchy, W3D_PIVOTS), 0, "ARM", NAME_SIZE);
    add_channel(with_version(add_animation(file, "CRANE", "CRANE", 2), W3D_ANIMATION_HEADER, version), 0, CHANNEL_X);
}

static void rig_of_version_2(Scene *scene)
{
    add_old_rig(scene, VERSION(2, 0));
}

static void rig_of_version_3(Scene *scene)
{
    add_old_rig(scene, VERSION(3, 0));
}

static void skeleton_made_old(Scene *scene)
{
    with_version(add_crate(scene), W3D_HIERARCHY_HEADER, VERSION(2, 0));
}

static void animation_made_old(Scene *scene)
{
    Node *animation = add_animation(add_crate(scene), "CRATE", "CRATE", 2);
    add_channel(with_version(animation, W3D_ANIMATION_HEADER, VERSION(2, 0)), 0, CHANNEL_X);
}

static void skin_made_old(Scene *scene)
{
    add_influences(node_find(with_version(add_crate(scene), W3D_MESH_HEADER3, VERSION(2, 0)), W3D_MESH), 0);
}

static void add_sprite(Scene *scene, uint32_t version)
{
    add_mesh_attributes(node_find(with_version(add_crate(scene), W3D_MESH_HEADER3, version), W3D_MESH), CAMERA_ALIGNED);
}

static void sprite_too_old(Scene *scene)
{
    add_sprite(scene, VERSION(4, 0));
}

static void sprite(Scene *scene)
{
    add_sprite(scene, VERSION(4, 1));
}

static void skeleton_without_version(Scene *scene)
{
    with_version(add_crate(scene), W3D_HIERARCHY_HEADER, 0);
}

static const Case cases[] = {
    {"version/unknown", future_mesh, "mesh BODY: its version 6.0 is unknown; the current one is 4.2"},
    {"version/unknown", skeleton_of_version_5, "skeleton CRATE: its version 5.0 is unknown", "skeleton"},
    {"version/unknown", hlod_without_version, "HLod CRATE: its version 0.0 is unknown", "zero"},
    {"version/unknown", garbled_minor, "its version 3.4096 is unknown", "minor"},
    {"version/unknown", future_box, "box ZONE: its version 1.1 is unknown", "box"},
    {"version/unknown", future_placeholder, "PLACEHOLDER version 2.0 is unknown", "placeholder"},
    {"version/unknown", older_mesh, .variant = "older", .passes = true},
    {"version/unknown", later_mesh, .variant = "later-game", .passes = true},
    {"version/unknown", sphere_without_version, .variant = "sphere", .passes = true, .other_subject = true},
    {"version/other-game", later_mesh, "mesh BODY has version 5.0, but Zero Hour's is 4.2",
     .options = "--game zero-hour"},
    {"version/other-game", later_mesh, .variant = "any", .passes = true},
    {"version/other-game", later_mesh, .variant = "renegade", .options = "--game renegade", .passes = true},
    {"version/implied-root", rig_of_version_2, "skeleton CRANE: its version is 2.0, so the game adds 1"},
    {"version/implied-root", rig_of_version_3, .variant = "at-limit", .passes = true},
    {"version/bone-shift", skeleton_made_old, "its version is 2.0, from before root bones, but it stores one"},
    {"version/bone-shift", animation_made_old, "but skeleton CRATE has version 4.1", "animation"},
    {"version/bone-shift", skin_made_old, "mesh BODY: its version is 2.0", "skin"},
    {"version/bone-shift", skeleton_without_version, .variant = "unknown", .passes = true},
    {"version/bone-shift", rig_of_version_2, .variant = "all-old", .passes = true},
    {"version/geometry-type-ignored", sprite_too_old, "needs version 4.1, not 4.0"},
    {"version/geometry-type-ignored", sprite, .variant = "at-limit", .passes = true},
};

int main(void)
{
    return RUN_CASES(cases);
}
