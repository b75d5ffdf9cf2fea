/* An object that is made of others, which it names: an HLod, HModel, LODModel, collection or aggregate. */
#pragma once

#include "formats/w3d/file.h"

typedef enum W3dRole {
    W3D_ROLE_PART,
    W3D_ROLE_ATTACHMENT, /* in an HLod's aggregate array, or in an aggregate */
    W3D_ROLE_PROXY,      /* a label for the level editor, which names no object */
    W3D_ROLE_BASE,       /* the model that an aggregate adds to */
} W3dRole;

typedef struct W3dPart {
    const W3dChunk *chunk;
    Bytes name_field;
    Bytes name;       /* the full name that the engine looks up */
    Bytes bone_field; /* an index, or a name in an aggregate; empty where parts have no bones */
    uint32_t bone;    /* shifted as the engine shifts it */
    uint32_t level;   /* of detail, in the order of the file: an HLod's last is the finest, a LODModel's first */
    W3dRole role;
} W3dPart;

/* A level of detail of an HLod. */
typedef struct W3dLevel {
    const W3dChunk *chunk;
    float max_screen_size; /* above this share of the screen, a finer level takes over */
    uint32_t part_count;
} W3dLevel;

typedef struct W3dContainer {
    const W3dObject *object;
    Bytes hierarchy_field; /* empty unless it is an HLod or HModel */
    Bytes hierarchy;
    uint32_t level_count;
    bool lacks_levels; /* an HLod or LODModel that neither declares nor holds any */
    VECTOR(W3dPart) parts;
    VECTOR(W3dLevel) levels; /* of an HLod */
} W3dContainer;

NEVER_NULL const W3dContainer *w3d_view_container(Arena *arena, const W3dObject *object);

static inline bool w3d_is_container(const W3dChunk *top)
{
    return w3d_is(top, W3D_HLOD) || w3d_is(top, W3D_HMODEL) || w3d_is(top, W3D_LODMODEL) ||
           w3d_is(top, W3D_COLLECTION) || w3d_is(top, W3D_AGGREGATE);
}
