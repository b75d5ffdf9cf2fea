/* A mesh's header and geometry. Each array is empty, or has an element for every vertex or triangle. */
#pragma once

#include "base/lanes.h"
#include "formats/w3d/file.h"

/* Offsets in the mesh header. */
typedef enum W3dMeshField {
    W3D_MESH_ATTRIBUTES = 4,
    W3D_MESH_CONTAINER = 24,
    W3D_MESH_TRIANGLE_COUNT = 40,
    W3D_MESH_VERTEX_COUNT = 44,
    W3D_MESH_SORT_LEVEL = 56,
    W3D_MESH_BOX = 76,
    W3D_MESH_SPHERE_CENTER = 100,
    W3D_MESH_SPHERE_RADIUS = 112,
} W3dMeshField;

typedef enum W3dMeshAttribute {
    W3D_MESH_HIDDEN = 0x1000,
    W3D_MESH_TWO_SIDED = 0x2000,
    W3D_MESH_CASTS_SHADOW = 0x8000,
    W3D_MESH_GEOMETRY_BITS = 0xFF0000,
    W3D_MESH_GEOMETRY_SKIN = 0x20000,
    W3D_MESH_FACES_CAMERA = 0x50000,    /* each such kind of geometry has one of these bits */
    W3D_MESH_PRELIT_UNLIT = 0x01000000, /* the next three bits follow the order of the wrappers' ids */
    W3D_MESH_PRELIT_BITS = 0x0F000000,
} W3dMeshAttribute;

/* Older meshes load as plain ones, whatever their geometry bits say. */
#define W3D_FIRST_VERSION_WITH_GEOMETRY W3D_VERSION(4, 1)

/* Views that cost a pass over the mesh. Each is made when it is first asked for, by the thread that has the file. */
typedef struct W3dMeshMemo {
    const struct W3dSurvey *survey;
    const struct W3dMaterials *materials;
    const struct W3dTree *tree;
} W3dMeshMemo;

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
    W3dMeshMemo *memo;
} W3dMesh;

typedef struct W3dTriangle {
    Bytes at;
    uint32_t corners[3];
    uint32_t surface;
} W3dTriangle;

/* Weights are in percent. Westwood's exporter leaves all but the first bone at zero. */
typedef struct W3dInfluence {
    uint16_t bone;
    uint16_t second_bone;
    uint16_t weight;
    uint16_t second_weight;
} W3dInfluence;

_Static_assert(sizeof(W3dInfluence) == 8, "influences are copied from files as they are");

NEVER_NULL const W3dMesh *w3d_view_mesh(Arena *arena, const W3dObject *object);

static inline Vec3 w3d_vertex(const W3dMesh *mesh, uint32_t index)
{
    return bytes_vec3(record_field(mesh->vertices, index, 0, sizeof(Vec3)), 0);
}

static inline W3dTriangle w3d_triangle(const W3dMesh *mesh, uint32_t index)
{
    Bytes start = record_field(mesh->triangles, index, 0, 4 * sizeof(uint32_t));
    return (W3dTriangle){record_at(mesh->triangles, index),
                         {bytes_u32(start, 0), bytes_u32(start, 4), bytes_u32(start, 8)},
                         bytes_u32(start, 12)};
}

static inline Bounds w3d_vertex_bounds(const W3dMesh *mesh, uint32_t index)
{
    Lanes point = bytes_lanes(record_field(mesh->vertices, index, 0, sizeof(Vec3)), 0);
    return (Bounds){point, point};
}

__attribute__((always_inline)) static inline Bounds w3d_triangle_bounds(const W3dMesh *mesh, uint32_t index)
{
    W3dTriangle triangle = w3d_triangle(mesh, index);
    return bounds_union(
        bounds_union(w3d_vertex_bounds(mesh, triangle.corners[0]), w3d_vertex_bounds(mesh, triangle.corners[1])),
        w3d_vertex_bounds(mesh, triangle.corners[2]));
}

static inline bool w3d_has_skin_type(const W3dMesh *mesh)
{
    return (mesh->attributes & W3D_MESH_GEOMETRY_BITS) == W3D_MESH_GEOMETRY_SKIN;
}

/* Whether its vertices are stored relative to bones, or may be. */
static inline bool w3d_is_skin(const W3dMesh *mesh)
{
    return mesh->influences.count || w3d_has_skin_type(mesh);
}

static inline W3dInfluence w3d_influence(const W3dMesh *mesh, uint32_t vertex)
{
    Bytes record = record_field(mesh->influences, vertex, 0, sizeof(W3dInfluence));
    return (W3dInfluence){bytes_u16(record, 0), bytes_u16(record, 2), bytes_u16(record, 4), bytes_u16(record, 6)};
}

static inline uint32_t w3d_bone_shift(const W3dMesh *mesh)
{
    return mesh->object->version < W3D_FIRST_VERSION_WITH_ROOT;
}

/* The bone that a vertex of a skin follows, shifted as the engine shifts it. */
static inline uint32_t w3d_skin_bone(const W3dMesh *mesh, uint32_t vertex)
{
    return w3d_influence(mesh, vertex).bone + w3d_bone_shift(mesh);
}

/* What one pass over each of a mesh's large arrays finds out. Many rules share it, so that none reads good art again.
 */
typedef struct W3dSurvey {
    Box extent;     /* of the vertices */
    float rounding; /* the distance that exporters' arithmetic can be off by, in a mesh of this size and place */
    bool vertices_are_finite;
    bool corners_are_in_range;
    uint32_t surface_bits; /* of all triangles together, so no surface type is higher */
    uint16_t highest_bone; /* these two as stored, not shifted */
    uint16_t highest_second_bone;
    bool has_second_weights;
} W3dSurvey;

/* Made when it is first asked for, and kept with the mesh. */
NEVER_NULL const W3dSurvey *w3d_survey(Arena *arena, const W3dMesh *mesh);

/* Whether every triangle has three usable corners, so that lengths and boxes mean something. */
static inline bool w3d_shape_is_sound(const W3dSurvey *survey)
{
    return survey->vertices_are_finite && survey->corners_are_in_range;
}
