/* What a machine lends to a run. src/host implements it; a zeroed Host is none, as in a web page. */
#pragma once

#include "store/revisions.h"
#include "w3dlint.h"

/* `worker` is below the number of jobs, and no two threads share one. */
typedef void ParallelTask(void *context, size_t worker, size_t index);

typedef struct RevisionRequest {
    const char *folder; /* in the repository */
    bool staged;
    const char *against; /* or NULL */
} RevisionRequest;

typedef enum HooksOwner {
    HOOKS_PRIVATE, /* to this clone and its linked work trees */
    HOOKS_TRACKED,
    HOOKS_SHARED,
} HooksOwner;

/* What git knows of a work tree. */
typedef struct Checkout {
    const char *hooks; /* the location of their folder, which may not exist */
    HooksOwner hooks_owner;
    const char *remote; /* its URL, or "" */
    Strings ignored;    /* the locations of files */
} Checkout;

typedef struct GitAttributes {
    bool is_never_text;
    bool has_driver; /* for diffs or merges */
} GitAttributes;

typedef struct Host {
    Tree disk;
    size_t cores;

    /* A path as the system's users type it, with forward slashes. */
    const char *(*path)(Arena *arena, const char *typed);

    /* Runs the task once for each index below `count`. The calling thread is worker 0. */
    void (*spread)(size_t count, size_t jobs, ParallelTask *task, void *context);

    /* Close them even after a failure. */
    Failure (*open_revisions)(Arena *arena, Tree *disk, RevisionRequest request, Revisions **revisions);
    void (*close_revisions)(Revisions *revisions);

    /* The locations of the tracked files that a sparse checkout leaves off the disk. */
    Strings (*sparse_files)(Arena *arena, const char *work_tree);

    Failure (*describe_checkout)(Arena *arena, const char *work_tree, const Checkout **checkout);

    /* Fills in one for each path from the top of the work tree. The files need not exist. */
    Failure (*attributes)(Arena *arena, const char *work_tree, Strings paths, GitAttributes *attributes);

    /* Writes a script that git can run, and its folder. Unless `moves_to` is NULL, what is there goes there first. */
    Failure (*install_hook)(Arena *arena, const char *location, Bytes script, const char *moves_to);
    bool (*may_run)(const char *location);
} Host;

NEVER_NULL W3dlintWorkspace *library_open(Host host, const W3dlintHooks *hooks);
