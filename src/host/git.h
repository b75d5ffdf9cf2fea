/* A git repository, asked through the git program. Its own complaints go to standard error, ahead of ours.
 * Nothing that a user typed reaches git but a revision, and that never where an option could stand. */
#pragma once

#include <pthread.h>

#include "base/name_map.h"
#include "base/path.h"
#include "base/text.h"
#include "config/host.h"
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

/* A hook or a CI job must never wait for a password; stored credentials still work. This changes the environment of the
 * whole program, and so is the program's to call, before it has a second thread. */
void git_forbid_prompts(void);

/* Opens the repository that holds the folder. Close it even after a failure. */
MUST_USE Failure git_open(Git *git, const char *folder);
void git_close(Git *git);

/* git works on a question from when it is put, so several take no longer than the slowest. Each must be answered. */
typedef struct Question {
    Git *git;
    Process *process; /* NULL after a failure */
    Failure failure;
} Question;

#define GIT_COMMAND(git, ...)                                                                                          \
    ((const char *const[]){"git", "-C", (git)->work_tree, "--no-literal-pathspecs", __VA_ARGS__, NULL})
#define ASK(git, ...) git_ask(git, GIT_COMMAND(git, __VA_ARGS__))
Question git_ask(Git *git, const char *const *command);

#define CANNOT_LIST "git cannot list the repository's files"

/* `refusal` is the failure if git runs but does not succeed. */
MUST_USE Failure git_answer(Question question, Failure refusal, Bytes *answer);
Failure git_line(Question question, Failure refusal, const char **line);

/* Takes a path that ends with a NUL off an answer. */
NEVER_NULL const char *git_take_location(Git *git, Bytes *rest);

/* Appends the files that a question with RAW_DIFFERENCES lists. */
#define RAW_DIFFERENCES "--raw", "-z", "--no-abbrev", "--ignore-submodules=dirty"
MUST_USE Failure git_differences(Question question, GitDifferences *differences);

/* Starts the programs that reading needs, so that they are ready, and the search for modified files. */
void git_prepare_reading(Git *git);

/* Any thread may call the next five. */

/* Locks it until cleanup_run, or until the thread is unwound. */
void mutex_hold(pthread_mutex_t *mutex, Cleanup *cleanup);

/* Whether the file may as well be read from the disk, which is many times faster. */
bool git_is_on_disk(Git *git, const GitEntry *entry);

/* The folder in which Git LFS keeps the files that it has fetched. */
NEVER_NULL const char *git_lfs_store(Git *git);

/* Replaces the buffer's contents with a blob's, after the filter that a checkout would apply, unless that is Git LFS.
 * One that is larger than `limit` is left out. */
MUST_USE Failure git_read(Git *git, const GitEntry *entry, uint64_t limit, Buffer *contents, uint64_t *size);

/* Has Git LFS give the file that a pointer stands for, and fetch it first if need be. */
bool git_smudge(Git *git, Bytes pointer, Buffer *contents);

/* git_tree.c */

/* What becomes of a file that Git LFS has not downloaded. */
typedef enum LfsAbsence {
    LFS_LEAVE, /* reading it fails, with the kind ENTRY_UNFETCHED */
    LFS_DOWNLOAD,
} LfsAbsence;

/* `files` are the new side of a difference from nothing. */
void git_tree_open(Tree *tree, Git *git, const GitDifferences *files, bool is_index, LfsAbsence absence);

/* Call it before git_close. It takes one that is zeroed, too. */
void git_tree_close(Tree *tree);

/* As Host describes them. */
MUST_USE Failure revisions_open(Arena *arena, Tree *disk, RevisionRequest request, Revisions **revisions);
void revisions_close(Revisions *revisions);
Strings git_sparse_files(Arena *arena, const char *work_tree);
MUST_USE Failure checkout_describe(Arena *arena, const char *work_tree, const Checkout **checkout);
MUST_USE Failure checkout_attributes(Arena *arena, const char *work_tree, Strings paths, GitAttributes *attributes);
MUST_USE Failure checkout_install_hook(Arena *arena, const char *location, Bytes script, const char *moves_to);
