/* Where files stand: which settings, baseline, bases and project each folder has. Everything is found once, when it
 * is first needed, and by one thread. */
#pragma once

#include "pipeline/run.h"
#include "pipeline/settings.h"
#include "project/bases.h"

typedef struct BaselineFile {
    const char *location;
    Baseline baseline;
} BaselineFile;

/* One settings file, merged with the request. */
typedef struct Scope {
    Settings settings;
    const Policy *policy;
    NameMap narrowed_policies;    /* by which of the per-file ignores apply */
    const BaselineFile *baseline; /* or NULL */
} Scope;

/* What a folder inherits from those above it. */
typedef struct Folder {
    const char *location;
    const char *work_tree;          /* git's, or NULL */
    const char *settings;           /* the nearest settings file, or NULL */
    const char *outermost_settings; /* their folder, never above the work tree; or NULL */
} Folder;

typedef struct Workspace {
    Arena *arena;
    Run *run;
    Listings listings;
    Tree *tree;                  /* what is checked. Settings, baselines and bases are never taken from git's index */
    Revisions *revisions;        /* under --staged and --against */
    const char *lone_files_root; /* of the project of a file that has no other; or NULL for its folder alone */
    NameMap folders, scopes, baselines, bases, projects;
    VECTOR(Scope *) open_scopes;
    VECTOR(Bases *) open_bases;
} Workspace;

void workspace_open(Workspace *workspace, Run *run);

/* Takes one that is zeroed, too. */
void workspace_close(Workspace *workspace);

/* Opens what --staged and --against need, if anything. */
MUST_USE Failure workspace_open_revisions(Workspace *workspace);

NEVER_NULL const Folder *workspace_folder(Workspace *workspace, const char *location);

MUST_USE Failure workspace_scope(Workspace *workspace, const Folder *folder, Scope **scope);

/* That of the folder which holds a file. A failure leaves `*scope` as it was. */
MUST_USE Failure workspace_file_scope(Workspace *workspace, const char *location, Scope **scope);

/* `given` is the folder that the user named, or NULL for a lone file. */
NEVER_NULL const Project *workspace_project(Workspace *workspace, const Folder *folder, const char *given);

/* Whether it holds the folders Art and Data, as the top of a mod does. */
bool folder_tops_mod(Listings *listings, Tree *tree, const char *location);

/* For a question or an edit, which must see all users: without settings or git, the project starts at the top of the
 * mod around `given`, if there is one. */
NEVER_NULL const Project *workspace_whole_project(Workspace *workspace, const Folder *folder, const char *given);

/* The scope's policy, less the rules that it ignores for this file. */
NEVER_NULL const Policy *scope_policy(Workspace *workspace, Scope *scope, const char *location);

MUST_USE Failure workspace_baseline(Workspace *workspace, const char *location, const BaselineFile **file);
