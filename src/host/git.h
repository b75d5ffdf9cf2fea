/* A git repository, asked through the git program. Its own complaints go to standard error, ahead of ours.
 * Nothing that a user typed reaches git but a revision, and that never where an option could stand. */
#pragma once

#include <pthread.h>

#include "host/process.h"
#include "host/system.h"

typedef struct Git {
    const char *work_tree;
    const char *empty_tree; /* its id, which depends on the repository's hash function */
    const char *lfs_store;
    bool is_shallow;

    pthread_mutex_t lock; /* for what follows, once there are threads */
    Arena arena;
    Process *reader;
    bool download_failed;
} Git;

typedef enum GitKind {
    GIT_ABSENT,
    GIT_FILE,
    GIT_LINK,
    GIT_SUBMODULE,
    GIT_UNMERGED,
} GitKind;

typedef struct GitEntry {
    const char *location;
    const char *id;
    GitKind kind;
} GitEntry;

/* The two locations are the same unless the file was renamed. */
typedef struct GitDifference {
    GitEntry old, new;
} GitDifference;

typedef VECTOR(GitDifference) GitDifferences;

/* What a revision is compared with. */
typedef enum GitTarget {
    GIT_INDEX,
    GIT_WORK_TREE,
} GitTarget;

/* Opens the repository that holds the folder. Close it even after a failure. */
MUST_USE Failure git_open(Git *git, const char *folder);
void git_close(Git *git);

/* The id of a revision's tree, or NULL if the repository has no such revision. */
const char *git_tree_of(Git *git, const char *revision);

/* Every file of a tree, or with NULL of the index, as the new side of a difference from nothing. */
MUST_USE Failure git_files(Git *git, const char *tree, GitDifferences *files);

/* The files that differ between a tree and the index. */
MUST_USE Failure git_staged_files(Git *git, const char *tree, GitDifferences *files);

/* The models that may differ between a tree and the target, with renamed ones paired. */
MUST_USE Failure git_changed_models(Git *git, const char *tree, GitTarget target, GitDifferences *models);

/* Any thread may call the rest. */

/* Replaces the buffer's contents with a blob's. One that is larger than `limit` is left unread. */
MUST_USE Failure git_read(Git *git, const char *id, uint64_t limit, Buffer *contents, uint64_t *size);

/* Asks Git LFS to fetch the file that a pointer stands for into its store. */
void git_download(Git *git, Bytes pointer);
