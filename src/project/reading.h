/* Reads one file of game data as the game would, with its includes and macros. An include is looked up in the project's
 * list of files and never handed to the system, so none can lead outside. */
#pragma once

#include "project/macros.h"

typedef enum IncludeFault {
    INCLUDE_SOUND,
    INCLUDE_ABSENT,
    INCLUDE_OUTSIDE,
    INCLUDE_CIRCULAR,
    INCLUDE_TOO_LARGE,
} IncludeFault;

typedef struct Include {
    IncludeFault fault;
    Bytes path;           /* as written */
    const char *location; /* that it spells */
    IniPlace place;
} Include;

/* Its sources are copies that have no tree; project_source gives the originals. */
typedef struct IniReading {
    const Source *file;
    IniDialect dialect;
    IniContents contents; /* empty unless it is game data */
    bool is_game_data;    /* and not another program's file of such a name */
    bool is_abandoned;    /* its includes ran away */
    VECTOR(Include) includes;
    VECTOR(Macro) runaway_macros; /* that it defines or uses, each once */
    Failure failure;              /* why the file could not be read */
    bool is_unfetched;
} IniReading;

/* How a project's game data is read. */
typedef struct IniSetup {
    const Project *project;
    const IniKeys *keys;
    const Macros *macros;
    IniDialect dialect;
    Grammar grammar;
} IniSetup;

/* What an included file holds is part of the reading of each file that includes it. A .wnd file is one block, of the
 * type Window. `scratch` and `contents` are only borrowed. */
NEVER_NULL const IniReading *file_reading(const IniSetup *setup, const ProjectFile *file, Arena *scratch,
                                          Buffer *contents);

/* Whether all of it was understood as it stands, so that the game will read what was checked. */
static inline bool ini_is_complete(const IniReading *reading)
{
    FOR_EACH(const IniFault, fault, reading->contents.faults) {
        if (fault->kind < INI_FAULT_UNKNOWN_KEY)
            return false;
    }
    return !reading->failure && !reading->is_abandoned;
}
