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
    Box extent = EMPTY_BOX;
    for (uint32_t i = 0; i < mesh->vertices.count; i++)
        extent = box_around(extent, w3d_vertex(mesh, i));
    survey->extent = extent;
    survey->rounding = 2 * ROUNDING_BY_SIZE * half_longest_side(extent) +
                       ROUNDING_BY_PLACE * box_excess((Box){{0, 0, 0}, {0, 0, 0}}, extent);
}

static void survey_triangles(const W3dMesh *mesh, W3dSurvey *restrict survey)
{
    uint32_t limit = mesh->vertices.count;
    survey->corners_are_in_range = true;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle triangle = w3d_triangle(mesh, i);
        survey->corners_are_in_range &=
            triangle.corners[0] < limit && triangle.corners[1] < limit && triangle.corners[2] < limit;
        survey->surface_bits |= triangle.surface;
    }
}

static uint16_t higher(uint16_t a, uint16_t b)
{
    return a > b ? a : b;
}

static void survey_influences(const W3dMesh *mesh, W3dSurvey *restrict survey)
{
    for (uint32_t i = 0; i < mesh->influences.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        survey->highest_bone = higher(survey->highest_bone, influence.bone);
        survey->highest_second_bone = higher(survey->highest_second_bone, influence.second_bone);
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
