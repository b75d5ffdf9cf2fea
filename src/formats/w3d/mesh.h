/* A mesh's header and geometry. Each array is empty, or has an element for every vertex or triangle. */
#pragma once

#include "base/geometry.h"
#include "formats/w3d/file.h"

/* Offsets in the mesh header. */
typedef enum W3dMeshField {
    W3D_MESH_ATTRIBUTES = 4,
    W3D_MESH_CONTAINER = 24,
    W3D_MESH_TRIANGLE_COUNT = 40,
    W3D_MESH_VERTEX_COUNT = 44,
    W3D_MESH_MATERIAL_COUNT = 48,
    W3D_MESH_SORT_LEVEL = 56,
    W3D_MESH_BOX = 76,
    W3D_MESH_SPHERE_CENTER = 100,
    W3D_MESH_SPHERE_RADIUS = 112,
} W3dMeshField;

typedef enum W3dMeshAttribute {
    W3D_MESH_COLLISION_BITS = 0xFF0,
    W3D_MESH_HIDDEN = 0x1000,
    W3D_MESH_TWO_SIDED = 0x2000,
    W3D_MESH_CASTS_SHADOW = 0x8000,
    W3D_MESH_GEOMETRY_BITS = 0xFF0000,
    W3D_MESH_GEOMETRY_SKIN = 0x20000,
    W3D_MESH_PRELIT_BITS = 0x0F000000,
} W3dMeshAttribute;

typedef struct W3dMesh {
    const W3dObject *object;
    Bytes header;
    Bytes container_field;
    Bytes container;
    uint32_t attributes;
    Records vertices;
    Records normals;
    Records triangles;
    Records influences; /* any mesh that has them is a skin, whatever its attributes say */
    Records shade_indices;
    const W3dChunk *aabtree; /* or NULL */
} W3dMesh;

typedef struct W3dTriangle {
    Bytes at;
    uint32_t corners[3];
    uint32_t surface;
} W3dTriangle;

NEVER_NULL const W3dMesh *w3d_view_mesh(Arena *arena, const W3dObject *object);

static inline Vec3 w3d_vertex(const W3dMesh *mesh, uint32_t index)
{
    return bytes_vec3(record_at(mesh->vertices, index), 0);
}

static inline W3dTriangle w3d_triangle(const W3dMesh *mesh, uint32_t index)
{
    Bytes record = record_at(mesh->triangles, index);
    return (W3dTriangle){
        record, {bytes_u32(record, 0), bytes_u32(record, 4), bytes_u32(record, 8)}, bytes_u32(record, 12)};
}

/* The bone that a vertex of a skin follows, shifted as the engine shifts it. */
static inline uint32_t w3d_skin_bone(const W3dMesh *mesh, uint32_t vertex)
{
    return bytes_u16(record_at(mesh->influences, vertex), 0) +
           (mesh->object->version < W3D_FIRST_VERSION_WITH_ROOT ? 1U : 0U);
}
