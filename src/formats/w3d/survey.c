#include "formats/w3d/survey.h"

#include "base/scan.h"

/* A float is exact to 6e-8 of its value, and exporters chain a few transforms. */
#define ROUNDING_BY_SIZE 1e-4F
#define ROUNDING_BY_PLACE 2e-6F

enum {
    TRIANGLE_WORDS = 4, /* three corners and the surface type */
    INFLUENCE_FIELDS = 4,
    PAIR_FIELDS = 2 * INFLUENCE_FIELDS
};

static float half_longest_side(Box box)
{
    Vec3 sides = vec3_subtract(vec3_scale(box.max, 0.5F), vec3_scale(box.min, 0.5F));
    return greater(sides.x, greater(sides.y, sides.z));
}

static void survey_vertices(const W3dMesh *mesh, W3dSurvey *survey)
{
    Bytes points = records_bytes(mesh->vertices);
    survey->vertices_are_finite = scan_all_finite(points);
    survey->extent = scan_extent(points);
    survey->rounding = 2 * ROUNDING_BY_SIZE * half_longest_side(survey->extent) +
                       ROUNDING_BY_PLACE * box_excess((Box){{0, 0, 0}, {0, 0, 0}}, survey->extent);
}

static void survey_triangles(const W3dMesh *mesh, W3dSurvey *survey)
{
    Records triangles = mesh->triangles;
    uint32_t limit = mesh->vertices.count;
    uint32_t outside[TRIANGLE_WORDS] = {0};
    uint32_t bits[TRIANGLE_WORDS] = {0};
    for (size_t i = 0; i < triangles.count; i++) {
        uint32_t words[TRIANGLE_WORDS];
        memcpy(words, triangles.data + i * triangles.stride, sizeof words);
        for (size_t lane = 0; lane < TRIANGLE_WORDS; lane++) {
            outside[lane] |= words[lane] >= limit;
            bits[lane] |= words[lane];
        }
    }
    survey->corners_are_in_range = !(outside[0] | outside[1] | outside[2]);
    survey->surface_bits = bits[3];
}

static uint16_t higher(uint16_t a, uint16_t b)
{
    return a > b ? a : b;
}

/* Two records fill a vector. */
static void survey_influences(const W3dMesh *mesh, W3dSurvey *survey)
{
    Records influences = mesh->influences;
    uint16_t highest[PAIR_FIELDS] = {0};
    for (size_t i = 0; i + 1 < influences.count; i += 2) {
        uint16_t fields[PAIR_FIELDS];
        memcpy(fields, influences.data + i * influences.stride, sizeof fields);
        for (size_t lane = 0; lane < PAIR_FIELDS; lane++)
            highest[lane] = higher(highest[lane], fields[lane]);
    }
    W3dInfluence last = w3d_influence(mesh, influences.count - 1);
    survey->highest_bone = higher(last.bone, higher(highest[0], highest[INFLUENCE_FIELDS]));
    survey->highest_second_bone = higher(last.second_bone, higher(highest[1], highest[INFLUENCE_FIELDS + 1]));
    survey->has_weights = last.weight || highest[INFLUENCE_FIELDS - 2] || highest[PAIR_FIELDS - 2];
    survey->has_second_weights = last.second_weight || highest[INFLUENCE_FIELDS - 1] || highest[PAIR_FIELDS - 1];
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
