/* Where files stand: which settings, baseline, bases and project each folder has. Everything is found once, when it
 * is first needed, and by one thread. */
#pragma once

#include "cli/options.h"
#include "pipeline/settings.h"
#include "project/bases.h"

typedef struct BaselineFile {
    const char *location;
    Baseline baseline;
} BaselineFile;

/* One settings file, merged with the command line. */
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
    const Options *options;
    const Catalog *catalog;
    const char *current_folder;
    Tree disk;  /* settings, baselines and bases always come from here */
    Tree *tree; /* what is checked: the disk, or git's index */
    Tree *head; /* under --staged, the last commit */
    NameMap folders, scopes, baselines, bases, projects;
    VECTOR(Scope *) open_scopes;
    VECTOR(Bases *) open_bases;
    VECTOR(Project *) open_projects;
} Workspace;

void workspace_open(Workspace *workspace, Arena *arena, const Options *options, const Catalog *catalog);
void workspace_close(Workspace *workspace);

/* The absolute form of a path that the user typed. Links are followed as far as its folder exists, but not in its last
 * part, so that a link is checked where it stands. */
NEVER_NULL const char *workspace_locate(Workspace *workspace, const char *path);

/* A location as a message shows it: from the current folder, if it lies beneath that. */
NEVER_NULL const char *workspace_shown(const Workspace *workspace, const char *location);

NEVER_NULL const Folder *workspace_folder(Workspace *workspace, const char *location);

MUST_USE Failure workspace_scope(Workspace *workspace, const Folder *folder, Scope **scope);

/* That of the folder which holds a file. A failure leaves `*scope` as it was. */
MUST_USE Failure workspace_file_scope(Workspace *workspace, const char *location, Scope **scope);

/* `given` is the folder that the user named, or NULL for a lone file. */
NEVER_NULL Project *workspace_project(Workspace *workspace, const Folder *folder, const char *given);

/* The scope's policy, less the rules that it ignores for this file. */
NEVER_NULL const Policy *scope_policy(Workspace *workspace, Scope *scope, const char *location);

/* Reads a baseline from the disk. */
MUST_USE Failure workspace_baseline(Workspace *workspace, const char *location, const BaselineFile **file);
