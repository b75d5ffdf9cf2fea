/* An MS3D file as a scene. Its vertices are stored in the rest pose, and its normals and UVs with each corner. */
#include "scene/builder.h"

enum {
    DIFFUSE = 1,
    EMISSIVE = 3,
};

#define UNPAINTED ((Rgba){204, 204, 204, UINT8_MAX}) /* as MilkShape shows it */

static uint32_t material_of(Builder *builder, const Viewpoint *from, const Ms3dFile *file, int32_t number)
{
    SceneMaterial material = {SCENE_NONE, BLEND_OPAQUE, UNPAINTED, .is_two_sided = true};
    if (number < 0 || (uint32_t)number >= file->materials.count)
        return builder_material(builder, material);
    Ms3dMaterial stored = ms3d_material(file, (uint32_t)number);
    /* Many exporters write an opacity of 0 for want of one. */
    bool is_clear = stored.opacity > 0 && stored.opacity < 1;
    material.texture = builder_texture(builder, from, stored.texture);
    material.blend = is_clear ? BLEND_ALPHA : BLEND_OPAQUE;
    material.color = color_of_floats(record_at(stored.colors, DIFFUSE), is_clear ? stored.opacity : 1);
    material.glow = color_of_floats(record_at(stored.colors, EMISSIVE), 0);
    return builder_material(builder, material);
}

typedef struct Used {
    bool *triangles;
    bool *vertices;
    const uint32_t *bones; /* the scene's number for each joint */
} Used;

static SceneWeights weights_of(const Ms3dFile *file, uint32_t vertex, Used used)
{
    Ms3dInfluences influences = ms3d_influences(file, vertex);
    SceneWeights weights = {0};
    for (size_t i = 0; i < MS3D_SLOTS; i++) {
        size_t joint = (size_t)influences.joints[i];
        weights.bones[i] = joint < file->joints.count ? used.bones[joint] : SCENE_NONE;
        weights.shares[i] = (float)influences.weights[i];
    }
    return weights;
}

static void add_triangle(Builder *builder, const Ms3dFile *file, ScenePart *part, SceneTriangle triangle, Used used)
{
    if (triangle.number >= file->triangles.count || !builder_admits(builder, 1 + MS3D_CORNERS))
        return;
    Ms3dTriangle stored = ms3d_triangle(file, triangle.number);
    used.triangles[triangle.number] = true;
    for (uint32_t i = 0; i < MS3D_CORNERS; i++) {
        uint32_t number = stored.vertices[i];
        if (number >= file->vertices.count)
            return;
        used.vertices[number] = true;
        triangle.corners[i] = builder_vertex(
            builder, part,
            (SceneVertex){ms3d_vertex(file, number).position, bytes_vec3(record_at(stored.normals, i), 0),
                          bytes_f32(stored.uv_field, i * sizeof(float)),
                          bytes_f32(stored.uv_field, (MS3D_CORNERS + i) * sizeof(float)), WHITE, number},
            weights_of(file, number, used));
    }
    builder_triangle(builder, part, triangle);
}

/* What no group lists, so that findings can still point at it. */
static void add_leftovers(Builder *builder, const Viewpoint *from, const Ms3dFile *file, Used used)
{
    ScenePart part = {.is_own = true, .visibility = PART_SPARE, .bone = SCENE_NONE};
    for (uint32_t i = 0; i < file->triangles.count; i++) {
        if (!used.triangles[i])
            add_triangle(builder, file, &part,
                         (SceneTriangle){.material = material_of(builder, from, file, MS3D_NONE), .number = i}, used);
    }
    for (uint32_t i = 0; i < file->vertices.count; i++) {
        if (!used.vertices[i])
            (void)builder_vertex(builder, &part,
                                 (SceneVertex){ms3d_vertex(file, i).position, .color = WHITE, .number = i},
                                 weights_of(file, i, used));
    }
    if (part.vertices.count)
        VECTOR_PUSH(builder->arena, &builder->scene->parts, part);
}

/* A joint may stand before its parent. One in a circle becomes a root. */
static const uint32_t *add_joints(Builder *builder, const Ms3dFile *file)
{
    size_t count = file->joints.count;
    uint32_t *numbers = ARENA_ARRAY(builder->scratch, uint32_t, count);
    bool *is_seen = ARENA_ARRAY(builder->scratch, bool, count);
    int32_t *chain = ARENA_ARRAY(builder->scratch, int32_t, count);
    for (size_t i = 0; i < count; i++)
        numbers[i] = SCENE_NONE;
    for (size_t i = 0; i < count; i++) {
        size_t length = 0;
        for (int32_t at = (int32_t)i; at != MS3D_NONE && !is_seen[at]; at = file->joints.items[at].parent) {
            is_seen[at] = true;
            chain[length++] = at;
        }
        while (length--) {
            const Ms3dJoint *joint = &file->joints.items[chain[length]];
            uint32_t parent = joint->parent == MS3D_NONE ? SCENE_NONE : numbers[joint->parent];
            builder_bone(builder, (SceneBone){joint->name, parent, parent, (uint32_t)chain[length],
                                              pose_of_angles(joint->position, joint->rotation)});
            numbers[chain[length]] = (uint32_t)builder->scene->bones.count - 1;
        }
    }
    return numbers;
}

void build_ms3d(Builder *builder, const Viewpoint *from, const Ms3dFile *file)
{
    Used used = {ARENA_ARRAY(builder->scratch, bool, file->triangles.count),
                 ARENA_ARRAY(builder->scratch, bool, file->vertices.count), add_joints(builder, file)};
    FOR_EACH(const Ms3dGroup, group, file->groups) {
        ScenePart part = {arena_copy(builder->arena, group->name), true,
                          group->flags & MS3D_HIDDEN ? PART_HIDDEN : PART_SHOWN, SCENE_NONE};
        SceneTriangle triangle = {.material = material_of(builder, from, file, group->material)};
        for (uint32_t i = 0; i < group->triangles.count; i++) {
            triangle.number = ms3d_listed_triangle(group, i);
            add_triangle(builder, file, &part, triangle, used);
        }
        VECTOR_PUSH(builder->arena, &builder->scene->parts, part);
    }
    add_leftovers(builder, from, file, used);
}
