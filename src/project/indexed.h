/* A model against the asset.dat that governs it. */
#pragma once

#include "formats/asset_dat.h"
#include "store/source.h"

typedef struct IndexFile {
    Source source;
    AssetIndex index;
    Failure failure; /* why it cannot be read, if so */
} IndexFile;

NEVER_NULL const IndexFile *index_file_of(Arena *arena, Source source);

typedef enum Agreement {
    INDEX_AGREES,
    INDEX_UNREADABLE,
    INDEX_LACKS_FILE,
    INDEX_LACKS_OBJECT,
    INDEX_HAS_SURPLUS, /* it lists an object that the file does not have */
    INDEX_MISPLACES,   /* with another offset or size */
} Agreement;

/* The first disagreement with the entry that fits best. */
typedef struct Indexed {
    const IndexFile *file;
    Agreement agreement;
    const W3dObject *object;
    const Asset *asset;
    uint32_t offset; /* these two of the object, as an index would list them */
    uint32_t size;
} Indexed;

Indexed indexed_of(Arena *arena, const IndexFile *file, const char *model_name, const W3dFile *model);

bool entry_agrees(Arena *arena, const AssetEntry *entry, const W3dFile *model);

/* Whether an index would list the two alike. */
bool indexed_alike(const W3dFile *a, const W3dFile *b);
