/* What the fields of presets mean. */
#pragma once

#include "formats/presets/presets.h"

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

/* NULL for a field that is not known. */
const PresetField *preset_field(FieldChunk chunk, uint8_t id);

bool has_known_fields(FieldChunk chunk);

/* Whether Renegade or its level editor has such a class of presets. */
bool is_known_class(uint32_t class_id);
