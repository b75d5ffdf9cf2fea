#include "host/system.h"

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

static Failure disk_resolve(Tree *tree, Arena *arena, const char *location, const char **resolved)
{
    (void)tree;
    return file_resolve(arena, location, resolved);
}

static Failure disk_write(Tree *tree, const char *location, Bytes contents, const FileStatus *expected)
{
    (void)tree;
    return file_write(location, contents, expected);
}

static Failure disk_create(Tree *tree, const char *location, Bytes contents, const char *like)
{
    (void)tree;
    return file_create(location, contents, like);
}

static Failure disk_move(Tree *tree, const char *location, const char *new_location)
{
    (void)tree;
    return file_rename(location, new_location);
}

static Failure disk_remove(Tree *tree, const char *location)
{
    return tree_kind_at(tree, location) == ENTRY_FOLDER ? folder_remove(location) : file_remove(location);
}

static Failure disk_make_folder(Tree *tree, const char *location)
{
    return tree_kind_at(tree, location) ? NULL : folder_make(location);
}

static Failure disk_lock(Tree *tree, const char *folder, FolderLock *lock)
{
    (void)tree;
    return folder_lock(folder, lock);
}

Tree disk_tree(void)
{
    static const TreeMethods methods = {disk_status,  disk_list,  disk_read,       disk_read_part,
                                        disk_resolve, disk_write, disk_create,     disk_move,
                                        disk_remove,  disk_lock,  disk_make_folder};
    return (Tree){&methods};
}
