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
uint32_t builder_vertex(Builder *builder, ScenePart *part, SceneVertex vertex);

/* Leaves it out if a corner is SCENE_NONE. */
void builder_triangle(Builder *builder, ScenePart *part, SceneTriangle triangle);

/* `pose` is within `parent`, or within `origin` if that is SCENE_NONE. */
void builder_bone(Builder *builder, Bytes name, uint32_t parent, Pose origin, Pose pose);

/* From three floats between 0 and 1. */
Rgba color_of_floats(Bytes floats, float alpha);

/* Where an object of a W3D file stands. */
typedef struct Placement {
    Pose pose;
    uint32_t first_bone; /* of the skeleton that its skins follow, among the scene's */
    uint32_t bone_count;
    Visibility visibility;
} Placement;

/* The pose of the placement itself if it has no such bone. */
static inline Pose placement_bone(const Builder *builder, const Placement *placement, uint32_t bone)
{
    return bone < placement->bone_count ? builder->scene->bones.items[placement->first_bone + bone].pose
                                        : placement->pose;
}

void build_ms3d(Builder *builder, const Viewpoint *from, const Ms3dFile *file);
void build_w3d(Builder *builder, const Viewpoint *from, const W3dFile *file);
ScenePart build_w3d_mesh(Builder *builder, const Viewpoint *from, const W3dMesh *mesh, const Placement *placement);
