/* What is drawn on, and how a triangle covers it. Each pixel has four samples, which smooth the edges; it is shaded
 * once. Private to this folder. */
#pragma once

#include "scene/scene.h"

/* What a picture shows of a part or a scene, and what of that is marked. */
typedef struct PartSelection {
    const ScenePart *part;
    bool is_drawn;
    bool is_tinted;
    VECTOR(const SceneTriangle *) triangles; /* the marked ones */
    VECTOR(Vec3) points;
} PartSelection;

typedef struct Selection {
    const ModelScene *scene;
    VECTOR(PartSelection) parts;
    bool *marked_bones;
    bool *marked_boxes;
    bool shows_bones; /* all of them */
    bool shows_boxes;
} Selection;

Selection selection_of(Arena *arena, const Shot *shot);

/* `corner` is below 8, and each of its bits stands for an axis. */
static inline Vec3 box_corner(const SceneBox *box, uint32_t corner)
{
    Vec3 extent = box->extent;
    return pose_point(box->pose, (Vec3){corner & 1 ? extent.x : -extent.x, corner & 2 ? extent.y : -extent.y,
                                        corner & 4 ? extent.z : -extent.z});
}

/* Looks at a model from three-quarters above, without perspective. */
typedef struct Camera {
    Vec3 right, up, back; /* its axes; `back` points from the model to it */
    Vec3 sky;             /* the model's own up */
    Vec3 center;          /* along its axes: what the middle of the picture shows */
    float scale;          /* pixels to a unit */
    float floor;          /* the height of the lowest solid point */
    uint32_t width, height;
    Bytes distant; /* the name of something in the first selection that lies too far off to be shown; or empty */
} Camera;

/* Frames what the selections show. Their order makes no difference to the view. */
Camera camera_for(Arena *arena, const Selection *selections, size_t count, uint32_t width, uint32_t height);

static inline Vec3 camera_turn(const Camera *camera, Vec3 direction)
{
    return (Vec3){vec3_dot(direction, camera->right), vec3_dot(direction, camera->up),
                  vec3_dot(direction, camera->back)};
}

/* In pixels: x from the left, y from the top, and z towards the camera. */
static inline Vec3 camera_project(const Camera *camera, Vec3 point)
{
    Vec3 seen = vec3_scale(vec3_subtract(camera_turn(camera, point), camera->center), camera->scale);
    return (Vec3){(float)camera->width / 2 + seen.x, (float)camera->height / 2 - seen.y, seen.z};
}

enum {
    SAMPLES = 4
};

typedef struct Fragment {
    Rgba colors[SAMPLES];
    float depths[SAMPLES]; /* the nearest is the greatest */
} Fragment;

typedef struct Canvas {
    Arena *arena;
    Camera camera;
    Pixels pixels;     /* the backdrop at first, and the picture in the end */
    uint32_t *numbers; /* of each pixel's fragment, from 1. Most of a picture is backdrop, and has none */
    VECTOR(Fragment) fragments;
    int64_t effort; /* pixels that may still be visited, so that thousands of huge triangles end in time */
} Canvas;

/* A value that changes evenly across a triangle. */
typedef struct Slope {
    float start, right, down; /* at its first corner, and with each pixel from there */
} Slope;

/* A triangle on the canvas, and a walk through its pixels. */
typedef struct Raster {
    Vec3 corners[3];
    Vec3 sorted[3]; /* from the top */
    float area;     /* twice that; negative if its front is seen */
    Slope depth;
    int32_t y, end_y;
    int32_t left, right;                     /* in this row; the second lies past the last pixel */
    int32_t lefts[SAMPLES], rights[SAMPLES]; /* the same for each sample */
} Raster;

/* Where the samples lie in a pixel. */
static const float sample_x[SAMPLES] = {0.375F, 0.875F, 0.125F, 0.625F};
static const float sample_y[SAMPLES] = {0.125F, 0.375F, 0.625F, 0.875F};

/* Each step of the drawing starts with this. */
void canvas_renew_effort(Canvas *canvas);

/* `project` gives a corner in pixels, which may lie anywhere. */
Raster raster_of(const Canvas *canvas, const ScenePart *part, const SceneTriangle *triangle,
                 Vec3 (*project)(const Camera *camera, Vec3 point));

/* Steps to the first row, and then to each next one. */
bool raster_next_row(Canvas *canvas, Raster *raster);

Slope raster_slope(const Raster *raster, float a, float b, float c);

static inline float raster_value(const Raster *raster, Slope slope, float x, float y)
{
    return slope.start + slope.right * (x - raster->corners[0].x) + slope.down * (y - raster->corners[0].y);
}

static inline bool raster_covers(const Raster *raster, int32_t x, size_t sample)
{
    return (x >= raster->lefts[sample]) & (x < raster->rights[sample]);
}

static inline float raster_depth(const Raster *raster, int32_t x, size_t sample)
{
    return raster_value(raster, raster->depth, (float)x + sample_x[sample], (float)raster->y + sample_y[sample]);
}

static inline size_t canvas_index(const Canvas *canvas, int32_t x, int32_t y)
{
    return (size_t)y * canvas->pixels.width + (size_t)x;
}

/* NULL where nothing was drawn. */
static inline Fragment *canvas_fragment(const Canvas *canvas, size_t index)
{
    return canvas->numbers[index] ? &canvas->fragments.items[canvas->numbers[index] - 1] : NULL;
}

/* Within 0 and `most`, also for NaN. */
static inline float clamped(float value, float most)
{
    return lesser(greater(value, 0), most);
}

static inline uint8_t level_between(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)((float)from + (float)(to - from) * share + 0.5F);
}

static inline Rgba color_between(Rgba from, Rgba to, float share)
{
    return (Rgba){level_between(from.red, to.red, share), level_between(from.green, to.green, share),
                  level_between(from.blue, to.blue, share), UINT8_MAX};
}

/* The steps, in their order. */
void draw_backdrop(Canvas *canvas, const Selection *selection);
bool draw_surfaces(Canvas *canvas, const Selection *selection); /* returns whether they stand out from the backdrop */
void draw_edges(Canvas *canvas, const Selection *selection);
void draw_marks(Canvas *canvas, const Selection *selection);
