/* A place that holds files: the disk, git's index, a revision or an archive. All are addressed by location, the
 * absolute path that a file has or would have on the disk. Any thread may call any of this. */
#pragma once

#include <pthread.h>

#include "base/name_map.h"
#include "host/system.h"

typedef struct Tree Tree;

/* Each does as its namesake in base/system.h. */
typedef struct TreeMethods {
    Failure (*status)(Tree *tree, const char *location, FileStatus *status);
    Failure (*list)(Tree *tree, Arena *arena, const char *location, FolderEntries *entries);
    Failure (*read)(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status);
    Failure (*read_part)(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                         FileStatus *status);
} TreeMethods;

struct Tree {
    const TreeMethods *methods;
    void *state;         /* of its methods */
    const char *archive; /* the location of the archive whose members it holds, or NULL */
    Tree *submodules;    /* holds the files of its submodules, which it lists as special entries; or NULL */
    pthread_mutex_t lock;
    Arena arena;
    NameMap listings;
};

typedef struct Listing {
    FolderEntries entries;
    Failure failure;
} Listing;

void tree_open(Tree *tree, const TreeMethods *methods, void *state);
void tree_open_disk(Tree *tree);
void tree_close(Tree *tree);

bool tree_is_disk(const Tree *tree);

/* A folder is read once, however often it is asked for. */
NEVER_NULL const Listing *tree_list(Tree *tree, const char *location);

/* Whether a walk goes into this entry: a real folder that is not git's own. Links could form a loop. */
bool entry_is_walked(const FolderEntry *entry);
