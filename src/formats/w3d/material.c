#include "formats/w3d/material.h"

static void keep_first(Records *kept, const W3dChunk *chunk)
{
    if (!kept->data)
        *kept = w3d_records(chunk);
}

static void add_ids(Arena *arena, W3dMaterialSet *set, const W3dChunk *chunk, W3dList list)
{
    VECTOR_PUSH(arena, &set->ids, (W3dIdArray){w3d_records(chunk), list, set->held[list], set->held[W3D_LIST_PASSES]});
}

static W3dStage read_stage(Arena *arena, W3dMaterialSet *set, const W3dChunk *chunk)
{
    W3dStage stage = {.chunk = chunk};
    W3D_FOR_CHILDREN(child, chunk) {
        if (w3d_is(child, W3D_TEXTURE_IDS)) {
            keep_first(&stage.texture_ids, child);
            add_ids(arena, set, child, W3D_LIST_TEXTURES);
        } else if (w3d_is(child, W3D_STAGE_TEXCOORDS) || w3d_is(child, W3D_TEXCOORDS)) {
            keep_first(&stage.uvs, child);
        }
    }
    return stage;
}

static void add_pass(Arena *arena, W3dMaterialSet *set, const W3dChunk *chunk)
{
    W3dPass pass = {.chunk = chunk};
    W3D_FOR_CHILDREN(child, chunk) {
        if (w3d_is(child, W3D_VERTEX_MATERIAL_IDS)) {
            keep_first(&pass.vertex_material_ids, child);
            add_ids(arena, set, child, W3D_LIST_VERTEX_MATERIALS);
        } else if (w3d_is(child, W3D_SHADER_IDS)) {
            keep_first(&pass.shader_ids, child);
            add_ids(arena, set, child, W3D_LIST_SHADERS);
        } else if (w3d_is(child, W3D_SHADER_MATERIAL_IDS)) {
            keep_first(&pass.shader_material_ids, child);
            add_ids(arena, set, child, W3D_LIST_SHADER_MATERIALS);
        } else if (w3d_is(child, W3D_DCG)) {
            keep_first(&pass.colors, child);
        } else if (w3d_is(child, W3D_TEXTURE_STAGE)) {
            VECTOR_PUSH(arena, &pass.stages, read_stage(arena, set, child));
        }
    }
    VECTOR_PUSH(arena, &set->passes, pass);
    set->held[W3D_LIST_PASSES]++;
}

static void add_entries(Arena *arena, W3dMaterialSet *set, const W3dChunk *chunk, W3dList list)
{
    W3D_FOR_CHILDREN(entry, chunk) {
        set->held[list]++;
        set->has_strays[list] |= !entry->type;
        if (list == W3D_LIST_VERTEX_MATERIALS)
            VECTOR_PUSH(arena, &set->vertex_materials, entry);
        else if (list == W3D_LIST_TEXTURES)
            VECTOR_PUSH(arena, &set->textures, entry);
    }
}

static void add_shaders(Arena *arena, W3dMaterialSet *set, Records shaders)
{
    for (uint32_t i = 0; i < shaders.count; i++)
        VECTOR_PUSH(arena, &set->shaders, record_at(shaders, i));
    set->held[W3D_LIST_SHADERS] += shaders.count;
    set->shader_lists++;
    set->has_uncounted_shaders |= shaders.count && !set->info;
}

static void take_chunk(Arena *arena, W3dMaterialSet *set, const W3dChunk *chunk)
{
    switch (chunk->type->id) {
    case W3D_MATERIAL_INFO:
        set->info = chunk;
        break;
    case W3D_SHADERS:
        add_shaders(arena, set, w3d_records(chunk));
        break;
    case W3D_VERTEX_MATERIALS:
        add_entries(arena, set, chunk, W3D_LIST_VERTEX_MATERIALS);
        break;
    case W3D_TEXTURES:
        add_entries(arena, set, chunk, W3D_LIST_TEXTURES);
        break;
    case W3D_SHADER_MATERIALS:
        add_entries(arena, set, chunk, W3D_LIST_SHADER_MATERIALS);
        break;
    case W3D_MATERIALS3:
        add_entries(arena, set, chunk, W3D_LIST_OBSOLETE_MATERIALS);
        break;
    case W3D_PER_TRI_MATERIALS:
        add_ids(arena, set, chunk, W3D_LIST_OBSOLETE_MATERIALS);
        break;
    case W3D_MATERIAL_PASS:
        add_pass(arena, set, chunk);
        break;
    default:
        break;
    }
}

static W3dMaterialSet read_set(Arena *arena, const W3dChunk *owner)
{
    W3dMaterialSet set = {owner};
    W3D_FOR_CHILDREN(child, owner) {
        if (child->type)
            take_chunk(arena, &set, child);
    }
    return set;
}

const W3dMaterials *w3d_materials(Arena *arena, const W3dMesh *mesh)
{
    if (mesh->memo->materials)
        return mesh->memo->materials;
    W3dMaterials *materials = ARENA_NEW(arena, W3dMaterials);
    VECTOR_PUSH(arena, materials, read_set(arena, mesh->object->chunk));
    W3D_FOR_CHILDREN(child, mesh->object->chunk) {
        if (child->id >= W3D_PRELIT_UNLIT && child->id <= W3D_PRELIT_LIGHTMAP_MULTI_TEXTURE)
            VECTOR_PUSH(arena, materials, read_set(arena, child));
    }
    mesh->memo->materials = materials;
    return materials;
}

uint32_t w3d_find_id_beyond(const W3dIdArray *ids, uint32_t count, uint32_t start)
{
    Records numbers = ids->numbers;
    bool may_lack_texture = ids->list == W3D_LIST_TEXTURES && numbers.count > 1;
    for (uint32_t i = start; i < numbers.count; i++) {
        uint32_t id = w3d_id_at(numbers, i);
        if (id >= count && !(may_lack_texture && id == W3D_NO_TEXTURE))
            return i;
    }
    return numbers.count;
}

const char *w3d_list_noun(W3dList list)
{
    static const char *const nouns[W3D_LISTS] = {"pass",    "vertex material", "shader",
                                                 "texture", "shader material", "material"};
    return nouns[list];
}
