#include "scene/canvas.h"

#include "base/text.h"

enum {
    LIGHTS_OF_AN_EFFECT = 8, /* for each solid triangle */
    MOST_ROUNDS = 32,
    MOST_SURVEYED = 64,
};

#define FILLED_SHARE 0.84F
#define SMALLEST_SPAN 1e-4F
#define WIDEST_GAP 1.5F             /* times the size of what lies on either side of it */
#define WIDEST_GAP_TO_A_POINT 20.0F /* bones are few, and have nothing between them */

/* A triangle, bone or corner of a box that the picture shows. */
typedef struct Piece {
    Box box;     /* along the camera's axes */
    float floor; /* the height of its lowest point, if it is solid */
    Bytes name;
    bool is_near;
} Piece;

typedef VECTOR(Piece) Pieces;

typedef struct Framing {
    Arena *arena;
    Camera camera;
    Box marked; /* along the camera's axes. It is shown however far off it lies */
    Pieces solids;
    Pieces lights; /* headlights reach far beyond a model, so these count only if there is little else */
} Framing;

static Piece piece_of(const Camera *camera, const ScenePart *part, const SceneTriangle *triangle)
{
    Piece piece = {EMPTY_BOX, INFINITY, part->name};
    for (size_t i = 0; i < COUNT_OF(triangle->corners); i++) {
        Vec3 point = part->vertices.items[triangle->corners[i]].position;
        piece.box = box_around(piece.box, camera_turn(camera, point));
        piece.floor = lesser(piece.floor, vec3_dot(point, camera->sky));
    }
    return piece;
}

static void include_point(Framing *framing, Vec3 point, Bytes name, bool is_marked)
{
    Box box = box_around(EMPTY_BOX, camera_turn(&framing->camera, point));
    if (is_marked)
        framing->marked = box_union(framing->marked, box);
    else
        VECTOR_PUSH(framing->arena, &framing->solids, (Piece){box, INFINITY, name});
}

static void include_part(Framing *framing, const ModelScene *scene, const PartSelection *part)
{
    /* Generals switches these on and off by their names. */
    bool is_lamp = text_starts_with(part->part->name, "HEADLIGHT") || text_starts_with(part->part->name, "MUZZLEFX");
    for (size_t i = 0; (part->is_drawn || part->is_tinted) && i < part->part->triangles.count; i++) {
        const SceneTriangle *triangle = &part->part->triangles.items[i];
        bool is_light = !part->is_tinted && (is_lamp || scene->materials.items[triangle->material].blend == BLEND_ADD);
        Pieces *pieces = is_light ? &framing->lights : &framing->solids;
        Piece piece = piece_of(&framing->camera, part->part, triangle);
        VECTOR_PUSH(framing->arena, pieces, piece);
        framing->marked = part->is_tinted ? box_union(framing->marked, piece.box) : framing->marked;
    }
    FOR_EACH(const SceneTriangle *const, triangle, part->triangles)
        framing->marked = box_union(framing->marked, piece_of(&framing->camera, part->part, *triangle).box);
    FOR_EACH(const Vec3, point, part->points)
        include_point(framing, *point, NO_BYTES, true);
}

static void include_selection(Framing *framing, const Selection *selection)
{
    const ModelScene *scene = selection->scene;
    FOR_EACH(const PartSelection, part, selection->parts)
        include_part(framing, scene, part);
    for (size_t i = 0; i < scene->bones.count; i++) {
        const SceneBone *bone = &scene->bones.items[i];
        if (selection->shows_bones || selection->marked_bones[i])
            include_point(framing, bone->pose.position, bone->name, selection->marked_bones[i]);
    }
    for (size_t i = 0; i < scene->boxes.count; i++) {
        const SceneBox *box = &scene->boxes.items[i];
        for (uint32_t corner = 0; corner < 8 && (selection->shows_boxes || selection->marked_boxes[i]); corner++)
            include_point(framing, box_corner(box, corner), box->name, selection->marked_boxes[i]);
    }
}

static int by_value(const void *a, const void *b)
{
    return ORDER_OF(*(const float *)a, *(const float *)b);
}

/* How far from a point half of the centres lie, but two at least. `room` has an item for each. */
static float reach_to_half(Vec3 point, const Vec3 *centers, float *room, size_t count)
{
    for (size_t i = 0; i < count; i++)
        room[i] = vec3_length(vec3_subtract(centers[i], point));
    vector_sort(room, count, sizeof *room, by_value);
    return room[count > 2 ? (count - 1) / 2 : count - 1];
}

/* Where the pieces lie closest together. There is one at least. */
static Box core_of(Pieces pieces)
{
    Vec3 centers[MOST_SURVEYED];
    float room[MOST_SURVEYED];
    size_t count = pieces.count < MOST_SURVEYED ? pieces.count : MOST_SURVEYED;
    for (size_t i = 0; i < count; i++)
        centers[i] = box_center(pieces.items[(uint64_t)i * pieces.count / count].box);
    Vec3 middle = {0, 0, 0};
    float least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        float reach = reach_to_half(centers[i], centers, room, count);
        middle = reach < least ? centers[i] : middle;
        least = lesser(reach, least);
    }
    Box core = EMPTY_BOX;
    for (size_t i = 0; i < count; i++)
        core = vec3_length(vec3_subtract(centers[i], middle)) <= least ? box_around(core, centers[i]) : core;
    return core;
}

static float size_of(Box box)
{
    return vec3_length(vec3_subtract(box.max, box.min));
}

static bool lies_near(Box frame, Box box)
{
    Box overlap = box_overlap(frame, box);
    Vec3 gap = vec3_subtract(overlap.min, overlap.max);
    float size = size_of(box);
    return greater(greater(gap.x, gap.y), gap.z) <=
           (size > 0 ? WIDEST_GAP : WIDEST_GAP_TO_A_POINT) * greater(size_of(frame), size);
}

/* Artists put what is not to be seen far under the ground. So the frame grows from the core, and stops at a wide gap.
 */
static Box frame_around(Pieces pieces)
{
    Box frame = pieces.count ? core_of(pieces) : EMPTY_BOX;
    bool has_grown = true;
    for (int round = 0; has_grown && round < MOST_ROUNDS; round++) {
        Box before = frame;
        has_grown = false;
        FOR_EACH(Piece, piece, pieces) {
            if (!piece->is_near && (size_of(before) < SMALLEST_SPAN || lies_near(before, piece->box))) {
                piece->is_near = has_grown = true;
                frame = box_union(frame, piece->box);
            }
        }
    }
    return frame;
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

Camera camera_for(Arena *arena, const Selection *selections, size_t count, uint32_t width, uint32_t height)
{
    Camera camera = camera_facing(selections->scene->is_ms3d);
    Box box = EMPTY_BOX;
    for (size_t i = 0; i < count; i++) {
        Framing framing = {arena, camera, EMPTY_BOX};
        include_selection(&framing, &selections[i]);
        Pieces pieces =
            framing.solids.count * LIGHTS_OF_AN_EFFECT < framing.lights.count ? framing.lights : framing.solids;
        Box own = box_union(framing.marked, frame_around(pieces));
        box = box_union(box, own);
        FOR_EACH(const Piece, piece, pieces) {
            if (piece->is_near)
                camera.floor = lesser(camera.floor, piece->floor);
            else if (!i && !lies_near(own, piece->box))
                camera.distant = piece->name;
        }
    }
    box = box_is_finite(box) ? box : (Box){0};
    Vec3 span = vec3_subtract(box.max, box.min);
    camera.center = box_center(box);
    camera.scale = FILLED_SHARE * lesser((float)width / greater(span.x, SMALLEST_SPAN),
                                         (float)height / greater(span.y, SMALLEST_SPAN));
    camera.width = width;
    camera.height = height;
    return camera;
}
