/* The first stage: which files a run checks, and the settings and the project of each. */
#pragma once

#include "check/snapshot.h"
#include "project/indexed.h"
#include "store/archive.h"

/* One revision of a model, and the project in which its names resolve. */
typedef struct Side {
    Source source; /* without a tree if this revision lacks the model */
    const Project *project;
} Side;

typedef struct Input {
    Source source;
    Scope *scope;
    const Policy *policy;
    const Project *project;
    ProjectFile *file;        /* the same file in its project, if that holds it */
    const ProjectFile *self;  /* that has its facts: `file`, or one of its own if the project cannot read it so */
    const ProjectFile *index; /* the asset.dat that governs a model or game data, or NULL */
    Failure failure;          /* of looking at a member */
    bool is_unread;           /* a member of an archive that cannot be read as it is */
    bool is_asked_for;        /* else it is checked only for what a change, or a named image, does to it */
    bool is_named;            /* and not just found in a folder */
    Side old, new;            /* under --compare */
} Input;

typedef VECTOR(Input *) Inputs;

int inputs_by_path(const void *a, const void *b);

typedef struct NamedPath {
    const char *path;
    const char *location;
} NamedPath;

/* Start with `Inventory inventory = {snapshot, .by_location.exact_case = true}`, or with list_files. */
typedef struct Inventory {
    Snapshot *snapshot;
    Inputs inputs;
    NameMap by_location;
    VECTOR(NamedPath) folders;        /* that the user named */
    VECTOR(const Project *) projects; /* of the inputs, and those that a change has touched */
} Inventory;

/* The files that the request asks for, by path. */
MUST_USE Failure list_files(Snapshot *snapshot, Inventory *inventory);

/* Adds the rest of what a check of the whole project covers. Each is shown as the file of that location is in `like`.
 */
void list_project(Inventory *inventory, const Project *project, const Inventory *like);

/* NULL if it is none of the inputs. */
const Input *input_at(const Inventory *inventory, const char *location);

/* The folder that the user named and that holds the location, or NULL. */
const NamedPath *named_folder_of(const Inventory *inventory, const char *location);

/* A file that the user did not name, as an input that is not listed. NULL if it is excluded. */
Input *other_input(const Inventory *inventory, const Project *project, const Source *source);

/* The asset.dat that governs a folder: the nearest in or above it, within git's work tree; or NULL. It need not lie in
 * the project, because a repair must respect it however the model was named. */
const ProjectFile *index_for(Snapshot *snapshot, const Project *project, const char *folder);

/* For the files of this stage. */

/* Adds a file that stands in a folder, unless it is excluded; `*input` is then NULL. `given` is the folder that the
 * user named, or NULL. */
MUST_USE Failure add_input(Inventory *inventory, Source source, const char *given, Input **input);

NEVER_NULL Input *input_of(Snapshot *snapshot, Source source, Scope *scope, const Project *project);
void enter_input(Inventory *inventory, Input *input);
void enter_project(Inventory *inventory, const Project *project);

/* list_archives.c: adds the members of the archives among the inputs. */
void list_members(Inventory *inventory);

/* list_pairs.c: the inputs of --compare. */
MUST_USE Failure list_pairs(Inventory *inventory);
