/* A model as something to draw, in one form for W3D and MS3D. Everything stands in the model's own space, at rest
 * until scene_posed moves it. Every number is finite and every index is in range, whatever the file holds. Once it is
 * built, any thread may read it. */
#pragma once

#include "formats/elements.h"
#include "formats/image/pixels.h"
#include "project/resolve.h"
#include "scene/motion.h"

#define SCENE_NONE UINT32_MAX
#define EVERY_FRAME UINT32_MAX

enum {
    EXPORTED_TEXTURE_SIDE = 1024 /* a scene with this also has the textures that are not drawn */
};

typedef enum TextureState {
    TEXTURE_LOADED,
    TEXTURE_MISSING, /* from the project and the bases */
    TEXTURE_UNKNOWN, /* it may well be there, but its pixels cannot be had */
} TextureState;

typedef struct SceneTexture {
    Bytes name;
    TextureState state;
    const char *lack;      /* why it is unknown, as docs/pictures.md words that; or NULL */
    VECTOR(Pixels) levels; /* down to one pixel. Unless it is loaded, that is all: magenta, or grey */
} SceneTexture;

typedef enum Blend {
    BLEND_OPAQUE,
    BLEND_ALPHA_TEST,
    BLEND_ALPHA,
    BLEND_ADD,
    BLEND_MULTIPLY,
} Blend;

/* A point shows texture * vertex colour * (color * light + glow). Its bytes are a key, so it has no padding. */
typedef struct SceneMaterial {
    uint32_t texture; /* or SCENE_NONE */
    Blend blend;
    Rgba color;
    Rgba glow;
    bool clamps_u;
    bool clamps_v;
    bool is_two_sided;
    bool is_reflection; /* its texture follows the normals, not the UVs */
} SceneMaterial;

typedef struct SceneVertex {
    Vec3 position;
    Vec3 normal; /* of unit length, or zero */
    float u, v;  /* from the top left */
    Rgba color;
    uint32_t number; /* in the file. Several may share one */
} SceneVertex;

enum {
    BONES_OF_A_VERTEX = 4
};

/* The shares add up to 1, or are all 0 if no bone moves the vertex. Slots that are not used come last, and are 0. */
typedef struct SceneWeights {
    uint32_t bones[BONES_OF_A_VERTEX];
    float shares[BONES_OF_A_VERTEX];
} SceneWeights;

typedef struct SceneTriangle {
    uint32_t corners[3]; /* among its part's vertices, counter-clockwise */
    uint32_t material;
    uint32_t number; /* in the file */
} SceneTriangle;

typedef enum Visibility {
    PART_SHOWN,
    PART_HIDDEN, /* by its own flag */
    PART_SPARE,  /* the file has it, but its finest level of detail does not use it */
} Visibility;

/* A mesh, or a group of an MS3D file. */
typedef struct ScenePart {
    Bytes name;  /* as findings spell it */
    bool is_own; /* else it comes from another file, and no finding on this one is about it */
    Visibility visibility;
    uint32_t bone; /* that it hangs from, and that may hide it; or SCENE_NONE */
    VECTOR(SceneVertex) vertices;
    VECTOR(SceneWeights) weights; /* one for each vertex */
    VECTOR(SceneTriangle) triangles;
} ScenePart;

typedef struct SceneBone {
    Bytes name;
    uint32_t parent; /* an earlier one, or SCENE_NONE */
    uint32_t base;   /* its parent, or for a root the bone that its model hangs from; or SCENE_NONE */
    uint32_t number; /* by which animations know it; SCENE_NONE in a model that hangs from another */
    Pose local;      /* at rest, within its base */
    Pose pose;
    float opacity;
} SceneBone;

typedef struct SceneBox {
    Bytes name;
    Pose pose;        /* of its centre */
    Vec3 extent;      /* from there to a corner */
    uint32_t bone;    /* or SCENE_NONE */
    bool is_oriented; /* so it turns with that */
} SceneBox;

typedef struct ModelScene {
    bool is_ms3d;   /* so Y is up, not Z, and triangles and vertices are numbered through the file, not in each part */
    bool is_cut;    /* something was left out at one of the limits */
    Bytes skeleton; /* the one that animations move; or empty */
    Bytes lost_skeleton; /* one that could not be had, so that parts lie out of place; or empty */
    VECTOR(ScenePart) parts;
    VECTOR(SceneMaterial) materials;
    VECTOR(SceneTexture) textures;
    VECTOR(SceneBone) bones;
    VECTOR(SceneBox) boxes;
    const Motion *motion; /* or NULL */
    uint32_t frame;
} ModelScene;

static inline float part_opacity(const ModelScene *scene, const ScenePart *part)
{
    return part->bone == SCENE_NONE ? 1 : scene->bones.items[part->bone].opacity;
}

/* Never fails: a damaged model gives what can safely be drawn. `from` is the view from the model, and needs no outline.
 * Textures are halved until no side is longer than `texture_side`. The scene borrows nothing from the model. */
NEVER_NULL const ModelScene *scene_of_model(Arena *arena, const Viewpoint *from, const Model *model,
                                            uint32_t texture_side);

/* The model's animation of this name; or else the one that the game would ask its file for, or its first; NULL if it
 * has none. `from` is the view from the model, from which the motion borrows. */
const Motion *motion_of_model(Arena *arena, const Viewpoint *from, const Model *model, Bytes name);

/* Where each bone of a scene at rest stands at a frame, in the model's space. `room` and `states` have an item for each
 * bone. */
void scene_sample(const ModelScene *rest, const Motion *motion, uint32_t frame, BoneState *room, BoneState *states);

/* A scene at rest, moved to a frame; or with EVERY_FRAME left at rest, for its export to give them all. It borrows from
 * both. */
NEVER_NULL const ModelScene *scene_posed(Arena *arena, const ModelScene *rest, const Motion *motion, uint32_t frame);

typedef struct FittingAnimation {
    Bytes name; /* in full; empty in MS3D */
    const ProjectFile *file;
    const char *path; /* as the caller would name the file */
} FittingAnimation;

typedef VECTOR(FittingAnimation) FittingAnimations;

/* One for each loose file that has any, without its `path`. This and the next read the outline of every model. */
FittingAnimations animations_of_skeleton(Arena *arena, const Project *project, Bytes skeleton);

/* The model whose name starts most like the animation's file, or NULL if there is none. */
const ProjectFile *model_of_skeleton(const Project *project, Bytes skeleton, const char *animation_file);

/* A scene for a program that draws it itself, such as a web page. docs/pictures.md describes the layout. `fitting` may
 * be NULL. */
void scene_export(const ModelScene *scene, const FittingAnimations *fitting, const char *skin, Buffer *out);

/* What one finding is about. If none of its elements is in the scene, the whole mesh or box is marked. */
typedef struct Highlight {
    Bytes part; /* the name of a mesh, group or box; may be empty */
    const Element *items;
    size_t count;
} Highlight;

typedef struct Shot {
    const ModelScene *scene;
    VECTOR(Highlight) highlights;
    uint32_t width, height;
    const struct Shot *other; /* or NULL. It is framed too, so two shots that name each other get the same camera */
} Shot;

/* What a picture cannot say by itself. */
typedef struct Drawn {
    Bytes distant;   /* the name of a part or bone that lies too far from the rest to be in it; or empty */
    bool is_outline; /* the surfaces barely show, as those of an effect may, so their edges are drawn */
} Drawn;

/* Appends a PNG of the scene, with the elements of findings marked. Any thread may draw, also the same scene. */
Drawn picture_draw(const Shot *shot, Buffer *out);
