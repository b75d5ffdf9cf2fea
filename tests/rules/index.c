#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/mesh_parts.h"

/* Four vertices, two triangles, and a skeleton of two bones. */
static Node *add_crate(Scene *scene)
{
    return node_find(add_model(scene, "crate.w3d"), W3D_MESH);
}

static Node *add_textured_crate(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_texture(mesh, "crate.tga");
    return mesh;
}

static void sound(Scene *scene)
{
    Node *mesh = add_textured_crate(scene);
    add_face_uv_ids(mesh);
    add_deform(mesh);
    set_u32(node_find(mesh, W3D_DEFORM_DATA), 0, 3);
    add_influences(mesh, 1);
    add_channel(add_animation(mesh->parent, "CRATE", "CRATE", 2), 1, 0);
}

static void triangle_vertex(Scene *scene)
{
    Node *triangles = node_find(add_crate(scene), W3D_TRIANGLES);
    set_u32(triangles, 8, 4);
    set_u32(triangles, TRIANGLE_SIZE, 0x80000000);
}

static void shade_vertex(Scene *scene)
{
    set_u32(node_find(add_crate(scene), W3D_VERTEX_SHADE_INDICES), 12, 4);
}

static void face_uv(Scene *scene)
{
    set_u32(add_face_uv_ids(add_textured_crate(scene)), 16, 4);
}

static void deform_vertex(Scene *scene)
{
    set_u32(node_find(add_deform(add_crate(scene)), W3D_DEFORM_DATA), 0, 4);
}

static void vertex_material(Scene *scene)
{
    set_u32(node_find(add_crate(scene), W3D_VERTEX_MATERIAL_IDS), 0, 1);
}

static void material_of_one_vertex(Scene *scene)
{
    set_u32(spread_ids(node_find(add_crate(scene), W3D_VERTEX_MATERIAL_IDS), 4), 8, 7);
}

static void no_vertex_materials(Scene *scene)
{
    node_remove(node_find(add_crate(scene), W3D_VERTEX_MATERIALS));
}

static void obsolete_material(Scene *scene)
{
    Node *mesh = add_crate(scene);
    use_obsolete_materials(mesh, "crate.tga");
    set_u16(node_find(mesh, W3D_PER_TRI_MATERIALS), 2, 2);
}

static void shader(Scene *scene)
{
    set_u32(node_find(add_pass(add_crate(scene)), W3D_SHADER_IDS), 0, 1);
}

static void alternate_shader(Scene *scene)
{
    put_u32(node_add(node_find(add_crate(scene), W3D_MATERIAL_PASS), W3D_SHADER_IDS), 1);
}

static void shader_of_another_wrapper(Scene *scene)
{
    Node *mesh = add_crate(scene);
    Node *unlit = add_prelit(mesh, W3D_PRELIT_UNLIT);
    Node *lit = add_prelit(mesh, W3D_PRELIT_VERTEX);
    set_u32(node_find(lit, W3D_SHADER_IDS), 0, add_shader(unlit));
}

static void texture(Scene *scene)
{
    set_u32(spread_ids(node_find(add_textured_crate(scene), W3D_TEXTURE_IDS), 2), 4, 1);
}

static void no_texture_at_all(Scene *scene)
{
    set_u32(node_find(add_textured_crate(scene), W3D_TEXTURE_IDS), 0, UINT32_MAX);
}

static void untextured_triangle(Scene *scene)
{
    set_u32(spread_ids(node_find(add_textured_crate(scene), W3D_TEXTURE_IDS), 2), 4, UINT32_MAX);
}

static void shader_material(Scene *scene)
{
    Node *mesh = add_crate(scene);
    use_shader_material(mesh, "crate.tga");
    set_u32(node_find(mesh, W3D_SHADER_MATERIAL_IDS), 0, 1);
}

static void skin_bone(Scene *scene)
{
    set_u16(add_influences(add_crate(scene), 1), 8, 2);
}

static void shifted_skin_bone(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_influences(mesh, 1);
    set_u32(node_find(mesh, W3D_MESH_HEADER3), 0, VERSION(2, 0));
}

static void second_bone(Scene *scene)
{
    Node *mesh = add_crate(scene);
    add_influences(mesh, 1);
    add_second_bone(mesh, 2);
}

static void weightless_second_bone(Scene *scene)
{
    set_u16(add_influences(add_crate(scene), 1), 2, 9);
}

static void skin_in_two_models(Scene *scene)
{
    Node *file = add_influences(add_crate(scene), 1)->parent->parent;
    add_hierarchy(file, "STUMP");
    add_part(node_find(add_hlod(file, "STUMP", "STUMP"), W3D_HLOD_LOD_ARRAY), "CRATE.BODY", 0);
}

static void part_bone(Scene *scene)
{
    set_u32(node_find(add_model(scene, "crate.w3d"), W3D_HLOD_SUB_OBJECT), 0, 2);
}

static void no_skeleton_named(Scene *scene)
{
    Node *file = scene_file(scene, "crate.w3d");
    add_mesh(file, "CRATE", "BODY");
    add_part(node_find(add_hlod(file, "CRATE", ""), W3D_HLOD_LOD_ARRAY), "CRATE.BODY", 1);
}

static void attachment_bone(Scene *scene)
{
    Node *array = node_add(node_find(add_model(scene, "crate.w3d"), W3D_HLOD), W3D_HLOD_AGGREGATE_ARRAY);
    put_zeros(node_add(array, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), 8);
    add_part(array, "SMOKE", 5);
}

static void add_hmodel_on_bone(Scene *scene, uint32_t version, uint32_t bone)
{
    Node *file = add_model(scene, "crate.w3d");
    node_remove(node_find(file, W3D_HLOD));
    Node *model = node_add(file, W3D_HMODEL);
    Node *header = node_add(model, W3D_HMODEL_HEADER);
    put_u32(header, version);
    put_name(header, "CRATE", NAME_SIZE);
    put_name(header, "CRATE", NAME_SIZE);
    put_u32(header, 1);
    Node *part = node_add(model, W3D_NODE);
    put_name(part, "BODY", NAME_SIZE);
    put_u16(part, bone);
}

static void hmodel_on_no_bone(Scene *scene)
{
    add_hmodel_on_bone(scene, VERSION(4, 1), UINT16_MAX);
}

static void hmodel_on_root(Scene *scene)
{
    add_hmodel_on_bone(scene, VERSION(4, 1), 0);
}

static void old_hmodel_on_root(Scene *scene)
{
    add_hmodel_on_bone(scene, VERSION(2, 0), UINT16_MAX);
}

static void channel_bone(Scene *scene)
{
    add_channel(add_animation(add_model(scene, "crate.w3d"), "CRATE", "CRATE", 2), 2, 0);
}

static void shifted_channel_bone(Scene *scene)
{
    Node *animation = add_animation(add_model(scene, "crate.w3d"), "CRATE", "CRATE", 2);
    add_channel(animation, 1, 0);
    set_u32(node_find(animation, W3D_ANIMATION_HEADER), 0, VERSION(2, 0));
}

/* With one channel, for both bones. Returns that map. */
static Node *add_lip_sync(Scene *scene)
{
    Node *file = add_model(scene, "crate.w3d");
    add_channel(add_animation(scene_file(scene, "poses.w3d"), "CRATE", "POSES", 2), 1, CHANNEL_X);
    Node *morph = add_morph_animation(file, "CRATE", "CRATE", 2, 2);
    add_morph_channel(morph, "CRATE.POSES");
    return node_find(morph, W3D_MORPHANIM_PIVOTCHANNELDATA);
}

static void sound_morph(Scene *scene)
{
    add_lip_sync(scene);
}

static void morph_bone(Scene *scene)
{
    put_u32(add_lip_sync(scene), 0);
}

static void morph_channel(Scene *scene)
{
    set_u32(add_lip_sync(scene), 4, 1);
}

#define AT_LIMIT .variant = "at-limit", .passes = true

static const Case cases[] = {
    {"index/triangle-vertex", triangle_vertex, "triangle 0 uses vertex 4, but the mesh has only 4 (and 1 more)"},
    {"index/triangle-vertex", sound, AT_LIMIT},
    {"index/shade-vertex", shade_vertex, "vertex 3 takes its shading from vertex 4", .elements = "vertices:[3]"},
    {"index/shade-vertex", sound, AT_LIMIT},
    {"index/face-uv", face_uv, "triangle 1 uses UV 4, but its stage has only 4", .elements = "triangles:[1]"},
    {"index/face-uv", sound, AT_LIMIT},
    {"index/deform-vertex", deform_vertex, "moves vertex 4, but the mesh has only 4"},
    {"index/deform-vertex", sound, AT_LIMIT},
    {"index/vertex-material", vertex_material, "pass 1 uses vertex material 1, but the mesh has only 1"},
    {"index/vertex-material", material_of_one_vertex, "vertex 2 in pass 1 uses vertex material 7", "one-vertex",
     .elements = "vertices:[2]"},
    {"index/vertex-material", no_vertex_materials, "uses vertex material 0, but the mesh has none", "no-list"},
    {"index/vertex-material", obsolete_material, "triangle 1 uses material 2, but the mesh has only 2", "obsolete"},
    {"index/shader", shader, "pass 2 uses shader 1, but the mesh has only 1"},
    {"index/shader", alternate_shader, "pass 1 uses shader 1", "alternate"},
    {"index/shader", shader_of_another_wrapper, "pass 1 uses shader 1", "prelit"},
    {"index/texture", texture, "triangle 1 in pass 1 uses texture 1, but the mesh has only 1",
     .elements = "triangles:[1]"},
    {"index/texture", no_texture_at_all, "pass 1 uses texture -1", "none-for-all"},
    {"index/texture", untextured_triangle, .variant = "none-for-one", .passes = true},
    {"index/shader-material", shader_material, "pass 1 uses shader material 1, but the mesh has only 1"},
    {"index/skin-bone", skin_bone, "mesh BODY: vertex 1 follows bone 2, but skeleton CRATE has only 2",
     .elements = "vertices:[1]"},
    {"index/skin-bone", shifted_skin_bone, "vertex 0 follows bone 2", "version-2"},
    {"index/skin-bone", second_bone, "vertex 0 follows bone 2", "second-bone"},
    {"index/skin-bone", skin_in_two_models, "but skeleton STUMP has only 1", "two-models"},
    {"index/skin-bone", weightless_second_bone, .variant = "weightless", .passes = true},
    {"index/skin-bone", sound, AT_LIMIT},
    {"index/part-bone", part_bone, "CRATE.BODY hangs from bone 2, but skeleton CRATE has only 2",
     .elements = "parts:[BODY]"},
    {"index/part-bone", no_skeleton_named, "hangs from bone 1, but the model names no skeleton", "no-skeleton"},
    {"index/part-bone", attachment_bone, "SMOKE hangs from bone 5", "attachment"},
    {"index/part-bone", hmodel_on_no_bone, "hangs from bone 65535", "hmodel", .repair = REPAIR_UNSAFE,
     .restores = hmodel_on_root},
    {"index/part-bone", old_hmodel_on_root, .variant = "version-2", .passes = true},
    {"index/part-bone", sound, AT_LIMIT},
    {"index/channel-bone", channel_bone, "a channel animates bone 2, but skeleton CRATE has only 2"},
    {"index/channel-bone", shifted_channel_bone, "a channel animates bone 2", "version-2"},
    {"index/channel-bone", sound, AT_LIMIT},
    {"index/morph-bone", morph_bone, "assigns channels to 3 bones, but skeleton CRATE has only 2"},
    {"index/morph-bone", sound_morph, AT_LIMIT},
    {"index/morph-channel", morph_channel, "bone 1 follows channel 1, but the animation has only 1",
     .elements = "bones:[BODY]"},
    {"index/morph-channel", sound_morph, AT_LIMIT},
};

int main(void)
{
    return RUN_CASES(cases);
}
