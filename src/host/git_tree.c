/* git's index or a revision as a Tree. Files under a filter such as Git LFS are read by content. A link stands for what
 * it leads to in the same tree; any other link is a special file. Only a read tells a file's size. A location is found
 * in any letter case, because on Windows a folder is often spelled one way in git and another on the disk. */
#include "host/git.h"

#include <ctype.h>

#include "formats/model.h"

enum {
    LONGEST_LINK = 4096,
    LONGEST_LINK_CHAIN = 8,
    LONGEST_POINTER = 1024,
    LFS_ID_LENGTH = 64,
};

typedef struct Item {
    GitEntry entry; /* absent for a folder */
    EntryKind kind;
    const char *link_target;
    struct Item *lookalike; /* the next whose location differs only in letter case */
    VECTOR(const struct Item *) children;
} Item;

typedef struct GitTree {
    Git *git;
    LfsAbsence absence;
    bool is_index;
    Arena arena;
    NameMap items; /* by location, in any letter case */

    /* git yields only whole blobs, so an archive is kept while its members are read. */
    pthread_mutex_t lock;
    const Item *kept;
    Buffer kept_blob;
    const char *kept_in_store; /* in place of the blob, which is a pointer; or NULL */
} GitTree;

typedef struct Pointer {
    Bytes id;
    uint64_t size;
    bool is_transformed; /* by an extension of Git LFS, so that its store does not hold the file as it is */
} Pointer;

/* The exact match, or else any. */
static Item *item_like(const GitTree *state, const char *location)
{
    Item *first = name_map_find(&state->items, text_of(location));
    for (Item *item = first; item; item = item->lookalike) {
        if (strcmp(item->entry.location, location) == 0)
            return item;
    }
    return first;
}

static const Item *follow_links(const GitTree *state, const Item *item)
{
    const Item *end = item;
    for (int step = 0; step < LONGEST_LINK_CHAIN && end && end->link_target; step++)
        end = item_like(state, end->link_target);
    return end ? end : item;
}

static Failure find_item(const GitTree *state, const char *location, const Item **item)
{
    *item = item_like(state, location);
    if (!*item && !path_below(state->git->work_tree, location))
        return "it lies outside the git work tree";
    if (!*item)
        return state->is_index ? "git's index does not hold it" : "the revision does not hold it";
    *item = follow_links(state, *item);
    return NULL;
}

static Failure item_status(Tree *tree, const char *location, FileStatus *status)
{
    const Item *item = NULL;
    Failure failure = find_item(tree->state, location, &item);
    *status = (FileStatus){.kind = failure ? ENTRY_MISSING : item->kind};
    return failure;
}

static Failure list_items(Tree *tree, Arena *arena, const char *location, FolderEntries *entries)
{
    const Item *folder = NULL;
    Failure failure = find_item(tree->state, location, &folder);
    if (failure)
        return failure;
    FOR_EACH(const Item *const, child, folder->children) {
        const GitEntry *entry = &(*child)->entry;
        EntryKind kind = follow_links(tree->state, *child)->kind;
        VECTOR_PUSH(arena, entries, (FolderEntry){path_name(entry->location), kind, entry->kind == GIT_LINK});
    }
    return NULL;
}

static Failure resolve_item(Tree *tree, Arena *arena, const char *location, const char **resolved)
{
    const Item *item = NULL;
    Failure failure = find_item(tree->state, path_tidy(arena, text_of(location)), &item);
    *resolved = failure ? NULL : item->entry.location;
    return failure;
}

static bool parse_pointer(Bytes text, Pointer *pointer)
{
    if (text.size > LONGEST_POINTER || !text_starts_with(text_next(&text, '\n'), "version https://git-lfs."))
        return false;
    Bytes id_line = text_trim(text_next(&text, '\n'));
    pointer->is_transformed = text_starts_with(id_line, "ext-");
    while (text_starts_with(id_line, "ext-"))
        id_line = text_trim(text_next(&text, '\n'));
    Bytes size_line = text_trim(text_next(&text, '\n'));
    pointer->id = text_after(id_line, ':');
    for (size_t i = 0; i < pointer->id.size; i++) {
        if (!isxdigit(pointer->id.data[i]))
            return false;
    }
    return text_starts_with(id_line, "oid sha256:") && pointer->id.size == LFS_ID_LENGTH &&
           text_starts_with(size_line, "size ") &&
           text_to_number(text_after(size_line, ' '), UINT64_MAX, &pointer->size);
}

/* Where Git LFS keeps the file, or NULL if it does not have it. */
static const char *find_in_store(const GitTree *state, Arena *arena, const Pointer *pointer)
{
    const char *id = arena_string(arena, pointer->id);
    const char *path = arena_format(arena, "%s/%.2s/%.2s/%s", git_lfs_store(state->git), id, id + 2, id);
    FileStatus status;
    return !file_status(path, &status) && status.size == pointer->size ? path : NULL;
}

/* Replaces a pointer by the file that it stands for. Leaves any other contents alone. */
static Failure follow_pointer(const GitTree *state, uint64_t limit, Buffer *contents, FileStatus *status)
{
    Pointer pointer;
    if (!parse_pointer(buffer_bytes(contents), &pointer))
        return NULL;
    Arena scratch = {0};
    const char *stored = find_in_store(state, &scratch, &pointer);
    bool is_read = false;
    if (stored ? pointer.is_transformed : state->absence == LFS_DOWNLOAD) {
        is_read = git_smudge(state->git, arena_copy(&scratch, buffer_bytes(contents)), contents) &&
                  !parse_pointer(buffer_bytes(contents), &pointer);
        status->size = contents->size;
    } else if (stored) {
        is_read = !disk_read(NULL, stored, limit, contents, status);
    }
    arena_release(&scratch);
    contents->size = is_read && status->size <= limit ? contents->size : 0;
    status->kind = is_read || state->absence == LFS_DOWNLOAD ? ENTRY_FILE : ENTRY_UNFETCHED;
    if (is_read)
        return NULL;
    return state->absence == LFS_DOWNLOAD
               ? "Git LFS does not have it and cannot download it; run `git lfs fetch` for that revision"
               : "not fetched, and so not checked; `git lfs pull` fetches it";
}

static Failure find_file(const GitTree *state, const char *location, const Item **item)
{
    Failure failure = find_item(state, location, item);
    if (failure)
        return failure;
    if ((*item)->entry.kind == GIT_UNMERGED)
        return "it has a merge conflict; resolve that and stage the result";
    return (*item)->kind == ENTRY_FILE ? NULL : "not a regular file";
}

static Failure read_whole(Tree *tree, const char *location, uint64_t limit, Buffer *contents, FileStatus *status)
{
    const GitTree *state = tree->state;
    const Item *item = NULL;
    contents->size = 0;
    *status = (FileStatus){.kind = ENTRY_MISSING};
    Failure failure = find_file(state, location, &item);
    if (!failure &&
        (!git_is_on_disk(state->git, &item->entry) || disk_read(NULL, item->entry.location, limit, contents, status))) {
        *status = (FileStatus){.kind = ENTRY_FILE};
        failure = git_read(state->git, &item->entry, limit, contents, &status->size);
    }
    return failure ? failure : follow_pointer(state, limit, contents, status);
}

static Failure keep_item(GitTree *state, const Item *item, FileStatus *status)
{
    if (state->kept == item)
        return NULL;
    Pointer pointer;
    Failure failure = git_read(state->git, &item->entry, MODEL_SIZE_LIMIT, &state->kept_blob, &status->size);
    bool is_in_store = !failure && parse_pointer(buffer_bytes(&state->kept_blob), &pointer) && !pointer.is_transformed;
    state->kept_in_store = is_in_store ? find_in_store(state, &state->arena, &pointer) : NULL;
    if (!failure && !state->kept_in_store)
        failure = follow_pointer(state, MODEL_SIZE_LIMIT, &state->kept_blob, status);
    if (!failure && status->size > MODEL_SIZE_LIMIT)
        failure = "it is larger than 512 MiB, which is too much to read from git";
    state->kept = failure ? NULL : item;
    return failure;
}

static Failure read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                         FileStatus *status)
{
    GitTree *state = tree->state;
    const Item *item = NULL;
    *status = (FileStatus){.kind = ENTRY_MISSING};
    Failure failure = find_file(state, location, &item);
    if (!failure && git_is_on_disk(state->git, &item->entry) &&
        !disk_read_part(NULL, item->entry.location, offset, size, contents, status) && status->size > LONGEST_POINTER)
        return NULL;

    contents->size = 0;
    mutex_hold(&state->lock, &(Cleanup){0});
    failure = failure ? failure : keep_item(state, item, status);
    const char *stored = failure ? NULL : state->kept_in_store;
    if (!failure && !stored) {
        buffer_append(contents, bytes_slice(buffer_bytes(&state->kept_blob), offset, size));
        *status = (FileStatus){ENTRY_FILE, state->kept_blob.size};
    }
    cleanup_run();
    return stored ? disk_read_part(NULL, stored, offset, size, contents, status) : failure;
}

static Item *new_item(GitTree *state, GitEntry entry, EntryKind kind)
{
    Item *item = ARENA_NEW(&state->arena, Item);
    *item = (Item){entry, kind};
    Item *first = name_map_add(&state->items, &state->arena, text_of(entry.location), item);
    if (first) {
        item->lookalike = first->lookalike;
        first->lookalike = item;
    }
    return item;
}

/* git knows no folders, so each file brings those above it. */
// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
static Item *folder_of(GitTree *state, const Item *item)
{
    const char *location = path_folder(&state->arena, item->entry.location);
    Item *folder = item_like(state, location);
    if (folder && strcmp(folder->entry.location, location) == 0)
        return folder;
    folder = new_item(state, (GitEntry){location}, ENTRY_FOLDER);
    Item *above = folder_of(state, folder);
    VECTOR_PUSH(&state->arena, &above->children, folder);
    return folder;
}

static bool lies_right_in(const Item *item, const Item *folder)
{
    return folder && path_below(folder->entry.location, item->entry.location) == path_name(item->entry.location);
}

static const char *target_of_link(GitTree *state, const GitEntry *link)
{
    Arena *arena = &state->arena;
    uint64_t size = 0;
    if (git_read(state->git, link, LONGEST_LINK, &state->kept_blob, &size) || !state->kept_blob.size)
        return NULL;
    const char *target = path_join(arena, path_folder(arena, link->location), buffer_string(&state->kept_blob));
    return path_tidy(arena, text_of(target));
}

void git_tree_open(Tree *tree, Git *git, const GitDifferences *files, bool is_index, LfsAbsence absence)
{
    static const TreeMethods methods = {item_status, list_items, read_whole, read_part, resolve_item};
    GitTree *state = ARENA_NEW(&git->arena, GitTree);
    *state = (GitTree){git, absence, is_index};
    *tree = (Tree){&methods, state};
    pthread_mutex_init(&state->lock, NULL);
    new_item(state, (GitEntry){git->work_tree}, ENTRY_FOLDER);

    Item *folder = NULL;
    FOR_EACH(const GitDifference, file, *files) {
        bool is_file = file->new.kind == GIT_FILE || file->new.kind == GIT_UNMERGED;
        Item *item = new_item(state, file->new,
                              is_file                           ? ENTRY_FILE
                              : file->new.kind == GIT_SUBMODULE ? ENTRY_SUBMODULE
                                                                : ENTRY_SPECIAL);
        if (file->new.kind == GIT_LINK)
            item->link_target = target_of_link(state, &file->new);
        folder = lies_right_in(item, folder) ? folder : folder_of(state, item);
        VECTOR_PUSH(&state->arena, &folder->children, item);
    }
}

void git_tree_close(Tree *tree)
{
    GitTree *state = tree->state;
    if (!state)
        return;
    pthread_mutex_destroy(&state->lock);
    buffer_release(&state->kept_blob);
    arena_release(&state->arena);
}
