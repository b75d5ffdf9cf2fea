/* All that Renegade itself reads must frame exactly. A chunk that a later engine has added is searched for words if it
 * has the usual form, and else passed over. */
#include "formats/presets/presets.h"

#include "base/text.h"
#include "formats/presets/fields.h"
#include "formats/w3d/chunk.h"

enum {
    DEFINITION_MANAGER = 0x101, /* at the top level */
    DEFINITION_LIST = 0x101,    /* in that */
    OBJECT_DATA = 0x100101,     /* in each preset */
    IDENTITY = 0x100,           /* in the class from which all others derive */
    IDENTITY_ID = 1,
    IDENTITY_NAME = 3,
    FILE_LIST = 0x04020527,
    FILE_NAME = 1,
    FIELD_HEADER_SIZE = 2,
    DEEPEST_NESTING = 32, /* real presets reach 12 */
};

typedef struct Parser {
    Arena *arena;
    Presets presets;
    size_t current; /* among them */
} Parser;

typedef struct Chunk {
    uint32_t id;
    bool has_children;
    Bytes whole;
    Bytes payload;
} Chunk;

typedef struct MicroChunk {
    uint8_t id;
    Bytes value;
} MicroChunk;

static void note_damage(Parser *parser, Bytes at, const char *damage)
{
    if (!parser->presets.damage) {
        parser->presets.damage = damage;
        parser->presets.damage_at = at;
    }
}

static bool next_chunk(Parser *parser, Bytes *rest, Chunk *chunk)
{
    if (!rest->size || parser->presets.damage)
        return false;
    W3dClaim claim = w3d_claim_at(*rest);
    if (rest->size < W3D_CHUNK_HEADER_SIZE)
        note_damage(parser, *rest, "a chunk's header is cut short");
    else if (!claim.exists)
        note_damage(parser, *rest, "there are zeros where a chunk should start");
    else if (!claim.fits)
        note_damage(parser, *rest,
                    arena_format(parser->arena, "a chunk declares %u bytes, but only %zu follow", claim.size,
                                 claim.payload.size));
    *chunk = (Chunk){claim.id, bytes_u32(*rest, W3D_SIZE_FIELD_OFFSET) != claim.size,
                     bytes_slice(*rest, 0, W3D_CHUNK_HEADER_SIZE + (uint64_t)claim.size), claim.payload};
    *rest = bytes_from(*rest, chunk->whole.size);
    return !parser->presets.damage;
}

/* Leaves `rest` at a field that does not fit. */
static bool next_field(Bytes *rest, MicroChunk *field)
{
    size_t size = bytes_u8(*rest, 1);
    if (!bytes_hold(*rest, FIELD_HEADER_SIZE, size))
        return false;
    *field = (MicroChunk){bytes_u8(*rest, 0), bytes_slice(*rest, FIELD_HEADER_SIZE, size)};
    *rest = bytes_from(*rest, FIELD_HEADER_SIZE + size);
    return true;
}

static bool holds_fields(Parser *parser, Bytes payload, bool must)
{
    for (MicroChunk field; next_field(&payload, &field);)
        continue;
    if (payload.size && must)
        note_damage(parser, payload, "a field runs past the end of its chunk");
    return !payload.size;
}

static void add_value(Parser *parser, PresetValueKind kind, const char *key, Bytes value)
{
    bool is_id = preset_value_is_id(kind);
    if (is_id ? value.size != sizeof(uint32_t) : value.size && !text_is_terminated(value))
        note_damage(parser, value,
                    arena_format(parser->arena, "the field %s %s", key, is_id ? "is no number" : "has no end"));
    else if (is_id ? bytes_u32(value, 0) : text_in(value).size)
        VECTOR_PUSH(parser->arena, &parser->presets.list.items[parser->current].values,
                    (PresetValue){kind, key, is_id ? value : text_in(value)});
}

/* Four bytes are most likely a number. */
static bool is_text(Bytes value)
{
    size_t size = 0;
    while (size < value.size && value.data[size] >= ' ')
        size++;
    return value.size > sizeof(uint32_t) && size == value.size - 1 && !value.data[size];
}

static void read_fields(Parser *parser, FieldChunk chunk, Bytes rest)
{
    if (!holds_fields(parser, rest, has_known_fields(chunk)))
        return;
    for (MicroChunk field; next_field(&rest, &field);) {
        const PresetField *known = preset_field(chunk, field.id);
        if (known)
            add_value(parser, known->kind, known->key, field.value);
        else if (is_text(field.value))
            add_value(parser, PRESET_WORDS, NULL, field.value);
    }
}

static void read_identity(Preset *preset, Bytes rest)
{
    for (MicroChunk field; next_field(&rest, &field);) {
        if (field.id == IDENTITY_ID)
            preset->id = bytes_u32(field.value, 0);
        else if (field.id == IDENTITY_NAME)
            preset->name = text_in(field.value);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING
static void read_children(Parser *parser, const Chunk *parent, unsigned depth)
{
    if (depth > DEEPEST_NESTING)
        note_damage(parser, parent->whole, "its chunks nest too deep");
    if (!w3d_claim_at(parent->payload).fits || !w3d_claim_at(parent->payload).exists)
        return;
    Preset *preset = &parser->presets.list.items[parser->current];
    bool is_own = parent->id == OBJECT_DATA;
    FieldChunk fields = {0, bytes_u32(parent->payload, 0), is_own ? preset->class_id : 0};
    Bytes rest = parent->payload;
    for (Chunk chunk; next_chunk(parser, &rest, &chunk);) {
        fields.id = chunk.id;
        if (chunk.has_children && !has_known_fields(fields))
            read_children(parser, &chunk, depth + 1);
        else if (chunk.id != IDENTITY || is_own || !parser->current || preset->id)
            read_fields(parser, fields, chunk.payload);
        else if (holds_fields(parser, chunk.payload, is_known_class(preset->class_id)))
            read_identity(preset, chunk.payload);
    }
}

static void read_presets(Parser *parser, Bytes rest)
{
    for (Chunk chunk; next_chunk(parser, &rest, &chunk);) {
        parser->current = parser->presets.list.count;
        VECTOR_PUSH(parser->arena, &parser->presets.list, (Preset){chunk.id});
        read_children(parser, &chunk, 0);
        if (!is_known_class(chunk.id))
            parser->presets.damage = NULL;
        else if (!VECTOR_LAST(parser->presets.list)->id)
            note_damage(parser, chunk.whole, "a preset has no id");
    }
    parser->current = 0;
}

static Parser parser_in(Arena *arena)
{
    Parser parser = {arena};
    VECTOR_PUSH(arena, &parser.presets.list, (Preset){0});
    return parser;
}

Presets presets_parse(Arena *arena, Bytes bytes)
{
    Parser parser = parser_in(arena);
    bool has_list = false;
    Bytes rest = bytes;
    for (Chunk top; next_chunk(&parser, &rest, &top);) {
        if (top.id != DEFINITION_MANAGER) {
            read_children(&parser, &top, 0);
            parser.presets.damage = NULL; /* the game skips these, the editor's tree of presets among them */
            continue;
        }
        for (Chunk chunk; next_chunk(&parser, &top.payload, &chunk);) {
            has_list |= chunk.id == DEFINITION_LIST;
            if (chunk.id == DEFINITION_LIST)
                read_presets(&parser, chunk.payload);
        }
    }
    if (!has_list && bytes_u32(bytes, 0) != DEFINITION_MANAGER)
        parser.presets.damage = NULL;
    if (!has_list)
        note_damage(&parser, bytes, bytes.size ? "it holds no list of presets" : "it is empty");
    return parser.presets;
}

Presets dependencies_parse(Arena *arena, Bytes bytes)
{
    Parser parser = parser_in(arena);
    Chunk list = {0};
    Bytes rest = bytes;
    if (bytes_u32(bytes, 0) != FILE_LIST)
        note_damage(&parser, bytes, bytes.size ? "it holds no list of files" : "it is empty");
    if (!next_chunk(&parser, &rest, &list) || !holds_fields(&parser, list.payload, true))
        return parser.presets;
    for (MicroChunk field; next_field(&list.payload, &field);) {
        if (field.id == FILE_NAME)
            add_value(&parser, PRESET_FILE, "file", field.value);
    }
    return parser.presets;
}

bool is_foreign_dependency_file(Bytes bytes)
{
    return bytes.size && bytes_u32(bytes, 0) != FILE_LIST && !text_is_terminated(bytes);
}
