/* A mesh's materials: lists of vertex materials, shaders and textures, and passes that pick from them by number. */
#pragma once

#include "formats/w3d/mesh.h"

#define W3D_NO_TEXTURE UINT32_MAX /* only where each triangle has an id of its own */

enum {
    W3D_PRELIT_KINDS = 4,
    MAPPER_OF_STAGE_0 = 2, /* offsets in a vertex material's info */
    MAPPER_OF_STAGE_1 = 1,
    MAPPER_LINEAR_OFFSET = 4, /* a value of those */
};

/* The first four are in the order of their counts in MATERIAL_INFO. */
typedef enum W3dList {
    W3D_LIST_PASSES,
    W3D_LIST_VERTEX_MATERIALS,
    W3D_LIST_SHADERS,
    W3D_LIST_TEXTURES,
    W3D_LIST_SHADER_MATERIALS,
    W3D_LIST_OBSOLETE_MATERIALS,
    W3D_LISTS,
} W3dList;

/* Offsets in a shader. */
typedef enum W3dShaderField {
    W3D_SHADER_DEPTH_COMPARE = 0,
    W3D_SHADER_DEPTH_WRITE = 1,
    W3D_SHADER_DESTINATION_BLEND = 3,
    W3D_SHADER_PRIMARY_GRADIENT = 5,
    W3D_SHADER_SECONDARY_GRADIENT = 6,
    W3D_SHADER_SOURCE_BLEND = 7,
    W3D_SHADER_TEXTURING = 8,
    W3D_SHADER_DETAIL_COLOR = 9,
    W3D_SHADER_DETAIL_ALPHA = 10,
    W3D_SHADER_ALPHA_TEST = 12,
} W3dShaderField;

/* An array of numbers into one of the lists. A single one stands for the whole mesh. */
typedef struct W3dIdArray {
    Records numbers;
    W3dList list;
    uint32_t loaded; /* how much of that list precedes it in the file */
    uint32_t pass;   /* from 0 */
} W3dIdArray;

/* A second array of one kind belongs to the mesh's alternate materials, so these hold the first. */
typedef struct W3dStage {
    const W3dChunk *chunk;
    Records texture_ids;
    Records uvs;
} W3dStage;

typedef struct W3dPass {
    const W3dChunk *chunk;
    Records vertex_material_ids;
    Records shader_ids;
    Records shader_material_ids;
    Records colors;
    VECTOR(W3dStage) stages;
} W3dPass;

/* Those of the mesh itself, or of one prelit wrapper. Entries of damaged id keep their places in the lists. */
typedef struct W3dMaterialSet {
    const W3dChunk *owner;
    const W3dChunk *info; /* or NULL */
    uint32_t held[W3D_LISTS];
    bool has_strays[W3D_LISTS];
    bool has_uncounted_shaders; /* a list of them precedes the first MATERIAL_INFO */
    uint32_t shader_lists;
    VECTOR(W3dPass) passes;
    VECTOR(const W3dChunk *) vertex_materials;
    VECTOR(const W3dChunk *) textures;
    VECTOR(Bytes) shaders;
    VECTOR(W3dIdArray) ids; /* all of them, the alternate ones too */
} W3dMaterialSet;

typedef struct W3dMaterials {
    W3dMaterialSet *items; /* the mesh's own come first, even if it has none */
    size_t count;
    size_t capacity;
} W3dMaterials;

/* Made when they are first asked for, and kept with the mesh. */
NEVER_NULL const W3dMaterials *w3d_materials(Arena *arena, const W3dMesh *mesh);

/* The id that holds for one vertex or triangle. */
static inline uint32_t w3d_id_at(Records ids, uint32_t element)
{
    Bytes id = record_at(ids, ids.count == 1 ? 0 : element);
    return id.size == sizeof(uint16_t) ? bytes_u16(id, 0) : bytes_u32(id, 0);
}

/* Empty if the set has no such shader. */
static inline Bytes w3d_shader(const W3dMaterialSet *set, uint32_t id)
{
    return id < set->shaders.count ? set->shaders.items[id] : NO_BYTES;
}

/* The place of the first id, from `start` on, that needs more than `count` entries; else the number of ids. */
uint32_t w3d_find_id_beyond(const W3dIdArray *ids, uint32_t count, uint32_t start);

/* Where MATERIAL_INFO counts one of the first four lists. Empty if the set has no such chunk. */
static inline Bytes w3d_declared_field(const W3dMaterialSet *set, W3dList list)
{
    return bytes_slice(w3d_payload(set->info), list * sizeof(uint32_t), sizeof(uint32_t));
}

/* In the artist's terms: "vertex material". */
NEVER_NULL const char *w3d_list_noun(W3dList list);

/* How a mesh is drawn, in few enough bytes to keep for every mesh of a project. */
typedef struct W3dAppearance {
    bool is_hidden;
    bool is_opaque; /* it has shaders, and none of them blends or tests alpha */
    bool is_textured;
    bool scrolls;     /* by a linear offset mapper on stage 0 that has a speed */
    uint16_t shaders; /* digests of their settings, without any name */
    uint16_t vertex_materials;
} W3dAppearance;

W3dAppearance w3d_appearance(const W3dMesh *mesh);
