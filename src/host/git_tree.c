#include "host/git_tree.h"

#include <ctype.h>

#include "base/path.h"
#include "base/text.h"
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
    VECTOR(const struct Item *) children;
} Item;

typedef struct GitTree {
    Git *git;
    LfsAbsence absence;
    bool is_index;
    Arena arena;
    NameMap items; /* by location */

    /* git yields only whole blobs, so an archive is kept while its members are read. */
    pthread_mutex_t lock;
    const Item *kept;
    Buffer kept_blob;
} GitTree;

typedef struct Pointer {
    Bytes id;
    uint64_t size;
} Pointer;

static const Item *follow_links(const GitTree *state, const Item *item)
{
    const Item *end = item;
    for (int step = 0; step < LONGEST_LINK_CHAIN && end && end->link_target; step++)
        end = name_map_find(&state->items, text_of(end->link_target));
    return end ? end : item;
}

static Failure find_item(const GitTree *state, const char *location, const Item **item)
{
    *item = name_map_find(&state->items, text_of(location));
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

static bool parse_pointer(Bytes text, Pointer *pointer)
{
    if (text.size > LONGEST_POINTER || !text_starts_with(text_next(&text, '\n'), "version https://git-lfs."))
        return false;
    Bytes id_line = text_trim(text_next(&text, '\n'));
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

static bool is_stored(const char *path, const Pointer *pointer)
{
    FileStatus status;
    return !file_status(path, &status) && status.size == pointer->size;
}

/* Finds where Git LFS keeps the file that a blob stands for. Leaves `path` alone if the blob is to be read as it is. */
static Failure find_in_store(const GitTree *state, Arena *arena, Bytes blob, const char **path)
{
    Pointer pointer;
    if (!parse_pointer(blob, &pointer))
        return NULL;
    const char *id = arena_string(arena, pointer.id);
    const char *stored = arena_format(arena, "%s/%.2s/%.2s/%s", state->git->lfs_store, id, id + 2, id);
    if (!is_stored(stored, &pointer) && state->absence == LFS_DOWNLOAD)
        git_download(state->git, blob);
    if (is_stored(stored, &pointer))
        *path = stored;
    else if (state->absence == LFS_DOWNLOAD)
        return "Git LFS does not have it and cannot download it; run `git lfs fetch` for that revision";
    return NULL;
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
    const char *stored = NULL;
    Arena scratch = {0};
    contents->size = 0;
    Failure failure = find_file(state, location, &item);
    *status = (FileStatus){.kind = failure ? ENTRY_MISSING : ENTRY_FILE};
    failure = failure ? failure : git_read(state->git, item->entry.id, limit, contents, &status->size);
    failure = failure ? failure : find_in_store(state, &scratch, buffer_bytes(contents), &stored);
    if (stored)
        failure = file_read(stored, limit, contents, status);
    arena_release(&scratch);
    return failure;
}

static Failure keep_blob(GitTree *state, const Item *item)
{
    if (state->kept == item)
        return NULL;
    uint64_t size = 0;
    Failure failure = git_read(state->git, item->entry.id, MODEL_SIZE_LIMIT, &state->kept_blob, &size);
    if (!failure && size > MODEL_SIZE_LIMIT)
        failure = "it is larger than 512 MiB, which is too much to read from git";
    state->kept = failure ? NULL : item;
    return failure;
}

static Failure read_part(Tree *tree, const char *location, uint64_t offset, uint64_t size, Buffer *contents,
                         FileStatus *status)
{
    GitTree *state = tree->state;
    const Item *item = NULL;
    const char *stored = NULL;
    Arena scratch = {0};
    contents->size = 0;
    *status = (FileStatus){.kind = ENTRY_MISSING};
    Failure failure = find_file(state, location, &item);

    pthread_mutex_lock(&state->lock);
    failure = failure ? failure : keep_blob(state, item);
    failure = failure ? failure : find_in_store(state, &scratch, buffer_bytes(&state->kept_blob), &stored);
    if (!failure && !stored) {
        buffer_append(contents, bytes_slice(buffer_bytes(&state->kept_blob), offset, size));
        *status = (FileStatus){ENTRY_FILE, state->kept_blob.size};
    }
    pthread_mutex_unlock(&state->lock);

    if (stored)
        failure = file_read_part(stored, offset, size, contents, status);
    arena_release(&scratch);
    return failure;
}

static Item *new_item(GitTree *state, GitEntry entry, EntryKind kind)
{
    Item *item = ARENA_NEW(&state->arena, Item);
    *item = (Item){entry, kind};
    name_map_add(&state->items, &state->arena, text_of(entry.location), item);
    return item;
}

/* git knows no folders, so each file brings those above it. */
static void add_to_folders(GitTree *state, const Item *item)
{
    while (item) {
        const char *location = path_folder(&state->arena, item->entry.location);
        Item *known = name_map_find(&state->items, text_of(location));
        Item *folder = known ? known : new_item(state, (GitEntry){location}, ENTRY_FOLDER);
        VECTOR_PUSH(&state->arena, &folder->children, item);
        item = known ? NULL : folder;
    }
}

static const char *target_of_link(GitTree *state, const GitEntry *link)
{
    Arena *arena = &state->arena;
    uint64_t size = 0;
    if (git_read(state->git, link->id, LONGEST_LINK, &state->kept_blob, &size) || !state->kept_blob.size)
        return NULL;
    const char *target = path_join(arena, path_folder(arena, link->location), buffer_string(&state->kept_blob));
    return path_tidy(arena, text_of(target));
}

Failure git_tree_open(Tree *tree, Git *git, const char *id, LfsAbsence absence)
{
    static const TreeMethods methods = {item_status, list_items, read_whole, read_part};
    tree_open(tree, &methods, NULL);
    GitTree *state = tree->state = ARENA_NEW(&tree->arena, GitTree);
    *state = (GitTree){git, absence, !id, .items.exact_case = true};
    pthread_mutex_init(&state->lock, NULL);
    new_item(state, (GitEntry){git->work_tree}, ENTRY_FOLDER);

    GitDifferences files = {0};
    Failure failure = git_files(git, id, &files);
    FOR_EACH(const GitDifference, file, files) {
        bool is_file = file->new.kind == GIT_FILE || file->new.kind == GIT_UNMERGED;
        Item *item = new_item(state, file->new, is_file ? ENTRY_FILE : ENTRY_SPECIAL);
        if (file->new.kind == GIT_LINK)
            item->link_target = target_of_link(state, &file->new);
        add_to_folders(state, item);
    }
    return failure;
}

void git_tree_close(Tree *tree)
{
    GitTree *state = tree->state;
    if (!state)
        return;
    pthread_mutex_destroy(&state->lock);
    buffer_release(&state->kept_blob);
    arena_release(&state->arena);
    tree_close(tree);
}
