/* The base game: the assets that a mod may use without holding them. Any thread may look things up. */
#pragma once

#include "base/glob.h"
#include "formats/asset_dat.h"
#include "project/outline.h"
#include "store/archive.h"
#include "store/listings.h"
#include "store/source.h"

typedef struct Bases Bases;

typedef struct BaseFile BaseFile;

/* Each location is a folder, an archive, an asset.dat, a retail list or a manifest. None at all stands for a project
 * that needs no base. Files in folders and archives that a pattern matches are left out. A failure names the file and
 * the cause. */
MUST_USE Failure bases_open(Listings *listings, Tree *tree, const Strings *locations, Globs excludes, Bases **bases);

/* The file with this name and extension in the first base that has one, or NULL. */
BaseFile *bases_file_named(const Bases *bases, Bytes name);

/* Whether they have a model, or a texture in any format, of that stem. */
bool bases_hold_stem(const Bases *bases, Arena *arena, Bytes stem, FileKind kind);

typedef enum ArtFolder {
    FOLDER_OF_MODELS = 1 << 0,
    FOLDER_OF_TEXTURES = 1 << 1,
    FOLDER_OF_TERRAIN = 1 << 2,
    FOLDER_OF_IMAGE_LISTS = 1 << 3, /* the INI files in MappedImages */
} ArtFolder;

#define TERRAIN_FOLDER "Art/Terrain/"

/* Whether they can tell that the game lacks a file of such a folder: they have some, or stand for no game at all. */
bool bases_cover(const Bases *bases, ArtFolder folder);

typedef VECTOR(Source) Sources;

/* NULL if the base knows only the file's name. A skeleton whose bones it does not know is not readable. `kept` must
 * last as long as the bases. */
const Outline *bases_outline(Arena *kept, BaseFile *file);

/* Why bases_outline could not read the file, with its location; or NULL. */
Failure bases_failure(const BaseFile *file);

/* At most one of the first three tells what a model holds. */
struct BaseFile {
    const Source *source; /* NULL unless the base holds the file itself */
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

    Strings sources; /* the locations of the lists and archives that were read */
    Strings names;   /* of all files, with their extensions. A base holds only models and images */
    Sources image_lists;
    NameMap by_name;
    uint32_t folders; /* the ArtFolders that it covers */
};
