/* Numbers into a mesh's lists of materials, shaders and textures. Each is held against its whole list: one that is
 * merely late or miscounted is the material family's concern. */
#include "rules/material/family.h"

static void report_id(Lint *lint, const W3dIdArray *ids, uint32_t element, const char *held)
{
    Bytes at = record_at(ids->numbers, element);
    const char *noun = w3d_list_noun(ids->list);
    int32_t id = (int32_t)w3d_id_at(ids->numbers, element);
    if (ids->list == W3D_LIST_OBSOLETE_MATERIALS)
        report(lint, at, "triangle %u uses %s %d, but the mesh has %s", element, noun, id, held);
    else if (ids->numbers.count == 1)
        report(lint, at, "pass %u uses %s %d, but the mesh has %s", ids->pass + 1, noun, id, held);
    else
        report(lint, at, "%s %u in pass %u uses %s %d, but the mesh has %s",
               ids->list == W3D_LIST_VERTEX_MATERIALS ? "vertex" : "triangle", element, ids->pass + 1, noun, id, held);
    if (ids->numbers.count > 1)
        mark(lint, (Element){ids->list == W3D_LIST_VERTEX_MATERIALS ? ELEMENT_VERTEX : ELEMENT_TRIANGLE, element});
}

static void check_ids(Lint *lint, UNUSED const W3dMesh *mesh, const W3dMaterialSet *set)
{
    FOR_EACH(const W3dIdArray, ids, set->ids) {
        if ((ids->list == W3D_LIST_OBSOLETE_MATERIALS ? W3D_LIST_VERTEX_MATERIALS : ids->list) != rule_kind(lint))
            continue;
        uint32_t held = set->held[ids->list];
        const char *held_text = NULL;
        for (uint32_t i = 0; (i = w3d_find_id_beyond(ids, held, i)) < ids->numbers.count; i++) {
            held_text = held_text ? held_text : held ? arena_format(lint->arena, "only %u", held) : "none";
            report_id(lint, ids, i, held_text);
        }
    }
}

static const Rule vertex_material = {
    .id = "index/vertex-material",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    .summary = "A mesh uses a vertex material that it does not have",
    .meaning = "A pass picks materials by their place in the list of its mesh or prelit wrapper, counted from 0. So "
               "does each triangle of a mesh with materials of version 3.",
    .effect = "The game writes through a wild pointer while it loads the mesh, and usually crashes.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_vertex_material_ids, read_per_tri_materials",
    .remedy = "Give every face a material in Max or Blender, and export again.",
    EACH_SET(check_ids),
    .kind = W3D_LIST_VERTEX_MATERIALS,
};

static const Rule shader = {
    .id = "index/shader",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A mesh uses a shader that it does not have",
    .meaning = "A pass picks shaders by their place in the list of its mesh or prelit wrapper, counted from 0.",
    .effect = "The game draws with whatever lies after the list, or crashes if there is no list.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_shader_ids",
    .remedy = "Give every face a material in Max or Blender, and export again.",
    EACH_SET(check_ids),
    .kind = W3D_LIST_SHADERS,
};

static const Rule texture = {
    .id = "index/texture",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .symptoms = SYMPTOM_CRASH,
    .summary = "A mesh uses a texture that is not in its list",
    .meaning = "A stage picks textures by their place in the list of its mesh or prelit wrapper, counted from 0. -1 "
               "means no texture, but only where each triangle has a number of its own.",
    .effect = "The game writes through a wild pointer while it loads the mesh, and usually crashes.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_texture_ids",
    .remedy = "Give the stage a texture or switch it off, and export again. In Blender, put the material slots with an "
              "image first, or give each material an object of its own.",
    EACH_SET(check_ids),
    .kind = W3D_LIST_TEXTURES,
};

static const Rule shader_material = {
    .id = "index/shader-material",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A mesh uses a shader material that it does not have",
    .meaning = "In BFME2 and W3D Hub, a pass picks shader materials by their place in the mesh's list, counted from 0.",
    .effect = "The pass has no material. What those games then do is not known.",
    .remedy = "Give every face a material in Max or Blender, and export again.",
    EACH_SET(check_ids),
    .kind = W3D_LIST_SHADER_MATERIALS,
};

const RuleGroup index_material_rules = RULE_GROUP(&vertex_material, &shader, &texture, &shader_material);
