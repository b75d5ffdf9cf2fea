/* A tree at one moment: which settings, baseline, bases and project each folder has. Everything is found once, when it
 * is first needed, and by one thread. */
#pragma once

#include "check/run.h"
#include "config/settings.h"
#include "graph/definitions.h"
#include "graph/graph.h"
#include "project/bases.h"
#include "project/layout.h"
#include "project/resolve.h"
#include "store/overlay.h"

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
    const char *work_tree;   /* git's, or NULL */
    const char *settings;    /* the nearest settings file, or NULL */
    const char *marked_root; /* the folder of the outermost settings, never above the work tree; or NULL */
} Folder;

/* What has been worked out about one project. */
typedef struct Linker {
    const Project *project;
    Node *nodes;                    /* one for each of its files; NULL until one is linked */
    const Graph *graph;             /* NULL until all are */
    const Macros *macros;           /* NULL until they are needed */
    const Definitions *definitions; /* these two likewise */
    const ArtLayout *layout;
    Dictionaries dictionaries;
    NameMap indexes; /* by folder */
} Linker;

typedef struct Snapshot {
    Arena *arena;
    Run *run;
    Listings listings;
    Tree *tree;                /* what is checked. Settings, baselines and bases are never taken from git's index */
    Revisions *revisions;      /* under --staged and --against */
    Strings changes_asked_for; /* the locations at or beneath which changes count; none for all */
    NameMap folders, scopes, baselines, bases, projects, linkers;
    VECTOR(Scope *) open_scopes;
    VECTOR(Overlay *) open_overlays;
} Snapshot;

void snapshot_open(Snapshot *snapshot, Run *run);

/* Takes one that is zeroed, too. */
void snapshot_close(Snapshot *snapshot);

/* Opens what --staged and --against need, if anything. */
MUST_USE Failure snapshot_open_revisions(Snapshot *snapshot);

/* Of a path that the user typed, as the tree that is checked spells it. */
NEVER_NULL const char *snapshot_locate(Snapshot *snapshot, const char *path);

NEVER_NULL const Folder *snapshot_folder(Snapshot *snapshot, const char *location);

/* Those of --exclude. */
MUST_USE Failure snapshot_add_excludes(Snapshot *snapshot, Globs *globs);
MUST_USE Failure snapshot_scope(Snapshot *snapshot, const Folder *folder, Scope **scope);

/* That of the folder which holds a file. A failure leaves `*scope` as it was. */
MUST_USE Failure snapshot_file_scope(Snapshot *snapshot, const char *location, Scope **scope);

/* The same, but a member has the settings of its archive. */
MUST_USE Failure snapshot_source_scope(Snapshot *snapshot, const Source *source, Scope **scope);

/* `given` is the folder that the user named, or NULL for a lone file. */
NEVER_NULL const Project *snapshot_project(Snapshot *snapshot, const Folder *folder, const char *given);

/* All that lies beneath a folder, whatever project that is a part of. Archives stay closed. */
NEVER_NULL const Project *project_beneath(Snapshot *snapshot, const char *location, bool shallow, Globs excludes);

NEVER_NULL Linker *linker_of(Snapshot *snapshot, const Project *project);

/* A new one over the snapshot's tree, for trying a change. It is closed with the snapshot. */
NEVER_NULL Overlay *snapshot_overlay(Snapshot *snapshot);

/* Whether it holds the folders Art and Data, as the top of a mod does. */
bool folder_tops_mod(Listings *listings, Tree *tree, const char *location);

/* The top of the mod in whose Art or Data folder the location lies, or NULL. */
const char *mod_top_around(Snapshot *snapshot, const char *location);

/* For a question or an edit, which must see all users: without settings or git, the project starts at the top of the
 * mod around `given`, if there is one. */
NEVER_NULL const Project *snapshot_whole_project(Snapshot *snapshot, const Folder *folder, const char *given);

/* The scope's policy, less the rules that it ignores for this file. */
NEVER_NULL const Policy *scope_policy(Snapshot *snapshot, Scope *scope, const char *location);

MUST_USE Failure snapshot_baseline(Snapshot *snapshot, const char *location, const BaselineFile **file);
