#include "formats/w3d/mesh.h"

#include "base/scan.h"

/* A float is exact to 6e-8 of its value, and exporters chain a few transforms. */
#define ROUNDING_BY_SIZE 1e-4F
#define ROUNDING_BY_PLACE 2e-6F

static float half_longest_side(Box box)
{
    Vec3 sides = vec3_subtract(vec3_scale(box.max, 0.5F), vec3_scale(box.min, 0.5F));
    return greater(sides.x, greater(sides.y, sides.z));
}

static void survey_vertices(const W3dMesh *mesh, W3dSurvey *survey)
{
    survey->vertices_are_finite = scan_all_finite(records_bytes(mesh->vertices));
    Bounds bounds = EMPTY_BOUNDS;
    for (uint32_t i = 0; i < mesh->vertices.count; i++)
        bounds = bounds_union(w3d_vertex_bounds(mesh, i), bounds);
    Box extent = survey->extent = bounds_box(bounds);
    survey->rounding = 2 * ROUNDING_BY_SIZE * half_longest_side(extent) +
                       ROUNDING_BY_PLACE * box_excess((Box){{0, 0, 0}, {0, 0, 0}}, extent);
}

static uint32_t higher(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static void survey_triangles(const W3dMesh *mesh, W3dSurvey *survey)
{
    uint32_t highest = 0;
    uint32_t surface_bits = 0;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        highest = higher(highest, higher(triangle.corners[0], higher(triangle.corners[1], triangle.corners[2])));
        surface_bits |= triangle.surface;
    }
    survey->corners_are_in_range = highest < mesh->vertices.count || !mesh->triangles.count;
    survey->surface_bits = surface_bits;
}

static void survey_influences(const W3dMesh *mesh, W3dSurvey *restrict survey)
{
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        survey->highest_bone = (uint16_t)higher(survey->highest_bone, influence.bone);
        survey->highest_second_bone = (uint16_t)higher(survey->highest_second_bone, influence.second_bone);
        survey->has_second_weights |= influence.second_weight != 0;
    }
}

const W3dSurvey *w3d_survey(Arena *arena, const W3dMesh *mesh)
{
    if (!mesh->memo->survey) {
        W3dSurvey *survey = ARENA_NEW(arena, W3dSurvey);
        survey_vertices(mesh, survey);
        survey_triangles(mesh, survey);
        survey_influences(mesh, survey);
        mesh->memo->survey = survey;
    }
    return mesh->memo->survey;
}
