/* Describes any W3D chunk from the chunk table alone. */
#include "diff/describing.h"

#include "base/text.h"
#include "formats/w3d/texture_names.h"

enum {
    RGBA_SIZE = 4,
};

/* Elsewhere the fourth byte of a colour is padding. */
static bool has_alpha(const W3dType *type)
{
    return type->id == W3D_DEFORM_DATA || type->id == W3D_EMITTER_INFO || type->id == W3D_EMITTER_PROPS ||
           type->id == W3D_PS2_SHADERS;
}

static void add_field(Arena *arena, Trait *trait, const W3dType *type, const Field *field, Bytes bytes)
{
    bool is_told_elsewhere = strcmp(field->name, "texture") == 0 || (type->version && strcmp(field->name, "name") == 0);
    if (field->type == FIELD_F32)
        trait_add_floats(arena, trait, bytes);
    else if (field->type == FIELD_NAME)
        trait_add_number(trait, is_told_elsewhere ? 0 : digest_of_name(text_in(bytes)));
    else if (field->type == FIELD_U8 && field->count == RGBA_SIZE && !has_alpha(type))
        trait_add_bytes(trait, bytes_slice(bytes, 0, RGB_SIZE));
    else if (field->type != FIELD_UNUSED && field->type != FIELD_VERSION)
        trait_add_bytes(trait, bytes);
}

void trait_add_record(Arena *arena, Trait *trait, const W3dType *type, const Layout *layout, Bytes record)
{
    Reader reader = {.rest = record};
    FOR_EACH(const Field, field, *layout)
        add_field(arena, trait, type, field, reader_take(&reader, field_size(field)));
}

static void add_own_data(Arena *arena, Trait *trait, const W3dChunk *chunk)
{
    const W3dType *type = chunk->type;
    trait_add_number(trait, chunk->id);
    if (type && type->head)
        trait_add_record(arena, trait, type, type->head, chunk->payload);
    if (w3d_texture_name(chunk).size)
        return;
    if (!type || type->shape == W3D_SHAPE_OPAQUE || type->shape == W3D_SHAPE_VARIABLE) {
        trait_add_bytes(trait, bytes_from(chunk->payload, type && type->head ? type->head->size : 0));
    } else if (type->shape == W3D_SHAPE_TEXT) {
        trait_add_bytes(trait, text_in(chunk->payload));
    } else if (type->shape == W3D_SHAPE_ARRAY) {
        Records records = w3d_records(chunk);
        for (uint32_t i = 0; i < records.count; i++)
            trait_add_record(arena, trait, type, type->element, record_at(records, i));
    }
}

void trait_add_chunk(Arena *arena, Trait *trait, const W3dChunk *top)
{
    W3D_FOR_SUBTREE(chunk, top)
        add_own_data(arena, trait, chunk);
}

void add_to_settings(Arena *arena, Feature *feature, const W3dChunk *chunk)
{
    const char *label = chunk->type ? arena_format(arena, "%s chunk", chunk->type->name) : "unknown chunks";
    trait_add_chunk(arena, trait_of(arena, feature, ASPECT_SETTINGS, label), chunk);
}

void list_chunks(Arena *arena, Feature *feature, const W3dChunk *top)
{
    W3D_FOR_SUBTREE(chunk, top) {
        const char *name = w3d_chunk_name(arena, chunk);
        if (!name_map_add(&feature->chunks_by_name, arena, text_of(name), name))
            VECTOR_PUSH(arena, &feature->chunks,
                        (ChunkKind){name, chunk == top ? NULL : w3d_chunk_name(arena, w3d_parent(chunk))});
    }
}
