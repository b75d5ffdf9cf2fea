/* A place that holds files: the disk, memory, git's index, a revision or an archive. Every file that w3dlint reads or
 * writes comes through this. All are addressed by location, the absolute path that a file has or would have on the
 * disk. Any thread may read; one thread lists and writes. */
#pragma once

#include "base/buffer.h"
#include "base/unwind.h"
#include "base/vector.h"

typedef enum EntryKind {
    ENTRY_MISSING,
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_SPECIAL,   /* a device, pipe or socket */
    ENTRY_SUBMODULE, /* in git: a repository of its own, whose files the tree does not hold */
    ENTRY_UNFETCHED, /* only after a failed read: Git LFS keeps the file, and has not brought it to this machine */
} EntryKind;

typedef struct FileStatus {
    EntryKind kind;
    uint64_t size;
    uint64_t device;
    uint64_t identity; /* unique on its device, or 0 in a tree that has no such thing */
    uint64_t changed;  /* a time, good only for comparing */
    bool is_recent;    /* it changed so lately that a further change may get the same time */
    bool is_unsaved;   /* it is held in memory, over a tree that does not have it so */
} FileStatus;

static inline bool file_is_unchanged(const FileStatus *now, const FileStatus *then)
{
    return now->kind == then->kind && now->identity == then->identity && now->size == then->size &&
           now->changed == then->changed;
}

typedef struct FolderEntry {
    const char *name;
    EntryKind kind; /* of what a link leads to */
    bool is_link;
} FolderEntry;

typedef VECTOR(FolderEntry) FolderEntries;

/* Held until it is released, or the process ends in any way. A zeroed one holds nothing. */
typedef struct FolderLock {
    void (*release)(intptr_t handle);
    intptr_t handle;
    Cleanup cleanup;
} FolderLock;

typedef struct Tree Tree;

/* The functions below describe these. `resolve` may be NULL where nothing has two names, and the rest where nothing can
 * be written. */
typedef struct TreeMethods {
    Failure (*status)(Tree *tree, const char *location, FileStatus *status);
    Failure (*list)(Tree *tree, Arena *arena, const char *location, FolderEntries *entries);
    Failure (*read)(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status);
    Failure (*read_part)(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                         FileStatus *status);
    Failure (*resolve)(Tree *tree, Arena *arena, const char *location, const char **resolved);
    Failure (*write)(Tree *tree, const char *location, Bytes contents, const FileStatus *expected);
    Failure (*create)(Tree *tree, const char *location, Bytes contents, const char *like);
    Failure (*move)(Tree *tree, const char *location, const char *new_location);
    Failure (*remove)(Tree *tree, const char *location);
    Failure (*lock)(Tree *tree, const char *folder, FolderLock *lock);
    Failure (*make_folder)(Tree *tree, const char *location);
} TreeMethods;

struct Tree {
    const TreeMethods *methods;
    void *state;         /* of its methods */
    const char *archive; /* the location of the archive whose members it holds, or NULL */
    Tree *submodules;    /* holds the files of its submodules; or NULL */
};

/* Follows links. On failure the kind is ENTRY_MISSING. */
Failure tree_status(Tree *tree, const char *location, FileStatus *status);

EntryKind tree_kind_at(Tree *tree, const char *location);

/* Appends the folder's entries, in no particular order. */
MUST_USE Failure tree_list(Tree *tree, Arena *arena, const char *location, FolderEntries *entries);

/* Replaces the buffer's contents with a regular file's. A file larger than `limit` is left unread, which its status
 * shows. */
MUST_USE Failure tree_read(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status);

/* The same for `size` bytes at an offset, or as many of them as the file has. */
MUST_USE Failure tree_read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                                FileStatus *status);

/* The tree's own name for what is there: without links or dots, and in its own letter case. NULL if nothing is. */
const char *tree_resolve(Tree *tree, Arena *arena, const char *location);

/* The location of a path as someone in `folder` typed it. Links are followed as far as its folder exists, but not in
 * its last part, so that a link is checked where it stands. */
NEVER_NULL const char *tree_locate(Tree *tree, Arena *arena, const char *folder, const char *path);

/* Replaces or makes a file, wholly or not at all. With `expected`, refuses if the file is no longer as it was then. */
MUST_USE Failure tree_write(Tree *tree, const char *location, Bytes contents, const FileStatus *expected);

/* The steps of a change to several files. Only a tree that can be written has them. */

/* Makes a file where there is none. If it is to replace the file at `like`, it gets that one's access rights, and is
 * refused unless that may be written. */
MUST_USE Failure tree_create(Tree *tree, const char *location, Bytes contents, const char *like);

/* Nothing must be at the new location. */
MUST_USE Failure tree_move(Tree *tree, const char *location, const char *new_location);

/* A file, or a folder that is empty. */
Failure tree_remove(Tree *tree, const char *location);

/* Unless something is there. The folder above it must exist. */
MUST_USE Failure tree_make_folder(Tree *tree, const char *location);

/* Fails at once if another run holds the folder's lock. Else it is held until cleanup_run. */
MUST_USE Failure tree_lock(Tree *tree, const char *folder, FolderLock *lock);
