#include "tests/support/tank.h"

#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/test.h"

enum {
    MOST_SIDES = 14,
    PAINT_SIDE = 128,
    LINK_SIDE = 16,
    METAL_SURFACE = 1,
};

#define TURN 6.2831853F

/* A convex outline. */
typedef struct Ring {
    Vec3 items[MOST_SIDES];
    size_t count;
} Ring;

/* A mesh's arrays, while they are filled. */
typedef struct Solid {
    Node *mesh;
    Node *vertices, *normals, *triangles, *shades, *uvs;
    uint32_t count;
    Box box;
    bool is_track; /* its texture runs around it */
} Solid;

/* To a thousandth, so that the corpus is the same with every C library. */
static float wave(float turns)
{
    return roundf(sinf(turns * TURN) * 1000) / 1000;
}

static Vec3 unit(Vec3 vector)
{
    return vec3_scale(vector, 1 / vec3_length(vector));
}

static Ring circle(Vec3 center, Vec3 across, Vec3 up, size_t sides)
{
    Ring ring = {.count = sides};
    for (size_t i = 0; i < sides; i++) {
        float turns = ((float)i + 0.5F) / (float)sides;
        ring.items[i] =
            vec3_add(center, vec3_add(vec3_scale(across, wave(turns + 0.25F)), vec3_scale(up, wave(turns))));
    }
    return ring;
}

static Ring moved(Ring ring, Vec3 way)
{
    for (size_t i = 0; i < ring.count; i++)
        ring.items[i] = vec3_add(ring.items[i], way);
    return ring;
}

static Node *emptied(Node *mesh, uint32_t id)
{
    Node *array = node_find(mesh, id);
    node_resize(array, 0);
    return array;
}

static Solid begin_solid(Node *file, const char *name, const char *texture)
{
    Node *mesh = add_mesh(file, "TANK", name);
    add_texture(mesh, texture);
    return (Solid){mesh,
                   emptied(mesh, W3D_VERTICES),
                   emptied(mesh, W3D_VERTEX_NORMALS),
                   emptied(mesh, W3D_TRIANGLES),
                   emptied(mesh, W3D_VERTEX_SHADE_INDICES),
                   emptied(mesh, W3D_STAGE_TEXCOORDS),
                   .box = EMPTY_BOX};
}

static void end_solid(const Solid *solid)
{
    Node *header = node_find(solid->mesh, W3D_MESH_HEADER3);
    set_u32(header, MESH_VERTICES, solid->count);
    set_u32(header, MESH_TRIANGLES, (uint32_t)(solid->triangles->data.count / TRIANGLE_SIZE));
    set_vec3(header, HEADER_BOX_MIN, solid->box.min);
    set_vec3(header, HEADER_BOX_MAX, solid->box.max);
    set_vec3(header, HEADER_SPHERE_CENTER, box_center(solid->box));
    set_f32(header, HEADER_SPHERE_RADIUS, vec3_length(vec3_subtract(solid->box.max, solid->box.min)) / 2);
}

static void add_corner(Solid *solid, Vec3 point, Vec3 normal)
{
    Vec3 across = fabsf(normal.y) > 0.9F ? (Vec3){0, 0, 1} : unit(vec3_cross(normal, (Vec3){0, 1, 0}));
    bool is_side = fabsf(normal.y) > 0.7F;
    put_vec3(solid->vertices, point);
    put_vec3(solid->normals, normal);
    put_u32(solid->shades, solid->count++);
    if (solid->is_track) {
        put_f32(solid->uvs, is_side ? 0.1F : vec3_dot(point, across));
        put_f32(solid->uvs, point.y / 3);
    } else {
        put_f32(solid->uvs, (is_side ? point.x : vec3_dot(point, across)) / 14);
        put_f32(solid->uvs, (is_side ? point.z : point.y) / 14);
    }
    solid->box = box_around(solid->box, point);
}

/* It faces away from `inside`. */
static void add_face(Solid *solid, const Vec3 *corners, size_t count, Vec3 inside)
{
    Vec3 normal = unit(vec3_cross(vec3_subtract(corners[1], corners[0]), vec3_subtract(corners[2], corners[0])));
    bool is_reversed = vec3_dot(normal, vec3_subtract(corners[0], inside)) < 0;
    normal = vec3_scale(normal, is_reversed ? -1.0F : 1.0F);
    uint32_t first = solid->count;
    for (size_t i = 0; i < count; i++)
        add_corner(solid, corners[is_reversed ? count - 1 - i : i], normal);
    for (uint32_t i = 2; i < count; i++) {
        put_u32(solid->triangles, first);
        put_u32(solid->triangles, first + i - 1);
        put_u32(solid->triangles, first + i);
        put_u32(solid->triangles, METAL_SURFACE);
        put_vec3(solid->triangles, normal);
        put_f32(solid->triangles, vec3_dot(normal, corners[0]));
    }
}

/* The body between two rings whose sides are parallel. */
static void add_loft(Solid *solid, Ring a, Ring b)
{
    Vec3 inside = {0, 0, 0};
    for (size_t i = 0; i < a.count; i++)
        inside = vec3_add(inside, vec3_scale(vec3_add(a.items[i], b.items[i]), 0.5F / (float)a.count));
    for (size_t i = 0; i < a.count; i++) {
        size_t next = (i + 1) % a.count;
        add_face(solid, (Vec3[]){a.items[i], a.items[next], b.items[next], b.items[i]}, 4, inside);
    }
    add_face(solid, a.items, a.count, inside);
    add_face(solid, b.items, b.count, inside);
}

static void add_prism(Solid *solid, Ring ring, Vec3 way)
{
    add_loft(solid, ring, moved(ring, way));
}

static void add_block(Solid *solid, Vec3 min, Vec3 max)
{
    add_prism(solid, (Ring){{min, {max.x, min.y, min.z}, {max.x, max.y, min.z}, {min.x, max.y, min.z}}, 4},
              (Vec3){0, 0, max.z - min.z});
}

static void add_tube(Solid *solid, Vec3 start, float length, float radius)
{
    add_prism(solid, circle(start, (Vec3){0, radius, 0}, (Vec3){0, 0, radius}, 10), (Vec3){length, 0, 0});
}

static Ring level_ring(float x, float y, float z, float radius)
{
    return circle((Vec3){x, y, z}, (Vec3){radius * 1.15F, 0, 0}, (Vec3){0, radius, 0}, 10);
}

static void add_hull(Node *file)
{
    Solid hull = begin_solid(file, "HULL", "tank_paint.tga");
    add_prism(
        &hull,
        (Ring){{{-9, -4, 1.4F}, {8, -4, 1.4F}, {11, -4, 3.6F}, {6, -4, 5.6F}, {-9.4F, -4, 5.6F}, {-10.4F, -4, 4}}, 6},
        (Vec3){0, 8, 0});
    for (int side = 0; side < 2; side++) {
        float y = side ? 3.9F : -7.1F;
        add_prism(&hull, (Ring){{{-10.6F, y, 4.1F}, {9.6F, y, 4.1F}, {7.2F, y, 4.9F}, {-10, y, 4.9F}}, 4},
                  (Vec3){0, 3.2F, 0});
        add_block(&hull, (Vec3){-3.4F, y + 0.7F, 4.9F}, (Vec3){0.4F, y + 2.5F, 5.7F});
        add_tube(&hull, (Vec3){-9.2F, y + 1.6F, 5.8F}, 4.2F, 1);
    }
    end_solid(&hull);
}

static void add_running_gear(Node *file)
{
    Solid tracks = begin_solid(file, "TRACKS", "tank_links.tga");
    Solid wheels = begin_solid(file, "WHEELS", "tank_paint.tga");
    tracks.is_track = true;
    for (int side = 0; side < 2; side++) {
        float y = side ? 4 : -6.8F;
        Ring belt = {{{-7.6F, y, 0},
                      {7.6F, y, 0},
                      {10.4F, y, 1.7F},
                      {10.9F, y, 2.8F},
                      {10.4F, y, 3.7F},
                      {9.4F, y, 4},
                      {-9.4F, y, 4},
                      {-10.3F, y, 3},
                      {-10, y, 1.7F}},
                     9};
        add_prism(&tracks, belt, (Vec3){0, 2.8F, 0});
        for (int i = -3; i <= 3; i++) {
            bool is_end = abs(i) == 3;
            float radius = is_end ? 1.15F : 1.42F;
            Vec3 hub = {(float)i * 2.95F, y - 0.25F, is_end ? 2.5F : 1.75F};
            add_prism(&wheels, circle(hub, (Vec3){radius, 0, 0}, (Vec3){0, 0, radius}, MOST_SIDES), (Vec3){0, 3.3F, 0});
            hub.y -= 0.2F;
            if (!side)
                add_prism(&tracks, circle(hub, (Vec3){0.45F, 0, 0}, (Vec3){0, 0, 0.45F}, 6), (Vec3){0, 14.5F, 0});
        }
    }
    end_solid(&tracks);
    end_solid(&wheels);
}

static Node *add_turret(Node *file)
{
    Solid turret = begin_solid(file, "TURRET", "tank_paint.tga");
    add_loft(&turret, level_ring(0, 0, 0.7F, 4.3F), level_ring(-0.4F, 0, 3.4F, 3.1F));
    add_loft(&turret, level_ring(-1, 1, 3.4F, 1.3F), level_ring(-1, 1, 4.1F, 1.1F));
    end_solid(&turret);
    add_aabtree(turret.mesh);

    Solid band = begin_solid(file, "HOUSECOLOR01", "tank_paint.tga");
    add_loft(&band, level_ring(0, 0, 0, 4.1F), level_ring(0, 0, 0.7F, 4.4F));
    set_u8(node_find(band.mesh, W3D_SHADERS), 8, 0); /* no texturing */
    end_solid(&band);

    Solid barrel = begin_solid(file, "BARREL", "tank_paint.tga");
    add_block(&barrel, (Vec3){-0.8F, -1.2F, -0.95F}, (Vec3){1.3F, 1.2F, 0.95F});
    add_tube(&barrel, (Vec3){1.3F, 0, 0}, 3, 0.65F);
    add_tube(&barrel, (Vec3){4.3F, 0, 0}, 6.4F, 0.45F);
    add_tube(&barrel, (Vec3){10.7F, 0, 0}, 1.5F, 0.68F);
    end_solid(&barrel);
    return turret.mesh;
}

static void set_texel(Node *image, uint32_t number, Vec3 color)
{
    size_t at = TGA_PIXELS + 3 * (size_t)number;
    set_u8(image, at, (uint32_t)color.z);
    set_u8(image, at + 1, (uint32_t)color.y);
    set_u8(image, at + 2, (uint32_t)color.x);
}

/* Camouflage that tiles, with seams and rivets. */
static Vec3 paint_at(uint32_t x, uint32_t y)
{
    static const Vec3 colors[] = {{70, 88, 56}, {108, 122, 76}, {160, 150, 108}};
    float u = (float)x / PAINT_SIDE;
    float v = (float)y / PAINT_SIDE;
    float blotch = wave(2 * u + v + 0.3F * wave(2 * v)) + 0.8F * wave(u - 2 * v + 0.25F * wave(3 * u));
    float shade = x % 64 == 20 || y % 64 == 32 ? 0.66F : 1;
    shade = (x % 64 == 23 && y % 8 == 4) || (y % 64 == 35 && x % 8 == 7) ? 1.3F : shade;
    return vec3_scale(colors[(blotch > -0.5F) + (blotch > 0.7F)], shade);
}

static void add_textures(Scene *scene)
{
    Node *paint = add_tga(scene, "tank_paint.tga", PAINT_SIDE, PAINT_SIDE);
    for (uint32_t i = 0; i < PAINT_SIDE * PAINT_SIDE; i++)
        set_texel(paint, i, paint_at(i % PAINT_SIDE, i / PAINT_SIDE));
    Node *links = add_tga(scene, "tank_links.tga", LINK_SIDE, LINK_SIDE);
    for (uint32_t i = 0; i < LINK_SIDE * LINK_SIDE; i++)
        set_texel(links, i, vec3_scale((Vec3){34, 33, 32}, i % LINK_SIDE < 5 ? 1 : i % LINK_SIDE < 8 ? 3 : 2.2F));
}

Node *add_painted_tank(Scene *scene)
{
    Node *file = scene_file(scene, "tank.w3d");
    Node *skeleton = add_hierarchy(file, "TANK");
    uint32_t turret_bone = add_bone(skeleton, "TURRET", 0, (Vec3){0, 0, 5.6F});
    uint32_t barrel_bone = add_bone(skeleton, "BARREL", turret_bone, (Vec3){3.8F, 0, 1.9F});
    add_bone(skeleton, "MUZZLE01", barrel_bone, (Vec3){12.2F, 0, 0});
    add_hull(file);
    add_running_gear(file);
    Node *turret = add_turret(file);
    Node *level = node_find(add_hlod(file, "TANK", "TANK"), W3D_HLOD_LOD_ARRAY);
    add_part(level, "TANK.HULL", 0);
    add_part(level, "TANK.TRACKS", 0);
    add_part(level, "TANK.WHEELS", 0);
    add_part(level, "TANK.TURRET", turret_bone);
    add_part(level, "TANK.HOUSECOLOR01", turret_bone);
    add_part(level, "TANK.BARREL", barrel_bone);
    add_textures(scene);
    return turret;
}
