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

/* A triangle starts with its three corners and its surface type. */
static void survey_triangles(const W3dMesh *mesh, W3dSurvey *survey)
{
    const Records triangles = mesh->triangles;
    Words beyond = {0};
    Words bits = {0};
    for (uint32_t i = 0; i < triangles.count; i++) {
        Words start = bytes_words(record_field(triangles, i, 0, sizeof start), 0);
        beyond |= (Words)(start >= mesh->vertices.count);
        bits |= start;
    }
    survey->corners_are_in_range = !(beyond[0] | beyond[1] | beyond[2]);
    survey->surface_bits = bits[3];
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
