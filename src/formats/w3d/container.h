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

typedef struct W3dContainer {
    const W3dObject *object;
    Bytes hierarchy_field; /* empty unless it is an HLod or HModel */
    Bytes hierarchy;
    uint32_t level_count;
    VECTOR(W3dPart) parts;
} W3dContainer;

NEVER_NULL const W3dContainer *w3d_view_container(Arena *arena, const W3dObject *object);
