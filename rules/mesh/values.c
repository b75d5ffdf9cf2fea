/* The values in a mesh's arrays. The engine takes them as they come. */
#include "rules/mesh/family.h"

/* Lighting is visibly off at about a hundredth. */
#define UNIT_TOLERANCE 0.01F

/* The height of a triangle without area, as a share of its longest side: what rounding leaves of a straight line. */
#define FLAT_TOLERANCE 1e-6

static void report_not_finite(Lint *lint, Records elements, const char *what)
{
    if (scan_all_finite(records_bytes(elements)))
        return;
    for (uint32_t i = 0; i < elements.count; i++) {
        if (!scan_all_finite(record_at(elements, i)))
            report(lint, record_at(elements, i), "the %s of vertex %u is not a finite number", what, i);
    }
}

static void check_positions(Lint *lint, const W3dMesh *mesh)
{
    const W3dSurvey *survey = w3d_survey(lint->arena, mesh);
    if (!survey->vertices_are_finite)
        report_not_finite(lint, mesh->vertices, "position");
    if (survey->has_second_weights)
        report_not_finite(lint, w3d_records(w3d_last_child(mesh->object->chunk, W3D_SECONDARY_VERTICES)),
                          "second position");
}

static const Rule vertex_not_finite = {
    .id = "mesh/vertex-not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_MISSING,
    .summary = "A vertex's position is NaN or infinite",
    .meaning = "A position holds a value that is not a number. An object or bone scaled to zero often causes that.",
    .effect = "The game does not check it, so the vertex's triangles are likely to vanish or flicker.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertices",
    .remedy = "Delete or move the vertex in Max or Blender, and export again.",
    .check.mesh = check_positions,
};

static void check_normals_finite(Lint *lint, const W3dMesh *mesh)
{
    report_not_finite(lint, mesh->normals, "normal");
}

static const Rule normal_not_finite = {
    .id = "mesh/normal-not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_BLACK,
    .summary = "A vertex's normal is NaN or infinite",
    .meaning = "A normal holds a value that is not a number. Triangles without area often cause that.",
    .effect = "The game does not check it, so the vertex's triangles are likely to be lit wrongly.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertex_normals",
    .remedy = "Remove faces without area, reset the normals, and export again.",
    .check.mesh = check_normals_finite,
};

/* Corners that follow different bones are stored in different spaces, so their distances mean nothing. */
static bool is_flat(const W3dMesh *mesh, W3dTriangle triangle)
{
    Vec3 corner = w3d_vertex(mesh, triangle.corners[0]);
    Vec3 a = vec3_subtract(w3d_vertex(mesh, triangle.corners[1]), corner);
    Vec3 b = vec3_subtract(w3d_vertex(mesh, triangle.corners[2]), corner);
    if (vec3_length(vec3_cross(a, b)) > FLAT_TOLERANCE * greater(vec3_dot(a, a), vec3_dot(b, b)))
        return false;
    uint32_t bone = w3d_skin_bone(mesh, triangle.corners[0]);
    return w3d_skin_bone(mesh, triangle.corners[1]) == bone && w3d_skin_bone(mesh, triangle.corners[2]) == bone;
}

/* For each vertex, whether a triangle with area uses it. NULL if that cannot be told. */
static const bool *vertices_drawn(Lint *lint, const W3dMesh *mesh)
{
    if (!w3d_shape_is_sound(w3d_survey(lint->arena, mesh)))
        return NULL;
    bool *is_drawn = ARENA_ARRAY(lint->arena, bool, mesh->vertices.count);
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        if (!is_flat(mesh, triangle))
            is_drawn[triangle.corners[0]] = is_drawn[triangle.corners[1]] = is_drawn[triangle.corners[2]] = true;
    }
    return is_drawn;
}

static void report_uvs(Lint *lint, Records uvs, const bool *is_drawn)
{
    for (uint32_t i = 0; i < uvs.count; i++) {
        if (scan_all_finite(record_at(uvs, i)))
            continue;
        bool is_harmless = is_drawn && !is_drawn[i];
        report_as(lint, is_harmless ? SEVERITY_INFO : SEVERITY_WARNING, record_at(uvs, i),
                  "the UV of vertex %u is not a finite number", i);
        if (is_harmless)
            advise(lint, "No triangle with area uses the vertex, so nothing shows.");
    }
}

static void check_uvs(Lint *lint, const W3dMesh *mesh)
{
    const bool *is_drawn = NULL;
    W3D_FOR_SUBTREE(chunk, mesh->object->chunk) {
        if (chunk->id != W3D_STAGE_TEXCOORDS && chunk->id != W3D_TEXCOORDS)
            continue;
        Records uvs = w3d_records(chunk);
        if (scan_all_finite(records_bytes(uvs)))
            continue;
        is_drawn = is_drawn ? is_drawn : vertices_drawn(lint, mesh);
        report_uvs(lint, uvs, uvs.count == mesh->vertices.count ? is_drawn : NULL);
    }
}

static const Rule uv_not_finite = {
    .id = "mesh/uv-not-finite",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_LOOK,
    .summary = "A texture coordinate is NaN or infinite",
    .meaning = "A UV holds a value that is not a number. Faces that were never unwrapped can cause that. It is a note "
               "if no triangle with area uses the vertex.",
    .effect = "The game does not check it, so the vertex's triangles are likely to show the wrong part of the texture.",
    .evidence = "meshmdlio.cpp: MeshModelClass::read_stage_texcoords",
    .remedy = "Unwrap those faces again in Max or Blender, and export again.",
    .check.mesh = check_uvs,
};

static void check_no_normals(Lint *lint, const W3dMesh *mesh)
{
    if (mesh->vertices.count && !mesh->normals.count)
        report(lint, w3d_whole(mesh->object->chunk), "none of its %u vertices has a normal", mesh->vertices.count);
}

static const Rule no_normals = {
    .id = "mesh/no-normals",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_BLACK,
    .engine_limit = true,
    .summary = "A mesh has no normals",
    .meaning = "The mesh has no VERTEX_NORMALS chunk, and the game does not compute normals when it loads one.",
    .effect = "No light but the ambient reaches the mesh.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::Reset_Geometry, Get_Vertex_Normal_Array",
    .remedy = "Export the mesh again.",
    .check.mesh = check_no_normals,
};

static void check_normal_lengths(Lint *lint, const W3dMesh *mesh)
{
    for (uint32_t i = 0; i < mesh->normals.count; i++) {
        Bytes field = record_at(mesh->normals, i);
        Vec3 normal = bytes_vec3(field, 0);
        float length = vec3_length(normal);
        if (fabsf(length - 1) <= UNIT_TOLERANCE || length == 0 || !vec3_is_finite(normal))
            continue;
        report(lint, field, "the normal of vertex %u has length %.4g, not 1", i, (double)length);
        if (isfinite(length) && offer_repair(lint, REPAIR_UNSAFE)) {
            Vec3 unit = {normal.x / length, normal.y / length, normal.z / length};
            describe_change(lint, "length of the normal of vertex %u: %.4g -> 1", i, (double)length);
            edit_overwrite(lint, field, BYTES_OF(unit));
        }
    }
}

static const Rule normal_not_unit = {
    .id = "mesh/normal-not-unit",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_BLACK,
    .repair = REPAIR_UNSAFE,
    .summary = "A normal is not of unit length",
    .meaning = "A normal's length differs from 1 by more than 0.01. Exporters often write such normals for scaled "
               "objects.",
    .effect = "The vertex may be lit too brightly or too dimly.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertex_normals",
    .remedy = "Reset the object's scale (Reset XForm in Max, Apply Scale in Blender), and export again.",
    .repairs = "normalises the normals",
    .check.mesh = check_normal_lengths,
};

static void check_zero_normals(Lint *lint, const W3dMesh *mesh)
{
    for (uint32_t i = 0; i < mesh->normals.count; i++) {
        Bytes field = record_at(mesh->normals, i);
        if (vec3_length(bytes_vec3(field, 0)) == 0)
            report(lint, field, "the normal of vertex %u has length 0", i);
    }
}

static const Rule zero_normal = {
    .id = "mesh/zero-normal",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_BLACK,
    .summary = "A normal has no direction",
    .meaning = "Exporters write such a normal where a vertex's faces have no area, or face opposite ways.",
    .effect = "No light but the ambient reaches the vertex.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::read_vertex_normals",
    .remedy = "Remove faces without area (Mesh > Clean Up > Degenerate Dissolve in Blender), give the two sides of a "
              "sheet their own vertices, and export again.",
    .check.mesh = check_zero_normals,
};

static void check_areas(Lint *lint, const W3dMesh *mesh)
{
    if (!w3d_shape_is_sound(w3d_survey(lint->arena, mesh)))
        return;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        if (is_flat(mesh, triangle))
            report(lint, triangle.at, "triangle %u (vertices %u, %u and %u) has no area", i, triangle.corners[0],
                   triangle.corners[1], triangle.corners[2]);
    }
}

static const Rule degenerate_triangle = {
    .id = "mesh/degenerate-triangle",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A triangle has no area",
    .meaning = "The triangle's corners coincide, or lie on one line.",
    .effect = "It draws nothing, but counts toward the mesh's limits.",
    .evidence = "meshgeometry.cpp: MeshGeometryClass::Compute_Plane",
    .remedy = "Weld the vertices in Max, or use Mesh > Clean Up > Degenerate Dissolve in Blender.",
    .check.mesh = check_areas,
};

static Severity surface_severity(const Profile *profile, uint8_t surface)
{
    if (profile->traits & TRAIT_SURFACE_TABLES)
        return SEVERITY_ERROR;
    bool is_of_another_game = surface <= all_profiles().items[0].highest.surface;
    return is_of_another_game ? SEVERITY_INFO : SEVERITY_WARNING;
}

static void check_surfaces(Lint *lint, const W3dMesh *mesh)
{
    /* The engine keeps the low byte alone. */
    uint8_t highest = lint->profile->highest.surface;
    if ((uint8_t)w3d_survey(lint->arena, mesh)->surface_bits <= highest)
        return;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        uint8_t surface = (uint8_t)triangle.surface;
        if (surface > highest)
            report_as(lint, surface_severity(lint->profile, surface), triangle.at,
                      "triangle %u has surface type %u, but %s knows only 0 to %u", i, surface, lint->profile->title,
                      highest);
    }
}

static const Rule unknown_surface = {
    .id = "mesh/unknown-surface",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .summary = "A triangle has a surface type that the game does not know",
    .meaning = "The surface type picks the sound and effect of a hit. Generals declares 0 to 26, Renegade and Zero "
               "Hour 0 to 31, and W3D Hub 0 to 47. It is an error for Renegade alone. Elsewhere it is a warning if no "
               "game knows the type, and else a note.",
    .effect = "Renegade reads outside its tables when a bullet hits the triangle.",
    .differences = {{GAME_GENERALS | GAME_ZERO_HOUR, "No use of the surface type was found."}},
    .evidence = "surfaceeffects.cpp: SurfaceEffectsManager::Does_Surface_Stop_Bullets, Apply_Damage",
    .remedy = "Choose another surface type in the material, and export again.",
    .check.mesh = check_surfaces,
};

const RuleGroup mesh_value_rules = RULE_GROUP(&vertex_not_finite, &normal_not_finite, &uv_not_finite, &no_normals,
                                              &normal_not_unit, &zero_normal, &degenerate_triangle, &unknown_surface);
