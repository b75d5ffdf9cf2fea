/* Sound additions to the meshes of scene.h: collision trees, further materials, and the rarer chunks. */
#pragma once

#include "tests/support/scene.h"

#define AABTREE_LEAF UINT32_C(0x80000000)

/* Halves the triangles in the order of the file until a leaf has at most four. Nodes are numbered in pre-order, so
 * eight triangles give the root 0 and the leaves 1 and 2. */
NEVER_NULL Node *add_aabtree(Node *mesh);

/* To an AABTREE_NODES chunk. */
void put_aabtree_node(Node *nodes, Box box, uint32_t front_or_first, uint32_t back_or_count);

/* These three add to the first list of a mesh or prelit wrapper, and count the addition in its MATERIAL_INFO. */
NEVER_NULL Node *add_pass(Node *owner);            /* with vertex material 0 and shader 0 */
NEVER_NULL Node *add_vertex_material(Node *owner); /* each differs in its shininess */
uint32_t add_shader(Node *owner);                  /* a copy of the first; returns its number */

/* A stage that uses the mesh's texture 0, with the vertices' x and y times `tiling` as UVs. */
NEVER_NULL Node *add_stage(Node *mesh, Node *pass, float tiling);

/* Turns a single id into one for each of `count` elements. Returns the chunk. */
NEVER_NULL Node *spread_ids(Node *ids, uint32_t count);

/* An array of colours, as DCG, DIG, SCG or VERTEX_COLORS, with one for each vertex of the mesh. */
NEVER_NULL Node *add_colors(Node *mesh, Node *parent, uint32_t id, uint32_t color);

/* To the mesh's first stage. Each triangle takes the UVs of its own vertices. */
NEVER_NULL Node *add_face_uv_ids(Node *mesh);

/* Sets the flag for one of the four PRELIT ids, and adds that wrapper. The first takes the mesh's materials, and
 * later ones copy them. */
NEVER_NULL Node *add_prelit(Node *mesh, uint32_t id);

/* Replaces the mesh's materials with one of BFME2's, which has a property of each type, and adds tangents and
 * bitangents. Returns the SHADER_MATERIAL chunk. */
NEVER_NULL Node *use_shader_material(Node *mesh, const char *texture);

/* Replaces the mesh's materials with two of version 3, which its triangles use in turn. Returns the MATERIALS3. */
NEVER_NULL Node *use_obsolete_materials(Node *mesh, const char *texture);

/* Shares each vertex of a skin evenly with a second bone, as BFME2 does. */
void add_second_bone(Node *mesh, uint32_t bone);

/* One set with one keyframe that moves vertex 0. */
NEVER_NULL Node *add_deform(Node *mesh);

uint32_t vertex_count(Node *mesh);
uint32_t triangle_count(Node *mesh);

/* Sets further bits of the header's attributes. */
void add_mesh_attributes(Node *mesh, uint32_t bits);

enum {
    TRIANGLE_SIZE = 32,
    AABTREE_NODE_SIZE = 32,
    AABTREE_NODE_MAX = 12,
    AABTREE_NODE_FRONT = 24,
    AABTREE_NODE_BACK = 28,
    INFO_PASSES = 0,
    INFO_VERTEX_MATERIALS = 4,
    INFO_SHADERS = 8,
    INFO_TEXTURES = 12,
    HEADER_MATERIALS = 48,
    HEADER_SORT_LEVEL = 56,
    HEADER_BOX_MIN = 76,
    HEADER_BOX_MAX = 88,
    HEADER_SPHERE_CENTER = 100,
    HEADER_SPHERE_RADIUS = 112,
};
