/* asset.dat, the index through which BFME finds art: each file's name, and each object's name and place in it. */
#pragma once

#include "base/buffer.h"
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
    Bytes prefix;    /* of the name, in the index */
    Bytes tag;
} Asset;

typedef struct AssetEntry {
    Bytes file_name;
    VECTOR(Asset) assets;
    struct AssetEntry *namesake; /* an index merged with retail's lists some files twice */
    Bytes time;                  /* git does not keep times, so it says nothing; empty for none */
} AssetEntry;

/* What one object of a file needs: a mesh's textures, or an HLod's skeleton and parts. */
typedef struct AssetNeeds {
    Bytes file_name;
    Bytes asset;
    VECTOR(Bytes) names;
} AssetNeeds;

typedef VECTOR(AssetNeeds) AllAssetNeeds;

typedef struct AssetIndex {
    VECTOR(AssetEntry) entries;
    NameMap by_file_name; /* the first entry of each name */
    uint32_t needs_count;
    Bytes needs; /* which only an edit reads */
    Bytes trailing;
} AssetIndex;

bool asset_dat_has_signature(Bytes bytes);

/* The index borrows the bytes. */
MUST_USE Failure asset_dat_parse(Arena *arena, Bytes bytes, AssetIndex *index);

AllAssetNeeds asset_dat_needs(Arena *arena, const AssetIndex *index);

/* Gives the bytes that were parsed, if nothing has changed. Returns false if a name or a list is too long for the
 * format. */
MUST_USE bool asset_dat_write(const AssetIndex *index, const AllAssetNeeds *needs, Buffer *out);
