/* The first stage: which files a run checks, and the settings and the project of each. */
#pragma once

#include "pipeline/workspace.h"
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
    ProjectFile *file;      /* the same file in its project, if that holds it */
    const IndexFile *index; /* the asset.dat that governs a model, or NULL */
    const Archive *archive; /* that it is, opened; or NULL */
    Failure failure;        /* of opening that */
    bool is_unread;         /* a member of an archive that cannot be read as it is */
    Side old, new;          /* under --compare */
} Input;

typedef struct NamedPath {
    const char *path;
    const char *location;
} NamedPath;

typedef struct Inventory {
    Workspace *workspace;
    VECTOR(Input *) inputs; /* by path */
    NameMap by_location;
    VECTOR(NamedPath) folders;                /* that the user named */
    VECTOR(const Project *) further_projects; /* that have changed or are an archive's, with or without an input */
} Inventory;

MUST_USE Failure list_files(Workspace *workspace, Inventory *inventory);

/* NULL if it is none of the inputs. */
const Input *input_at(const Inventory *inventory, const char *location);

/* The folder that the user named and that holds the location, or NULL. */
const NamedPath *named_folder_of(const Inventory *inventory, const char *location);

/* Whether the run is about what has become of a file that is no input, under --staged or --against. */
bool change_is_asked_about(const Inventory *inventory, const char *location);

/* Any file of a project as an input, so that it can be linked. NULL if its settings cannot be read. */
const Input *neighbour_of(Workspace *workspace, const Project *project, const ProjectFile *file);

/* A file that the user did not name, as an input, for findings that stand on it. NULL if it is excluded. */
const Input *bystander_of(const Inventory *inventory, const Project *project, const Source *source);
