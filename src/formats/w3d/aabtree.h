/* A mesh's collision tree: boxes within boxes, whose leaves list triangles. Node 0 is the root. */
#pragma once

#include "formats/w3d/mesh.h"

#define W3D_AABTREE_LEAF UINT32_C(0x80000000)

/* A node as the file stores it. */
typedef struct W3dTreeNode {
    Box box;
    uint32_t front_or_first; /* a child, or with W3D_AABTREE_LEAF the place of its first entry */
    uint32_t back_or_count;
} W3dTreeNode;

_Static_assert(sizeof(W3dTreeNode) == 32, "nodes are copied from and to files as they are");

/* In the order in which they are looked for. Each says what W3dTree's `node`, `value` and `count` then hold. */
typedef enum W3dTreeFault {
    W3D_TREE_SOUND,
    W3D_TREE_NO_NODES,
    W3D_TREE_CHILD_RANGE,   /* the parent, its child, such links */
    W3D_TREE_CYCLE,         /* the same */
    W3D_TREE_SHARED_NODE,   /* the same */
    W3D_TREE_LEAF_RANGE,    /* the leaf, its first entry, such leaves */
    W3D_TREE_ENTRY_RANGE,   /* the entry, its triangle, such entries */
    W3D_TREE_MISSING,       /* -, the first triangle, such triangles */
    W3D_TREE_REPEATED,      /* the same */
    W3D_TREE_SURPLUS,       /* -, -, entries that no leaf uses */
    W3D_TREE_TRIANGLES_OUT, /* the node, -, such nodes */
    W3D_TREE_CHILD_OUT,     /* the parent, its child, such children */
    W3D_TREE_UNREACHABLE,   /* the first node, -, such nodes */
} W3dTreeFault;

typedef struct W3dTree {
    Records nodes;
    Records entries; /* the numbers of triangles, leaf by leaf */

    /* One fault sets off others, so only the first kind is recorded. */
    W3dTreeFault fault;
    uint32_t node;
    uint32_t value;
    uint32_t count;
    float excess;               /* how far something sticks out of a box */
    uint32_t depth;             /* in nodes */
    VECTOR(uint32_t) triangles; /* those that are missing or repeated, or that stick out */
} W3dTree;

/* NULL if the mesh has none that can be read. It is audited when first asked for, in linear time. */
const W3dTree *w3d_tree(Arena *arena, const W3dMesh *mesh);

static inline W3dTreeNode w3d_tree_node(const W3dTree *tree, uint32_t index)
{
    Bytes node = record_field(tree->nodes, index, 0, sizeof(W3dTreeNode));
    return (W3dTreeNode){bytes_box(node, 0), bytes_u32(node, sizeof(Box)),
                         bytes_u32(node, sizeof(Box) + sizeof(uint32_t))};
}

/* A balanced tree, the same on every machine. The mesh must have triangles, and a sound shape. */
typedef struct W3dBuiltTree {
    Bytes chunks; /* the header, entries and nodes: the payload of an AABTREE chunk */
    uint32_t nodes;
} W3dBuiltTree;

W3dBuiltTree w3d_build_tree(Arena *arena, const W3dMesh *mesh);
