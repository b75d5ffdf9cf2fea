/* A skeleton as the engine holds it. Below version 3.0 that includes a root bone which the file does not store. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"
#include "formats/w3d/file.h"

#define W3D_NO_PARENT UINT32_MAX

enum {
    W3D_PIVOT_NAME_SIZE = 16,
    W3D_PIVOT_PARENT = 16,
    W3D_PIVOT_TRANSLATION = 20,
    W3D_PIVOT_ROTATION = 44
};

typedef struct W3dHierarchy {
    const W3dObject *object;
    Records stored_pivots;
    uint32_t bone_count;
    bool has_implied_root;
} W3dHierarchy;

typedef struct W3dPivot {
    Bytes at; /* its record; empty for an implied root */
    Bytes name;
    Bytes name_field;
    Bytes parent_field;
    Bytes rotation_field;
    uint32_t parent;
    Vec3 translation;
    Quaternion rotation;
} W3dPivot;

NEVER_NULL const W3dHierarchy *w3d_view_hierarchy(Arena *arena, const W3dObject *object);

/* The first of that name, or else the bone count. */
uint32_t w3d_bone_named(const W3dHierarchy *tree, Bytes name);

static inline uint32_t w3d_bone_parent(const W3dHierarchy *tree, uint32_t index)
{
    if (tree->has_implied_root && index == 0)
        return W3D_NO_PARENT;
    return record_u32(tree->stored_pivots, index - tree->has_implied_root, W3D_PIVOT_PARENT) + tree->has_implied_root;
}

/* `index` is below the bone count. Inlined, so that a caller pays only for the fields that it reads. */
__attribute__((always_inline)) static inline W3dPivot w3d_pivot(const W3dHierarchy *tree, uint32_t index)
{
    if (tree->has_implied_root && index == 0)
        return (W3dPivot){.name = text_of("RootTransform"), .parent = W3D_NO_PARENT, .rotation = {.w = 1}};
    Bytes record = record_at(tree->stored_pivots, index - tree->has_implied_root);
    return (W3dPivot){
        .at = record,
        .name = text_in(bytes_slice(record, 0, W3D_PIVOT_NAME_SIZE)),
        .name_field = bytes_slice(record, 0, W3D_PIVOT_NAME_SIZE),
        .parent_field = bytes_slice(record, W3D_PIVOT_PARENT, sizeof(uint32_t)),
        .rotation_field = bytes_slice(record, W3D_PIVOT_ROTATION, sizeof(Quaternion)),
        .parent = w3d_bone_parent(tree, index),
        .translation = bytes_vec3(record, W3D_PIVOT_TRANSLATION),
        .rotation = bytes_quaternion(record, W3D_PIVOT_ROTATION),
    };
}
