/* Passes that the engine draws otherwise than the artist meant, or not at all. */
#include "rules/material/family.h"

/* A pass that is declared but absent is a wrong count, and has that rule's finding. */
static void check_no_pass(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    bool is_prelit = mesh->attributes & W3D_MESH_PRELIT_BITS;
    bool is_loaded = mesh->vertices.count && mesh->triangles.count && (set->owner != mesh->object->chunk) == is_prelit;
    if (!is_loaded || set->passes.count || set->held[W3D_LIST_OBSOLETE_MATERIALS])
        return;
    bool is_hidden = mesh->attributes & W3D_MESH_HIDDEN;
    if (!set->info) {
        report_as(lint, is_hidden ? SEVERITY_INFO : SEVERITY_WARNING, w3d_whole(set->owner), "it has no material pass");
    } else if (!bytes_u32(w3d_declared_field(set, W3D_LIST_PASSES), 0)) {
        report_as(lint, is_hidden ? SEVERITY_INFO : SEVERITY_ERROR, w3d_whole(set->info),
                  "it has no material pass, and declares none");
        advise(lint, "The game crashes when it first draws the mesh. Give it a material, and export again.");
    }
}

static const Rule no_pass = {
    .id = "material/no-pass",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_CRASH,
    .engine_limit = true,
    .summary = "A mesh has no material",
    .meaning = "A mesh needs at least one pass. It is an error if MATERIAL_INFO declares none, which crashes the game, "
               "and a warning if there is no MATERIAL_INFO. For a hidden mesh it is a note.",
    .effect = "The mesh is invisible.",
    .evidence = "mesh.cpp: MeshClass::Render; meshmatdesc.cpp: MeshMatDescClass::Reset",
    .remedy = "Give the object a material in Max or Blender, and export again.",
    EACH_SET(check_no_pass),
};

static void check_prelit(Lint *lint, const W3dMesh *mesh)
{
    static const char *const kinds[W3D_PRELIT_KINDS] = {"unlit", "vertex-lit", "multi-pass lightmap",
                                                        "multi-texture lightmap"};
    /* Passes outside the wrappers are loaded in any case. */
    if (!(mesh->attributes & W3D_MESH_PRELIT_BITS) || w3d_materials(lint->arena, mesh)->items[0].passes.count)
        return;
    for (uint32_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        if ((mesh->attributes & ((uint32_t)W3D_MESH_PRELIT_UNLIT << kind)) &&
            !w3d_child(mesh->object->chunk, (W3dId)(W3D_PRELIT_UNLIT + kind)))
            report(lint, bytes_from(mesh->header, W3D_MESH_ATTRIBUTES), "it announces %s materials, but has none",
                   kinds[kind]);
    }
}

static const Rule prelit_missing = {
    .id = "material/prelit-missing",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .engine_limit = true,
    .summary = "A prelit mesh lacks a set of materials that its header announces",
    .meaning = "A lightmapped mesh has a set of materials for each lighting mode. The game picks one by the header's "
               "flags, and skips the others.",
    .effect = "The mesh is invisible in that lighting mode.",
    .differences = {{GAME_RENEGADE, "The player chooses the mode."},
                    {GAME_GENERALS | GAME_ZERO_HOUR, "The mode is multi-pass, or else vertex-lit, or else unlit."}},
    .evidence = "meshmdlio.cpp: MeshModelClass::Load_W3D, read_prelit_material",
    .remedy = "Run the lightmap tool on the model again.",
    .check.mesh = check_prelit,
};

static void check_no_shader(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t i = 0; i < set->passes.count && mesh->triangles.count; i++) {
        const W3dPass *pass = &set->passes.items[i];
        if (!pass->shader_ids.count && !pass->shader_material_ids.count)
            report(lint, w3d_whole(pass->chunk), "pass %u has no shader", i + 1);
    }
}

static const Rule no_shader = {
    .id = "material/no-shader",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .engine_limit = true,
    .summary = "A pass has no shader",
    .meaning = "A pass names a shader, or in BFME2 and W3D Hub a shader material. Without one, its depth test never "
               "passes.",
    .effect = "The pass is invisible.",
    .evidence = "meshmatdesc.cpp: MeshMatDescClass::Reset; shader.cpp: ShaderClass::Apply",
    .remedy = "Give the object a W3D material in Max or Blender, and export again.",
    EACH_SET(check_no_shader),
};

static void check_corners(Lint *lint, const W3dMesh *mesh, Records ids, uint32_t held, uint32_t pass)
{
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        uint32_t first = w3d_id_at(ids, triangle.corners[0]);
        uint32_t second = w3d_id_at(ids, triangle.corners[1]);
        uint32_t other = second != first ? second : w3d_id_at(ids, triangle.corners[2]);
        if (other != first && first < held && other < held)
            report(lint, triangle.at, "the corners of triangle %u have vertex materials %u and %u in pass %u", i, first,
                   other, pass + 1);
    }
}

static void check_mixed_triangles(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t i = 0; i < usable_passes(lint, set) && is_usable_set(lint, mesh, set); i++) {
        Records ids = set->passes.items[i].vertex_material_ids;
        if (ids.count > 1 && w3d_survey(lint->arena, mesh)->corners_are_in_range)
            check_corners(lint, mesh, ids, set->held[W3D_LIST_VERTEX_MATERIALS], i);
    }
}

static const Rule mixed_triangle = {
    .id = "material/mixed-triangle",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .engine_limit = true,
    .summary = "The corners of a triangle have different vertex materials",
    .meaning = "The file gives each vertex a material, but the game draws a triangle with only one.",
    .effect = "The first corner's material covers the whole triangle.",
    .evidence = "dx8renderer.cpp: Vertex_Split_Table::Peek_Material",
    .remedy = "Split the mesh's edges where its materials meet, and export again.",
    EACH_SET(check_mixed_triangles),
};

static void check_colors(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    const W3dPass *first = NULL;
    /* Vertex lighting puts colour in one pass and alpha in another on purpose. */
    for (uint32_t i = 0; i < usable_passes(lint, set) && !w3d_is(set->owner, W3D_PRELIT_VERTEX); i++) {
        const W3dPass *pass = &set->passes.items[i];
        if (!pass->colors.count || pass->shader_material_ids.count)
            continue;
        first = first ? first : pass;
        if (first == pass || bytes_equal(records_bytes(first->colors), records_bytes(pass->colors)))
            continue;
        report(lint, records_bytes(pass->colors), "pass %u has other vertex colours than pass %td", i + 1,
               first - set->passes.items + 1);
        for (uint32_t vertex = 0; vertex < pass->colors.count; vertex++) {
            if (!bytes_equal(record_at(first->colors, vertex), record_at(pass->colors, vertex)))
                mark(lint, (Element){ELEMENT_VERTEX, vertex});
        }
    }
}

static const Rule colors_ignored = {
    .id = "material/vertex-colors-ignored",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "Two passes have different vertex colours",
    .meaning = "The game keeps one array of vertex colours and alpha for the whole mesh.",
    .effect = "Both passes are drawn with the colours of the earlier one.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_dcg",
    .remedy = "Use vertex colour and alpha in one pass only, or split the mesh.",
    EACH_SET(check_colors),
};

static void check_stage_uvs(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    for (uint32_t i = 0; i < usable_passes(lint, set); i++) {
        const W3dPass *pass = &set->passes.items[i];
        for (uint32_t stage = 0; stage < pass->stages.count; stage++) {
            if (!pass->stages.items[stage].uvs.count)
                report(lint, w3d_whole(pass->stages.items[stage].chunk), "stage %u of pass %u has no UVs", stage,
                       i + 1);
        }
    }
}

static const Rule stage_without_uvs = {
    .id = "material/stage-without-uvs",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .summary = "A texture stage has no UVs",
    .meaning = "That is normal where a mapper computes them, as for an environment map.",
    .effect = "Without such a mapper, the game uses the mesh's first set of UVs.",
    .evidence = "meshmatdesc.cpp: MeshMatDescClass::Configure_Material",
    .remedy = "If the texture looks wrong, unwrap the mesh and export again.",
    EACH_SET(check_stage_uvs),
};

/* The shader of a pass that has one for all its triangles; else empty. */
static Bytes only_shader(const W3dMaterialSet *set, const W3dPass *pass)
{
    return pass->shader_ids.count == 1 ? w3d_shader(set, w3d_id_at(pass->shader_ids, 0)) : NO_BYTES;
}

static void check_no_stage(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    bool is_seen = set->textures.count && !(mesh->attributes & W3D_MESH_HIDDEN);
    for (uint32_t i = 0; i < usable_passes(lint, set); i++) {
        const W3dPass *pass = &set->passes.items[i];
        if (!pass->stages.count && bytes_u8(only_shader(set, pass), W3D_SHADER_TEXTURING))
            report_as(lint, is_seen ? SEVERITY_WARNING : SEVERITY_INFO, w3d_whole(pass->chunk),
                      "pass %u has texturing switched on, but no texture stage", i + 1);
    }
}

static const Rule no_stage = {
    .id = "material/no-texture-stage",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "A pass has texturing switched on, but no texture stage",
    .meaning =
        "A stage ties a texture and UVs to a pass. Blender's exporter gives the first material the first UV map, "
        "the second the second, and no stage to a material for which none is left. For a mesh that is hidden or "
        "lists no texture it is a note.",
    .effect = "The pass is drawn without its texture.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_texture_stage; dx8wrapper.cpp: Apply_Render_State_Changes",
    .remedy = "Unwrap the mesh, give each material an object of its own, and export again.",
    EACH_SET(check_no_stage),
};

static void check_covered(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    enum {
        PASSES_IF_EQUAL = 2 /* a bit of the depth comparison */
    };
    for (uint32_t i = 1; i < usable_passes(lint, set); i++) {
        const W3dPass *pass = &set->passes.items[i];
        const W3dPass *covered = pass - 1;
        Bytes shader = only_shader(set, pass);
        if (!is_opaque(shader) || !(bytes_u8(shader, W3D_SHADER_DEPTH_COMPARE) & PASSES_IF_EQUAL))
            continue;
        bool has_texture = covered->stages.count || covered->shader_material_ids.count;
        bool is_copy = bytes_equal(covered->chunk->payload, pass->chunk->payload);
        bool is_harmless = (mesh->attributes & W3D_MESH_HIDDEN) || is_copy || !has_texture;
        report_as(lint, is_harmless ? SEVERITY_INFO : SEVERITY_WARNING, w3d_whole(pass->chunk),
                  "pass %u is opaque, and covers pass %u on every triangle", i + 1, i);
    }
}

static const Rule covered_pass = {
    .id = "material/covered-pass",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .engine_limit = true,
    .summary = "An opaque pass covers the one before it",
    .meaning = "Each pass draws the whole mesh, so one that neither blends nor tests alpha hides the earlier ones. "
               "Blender's exporter makes a pass of each material slot, whichever faces use it. For a hidden mesh, a "
               "covered pass that has no texture, or a copy of the pass before, it is a note.",
    .effect = "The whole mesh shows the later material alone.",
    .evidence = "dx8renderer.cpp: DX8RigidFVFCategoryContainer::Render; shader.cpp: ShaderClass::Apply",
    .remedy = "In Blender's Edit Mode, choose Mesh > Separate > By Material. In Max, give the pass a blend mode, or "
              "remove it.",
    EACH_SET(check_covered),
};

const RuleGroup material_pass_rules = RULE_GROUP(&no_pass, &prelit_missing, &no_shader, &mixed_triangle,
                                                 &colors_ignored, &stage_without_uvs, &no_stage, &covered_pass);
