/* Budgets for one mesh, one skeleton or one file. An MS3D group counts as a mesh. */
#include "rules/budget/family.h"

static void check_mesh_triangles(Lint *lint, const W3dMesh *mesh)
{
    hold_to_budget(lint, mesh->header, "triangles", mesh->triangles.count, budget_of(lint)->mesh_triangles);
}

static void check_group_triangles(Lint *lint, const Ms3dFile *file)
{
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        about(lint, "group", group->name);
        hold_to_budget(lint, group->at, "triangles", group->triangles.count, budget_of(lint)->mesh_triangles);
    }
}

static const Rule mesh_triangles = {
    .id = "budget/mesh-triangles",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A mesh has more triangles than the project allows",
    .meaning = "`mesh-triangles` under `[budget]` limits each W3D mesh and each MS3D group.",
    .effect = "It is over the project's budget.",
    .remedy = "Simplify or split the mesh, or raise `mesh-triangles` in w3dlint.ini.",
    .check = {.mesh = check_mesh_triangles, .ms3d = check_group_triangles},
};

static void check_mesh_vertices(Lint *lint, const W3dMesh *mesh)
{
    hold_to_budget(lint, mesh->header, "vertices", mesh->vertices.count, budget_of(lint)->mesh_vertices);
}

static uint32_t count_vertices(const Ms3dFile *file, const Ms3dGroup *group, const Ms3dGroup **last_user)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < group->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, ms3d_listed_triangle(group, i));
        for (uint32_t corner = 0; triangle.at.size && corner < MS3D_CORNERS; corner++) {
            uint32_t vertex = triangle.vertices[corner];
            if (vertex < file->vertices.count && last_user[vertex] != group) {
                last_user[vertex] = group;
                count++;
            }
        }
    }
    return count;
}

static void check_group_vertices(Lint *lint, const Ms3dFile *file)
{
    uint64_t limit = budget_of(lint)->mesh_vertices;
    if (!limit || file->vertices.count <= limit)
        return;
    const Ms3dGroup **last_user = ARENA_ARRAY(lint->arena, const Ms3dGroup *, file->vertices.count);
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        about(lint, "group", group->name);
        hold_to_budget(lint, group->at, "vertices", count_vertices(file, group, last_user), limit);
    }
}

static const Rule mesh_vertices = {
    .id = "budget/mesh-vertices",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A mesh has more vertices than the project allows",
    .meaning = "`mesh-vertices` under `[budget]` limits each W3D mesh, and the vertices that each MS3D group uses. W3D "
               "exporters split a vertex at seams and hard edges, so the file has more than the modelling program "
               "shows.",
    .effect = "It is over the project's budget.",
    .remedy = "Simplify or split the mesh, or raise `mesh-vertices` in w3dlint.ini.",
    .check = {.mesh = check_mesh_vertices, .ms3d = check_group_vertices},
};

static void check_passes(Lint *lint, const W3dMesh *mesh)
{
    if (!budget_of(lint)->passes)
        return;
    uint32_t most = w3d_count_children(mesh->object->chunk, W3D_MATERIAL_PASS);
    W3D_FOR_CHILDREN(prelit, mesh->object->chunk) {
        uint32_t passes = w3d_count_children(prelit, W3D_MATERIAL_PASS);
        most = passes > most ? passes : most;
    }
    hold_to_budget(lint, mesh->header, "passes", most, budget_of(lint)->passes);
}

static const Rule passes = {
    .id = "budget/passes",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A mesh has more material passes than the project allows",
    .meaning = "`passes` under `[budget]` limits each W3D mesh. Of a prelit mesh's sets of materials, the one with the "
               "most passes counts.",
    .effect = "Each pass draws the mesh again, and it is over the project's budget.",
    .remedy = "Use fewer passes in the material, or raise `passes` in w3dlint.ini.",
    .check.mesh = check_passes,
};

static void check_bones(Lint *lint, const W3dHierarchy *tree)
{
    hold_to_budget(lint, w3d_whole(tree->object->header), "bones", tree->bone_count, budget_of(lint)->bones);
}

static void check_joints(Lint *lint, const Ms3dFile *file)
{
    about(lint, "skeleton", NO_BYTES);
    hold_to_budget(lint, file->sections[MS3D_JOINTS], "joints", file->joints.count, budget_of(lint)->bones);
}

static const Rule bones = {
    .id = "budget/bones",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A skeleton has more bones than the project allows",
    .meaning =
        "`bones` under `[budget]` limits each W3D skeleton, its root included, and the joints of each MS3D file.",
    .effect = "It is over the project's budget.",
    .remedy = "Export fewer bones, or raise `bones` in w3dlint.ini.",
    .check = {.hierarchy = check_bones, .ms3d = check_joints},
};

static void check_file_size(Lint *lint, const Model *model)
{
    about(lint, "file", NO_BYTES);
    if (model->w3d || model->ms3d)
        hold_to_budget(lint, NO_BYTES, "bytes", model->size, budget_of(lint)->file_size);
}

static const Rule file_size = {
    .id = "budget/file-size",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A model's file is larger than the project allows",
    .meaning = "`file-size` under `[budget]` limits each W3D and MS3D file.",
    .effect = "It is over the project's budget.",
    .remedy = "Simplify the model, compress its animation, or raise `file-size` in w3dlint.ini.",
    .check.model = check_file_size,
};

const RuleGroup budget_part_rules = RULE_GROUP(&mesh_triangles, &mesh_vertices, &passes, &bones, &file_size);
