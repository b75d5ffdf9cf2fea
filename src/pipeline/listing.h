/* What the files of the first stage share. */
#pragma once

#include "pipeline/list.h"

/* list.c: adds a file that stands in a folder, unless it is excluded; `*input` is then NULL. `given` is the folder that
 * the user named, or NULL. */
MUST_USE Failure add_input(Inventory *inventory, Source source, const char *given, Input **input);
NEVER_NULL Input *add_placed_input(Inventory *inventory, Source source, Scope *scope, const Project *project);

/* list_archives.c: opens the archives among the inputs, and adds their members. */
void list_archives(Inventory *inventory);

/* list_indexes.c: gives each model the asset.dat that governs it. */
void list_indexes(Inventory *inventory);

/* The one that governs a folder, or NULL. `by_folder` remembers what has been found. */
const IndexFile *index_for(Workspace *workspace, NameMap *by_folder, const char *folder);

/* list_pairs.c: the inputs of --compare. */
MUST_USE Failure list_pairs(Inventory *inventory);
