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

    _Atomic bool is_read; /* so the rest is set */
    const Outline *outline;
    Failure failure;
};

struct Bases {
    Arena *arena; /* while they are opened */
    Globs excludes;
    Tree disk;
    VECTOR(Archive *) archives;
    VECTOR(Buffer) lists;
    Strings sources;
    Strings names;
    NameMap by_name;

    pthread_mutex_t lock;
    Arena outlines;
};

/* Adds those files of one more base whose names are not yet taken. */
MUST_USE Failure base_files_add(Bases *bases, const char *location);
