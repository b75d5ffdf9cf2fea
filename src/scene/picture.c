#include "scene/picture.h"

#include "formats/image/png.h"
#include "scene/canvas.h"

static uint32_t side_within_limits(uint32_t side)
{
    return side < SHORTEST_PICTURE_SIDE  ? SHORTEST_PICTURE_SIDE
           : side > LONGEST_PICTURE_SIDE ? LONGEST_PICTURE_SIDE
                                         : side;
}

Drawn picture_draw(const Shot *shot, Buffer *out)
{
    Arena arena = {0};
    uint32_t width = side_within_limits(shot->width);
    uint32_t height = side_within_limits(shot->height);
    size_t count = (size_t)width * height;
    Selection selections[2] = {selection_of(&arena, shot)};
    if (shot->other)
        selections[1] = selection_of(&arena, shot->other);
    Canvas canvas = {&arena,
                     camera_for(&arena, selections, shot->other ? 2 : 1, width, height),
                     {ARENA_ARRAY(&arena, Rgba, count), width, height},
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
