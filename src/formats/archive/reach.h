/* Whether the game finds a member of an archive. It never searches one: it puts a few folders before the name that it
 * wants, and asks for that path. */
#pragma once

#include "formats/archive/table.h"
#include "formats/games.h"

typedef enum Reach {
    REACH_BY_NAME,      /* also said of all that is neither a W3D model nor a TGA or DDS image */
    REACH_OWN_PURPOSE,  /* terrain or a map's preview, which the game loads but no model can name */
    REACH_WRONG_FOLDER, /* for every one of the games */
    REACH_NOT_INDEXED,  /* the search of a MIX's index misses it */
} Reach;

Reach archive_reach(const ArchiveTable *table, const ArchiveEntry *entry, Games games);
