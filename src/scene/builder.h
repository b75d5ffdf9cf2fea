/* A scene under construction, and the limits that keep a hostile model from making it large. Private to this folder. */
#pragma once

#include "formats/w3d/mesh.h"
#include "scene/scene.h"

#define WHITE ((Rgba){UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX})

typedef struct Builder {
    Arena *arena;   /* the scene's */
    Arena *scratch; /* until it is built */
    ModelScene *scene;
    uint32_t texture_side;
    NameMap materials, textures; /* their numbers */
    uint64_t elements;           /* triangles, vertices and bones so far */
    uint64_t bytes_read;
    uint64_t pixels_decoded;
    uint64_t pixels_kept;
} Builder;

/* Whether there is room for so many more triangles, vertices or bones. */
bool builder_admits(Builder *builder, uint64_t elements);

/* Reads another file, if the limits allow. `source` may be NULL. */
bool builder_read(Builder *builder, const Source *source, Buffer *contents);

/* These return the number of an equal one, if there is one. */
uint32_t builder_texture(Builder *builder, const Viewpoint *from, Bytes name);
uint32_t builder_material(Builder *builder, SceneMaterial material);

/* Returns its number, or SCENE_NONE if it lies nowhere. Mends its other fields. */
uint32_t builder_vertex(Builder *builder, ScenePart *part, SceneVertex vertex, SceneWeights weights);

/* Leaves it out if a corner is SCENE_NONE. */
void builder_triangle(Builder *builder, ScenePart *part, SceneTriangle triangle);

/* Works out its pose. */
void builder_bone(Builder *builder, SceneBone bone);

/* A bone that lies nowhere is put on its base, so that what hangs from it can still be seen. */
Pose bone_placed(Pose base, Pose local);

static inline Pose builder_pose(const Builder *builder, uint32_t bone)
{
    return bone == SCENE_NONE ? REST_POSE : builder->scene->bones.items[bone].pose;
}

Vec3 unit_or_zero(Vec3 vector);

/* From three floats between 0 and 1. */
Rgba color_of_floats(Bytes floats, float alpha);

/* Where an object of a W3D file stands. */
typedef struct Placement {
    uint32_t bone;       /* among the scene's, or SCENE_NONE */
    uint32_t first_bone; /* of the skeleton that its skins follow, among the scene's */
    uint32_t bone_count;
    Visibility visibility;
} Placement;

/* The placement's own if its skeleton has no such bone. */
static inline uint32_t placement_bone(const Placement *placement, uint32_t number)
{
    return number < placement->bone_count ? placement->first_bone + number : placement->bone;
}

void build_ms3d(Builder *builder, const Viewpoint *from, const Ms3dFile *file);
void build_w3d(Builder *builder, const Viewpoint *from, const W3dFile *file);
ScenePart build_w3d_mesh(Builder *builder, const Viewpoint *from, const W3dMesh *mesh, const Placement *placement);
