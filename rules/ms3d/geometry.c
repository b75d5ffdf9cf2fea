/* Vertices and triangles, and floats wherever they stand. */
#include "rules/ms3d/family.h"

#define NORMAL_TOLERANCE 0.01F
#define SHORTEST_DIRECTION 1e-6F
#define NOTICEABLE_SHARE 0.1 /* of the surface */

/* Of the angle between two edges. Below it, rounding decides which way a triangle faces. */
#define SMALLEST_SINE 1e-6F

enum {
    LAST_SMOOTHING_GROUP = 32
};

static bool has_corners(const Ms3dFile *file, const Ms3dTriangle *triangle)
{
    uint32_t count = file->vertices.count;
    return triangle->vertices[0] < count && triangle->vertices[1] < count && triangle->vertices[2] < count;
}

static void check_vertex_index(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        for (uint32_t corner = 0; corner < MS3D_CORNERS; corner++) {
            if (triangle.vertices[corner] >= file->vertices.count)
                report(lint, bytes_from(triangle.vertices_field, corner * sizeof(uint16_t)),
                       "triangle %u uses vertex %u, but there are only %u", i, triangle.vertices[corner],
                       file->vertices.count);
        }
    }
}

static const Rule vertex_index = {
    .id = "ms3d/vertex-out-of-range",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A triangle uses a vertex that does not exist",
    .meaning = "Each corner of a triangle is the number of one of the file's vertices, counted from 0.",
    .effect = "assimp and mm3d refuse the file, Irrlicht reads out of bounds, and Blender drops the face.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load; Blender: create_geometry",
    .remedy = "Export the model again.",
    .check.ms3d = check_vertex_index,
};

static void check_not_finite(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->vertices.count; i++) {
        Ms3dVertex vertex = ms3d_vertex(file, i);
        if (!vec3_is_finite(vertex.position))
            report(lint, vertex.position_field, "the position of vertex %u is not a finite number", i);
    }
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        if (!scan_all_finite(triangle.floats))
            report(lint, triangle.floats, "a %s of triangle %u is not a finite number",
                   scan_all_finite(triangle.uv_field) ? "normal" : "texture coordinate", i);
    }
    for (uint32_t i = 0; i < file->materials.count; i++) {
        Ms3dMaterial material = ms3d_material(file, i);
        if (!scan_all_finite(records_bytes(material.colors)) || !isfinite(material.shininess) ||
            !isfinite(material.opacity))
            report(lint, material.at, "a value of material %s is not a finite number", shown(lint, material.name));
    }

    if (!isfinite(file->animation.frame_rate))
        report(lint, file->animation.frame_rate_field, "the frame rate is not a finite number");
    if (!isfinite(file->animation.current_frame))
        report(lint, file->animation.current_frame_field, "the current frame is not a finite number");
    FOR_EACH(const Ms3dJoint, joint, file->joints) {
        if (!scan_all_finite(joint->pose_field))
            report(lint, joint->pose_field, "the rest pose of joint %s is not a finite number",
                   shown(lint, joint->name));
        for (Ms3dTrack track = MS3D_ROTATION; track < MS3D_TRACK_COUNT; track++) {
            if (!scan_all_finite(records_bytes(joint->keys[track])))
                report(lint, records_bytes(joint->keys[track]), "a %s key of joint %s is not a finite number",
                       track_name(track), shown(lint, joint->name));
        }
    }
}

static const Rule not_finite = {
    .id = "ms3d/not-finite",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .summary = "A value is NaN or infinite",
    .meaning = "A position, normal, texture coordinate, material value, frame rate, rest pose or key is not a number.",
    .effect = "Loaders pass it on unchecked, and whatever is computed from it is lost too.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Look for a part that is scaled to zero, and export the model again.",
    .check.ms3d = check_not_finite,
};

typedef struct Face {
    Vec3 normal; /* of length 1, if it has area */
    float area;
    bool is_flat; /* neither is set if a corner is missing or not a number */
} Face;

static Face face_of(const Ms3dFile *file, const Ms3dTriangle *triangle)
{
    Vec3 origin = ms3d_vertex(file, triangle->vertices[0]).position;
    Vec3 first = vec3_subtract(ms3d_vertex(file, triangle->vertices[1]).position, origin);
    Vec3 second = vec3_subtract(ms3d_vertex(file, triangle->vertices[2]).position, origin);
    Vec3 across = vec3_cross(first, second);
    float length = vec3_length(across);
    if (!has_corners(file, triangle) || !isfinite(length))
        return (Face){0};
    if (length <= SMALLEST_SINE * vec3_length(first) * vec3_length(second))
        return (Face){.is_flat = true};
    return (Face){vec3_scale(across, 1 / length), .area = length / 2};
}

static bool is_unit(Vec3 normal)
{
    float square = vec3_dot(normal, normal);
    return square >= (1 - NORMAL_TOLERANCE) * (1 - NORMAL_TOLERANCE) &&
           square <= (1 + NORMAL_TOLERANCE) * (1 + NORMAL_TOLERANCE);
}

/* Exporters often leave slivers without normals, and nobody sees those. A normal lights a third of its triangle. */
static Severity severity_of_normals(const Ms3dFile *file)
{
    double whole = 0;
    double badly_lit = 0;
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        double area = face_of(file, &triangle).area;
        for (uint32_t corner = 0; corner < MS3D_CORNERS; corner++) {
            whole += area;
            badly_lit += is_unit(bytes_vec3(record_at(triangle.normals, corner), 0)) ? 0 : area;
        }
    }
    return badly_lit > NOTICEABLE_SHARE * whole ? SEVERITY_WARNING : SEVERITY_INFO;
}

static void report_normal(Lint *lint, Severity severity, const Ms3dFile *file, uint32_t number, uint32_t corner)
{
    Ms3dTriangle triangle = ms3d_triangle(file, number);
    Bytes field = record_at(triangle.normals, corner);
    Vec3 normal = bytes_vec3(field, 0);
    Face face = face_of(file, &triangle);
    if (face.area == 0 || !vec3_is_finite(normal))
        return;
    float length = vec3_length(normal);
    report_as(lint, severity, field, "a normal of triangle %u has length %.4g, not 1", number, (double)length);
    if (offer_repair(lint, REPAIR_UNSAFE)) {
        Vec3 unit = length > SHORTEST_DIRECTION && isfinite(length) ? vec3_scale(normal, 1 / length) : face.normal;
        describe_change(lint, "normal %u of triangle %u: (%g, %g, %g) -> (%g, %g, %g)", corner, number,
                        (double)normal.x, (double)normal.y, (double)normal.z, (double)unit.x, (double)unit.y,
                        (double)unit.z);
        edit_overwrite(lint, field, BYTES_OF(unit));
    }
}

static void check_normals(Lint *lint, const Ms3dFile *file)
{
    Severity severity = 0;
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Records normals = ms3d_triangle(file, i).normals;
        for (uint32_t corner = 0; corner < MS3D_CORNERS; corner++) {
            if (is_unit(bytes_vec3(record_at(normals, corner), 0)))
                continue;
            severity = severity ? severity : severity_of_normals(file);
            report_normal(lint, severity, file, i, corner);
        }
    }
}

static const Rule normals = {
    .id = "ms3d/normal-not-unit",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_BLACK,
    .repair = REPAIR_UNSAFE,
    .summary = "A normal is zero, or its length is not 1",
    .meaning = "On a triangle that has area, a normal's length differs from 1 by more than 0.01. It is only a note "
               "unless such normals light more than a tenth of the surface.",
    .effect = "assimp and Irrlicht use the stored normals, so the face is lit wrongly.",
    .evidence = "assimp: InternReadFile; Irrlicht: CMS3DMeshFileLoader::load",
    .remedy = "Recalculate the normals (Smooth All in MilkShape), and save again.",
    .repairs = "normalises each one, and gives a zero normal the direction of its face",
    .check.ms3d = check_normals,
};

static bool repeats_vertex(const Ms3dTriangle *triangle)
{
    const uint16_t *corners = triangle->vertices;
    return corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0];
}

static void check_degenerate(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        if (repeats_vertex(&triangle))
            report(lint, triangle.at, "triangle %u uses one vertex twice", i);
        else if (face_of(file, &triangle).is_flat)
            report(lint, triangle.at, "triangle %u has no area", i);
    }
}

static const Rule degenerate = {
    .id = "ms3d/degenerate-triangle",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A triangle has no area",
    .meaning = "It uses one vertex twice, or its corners lie on a line.",
    .effect = "It draws nothing.",
    .remedy = "Delete the face, or weld its vertices.",
    .check.ms3d = check_degenerate,
};

static void check_duplicate(Lint *lint, const Ms3dFile *file)
{
    typedef uint16_t Winding[MS3D_CORNERS]; /* the corners, from the lowest on */
    Winding *windings = ARENA_ARRAY(lint->arena, Winding, file->triangles.count);
    NameMap seen = {.exact_case = true};
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        if (repeats_vertex(&triangle))
            continue;
        uint32_t lowest = triangle.vertices[1] < triangle.vertices[0];
        lowest = triangle.vertices[2] < triangle.vertices[lowest] ? 2 : lowest;
        for (uint32_t corner = 0; corner < MS3D_CORNERS; corner++)
            windings[i][corner] = triangle.vertices[(lowest + corner) % MS3D_CORNERS];
        Winding *earlier = name_map_add(&seen, lint->arena, BYTES_OF(windings[i]), &windings[i]);
        if (earlier)
            report(lint, triangle.at, "triangle %u repeats triangle %u", i, (uint32_t)(earlier - windings));
    }
}

static const Rule duplicate = {
    .id = "ms3d/duplicate-triangle",
    .severity = SEVERITY_INFO,
    .harm = HARM_COSMETIC,
    .summary = "Two triangles are the same",
    .meaning = "They have the same vertices and face the same way. The two sides of one face do not count.",
    .effect = "The face is drawn twice. Blender skips the second.",
    .evidence = "Blender: create_geometry",
    .remedy = "Delete one of them.",
    .check.ms3d = check_duplicate,
};

static void check_smoothing_group(Lint *lint, const Ms3dFile *file)
{
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        if (triangle.smoothing_group > LAST_SMOOTHING_GROUP)
            report(lint, triangle.at, "triangle %u is in smoothing group %u, but the last is %d", i,
                   triangle.smoothing_group, LAST_SMOOTHING_GROUP);
    }
}

static const Rule smoothing_group = {
    .id = "ms3d/smoothing-group-out-of-range",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "A triangle's smoothing group is above 32",
    .meaning = "MilkShape has smoothing groups 1 to 32. Many exporters write 0 for none.",
    .effect = "Only Blender uses the number, and takes any.",
    .remedy = "Assign the face to a smoothing group in MilkShape.",
    .check.ms3d = check_smoothing_group,
};

/* How many corners use each vertex. NULL if a corner is out of range, for then the true numbers are unknown. */
static const uint32_t *count_uses(Lint *lint, const Ms3dFile *file)
{
    uint32_t *uses = ARENA_ARRAY(lint->arena, uint32_t, file->vertices.count);
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        Ms3dTriangle triangle = ms3d_triangle(file, i);
        if (!has_corners(file, &triangle))
            return NULL;
        for (uint32_t corner = 0; corner < MS3D_CORNERS; corner++)
            uses[triangle.vertices[corner]]++;
    }
    return uses;
}

static void check_reference_count(Lint *lint, const Ms3dFile *file)
{
    const uint32_t *uses = count_uses(lint, file);
    for (uint32_t i = 0; uses && i < file->vertices.count; i++) {
        Ms3dVertex vertex = ms3d_vertex(file, i);
        uint32_t capped = uses[i] < UINT8_MAX ? uses[i] : UINT8_MAX;
        if (vertex.references == capped || vertex.references == (uint8_t)uses[i])
            continue;
        report(lint, vertex.references_field, "vertex %u has referenceCount %u, but is used by %u corner%s", i,
               vertex.references, uses[i], plural(uses[i]));
        if (offer_repair(lint, REPAIR_SAFE))
            change_number(lint, arena_format(lint->arena, "referenceCount of vertex %u", i), vertex.references_field,
                          capped);
    }
}

static const Rule reference_count = {
    .id = "ms3d/reference-count",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .repair = REPAIR_SAFE,
    .summary = "A vertex's referenceCount is wrong",
    .meaning = "It should say how many corners of triangles use the vertex. Above 255 it may stop there or wrap. Many "
               "exporters write 0 throughout.",
    .effect = "assimp, Irrlicht, mm3d and Blender do not use it.",
    .remedy = "Export the model again.",
    .repairs = "counts the corners again",
    .check.ms3d = check_reference_count,
};

static void check_unused_vertex(Lint *lint, const Ms3dFile *file)
{
    const uint32_t *uses = count_uses(lint, file);
    for (uint32_t i = 0; uses && i < file->vertices.count; i++) {
        if (!uses[i])
            report(lint, ms3d_vertex(file, i).at, "no triangle uses vertex %u", i);
    }
}

static const Rule unused_vertex = {
    .id = "ms3d/unused-vertex",
    .severity = SEVERITY_INFO,
    .harm = HARM_TOOLS,
    .summary = "No triangle uses a vertex",
    .meaning = "Deleting faces can leave their vertices behind.",
    .effect = "It only takes up space.",
    .remedy = "Delete the loose vertices.",
    .check.ms3d = check_unused_vertex,
};

const RuleGroup ms3d_geometry_rules = RULE_GROUP(&vertex_index, &not_finite, &normals, &degenerate, &duplicate,
                                                 &smoothing_group, &reference_count, &unused_vertex);
