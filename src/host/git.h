/* A git repository, asked through the git program. Its own complaints go to standard error, ahead of ours.
 * Nothing that a user typed reaches git but a revision, and that never where an option could stand. */
#pragma once

#include <pthread.h>

#include "base/name_map.h"
#include "host/process.h"
#include "host/system.h"

typedef struct Git {
    const char *work_tree;
    const char *empty_tree; /* its id, which depends on the repository's hash function */
    const char *head;       /* the id of the last commit's tree, or NULL before the first */
    bool is_shallow;

    pthread_mutex_t lock; /* for what follows, once there are threads */
    Arena arena;
    Process *reader;
    Process *attributes;        /* tells each file's filter */
    Process *_Atomic inspector; /* looks for modified files, until the next two have its answer */
    bool knows_modified;
    NameMap modified;
    const char *lfs_store;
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
    bool is_plain; /* unless it is modified, the disk has the same bytes */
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

/* A hook or a CI job must never wait for a password; stored credentials still work. This changes the environment of the
 * whole program, and so is the program's to call, before it has a second thread. */
void git_forbid_prompts(void);

/* Opens the repository that holds the folder. Close it even after a failure. */
MUST_USE Failure git_open(Git *git, const char *folder);
void git_close(Git *git);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* `refusal` is the failure if git runs but does not succeed. */
MUST_USE Failure git_ask(Git *git, const char *const *arguments, Failure refusal, Bytes *answer);
Failure git_ask_line(Git *git, const char *const *arguments, Failure refusal, const char **line);

/* Takes a path that ends with a NUL off an answer. */
NEVER_NULL const char *git_take_location(Git *git, Bytes *rest);

/* The id of a revision's tree, or NULL if the repository has no such revision. */
const char *git_tree_of(Git *git, const char *revision);

/* Every file of a tree, as the new side of a difference from nothing. */
MUST_USE Failure git_files(Git *git, const char *tree, GitDifferences *files);

typedef struct GitIndex {
    GitDifferences files;  /* in the same form */
    GitDifferences staged; /* from the tree */
} GitIndex;

MUST_USE Failure git_index(Git *git, const char *tree, GitIndex *index);

/* Each of these appends. */

/* The files that may differ between a tree and the target. */
MUST_USE Failure git_differences(Git *git, const char *tree, GitTarget target, GitDifferences *files);

/* Of those, the models that were renamed. */
MUST_USE Failure git_renamed_models(Git *git, const char *tree, GitTarget target, GitDifferences *models);

/* The files that a sparse checkout leaves off the disk. */
MUST_USE Failure git_skipped_files(Git *git, Strings *locations);

/* Any thread may call the rest. */

/* Whether the file may as well be read from the disk, which is many times faster. */
bool git_is_on_disk(Git *git, const GitEntry *entry);

/* The folder in which Git LFS keeps the files that it has fetched. */
NEVER_NULL const char *git_lfs_store(Git *git);

/* Replaces the buffer's contents with a blob's, after the filter that a checkout would apply, unless that is Git LFS.
 * One that is larger than `limit` is left out. */
MUST_USE Failure git_read(Git *git, const GitEntry *entry, uint64_t limit, Buffer *contents, uint64_t *size);

/* Has Git LFS give the file that a pointer stands for, and fetch it first if need be. */
bool git_smudge(Git *git, Bytes pointer, Buffer *contents);
