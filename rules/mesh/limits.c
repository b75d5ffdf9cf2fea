/* How large a mesh may be. The renderer sizes its buffers in 16 bits, and checks neither limit. */
#include "rules/mesh/family.h"

/* A count that disagrees with the passes, or exceeds their limit, has a rule of its own. */
static uint32_t passes_drawn(Lint *lint, const W3dMesh *mesh)
{
    uint32_t most = 1;
    FOR_EACH(const W3dMaterialSet, set, *w3d_materials(lint->arena, mesh)) {
        uint32_t declared = bytes_u32(w3d_declared_field(set, W3D_LIST_PASSES), 0);
        uint32_t passes = declared < set->held[W3D_LIST_PASSES] ? declared : set->held[W3D_LIST_PASSES];
        most = passes > most && passes <= lint->profile->limits->passes ? passes : most;
    }
    return most;
}

static void check_triangles(Lint *lint, const W3dMesh *mesh)
{
    uint32_t passes = passes_drawn(lint, mesh);
    uint32_t limit = most_triangles(lint->profile->limits, passes);
    if (mesh->triangles.count > limit)
        report_as(lint, severity_when_drawn(mesh), mesh_field(mesh, W3D_MESH_TRIANGLE_COUNT),
                  "it has %u triangles, over the limit of %u for a mesh with %u pass%s", mesh->triangles.count, limit,
                  passes, passes == 1 ? "" : "es");
}

static const Rule too_many_triangles = {
    .id = "mesh/too-many-triangles",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    .engine_limit = true,
    .summary = "A mesh has more triangles than the game can draw",
    .meaning = "Three indices for each triangle and pass must fit 65,535. That allows 21,845 triangles with one pass, "
               "10,922 with two, 7,281 with three and 5,461 with four. It is a warning if the mesh is hidden.",
    .effect = "The game corrupts memory or crashes when it first draws the mesh.",
    .evidence = "dx8renderer.cpp: DX8FVFCategoryContainer::Generate_Texture_Categories; dx8indexbuffer.h",
    .remedy = "Split the mesh into several objects, and export again. In Blender each material slot counts as a pass.",
    .check.mesh = check_triangles,
};

static void check_vertices(Lint *lint, const W3dMesh *mesh)
{
    uint32_t limit = lint->profile->limits->vertices;
    if (mesh->vertices.count > limit)
        report_as(lint, severity_when_drawn(mesh), mesh_field(mesh, W3D_MESH_VERTEX_COUNT),
                  "it has %u vertices, over the limit of %u", mesh->vertices.count, limit);
}

static const Rule too_many_vertices = {
    .id = "mesh/too-many-vertices",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    .engine_limit = true,
    .summary = "A mesh has more vertices than the game can draw",
    .meaning = "A mesh has at most 65,535 vertices, counted after the exporter has split them at UV seams and hard "
               "edges. It is a warning if the mesh is hidden.",
    .effect = "The game corrupts memory or hangs when it first draws the mesh.",
    .differences = {{GAME_RENEGADE, "The limit also holds for all visible skins of one batch together."}},
    .evidence = "dx8renderer.cpp: DX8RigidFVFCategoryContainer::Add_Mesh, DX8SkinFVFCategoryContainer::Render",
    .remedy = "Split the mesh into several objects.",
    .check.mesh = check_vertices,
};

const RuleGroup mesh_limit_rules = RULE_GROUP(&too_many_triangles, &too_many_vertices);
