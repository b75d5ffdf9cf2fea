#include "tests/support/scene.h"

#include <ctype.h>
#include <float.h>

#include "base/path.h"
#include "tests/support/test.h"

enum {
    SKIN_GEOMETRY = 0x20000,
    LOCATIONS_AND_NORMALS = 3,
    BONE_IDS = 0x10,
    MESH_VERTEX_CHANNELS = 68,
    DEFAULT_SURFACE = 13,
    MATERIAL_INFO_TEXTURES = 12,
    SHADER_TEXTURING = 8,
    ROTATION_CHANNEL = 6,
    FRAME_RATE = 30,
};

Node *scene_file(Scene *scene, const char *name)
{
    FOR_EACH(const SceneFile, file, *scene) {
        if (strcmp(file->name, name) == 0)
            return file->contents;
    }
    VECTOR_PUSH(test_arena(), scene, (SceneFile){name, node_new()});
    return VECTOR_LAST(*scene)->contents;
}

void scene_text(Scene *scene, const char *name, const char *text)
{
    put_bytes(scene_file(scene, name), text_of(text));
}

void scene_write(const Scene *scene, const char *folder)
{
    FOR_EACH(const SceneFile, file, *scene)
        write_bytes(folder, file->name, node_bytes(file->contents));
}

static uint32_t count_up(Node *header, size_t offset)
{
    uint32_t earlier = bytes_u32(node_data(header), offset);
    set_u32(header, offset, earlier + 1);
    return earlier;
}

Node *add_model(Scene *scene, const char *file_name)
{
    char *name = arena_string(test_arena(), path_stem(file_name));
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    Node *file = scene_file(scene, file_name);
    uint32_t body = add_bone(add_hierarchy(file, name), "BODY", 0, (Vec3){0, 0, 1});
    add_mesh(file, name, "BODY");
    add_part(node_find(add_hlod(file, name, name), W3D_HLOD_LOD_ARRAY), formatted("%s.BODY", name), body);
    return file;
}

Node *add_hierarchy(Node *file, const char *name)
{
    Node *hierarchy = node_add(file, W3D_HIERARCHY);
    Node *header = node_add(hierarchy, W3D_HIERARCHY_HEADER);
    put_u32(header, VERSION(4, 1));
    put_name(header, name, NAME_SIZE);
    put_zeros(header, sizeof(uint32_t) + sizeof(Vec3));
    node_add(hierarchy, W3D_PIVOTS);
    add_bone(hierarchy, "ROOTTRANSFORM", NO_PARENT, (Vec3){0, 0, 0});
    return hierarchy;
}

uint32_t add_bone(Node *hierarchy, const char *name, uint32_t parent, Vec3 translation)
{
    Node *pivots = node_find(hierarchy, W3D_PIVOTS);
    put_name(pivots, name, NAME_SIZE);
    put_u32(pivots, parent);
    put_vec3(pivots, translation);
    put_zeros(pivots, 2 * sizeof(Vec3));
    put_f32(pivots, 1);
    return count_up(node_find(hierarchy, W3D_HIERARCHY_HEADER), HIERARCHY_PIVOTS);
}

static void add_mesh_header(Node *mesh, const char *container, const char *name, uint32_t columns, uint32_t rows)
{
    Node *header = node_add(mesh, W3D_MESH_HEADER3);
    Vec3 extent = {(float)columns, (float)rows, 0};
    put_u32(header, VERSION(4, 2));
    put_u32(header, 0);
    put_name(header, name, NAME_SIZE);
    put_name(header, container, NAME_SIZE);
    put_u32(header, 2 * columns * rows);
    put_u32(header, (columns + 1) * (rows + 1));
    put_u32(header, 1);
    node_resize(header, MESH_VERTEX_CHANNELS);
    put_u32(header, LOCATIONS_AND_NORMALS);
    put_u32(header, 1);
    put_vec3(header, (Vec3){0, 0, 0});
    put_vec3(header, extent);
    put_vec3(header, vec3_scale(extent, 0.5F));
    put_f32(header, vec3_length(extent) / 2);
}

static void put_triangle(Node *triangles, uint32_t a, uint32_t b, uint32_t c)
{
    put_u32(triangles, a);
    put_u32(triangles, b);
    put_u32(triangles, c);
    put_u32(triangles, DEFAULT_SURFACE);
    put_vec3(triangles, (Vec3){0, 0, 1});
    put_f32(triangles, 0);
}

static void add_grid(Node *mesh, uint32_t columns, uint32_t rows)
{
    Node *vertices = node_add(mesh, W3D_VERTICES);
    Node *normals = node_add(mesh, W3D_VERTEX_NORMALS);
    Node *triangles = node_add(mesh, W3D_TRIANGLES);
    Node *shade_indices = node_add(mesh, W3D_VERTEX_SHADE_INDICES);
    for (uint32_t y = 0, corner = 0; y <= rows; y++) {
        for (uint32_t x = 0; x <= columns; x++, corner++) {
            put_vec3(vertices, (Vec3){(float)x, (float)y, 0});
            put_vec3(normals, (Vec3){0, 0, 1});
            put_u32(shade_indices, corner);
            if (x < columns && y < rows) {
                put_triangle(triangles, corner, corner + 1, corner + columns + 2);
                put_triangle(triangles, corner, corner + columns + 2, corner + columns + 1);
            }
        }
    }
}

static void add_plain_material(Node *mesh)
{
    static const uint8_t opaque_shader[16] = {3, 1, 0, 0, 0, 1, 0, 1};
    static const uint32_t white = 0xFFFFFF;
    Node *info = node_add(mesh, W3D_MATERIAL_INFO);
    put_u32(info, 1);
    put_u32(info, 1);
    put_u32(info, 1);
    put_u32(info, 0);

    Node *material = node_add(node_add(mesh, W3D_VERTEX_MATERIALS), W3D_VERTEX_MATERIAL);
    put_text(node_add(material, W3D_VERTEX_MATERIAL_NAME), "Paint");
    Node *colors = node_add(material, W3D_VERTEX_MATERIAL_INFO);
    put_u32(colors, 0);
    put_u32(colors, white);
    put_u32(colors, white);
    put_zeros(colors, 2 * sizeof white);
    put_vec3(colors, (Vec3){1, 1, 0}); /* shininess, opacity, translucency */

    put_bytes(node_add(mesh, W3D_SHADERS), (Bytes){opaque_shader, sizeof opaque_shader});
    Node *pass = node_add(mesh, W3D_MATERIAL_PASS);
    put_u32(node_add(pass, W3D_VERTEX_MATERIAL_IDS), 0);
    put_u32(node_add(pass, W3D_SHADER_IDS), 0);
}

Node *add_grid_mesh(Node *file, const char *container, const char *name, uint32_t columns, uint32_t rows)
{
    Node *mesh = node_add(file, W3D_MESH);
    add_mesh_header(mesh, container, name, columns, rows);
    add_grid(mesh, columns, rows);
    add_plain_material(mesh);
    return mesh;
}

Node *add_mesh(Node *file, const char *container, const char *name)
{
    return add_grid_mesh(file, container, name, 1, 1);
}

Node *add_texture(Node *mesh, const char *name)
{
    Node *pass = node_find(mesh, W3D_MATERIAL_PASS);
    uint32_t number = count_up(node_find(mesh, W3D_MATERIAL_INFO), MATERIAL_INFO_TEXTURES);
    if (number == 0)
        node_move_before(node_add(mesh, W3D_TEXTURES), pass);
    Node *texture = node_add(node_find(mesh, W3D_TEXTURES), W3D_TEXTURE);
    put_text(node_add(texture, W3D_TEXTURE_NAME), name);
    set_u8(node_find(mesh, W3D_SHADERS), SHADER_TEXTURING, 1);

    Node *stage = node_add(pass, W3D_TEXTURE_STAGE);
    put_u32(node_add(stage, W3D_TEXTURE_IDS), number);
    Node *coordinates = node_add(stage, W3D_STAGE_TEXCOORDS);
    Records vertices = records_of(node_data(node_find(mesh, W3D_VERTICES)), sizeof(Vec3));
    for (uint32_t i = 0; i < vertices.count; i++)
        put_bytes(coordinates, bytes_slice(record_at(vertices, i), 0, 2 * sizeof(float)));
    return texture;
}

Node *add_influences(Node *mesh, uint32_t bone)
{
    Node *header = node_find(mesh, W3D_MESH_HEADER3);
    set_u32(header, MESH_ATTRIBUTES, SKIN_GEOMETRY);
    set_u32(header, MESH_VERTEX_CHANNELS, LOCATIONS_AND_NORMALS | BONE_IDS);
    Node *influences = node_add(mesh, W3D_VERTEX_INFLUENCES);
    node_move_before(influences, node_find(mesh, W3D_VERTEX_SHADE_INDICES));
    for (uint32_t i = 0; i < bytes_u32(node_data(header), MESH_VERTICES); i++) {
        put_u16(influences, bone);
        put_zeros(influences, 3 * sizeof(uint16_t));
    }
    return influences;
}

Node *add_hlod(Node *file, const char *name, const char *hierarchy)
{
    Node *hlod = node_add(file, W3D_HLOD);
    Node *header = node_add(hlod, W3D_HLOD_HEADER);
    put_u32(header, VERSION(1, 0));
    put_u32(header, 1);
    put_name(header, name, NAME_SIZE);
    put_name(header, hierarchy, NAME_SIZE);
    Node *level = node_add(node_add(hlod, W3D_HLOD_LOD_ARRAY), W3D_HLOD_SUB_OBJECT_ARRAY_HEADER);
    put_u32(level, 0);
    put_f32(level, FLT_MAX);
    return hlod;
}

Node *add_part(Node *array, const char *full_name, uint32_t bone)
{
    count_up(node_find(array, W3D_HLOD_SUB_OBJECT_ARRAY_HEADER), 0);
    Node *part = node_add(array, W3D_HLOD_SUB_OBJECT);
    put_u32(part, bone);
    put_name(part, full_name, FULL_NAME_SIZE);
    return part;
}

Node *add_box(Node *file, const char *full_name)
{
    Node *box = node_add(file, W3D_BOX);
    put_u32(box, VERSION(1, 0));
    put_u32(box, 1); /* oriented */
    put_name(box, full_name, FULL_NAME_SIZE);
    put_u32(box, 0);
    put_vec3(box, (Vec3){0, 0, 0});
    put_vec3(box, (Vec3){1, 1, 1});
    return box;
}

Node *add_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames)
{
    Node *animation = node_add(file, W3D_ANIMATION);
    Node *header = node_add(animation, W3D_ANIMATION_HEADER);
    put_u32(header, VERSION(4, 1));
    put_name(header, name, NAME_SIZE);
    put_name(header, hierarchy, NAME_SIZE);
    put_u32(header, frames);
    put_u32(header, FRAME_RATE);
    return animation;
}

Node *add_channel(Node *animation, uint32_t bone, uint32_t type)
{
    uint32_t frames = bytes_u32(node_data(node_find(animation, W3D_ANIMATION_HEADER)), ANIMATION_FRAMES);
    bool rotates = type == ROTATION_CHANNEL;
    Node *channel = node_add(animation, W3D_ANIMATION_CHANNEL);
    put_u16(channel, 0);
    put_u16(channel, frames - 1);
    put_u16(channel, rotates ? 4 : 1);
    put_u16(channel, type);
    put_u32(channel, bone);
    for (uint32_t frame = 0; frame < frames; frame++) {
        put_zeros(channel, rotates ? sizeof(Vec3) : 0);
        put_f32(channel, rotates ? 1 : (float)frame / 10);
    }
    return channel;
}
