#include "formats/w3d/file.h"

#include "formats/w3d/property.h"

enum {
    USER_TEXT_LENGTH = 4
};

static W3dString user_text_of(const W3dChunk *chunk)
{
    Bytes length = bytes_slice(chunk->payload, USER_TEXT_LENGTH, sizeof(uint32_t));
    return (W3dString){chunk, bytes_slice(chunk->payload, chunk->type->head->size, bytes_u32(length, 0)), length,
                       false};
}

W3dStrings w3d_strings(Arena *arena, const W3dChunk *top)
{
    W3dStrings strings = {0};
    W3D_FOR_SUBTREE(chunk, top) {
        const W3dType *type = chunk->type;
        if (type && type->shape == W3D_SHAPE_TEXT) {
            bool names_texture = type->id == W3D_TEXTURE_NAME || type->id == W3D_MAP3_FILENAME;
            VECTOR_PUSH(arena, &strings, (W3dString){chunk, chunk->payload, NO_BYTES, names_texture});
        } else if (w3d_is(chunk, W3D_EMITTER_USER_DATA)) {
            VECTOR_PUSH(arena, &strings, user_text_of(chunk));
        } else if (w3d_is(chunk, W3D_SHADER_MATERIAL_PROPERTY)) {
            W3dProperty property = w3d_property(chunk->payload);
            VECTOR_PUSH(arena, &strings, (W3dString){chunk, property.name, property.name_length, false});
            if (property.type == W3D_PROPERTY_TEXTURE)
                VECTOR_PUSH(arena, &strings, (W3dString){chunk, property.texture, property.texture_length, true});
        }
    }
    return strings;
}
