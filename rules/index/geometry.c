/* Numbers of vertices. Of all the index family: the engine checks hardly any, and the file never tells the right
 * value, so there is no safe repair. */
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
    for (uint32_t i = 0; i < mesh->shade_indices.count; i++) {
        Bytes index = record_at(mesh->shade_indices, i);
        if (bytes_u32(index, 0) >= mesh->vertices.count)
            report(lint, index, "vertex %u takes its shading from vertex %u, but the mesh has only %u", i,
                   bytes_u32(index, 0), mesh->vertices.count);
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

const RuleGroup index_geometry_rules = RULE_GROUP(&triangle_vertex, &shade_vertex, &face_uv, &deform_vertex);
