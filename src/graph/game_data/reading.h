/* Reads one file of game data as the game would, with its includes and macros. An include is looked up in the project's
 * list of files and never handed to the system, so none can lead outside. */
#pragma once

#include "formats/game_ini/mentions.h"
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

/* Of another program's file, it is empty. */
typedef struct IniReading {
    IniDialect dialect;
    bool is_game_data;
    IniBlocks blocks;    /* those of the top level, which own the rest */
    DrawModules modules; /* that the filter has let pass */
    bool has_modules;    /* these two also count the others */
    bool is_bfme;
    IniNames names;
    IniBones bones;
    IniFaults faults;
    VECTOR(FailedInclude) failed_includes;
    VECTOR(const Macro *) runaway_macros; /* that it defines or uses, each once */
    bool is_abandoned;                    /* its includes ran away */
} IniReading;

typedef struct IniRequest {
    Arena *arena;
    const Project *project;
    const Macros *macros;
    IniDialect dialect;
    IniListener listener;   /* hears the value of a #define where it is defined, even if a name comes through it */
    bool skips_definitions; /* the names of weapons, particle systems and other blocks, which are most names */
    bool skips_state_flags;
    DrawFilter filter;
} IniRequest;

/* The result borrows the text. What an included file holds is part of the reading of each file that includes it. A .wnd
 * or .lua file is one block, of the type Window or Script, and a script has only mentions. */
IniReading ini_read(const IniRequest *request, const Source *file, Bytes text);

/* Whether all of it was understood as it stands, so that the game will read what was checked. */
static inline bool ini_is_complete(const IniReading *reading)
{
    return !reading->faults.count && !reading->is_abandoned;
}
