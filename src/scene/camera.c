#include "scene/camera.h"

#include "base/text.h"

#define FILLED_SHARE 0.84F
#define SMALLEST_SPAN 1e-4F

typedef struct Framing {
    Camera camera;
    Box solid;  /* along the camera's axes */
    Box lights; /* headlights reach far beyond a model, so these count only if there is nothing else */
} Framing;

static void include(Framing *framing, Vec3 point)
{
    framing->solid = box_around(framing->solid, camera_turn(&framing->camera, point));
}

static void include_triangle(Framing *framing, const ScenePart *part, const SceneTriangle *triangle, bool is_light)
{
    Box *box = is_light ? &framing->lights : &framing->solid;
    for (size_t i = 0; i < COUNT_OF(triangle->corners); i++) {
        Vec3 point = part->vertices.items[triangle->corners[i]].position;
        *box = box_around(*box, camera_turn(&framing->camera, point));
        if (!is_light)
            framing->camera.floor = lesser(framing->camera.floor, vec3_dot(point, framing->camera.sky));
    }
}

static void include_part(Framing *framing, const ModelScene *scene, const PartSelection *part)
{
    /* Generals switches these on and off by their names. */
    bool is_lamp = text_starts_with(part->part->name, "HEADLIGHT") || text_starts_with(part->part->name, "MUZZLEFX");
    if (part->is_drawn || part->is_tinted) {
        FOR_EACH(const SceneTriangle, triangle, part->part->triangles) {
            bool is_light = is_lamp || scene->materials.items[triangle->material].blend == BLEND_ADD;
            include_triangle(framing, part->part, triangle, is_light && !part->is_tinted);
        }
    }
    FOR_EACH(const SceneTriangle *const, triangle, part->triangles)
        include_triangle(framing, part->part, *triangle, false);
    FOR_EACH(const Vec3, point, part->points)
        include(framing, *point);
}

static void include_selection(Framing *framing, const Selection *selection)
{
    const ModelScene *scene = selection->scene;
    FOR_EACH(const PartSelection, part, selection->parts)
        include_part(framing, scene, part);
    for (size_t i = 0; i < scene->bones.count; i++) {
        if (selection->shows_bones || selection->marked_bones[i])
            include(framing, scene->bones.items[i].pose.position);
    }
    for (size_t i = 0; i < scene->boxes.count; i++) {
        for (uint32_t corner = 0; corner < 8 && (selection->shows_boxes || selection->marked_boxes[i]); corner++)
            include(framing, box_corner(&scene->boxes.items[i], corner));
    }
}

/* A W3D model faces along X, and an MS3D model along Z. */
static Camera camera_facing(bool is_ms3d)
{
    const float turn = 0.8F; /* radians from the front towards the model's right */
    const float rise = 0.5F;
    Vec3 front = is_ms3d ? (Vec3){0, 0, 1} : (Vec3){1, 0, 0};
    Camera camera = {.sky = is_ms3d ? (Vec3){0, 1, 0} : (Vec3){0, 0, 1}, .floor = INFINITY};
    Vec3 level = vec3_add(vec3_scale(front, cosf(turn)), vec3_scale(vec3_cross(front, camera.sky), sinf(turn)));
    camera.back = vec3_add(vec3_scale(level, cosf(rise)), vec3_scale(camera.sky, sinf(rise)));
    camera.right = vec3_cross(camera.sky, level);
    camera.up = vec3_cross(camera.back, camera.right);
    return camera;
}

Camera camera_for(const Selection *selections, size_t count, uint32_t width, uint32_t height)
{
    Framing framing = {camera_facing(selections->scene->is_ms3d), EMPTY_BOX, EMPTY_BOX};
    for (size_t i = 0; i < count; i++)
        include_selection(&framing, &selections[i]);
    Box box = box_is_finite(framing.solid) ? framing.solid : framing.lights;
    box = box_is_finite(box) ? box : (Box){0};
    Vec3 span = vec3_subtract(box.max, box.min);
    Camera camera = framing.camera;
    camera.center = box_center(box);
    camera.scale = FILLED_SHARE * lesser((float)width / greater(span.x, SMALLEST_SPAN),
                                         (float)height / greater(span.y, SMALLEST_SPAN));
    camera.width = width;
    camera.height = height;
    return camera;
}
