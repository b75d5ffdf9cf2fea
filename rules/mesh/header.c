/* What a mesh's header says about its size, and about how it is drawn. */
#include "rules/mesh/family.h"

enum {
    GEOMETRY_SHIFT = 16
};

static void check_empty(Lint *lint, const W3dMesh *mesh)
{
    if (!mesh->vertices.count || !mesh->triangles.count)
        report(lint, mesh_field(mesh, mesh->triangles.count ? W3D_MESH_VERTEX_COUNT : W3D_MESH_TRIANGLE_COUNT),
               "it has %u vertices and %u triangles", mesh->vertices.count, mesh->triangles.count);
}

static const Rule empty = {
    .id = "mesh/empty",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A mesh has no vertices or no triangles",
    .meaning = "The game allocates a mesh's arrays only if it has both, but then fills them regardless.",
    .effect = "The game crashes while it loads the file.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::Reset_Geometry, read_vertices, read_triangles",
    .remedy = "Delete the object, or switch off the export of its geometry.",
    .check.mesh = check_empty,
};

static void check_sort_level(Lint *lint, const W3dMesh *mesh)
{
    /* The engine keeps the low byte alone. */
    Bytes field = mesh_field(mesh, W3D_MESH_SORT_LEVEL);
    uint32_t highest = lint->profile->limits->sort_level;
    if (bytes_u8(field, 0) > highest)
        report(lint, field, "its sort level is %d, outside 0 to %u", bytes_i32(field, 0), highest);
}

static const Rule sort_level = {
    .id = "mesh/sort-level",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .engine_limit = true,
    .summary = "A mesh's static sort level is out of range",
    .meaning = "The sort level is 0 for none, or 1 to 32. The game keeps only its lowest byte.",
    .effect = "The game never draws the mesh.",
    .evidence = "ww3d.cpp: WW3D::Add_To_Static_Sort_List; static_sort_list.cpp: Add_To_List",
    .remedy = "Set the static sort level in Max's material or Blender's object properties, and export again.",
    .check.mesh = check_sort_level,
};

static void check_geometry_type(Lint *lint, const W3dMesh *mesh)
{
    Bytes field = mesh_field(mesh, W3D_MESH_ATTRIBUTES);
    uint32_t type = (mesh->attributes & W3D_MESH_GEOMETRY_BITS) >> GEOMETRY_SHIFT;
    if (type > lint->profile->highest.geometry)
        report(lint, field, "its geometry type is %u, but %s knows only 0 to %u", type, lint->profile->title,
               lint->profile->highest.geometry);
}

static const Rule geometry_type = {
    .id = "mesh/unknown-geometry-type",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .engine_limit = true,
    .summary = "A mesh has a geometry type that the game does not know",
    .meaning = "The geometry type makes a mesh a skin or turns it to the camera. Type 7, which turns it about its "
               "Z axis, is W3D Hub's.",
    .effect = "The game draws it as a plain mesh.",
    .evidence = "meshmdlio.cpp: MeshModelClass::Load_W3D",
    .remedy = "Choose a geometry type that the game has, and export again.",
    .check.mesh = check_geometry_type,
};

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

/* The renderer sizes its buffers in 16 bits, and checks neither this limit nor that of the vertices. */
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

const RuleGroup mesh_header_rules =
    RULE_GROUP(&empty, &sort_level, &geometry_type, &too_many_triangles, &too_many_vertices);
