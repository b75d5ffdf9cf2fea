/* Names and strings against the room that the format and the loaders have for them. */
#include "rules/name/family.h"

enum {
    NARROWEST_NAME_FIELD = 16
};

static const char *field_label(const W3dChunk *chunk, const Field *field)
{
    if (strcmp(field->name, "hierarchy") == 0)
        return "skeleton";
    if (strcmp(field->name, "name") != 0)
        return field->name;
    if (w3d_is(chunk, W3D_PIVOTS))
        return "bone";
    bool names_part = w3d_is(chunk, W3D_HLOD_SUB_OBJECT) || w3d_is(chunk, W3D_AGGREGATE_INFO) || chunk->type->counted;
    return names_part ? "part" : "object";
}

static void check_records(Lint *lint, const W3dChunk *chunk, const Layout *layout, Records records)
{
    uint32_t offset = 0;
    FOR_EACH(const Field, field, *layout) {
        for (uint32_t i = 0; field->type == FIELD_NAME && i < records.count; i++) {
            Bytes name = bytes_slice(record_at(records, i), offset, field->count);
            if (!text_is_terminated(name))
                report(lint, name, "the %s name %s fills all %u bytes of its field, but at most %u fit",
                       field_label(chunk, field), shown(lint, name), field->count, field->count - 1);
        }
        offset += field_size(field);
    }
}

static void check_fields(Lint *lint, const W3dObject *object)
{
    W3D_FOR_SUBTREE(chunk, object->chunk) {
        const W3dType *type = chunk->type;
        if (type && type->head && type->head->size >= NARROWEST_NAME_FIELD)
            check_records(lint, chunk, type->head,
                          records_of(bytes_slice(chunk->payload, 0, type->head->size), type->head->size));
        if (type && type->element && type->element->items[0].type == FIELD_NAME)
            check_records(lint, chunk, type->element, w3d_records(chunk));
    }
}

static const Rule unterminated = {
    .id = "name/unterminated",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .symptoms = SYMPTOM_INVISIBLE | SYMPTOM_CRASH,
    .summary = "A name fills its field and has no terminator",
    .meaning =
        "A name's field has 16 or 32 bytes, and the last is for its terminator: 15 or 31 characters is the limit. "
        "Max cuts longer names; Blender lets them fill the field. The game joins a skeleton's name to its "
        "animation's, and an HModel's to its parts', in 32 bytes, which only terminated names are sure to fit.",
    .effect =
        "The name runs on into whatever follows it, so the game does not find it, and may overflow a buffer with it.",
    .evidence =
        "meshmdlio.cpp: MeshModelClass::Load_W3D; hrawanim.cpp: HRawAnimClass::Load_W3D; hmdldef.cpp: read_connection",
    .remedy = "Shorten the name in Blender or Max, and wherever the game's data uses it. A model takes its name from "
              "the file that you export to.",
    .check.object = check_fields,
};

/* The stack buffer that the loader reads a whole chunk into, or SIZE_MAX if it makes room. */
static size_t buffer_size_for(const W3dChunk *chunk)
{
    enum {
        NAME_BUFFER = 256,
        OLD_MAP_BUFFER = 512
    };
    if (w3d_is(chunk, W3D_TEXTURE_NAME) || w3d_is(chunk, W3D_VERTEX_MATERIAL_NAME) || w3d_is(chunk, W3D_MATERIAL3_NAME))
        return NAME_BUFFER;
    return w3d_is(chunk, W3D_MAP3_FILENAME) ? OLD_MAP_BUFFER : SIZE_MAX;
}

static const char *string_label(const W3dString *string)
{
    if (string->names_texture)
        return "texture name";
    switch (string->chunk->type->id) {
    case W3D_VERTEX_MATERIAL_NAME:
    case W3D_MATERIAL3_NAME:
        return "material name";
    case W3D_VERTEX_MAPPER_ARGS0:
    case W3D_VERTEX_MAPPER_ARGS1:
        return "mapper's text";
    case W3D_MESH_USER_TEXT:
    case W3D_SHDMESH_USER_TEXT:
    case W3D_EMITTER_USER_DATA:
        return "user text";
    default:
        return "name";
    }
}

/* Only editors read user text, and the engines that read shader properties are not public. */
static bool is_read_by_games(const W3dString *string)
{
    return !string->length_field.size && !w3d_is(string->chunk, W3D_MESH_USER_TEXT) &&
           !w3d_is(string->chunk, W3D_SHDMESH_USER_TEXT);
}

/* A name that leads nowhere once it is terminated has probably lost more than its terminator. */
static bool lacks_only_terminator(const Lint *lint, const W3dString *string)
{
    if (w3d_is(string->chunk, W3D_COLLECTION_OBJ_NAME))
        return w3d_find(lint->w3d, W3D_NAMESPACE_RENDER_OBJECTS, string->field) != NULL;
    return string->field.size < buffer_size_for(string->chunk) &&
           (!string->names_texture || string->field.size >= SHORTEST_TEXTURE_NAME);
}

static void check_terminators(Lint *lint, const W3dObject *object)
{
    FOR_EACH(const W3dString, string, object->strings) {
        Bytes text = string->field;
        bool is_read = is_read_by_games(string);
        bool has_other_fault = text.size > buffer_size_for(string->chunk) || (!text.size && string->names_texture);
        if (text_is_terminated(text) || has_other_fault || (!text.size && !is_read))
            continue;
        report_as(lint, is_read ? SEVERITY_ERROR : SEVERITY_WARNING, text, "the %s %s has no terminator",
                  string_label(string), shown(lint, text));
        if (!lacks_only_terminator(lint, string) || !offer_repair(lint, REPAIR_SAFE))
            continue;
        describe_change(lint, "size of the %s %s: %zu -> %zu, with a terminator", string_label(string),
                        shown(lint, text), text.size, text.size + 1);
        edit_splice(lint, string->chunk, bytes_end(text), (Bytes){(const uint8_t *)"", 1});
        if (string->length_field.size)
            change_number(lint, "its length", string->length_field, (uint32_t)text.size + 1);
    }
}

static const Rule string_unterminated = {
    .id = "name/string-unterminated",
    .severity = SEVERITY_ERROR,
    .harm = HARM_MISSING,
    .repair = REPAIR_SAFE,
    .summary = "A string of variable length has no terminator",
    .meaning =
        "Texture and material names, mapper arguments and other strings are stored with their terminator, and no "
        "loader adds one. It is a warning in user text, which only editors read, and in BFME's shader properties.",
    .effect = "Whatever lies after the string in memory is read as part of it.",
    .evidence = "texture.cpp: Load_Texture; vertmaterial.cpp: VertexMaterialClass::Load_W3D; collect.cpp: "
                "CollectionDefClass::Load",
    .remedy = "Export the model again, with a current exporter.",
    .repairs = "adds the terminator",
    .check.object = check_terminators,
};

static void check_string_sizes(Lint *lint, const W3dObject *object)
{
    FOR_EACH(const W3dString, string, object->strings) {
        size_t room = buffer_size_for(string->chunk);
        if (string->field.size <= room)
            continue;
        Bytes text = text_in(string->field);
        Bytes padding = bytes_from(string->field, text.size + 1);
        report(lint, string->field, "the %s %s takes %zu bytes, but the game has room for %zu", string_label(string),
               shown(lint, text), string->field.size, room);
        if (text.size < room && offer_repair(lint, scan_all_zero(padding) ? REPAIR_SAFE : REPAIR_UNSAFE)) {
            describe_change(lint, "size of the %s %s: %zu -> %zu", string_label(string), shown(lint, text),
                            string->field.size, text.size + 1);
            edit_splice(lint, string->chunk, padding, NO_BYTES);
        }
    }
}

static const Rule string_too_long = {
    .id = "name/string-too-long",
    .severity = SEVERITY_ERROR,
    .harm = HARM_CRASH,
    .repair = REPAIR_SAFE,
    .summary = "A texture or material name overflows the loader's buffer",
    .meaning = "The loader copies the whole chunk, with any padding, into 256 bytes (512 for an obsolete map's name). "
               "Cutting the padding is safe if it is all zeros, and unsafe otherwise.",
    .effect = "The game overflows its stack while it loads the model.",
    .evidence =
        "texture.cpp: Load_Texture; vertmaterial.cpp: VertexMaterialClass::Load_W3D; meshmdlio.cpp: read_v3_materials",
    .remedy = "Shorten the name to 255 characters, and export again.",
    .repairs = "cuts what follows the terminator",
    .check.object = check_string_sizes,
};

const RuleGroup name_length_rules = RULE_GROUP(&unterminated, &string_unterminated, &string_too_long);
