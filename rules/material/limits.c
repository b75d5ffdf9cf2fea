/* The renderer's fixed arrays. It checks none of them when it loads a mesh. */
#include "rules/material/family.h"

#include "rules/mesh/family.h"

static void check_passes(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    uint32_t limit = lint->profile->limits->passes;
    if (set->passes.count > limit)
        report(lint, w3d_whole(set->passes.items[limit].chunk), "it has %u passes, over the limit of %u",
               set->held[W3D_LIST_PASSES], limit);
}

static const Rule too_many_passes = {
    .id = "material/too-many-passes",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    .engine_limit = true,
    .summary = "A mesh has more than four passes",
    .meaning = "The game has room for four passes. Blender's exporter makes a pass of each material slot, whichever "
               "faces use it.",
    .effect = "The game corrupts memory while it loads the mesh.",
    .evidence = "meshmatdesc.h: MAX_PASSES; meshmdlio.cpp: MeshModelClass::read_material_pass",
    .remedy = "In Blender each material slot becomes a pass: in Edit Mode choose Mesh > Separate > By Material, or "
              "remove slots. In Max, use fewer passes.",
    EACH_SET(check_passes),
};

static void check_stages(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    uint32_t limit = lint->profile->limits->stages;
    for (uint32_t i = 0; i < set->passes.count; i++) {
        const W3dPass *pass = &set->passes.items[i];
        if (pass->stages.count > limit)
            report(lint, w3d_whole(pass->stages.items[limit].chunk),
                   "pass %u has %u texture stages, over the limit of %u", i + 1, (uint32_t)pass->stages.count, limit);
    }
}

static const Rule too_many_stages = {
    .id = "material/too-many-stages",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A pass has more than two texture stages",
    .meaning = "The game has room for two textures in a pass.",
    .effect = "The game writes the third over the next pass's texture, or corrupts memory.",
    .evidence = "meshmatdesc.h: MAX_TEX_STAGES; meshmdlio.cpp: MeshModelClass::read_texture_stage",
    .remedy = "Move the texture to another pass, or remove the object's spare UV maps.",
    EACH_SET(check_stages),
};

/* What the renderer sorts a triangle by. Entries that it cannot tell apart share the first one's address. */
typedef struct Combination {
    const void *material;
    const void *shader;
    const void *textures[2];
} Combination;

typedef struct Likeness {
    Lint *lint;
    const W3dMaterialSet *set;
    const void **firsts[W3D_LISTS]; /* by id, once it has been looked up */
    NameMap seen[W3D_LISTS];
} Likeness;

static bool makes_mapper(const Profile *profile, uint8_t mapper, bool on_stage_1)
{
    if (mapper == MAPPER_BUMP_ENVIRONMENT && on_stage_1 && (profile->traits & TRAIT_BUMP_ONLY_ON_STAGE_0))
        return false;
    return mapper && mapper != MAPPER_SILHOUETTE && mapper <= profile->highest.mapper;
}

/* The game compares what it has read, and a mapper by its address: a material that has one is like no other. */
static Bytes vertex_material_key(Lint *lint, Bytes info)
{
    /* Two flags; four colours without their padding; shininess and opacity. */
    static const uint8_t read_bits[] = {0x05, 0,    0,    0,    0xFF, 0xFF, 0xFF, 0,    0xFF, 0xFF,
                                        0xFF, 0,    0xFF, 0xFF, 0xFF, 0,    0xFF, 0xFF, 0xFF, 0,
                                        0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
    if (makes_mapper(lint->profile, bytes_u8(info, MAPPER_OF_STAGE_0), false) ||
        makes_mapper(lint->profile, bytes_u8(info, MAPPER_OF_STAGE_1), true))
        return NO_BYTES;
    uint8_t values[sizeof read_bits];
    for (size_t i = 0; i < sizeof values; i++)
        values[i] = bytes_u8(info, i) & read_bits[i];
    return arena_copy(lint->arena, (Bytes){values, sizeof values});
}

/* Empty for an entry that is like no other. */
static Bytes likeness_key(Lint *lint, const W3dMaterialSet *set, W3dList list, uint32_t id)
{
    if (list == W3D_LIST_TEXTURES)
        return text_in(w3d_payload(w3d_child(set->textures.items[id], W3D_TEXTURE_NAME)));
    if (list == W3D_LIST_VERTEX_MATERIALS)
        return vertex_material_key(lint, material_info(set, id));
    static const W3dShaderField read[] = {W3D_SHADER_DEPTH_COMPARE,      W3D_SHADER_DEPTH_WRITE,
                                          W3D_SHADER_DESTINATION_BLEND,  W3D_SHADER_PRIMARY_GRADIENT,
                                          W3D_SHADER_SECONDARY_GRADIENT, W3D_SHADER_SOURCE_BLEND,
                                          W3D_SHADER_TEXTURING,          W3D_SHADER_DETAIL_COLOR,
                                          W3D_SHADER_DETAIL_ALPHA,       W3D_SHADER_ALPHA_TEST};
    uint8_t values[COUNT_OF(read)];
    for (size_t i = 0; i < COUNT_OF(read); i++)
        values[i] = bytes_u8(w3d_shader(set, id), read[i]);
    return arena_copy(lint->arena, (Bytes){values, sizeof values});
}

static const void *first_alike(Likeness *likeness, W3dList list, Records ids, uint32_t element)
{
    Arena *arena = likeness->lint->arena;
    uint32_t id = w3d_id_at(ids, element);
    if (!ids.count || id >= likeness->set->held[list])
        return NULL;
    if (!likeness->firsts[list]) {
        likeness->firsts[list] = ARENA_ARRAY(arena, const void *, likeness->set->held[list]);
        likeness->seen[list].exact_case = list != W3D_LIST_TEXTURES;
    }
    const void **first = &likeness->firsts[list][id];
    if (!*first) {
        Bytes key = likeness_key(likeness->lint, likeness->set, list, id);
        const void *earlier = key.size ? name_map_add(&likeness->seen[list], arena, key, (const void *)first) : NULL;
        *first = earlier ? earlier : (const void *)first;
    }
    return *first;
}

static uint32_t count_combinations(Likeness *likeness, const W3dMesh *mesh, const W3dPass *pass)
{
    NameMap seen = {.exact_case = true};
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        uint32_t corner = w3d_triangle(mesh, i).corners[0];
        Combination used = {first_alike(likeness, W3D_LIST_VERTEX_MATERIALS, pass->vertex_material_ids, corner),
                            first_alike(likeness, W3D_LIST_SHADERS, pass->shader_ids, i)};
        for (size_t stage = 0; stage < pass->stages.count && stage < COUNT_OF(used.textures); stage++)
            used.textures[stage] = first_alike(likeness, W3D_LIST_TEXTURES, pass->stages.items[stage].texture_ids, i);
        bool *is_counted = name_map_entry(&seen, likeness->lint->arena, BYTES_OF(used), sizeof *is_counted);
        count += !*is_counted;
        *is_counted = true;
    }
    return count;
}

/* No pass can have more combinations than the product of its choices. */
static double most_combinations(const W3dMaterialSet *set, const W3dPass *pass)
{
    double product = pass->vertex_material_ids.count > 1 ? set->held[W3D_LIST_VERTEX_MATERIALS] : 1;
    product *= pass->shader_ids.count > 1 ? set->held[W3D_LIST_SHADERS] : 1;
    FOR_EACH(const W3dStage, stage, pass->stages)
        product *= stage->texture_ids.count > 1 ? set->held[W3D_LIST_TEXTURES] + 1 : 1;
    return product;
}

static void check_combinations(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    uint32_t limit = lint->profile->limits->pass_materials;
    for (uint32_t i = 0; i < usable_passes(lint, set) && is_usable_set(lint, mesh, set); i++) {
        const W3dPass *pass = &set->passes.items[i];
        if (most_combinations(set, pass) <= limit)
            continue;
        uint32_t count = count_combinations(&(Likeness){.lint = lint, .set = set}, mesh, pass);
        if (count > limit)
            report_as(lint, severity_when_drawn(mesh), w3d_whole(pass->chunk),
                      "pass %u has %u combinations of texture, material and shader, over the limit of %u", i + 1, count,
                      limit);
    }
}

static const Rule too_many_combinations = {
    .id = "material/too-many-combinations",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .engine_limit = true,
    .summary = "A pass uses more than 64 different materials",
    .meaning = "The game groups the triangles of a pass by their textures, vertex material and shader, and has room "
               "for 64 groups. Equal entries count once, except vertex materials with a mapper. It is a warning if the "
               "mesh is hidden.",
    .effect = "The game overruns its stack when it first draws the mesh.",
    .evidence = "dx8renderer.cpp: Add_Textures_Material_And_Shader; vertmaterial.cpp: Compute_CRC",
    .remedy = "Merge textures into an atlas, or split the mesh.",
    EACH_SET(check_combinations),
};

static bool is_depth_sorted(const W3dMesh *mesh, const W3dMaterialSet *set)
{
    Records ids = set->passes.items[0].shader_ids;
    for (uint32_t i = 0; i < ids.count && !bytes_u8(mesh->header, W3D_MESH_SORT_LEVEL); i++) {
        Bytes shader = w3d_shader(set, w3d_id_at(ids, i));
        if (bytes_u8(shader, W3D_SHADER_DESTINATION_BLEND) && !bytes_u8(shader, W3D_SHADER_ALPHA_TEST))
            return true;
    }
    return false;
}

static uint32_t count_uv_sets(Lint *lint, const W3dMaterialSet *set)
{
    VECTOR(Bytes) distinct = {0};
    for (uint32_t i = 0; i < usable_passes(lint, set); i++) {
        const W3dPass *pass = &set->passes.items[i];
        for (size_t stage = 0; stage < pass->stages.count && stage < lint->profile->limits->stages; stage++) {
            Bytes uvs = records_bytes(pass->stages.items[stage].uvs);
            bool is_new = uvs.size;
            FOR_EACH(const Bytes, earlier, distinct)
                is_new = is_new && !bytes_equal(*earlier, uvs);
            if (is_new)
                VECTOR_PUSH(lint->arena, &distinct, uvs);
        }
    }
    return (uint32_t)distinct.count;
}

static void check_uv_sets(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    uint32_t limit = lint->profile->limits->dynamic_uv_sets;
    if (set->passes.count <= 1 || !(mesh->influences.count || is_depth_sorted(mesh, set)))
        return;
    uint32_t count = count_uv_sets(lint, set);
    if (count > limit)
        report(lint, w3d_whole(VECTOR_LAST(set->passes)->chunk),
               "it has %u different sets of UVs, over the limit of %u for a %s", count, limit,
               mesh->influences.count ? "skin" : "depth-sorted mesh");
}

static const Rule too_many_uv_sets = {
    .id = "material/too-many-uv-sets",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "A skin or depth-sorted mesh has more than two sets of UVs",
    .meaning = "Such meshes are drawn from a buffer with room for two sets. A mesh is depth-sorted if its first pass "
               "blends, has no alpha test, and it has no sort level. Equal sets count once.",
    .effect = "The later textures are mapped wrongly.",
    .evidence = "dx8renderer.cpp: DX8FVFCategoryContainer::Define_FVF, DX8SkinFVFCategoryContainer::Render",
    .remedy = "Let passes share a UV channel, or give a blended mesh a static sort level.",
    EACH_SET(check_uv_sets),
};

const RuleGroup material_limit_rules =
    RULE_GROUP(&too_many_passes, &too_many_stages, &too_many_combinations, &too_many_uv_sets);
