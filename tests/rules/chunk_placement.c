#include "tests/support/animations.h"
#include "tests/support/cases.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"

enum {
    UNKNOWN_ID = 0x7000
};

static Node *add_crate(Scene *scene)
{
    Node *file = add_model(scene, "crate.w3d");
    add_texture(node_find(file, W3D_MESH), "crate.tga");
    return file;
}

static void crate(Scene *scene)
{
    add_crate(scene);
}

static Node *in_crate(Scene *scene, uint32_t id)
{
    return node_find(add_crate(scene), id);
}

static Node *add_smoke(Scene *scene)
{
    return add_emitter(scene_file(scene, "smoke.w3d"), "SMOKE", "smoke.tga");
}

static void smoke(Scene *scene)
{
    add_smoke(scene);
}

static void no_triangles(Scene *scene)
{
    node_remove(in_crate(scene, W3D_TRIANGLES));
}

static void garbled_texture_name(Scene *scene)
{
    in_crate(scene, W3D_TEXTURE_NAME)->id = UNKNOWN_ID;
}

static void old_header(Scene *scene)
{
    in_crate(scene, W3D_MESH_HEADER3)->id = W3D_OLD_MESH_HEADER;
}

static Node *add_emitter_without_properties(Scene *scene)
{
    Node *emitter = add_smoke(scene);
    node_remove(node_find(emitter, W3D_EMITTER_PROPS));
    return emitter;
}

static void no_properties(Scene *scene)
{
    add_emitter_without_properties(scene);
}

static void emitter_of_version_1(Scene *scene)
{
    Node *emitter = add_emitter_without_properties(scene);
    node_remove(node_find(emitter, W3D_EMITTER_INFOV2));
    set_u32(node_find(emitter, W3D_EMITTER_HEADER), 0, VERSION(1, 0));
}

static void swap(Node *top, uint32_t first, uint32_t second)
{
    node_move_before(node_find(top, second), node_find(top, first));
}

static void late_header(Scene *scene)
{
    swap(add_crate(scene), W3D_MESH_HEADER3, W3D_VERTICES);
}

static void two_late_headers(Scene *scene)
{
    Node *file = add_crate(scene);
    swap(file, W3D_HLOD_HEADER, W3D_HLOD_LOD_ARRAY);
    swap(file, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER, W3D_HLOD_SUB_OBJECT);
}

static void emitter_out_of_order(Scene *scene)
{
    swap(add_smoke(scene), W3D_EMITTER_USER_DATA, W3D_EMITTER_PROPS);
}

static void chunk_before_level(Scene *scene)
{
    Node *level = in_crate(scene, W3D_HLOD_LOD_ARRAY);
    node_move_before(node_add(level->parent, UNKNOWN_ID), level);
}

static void twice(Scene *scene, uint32_t id)
{
    Node *chunk = in_crate(scene, id);
    node_copy(chunk->parent, chunk);
}

static void second_header(Scene *scene)
{
    twice(scene, W3D_HIERARCHY_HEADER);
}

static void alternate_material(Scene *scene)
{
    twice(scene, W3D_SHADER_IDS);
}

static void stray_among_textures(Scene *scene)
{
    put_text(node_add(in_crate(scene, W3D_TEXTURES), UNKNOWN_ID), "note");
}

static void garbled_material(Scene *scene)
{
    in_crate(scene, W3D_VERTEX_MATERIAL)->id = UNKNOWN_ID;
}

static void unknown_in_mesh(Scene *scene)
{
    put_text(node_add(in_crate(scene, W3D_MESH), UNKNOWN_ID), "note");
}

static void unknown_object(Scene *scene)
{
    put_text(node_add(add_crate(scene), UNKNOWN_ID), "note");
}

static void normals_in_skeleton(Scene *scene)
{
    Node *file = add_crate(scene);
    node_copy(node_find(file, W3D_HIERARCHY), node_find(file, W3D_VERTEX_NORMALS));
}

static void old_colors(Scene *scene)
{
    Node *mesh = in_crate(scene, W3D_MESH);
    add_colors(mesh, mesh, W3D_VERTEX_COLORS, UINT32_MAX);
}

static void shader_material(Scene *scene)
{
    use_shader_material(node_find(add_model(scene, "crate.w3d"), W3D_MESH), "crate.tga");
}

static void sphere(Scene *scene)
{
    add_sphere(scene_file(scene, "glow.w3d"), "GLOW", "glow.tga");
}

static void emitter_extra(Scene *scene)
{
    add_emitter_extra(add_smoke(scene));
}

static void second_positions(Scene *scene)
{
    Node *mesh = node_find(add_model(scene, "crate.w3d"), W3D_MESH);
    put_bytes(node_add(mesh, W3D_SECONDARY_VERTICES), node_data(node_find(mesh, W3D_VERTICES)));
}

static const Case cases[] = {
    {"chunk/missing", no_triangles, "mesh BODY: MESH has no TRIANGLES"},
    {"chunk/missing", garbled_texture_name, "TEXTURE has no TEXTURE_NAME", "garbled-id"},
    {"chunk/missing", old_header, "MESH has no MESH_HEADER3", "old-header"},
    {"chunk/missing", no_properties, "EMITTER has no EMITTER_PROPS", "emitter"},
    {"chunk/missing", emitter_of_version_1, .variant = "old-emitter", .passes = true},
    {"chunk/order", late_header, "MESH_HEADER3 stands after VERTICES", .repair = REPAIR_SAFE, .restores = crate,
     .effect = "missing"},
    {"chunk/order", two_late_headers, "(and 1 more)", "nested", .repair = REPAIR_SAFE, .restores = crate},
    {"chunk/order", emitter_out_of_order, "EMITTER_USER_DATA stands after EMITTER_PROPS", "emitter",
     .repair = REPAIR_SAFE, .restores = smoke},
    {"chunk/order", chunk_before_level, "HLOD_LOD_ARRAY stands after 0x7000", "unknown-chunk", .repair = REPAIR_SAFE},
    {"chunk/order", second_header, .variant = "second-header", .passes = true},
    {"chunk/duplicate", second_header, "HIERARCHY holds a second HIERARCHY_HEADER"},
    {"chunk/duplicate", alternate_material, .variant = "alternate-material", .passes = true},
    {"chunk/stray-child", stray_among_textures, "chunk 0x7000 in TEXTURES is of no known type", .repair = REPAIR_UNSAFE,
     .restores = crate},
    {"chunk/stray-child", garbled_material, "in VERTEX_MATERIALS", "garbled-id"},
    {"chunk/unknown", unknown_in_mesh, "mesh BODY: chunk 0x7000 in MESH is of no known type"},
    {"chunk/unknown", unknown_object, "chunk 0x7000 at the top level is of no known type", "top-level"},
    {"chunk/misplaced", normals_in_skeleton, "VERTEX_NORMALS (0x3) does not belong in HIERARCHY"},
    {"chunk/obsolete", old_colors, "VERTEX_COLORS is obsolete"},
    {"chunk/other-game", shader_material, "Zero Hour does not read SHADER_MATERIALS in mesh BODY",
     .options = "--game zero-hour"},
    {"chunk/other-game", sphere, "Generals does not read sphere GLOW", "sphere", .options = "--game generals"},
    {"chunk/other-game", emitter_extra, "EMITTER_EXTRA_INFO", "dispensable", .options = "--game renegade",
     .severity = SEVERITY_INFO},
    {"chunk/other-game", second_positions, "SECONDARY_VERTICES", "second-positions", .options = "--game zero-hour",
     .severity = SEVERITY_INFO},
    {"chunk/other-game", shader_material, .variant = "any", .passes = true},
    {"chunk/other-game", shader_material, .variant = "own-game", .options = "--game bfme2", .passes = true},
    {"chunk/missing", old_header, "MESH has no MESH_HEADER3", "old-header-in-renegade", .options = "--game renegade",
     .effect = "crash"},
};

int main(void)
{
    return RUN_CASES(cases);
}
