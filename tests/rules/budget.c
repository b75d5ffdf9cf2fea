#include "tests/support/ms3d_cases.h"

#define BUDGET(line) .settings = "[budget]\n" line "\n"

enum {
    HLOD_LEVELS = 4,
    ARRAY_HEADER_SIZE = 8,
    MATERIAL_INFO_PASSES = 0,
    HIDDEN = 0x1000,
};

/* A mesh of 2 triangles and 4 vertices, and a skeleton of 2 bones. */
static void crate(Scene *scene)
{
    add_model(scene, "crate.w3d");
}

static Node *add_array(Node *hlod, uint32_t id)
{
    Node *array = node_add(hlod, id);
    put_zeros(node_add(array, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), ARRAY_HEADER_SIZE);
    return array;
}

/* The coarse level has 2 triangles. The fine one draws 8 and twice 4, on 9 and twice 6 vertices, and hides 2. */
static Node *add_tank(Scene *scene)
{
    Node *file = scene_file(scene, "tank.w3d");
    add_hierarchy(file, "TANK");
    add_mesh(file, "TANK", "FAR");
    add_grid_mesh(file, "TANK", "HULL", 2, 2);
    add_grid_mesh(file, "TANK", "LEFT", 2, 1);
    add_grid_mesh(file, "TANK", "RIGHT", 2, 1);
    set_u32(node_find(add_mesh(file, "TANK", "SHELL"), W3D_MESH_HEADER3), MESH_ATTRIBUTES, HIDDEN);

    Node *hlod = add_hlod(file, "TANK", "TANK");
    set_u32(node_find(hlod, W3D_HLOD_HEADER), HLOD_LEVELS, 2);
    add_part(node_find(hlod, W3D_HLOD_LOD_ARRAY), "TANK.FAR", 0);
    Node *fine = add_array(hlod, W3D_HLOD_LOD_ARRAY);
    add_part(fine, "TANK.HULL", 0);
    add_part(fine, "TANK.LEFT", 0);
    add_part(fine, "tank.right", 0);
    add_part(fine, "TANK.SHELL", 0);
    return hlod;
}

static void tank(Scene *scene)
{
    add_tank(scene);
}

static void tank_with_attachments(Scene *scene)
{
    Node *hlod = add_tank(scene);
    Node *attachments = add_array(hlod, W3D_HLOD_AGGREGATE_ARRAY);
    add_part(attachments, "TANK.FAR", 0);
    add_part(attachments, "SMOKE", 0);
    add_part(add_array(hlod, W3D_HLOD_PROXY_ARRAY), "TANK.HULL", 0);
}

static void lod_model(Scene *scene)
{
    Node *model = node_add(add_tank(scene)->parent, W3D_LODMODEL);
    Node *header = node_add(model, W3D_LODMODEL_HEADER);
    put_u32(header, VERSION(1, 0));
    put_name(header, "TANK_LOD", NAME_SIZE);
    put_u32(header, 2);
    static const char *const levels[] = {"TANK", "TANK.HULL"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Node *level = node_add(model, W3D_LOD);
        put_name(level, levels[i], FULL_NAME_SIZE);
        put_f32(level, (float)i);
        put_f32(level, (float)i + 1);
    }
}

static void lone_mesh(Scene *scene)
{
    add_mesh(scene_file(scene, "sign.w3d"), "", "SIGN");
}

static void two_passes(Scene *scene)
{
    Node *mesh = node_find(add_model(scene, "crate.w3d"), W3D_MESH);
    node_copy(mesh, node_find(mesh, W3D_MATERIAL_PASS));
    set_u32(node_find(mesh, W3D_MATERIAL_INFO), MATERIAL_INFO_PASSES, 2);
}

static const Case cases[] = {
    {"budget/triangles", tank, "TANK: it has 16 triangles, but the budget is 15", BUDGET("triangles = 15")},
    {"budget/triangles", tank, .variant = "at-limit", BUDGET("triangles = 16"), .passes = true},
    {"budget/triangles", tank_with_attachments, "it has 18 triangles", "attachments", BUDGET("triangles = 16")},
    {"budget/triangles", lod_model, "TANK_LOD: it has 16 triangles", "lod-model", BUDGET("triangles = 15")},
    {"budget/triangles", lone_mesh, "mesh SIGN: it has 2 triangles", "lone-mesh", BUDGET("triangles = 1")},
    {"budget/triangles", chest, "it has 4 triangles, but the budget is 3", "ms3d", BUDGET("triangles = 3")},
    {"budget/vertices", tank, "TANK: it has 21 vertices, but the budget is 20", BUDGET("vertices = 20")},
    {"budget/vertices", tank, .variant = "at-limit", BUDGET("vertices = 21"), .passes = true},
    {"budget/vertices", chest, "it has 8 vertices, but the budget is 7", "ms3d", BUDGET("vertices = 7")},
    {"budget/mesh-triangles", tank, "mesh HULL: it has 8 triangles, but the budget is 7", BUDGET("mesh-triangles = 7")},
    {"budget/mesh-triangles", tank, .variant = "at-limit", BUDGET("mesh-triangles = 8"), .passes = true},
    {"budget/mesh-triangles", chest, "group Lid: it has 2 triangles", "ms3d", BUDGET("mesh-triangles = 1")},
    {"budget/mesh-vertices", tank, "mesh HULL: it has 9 vertices, but the budget is 8", BUDGET("mesh-vertices = 8")},
    {"budget/mesh-vertices", tank, .variant = "at-limit", BUDGET("mesh-vertices = 9"), .passes = true},
    {"budget/mesh-vertices", chest, "group Lid: it has 4 vertices", "ms3d", BUDGET("mesh-vertices = 3")},
    {"budget/mesh-vertices", chest, .variant = "ms3d-at-limit", BUDGET("mesh-vertices = 4"), .passes = true},
    {"budget/passes", two_passes, "mesh BODY: it has 2 passes, but the budget is 1", BUDGET("passes = 1")},
    {"budget/passes", two_passes, .variant = "at-limit", BUDGET("passes = 2"), .passes = true},
    {"budget/bones", crate, "skeleton CRATE: it has 2 bones, but the budget is 1", BUDGET("bones = 1")},
    {"budget/bones", crate, .variant = "at-limit", BUDGET("bones = 2"), .passes = true},
    {"budget/bones", chest, "skeleton: it has 2 joints, but the budget is 1", "ms3d", BUDGET("bones = 1")},
    {"budget/file-size", chest, "it has 1700 bytes, but the budget is 1699", BUDGET("file-size = 1699")},
    {"budget/file-size", chest, .variant = "at-limit", BUDGET("file-size = 1700"), .passes = true},
    {"budget/file-size", crate, "but the budget is 100", "w3d", BUDGET("file-size = 100")},
};

int main(void)
{
    return RUN_CASES(cases);
}
