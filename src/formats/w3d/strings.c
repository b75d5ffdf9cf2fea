#include "formats/w3d/strings.h"

enum {
    LENGTH_OFFSET = 4, /* in both heads that count a string */
    TEXTURE_PROPERTY = 1
};

static W3dString counted_string(const W3dChunk *chunk, uint64_t length_offset, uint64_t text_offset, bool names_texture)
{
    Bytes length = bytes_slice(chunk->payload, length_offset, sizeof(uint32_t));
    return (W3dString){chunk, bytes_slice(chunk->payload, text_offset, bytes_u32(length, 0)), length, names_texture};
}

W3dStrings w3d_strings(Arena *arena, const W3dChunk *top)
{
    W3dStrings strings = {0};
    W3D_FOR_SUBTREE(chunk, top) {
        const W3dType *type = chunk->type;
        if (type && type->shape == W3D_SHAPE_TEXT) {
            bool names_texture = type->id == W3D_TEXTURE_NAME || type->id == W3D_MAP3_FILENAME;
            VECTOR_PUSH(arena, &strings, (W3dString){chunk, chunk->payload, NO_BYTES, names_texture});
        } else if (w3d_is(chunk, W3D_EMITTER_USER_DATA) || w3d_is(chunk, W3D_SHADER_MATERIAL_PROPERTY)) {
            W3dString first = counted_string(chunk, LENGTH_OFFSET, type->head->size, false);
            uint64_t behind = type->head->size + first.field.size;
            VECTOR_PUSH(arena, &strings, first);
            if (type->id == W3D_SHADER_MATERIAL_PROPERTY && bytes_u32(chunk->payload, 0) == TEXTURE_PROPERTY)
                VECTOR_PUSH(arena, &strings, counted_string(chunk, behind, behind + sizeof(uint32_t), true));
        }
    }
    return strings;
}
