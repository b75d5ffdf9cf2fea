/* All that Renegade itself reads must frame exactly. A chunk that a later engine has added is searched for words if it
 * has the usual form, and else passed over. */
#include "formats/presets/presets.h"

#include "base/text.h"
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

/* Classes reuse each other's chunk ids, so a chunk of fields is known by its surroundings too. */
typedef struct FieldChunk {
    uint32_t id;
    uint32_t first_sibling; /* in which its class keeps the class that it derives from */
    uint32_t class_id;      /* of the preset, if the chunk is that class's own; else 0 */
} FieldChunk;

typedef struct PresetField {
    uint32_t chunk;
    uint32_t scope; /* the first sibling or the class; 0 if the chunk's id is enough */
    uint8_t id;
    PresetValueKind kind;
    const char *key;
} PresetField;

/* Each row follows the Save method of a class of definitions in Combat, wwphys or the level editor. A field that the
 * game stores and never uses has no row, and so counts as words. */
static const PresetField fields[] = {
    /* Physics */
    {0x055FFE08, 0, 1, PRESET_MODEL, "ModelName"},
    {0x01110004, 0, 10, PRESET_TEXTURE, "TextureName"},
    {0x1F4ADE72, 0, 2, PRESET_ANIMATION, "AnimationName"},
    {0x006F9177, 0x20C02, 0, PRESET_OTHER, "KilledExplosion"},

    /* What game objects have in common */
    {0x0C56BD86, 0, 2, PRESET_TEXTURE, "InfoIconTextureFilename"},
    {0x363D5EE9, 0x363D5EED, 17, PRESET_ANIMATION, "Animation"},
    {0x363D5EE9, 0x363D5EED, 18, PRESET_PHYSICS, "PhysDefID"},
    {0x363D5EE9, 0x363D5EED, 20, PRESET_OTHER, "KilledExplosion"},
    {0x18EA33A6, 0, 11, PRESET_WEAPON, "WeaponDefID"},
    {0x18EA33A6, 0, 14, PRESET_WEAPON, "SecondaryWeaponDefID"},
    {0x11051106, 0, 3, PRESET_ANIMATION, "Transition"},

    /* Soldiers, vehicles, power-ups, beacons, cinematics and special effects */
    {0x363D5EE9, 0x4010F, 10, PRESET_MODEL, "FirstPersonHands"},
    {0x363D5EE9, 0x4010F, 15, PRESET_OTHER, "HumanAnimOverrideDefID"},
    {0x363D5EE9, 0x4010F, 17, PRESET_OTHER, "HumanLoiterCollectionDefID"},
    {0x377DCE29, 0x40129, 3, PRESET_ANIMATION, "Fire0Anim"},
    {0x377DCE29, 0x40129, 4, PRESET_ANIMATION, "Fire1Anim"},
    {0x363D5EE9, 0x40107, 8, PRESET_OTHER, "GrantWeaponID"},
    {0x363D5EE9, 0x40107, 13, PRESET_ANIMATION, "GrantAnimationName"},
    {0x363D5EE9, 0x40107, 15, PRESET_ANIMATION, "IdleAnimationName"},
    {0x02190436, 0x40136, 9, PRESET_OTHER, "PostDetonateCinematicDefID"},
    {0x02190436, 0x40136, 12, PRESET_ANIMATION, "ArmingAnimationName"},
    {0x02190436, 0x40136, 13, PRESET_OTHER, "PreDetonateCinematicDefID"},
    {0x02190436, 0x40136, 14, PRESET_OTHER, "ExplosionDefID"},
    {0x18EA3426, 0x4012C, 3, PRESET_ANIMATION, "AnimationName"},
    {0x09010213, 0x40130, 1, PRESET_ANIMATION, "AnimationName"},

    /* Buildings, spawners and twiddlers */
    {0x02200639, 0x40138, 3, PRESET_OTHER, "HarvesterDefID"},
    {0x02200639, 0x40140, 1, PRESET_OTHER, "CinematicDefID"},
    {0x02200639, 0x40146, 2, PRESET_OTHER, "RepairingStaticAnimDefID"},
    {0x3C704877, 0x40121, 1, PRESET_OTHER, "SpawnDefinitionIDList"},
    {0x3C704877, 0x40121, 14, PRESET_OTHER, "SpecialEffectsObjID"},
    {0x00000100, 0x00102, 1, PRESET_OTHER, "Preset List"},

    /* Weapons, ammunition and explosions */
    {0x47D43D46, 0, 2, PRESET_MODEL, "Model"},
    {0x47D43D46, 0, 3, PRESET_ANIMATION, "IdleAnim"},
    {0x47D43D46, 0, 4, PRESET_ANIMATION, "FireAnim"},
    {0x47D43D46, 0, 5, PRESET_MODEL, "BackModel"},
    {0x47D43D46, 0, 19, PRESET_PHYSICS, "EjectPhysDefID"},
    {0x47D43D46, 0, 20, PRESET_PHYSICS, "MuzzleFlashPhysDefID"},
    {0x47D43D46, 0, 22, PRESET_HAND_HELD, "FirstPersonModel"},
    {0x47D43D46, 0, 27, PRESET_OTHER, "PrimaryAmmoDefID"},
    {0x47D43D46, 0, 28, PRESET_OTHER, "SecondaryAmmoDefID"},
    {0x47D43D46, 0, 39, PRESET_TEXTURE, "IconTextureName"},
    {0x47D43D46, 0, 42, PRESET_ANIMATION, "HumanFiringAnimation"},
    {0x47E37EA5, 0, 2, PRESET_MODEL, "ModelFilename"},
    {0x47E37EA5, 0, 24, PRESET_OTHER, "ExplosionDefID"},
    {0x47E37EA5, 0, 29, PRESET_MODEL, "ContinuousEmitterName"},
    {0x47E37EA5, 0, 47, PRESET_OTHER, "BeaconDefID"},
    {0x47E37EA5, 0, 53, PRESET_TEXTURE, "BeamTexture"},
    {0x033C0355, 0, 1, PRESET_PHYSICS, "PhysDefID"},
    {0x033C0355, 0, 7, PRESET_TEXTURE, "DecalFilename"},

    /* Global settings */
    {0x2FDCD5D5, 0x40601, 3, PRESET_ANIMATION, "LoiterAnimList"},
    {0x2B461009, 0x40606, 1, PRESET_ANIMATION, "RunEmptyHands"},
    {0x2B461009, 0x40606, 2, PRESET_ANIMATION, "WalkEmptyHands"},
    {0x2B461009, 0x40606, 3, PRESET_ANIMATION, "RunAtChest"},
    {0x2B461009, 0x40606, 4, PRESET_ANIMATION, "WalkAtChest"},
    {0x2B461009, 0x40606, 5, PRESET_ANIMATION, "RunAtHip"},
    {0x2B461009, 0x40606, 6, PRESET_ANIMATION, "WalkAtHip"},
    {0x08071204, 0x40607, 6, PRESET_OTHER, "Object"},
    {0x08071204, 0x40607, 7, PRESET_TEXTURE, "Texture"},
    {0x08071204, 0x40607, 11, PRESET_TEXTURE, "Alt Texture"},
    {0x08071204, 0x40607, 12, PRESET_OTHER, "Alt Object"},
    {0x10231216, 0x40608, 2, PRESET_OTHER, "Object"},
    {0x10231216, 0x40608, 3, PRESET_TEXTURE, "Texture"},
    {0x10231216, 0x40608, 6, PRESET_OTHER, "Beacon Object"},
    {0x10231216, 0x40608, 8, PRESET_TEXTURE, "Beacon Texture"},
    {0x10231216, 0x40608, 11, PRESET_TEXTURE, "Supply Texture"},

    /* The level editor's terrain, tiles and markers */
    {0x00000100, 0x50000, 2, PRESET_MODEL, "m_ModelName"},
    {0x00000100, 0x50001, 2, PRESET_PHYSICS, "m_PhysDefID"},
    {0x00000100, 0x50019, 1, PRESET_MODEL, "m_ModelName"},
    {0x00000100, 0x50026, 1, PRESET_MODEL, "ModelName"},
};

static bool lies_in(const PresetField *field, FieldChunk chunk)
{
    return field->chunk == chunk.id &&
           (!field->scope || field->scope == chunk.first_sibling || field->scope == chunk.class_id);
}

/* NULL for a field that is not known. */
static const PresetField *preset_field(FieldChunk chunk, uint8_t id)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].id == id && lies_in(&fields[i], chunk))
            return &fields[i];
    }
    return NULL;
}

static bool has_known_fields(FieldChunk chunk)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (lies_in(&fields[i], chunk))
            return true;
    }
    return false;
}

/* Whether Renegade or its level editor has such a class of presets. */
static bool is_known_class(uint32_t class_id)
{
    static const uint32_t ranges[][2] = {{0x00102, 0x00102}, {0x20500, 0x20511}, {0x20C00, 0x20C03}, {0x30000, 0x30000},
                                         {0x40100, 0x4014C}, {0x40601, 0x40609}, {0x50000, 0x50026}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (class_id >= ranges[i][0] && class_id <= ranges[i][1])
            return true;
    }
    return false;
}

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
    FieldChunk child = {0, bytes_u32(parent->payload, 0), is_own ? preset->class_id : 0};
    Bytes rest = parent->payload;
    for (Chunk chunk; next_chunk(parser, &rest, &chunk);) {
        child.id = chunk.id;
        if (chunk.has_children && !has_known_fields(child))
            read_children(parser, &chunk, depth + 1);
        else if (chunk.id != IDENTITY || is_own || !parser->current || preset->id)
            read_fields(parser, child, chunk.payload);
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
