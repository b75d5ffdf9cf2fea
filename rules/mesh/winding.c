/* Which way a closed mesh faces. The game draws only the side from which a triangle's corners run anticlockwise. */
#include "rules/mesh/family.h"

/* Of the mesh's box. A sheet with two sides is closed too, and encloses only what rounding leaves. */
#define LEAST_VOLUME 1e-3F

enum {
    FEWEST_TRIANGLES = 4
};

/* Sums the columns between each triangle and the floor, so a mesh that only lacks its underside comes out positive. */
static float signed_volume(const W3dMesh *mesh, float floor)
{
    float sum = 0;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        Vec3 a = w3d_vertex(mesh, triangle.corners[0]);
        Vec3 b = w3d_vertex(mesh, triangle.corners[1]);
        Vec3 c = w3d_vertex(mesh, triangle.corners[2]);
        sum += ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) * (a.z + b.z + c.z - 3 * floor);
    }
    return sum / 6;
}

/* Exporters split vertices at seams, so they are told apart by place. Adding zero turns -0 into 0. */
static uint64_t hash_of_place(Vec3 point)
{
    const float axes[] = {point.x + 0.0F, point.y + 0.0F, point.z + 0.0F};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        hash = (hash + bytes_u32(BYTES_OF(axes[i]), 0) + 1) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return hash;
}

/* Changes its sign with the edge's direction. */
static uint64_t hash_of_edge(uint64_t from, uint64_t to)
{
    return from * (to >> 32) - to * (from >> 32);
}

/* In a closed mesh each edge is run through once in each direction, so that all cancel out. */
static bool is_closed(const W3dMesh *mesh)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        uint64_t a = hash_of_place(w3d_vertex(mesh, triangle.corners[0]));
        uint64_t b = hash_of_place(w3d_vertex(mesh, triangle.corners[1]));
        uint64_t c = hash_of_place(w3d_vertex(mesh, triangle.corners[2]));
        sum += hash_of_edge(a, b) + hash_of_edge(b, c) + hash_of_edge(c, a);
    }
    return !sum;
}

/* Artists turn glows and shields inside out on purpose, and lightmapped rooms too. */
static bool should_face_outward(Lint *lint, const W3dMesh *mesh)
{
    if (mesh->attributes & (W3D_MESH_HIDDEN | W3D_MESH_TWO_SIDED | W3D_MESH_PRELIT_BITS))
        return false;
    Bytes shader = w3d_shader(&w3d_materials(lint->arena, mesh)->items[0], 0);
    return !bytes_u8(shader, W3D_SHADER_DESTINATION_BLEND);
}

static void check_inside_out(Lint *lint, const W3dMesh *mesh)
{
    /* Edges that pair up need an even number of triangles. */
    uint32_t triangles = mesh->triangles.count;
    if (triangles < FEWEST_TRIANGLES || triangles % 2 || w3d_is_skin(mesh) || !should_face_outward(lint, mesh))
        return;
    const W3dSurvey *survey = w3d_survey(lint->arena, mesh);
    Vec3 sides = vec3_subtract(survey->extent.max, survey->extent.min);
    if (w3d_shape_is_sound(survey) && lesser(sides.x, lesser(sides.y, sides.z)) > survey->rounding &&
        signed_volume(mesh, survey->extent.min.z) < -LEAST_VOLUME * sides.x * sides.y * sides.z && is_closed(mesh))
        report_as(lint, text_holds(mesh->object->full_name, "sky", text_equal) ? SEVERITY_INFO : SEVERITY_WARNING,
                  records_bytes(mesh->triangles), "it is closed, but its %u triangles face inward", triangles);
}

static const Rule inside_out = {
    .id = "mesh/inside-out",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_BLACK,
    .summary = "A closed mesh is inside out",
    .meaning = "Blender shows both sides of a face, and its exporter applies a negative scale without turning the "
               "faces round. Skins, and hidden, two-sided, blended or prelit meshes, are left alone. With SKY in its "
               "name it is a note.",
    .effect = "The game leaves out the near side, and shows the far side from within.",
    .evidence = "shader.cpp: ShaderClass::Apply; meshmdlio.cpp: MeshModelClass::post_process",
    .remedy = "Unless it is meant to be seen from inside: in Blender, apply the scale, select all in Edit Mode and "
              "choose Mesh > Normals > Recalculate Outside. In Max, use Reset XForm and flip the normals.",
    .check.mesh = check_inside_out,
};

const RuleGroup mesh_winding_rules = RULE_GROUP(&inside_out);
