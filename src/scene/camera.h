/* Looks at a model from three-quarters above, without perspective. Private to this folder. */
#pragma once

#include "scene/selection.h"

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
