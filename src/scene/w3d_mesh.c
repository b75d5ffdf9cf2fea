/* A W3D mesh as a part of a scene. Of all its passes and stages, the one that shows its own picture stands for them. */
#include "base/text.h"
#include "formats/w3d/material.h"
#include "formats/w3d/property.h"
#include "formats/w3d/texture_names.h"
#include "scene/builder.h"

enum {
    MATERIAL_MAPPINGS = 2, /* a byte for stage 0, and before it one for stage 1 */
    MATERIAL_DIFFUSE = 8,
    MATERIAL_EMISSIVE = 16,
    MATERIAL_OPACITY = 24,
    OBSOLETE_DIFFUSE = 4,
    TEXTURE_CLAMP_U = 0x08,
    TEXTURE_CLAMP_V = 0x10,
    REFLECTING_MAPPINGS = 1 << 1 | 1 << 2 | 0xF << 12 | 3 << 19,
    MOST_CHUNKS_SEARCHED = 32,
    LONGEST_TEXTURE_NAME = 512,
    BYTES_OF_AN_ELEMENT = 1024,
};

/* By the shader's destination factor. */
static const Blend blends[] = {BLEND_OPAQUE, BLEND_ADD, BLEND_MULTIPLY, BLEND_ADD, BLEND_ALPHA, BLEND_ALPHA};

#define UNPAINTED ((Rgba){200, 200, 200, UINT8_MAX})
#define HOUSE_COLOR ((Rgba){70, 120, 235, UINT8_MAX})

typedef VECTOR(SceneMaterial) Materials;

/* How a mesh is painted. */
typedef struct Paint {
    Builder *builder;
    const Viewpoint *from;
    const W3dMesh *mesh;
    const W3dMaterialSet *set;
    W3dPass first; /* says how the mesh blends with what is behind it */
    W3dPass pass;
    W3dStage stage;
    bool is_reflection;
    Materials whole; /* BFME's shader materials, or obsolete ones, which each say it all */
    Records whole_ids;
} Paint;

static Rgba color_at(Bytes bytes, size_t offset, uint8_t alpha)
{
    return (Rgba){bytes_u8(bytes, offset), bytes_u8(bytes, offset + 1), bytes_u8(bytes, offset + 2), alpha};
}

/* It is asked for each triangle, so a chunk with a hostile number of children counts as empty. */
static const W3dChunk *small_child(const W3dChunk *parent, W3dId id)
{
    return parent && parent->descendants < MOST_CHUNKS_SEARCHED ? w3d_child(parent, id) : NULL;
}

static Bytes vertex_material(const Paint *paint, const W3dPass *pass, uint32_t vertex)
{
    uint32_t id = w3d_id_at(pass->vertex_material_ids, vertex);
    const W3dChunk *chunk = id < paint->set->vertex_materials.count ? paint->set->vertex_materials.items[id] : NULL;
    return w3d_payload(small_child(chunk, W3D_VERTEX_MATERIAL_INFO));
}

/* Shiny meshes often have the reflection first, and their picture over it. */
static void choose_stage(Paint *paint)
{
    FOR_EACH(const W3dPass, pass, paint->set->passes) {
        for (size_t i = 0; i < pass->stages.count && i < MATERIAL_MAPPINGS; i++) {
            uint32_t mapping = bytes_u8(vertex_material(paint, pass, 0), MATERIAL_MAPPINGS - i);
            bool is_reflection = mapping < 32 && (uint32_t)REFLECTING_MAPPINGS >> mapping & 1;
            if (!paint->stage.chunk || (paint->is_reflection && !is_reflection)) {
                paint->pass = *pass;
                paint->stage = pass->stages.items[i];
                paint->is_reflection = is_reflection;
            }
        }
    }
}

static void take_property(const Paint *paint, W3dProperty property, SceneMaterial *material)
{
    Bytes name = text_in(property.name);
    if (text_is(name, "DiffuseTexture") || text_is(name, "Texture_0"))
        material->texture = builder_texture(paint->builder, paint->from, text_in(property.texture));
    else if (text_is(name, "DiffuseColor") || text_is(name, "ColorDiffuse"))
        material->color = color_of_floats(property.value, 1);
    else if (text_is(name, "EmissiveColor") || text_is(name, "ColorEmissive"))
        material->glow = color_of_floats(property.value, 0);
    else if (text_is(name, "AlphaTestEnable") && bytes_u8(property.value, 0) && !material->blend)
        material->blend = BLEND_ALPHA_TEST;
    else if (text_is(name, "BlendMode") && bytes_u32(property.value, 0))
        material->blend = bytes_u32(property.value, 0) == 1 ? BLEND_ALPHA : BLEND_ADD;
}

static SceneMaterial whole_material(const Paint *paint, const W3dChunk *chunk)
{
    SceneMaterial material = {SCENE_NONE, BLEND_OPAQUE, WHITE};
    W3D_FOR_SUBTREE(part, chunk) {
        if (w3d_is(part, W3D_SHADER_MATERIAL_PROPERTY))
            take_property(paint, w3d_property(part->payload), &material);
        else if (w3d_is(part, W3D_MATERIAL3_INFO))
            material.color = color_at(part->payload, OBSOLETE_DIFFUSE, UINT8_MAX);
        else if (w3d_texture_name(part).size)
            material.texture = builder_texture(paint->builder, paint->from, w3d_texture_name(part));
    }
    return material;
}

static void take_whole_materials(Paint *paint, const W3dChunk *list, Records ids, const W3dChunk *uvs)
{
    W3D_FOR_CHILDREN(chunk, list)
        VECTOR_PUSH(paint->builder->scratch, &paint->whole, whole_material(paint, chunk));
    paint->whole_ids = ids;
    paint->stage.uvs = uvs ? w3d_records(uvs) : paint->stage.uvs;
}

static Paint paint_of(Builder *builder, const Viewpoint *from, const W3dMesh *mesh)
{
    const W3dMaterials *sets = w3d_materials(builder->scratch, mesh);
    Paint paint = {builder, from, mesh, &sets->items[!sets->items[0].passes.count && sets->count > 1]};
    if (paint.set->passes.count)
        paint.first = paint.pass = paint.set->passes.items[0];
    choose_stage(&paint);
    const W3dChunk *top = mesh->object->chunk;
    const W3dChunk *modern = w3d_child(paint.set->owner, W3D_SHADER_MATERIALS);
    const W3dChunk *obsolete = w3d_child(top, W3D_MATERIALS3);
    if (modern && paint.first.shader_material_ids.count)
        take_whole_materials(&paint, modern, paint.first.shader_material_ids,
                             w3d_child(paint.first.chunk, W3D_PASS_TEXCOORDS));
    else if (obsolete)
        take_whole_materials(&paint, obsolete, w3d_records(w3d_child(top, W3D_PER_TRI_MATERIALS)),
                             w3d_child(top, W3D_TEXCOORDS));
    return paint;
}

static void take_texture(const Paint *paint, uint32_t id, SceneMaterial *material)
{
    const W3dChunk *texture = id < paint->set->textures.count ? paint->set->textures.items[id] : NULL;
    uint32_t flags = bytes_u16(w3d_payload(small_child(texture, W3D_TEXTURE_INFO)), 0);
    Bytes name = text_in(bytes_slice(w3d_payload(small_child(texture, W3D_TEXTURE_NAME)), 0, LONGEST_TEXTURE_NAME));
    material->texture = builder_texture(paint->builder, paint->from, name);
    material->clamps_u = flags & TEXTURE_CLAMP_U;
    material->clamps_v = flags & TEXTURE_CLAMP_V;
    material->is_reflection = paint->is_reflection;
}

static Blend blend_of(Bytes shader)
{
    uint32_t factor = bytes_u8(shader, W3D_SHADER_DESTINATION_BLEND);
    Blend blend = factor < COUNT_OF(blends) ? blends[factor] : BLEND_OPAQUE;
    return !blend && bytes_u8(shader, W3D_SHADER_ALPHA_TEST) ? BLEND_ALPHA_TEST : blend;
}

static SceneMaterial classic_material(const Paint *paint, uint32_t triangle, uint32_t vertex)
{
    Bytes shader = w3d_shader(paint->set, w3d_id_at(paint->pass.shader_ids, triangle));
    Bytes colors = vertex_material(paint, &paint->pass, vertex);
    SceneMaterial material = {
        SCENE_NONE, blend_of(w3d_shader(paint->set, w3d_id_at(paint->first.shader_ids, triangle))), UNPAINTED};
    if (colors.size) {
        bool is_clear = material.blend == BLEND_ALPHA;
        Rgba opacity = color_of_floats(NO_BYTES, is_clear ? bytes_f32(colors, MATERIAL_OPACITY) : 1);
        material.color = color_at(colors, MATERIAL_DIFFUSE, opacity.alpha);
        material.glow = color_at(colors, MATERIAL_EMISSIVE, 0);
    }
    if (paint->stage.texture_ids.count && bytes_u8(shader, W3D_SHADER_TEXTURING))
        take_texture(paint, w3d_id_at(paint->stage.texture_ids, triangle), &material);
    if (material.texture != SCENE_NONE && !bytes_u8(shader, W3D_SHADER_PRIMARY_GRADIENT))
        material.glow = WHITE; /* the texture alone */
    return material;
}

/* Generals paints a mesh of this name in the player's colour. */
static SceneMaterial material_of(const Paint *paint, uint32_t triangle, uint32_t vertex)
{
    uint32_t id = w3d_id_at(paint->whole_ids, triangle);
    SceneMaterial material =
        id < paint->whole.count ? paint->whole.items[id] : classic_material(paint, triangle, vertex);
    material.is_two_sided = paint->mesh->attributes & W3D_MESH_TWO_SIDED;
    if (text_starts_with(paint->mesh->object->name, "HOUSECOLOR"))
        material.color = HOUSE_COLOR;
    return material;
}

static SceneVertex posed(Pose pose, Records positions, Records normals, uint32_t number)
{
    return (SceneVertex){pose_point(pose, bytes_vec3(record_at(positions, number), 0)),
                         pose_direction(pose, bytes_vec3(record_at(normals, number), 0)), .number = number};
}

/* Returns the number in the part of each vertex in the file. */
static const uint32_t *add_vertices(const Paint *paint, const Placement *placement, ScenePart *part)
{
    Builder *builder = paint->builder;
    const W3dMesh *mesh = paint->mesh;
    Records second_positions = w3d_records(w3d_child(mesh->object->chunk, W3D_SECONDARY_VERTICES));
    Records second_normals = w3d_records(w3d_child(mesh->object->chunk, W3D_SECONDARY_NORMALS));
    uint32_t *numbers = ARENA_ARRAY(builder->scratch, uint32_t, mesh->vertices.count);
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        W3dInfluence influence = w3d_influence(mesh, i);
        SceneWeights weights = {
            {placement_bone(placement, mesh->influences.count ? w3d_skin_bone(mesh, i) : SCENE_NONE)}, {1}};
        SceneVertex vertex = posed(builder_pose(builder, weights.bones[0]), mesh->vertices, mesh->normals, i);
        if (influence.second_weight && i < second_positions.count) {
            uint32_t bone = placement_bone(placement, influence.second_bone);
            SceneVertex second = posed(builder_pose(builder, bone), second_positions, second_normals, i);
            float share = (float)influence.second_weight / (float)(influence.weight + influence.second_weight);
            weights = (SceneWeights){{weights.bones[0], bone}, {1 - share, share}};
            vertex.position = vec3_between(vertex.position, second.position, share);
            vertex.normal = vec3_between(vertex.normal, second.normal, share);
        }
        Bytes uv = record_at(paint->stage.uvs, i);
        Bytes color = record_at(paint->pass.colors, i);
        vertex.u = bytes_f32(uv, 0);
        vertex.v = 1 - bytes_f32(uv, sizeof(float));
        vertex.color = color.size ? color_at(color, 0, bytes_u8(color, 3)) : WHITE;
        numbers[i] = builder_vertex(builder, part, vertex, weights);
    }
    return numbers;
}

ScenePart build_w3d_mesh(Builder *builder, const Viewpoint *from, const W3dMesh *mesh, const Placement *placement)
{
    ScenePart part = {arena_copy(builder->arena, mesh->object->name), .visibility = placement->visibility,
                      .bone = placement->bone};
    if (part.visibility == PART_SHOWN && mesh->attributes & W3D_MESH_HIDDEN)
        part.visibility = PART_HIDDEN;
    /* A mesh may be placed many times, so all that is read of it counts. */
    const W3dChunk *chunk = mesh->object->chunk;
    uint64_t reading = chunk->descendants + chunk->payload.size / BYTES_OF_AN_ELEMENT;
    if (!builder_admits(builder, reading + mesh->vertices.count + mesh->triangles.count))
        return part;
    Paint paint = paint_of(builder, from, mesh);
    const uint32_t *numbers = add_vertices(&paint, placement, &part);
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        W3dTriangle stored = w3d_triangle(mesh, i);
        SceneTriangle triangle = {.material = builder_material(builder, material_of(&paint, i, stored.corners[0])),
                                  .number = i};
        for (size_t corner = 0; corner < COUNT_OF(stored.corners); corner++)
            triangle.corners[corner] =
                stored.corners[corner] < mesh->vertices.count ? numbers[stored.corners[corner]] : SCENE_NONE;
        builder_triangle(builder, &part, triangle);
    }
    return part;
}
