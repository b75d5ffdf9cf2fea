#include "store/tree.h"

#include "base/text.h"

static Failure disk_status(Tree *tree, const char *location, FileStatus *status)
{
    (void)tree;
    return file_status(location, status);
}

static Failure disk_list(Tree *tree, Arena *arena, const char *location, FolderEntries *entries)
{
    (void)tree;
    return folder_list(arena, location, entries);
}

static Failure disk_read(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status)
{
    (void)tree;
    return file_read(location, limit, contents, status);
}

static Failure disk_read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                              FileStatus *status)
{
    (void)tree;
    return file_read_part(location, offset, size, contents, status);
}

static const TreeMethods disk_methods = {disk_status, disk_list, disk_read, disk_read_part};

void tree_open(Tree *tree, const TreeMethods *methods, void *state)
{
    *tree = (Tree){.methods = methods, .state = state, .listings = {.exact_case = true}};
    pthread_mutex_init(&tree->lock, NULL);
}

void tree_open_disk(Tree *tree)
{
    tree_open(tree, &disk_methods, NULL);
}

void tree_close(Tree *tree)
{
    pthread_mutex_destroy(&tree->lock);
    arena_release(&tree->arena);
}

bool tree_is_disk(const Tree *tree)
{
    return tree && tree->methods == &disk_methods;
}

const Listing *tree_list(Tree *tree, const char *location)
{
    pthread_mutex_lock(&tree->lock);
    Listing *listing = name_map_find(&tree->listings, text_of(location));
    if (!listing) {
        listing = ARENA_NEW(&tree->arena, Listing);
        listing->failure = tree->methods->list(tree, &tree->arena, location, &listing->entries);
        name_map_add(&tree->listings, &tree->arena, arena_copy(&tree->arena, text_of(location)), listing);
    }
    pthread_mutex_unlock(&tree->lock);
    return listing;
}

bool entry_is_walked(const FolderEntry *entry)
{
    return entry->kind == ENTRY_FOLDER && !entry->is_link && !text_is(text_of(entry->name), ".git");
}
