/* BFME's #define lines, which hold across all files of a project. */
#pragma once

#include "formats/game_ini/scan.h"
#include "project/project.h"

enum {
    MACRO_MOST_WORDS = 10000,
    MACRO_DEEPEST_NESTING = 64
};

typedef enum MacroFault {
    MACRO_SOUND,
    MACRO_CONTESTED, /* files define it differently, and their order in the game is not known */
    MACRO_CIRCULAR,
    MACRO_TOO_LARGE,
} MacroFault;

typedef struct Macro {
    Bytes name;
    Bytes value;
    IniPlace place; /* of its name */
    IniPlace value_place;
    MacroFault fault; /* its own, or that of a macro which it uses */
    size_t words;     /* when expanded */
    uint32_t depth;   /* 1 if it uses no other */
    bool is_measured;
} Macro;

typedef VECTOR(Macro *) MacroList;

/* Zeroed, it has none. */
typedef struct Macros {
    MacroList all;
    NameMap by_name;
    uint64_t digest; /* of all that they say, and of where they say it */
} Macros;

static inline bool may_hold_defines(const ProjectFile *file)
{
    return !file->is_sealed && (file->source.kind == KIND_GAME_INI || file->source.kind == KIND_INCLUDE);
}

/* Reads such a file for its #defines, unless they are known. Threads may do that ahead of macros_of. */
void file_learn_defines(const ProjectFile *file, Buffer *contents);

NEVER_NULL const Macros *macros_of(Arena *arena, const Project *project);

static inline Macro *macro_named(const Macros *macros, Bytes word)
{
    return macros->all.count ? name_map_find(&macros->by_name, word) : NULL;
}

/* Appends the words that a macro stands for where it is used; or if it is not sound, "#", which is no name. */
void macro_expand(Arena *arena, const Macros *macros, const Macro *macro, IniPlace use, IniWords *words);
