/* Describes any W3D chunk from the chunk table alone. */
#include "diff/describing.h"

#include "base/buffer.h"
#include "formats/w3d/property.h"
#include "formats/w3d/texture_names.h"

enum {
    RGBA_SIZE = 4,
    TEXTURE_FRAMES = 4, /* after its flags and its kind of animation */
    LONGEST_TEXT_SHOWN = 80,
};

/* Elsewhere the fourth byte of a colour is padding. */
static bool has_alpha(const W3dType *type)
{
    return type->id == W3D_DEFORM_DATA || type->id == W3D_EMITTER_INFO || type->id == W3D_EMITTER_PROPS ||
           type->id == W3D_PS2_SHADERS;
}

/* Returns the bytes that count. */
static Bytes add_field(Trait *trait, const W3dType *type, const Field *field, Bytes bytes)
{
    bool is_told_elsewhere = strcmp(field->name, "texture") == 0 || (type->version && strcmp(field->name, "name") == 0);
    if (field->type == FIELD_UNUSED || field->type == FIELD_VERSION)
        return NO_BYTES;
    if (field->type == FIELD_U8 && field->count == RGBA_SIZE && !has_alpha(type))
        bytes = bytes_slice(bytes, 0, RGB_SIZE);
    if (field->type == FIELD_F32)
        trait_add_floats(trait, bytes);
    else if (field->type == FIELD_NAME)
        trait_add_number(trait, is_told_elsewhere ? 0 : digest_of_name(text_in(bytes)));
    else
        trait_add_bytes(trait, bytes);
    return is_told_elsewhere ? NO_BYTES : bytes;
}

/* The records of a long array are data, and no settings. */
void trait_add_record(Trait *trait, const W3dType *type, const Layout *layout, Bytes record)
{
    bool holds_settings =
        type->id == W3D_SHADERS || (layout != type->element && type->id != W3D_SHADER_MATERIAL_PROPERTY);
    Reader reader = {.rest = record};
    FOR_EACH(const Field, field, *layout) {
        Bytes bytes = add_field(trait, type, field, reader_take(&reader, field_size(field)));
        if (holds_settings && bytes.size)
            settings_add_field(trait, field, bytes);
    }
}

static void add_property(Trait *trait, W3dProperty property)
{
    uint32_t floats = w3d_property_floats(property.type);
    int32_t number = property.type == W3D_PROPERTY_BOOLEAN ? bytes_u8(property.value, 0) : bytes_i32(property.value, 0);
    settings_add(trait->arena, &trait->settings, arena_string(trait->arena, text_in(property.name)),
                 floats ? floats_in_words(trait->arena, bytes_slice(property.value, 0, floats * sizeof(float)))
                        : arena_format(trait->arena, "%d", number));
}

static void add_text(Trait *trait, const W3dChunk *chunk)
{
    Bytes text = text_in(chunk->payload);
    const char *label = w3d_is(chunk, W3D_VERTEX_MATERIAL_NAME)  ? "name"
                        : w3d_is(chunk, W3D_VERTEX_MAPPER_ARGS0) ? "mapping arguments"
                        : w3d_is(chunk, W3D_VERTEX_MAPPER_ARGS1) ? "mapping arguments of stage 1"
                                                                 : "text";
    trait_add_bytes(trait, text);
    Buffer line = {0};
    for (Bytes rest = text; rest.size && line.size < LONGEST_TEXT_SHOWN;) {
        buffer_print(&line, line.size ? " " : "");
        buffer_append(&line, text_trim(text_next(&rest, '\n')));
    }
    settings_add(trait->arena, &trait->settings, label,
                 arena_format(trait->arena, "\"%.*s\"", LONGEST_TEXT_SHOWN, buffer_keep_string(&line, trait->arena)));
}

/* Some exporters write a texture's options even if none is set, and others leave them out. */
static bool sets_no_option(const W3dChunk *chunk)
{
    return w3d_is(chunk, W3D_TEXTURE_INFO) && !bytes_u32(chunk->payload, 0) &&
           bytes_u32(chunk->payload, TEXTURE_FRAMES) <= 1;
}

static void add_own_data(Trait *trait, const W3dChunk *chunk)
{
    const W3dType *type = chunk->type;
    if (sets_no_option(chunk))
        return;
    trait_add_number(trait, chunk->id);
    if (type && type->head)
        trait_add_record(trait, type, type->head, chunk->payload);
    if (w3d_texture_name(chunk).size)
        return;
    if (w3d_is(chunk, W3D_SHADER_MATERIAL_PROPERTY) && bytes_u32(chunk->payload, 0) != W3D_PROPERTY_TEXTURE)
        add_property(trait, w3d_property(chunk->payload));
    if (!type || type->shape == W3D_SHAPE_OPAQUE || type->shape == W3D_SHAPE_VARIABLE) {
        trait_add_bytes(trait, bytes_from(chunk->payload, type && type->head ? type->head->size : 0));
    } else if (type->shape == W3D_SHAPE_TEXT) {
        add_text(trait, chunk);
    } else if (type->shape == W3D_SHAPE_ARRAY) {
        Records records = w3d_records(chunk);
        for (uint32_t i = 0; i < records.count; i++)
            trait_add_record(trait, type, type->element, record_at(records, i));
    }
}

void trait_add_chunk(Trait *trait, const W3dChunk *top)
{
    W3D_FOR_SUBTREE(chunk, top)
        add_own_data(trait, chunk);
}

void add_to_settings(Feature *feature, const W3dChunk *chunk)
{
    const char *label = chunk->type ? arena_format(feature->arena, "%s chunk", chunk->type->name) : "unknown chunks";
    trait_add_chunk(trait_of(feature, ASPECT_SETTINGS, label), chunk);
}

void list_chunks(Feature *feature, const W3dChunk *top)
{
    W3D_FOR_SUBTREE(chunk, top) {
        const char *name = w3d_chunk_name(feature->arena, chunk);
        if (!sets_no_option(chunk) && !name_map_add(&feature->chunks_by_name, feature->arena, text_of(name), name))
            VECTOR_PUSH(feature->arena, &feature->chunks,
                        (ChunkKind){name, chunk == top ? NULL : w3d_chunk_name(feature->arena, w3d_parent(chunk))});
    }
}
