/* What is drawn on, and how a triangle covers it. Each pixel has four samples, which smooth the edges; it is shaded
 * once. Private to this folder. */
#pragma once

#include "scene/camera.h"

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

/* The corners are in pixels, and may lie anywhere. */
Raster raster_of(const Canvas *canvas, Vec3 a, Vec3 b, Vec3 c);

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
