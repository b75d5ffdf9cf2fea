/* The limits that a project sets for itself. Its rules are errors, since the project asked for each limit. */
#include "rules/texture/texture.h"

static const Budget *budget_of(const Lint *lint)
{
    return &lint->policy->choices.budget;
}

/* Reports a count that is above a limit, unless that is 0. `what` is the counted things, as in "triangles".
 * The finding counts the excess, so that a model in the baseline fails again when it grows. */
static void hold_to_budget(Lint *lint, Bytes at, const char *what, uint64_t count, uint64_t limit)
{
    if (limit && count > limit)
        report_many(lint, count - limit, at, "it has %" PRIu64 " %s, but the budget is %" PRIu64, count, what, limit);
}

static void check_mesh_triangles(Lint *lint, const W3dMesh *mesh)
{
    hold_to_budget(lint, mesh->header, "triangles", mesh->triangles.count, budget_of(lint)->mesh_triangles);
}

/* An MS3D group counts as a mesh. */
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

typedef struct Cost {
    uint64_t drawn;
    bool is_part; /* of another object in the file, which is the model to report */
} Cost;

/* An object is made of those of lower ranks, so no chain of names can loop. */
typedef enum Rank {
    RANK_MESH,
    RANK_MODEL,
    RANK_LOD_MODEL,
    RANK_AGGREGATE,
    RANK_COUNT,
} Rank;

static Rank rank_of(const W3dObject *object)
{
    if (!object->container)
        return RANK_MESH;
    if (w3d_is(object->chunk, W3D_AGGREGATE))
        return RANK_AGGREGATE;
    return w3d_is(object->chunk, W3D_LODMODEL) ? RANK_LOD_MODEL : RANK_MODEL;
}

/* The heaviest level of detail, with what is attached to every level. A level's parts stand together. */
static uint64_t drawn_at_once(const W3dFile *file, const W3dContainer *container, Cost *costs)
{
    uint64_t attached = 0;
    uint64_t heaviest = 0;
    uint64_t in_level = 0;
    uint32_t level = 0;
    FOR_EACH(const W3dPart, part, container->parts) {
        const W3dObject *found = object_for(file, part);
        if (!found || rank_of(found) >= rank_of(container->object))
            continue;
        Cost *cost = &costs[found - file->objects.items];
        cost->is_part = true;
        if (part->role != W3D_ROLE_PART) {
            attached += cost->drawn;
            continue;
        }
        in_level = (part->level == level ? in_level : 0) + cost->drawn;
        level = part->level;
        heaviest = in_level > heaviest ? in_level : heaviest;
    }
    return heaviest + attached;
}

/* A rule's kind is the section of an MS3D file that holds what it counts. */
static uint64_t model_limit(const Lint *lint)
{
    return rule_kind(lint) == MS3D_TRIANGLES ? budget_of(lint)->triangles : budget_of(lint)->vertices;
}

/* Counts what is drawn at once. A part in another file is held to the budget there. */
static void check_models(Lint *lint, const W3dFile *file)
{
    uint64_t limit = model_limit(lint);
    if (!limit)
        return;
    Cost *costs = ARENA_ARRAY(lint->arena, Cost, file->objects.count);
    for (Rank rank = RANK_MESH; rank < RANK_COUNT; rank++) {
        for (size_t i = 0; i < file->objects.count; i++) {
            const W3dObject *object = &file->objects.items[i];
            if (rank_of(object) != rank)
                continue;
            if (object->container)
                costs[i].drawn = drawn_at_once(file, object->container, costs);
            else if (object->mesh && !(object->mesh->attributes & W3D_MESH_HIDDEN))
                costs[i].drawn =
                    (rule_kind(lint) == MS3D_TRIANGLES ? object->mesh->triangles : object->mesh->vertices).count;
        }
    }
    for (size_t i = 0; i < file->objects.count; i++) {
        const W3dObject *object = &file->objects.items[i];
        about_object(lint, object);
        if (!costs[i].is_part)
            hold_to_budget(lint, w3d_whole(object->chunk), ms3d_section_name(rule_kind(lint)), costs[i].drawn, limit);
    }
}

static void check_ms3d_model(Lint *lint, const Ms3dFile *file)
{
    Ms3dSection section = rule_kind(lint);
    about(lint, "model", NO_BYTES);
    hold_to_budget(lint, file->sections[section], ms3d_section_name(section),
                   bytes_u16(ms3d_opening_field(file, section), 0), model_limit(lint));
}

static const Rule triangles = {
    .id = "budget/triangles",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A model has more triangles than the project allows",
    .meaning = "`triangles` under `[budget]` limits what a model draws at once: its most detailed level, not the sum "
               "of its levels. Hidden meshes, and parts that lie in other files, do not count. A mesh that is part of "
               "nothing is a model, and so is an MS3D file.",
    .effect = "It is over the project's budget.",
    .remedy = "Simplify the model, or raise `triangles` in w3dlint.ini.",
    .check = {.w3d = check_models, .ms3d = check_ms3d_model},
    .kind = MS3D_TRIANGLES,
};

static const Rule vertices = {
    .id = "budget/vertices",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A model has more vertices than the project allows",
    .meaning = "`vertices` under `[budget]` limits what a model draws at once, counted as for `budget/triangles`.",
    .effect = "It is over the project's budget.",
    .remedy = "Simplify the model, or raise `vertices` in w3dlint.ini.",
    .check = {.w3d = check_models, .ms3d = check_ms3d_model},
    .kind = MS3D_VERTICES,
};

static bool has_limit(const Choices *choices)
{
    return choices->budget.texture_size;
}

static void check_texture_size(Lint *lint, UNUSED const Links *links, const TextureLink *link)
{
    uint64_t limit = budget_of(lint)->texture_size;
    const Image *image = link->image;
    if (!image)
        return;
    uint32_t longer = image->width > image->height ? image->width : image->height;
    if (longer <= limit)
        return;
    const Source *file = &link->edge->target->file->source;
    const char *fault = arena_format(lint->arena, "%s is %u x %u pixels, but the budget for a side is %" PRIu64,
                                     file->path, image->width, image->height, limit);
    report_at(lint, 0, longer - limit, about_texture(lint, link), "%s", fault);
    blame_file(lint, file, "%s", fault);
}

static const Rule texture_size = {
    .id = "budget/texture-size",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .is_set_up = has_limit,
    .summary = "A texture is larger than the project allows",
    .meaning = "`texture-size` under `[budget]` limits the longer side, in pixels, of each DDS or TGA in the project "
               "that a model uses.",
    .effect = "It takes more video memory than the project has planned for.",
    .remedy = "Scale the image down, or raise the budget.",
    EACH_TEXTURE(check_texture_size),
};

const RuleGroup budget_rules =
    RULE_GROUP(&mesh_triangles, &mesh_vertices, &passes, &bones, &file_size, &triangles, &vertices, &texture_size);
