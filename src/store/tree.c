#include "store/tree.h"

#include "base/path.h"
#include "base/text.h"

Failure tree_status(Tree *tree, const char *location, FileStatus *status)
{
    return tree->methods->status(tree, location, status);
}

EntryKind tree_kind_at(Tree *tree, const char *location)
{
    FileStatus status;
    return tree_status(tree, location, &status) ? ENTRY_MISSING : status.kind;
}

Failure tree_list(Tree *tree, Arena *arena, const char *location, FolderEntries *entries)
{
    return tree->methods->list(tree, arena, location, entries);
}

Failure tree_read(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status)
{
    return tree->methods->read(tree, location, limit, contents, status);
}

Failure tree_read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                       FileStatus *status)
{
    return tree->methods->read_part(tree, location, offset, size, contents, status);
}

const char *tree_resolve(Tree *tree, Arena *arena, const char *location)
{
    const char *resolved = NULL;
    if (tree->methods->resolve)
        return tree->methods->resolve(tree, arena, location, &resolved) ? NULL : resolved;
    resolved = path_tidy(arena, text_of(location));
    return tree_kind_at(tree, resolved) ? resolved : NULL;
}

const char *tree_locate(Tree *tree, Arena *arena, const char *folder, const char *path)
{
    path = path_join(arena, folder, path);
    const char *resolved = tree_resolve(tree, arena, path);
    if (resolved && tree_kind_at(tree, resolved) == ENTRY_FOLDER)
        return resolved;
    resolved = tree_resolve(tree, arena, path_folder(arena, path));
    return resolved ? path_join(arena, resolved, path_name(path)) : path_tidy(arena, text_of(path));
}

Failure tree_write(Tree *tree, const char *location, Bytes contents, const FileStatus *expected)
{
    return tree->methods->write ? tree->methods->write(tree, location, contents, expected) : "it cannot be written";
}

Failure tree_create(Tree *tree, const char *location, Bytes contents, const char *like)
{
    return tree->methods->create(tree, location, contents, like);
}

Failure tree_move(Tree *tree, const char *location, const char *new_location)
{
    return tree->methods->move(tree, location, new_location);
}

Failure tree_remove(Tree *tree, const char *location)
{
    return tree->methods->remove(tree, location);
}

Failure tree_make_folder(Tree *tree, const char *location)
{
    return tree->methods->make_folder(tree, location);
}

static void unlock(void *held)
{
    const FolderLock *lock = held;
    if (lock->release)
        lock->release(lock->handle);
}

Failure tree_lock(Tree *tree, const char *folder, FolderLock *lock)
{
    *lock = (FolderLock){0};
    Failure failure = tree->methods->lock(tree, folder, lock);
    if (!failure)
        cleanup_push(&lock->cleanup, unlock, lock);
    return failure;
}
