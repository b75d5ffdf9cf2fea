/* A parsed W3D file: its chunks, the objects that they form, and all that does not fit the format. */
#pragma once

#include "base/name_map.h"
#include "formats/w3d/chunk.h"
#include "formats/w3d/misfit.h"

/* The strings of an object that have no fixed width. */
typedef struct W3dString {
    const W3dChunk *chunk;
    Bytes field;        /* with its terminator, if it has one */
    Bytes length_field; /* empty if the chunk's size is its length */
    bool names_texture;
} W3dString;

typedef VECTOR(W3dString) W3dStrings;

W3dStrings w3d_strings(Arena *arena, const W3dChunk *top);

/* The engine keeps a table of names for each of these. */
typedef enum W3dNamespace {
    W3D_NAMESPACE_NONE, /* lights, points and unknown chunks */
    W3D_NAMESPACE_RENDER_OBJECTS,
    W3D_NAMESPACE_HIERARCHIES,
    W3D_NAMESPACE_ANIMATIONS,
    W3D_NAMESPACES,
} W3dNamespace;

/* A top-level chunk. */
typedef struct W3dObject {
    const W3dChunk *chunk;
    const W3dChunk *header; /* the chunk that holds its name and version; may be NULL unless it is readable */
    const char *noun;       /* in the artist's terms: "mesh", "skeleton" */
    Bytes name_field;
    Bytes name;      /* as its header has it: "TURRET" */
    Bytes full_name; /* as the engine registers it: "TANK.TURRET", or "TANK_SKL.TANK_RUN" for an animation */
    W3dNamespace names;
    uint32_t version;
    bool readable; /* known, whole, and in agreement with its counts */

    /* A readable object has its strings, and the view that suits it, if one does. */
    W3dStrings strings;
    const struct W3dMesh *mesh;
    const struct W3dHierarchy *hierarchy;
    const struct W3dAnimation *animation;
    const struct W3dContainer *container;
} W3dObject;

typedef struct W3dFile {
    const W3dChunk *root; /* its payload is the file */
    VECTOR(W3dObject) objects;
    W3dMisfits misfits; /* those of one object stand together */
    NameMap by_name[W3D_NAMESPACES];
    bool whole;           /* framed to its end without damage, so what is not found in it is really absent */
    bool from_later_game; /* holds chunks or versions that only BFME or W3D Hub know */
} W3dFile;

/* Never fails: damage becomes misfits. The result borrows the bytes. */
NEVER_NULL const W3dFile *w3d_parse(Arena *arena, Bytes bytes);

/* The first object of that full name, which is the one that the engine keeps, or NULL. It may be unreadable. */
const W3dObject *w3d_find(const W3dFile *file, W3dNamespace names, Bytes full_name);

/* The readable skeleton of that name in this file, or NULL. */
const struct W3dHierarchy *w3d_find_hierarchy(const W3dFile *file, Bytes name);

/* The object that holds a chunk, or NULL for the file itself. */
const W3dObject *w3d_object_of(const W3dFile *file, const W3dChunk *chunk);

/* The noun and namespace that a top-level chunk's id stands for, and nothing else. */
W3dObject w3d_object_of_kind(W3dId id);

/* "TURRET" for "TANK.TURRET". A name without a dot stays whole. */
Bytes w3d_part_name(Bytes full_name);

/* "prefix.name", as the engine names a part of a model or an animation of a skeleton. */
Bytes w3d_joined_name(Arena *arena, Bytes prefix, Bytes name);

/* What a file can be said to lack. */

/* Whether a name that w3d_find misses is really absent, and not lost to damage that has a finding of its own. */
bool w3d_names_are_complete(const W3dFile *file);

/* The parts that the file's models ask for as "MODEL.PART", and that it holds only as "OTHER.PART", which nothing asks
 * for: the W3dObjects, by the name that is asked for. A tool that copies a model may overlook some of its parts. */
NameMap w3d_misnamed_parts(Arena *arena, const W3dFile *file, Bytes model);

/* The fields in which an object spells the name of a file: its own model's, or that of what it asks for. */
typedef struct W3dNameField {
    Bytes field;
    bool is_own;  /* it defines the name, or asks for something that the same file defines */
    bool is_pose; /* "SKELETON.ANIMATION" names two files; in any other name, only what precedes a dot names one */
} W3dNameField;

typedef VECTOR(W3dNameField) W3dNameFields;

/* Of the file's readable objects. */
W3dNameFields w3d_name_fields(Arena *arena, const W3dFile *file);
