/* asset.dat, the index through which BFME finds art: each file's name, and each object's name and place in it. */
#pragma once

#include "base/name_map.h"
#include "base/vector.h"

#define ASSET_DAT_NAME "asset.dat"

typedef enum AssetKind {
    ASSET_OTHER, /* tools invent tags */
    ASSET_RENDER_OBJECT,
    ASSET_HIERARCHY,
    ASSET_ANIMATION,
    ASSET_TEXTURE, /* a DDS is listed as .tga */
} AssetKind;

typedef struct Asset {
    Bytes name; /* as the engine registers it, without the index's "H*" or "A*" */
    AssetKind kind;
    uint32_t offset; /* of a top-level chunk */
    uint32_t size;   /* with the chunk's header */
} Asset;

typedef struct AssetEntry {
    Bytes file_name;
    VECTOR(Asset) assets;
    const struct AssetEntry *namesake; /* an index merged with retail's lists some files twice */
} AssetEntry;

typedef struct AssetIndex {
    VECTOR(AssetEntry) entries;
    NameMap by_file_name; /* the first entry of each name */
} AssetIndex;

bool asset_dat_has_signature(Bytes bytes);

/* The index borrows the bytes. */
MUST_USE Failure asset_dat_parse(Arena *arena, Bytes bytes, AssetIndex *index);
