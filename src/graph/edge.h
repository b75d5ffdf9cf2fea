/* One reference from a file to something by its name. Every rule and query about names reads these, whether the name
 * stands in a model or in game data. */
#pragma once

#include "project/resolve.h"

typedef enum EdgeKind {
    EDGE_SKELETON,
    EDGE_PART, /* or attachment */
    EDGE_BASE, /* of an aggregate */
    EDGE_POSE,
    EDGE_TEXTURE,
    EDGE_MODEL, /* these stand in game data */
    EDGE_ANIMATION,
} EdgeKind;

/* Where a name is written. */
typedef struct Span {
    const Source *file;
    uint32_t offset;
    uint32_t size;
    uint32_t room; /* for a name that moves no other byte */
    uint32_t line; /* in a text file; else 0 */
} Span;

/* What makes a reference: "mesh" TURRET, or "Object" AmericaTank. */
typedef struct User {
    const char *noun;
    Bytes name;
} User;

typedef struct Edge {
    EdgeKind kind;
    bool is_certain; /* else the game may never look the name up: it keeps a file in use, but is never missing */
    bool is_repeat;  /* of an earlier texture in the same file */
    bool is_alpha_map;
    Bytes name;
    Span at;
    User user;
    const OutlineObject *object; /* the user, in a W3D file; NULL for a texture */
    const Resolution *target;
} Edge;

typedef VECTOR(Edge) Edges;

static inline W3dNamespace edge_namespace(const Edge *edge)
{
    if (edge->kind == EDGE_SKELETON)
        return W3D_NAMESPACE_HIERARCHIES;
    return edge->kind == EDGE_POSE || edge->kind == EDGE_ANIMATION ? W3D_NAMESPACE_ANIMATIONS
                                                                   : W3D_NAMESPACE_RENDER_OBJECTS;
}

/* "skeleton", "base model" */
NEVER_NULL const char *edge_noun(const Edge *edge);

/* A copy that outlasts scratch memory. */
NEVER_NULL const Resolution *keep_resolution(Arena *kept, Resolution resolution);

/* Each takes the view from a model. `file` is only for the spans. */

/* Appends the object's skeleton, then its parts or poses, in scratch memory. Those in its own file are among them. */
void add_object_edges(const Viewpoint *from, const Source *file, const OutlineObject *user, Edges *edges);

/* All that the model asks of other files, in kept memory: its objects' edges in their order, then its textures. */
Edges model_edges(const Viewpoint *from, const Source *file);
