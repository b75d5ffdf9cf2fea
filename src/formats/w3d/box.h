/* A collision or bounding box, which is one record. */
#pragma once

#include "base/geometry.h"
#include "formats/w3d/file.h"

/* Among the attributes of a box, and of a mesh. */
typedef enum W3dCollision {
    W3D_COLLIDES_PHYSICALLY = 0x10,
    W3D_COLLIDES_WITH_SHOTS = 0x20,
    W3D_COLLIDES_VIS = 0x40,
    W3D_COLLISION_BITS = 0xFF0,
} W3dCollision;

enum {
    W3D_BOX_CENTER = 44 /* its offset in the record */
};

typedef struct W3dBox {
    Vec3 center;
    Vec3 extent;      /* from the centre to a corner */
    bool is_oriented; /* turns with its bone */
    uint16_t collision;
} W3dBox;

static inline bool w3d_is_box(const W3dObject *object)
{
    return object->readable && w3d_is(object->chunk, W3D_BOX);
}

static inline W3dBox w3d_box(const W3dObject *object)
{
    enum {
        ATTRIBUTES = 4,
        ORIENTED = 1,
        EXTENT = 56
    };
    Bytes record = object->chunk->payload;
    uint32_t attributes = bytes_u32(record, ATTRIBUTES);
    return (W3dBox){bytes_vec3(record, W3D_BOX_CENTER), bytes_vec3(record, EXTENT), attributes & ORIENTED,
                    attributes & W3D_COLLISION_BITS};
}
