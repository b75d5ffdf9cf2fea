#include "formats/w3d/texture_names.h"

#include "base/text.h"
#include "formats/w3d/property.h"

enum {
    EMITTER_TEXTURE_SIZE = 260,
    SHAPE_TEXTURE = 116, /* in spheres and rings alike */
    SHAPE_TEXTURE_SIZE = 32,
    BUMP_MAP_FLAG = 0x1000
};

/* The engine skips the other two kinds of map in an old material. */
static bool map_is_loaded(const W3dChunk *map)
{
    return w3d_is(map, W3D_MATERIAL3_DC_MAP) || w3d_is(map, W3D_MATERIAL3_SI_MAP);
}

Bytes w3d_texture_field(const W3dChunk *chunk)
{
    switch (chunk->type ? chunk->type->id : W3D_FILE) {
    case W3D_TEXTURE_NAME:
        return chunk->payload;
    case W3D_MAP3_FILENAME:
        return map_is_loaded(w3d_parent(chunk)) ? chunk->payload : NO_BYTES;
    case W3D_SHADER_MATERIAL_PROPERTY:
        return w3d_property(chunk->payload).texture;
    case W3D_EMITTER_INFO:
        return bytes_slice(chunk->payload, 0, EMITTER_TEXTURE_SIZE);
    case W3D_SPHERE_DEFINITION: /* the id of a ring's too, and of an obsolete mesh header */
        return chunk->type->obsolete ? NO_BYTES : bytes_slice(chunk->payload, SHAPE_TEXTURE, SHAPE_TEXTURE_SIZE);
    default:
        return NO_BYTES;
    }
}

Bytes w3d_texture_name(const W3dChunk *chunk)
{
    return text_in(w3d_texture_field(chunk));
}

bool w3d_names_bump_map(const W3dChunk *chunk)
{
    return w3d_is(chunk, W3D_TEXTURE_NAME) &&
           (bytes_u16(w3d_payload(w3d_child(w3d_parent(chunk), W3D_TEXTURE_INFO)), 0) & BUMP_MAP_FLAG);
}
