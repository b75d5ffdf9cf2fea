/* A skeleton as the engine holds it. Below version 3.0 that includes a root bone which the file does not store. */
#pragma once

#include "base/geometry.h"
#include "formats/w3d/file.h"

#define W3D_NO_PARENT UINT32_MAX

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

/* `index` is below the bone count. */
W3dPivot w3d_pivot(const W3dHierarchy *tree, uint32_t index);

/* The first of that name, or else the bone count. */
uint32_t w3d_bone_named(const W3dHierarchy *tree, Bytes name);

/* Its parent alone, for walks. */
uint32_t w3d_bone_parent(const W3dHierarchy *tree, uint32_t index);
