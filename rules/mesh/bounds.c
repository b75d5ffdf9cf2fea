/* The box and sphere in a mesh's header, which the engine never recomputes. A repair only grows them, because some
 * artists enlarge them on purpose; what is unusable or nowhere near the mesh is replaced. */
#include "rules/mesh/family.h"

static void cover_axis(float *low, float *high, float least, float most)
{
    bool is_usable = isfinite(*low) && isfinite(*high) && *low <= *high && *low <= most && *high >= least;
    *low = is_usable ? lesser(least, *low) : least;
    *high = is_usable ? greater(most, *high) : most;
}

static const char *box_text(Lint *lint, Box box)
{
    return arena_format(lint->arena, "(%g, %g, %g) to (%g, %g, %g)", (double)box.min.x, (double)box.min.y,
                        (double)box.min.z, (double)box.max.x, (double)box.max.y, (double)box.max.z);
}

/* This and check_sphere return whether they reported. */
static bool check_box(Lint *lint, const W3dMesh *mesh, const W3dSurvey *survey)
{
    Bytes field = bytes_slice(mesh->header, W3D_MESH_BOX, sizeof(Box));
    Box stored = bytes_box(field, 0);
    Box extent = survey->extent;
    if (!box_is_finite(stored))
        report(lint, field, "its bounding box is not finite");
    else if (box_excess(stored, extent) > survey->rounding)
        report(lint, field, "its bounding box is %s, but its vertices span %s", box_text(lint, stored),
               box_text(lint, extent));
    else
        return false;
    if (!offer_repair(lint, REPAIR_SAFE))
        return true;
    Box box = stored;
    cover_axis(&box.min.x, &box.max.x, extent.min.x, extent.max.x);
    cover_axis(&box.min.y, &box.max.y, extent.min.y, extent.max.y);
    cover_axis(&box.min.z, &box.max.z, extent.min.z, extent.max.z);
    describe_change(lint, "bounding box: %s -> %s", box_text(lint, stored), box_text(lint, box));
    edit_overwrite(lint, field, BYTES_OF(box));
    return true;
}

static float farthest_vertex(const W3dMesh *mesh, Vec3 center)
{
    float farthest = 0;
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        Vec3 away = vec3_subtract(w3d_vertex(mesh, i), center);
        farthest = greater(vec3_dot(away, away), farthest);
    }
    return sqrtf(farthest);
}

static void offer_sphere(Lint *lint, const W3dMesh *mesh, Box extent)
{
    Bytes field = bytes_slice(mesh->header, W3D_MESH_SPHERE_CENTER, sizeof(Vec3));
    Vec3 stored = bytes_vec3(field, 0);
    bool keeps_center = vec3_is_finite(stored) && box_excess(extent, (Box){stored, stored}) == 0;
    Vec3 center = keeps_center ? stored : box_center(extent);
    float radius = farthest_vertex(mesh, center);
    if (!isfinite(radius) || !offer_repair(lint, REPAIR_SAFE))
        return;
    if (!keeps_center) {
        describe_change(lint, "centre of the bounding sphere: (%g, %g, %g) -> (%g, %g, %g)", (double)stored.x,
                        (double)stored.y, (double)stored.z, (double)center.x, (double)center.y, (double)center.z);
        edit_overwrite(lint, field, BYTES_OF(center));
    }
    Bytes radius_field = mesh_field(mesh, W3D_MESH_SPHERE_RADIUS);
    float stored_radius = bytes_f32(radius_field, 0);
    if (!isfinite(stored_radius) || stored_radius < radius)
        change_float(lint, "radius of the bounding sphere", radius_field, radius);
}

static bool check_sphere(Lint *lint, const W3dMesh *mesh, const W3dSurvey *survey)
{
    Bytes field = bytes_from(mesh->header, W3D_MESH_SPHERE_CENTER);
    Vec3 center = bytes_vec3(field, 0);
    float radius = bytes_f32(mesh->header, W3D_MESH_SPHERE_RADIUS);
    if (!vec3_is_finite(center) || !isfinite(radius))
        report(lint, field, "its bounding sphere is not finite");
    else if (radius < 0 || farthest_vertex(mesh, center) > radius + survey->rounding)
        report(lint, field, "its bounding sphere has radius %g, but a vertex lies %g from the centre", (double)radius,
               (double)farthest_vertex(mesh, center));
    else
        return false;
    offer_sphere(lint, mesh, survey->extent);
    return true;
}

static void mark_outside(Lint *lint, const W3dMesh *mesh, float rounding)
{
    Box box = bytes_box(mesh->header, W3D_MESH_BOX);
    Vec3 center = bytes_vec3(mesh->header, W3D_MESH_SPHERE_CENTER);
    float radius = bytes_f32(mesh->header, W3D_MESH_SPHERE_RADIUS);
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        Vec3 vertex = w3d_vertex(mesh, i);
        if ((box_is_finite(box) && box_excess(box, (Box){vertex, vertex}) > rounding) ||
            vec3_length(vec3_subtract(vertex, center)) > radius + rounding)
            mark(lint, (Element){ELEMENT_VERTEX, i});
    }
}

static void check_bounds(Lint *lint, const W3dMesh *mesh)
{
    const W3dSurvey *survey = w3d_survey(lint->arena, mesh);
    if (w3d_is_skin(mesh) || !mesh->vertices.count || !survey->vertices_are_finite)
        return;
    bool box_is_wrong = check_box(lint, mesh, survey);
    if (!check_sphere(lint, mesh, survey) && !box_is_wrong)
        return;
    /* Unlike the remedy, this is shown beside a safe repair, which the next export would undo. */
    advise(lint, "The mesh can vanish while it is still on screen. In Blender, choose Object > Apply > Scale before "
                 "you export.");
    mark_outside(lint, mesh, survey->rounding);
}

static const Rule wrong_bounds = {
    .id = "mesh/wrong-bounds",
    .severity = SEVERITY_WARNING,
    .harm = HARM_COSMETIC,
    .symptoms = SYMPTOM_INVISIBLE,
    .repair = REPAIR_SAFE,
    .summary = "A rigid mesh's bounding box or sphere misses some of its vertices",
    .meaning = "The box and the sphere contain every vertex, to within a ten-thousandth of the mesh's size. Blender's "
               "exporter scales an object's vertices, but not its bounds. Skins are exempt, and any mesh with "
               "influences is one: their vertices are stored relative to bones.",
    .effect = "The mesh can vanish while it is still on screen.",
    .evidence = "mesh.cpp: MeshClass::Render, Update_Cached_Bounding_Volumes",
    .remedy =
        "In Blender, select the object, choose Object > Apply > Scale, and export again. In Max, use Reset XForm.",
    .repairs = "grows the box and sphere to fit",
    .check.mesh = check_bounds,
};

const RuleGroup mesh_bounds_rules = RULE_GROUP(&wrong_bounds);
