#include "tests/support/mesh_parts.h"

#include "tests/support/test.h"

enum {
    LEAF_TRIANGLES = 4,
    SHADER_SIZE = 16,
    SHININESS = 20,
    PRELIT_UNLIT_FLAG = 0x01000000,
    EFFECT_NAME_SIZE = 32,
    MATERIAL3_COLORS = 6,
};

static uint32_t header_number(Node *mesh, size_t offset)
{
    return bytes_u32(node_data(node_find(mesh, W3D_MESH_HEADER3)), offset);
}

uint32_t vertex_count(Node *mesh)
{
    return header_number(mesh, MESH_VERTICES);
}

uint32_t triangle_count(Node *mesh)
{
    return header_number(mesh, MESH_TRIANGLES);
}

void add_mesh_attributes(Node *mesh, uint32_t bits)
{
    set_u32(node_find(mesh, W3D_MESH_HEADER3), MESH_ATTRIBUTES, header_number(mesh, MESH_ATTRIBUTES) | bits);
}

static Box box_of_triangles(Node *mesh, size_t first, size_t count)
{
    Bytes vertices = node_data(node_find(mesh, W3D_VERTICES));
    Bytes triangles = node_data(node_find(mesh, W3D_TRIANGLES));
    Box box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t corner = 3 * first; corner < 3 * (first + count); corner++) {
        uint32_t vertex = bytes_u32(triangles, corner / 3 * TRIANGLE_SIZE + corner % 3 * sizeof vertex);
        Vec3 point = bytes_vec3(vertices, vertex * sizeof point);
        box.min = (Vec3){fminf(box.min.x, point.x), fminf(box.min.y, point.y), fminf(box.min.z, point.z)};
        box.max = (Vec3){fmaxf(box.max.x, point.x), fmaxf(box.max.y, point.y), fmaxf(box.max.z, point.z)};
    }
    return box;
}

void put_aabtree_node(Node *nodes, Box box, uint32_t front_or_first, uint32_t back_or_count)
{
    put_vec3(nodes, box.min);
    put_vec3(nodes, box.max);
    put_u32(nodes, front_or_first);
    put_u32(nodes, back_or_count);
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the triangles
static uint32_t put_subtree(Node *mesh, Node *nodes, uint32_t first, uint32_t count)
{
    size_t start = nodes->data.count;
    put_aabtree_node(nodes, box_of_triangles(mesh, first, count), AABTREE_LEAF | first, count);
    if (count > LEAF_TRIANGLES) {
        set_u32(nodes, start + AABTREE_NODE_FRONT, put_subtree(mesh, nodes, first, count / 2));
        set_u32(nodes, start + AABTREE_NODE_BACK, put_subtree(mesh, nodes, first + count / 2, count - count / 2));
    }
    return (uint32_t)(start / AABTREE_NODE_SIZE);
}

Node *add_aabtree(Node *mesh)
{
    uint32_t triangles = triangle_count(mesh);
    Node *tree = node_add(mesh, W3D_AABTREE);
    Node *header = node_add(tree, W3D_AABTREE_HEADER);
    Node *polygons = node_add(tree, W3D_AABTREE_POLYINDICES);
    Node *nodes = node_add(tree, W3D_AABTREE_NODES);
    for (uint32_t i = 0; i < triangles; i++)
        put_u32(polygons, i);
    put_subtree(mesh, nodes, 0, triangles);
    put_u32(header, (uint32_t)(nodes->data.count / AABTREE_NODE_SIZE));
    put_u32(header, triangles);
    put_zeros(header, 6 * sizeof(uint32_t));
    return tree;
}

static uint32_t count_in_info(Node *owner, size_t offset)
{
    Node *info = node_find(owner, W3D_MATERIAL_INFO);
    uint32_t earlier = bytes_u32(node_data(info), offset);
    set_u32(info, offset, earlier + 1);
    return earlier;
}

Node *add_pass(Node *owner)
{
    count_in_info(owner, INFO_PASSES);
    Node *pass = node_add(owner, W3D_MATERIAL_PASS);
    put_u32(node_add(pass, W3D_VERTEX_MATERIAL_IDS), 0);
    put_u32(node_add(pass, W3D_SHADER_IDS), 0);
    return pass;
}

Node *add_vertex_material(Node *owner)
{
    Node *material = node_copy(node_find(owner, W3D_VERTEX_MATERIALS), node_find(owner, W3D_VERTEX_MATERIAL));
    set_f32(node_find(material, W3D_VERTEX_MATERIAL_INFO), SHININESS,
            (float)(count_in_info(owner, INFO_VERTEX_MATERIALS) + 1));
    return material;
}

uint32_t add_shader(Node *owner)
{
    Node *shaders = node_find(owner, W3D_SHADERS);
    put_bytes(shaders, arena_copy(test_arena(), bytes_slice(node_data(shaders), 0, SHADER_SIZE)));
    return count_in_info(owner, INFO_SHADERS);
}

static void put_uvs(Node *mesh, Node *uvs, float tiling)
{
    Records vertices = records_of(node_data(node_find(mesh, W3D_VERTICES)), sizeof(Vec3));
    for (uint32_t i = 0; i < vertices.count; i++) {
        Vec3 point = vec3_scale(bytes_vec3(record_at(vertices, i), 0), tiling);
        put_f32(uvs, point.x);
        put_f32(uvs, point.y);
    }
}

Node *add_stage(Node *mesh, Node *pass, float tiling)
{
    Node *stage = node_add(pass, W3D_TEXTURE_STAGE);
    put_u32(node_add(stage, W3D_TEXTURE_IDS), 0);
    put_uvs(mesh, node_add(stage, W3D_STAGE_TEXCOORDS), tiling);
    return stage;
}

Node *spread_ids(Node *ids, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++)
        put_u32(ids, bytes_u32(node_data(ids), 0));
    return ids;
}

Node *add_colors(Node *mesh, Node *parent, uint32_t id, uint32_t color)
{
    Node *colors = node_add(parent, id);
    put_u32(colors, color);
    return spread_ids(colors, vertex_count(mesh));
}

Node *add_face_uv_ids(Node *mesh)
{
    Records triangles = records_of(node_data(node_find(mesh, W3D_TRIANGLES)), TRIANGLE_SIZE);
    Node *ids = node_add(node_find(mesh, W3D_TEXTURE_STAGE), W3D_PER_FACE_TEXCOORD_IDS);
    for (uint32_t i = 0; i < triangles.count; i++)
        put_bytes(ids, bytes_slice(record_at(triangles, i), 0, 3 * sizeof(uint32_t)));
    return ids;
}

/* Moves all material chunks out of the mesh, into a node that is part of no file. */
static Node *take_materials(Node *mesh)
{
    Node *taken = node_new();
    for (size_t i = 0; i < mesh->children.count;) {
        Node *child = mesh->children.items[i];
        if (child->id >= W3D_MATERIAL_INFO && child->id <= W3D_MATERIAL_PASS) {
            node_copy(taken, child);
            node_remove(child);
        } else {
            i++;
        }
    }
    return taken;
}

Node *add_prelit(Node *mesh, uint32_t id)
{
    Node *holder = node_find(mesh, W3D_MATERIAL_INFO)->parent;
    Node *wrapper = node_copy(mesh, holder == mesh ? take_materials(mesh) : holder);
    wrapper->id = id;
    add_mesh_attributes(mesh, (uint32_t)PRELIT_UNLIT_FLAG << (id - W3D_PRELIT_UNLIT));
    return wrapper;
}

static void put_counted_text(Node *node, const char *text)
{
    put_u32(node, (uint32_t)strlen(text) + 1);
    put_text(node, text);
}

static Node *add_property(Node *material, uint32_t type, const char *name)
{
    Node *property = node_add(material, W3D_SHADER_MATERIAL_PROPERTY);
    put_u32(property, type);
    put_counted_text(property, name);
    return property;
}

static void add_directions(Node *mesh, uint32_t id, Vec3 direction)
{
    Node *directions = node_add(mesh, id);
    for (uint32_t i = vertex_count(mesh); i > 0; i--)
        put_vec3(directions, direction);
    node_move_before(directions, node_find(mesh, W3D_TRIANGLES));
}

Node *use_shader_material(Node *mesh, const char *texture)
{
    static const char *const float_properties[] = {"BumpScale", "Scroll", "Tint", "DiffuseColor"};
    take_materials(mesh);
    add_directions(mesh, W3D_TANGENTS, (Vec3){1, 0, 0});
    add_directions(mesh, W3D_BITANGENTS, (Vec3){0, 1, 0});
    Node *info = node_add(mesh, W3D_MATERIAL_INFO);
    put_u32(info, 1);
    put_zeros(info, 3 * sizeof(uint32_t));

    Node *material = node_add(node_add(mesh, W3D_SHADER_MATERIALS), W3D_SHADER_MATERIAL);
    Node *header = node_add(material, W3D_SHADER_MATERIAL_HEADER);
    put_u8(header, 1);
    put_name(header, "NormalMapped.fx", EFFECT_NAME_SIZE);
    put_u32(header, 0);
    uint32_t type = 1;
    put_counted_text(add_property(material, type++, "DiffuseTexture"), texture);
    for (size_t i = 0; i < COUNT_OF(float_properties); i++)
        put_zeros(add_property(material, type++, float_properties[i]), (i + 1) * sizeof(float));
    put_u32(add_property(material, type++, "BlendMode"), 0);
    put_u8(add_property(material, type, "AlphaTestEnable"), 1);

    Node *pass = node_add(mesh, W3D_MATERIAL_PASS);
    put_u32(node_add(pass, W3D_SHADER_MATERIAL_IDS), 0);
    put_uvs(mesh, node_add(pass, W3D_PASS_TEXCOORDS), 1);
    return material;
}

static void add_obsolete_material(Node *list, const char *name, const char *texture)
{
    Node *material = node_add(list, W3D_MATERIAL3);
    put_text(node_add(material, W3D_MATERIAL3_NAME), name);
    Node *info = node_add(material, W3D_MATERIAL3_INFO);
    put_zeros(info, (1 + MATERIAL3_COLORS) * sizeof(uint32_t));
    put_vec3(info, (Vec3){1, 1, 0}); /* shininess, opacity, translucency */
    put_f32(info, 0);

    Node *map = node_add(material, W3D_MATERIAL3_DC_MAP);
    put_text(node_add(map, W3D_MAP3_FILENAME), texture);
    Node *frames = node_add(map, W3D_MAP3_INFO);
    put_u16(frames, 0);
    put_u16(frames, 1);
    put_f32(frames, 0);
}

Node *use_obsolete_materials(Node *mesh, const char *texture)
{
    take_materials(mesh);
    put_uvs(mesh, node_add(mesh, W3D_TEXCOORDS), 1);
    Node *list = node_add(mesh, W3D_MATERIALS3);
    add_obsolete_material(list, "Paint", texture);
    add_obsolete_material(list, "Rust", texture);
    set_u32(node_find(mesh, W3D_MESH_HEADER3), HEADER_MATERIALS, 2);
    Node *ids = node_add(mesh, W3D_PER_TRI_MATERIALS);
    for (uint32_t i = 0; i < triangle_count(mesh); i++)
        put_u16(ids, i % 2);
    return list;
}

void add_second_bone(Node *mesh, uint32_t bone)
{
    static const uint16_t half = 50;
    const uint16_t shares[] = {(uint16_t)bone, half, half};
    Node *influences = node_find(mesh, W3D_VERTEX_INFLUENCES);
    for (size_t at = sizeof(uint16_t); at < influences->data.count; at += sizeof(uint16_t) + sizeof shares)
        set_bytes(influences, at, (Bytes){(const uint8_t *)shares, sizeof shares});
    node_copy(mesh, node_find(mesh, W3D_VERTICES))->id = W3D_SECONDARY_VERTICES;
    node_copy(mesh, node_find(mesh, W3D_VERTEX_NORMALS))->id = W3D_SECONDARY_NORMALS;
}

Node *add_deform(Node *mesh)
{
    Node *deform = node_add(mesh, W3D_DEFORM);
    put_u32(deform, 1);
    put_zeros(deform, 4 * sizeof(uint32_t));
    Node *set = node_add(deform, W3D_DEFORM_SET);
    put_u32(set, 1);
    put_zeros(set, 2 * sizeof(uint32_t));
    Node *keyframe = node_add(set, W3D_DEFORM_KEYFRAME);
    put_f32(keyframe, 1);
    put_u32(keyframe, 1);
    put_zeros(keyframe, 2 * sizeof(uint32_t));
    Node *moved = node_add(keyframe, W3D_DEFORM_DATA);
    put_u32(moved, 0);
    put_vec3(moved, (Vec3){0, 0, 1});
    put_zeros(moved, 3 * sizeof(uint32_t));
    return deform;
}
