/* The base game: the assets that a mod may use without holding them. Any thread may look things up. */
#pragma once

#include "project/outline.h"
#include "project/source.h"

typedef struct Bases Bases;

typedef struct BaseFile BaseFile;

/* Each location is a folder, an archive, an asset.dat, a retail list or a manifest. None at all stands for a project
 * that needs no base. A failure names the file and the cause. */
MUST_USE Failure bases_open(Arena *arena, const Strings *locations, Bases **bases);
void bases_close(Bases *bases);

/* The file with this name and extension in the first base that has one, or NULL. */
BaseFile *bases_file_named(Bases *bases, Bytes name);

/* NULL if the base knows only the file's name. A skeleton whose bones it does not know is not readable. */
const Outline *bases_outline(Bases *bases, BaseFile *file);

/* The names of all files, with their extensions. */
const Strings *bases_file_names(const Bases *bases);
