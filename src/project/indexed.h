/* A model against the asset.dat that governs it. */
#pragma once

#include "formats/asset_dat.h"
#include "project/project.h"

typedef struct IndexFile {
    AssetIndex index;
    Failure failure; /* why it cannot be read, if so */
} IndexFile;

NEVER_NULL const IndexFile *file_index(const ProjectFile *file);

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
    const Source *source; /* of the index */
    const IndexFile *file;
    const Outline *model;
    Agreement agreement;
    const OutlineObject *object;
    const Asset *asset;
} Indexed;

Indexed indexed_of(Arena *arena, const ProjectFile *index, const char *model_name, const Outline *model);

bool entry_agrees(Arena *arena, const AssetEntry *entry, const Outline *model);

/* Whether an index would list the two alike. */
bool indexed_alike(const Outline *a, const Outline *b);

/* Whether the project has a different model of that file's name beneath the folder, which one entry cannot fit too. */
bool has_rival(const Project *project, const char *folder, const char *location);

/* It has no tag if the index leaves such objects out. */
Asset asset_of_object(const OutlineObject *object);
Asset asset_of_texture(Bytes name);

/* An index lists a DDS or a JPEG as a TGA. */
Bytes listed_name(Arena *arena, Bytes file_name);

/* Whether it is an image that the game would load from its art folder. */
bool is_listable_image(const Source *file);

bool index_lists_image(Arena *arena, const AssetIndex *index, Bytes file_name);
