/* Draws what findings are about over the finished model, so that nothing hides it. Each kind of mark differs in its
 * pattern or shape, and has a bright and a dark edge: none relies on hue. */
#include "scene/canvas.h"

enum {
    STRIPE = 12,     /* in strokes: a yellow and a dark one */
    MOST_RINGS = 24, /* more would only hide each other */
    MANY_POINTS = 200,
};

#define YELLOW ((Rgba){255, 214, 10, UINT8_MAX})
#define ORANGE ((Rgba){255, 128, 24, UINT8_MAX})
#define INK ((Rgba){16, 16, 20, UINT8_MAX})
#define CHALK ((Rgba){240, 244, 250, UINT8_MAX})

/* The width of a thin line, which grows with the picture. */
static float stroke_of(const Canvas *canvas)
{
    return greater((float)canvas->pixels.height / 400, 1);
}

static void dab(Canvas *canvas, size_t index, Rgba color, float share)
{
    canvas->pixels.items[index] = color_between(canvas->pixels.items[index], color, clamped(share, 1));
}

static Box pixels_around(const Canvas *canvas, Box box, float reach)
{
    float width = (float)canvas->pixels.width;
    float height = (float)canvas->pixels.height;
    return (Box){{clamped(box.min.x - reach - 1, width), clamped(box.min.y - reach - 1, height), 0},
                 {clamped(box.max.x + reach + 2, width), clamped(box.max.y + reach + 2, height), 0}};
}

/* Paints what lies within `reach` of the line's points, or with a `radius`, of the ring around them. */
static void draw_stroke(Canvas *canvas, Vec3 from, Vec3 to, float radius, float reach, Rgba color)
{
    from.z = to.z = 0;
    Vec3 way = vec3_subtract(to, from);
    float square = greater(vec3_dot(way, way), 1);
    Box box = pixels_around(canvas, box_around((Box){from, from}, to), radius + reach);
    for (int32_t y = (int32_t)box.min.y; y < (int32_t)box.max.y && canvas->effort > 0; y++) {
        canvas->effort -= 1 + (int32_t)(box.max.x - box.min.x);
        for (int32_t x = (int32_t)box.min.x; x < (int32_t)box.max.x; x++) {
            Vec3 offset = vec3_subtract((Vec3){(float)x + 0.5F, (float)y + 0.5F, 0}, from);
            float along = clamped(vec3_dot(offset, way) / square, 1);
            float share = reach + 0.5F - fabsf(vec3_length(vec3_subtract(offset, vec3_scale(way, along))) - radius);
            if (share > 0)
                dab(canvas, canvas_index(canvas, x, y), color, share);
        }
    }
}

/* `radius` and `reach` are in strokes. */
static void draw_edged(Canvas *canvas, Vec3 from, Vec3 to, float radius, float reach, Rgba color)
{
    float stroke = stroke_of(canvas);
    from = camera_project(&canvas->camera, from);
    to = camera_project(&canvas->camera, to);
    draw_stroke(canvas, from, to, radius * stroke, (reach + 1) * stroke, INK);
    draw_stroke(canvas, from, to, radius * stroke, reach * stroke, color);
}

static void draw_ring(Canvas *canvas, Vec3 point)
{
    draw_edged(canvas, point, point, 11, 1.2F, YELLOW);
}

/* A stencil has for each pixel a bit for each sample that is covered, and above those one for each that is in plain
 * view. It is made when it is first needed. */
static void cut_out(Canvas *canvas, uint8_t **stencil, const ScenePart *part, const SceneTriangle *triangle)
{
    const float slack = 0.5F;
    if (!*stencil)
        *stencil = ARENA_ARRAY(canvas->arena, uint8_t, canvas_index(canvas, 0, (int32_t)canvas->pixels.height));
    for (Raster raster = raster_of(canvas, part, triangle, camera_project); raster_next_row(canvas, &raster);) {
        for (int32_t x = raster.left; x < raster.right; x++) {
            size_t index = canvas_index(canvas, x, raster.y);
            const Fragment *fragment = canvas_fragment(canvas, index);
            for (size_t i = 0; i < SAMPLES; i++) {
                bool is_seen = !fragment || raster_depth(&raster, x, i) + slack >= fragment->depths[i];
                if (raster_covers(&raster, x, i))
                    (*stencil)[index] |= (uint8_t)((1 | is_seen << SAMPLES) << i);
            }
        }
    }
}

static float share_of(uint32_t bits)
{
    return (float)((bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3 & 1)) / SAMPLES;
}

/* For each pixel, by how much it is nearer than `reach` to the edge of the stencil. */
static const float *nearness_to(Canvas *canvas, const uint8_t *stencil, int32_t reach)
{
    int32_t width = (int32_t)canvas->pixels.width;
    int32_t height = (int32_t)canvas->pixels.height;
    float *nearness = ARENA_ARRAY(canvas->arena, float, canvas_index(canvas, 0, height));
    for (int32_t y = reach; y < height - reach; y++) {
        for (int32_t x = reach; x < width - reach; x++) {
            const uint8_t *bits = &stencil[canvas_index(canvas, x, y)];
            if (!*bits || (bits[-1] && bits[1] && bits[-width] && bits[width]))
                continue;
            for (int32_t down = -reach; down <= reach; down++) {
                for (int32_t right = -reach; right <= reach; right++) {
                    float *known = &nearness[canvas_index(canvas, x + right, y + down)];
                    *known =
                        greater(*known, (float)reach + share_of(*bits) - sqrtf((float)(right * right + down * down)));
                }
            }
        }
    }
    return nearness;
}

/* What is behind other parts is fainter, but has the same edge. */
static void paint_stencil(Canvas *canvas, const uint8_t *stencil, bool is_striped)
{
    if (!stencil)
        return;
    float stroke = stroke_of(canvas);
    int32_t reach = (int32_t)(3 * stroke);
    int32_t stripe = (int32_t)(STRIPE * stroke);
    const float *nearness = nearness_to(canvas, stencil, reach);
    for (int32_t y = 0; y < (int32_t)canvas->pixels.height; y++) {
        for (int32_t x = 0; x < (int32_t)canvas->pixels.width; x++) {
            size_t index = canvas_index(canvas, x, y);
            uint32_t bits = stencil[index];
            if (!bits && nearness[index] <= 0)
                continue;
            float outside = 1 - share_of(bits);
            dab(canvas, index, INK, clamped(nearness[index], 1) * outside);
            dab(canvas, index, is_striped ? YELLOW : CHALK, clamped(nearness[index] - stroke, 1) * outside);
            float strength = 0.3F * share_of(bits) + 0.32F * share_of(bits >> SAMPLES);
            if (is_striped)
                dab(canvas, index, (x + y) % stripe < stripe * 2 / 3 ? YELLOW : INK, strength);
            else
                dab(canvas, index, ORANGE, strength * 0.7F);
        }
    }
}

static void mark_surfaces(Canvas *canvas, const Selection *selection)
{
    uint8_t *meshes = NULL;
    uint8_t *triangles = NULL;
    FOR_EACH(const PartSelection, part, selection->parts) {
        FOR_EACH(const SceneTriangle *const, triangle, part->triangles)
            cut_out(canvas, &triangles, part->part, *triangle);
    }
    FOR_EACH(const PartSelection, part, selection->parts) {
        for (size_t i = 0; part->is_tinted && i < part->part->triangles.count; i++)
            cut_out(canvas, &meshes, part->part, &part->part->triangles.items[i]);
    }
    paint_stencil(canvas, meshes, false);
    paint_stencil(canvas, triangles, true);
}

/* A triangle that is tiny, flat or seen from its side covers nothing, and so gets its edges, or a ring. */
static void mark_slivers(Canvas *canvas, const PartSelection *part, bool are_few)
{
    float stroke = stroke_of(canvas);
    FOR_EACH(const SceneTriangle *const, triangle, part->triangles) {
        Raster raster = raster_of(canvas, part->part, *triangle, camera_project);
        Box box =
            box_around(box_around((Box){raster.corners[0], raster.corners[0]}, raster.corners[1]), raster.corners[2]);
        float length = greater(box.max.x - box.min.x, box.max.y - box.min.y);
        const SceneVertex *vertices = part->part->vertices.items;
        const uint32_t *corners = (*triangle)->corners;
        for (size_t i = 0; i < 3 && fabsf(raster.area) <= length * stroke / 2 && (are_few || raster.area == 0); i++)
            draw_edged(canvas, vertices[corners[i]].position, vertices[corners[(i + 1) % 3]].position, 0, 1, YELLOW);
        if (length < STRIPE * stroke && are_few)
            draw_ring(canvas, vertices[corners[0]].position);
    }
}

static void mark_points(Canvas *canvas, const Selection *selection)
{
    size_t triangles = 0;
    size_t points = 0;
    FOR_EACH(const PartSelection, part, selection->parts) {
        triangles += part->triangles.count;
        points += part->points.count;
    }
    FOR_EACH(const PartSelection, part, selection->parts) {
        mark_slivers(canvas, part, triangles <= MOST_RINGS);
        FOR_EACH(const Vec3, point, part->points) {
            draw_edged(canvas, *point, *point, 0, points > MANY_POINTS ? 1.5F : 3, YELLOW);
            if (points <= MOST_RINGS)
                draw_ring(canvas, *point);
        }
    }
}

static void draw_bones(Canvas *canvas, const Selection *selection, bool marked)
{
    const ModelScene *scene = selection->scene;
    Rgba color = marked ? YELLOW : CHALK;
    for (size_t i = 0; i < scene->bones.count; i++) {
        const SceneBone *bone = &scene->bones.items[i];
        if (selection->marked_bones[i] == marked && bone->parent != SCENE_NONE)
            draw_edged(canvas, bone->pose.position, scene->bones.items[bone->parent].pose.position, 0,
                       marked ? 1.6F : 0.8F, color);
    }
    for (size_t i = 0; i < scene->bones.count; i++) {
        Vec3 joint = scene->bones.items[i].pose.position;
        if (selection->marked_bones[i] == marked)
            draw_edged(canvas, joint, joint, marked ? 5 : 0, marked ? 2 : 2.5F, color);
    }
}

static void draw_box(Canvas *canvas, const SceneBox *box, bool marked)
{
    for (uint32_t corner = 0; corner < 8; corner++) {
        for (uint32_t axis = 1; axis < 8; axis *= 2) {
            if (corner & axis)
                draw_edged(canvas, box_corner(box, corner), box_corner(box, corner - axis), 0, marked ? 1.4F : 0.5F,
                           marked ? YELLOW : CHALK);
        }
    }
}

void draw_edges(Canvas *canvas, const Selection *selection)
{
    canvas_renew_effort(canvas);
    FOR_EACH(const PartSelection, part, selection->parts) {
        for (size_t i = 0; part->is_drawn && i < part->part->triangles.count; i++) {
            Raster raster = raster_of(canvas, part->part, &part->part->triangles.items[i], camera_project);
            for (size_t corner = 0; corner < 3; corner++)
                draw_stroke(canvas, raster.corners[corner], raster.corners[(corner + 1) % 3], 0, stroke_of(canvas) / 2,
                            CHALK);
        }
    }
}

void draw_marks(Canvas *canvas, const Selection *selection)
{
    const ModelScene *scene = selection->scene;
    canvas_renew_effort(canvas);
    mark_surfaces(canvas, selection);
    canvas_renew_effort(canvas);
    for (size_t i = 0; i < scene->boxes.count; i++) {
        if (selection->shows_boxes || selection->marked_boxes[i])
            draw_box(canvas, &scene->boxes.items[i], selection->marked_boxes[i]);
    }
    if (selection->shows_bones)
        draw_bones(canvas, selection, false);
    canvas_renew_effort(canvas);
    draw_bones(canvas, selection, true);
    mark_points(canvas, selection);
}
