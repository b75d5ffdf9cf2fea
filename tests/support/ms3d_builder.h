/* MS3D files under construction. A test takes the sound model, changes what it needs, and adds it to a scene.
 * Counts follow from the lists when the file is written. */
#pragma once

#include "tests/support/scene.h"

typedef struct DraftVertex {
    Vec3 position;
    int joint;
    int extra_joints[3];
    uint32_t weights[3];
    uint32_t free_use[2];
    uint32_t references_error; /* added to the number of corners that use it */
} DraftVertex;

typedef struct DraftTriangle {
    uint32_t flags;
    uint32_t vertices[3];
    Vec3 normals[3];
    Vec3 s, t;
    uint32_t smoothing_group;
    uint32_t group;
} DraftTriangle;

typedef struct DraftGroup {
    uint32_t flags;
    const char *name;
    VECTOR(uint32_t) triangles;
    int material;
} DraftGroup;

typedef struct DraftMaterial {
    const char *name;
    Vec3 diffuse;
    float shininess;
    float opacity;
    const char *texture;
    const char *alpha_map;
} DraftMaterial;

typedef struct DraftKey {
    float time;
    Vec3 value;
} DraftKey;

typedef VECTOR(DraftKey) DraftKeys;

typedef struct DraftJoint {
    const char *name;
    const char *parent;
    Vec3 rotation, position, color;
    DraftKeys rotations, positions;
} DraftJoint;

typedef struct DraftComment {
    int index;
    const char *text;
} DraftComment;

typedef VECTOR(DraftComment) DraftComments;

typedef struct Ms3dDraft {
    uint32_t version;
    VECTOR(DraftVertex) vertices;
    VECTOR(DraftTriangle) triangles;
    VECTOR(DraftGroup) groups;
    VECTOR(DraftMaterial) materials;
    float frame_rate;
    int frames;
    VECTOR(DraftJoint) joints;

    /* The file ends before the first section of the tail whose sub-version is 0. */
    uint32_t comments_version, vertex_extras_version, joint_extras_version, model_extras_version;
    DraftComments group_comments, material_comments, joint_comments;
    const char *model_comment;
    uint32_t transparency_mode;
} Ms3dDraft;

/* Version 4 with the whole tail, at 25 frames a second for 10 frames, and nothing in it. */
NEVER_NULL Ms3dDraft *draft_empty(void);

/* A model that no loader minds: the groups Body and Lid, a square each, with the untextured materials Wood and Iron.
 * They follow the joint Base and its child Hinge, which have keys at frames 1 and 10. */
NEVER_NULL Ms3dDraft *draft_chest(void);

/* Each returns the number of what it adds. */
uint32_t draft_group(Ms3dDraft *draft, const char *name, int material);
uint32_t draft_material(Ms3dDraft *draft, const char *name, const char *texture);
uint32_t draft_joint(Ms3dDraft *draft, const char *name, const char *parent);
uint32_t draft_vertex(Ms3dDraft *draft, Vec3 position, int joint);
uint32_t draft_triangle(Ms3dDraft *draft, uint32_t group, uint32_t a, uint32_t b, uint32_t c); /* its normals are +z */

/* Four new vertices and two triangles. */
void draft_square(Ms3dDraft *draft, uint32_t group, int joint);

void draft_key(const Ms3dDraft *draft, DraftKeys *track, float frame);

/* Writes the draft as it is now. Returns the file. */
NEVER_NULL Node *add_ms3d(Scene *scene, const char *file_name, const Ms3dDraft *draft);
