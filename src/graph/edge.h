/* One reference from a file to something by its name. Every rule and query about names reads these, whether the name
 * stands in a model or in game data. */
#pragma once

#include "formats/game_ini/contents.h"
#include "project/resolve.h"

typedef enum EdgeKind {
    EDGE_SKELETON,
    EDGE_PART, /* or attachment */
    EDGE_BASE, /* of an aggregate */
    EDGE_POSE,
    EDGE_TEXTURE,
    EDGE_MODEL, /* these stand in game data */
    EDGE_ANIMATION,
    EDGE_DEFINITION, /* a block of game data, such as a particle system; these three have no target */
    EDGE_BONE,       /* or part */
    EDGE_WORD,       /* that a search has found, or with which the names of some files start */
} EdgeKind;

/* Only a certain name can be missing. A likely one can still be removed, and any keeps a file in use. */
typedef enum Certainty {
    MAY_BE,
    LIKELY, /* it names art, but the game may never look it up */
    CERTAIN,
} Certainty;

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
    Certainty certainty;
    Bytes name;
    Span at; /* which may be in the value of a #define */
    User user;
    const Resolution *target;
    const ProjectFile *file;     /* whose edge it is, though it may be written in an include */
    size_t number;               /* among that file's */
    const OutlineObject *object; /* the user, in a W3D file; NULL for a texture */
    const IniBlock *block;       /* the user, in game data */
    const IniContents *contents; /* these two for a name that a reader of game data knows */
    const IniName *ini;
    bool is_prefix; /* of the names that it means */
    bool is_drawn;  /* it is a model or animation of a Draw module */
    bool is_repeat; /* of an earlier name of art in the same file */
    bool is_alpha_map;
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

/* These two for an EDGE_BONE: whether it would find one of this name, and whether a part can stand in for a bone. */
bool edge_finds_bone(const Edge *edge, Bytes bone);
bool edge_finds_parts(const Edge *edge);

/* A copy that outlasts scratch memory. */
NEVER_NULL const Resolution *keep_resolution(const Viewpoint *from, Resolution resolution);

/* Each takes the view from a model. `file` is only for the spans. */

/* Appends the object's skeleton, then its parts or poses, in scratch memory. Those in its own file are among them. */
void add_object_edges(const Viewpoint *from, const Source *file, const OutlineObject *user, Edges *edges);

/* All that the model asks of other files, in scratch memory but for the targets: its objects' edges in their order,
 * then its textures. */
Edges model_edges(const Viewpoint *from, const Source *file);
