/* Describes a fixed record field by field, for the checks and dumps that treat all records alike. */
#pragma once

#include "base/attributes.h"
#include "base/bytes.h"

typedef enum FieldType {
    FIELD_U8,
    FIELD_I8,
    FIELD_U16,
    FIELD_U32,
    FIELD_I32,
    FIELD_F32,
    FIELD_FLAGS,   /* 32 bits */
    FIELD_VERSION, /* 32 bits, the major number in the upper half */
    FIELD_NAME,    /* text in a fixed width, which `count` gives */
    FIELD_UNUSED,  /* `count` bytes that no loader reads */
} FieldType;

typedef struct Field {
    const char *name;
    FieldType type;
    uint32_t count;
} Field;

/* Fields follow each other without gaps. */
typedef struct Layout {
    uint32_t size;
    const Field *items;
    size_t count;
} Layout;

#define LAYOUT(record_size, ...)                                                                                       \
    {                                                                                                                  \
        record_size, (const Field[]){__VA_ARGS__}, COUNT_OF(((const Field[]){__VA_ARGS__}))                            \
    }

static inline uint32_t field_size(const Field *field)
{
    switch (field->type) {
    case FIELD_U8:
    case FIELD_I8:
    case FIELD_NAME:
    case FIELD_UNUSED:
        return field->count;
    case FIELD_U16:
        return 2 * field->count;
    default:
        return 4 * field->count;
    }
}
