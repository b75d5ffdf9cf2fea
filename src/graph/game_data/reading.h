/* Reads one INI file as the game would, with its includes and macros. An include is looked up in the project's list
 * of files and never handed to the system, so none can lead outside. */
#pragma once

#include "graph/game_data/macros.h"

typedef enum IncludeFault {
    INCLUDE_ABSENT,
    INCLUDE_OUTSIDE,
    INCLUDE_CIRCULAR,
    INCLUDE_TOO_LARGE,
} IncludeFault;

typedef struct FailedInclude {
    IncludeFault fault;
    Bytes path; /* as written */
    IniPlace place;
} FailedInclude;

typedef struct IniReading {
    DrawModules modules;
    VECTOR(FailedInclude) failed_includes;
    VECTOR(const Macro *) runaway_macros; /* that it defines or uses, each once */
    bool is_wide;
    bool is_abandoned; /* its includes ran away */
} IniReading;

/* The result borrows the text. */
IniReading ini_read(Arena *arena, Project *project, const Macros *macros, const Source *file, Bytes text);
