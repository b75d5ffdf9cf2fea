/* The keys that w3dlint knows, so that a line costs one look-up. Each reader of lines enters its own table. */
#pragma once

#include "base/name_map.h"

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

typedef struct IniKey {
    Bytes name; /* as the games spell it, and terminated. A last "#" stands for any number */
    IniSyntax syntax;
    bool takes_only_flags;
    bool takes_any_key;                 /* in the block that it opens */
    const struct BlockType *block;      /* if it may open one at the top level */
    const struct DrawKey *draw;         /* if it means something in a Draw module */
    const struct DrawField *field;      /* if Generals or Zero Hour takes it there */
    struct NameKeyList *names;          /* if its value may hold other names */
    const struct ImpliedBones *implies; /* if it is no key, but the type of a behaviour */
} IniKey;

/* Several threads may read it once it is filled. */
typedef struct IniKeys {
    NameMap plain;
    NameMap list_words;
    NameMap numbered; /* by what precedes the number */
} IniKeys;

/* The key of that name, which starts out as a field that nothing reads. */
NEVER_NULL IniKey *ini_enter_key(Arena *arena, IniKeys *keys, Bytes name);

/* In any letter case. NULL if it is not known. */
const IniKey *ini_key_named(const IniKeys *keys, Bytes word);

/* Whether a word that found the key also has its letter case. */
bool ini_spells_key(const IniKey *key, Bytes word);
