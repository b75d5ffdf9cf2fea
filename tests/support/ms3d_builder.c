#include "tests/support/ms3d_builder.h"

#include "tests/support/test.h"

enum {
    TEXT_WIDTH = 32,
    PATH_WIDTH = 128,
    FRAME_RATE = 25,
    FRAMES = 10,
};

#define APPEND(vector, ...) (VECTOR_PUSH(test_arena(), &(vector), __VA_ARGS__), (uint32_t)(vector).count - 1)

Ms3dDraft *draft_empty(void)
{
    Ms3dDraft *draft = ARENA_NEW(test_arena(), Ms3dDraft);
    *draft = (Ms3dDraft){
        .version = 4,
        .frame_rate = FRAME_RATE,
        .frames = FRAMES,
        .comments_version = 1,
        .vertex_extras_version = 2,
        .joint_extras_version = 1,
        .model_extras_version = 1,
    };
    return draft;
}

Ms3dDraft *draft_chest(void)
{
    Ms3dDraft *draft = draft_empty();
    int base = (int)draft_joint(draft, "Base", "");
    int hinge = (int)draft_joint(draft, "Hinge", "Base");
    draft_square(draft, draft_group(draft, "Body", (int)draft_material(draft, "Wood", "")), base);
    draft_square(draft, draft_group(draft, "Lid", (int)draft_material(draft, "Iron", "")), hinge);
    FOR_EACH(DraftJoint, joint, draft->joints) {
        draft_key(draft, &joint->rotations, 1);
        draft_key(draft, &joint->rotations, FRAMES);
        draft_key(draft, &joint->positions, 1);
        draft_key(draft, &joint->positions, FRAMES);
    }
    return draft;
}

uint32_t draft_group(Ms3dDraft *draft, const char *name, int material)
{
    return APPEND(draft->groups, (DraftGroup){.name = name, .material = material});
}

uint32_t draft_material(Ms3dDraft *draft, const char *name, const char *texture)
{
    return APPEND(draft->materials, (DraftMaterial){name, {1, 1, 1}, 0, 1, texture, ""});
}

uint32_t draft_joint(Ms3dDraft *draft, const char *name, const char *parent)
{
    return APPEND(draft->joints, (DraftJoint){name, parent, .position = {0, 0, 1}});
}

uint32_t draft_vertex(Ms3dDraft *draft, Vec3 position, int joint)
{
    return APPEND(draft->vertices, (DraftVertex){position, joint, {-1, -1, -1}});
}

uint32_t draft_triangle(Ms3dDraft *draft, uint32_t group, uint32_t a, uint32_t b, uint32_t c)
{
    Vec3 up = {0, 0, 1};
    uint32_t number =
        APPEND(draft->triangles, (DraftTriangle){0, {a, b, c}, {up, up, up}, {0, 1, 0}, {0, 0, 1}, 1, group});
    VECTOR_PUSH(test_arena(), &draft->groups.items[group].triangles, number);
    return number;
}

void draft_square(Ms3dDraft *draft, uint32_t group, int joint)
{
    float z = (float)draft->triangles.count / 2;
    uint32_t first = draft_vertex(draft, (Vec3){0, 0, z}, joint);
    draft_vertex(draft, (Vec3){1, 0, z}, joint);
    draft_vertex(draft, (Vec3){0, 1, z}, joint);
    draft_vertex(draft, (Vec3){1, 1, z}, joint);
    draft_triangle(draft, group, first, first + 1, first + 2);
    draft_triangle(draft, group, first + 2, first + 1, first + 3);
}

void draft_key(const Ms3dDraft *draft, DraftKeys *track, float frame)
{
    VECTOR_PUSH(test_arena(), track, (DraftKey){frame / draft->frame_rate, {frame / FRAMES, 0, 0}});
}

static void put_vertices(Node *file, const Ms3dDraft *draft)
{
    uint32_t *corners = ARENA_ARRAY(test_arena(), uint32_t, draft->vertices.count);
    FOR_EACH(const DraftTriangle, triangle, draft->triangles) {
        for (size_t i = 0; i < COUNT_OF(triangle->vertices); i++) {
            uint32_t vertex = triangle->vertices[i];
            if (vertex < draft->vertices.count && corners[vertex] < UINT8_MAX)
                corners[vertex]++;
        }
    }
    put_u16(file, (uint32_t)draft->vertices.count);
    FOR_EACH(const DraftVertex, vertex, draft->vertices) {
        put_u8(file, 0);
        put_vec3(file, vertex->position);
        put_u8(file, (uint8_t)vertex->joint);
        put_u8(file, corners[vertex - draft->vertices.items] + vertex->references_error);
    }
}

static void put_triangles(Node *file, const Ms3dDraft *draft)
{
    put_u16(file, (uint32_t)draft->triangles.count);
    FOR_EACH(const DraftTriangle, triangle, draft->triangles) {
        put_u16(file, triangle->flags);
        for (size_t i = 0; i < COUNT_OF(triangle->vertices); i++)
            put_u16(file, triangle->vertices[i]);
        for (size_t i = 0; i < COUNT_OF(triangle->normals); i++)
            put_vec3(file, triangle->normals[i]);
        put_vec3(file, triangle->s);
        put_vec3(file, triangle->t);
        put_u8(file, triangle->smoothing_group);
        put_u8(file, triangle->group);
    }
}

static void put_groups(Node *file, const Ms3dDraft *draft)
{
    put_u16(file, (uint32_t)draft->groups.count);
    FOR_EACH(const DraftGroup, group, draft->groups) {
        put_u8(file, group->flags);
        put_name(file, group->name, TEXT_WIDTH);
        put_u16(file, (uint32_t)group->triangles.count);
        FOR_EACH(const uint32_t, triangle, group->triangles)
            put_u16(file, *triangle);
        put_u8(file, (uint8_t)group->material);
    }
}

static void put_materials(Node *file, const Ms3dDraft *draft)
{
    put_u16(file, (uint32_t)draft->materials.count);
    FOR_EACH(const DraftMaterial, material, draft->materials) {
        put_name(file, material->name, TEXT_WIDTH);
        Vec3 colors[] = {{0, 0, 0}, material->diffuse, {0, 0, 0}, {0, 0, 0}};
        for (size_t i = 0; i < COUNT_OF(colors); i++) {
            put_vec3(file, colors[i]);
            put_f32(file, 1);
        }
        put_f32(file, material->shininess);
        put_f32(file, material->opacity);
        put_u8(file, 0);
        put_name(file, material->texture, PATH_WIDTH);
        put_name(file, material->alpha_map, PATH_WIDTH);
    }
}

static void put_keys(Node *file, DraftKeys keys)
{
    FOR_EACH(const DraftKey, key, keys) {
        put_f32(file, key->time);
        put_vec3(file, key->value);
    }
}

static void put_joints(Node *file, const Ms3dDraft *draft)
{
    put_u16(file, (uint32_t)draft->joints.count);
    FOR_EACH(const DraftJoint, joint, draft->joints) {
        put_u8(file, 0);
        put_name(file, joint->name, TEXT_WIDTH);
        put_name(file, joint->parent, TEXT_WIDTH);
        put_vec3(file, joint->rotation);
        put_vec3(file, joint->position);
        put_u16(file, (uint32_t)joint->rotations.count);
        put_u16(file, (uint32_t)joint->positions.count);
        put_keys(file, joint->rotations);
        put_keys(file, joint->positions);
    }
}

static void put_comment_text(Node *file, const char *text)
{
    put_u32(file, (uint32_t)strlen(text));
    put_bytes(file, text_of(text));
}

static void put_comments(Node *file, const Ms3dDraft *draft)
{
    const DraftComments lists[] = {draft->group_comments, draft->material_comments, draft->joint_comments};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        put_u32(file, (uint32_t)lists[i].count);
        FOR_EACH(const DraftComment, comment, lists[i]) {
            put_u32(file, (uint32_t)comment->index);
            put_comment_text(file, comment->text);
        }
    }
    put_u32(file, draft->model_comment != NULL);
    if (draft->model_comment)
        put_comment_text(file, draft->model_comment);
}

static void put_vertex_extras(Node *file, const Ms3dDraft *draft)
{
    FOR_EACH(const DraftVertex, vertex, draft->vertices) {
        for (size_t i = 0; i < COUNT_OF(vertex->extra_joints); i++)
            put_u8(file, (uint8_t)vertex->extra_joints[i]);
        for (size_t i = 0; i < COUNT_OF(vertex->weights); i++)
            put_u8(file, vertex->weights[i]);
        for (size_t i = 0; i < COUNT_OF(vertex->free_use) && i + 1 < draft->vertex_extras_version; i++)
            put_u32(file, vertex->free_use[i]);
    }
}

static void put_joint_extras(Node *file, const Ms3dDraft *draft)
{
    FOR_EACH(const DraftJoint, joint, draft->joints)
        put_vec3(file, joint->color);
}

static void put_model_extras(Node *file, const Ms3dDraft *draft)
{
    put_f32(file, 1);
    put_u32(file, draft->transparency_mode);
    put_f32(file, 0.5F);
}

Node *add_ms3d(Scene *scene, const char *file_name, const Ms3dDraft *draft)
{
    Node *file = scene_file(scene, file_name);
    put_bytes(file, text_of("MS3D000000"));
    put_u32(file, draft->version);
    put_vertices(file, draft);
    put_triangles(file, draft);
    put_groups(file, draft);
    put_materials(file, draft);
    put_f32(file, draft->frame_rate);
    put_f32(file, 1);
    put_u32(file, (uint32_t)draft->frames);
    put_joints(file, draft);

    const struct {
        uint32_t version;
        void (*put)(Node *file, const Ms3dDraft *draft);
    } tail[] = {
        {draft->comments_version, put_comments},
        {draft->vertex_extras_version, put_vertex_extras},
        {draft->joint_extras_version, put_joint_extras},
        {draft->model_extras_version, put_model_extras},
    };
    for (size_t i = 0; i < COUNT_OF(tail) && tail[i].version; i++) {
        put_u32(file, tail[i].version);
        tail[i].put(file, draft);
    }
    return file;
}
