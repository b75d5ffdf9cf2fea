#include "scene/builder.h"

/* docs/pictures.md states these. */
enum {
    MOST_ELEMENTS = 2000000,
    MOST_MATERIALS = 4096,
    MOST_TEXTURES = 1024,
    MOST_BYTES_READ = 256 << 20,
    MOST_PIXELS_DECODED = 4 * MOST_PIXELS,
    MOST_PIXELS_KEPT = 2 * MOST_PIXELS,
};

#define FARTHEST 1e12F /* its square still fits a float */
#define MOST_REPEATS 1e4F

static bool within_limit(Builder *builder, bool holds)
{
    builder->scene->is_cut |= !holds;
    return holds;
}

bool builder_admits(Builder *builder, uint64_t elements)
{
    if (!within_limit(builder, builder->elements + elements <= MOST_ELEMENTS))
        return false;
    builder->elements += elements;
    return true;
}

bool builder_read(Builder *builder, const Source *source, Buffer *contents)
{
    FileStatus status;
    uint64_t room = MOST_BYTES_READ - builder->bytes_read;
    if (!source || source_read(source, room, contents, &status) || !within_limit(builder, status.size <= room))
        return false;
    builder->bytes_read += status.size;
    return true;
}

static Pixels read_pixels(Builder *builder, const Source *source)
{
    Buffer contents = {0};
    Pixels pixels = {0};
    bool has_room = builder->pixels_decoded < MOST_PIXELS_DECODED && builder->pixels_kept < MOST_PIXELS_KEPT;
    if (within_limit(builder, has_room) && builder_read(builder, source, &contents))
        pixels =
            pixels_decode(builder->arena, buffer_bytes(&contents), builder->texture_side, &builder->pixels_decoded);
    builder->pixels_kept += (uint64_t)pixels.width * pixels.height;
    buffer_release(&contents);
    return pixels;
}

static SceneTexture load_texture(Builder *builder, const Viewpoint *from, Bytes name)
{
    static const Rgba stand_ins[] = {[TEXTURE_MISSING] = {216, 0, 216, 255}, [TEXTURE_UNKNOWN] = {168, 168, 168, 255}};
    Resolution found =
        builder->scene->is_ms3d ? resolve_beside(from, name) : resolve_texture(from, name, LOADS_TEXTURE);
    SceneTexture texture = {arena_copy(builder->arena, name), TEXTURE_MISSING};
    Pixels pixels = {0};
    if (!presence_is_miss(found.presence)) {
        const Source *source = resolution_source(from, &found);
        pixels = read_pixels(builder, source);
        texture.state = pixels.items ? TEXTURE_LOADED : TEXTURE_UNKNOWN;
        if (!pixels.items)
            texture.lack = source ? "unreadable" : found.in_base ? "listed" : "absent";
    }
    if (!pixels.items)
        pixels = (Pixels){vector_duplicate(builder->arena, &stand_ins[texture.state], 1, sizeof(Rgba)), 1, 1};
    VECTOR_PUSH(builder->arena, &texture.levels, pixels);
    while (pixels.width > 1 || pixels.height > 1) {
        pixels = pixels_halved(builder->arena, pixels);
        VECTOR_PUSH(builder->arena, &texture.levels, pixels);
    }
    return texture;
}

static uint32_t remember(Builder *builder, NameMap *numbers, Bytes key, size_t count)
{
    uint32_t *number = name_map_entry(numbers, builder->scratch, key, sizeof *number);
    return *number = (uint32_t)count - 1;
}

uint32_t builder_texture(Builder *builder, const Viewpoint *from, Bytes name)
{
    ModelScene *scene = builder->scene;
    const uint32_t *known = name_map_find(&builder->textures, name);
    if (known || !name.size || !within_limit(builder, scene->textures.count < MOST_TEXTURES))
        return known ? *known : SCENE_NONE;
    VECTOR_PUSH(builder->arena, &scene->textures, load_texture(builder, from, name));
    return remember(builder, &builder->textures, name, scene->textures.count);
}

/* A stand-in has no detail, so only light can show the shape. And since most of an effect's texture is clear or black,
 * a solid one would hide the model. */
static SceneMaterial suited_to_texture(const ModelScene *scene, SceneMaterial material)
{
    if (material.texture == SCENE_NONE || scene->textures.items[material.texture].state == TEXTURE_LOADED)
        return material;
    bool is_missing = scene->textures.items[material.texture].state == TEXTURE_MISSING;
    material.glow = (Rgba){0};
    material.color = is_missing ? WHITE : material.color;
    if (material.blend >= BLEND_ADD)
        material.color.alpha = is_missing ? UINT8_MAX / 2 : UINT8_MAX / 8;
    else if (material.blend == BLEND_ALPHA && !is_missing)
        material.color.alpha /= 4;
    return material;
}

uint32_t builder_material(Builder *builder, SceneMaterial material)
{
    ModelScene *scene = builder->scene;
    const uint32_t *known = name_map_find(&builder->materials, BYTES_OF(material));
    if (known || !within_limit(builder, scene->materials.count < MOST_MATERIALS))
        return known ? *known : 0;
    VECTOR_PUSH(builder->arena, &scene->materials, suited_to_texture(scene, material));
    return remember(builder, &builder->materials, BYTES_OF(material), scene->materials.count);
}

static bool lies_somewhere(Vec3 point)
{
    return fabsf(point.x) < FARTHEST && fabsf(point.y) < FARTHEST && fabsf(point.z) < FARTHEST;
}

Vec3 unit_or_zero(Vec3 vector)
{
    float length = vec3_length(vector);
    return isnormal(length) ? vec3_scale(vector, 1 / length) : (Vec3){0, 0, 0};
}

/* Slots without a bone or a share are left out, and the others make up for them. */
static SceneWeights settled(SceneWeights stored)
{
    SceneWeights weights = {0};
    size_t count = 0;
    float sum = 0;
    for (size_t i = 0; i < BONES_OF_A_VERTEX; i++) {
        if (stored.bones[i] == SCENE_NONE || stored.shares[i] <= 0)
            continue;
        weights.bones[count] = stored.bones[i];
        weights.shares[count++] = stored.shares[i];
        sum += stored.shares[i];
    }
    for (size_t i = 0; i < count; i++)
        weights.shares[i] /= sum;
    return weights;
}

uint32_t builder_vertex(Builder *builder, ScenePart *part, SceneVertex vertex, SceneWeights weights)
{
    if (!lies_somewhere(vertex.position))
        return SCENE_NONE;
    VECTOR_PUSH(builder->arena, &part->weights, settled(weights));
    vertex.normal = unit_or_zero(vertex.normal);
    vertex.u = fabsf(vertex.u) < MOST_REPEATS ? vertex.u : 0;
    vertex.v = fabsf(vertex.v) < MOST_REPEATS ? vertex.v : 0;
    VECTOR_PUSH(builder->arena, &part->vertices, vertex);
    return (uint32_t)part->vertices.count - 1;
}

void builder_triangle(Builder *builder, ScenePart *part, SceneTriangle triangle)
{
    if (triangle.corners[0] != SCENE_NONE && triangle.corners[1] != SCENE_NONE && triangle.corners[2] != SCENE_NONE)
        VECTOR_PUSH(builder->arena, &part->triangles, triangle);
}

Pose bone_placed(Pose base, Pose local)
{
    Pose placed = pose_within(base, local);
    placed.position = lies_somewhere(placed.position) ? placed.position : base.position;
    return placed;
}

void builder_bone(Builder *builder, SceneBone bone)
{
    bone.name = arena_copy(builder->arena, bone.name);
    bone.pose = bone_placed(builder_pose(builder, bone.base), bone.local);
    bone.opacity = 1;
    VECTOR_PUSH(builder->arena, &builder->scene->bones, bone);
}

static uint8_t level_of(float share)
{
    return (uint8_t)lrintf(lesser(greater(share, 0), 1) * UINT8_MAX);
}

Rgba color_of_floats(Bytes floats, float alpha)
{
    Vec3 color = bytes_vec3(floats, 0);
    return (Rgba){level_of(color.x), level_of(color.y), level_of(color.z), level_of(alpha)};
}

const ModelScene *scene_of_model(Arena *arena, const Viewpoint *from, const Model *model, uint32_t texture_side)
{
    Arena scratch = {0};
    Builder builder = {arena, &scratch, ARENA_NEW(arena, ModelScene), texture_side, .materials.exact_case = true};
    Viewpoint view = *from;
    view.arena = &scratch;
    builder.scene->is_ms3d = model->claimed == CONTENT_MS3D;
    const Outline *outline = view.outline = outline_of(&scratch, model);
    if (model->w3d)
        build_w3d(&builder, &view, model->w3d);
    else if (model->ms3d)
        build_ms3d(&builder, &view, model->ms3d);
    for (size_t i = 0; texture_side == EXPORTED_TEXTURE_SIDE && i < outline->textures.count; i++)
        (void)builder_texture(&builder, &view, outline->textures.items[i].name);
    arena_release(&scratch);
    return builder.scene;
}
