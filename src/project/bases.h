/* The base game: the assets that a mod may use without holding them. Any thread may look things up. */
#pragma once

#include "base/glob.h"
#include "project/outline.h"
#include "store/listings.h"
#include "store/source.h"

typedef struct Bases Bases;

typedef struct BaseFile BaseFile;

/* Each location is a folder, an archive, an asset.dat, a retail list or a manifest. None at all stands for a project
 * that needs no base. Files in folders and archives that a pattern matches are left out. A failure names the file and
 * the cause. */
MUST_USE Failure bases_open(Listings *listings, Tree *tree, const Strings *locations, Globs excludes, Bases **bases);

void bases_close(Bases *bases);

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

Sources bases_image_lists(const Bases *bases);

ArtFolder bases_folder_of(const BaseFile *file);

/* NULL if the base knows only the file's name. A skeleton whose bones it does not know is not readable. `kept` must
 * last as long as the bases. */
const Outline *bases_outline(Arena *kept, BaseFile *file);

/* NULL unless the base holds the file itself. */
const Source *bases_source(const BaseFile *file);

/* Why bases_outline could not read the file, with its location; or NULL. */
Failure bases_failure(const BaseFile *file);

/* The locations of the lists and archives that were read. */
const Strings *bases_sources(const Bases *bases);

/* The names of all files, with their extensions. A base holds only models and images. */
const Strings *bases_file_names(const Bases *bases);
