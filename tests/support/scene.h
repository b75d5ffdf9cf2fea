/* A folder of files under construction, and sound W3D objects to put in them. A test breaks what it needs. */
#pragma once

#include "tests/support/node.h"

#define VERSION(major, minor) (((uint32_t)(major) << 16) | (uint32_t)(minor))
#define NO_PARENT UINT32_MAX

typedef struct SceneFile {
    const char *name;
    Node *contents;
} SceneFile;

typedef VECTOR(SceneFile) Scene;

/* The file of that name, which starts out empty. The name may hold folders. */
NEVER_NULL Node *scene_file(Scene *scene, const char *name);
void scene_text(Scene *scene, const char *name, const char *text);
void scene_write(const Scene *scene, const char *folder);

/* A whole model in "crate.w3d", say: the skeleton CRATE with the bones ROOTTRANSFORM and BODY, the mesh CRATE.BODY,
 * and the HLod CRATE. Returns the file. */
NEVER_NULL Node *add_model(Scene *scene, const char *file_name);

/* The rest each append a chunk to a file or another chunk, and return it. */

/* With its root bone alone. */
NEVER_NULL Node *add_hierarchy(Node *file, const char *name);

/* Returns the bone's number. */
uint32_t add_bone(Node *hierarchy, const char *name, uint32_t parent, Vec3 translation);

/* A grid of unit squares at z = 0 with one untextured pass: (columns + 1) * (rows + 1) vertices, row by row, and
 * 2 * columns * rows triangles. */
NEVER_NULL Node *add_grid_mesh(Node *file, const char *container, const char *name, uint32_t columns, uint32_t rows);

/* One square. */
NEVER_NULL Node *add_mesh(Node *file, const char *container, const char *name);

/* Adds a texture, and a stage of the first pass that uses it. Returns the TEXTURE chunk. */
NEVER_NULL Node *add_texture(Node *mesh, const char *name);

/* Makes the mesh a skin that follows one bone. Returns the influences. */
NEVER_NULL Node *add_influences(Node *mesh, uint32_t bone);

/* With one level of detail, which is empty. */
NEVER_NULL Node *add_hlod(Node *file, const char *name, const char *hierarchy);

/* To an HLod's array: node_find(hlod, W3D_HLOD_LOD_ARRAY). */
NEVER_NULL Node *add_part(Node *array, const char *full_name, uint32_t bone);

NEVER_NULL Node *add_box(Node *file, const char *full_name);

/* Uncompressed, at 30 frames a second. */
NEVER_NULL Node *add_animation(Node *file, const char *hierarchy, const char *name, uint32_t frames);

/* Over all frames. Types 0 to 2 move a tenth of a unit a frame; type 6 holds the identity rotation. */
NEVER_NULL Node *add_channel(Node *animation, uint32_t bone, uint32_t type);

/* Offsets of fields that many tests change. */
enum {
    MESH_ATTRIBUTES = 4,
    MESH_NAME = 8,
    MESH_CONTAINER = 24,
    MESH_TRIANGLES = 40,
    MESH_VERTICES = 44,
    HIERARCHY_PIVOTS = 20,
    PIVOT_SIZE = 60,
    PIVOT_PARENT = 16,
    PIVOT_TRANSLATION = 20,
    PIVOT_ROTATION = 44,
    ANIMATION_FRAMES = 36,
    NAME_SIZE = 16,
    FULL_NAME_SIZE = 32,
};
