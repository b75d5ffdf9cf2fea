/* A plain ground, which compresses well, with the model's soft shadow on it. */
#include "scene/canvas.h"

enum {
    CELL = 4, /* pixels along a cell of the shadow */
    BLURS = 2,
    BLURRED_SHARE = 48, /* of the picture's height */
    SHADES = 9,         /* four levels apart, so that a palette tells all of them apart */
};

#define GROUND ((Rgba){88, 98, 112, UINT8_MAX})
#define SHADOW ((Rgba){52, 62, 76, UINT8_MAX})

static Vec3 shadow_of(const Camera *camera, Vec3 point)
{
    const float lean = 0.12F; /* away from the light */
    float height = vec3_dot(point, camera->sky) - camera->floor;
    Vec3 fallen = vec3_add(point, vec3_scale(vec3_subtract(vec3_scale(camera->right, lean), camera->sky), height));
    return vec3_scale(camera_project(camera, fallen), 1.0F / CELL);
}

static void cast(Canvas *grid, float *cells, const ModelScene *scene, const ScenePart *part)
{
    FOR_EACH(const SceneTriangle, triangle, part->triangles) {
        if (scene->materials.items[triangle->material].blend > BLEND_ALPHA_TEST)
            continue;
        for (Raster raster = raster_of(grid, part, triangle, shadow_of); raster_next_row(grid, &raster);) {
            for (int32_t x = raster.left; x < raster.right; x++)
                cells[canvas_index(grid, x, raster.y)] = 1;
        }
    }
}

/* Blurs each row, and writes it as a column, so that a second call does the other direction. */
static void blur_and_turn(const float *cells, float *turned, size_t width, size_t height, size_t reach)
{
    for (size_t y = 0; y < height; y++) {
        const float *row = &cells[y * width];
        float sum = 0;
        for (size_t x = 0; x < width + reach; x++) {
            sum += (x < width ? row[x] : 0) - (x > 2 * reach ? row[x - 2 * reach - 1] : 0);
            if (x >= reach)
                turned[(x - reach) * height + y] = sum / (float)(2 * reach + 1);
        }
    }
}

static float between(float a, float b, size_t step)
{
    return a + (b - a) * (float)(step % CELL) / CELL;
}

void draw_backdrop(Canvas *canvas, const Selection *selection)
{
    Pixels pixels = canvas->pixels;
    Canvas grid = {.camera = canvas->camera, .pixels = {NULL, pixels.width / CELL + 2, pixels.height / CELL + 2}};
    size_t width = grid.pixels.width;
    size_t height = grid.pixels.height;
    float *cells = ARENA_ARRAY(canvas->arena, float, width *height);
    float *turned = ARENA_ARRAY(canvas->arena, float, width *height);
    canvas_renew_effort(&grid);
    FOR_EACH(const PartSelection, part, selection->parts) {
        if (part->is_drawn)
            cast(&grid, cells, selection->scene, part->part);
    }
    for (int i = 0; i < BLURS; i++) {
        blur_and_turn(cells, turned, width, height, 1 + height / BLURRED_SHARE);
        blur_and_turn(turned, cells, height, width, 1 + height / BLURRED_SHARE);
    }
    Rgba shades[SHADES + 1];
    for (size_t i = 0; i <= SHADES; i++)
        shades[i] = color_between(GROUND, SHADOW, (float)i / SHADES);
    for (size_t y = 0; y < pixels.height; y++) {
        float *row = turned;
        for (size_t x = 0; x < width; x++)
            row[x] = between(cells[y / CELL * width + x], cells[(y / CELL + 1) * width + x], y) * SHADES + 0.5F;
        for (size_t x = 0; x < pixels.width; x++)
            pixels.items[y * pixels.width + x] =
                shades[(size_t)clamped(between(row[x / CELL], row[x / CELL + 1], x), SHADES)];
    }
}
