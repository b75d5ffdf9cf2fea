/* A named value of one of BFME's shader materials. */
#pragma once

#include "base/bytes.h"

typedef enum W3dPropertyType {
    W3D_PROPERTY_TEXTURE = 1,
    W3D_PROPERTY_FLOAT = 2, /* and then vectors of two and three */
    W3D_PROPERTY_VECTOR4 = 5,
    W3D_PROPERTY_INTEGER = 6,
    W3D_PROPERTY_BOOLEAN = 7
} W3dPropertyType;

/* Both strings include their terminators. A part that the payload cuts short is empty. */
typedef struct W3dProperty {
    uint32_t type;
    Bytes name_length;
    Bytes name;
    Bytes texture_length; /* these two of a texture alone */
    Bytes texture;
    Bytes value; /* of the other types: all that follows the name */
} W3dProperty;

static inline W3dProperty w3d_property(Bytes payload)
{
    Reader reader = {.rest = payload};
    W3dProperty property = {.type = reader_u32(&reader)};
    property.name_length = reader_take(&reader, sizeof(uint32_t));
    property.name = reader_take(&reader, bytes_u32(property.name_length, 0));
    property.value = reader_take(&(Reader){reader.rest, reader.overrun}, reader.rest.size);
    if (property.type == W3D_PROPERTY_TEXTURE) {
        property.texture_length = reader_take(&reader, sizeof(uint32_t));
        property.texture = reader_take(&reader, bytes_u32(property.texture_length, 0));
    }
    return property;
}

/* How many floats a value of this type has, or 0. */
static inline uint32_t w3d_property_floats(uint32_t type)
{
    return type >= W3D_PROPERTY_FLOAT && type <= W3D_PROPERTY_VECTOR4 ? type - W3D_PROPERTY_FLOAT + 1 : 0;
}
