/* Budgets for a whole model, which count what is drawn at once. A part in another file is held to them there. */
#include "rules/budget/family.h"

typedef uint32_t Measure(const W3dMesh *mesh);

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
        const W3dObject *found = w3d_find(file, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
        if (!found || part->role == W3D_ROLE_PROXY || rank_of(found) >= rank_of(container->object))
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

static void check_models(Lint *lint, const W3dFile *file, const char *what, Measure *measure, uint64_t limit)
{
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
                costs[i].drawn = measure(object->mesh);
        }
    }
    for (size_t i = 0; i < file->objects.count; i++) {
        const W3dObject *object = &file->objects.items[i];
        about_object(lint, object);
        if (!costs[i].is_part)
            hold_to_budget(lint, w3d_whole(object->chunk), what, costs[i].drawn, limit);
    }
}

static void check_ms3d_count(Lint *lint, const Ms3dFile *file, Ms3dSection section, uint32_t count, uint64_t limit)
{
    about(lint, "model", NO_BYTES);
    hold_to_budget(lint, file->sections[section], ms3d_section_name(section), count, limit);
}

static uint32_t triangles_of(const W3dMesh *mesh)
{
    return mesh->triangles.count;
}

static void check_w3d_triangles(Lint *lint, const W3dFile *file)
{
    check_models(lint, file, "triangles", triangles_of, budget_of(lint)->triangles);
}

static void check_ms3d_triangles(Lint *lint, const Ms3dFile *file)
{
    check_ms3d_count(lint, file, MS3D_TRIANGLES, file->triangles.count, budget_of(lint)->triangles);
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
    .check = {.w3d = check_w3d_triangles, .ms3d = check_ms3d_triangles},
};

static uint32_t vertices_of(const W3dMesh *mesh)
{
    return mesh->vertices.count;
}

static void check_w3d_vertices(Lint *lint, const W3dFile *file)
{
    check_models(lint, file, "vertices", vertices_of, budget_of(lint)->vertices);
}

static void check_ms3d_vertices(Lint *lint, const Ms3dFile *file)
{
    check_ms3d_count(lint, file, MS3D_VERTICES, file->vertices.count, budget_of(lint)->vertices);
}

static const Rule vertices = {
    .id = "budget/vertices",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A model has more vertices than the project allows",
    .meaning = "`vertices` under `[budget]` limits what a model draws at once, counted as for `budget/triangles`.",
    .effect = "It is over the project's budget.",
    .remedy = "Simplify the model, or raise `vertices` in w3dlint.ini.",
    .check = {.w3d = check_w3d_vertices, .ms3d = check_ms3d_vertices},
};

const RuleGroup budget_model_rules = RULE_GROUP(&triangles, &vertices);
