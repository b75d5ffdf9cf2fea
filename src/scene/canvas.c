#include "scene/canvas.h"

#include "formats/image/png.h"

enum {
    MOST_COATS = 48, /* of the whole picture */
    EFFORT_OF_A_ROW = 4
};

#define SMALLEST_AREA 1e-6F

void canvas_renew_effort(Canvas *canvas)
{
    const int64_t small_picture = INT64_C(480) * 360; /* below that, the number of triangles counts more */
    int64_t pixels = (int64_t)canvas->pixels.width * canvas->pixels.height;
    canvas->effort = MOST_COATS * (pixels > small_picture ? pixels : small_picture);
}

static void order(Vec3 *upper, Vec3 *lower)
{
    Vec3 first = *upper;
    if (first.y > lower->y) {
        *upper = *lower;
        *lower = first;
    }
}

Slope raster_slope(const Raster *raster, float a, float b, float c)
{
    Vec3 to_b = vec3_subtract(raster->corners[1], raster->corners[0]);
    Vec3 to_c = vec3_subtract(raster->corners[2], raster->corners[0]);
    return (Slope){a, ((b - a) * to_c.y - (c - a) * to_b.y) / raster->area,
                   ((c - a) * to_b.x - (b - a) * to_c.x) / raster->area};
}

Raster raster_of(const Canvas *canvas, const ScenePart *part, const SceneTriangle *triangle,
                 Vec3 (*project)(const Camera *camera, Vec3 point))
{
    Vec3 a = project(&canvas->camera, part->vertices.items[triangle->corners[0]].position);
    Vec3 b = project(&canvas->camera, part->vertices.items[triangle->corners[1]].position);
    Vec3 c = project(&canvas->camera, part->vertices.items[triangle->corners[2]].position);
    Raster raster = {{a, b, c}, {a, b, c}, vec3_cross(vec3_subtract(b, a), vec3_subtract(c, a)).z};
    if (!isfinite(raster.area) || fabsf(raster.area) < SMALLEST_AREA)
        return raster;
    order(&raster.sorted[0], &raster.sorted[1]);
    order(&raster.sorted[1], &raster.sorted[2]);
    order(&raster.sorted[0], &raster.sorted[1]);
    raster.depth = raster_slope(&raster, a.z, b.z, c.z);
    raster.y = (int32_t)clamped(raster.sorted[0].y, (float)canvas->pixels.height) - 1;
    raster.end_y = (int32_t)clamped(raster.sorted[2].y + 1, (float)canvas->pixels.height);
    return raster;
}

/* Two triangles that share an edge get the same number, so that no sample lies in both or in neither. */
static int32_t first_pixel_behind(const Canvas *canvas, Vec3 upper, Vec3 lower, float y, size_t sample)
{
    float x = upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
    return (int32_t)clamped(x - sample_x[sample] + 1, (float)canvas->pixels.width);
}

bool raster_next_row(Canvas *canvas, Raster *raster)
{
    if (++raster->y >= raster->end_y || canvas->effort <= 0)
        return false;
    const Vec3 *sorted = raster->sorted;
    raster->left = INT32_MAX;
    raster->right = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        float y = (float)raster->y + sample_y[i];
        raster->lefts[i] = raster->rights[i] = 0;
        if (y < sorted[0].y || y >= sorted[2].y)
            continue;
        size_t upper = y >= sorted[1].y;
        int32_t one = first_pixel_behind(canvas, sorted[0], sorted[2], y, i);
        int32_t other = first_pixel_behind(canvas, sorted[upper], sorted[upper + 1], y, i);
        raster->lefts[i] = one < other ? one : other;
        raster->rights[i] = one < other ? other : one;
        raster->left = raster->lefts[i] < raster->left ? raster->lefts[i] : raster->left;
        raster->right = raster->rights[i] > raster->right ? raster->rights[i] : raster->right;
    }
    canvas->effort -= EFFORT_OF_A_ROW + (raster->right > raster->left ? raster->right - raster->left : 0);
    return true;
}

Drawn picture_draw(const Shot *shot, Buffer *out)
{
    Arena arena = {0};
    size_t count = (size_t)shot->width * shot->height;
    Selection selections[2] = {selection_of(&arena, shot)};
    if (shot->other)
        selections[1] = selection_of(&arena, shot->other);
    Canvas canvas = {&arena,
                     camera_for(&arena, selections, shot->other ? 2 : 1, shot->width, shot->height),
                     {ARENA_ARRAY(&arena, Rgba, count), shot->width, shot->height},
                     ARENA_ARRAY(&arena, uint32_t, count)};
    draw_backdrop(&canvas, selections);
    Drawn drawn = {canvas.camera.distant, !draw_surfaces(&canvas, selections) && !selections->shows_bones};
    if (drawn.is_outline)
        draw_edges(&canvas, selections);
    draw_marks(&canvas, selections);
    png_append(out, canvas.pixels);
    arena_release(&arena);
    return drawn;
}
