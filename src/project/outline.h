/* What is kept of a model once its bytes are gone: the names that it defines, and those that it asks for.
 * Rules that need a second file work on outlines, so that a whole repository's fit in memory. */
#pragma once

#include "formats/model.h"
#include "formats/w3d/container.h"
#include "formats/w3d/material.h"

typedef struct OutlineBone {
    Bytes name;
    uint32_t parent;
} OutlineBone;

/* Where a model spells a name. */
typedef struct NameField {
    uint32_t offset;
    uint16_t size; /* these two stop at 65,535 */
    uint16_t room; /* without the terminator */
} NameField;

typedef struct OutlinePart {
    Bytes name;
    NameField field;
    uint32_t bone;
    W3dRole role;
    const char *bone_name; /* in place of the number, for an aggregate's attachment; else NULL */
    uint32_t level;        /* of detail; manifests do not hold it */
} OutlinePart;

typedef struct OutlineTexture {
    Bytes name;
    Bytes user; /* the name of the object, or of the MS3D material */
    const char *user_noun;
    NameField field;
    bool is_bump_map;
    bool is_alpha_map;
} OutlineTexture;

typedef struct BoneNeeds {
    uint32_t count;  /* one more than the highest bone */
    uint32_t offset; /* of its first mention */
} BoneNeeds;

typedef struct OutlineObject {
    Bytes name; /* in full */
    const char *noun;
    W3dId id;
    W3dNamespace names;
    uint32_t offset; /* of its chunk */
    uint32_t size;   /* with the chunk's header, as its size field has it */
    bool readable;
    bool moves;               /* an animation that has a channel and a second frame */
    W3dAppearance appearance; /* of a mesh. Manifests hold neither of these two */
    uint16_t collision;       /* nor these two: the W3dCollision bits of a mesh or box */
    bool is_oriented;         /* of a box */
    uint32_t frame_count;     /* of an animation; 0 in a manifest */
    Bytes skeleton;           /* that a container or animation names */
    NameField skeleton_field;
    BoneNeeds needs;        /* of a skin's vertices, of channels or of a morph's map */
    BoneNeeds second_needs; /* of the vertices that have a second bone, which only some games read */
    SLICE(OutlineBone) bones;
    SLICE(OutlinePart) parts; /* of a container, or the poses of a morph animation */
} OutlineObject;

typedef struct Outline {
    SLICE(OutlineObject) objects;
    SLICE(OutlineTexture) textures; /* one for each mention */
    NameMap *by_name;               /* one for each namespace, or NULL while a search through the objects is as quick */
    bool whole;                     /* so what it does not list is really absent */
    bool from_later_game;
    bool has_strays;    /* known only of a project's file */
    uint16_t collision; /* of all its objects */
} Outline;

/* Borrows nothing from the model. */
NEVER_NULL Outline *outline_of(Arena *arena, const Model *model);

/* An object of which a list tells only the kind and the name. */
static inline OutlineObject outline_object_named(W3dId id, Bytes name)
{
    W3dObject kind = w3d_object_of_kind(id);
    return (OutlineObject){.name = name, .noun = kind.noun, .id = id, .names = kind.names};
}

/* For an outline that was filled by hand: keeps outline_find quick however many objects it has. */
void outline_index(Arena *arena, Outline *outline);

/* The first object of that full name, or NULL. */
const OutlineObject *outline_find(const Outline *outline, W3dNamespace names, Bytes name);

/* Whether some of it could not be read. */
bool outline_is_damaged(const Outline *outline);

/* The name, without extension, of the file that the engine opens for an object's full name. Empty for none. */
Bytes home_stem(W3dNamespace names, Bytes name);

/* Whether the engine would look for the object in another file than the one with this stem. */
bool outline_is_stray(const OutlineObject *object, Bytes file_stem);

static inline bool outline_is_morph(const OutlineObject *object)
{
    return object->id == W3D_MORPH_ANIMATION;
}
