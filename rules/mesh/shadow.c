/* The limits of volume shadows in Generals and Zero Hour. Only the game's INI files say whether a model gets such a
 * shadow, so these are warnings. */
#include "rules/mesh/family.h"

#include "rules/material/family.h"

static bool casts_shadow(Lint *lint, const W3dMesh *mesh)
{
    if (mesh->influences.count && !(lint->profile->traits & TRAIT_SKINS_CAST_SHADOWS))
        return false;
    if (mesh->attributes & W3D_MESH_CASTS_SHADOW)
        return true;
    const W3dMaterialSet *set = w3d_materials(lint->arena, mesh)->items;
    return set->passes.count && is_opaque(w3d_shader(set, w3d_id_at(set->passes.items[0].shader_ids, 0)));
}

static uint32_t count_places(Lint *lint, const W3dMesh *mesh)
{
    NameMap places = {.exact_case = true};
    Vec3 *points = ARENA_ARRAY(lint->arena, Vec3, mesh->vertices.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        /* Adding zero gives both zeros the same bytes. */
        Vec3 point = w3d_vertex(mesh, i);
        points[i] = (Vec3){point.x + 0.0F, point.y + 0.0F, point.z + 0.0F};
        count += !name_map_add(&places, lint->arena, BYTES_OF(points[i]), mesh);
    }
    return count;
}

static void check_vertices(Lint *lint, const W3dMesh *mesh)
{
    const EngineLimits *limits = lint->profile->limits;
    if (mesh->vertices.count <= limits->shadow_positions || !casts_shadow(lint, mesh))
        return;
    Bytes field = mesh_field(mesh, W3D_MESH_VERTEX_COUNT);
    if (mesh->vertices.count > limits->shadow_vertices) {
        report(lint, field, "it has %u vertices, over the limit of %u for a volume shadow", mesh->vertices.count,
               limits->shadow_vertices);
        return;
    }
    uint32_t places = count_places(lint, mesh);
    if (places > limits->shadow_positions) {
        report(lint, field, "it has %u vertices after welding, over the limit of %u for a volume shadow", places,
               limits->shadow_positions);
        advise(lint, "If the game gives the object such a shadow, it sizes the volume wrongly when the mesh turns. "
                     "Split the mesh into several objects.");
    }
}

static const Rule shadow_vertices = {
    .id = "mesh/shadow-too-many-vertices",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_SHADOW,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .engine_limit = true,
    .summary = "A mesh is too large to cast a volume shadow",
    .meaning = "A mesh casts a shadow if it is opaque or has the shadow flag. It may have 16,384 vertices, and 6,553 "
               "once those at the same place are welded.",
    .effect = "If the game gives the object such a shadow, the whole model casts none.",
    .differences = {{GAME_GENERALS, "Skins cast volume shadows too."}},
    .evidence = "W3DVolumetricShadow.cpp: W3DShadowGeometry::initFromHLOD, W3DVolumetricShadow::allocateSilhouette",
    .remedy = "Split the mesh into several objects.",
    .check.mesh = check_vertices,
};

static void check_casters(Lint *lint, const W3dContainer *container)
{
    uint32_t limit = lint->profile->limits->shadow_casters;
    if (container->parts.count <= limit || !container->hierarchy_field.size)
        return;
    uint32_t casters = 0;
    FOR_EACH(const W3dPart, part, container->parts) {
        const W3dObject *object = w3d_find(lint->w3d, W3D_NAMESPACE_RENDER_OBJECTS, part->name);
        bool is_finest = part->role == W3D_ROLE_PART && part->level + 1 >= container->level_count;
        casters += is_finest && object && object->mesh && casts_shadow(lint, object->mesh);
    }
    if (casters > limit)
        report(lint, w3d_whole(container->object->header),
               "%u of its meshes cast a shadow, over the limit of %u for a volume shadow", casters, limit);
}

static const Rule shadow_casters = {
    .id = "mesh/shadow-too-many-meshes",
    .severity = SEVERITY_WARNING,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_SHADOW,
    .games = GAME_GENERALS | GAME_ZERO_HOUR,
    .engine_limit = true,
    .summary = "A model has too many meshes to cast a volume shadow",
    .meaning = "At most 160 meshes of a model's finest level of detail may be opaque or have the shadow flag.",
    .effect = "If the game gives the object such a shadow, it corrupts memory.",
    .evidence = "W3DVolumetricShadow.cpp: W3DShadowGeometry::initFromHLOD",
    .remedy = "Join meshes that hang from the same bone.",
    .check.container = check_casters,
};

const RuleGroup mesh_shadow_rules = RULE_GROUP(&shadow_vertices, &shadow_casters);
