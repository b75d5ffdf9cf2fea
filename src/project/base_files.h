/* The inside of a set of bases, shared by base_files.c, which lists their files, and bases.c, which answers for them.
 */
#pragma once

#include "formats/asset_dat.h"
#include "project/bases.h"
#include "store/archive.h"

/* At most one of the first three tells what a model holds. */
struct BaseFile {
    const Source *source;
    const AssetEntry *indexed;
    Bytes manifest_lines;

    ArtFolder folder;
    const struct BaseContents *_Atomic contents; /* once it has been asked for */
};

struct Bases {
    Arena *arena; /* these four while they are opened */
    Listings *listings;
    Tree *tree;
    Globs excludes;

    VECTOR(Buffer) lists;
    Strings sources;
    Strings names;
    Sources image_lists;
    NameMap by_name;
    uint32_t folders; /* the ArtFolders that it covers */
};

/* Adds those files of one more base whose names are not yet taken. */
MUST_USE Failure base_files_add(Bases *bases, const char *location);
