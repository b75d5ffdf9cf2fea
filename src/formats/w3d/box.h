/* A collision or bounding box, which is one record. */
#pragma once

#include "base/geometry.h"
#include "formats/w3d/file.h"

typedef struct W3dBox {
    Vec3 center;
    Vec3 extent;      /* from the centre to a corner */
    bool is_oriented; /* turns with its bone */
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
        CENTER = 44,
        EXTENT = 56
    };
    Bytes record = object->chunk->payload;
    return (W3dBox){bytes_vec3(record, CENTER), bytes_vec3(record, EXTENT), bytes_u32(record, ATTRIBUTES) & ORIENTED};
}
