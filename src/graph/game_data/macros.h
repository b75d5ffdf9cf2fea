/* BFME's #define lines, which hold across all files of a project. */
#pragma once

#include "base/sieve.h"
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

/* The words that mean something in every file of a project. */
typedef struct Macros {
    MacroList all;
    NameMap by_name;
    WordSieve sieve;
    const IniKeys *keys;
} Macros;

typedef struct Defines {
    const Source *file;
    MacroList found;
} Defines;

typedef VECTOR(Defines) DefiningFiles;

static inline bool may_hold_defines(const ProjectFile *file)
{
    return !file->is_sealed && (file->source.kind == KIND_GAME_INI || file->source.kind == KIND_INCLUDE);
}

/* A glance at a file's text. If it is false, the file has no such directive: "define" or "include". */
bool may_have_directive(Bytes text, const char *directive);

/* Every such file of the project. Call `find_defines` for each, on any thread, and then `macros_of`. */
DefiningFiles defining_files_of(Arena *arena, const Project *project);
void find_defines(Arena *arena, Defines *defines, Buffer *contents);
NEVER_NULL const Macros *macros_of(Arena *arena, DefiningFiles files);

static inline Macro *macro_named(const Macros *macros, Bytes word)
{
    return word.size && sieve_passes(&macros->sieve, word) ? name_map_find(&macros->by_name, word) : NULL;
}

/* Appends the words that a macro stands for where it is used; or if it is not sound, "#", which is no name. */
void macro_expand(Arena *arena, const Macros *macros, const Macro *macro, IniPlace use, IniWords *words);
