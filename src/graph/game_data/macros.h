/* BFME's #define lines, which hold across all files of a project. */
#pragma once

#include "formats/game_ini/draw.h"
#include "project/project.h"

#define GAME_DATA_SIZE_LIMIT (UINT64_C(256) << 20)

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
    IniPlace place;
    MacroFault fault; /* its own, or that of a macro which it uses */
    size_t words;     /* when expanded */
    bool is_measured;
} Macro;

typedef struct Macros {
    NameMap by_name;
} Macros;

/* Reads every INI and INC file of the project. */
NEVER_NULL const Macros *macros_of(Arena *arena, Project *project);

const Macro *macro_named(const Macros *macros, Bytes word);

/* Replaces each sound macro in a value by its words, and any other by "#", which is no name. */
Bytes macros_expand(Arena *arena, const Macros *macros, Bytes value);
