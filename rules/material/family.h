/* Messages number passes from 1 and stages from 0, as the exporters' material editors do. */
#pragma once

#include "rules/prelude.h"

enum {
    BLEND_ONE = 1,
    MAPPER_SILHOUETTE = 5,
    MAPPER_BUMP_ENVIRONMENT = 18,
    SHININESS = 20, /* offsets in a vertex material's info */
    OPACITY = 24
};

/* The mesh's own materials, then those of each prelit wrapper. */
#define FOR_EACH_SET(set, lint, mesh) FOR_EACH(const W3dMaterialSet, set, *w3d_materials((lint)->arena, mesh))

typedef void SetCheck(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set);
#define EACH_SET(function) .check.mesh = walk_sets, WITH_ITEM_CHECK(SetCheck, function)

static inline void walk_sets(Lint *lint, const W3dMesh *mesh)
{
    FOR_EACH_SET(set, lint, mesh)
        ITEM_CHECK(lint, SetCheck)(lint, mesh, set);
}

/* For checks that go through every triangle. A file can hold any number of wrappers, but has only so many kinds. */
static inline bool is_usable_set(Lint *lint, const W3dMesh *mesh, const W3dMaterialSet *set)
{
    return set - w3d_materials(lint->arena, mesh)->items <= W3D_PRELIT_KINDS;
}

/* How many of its passes the engine has room for. Further ones are a finding by themselves. */
static inline uint32_t usable_passes(const Lint *lint, const W3dMaterialSet *set)
{
    uint32_t limit = lint->profile->limits->passes;
    return set->passes.count < limit ? (uint32_t)set->passes.count : limit;
}

static inline Bytes material_info(const W3dMaterialSet *set, uint32_t id)
{
    return w3d_payload(w3d_child(set->vertex_materials.items[id], W3D_VERTEX_MATERIAL_INFO));
}

static inline bool is_opaque(Bytes shader)
{
    return bytes_u8(shader, W3D_SHADER_SOURCE_BLEND) == BLEND_ONE && !bytes_u8(shader, W3D_SHADER_DESTINATION_BLEND) &&
           !bytes_u8(shader, W3D_SHADER_ALPHA_TEST);
}
