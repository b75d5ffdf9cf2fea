/* Numbers of a mesh's vertices, materials, shaders and textures. Of all the index family: the engine checks hardly any,
 * and the file never tells the right value, so there is no safe repair. */
#include "rules/material/family.h"

static void check_triangles(Lint *lint, const W3dMesh *mesh)
{
    /* A mesh without vertices has a rule of its own. */
    if (w3d_survey(lint->arena, mesh)->corners_are_in_range || !mesh->vertices.count)
        return;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        for (size_t corner = 0; corner < COUNT_OF(triangle.corners); corner++) {
            if (triangle.corners[corner] >= mesh->vertices.count)
                report(lint, bytes_from(triangle.at, corner * sizeof(uint32_t)),
                       "triangle %u uses vertex %u, but the mesh has only %u", i, triangle.corners[corner],
                       mesh->vertices.count);
        }
    }
}

static const Rule triangle_vertex = {
    .id = "index/triangle-vertex",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A triangle uses a vertex that does not exist",
    .meaning = "Vertices are numbered from 0, so each corner's number is below the mesh's vertex count.",
    .effect = "The game reads outside the mesh when it draws it or tests it for collision, and may crash.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_triangles",
    .remedy = "Export the mesh again.",
    .check.mesh = check_triangles,
};

static void check_shade_indices(Lint *lint, const W3dMesh *mesh)
{
    const Records indices = mesh->shade_indices;
    for (uint32_t i = 0; i < indices.count; i++) {
        if (record_u32(indices, i, 0) >= mesh->vertices.count)
            report(lint, record_at(indices, i), "vertex %u takes its shading from vertex %u, but the mesh has only %u",
                   i, record_u32(indices, i, 0), mesh->vertices.count);
    }
}

static const Rule shade_vertex = {
    .id = "index/shade-vertex",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A shade index names a vertex that does not exist",
    .meaning = "Vertices that are smoothed together share the normal of one of them, which their shade index names.",
    .effect = "The game corrupts memory if it recomputes the normals, as it does after an uneven scale.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::Compute_Vertex_Normals",
    .remedy = "Export the mesh again.",
    .check.mesh = check_shade_indices,
};

static void check_face_uv_chunk(Lint *lint, const W3dChunk *chunk, uint32_t uvs)
{
    Bytes ids = records_bytes(w3d_records(chunk));
    for (size_t at = 0; at < ids.size; at += sizeof(uint32_t)) {
        if (bytes_u32(ids, at) < uvs)
            continue;
        uint32_t triangle = (uint32_t)(at / chunk->type->element->size);
        report(lint, bytes_from(ids, at), "triangle %u uses UV %u, but its stage has only %u", triangle,
               bytes_u32(ids, at), uvs);
        mark(lint, (Element){ELEMENT_TRIANGLE, triangle});
    }
}

static void check_face_uvs(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    FOR_EACH(const W3dPass, pass, set->passes) {
        FOR_EACH(const W3dStage, stage, pass->stages) {
            W3D_FOR_CHILDREN(child, stage->chunk) {
                if (w3d_is(child, W3D_PER_FACE_TEXCOORD_IDS))
                    check_face_uv_chunk(lint, child, stage->uvs.count ? stage->uvs.count : mesh->vertices.count);
            }
        }
    }
}

static const Rule face_uv = {
    .id = "index/face-uv",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A triangle uses a UV that does not exist",
    .meaning = "A texture stage may give each triangle three numbers into its own list of UVs.",
    .effect = "The game skips these numbers, but a tool that follows them reads outside the list.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_per_face_texcoord_ids",
    .remedy = "Export the mesh again.",
    EACH_SET(check_face_uvs),
};

static void check_deform(Lint *lint, const W3dMesh *mesh)
{
    W3D_FOR_SUBTREE(chunk, mesh->object->chunk) {
        Records moved = chunk->id == W3D_DEFORM_DATA ? w3d_records(chunk) : (Records){0};
        for (uint32_t i = 0; i < moved.count; i++) {
            uint32_t vertex = bytes_u32(record_at(moved, i), 0);
            if (vertex >= mesh->vertices.count)
                report(lint, record_at(moved, i), "a deform keyframe moves vertex %u, but the mesh has only %u", vertex,
                       mesh->vertices.count);
        }
    }
}

static const Rule deform_vertex = {
    .id = "index/deform-vertex",
    .severity = SEVERITY_ERROR,
    .harm = HARM_TOOLS,
    .summary = "A deform keyframe moves a vertex that does not exist",
    .meaning = "Deform data, which old versions of the exporter wrote for damage, names vertices by number.",
    .effect = "The game skips the data, but a tool that applies it writes outside the mesh.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_chunks",
    .remedy = "Remove the deform modifier in Max, and export again.",
    .check.mesh = check_deform,
};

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

/* Each id is held against its whole list: one that is merely late or miscounted is the material family's concern. */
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

const RuleGroup index_mesh_rules = RULE_GROUP(&triangle_vertex, &shade_vertex, &face_uv, &deform_vertex,
                                              &vertex_material, &shader, &texture, &shader_material);
