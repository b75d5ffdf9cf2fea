/* The keys that w3dlint knows, so that a line costs one look-up. Each reader of lines enters its own table. */
#pragma once

#include "base/vector.h"

typedef enum IniSyntax {
    INI_FIELD,
    INI_END,
    INI_INCLUDE,
    INI_DEFINE,
    INI_DRAW,
    INI_KIND_OF,
    INI_ALIAS,
    INI_BEHAVIOR,
    INI_OF_OBJECT, /* like that, never stands in a Draw module */
    INI_BEGIN_SCRIPT,
    INI_END_SCRIPT,
} IniSyntax;

enum {
    INI_KEY_SLOT_BITS = 13,
    INI_SHORT_KEY = 32,
};

typedef struct IniKey {
    Bytes name;                    /* as the games spell it. A last "#" stands for any number */
    uint8_t padded[INI_SHORT_KEY]; /* its start, for comparing all at once */
    IniSyntax syntax;
    bool is_only_spelling; /* a field that nothing reads */
    bool has_value;        /* that must be rid of its comment */
    bool takes_only_flags;
    bool takes_any_key;                 /* in the block that it opens */
    const struct BlockType *block;      /* if it may open one at the top level */
    const struct DrawKey *draw;         /* if it means something in a Draw module */
    struct NameKeyList *names;          /* if its value may hold other names */
    const struct ImpliedBones *implies; /* if it is no key, but the type of a behaviour */
} IniKey;

/* Several threads may read it once it is filled. */
typedef struct IniKeys {
    IniKey *slots[1 << INI_KEY_SLOT_BITS];
} IniKeys;

/* Where the search for a key starts. Without the number at its end, it has `size` letters: these two first, and these
 * two last. That tells nearly all keys apart, and the table is mostly empty. */
static inline size_t ini_first_slot(uint16_t head, uint16_t tail, size_t size)
{
    const uint32_t letter_bits = 0x1F1F1F1F;
    const uint32_t odd_multiplier = 0x9E3779B1;
    return ((((uint32_t)head << 16 | tail) & letter_bits) + ((uint32_t)size << 5)) * odd_multiplier >>
           (32 - INI_KEY_SLOT_BITS);
}

/* The key of that name, which starts out as a field that nothing reads. */
NEVER_NULL IniKey *ini_enter_key(Arena *arena, IniKeys *keys, Bytes name);

/* In any letter case. NULL if it is not known. */
const IniKey *ini_key_named(const IniKeys *keys, Bytes word);

/* Whether a word that found the key also has its letter case. */
bool ini_spells_key(const IniKey *key, Bytes word);
