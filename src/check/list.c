/* Finds the files to check beneath the paths that the user named, or among the staged changes. */
#include "check/list.h"

#include "base/path.h"
#include "base/scan.h"
#include "base/text.h"
#include "project/change.h"

enum {
    SNIFFED_BYTES = 64
};

typedef VECTOR(NamedPath) Pending;

static Failure is_excluded(Snapshot *snapshot, const char *location, bool *excluded)
{
    Scope *scope = NULL;
    Failure failure = snapshot_file_scope(snapshot, location, &scope);
    *excluded = !failure && globs_match(&scope->settings.excludes, location);
    return failure;
}

static Failure tell_unless_excluded(Snapshot *snapshot, NamedPath place, const char *message,
                                    void (*tell)(Run *run, const char *path, const char *message))
{
    bool excluded = false;
    Failure failure = is_excluded(snapshot, place.location, &excluded);
    if (!failure && !excluded)
        tell(snapshot->run, place.path, message);
    return failure;
}

static Source source_at(Snapshot *snapshot, NamedPath place, bool may_be_link)
{
    const char *target = may_be_link ? tree_resolve(snapshot->tree, snapshot->arena, place.location) : NULL;
    return (Source){snapshot->tree, place.path, place.location, kind_of_path(place.location),
                    target && !text_equal(path_stem(target), path_stem(place.location))};
}

static bool is_checked_in_folder(const FolderEntry *entry)
{
    FileKind kind = kind_of_path(entry->name);
    if (kind_is_model(kind))
        return entry->kind == ENTRY_FILE || entry->kind == ENTRY_MISSING;
    return (kind_is_checked_alone(kind) || kind == KIND_ARCHIVE) && entry->kind == ENTRY_FILE;
}

static const char *reason_to_skip(const FolderEntry *entry)
{
    if (entry->kind == ENTRY_SUBMODULE)
        return "skipped: it is a submodule; check it in its own repository, or exclude it";
    return entry->kind == ENTRY_FOLDER && entry->is_link ? "skipped: it is a link to a folder; name it, or exclude it"
                                                         : NULL;
}

/* Excluded folders are walked too: one may hold settings of its own, which a hook would find. */
static Failure walk_folder(Inventory *inventory, NamedPath folder, const char *given, Pending *pending)
{
    Snapshot *snapshot = inventory->snapshot;
    Arena *arena = snapshot->arena;
    const Listing *listing = listing_of(&snapshot->listings, snapshot->tree, folder.location);
    Failure failure = listing->failure ? tell_unless_excluded(snapshot, folder, listing->failure, run_fail) : NULL;
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        bool is_checked = is_checked_in_folder(entry);
        if (failure || !(is_checked || entry_is_walked(entry) || reason_to_skip(entry)))
            continue;
        NamedPath place = {path_join(arena, folder.path, entry->name), path_join(arena, folder.location, entry->name)};
        Input *input = NULL;
        if (is_checked)
            failure = add_input(inventory, source_at(snapshot, place, entry->is_link), given, &input);
        else if (entry_is_walked(entry))
            VECTOR_PUSH(arena, pending, place);
        else
            failure = tell_unless_excluded(snapshot, place, reason_to_skip(entry), run_notice);
    }
    return failure;
}

static Failure walk(Inventory *inventory, NamedPath top)
{
    Snapshot *snapshot = inventory->snapshot;
    Scope *scope = NULL;
    Failure failure = snapshot_scope(snapshot, snapshot_folder(snapshot, top.location), &scope);
    Pending pending = {0};
    VECTOR_PUSH(snapshot->arena, &pending, top);
    VECTOR_PUSH(snapshot->arena, &inventory->folders, top);
    while (pending.count && !failure)
        failure = walk_folder(inventory, pending.items[--pending.count], top.location, &pending);
    return failure;
}

/* A temporary file, as git makes for a diff tool, may have lost its extension. Renegade's archives have several. */
static FileKind kind_by_contents(Run *run, const Source *source)
{
    Buffer *start = &run_worker(run)->contents;
    FileStatus status;
    if (source_read_part(source, 0, SNIFFED_BYTES, start, &status) || scan_all_zero(buffer_bytes(start)))
        return KIND_OTHER;
    if (archive_format_of(buffer_bytes(start)) != ARCHIVE_UNKNOWN)
        return KIND_ARCHIVE;
    Content content = content_of(buffer_bytes(start));
    if (content == CONTENT_MS3D)
        return KIND_MS3D;
    return content == CONTENT_W3D ? KIND_W3D : KIND_OTHER;
}

static bool is_checked_by_name(FileKind kind)
{
    return kind_is_checked_alone(kind) || kind == KIND_INCLUDE || kind == KIND_ARCHIVE || kind == KIND_TEXTURE;
}

static Failure add_named_file(Inventory *inventory, NamedPath place, Strings *others)
{
    Snapshot *snapshot = inventory->snapshot;
    Source source = source_at(snapshot, place, true);
    bool excluded = false;
    Failure failure = is_excluded(snapshot, place.location, &excluded);
    if (failure || excluded || source.kind == KIND_SETTINGS)
        return failure;
    source.kind = is_checked_by_name(source.kind) ? source.kind : kind_by_contents(snapshot->run, &source);
    source.kind = !source.kind && kind_of_path(place.location) == KIND_IMAGE ? KIND_IMAGE : source.kind;
    Input *input = NULL;
    if (!source.kind)
        VECTOR_PUSH(snapshot->arena, others, place.path);
    failure = source.kind ? add_input(inventory, source, NULL, &input) : NULL;
    if (input)
        input->is_named = true;
    return failure;
}

/* A folder sorts before what it holds, so that a file reached twice is taken the same way in any order. */
static int by_location(const void *a, const void *b)
{
    const NamedPath *first = a;
    const NamedPath *second = b;
    int order = strcmp(first->location, second->location);
    return order ? order : strcmp(first->path, second->path);
}

/* A shell wildcard names other files too, which is no fault unless nothing else is named. */
static void mention_other_files(Run *run, const Strings *others, size_t named)
{
    static const char cause[] = "not a model, a texture, an archive or an INI file";
    FOR_EACH(const char *const, path, *others) {
        if (others->count == named && !run->request->allow_empty)
            run_fail(run, *path, cause);
        else if (!run->request->quiet)
            run_notice(run, *path, arena_format(run->arena, "skipped: %s", cause));
    }
}

static Failure add_named(Inventory *inventory, Pending named)
{
    Snapshot *snapshot = inventory->snapshot;
    Strings others = {0};
    VECTOR_SORT(named, by_location);
    FOR_EACH(const NamedPath, place, named) {
        FileStatus status = {0};
        Failure cause = *place->path ? tree_status(snapshot->tree, place->location, &status) : "the path is empty";
        Failure failure = NULL;
        if (status.kind == ENTRY_FOLDER)
            failure = walk(inventory, *place);
        else if (status.kind == ENTRY_FILE)
            failure = add_named_file(inventory, *place, &others);
        else if (status.kind == ENTRY_SUBMODULE)
            failure =
                tell_unless_excluded(snapshot, *place, reason_to_skip(&(FolderEntry){.kind = status.kind}), run_notice);
        else
            run_fail(snapshot->run, place->path, cause ? cause : "not a regular file");
        if (failure)
            return failure;
    }
    mention_other_files(snapshot->run, &others, named.count);
    return NULL;
}

static Pending staged_files(Snapshot *snapshot)
{
    Pending staged = {0};
    FOR_EACH(const Difference, difference, snapshot->revisions->staged) {
        const char *location = difference->new;
        EntryKind entry = location ? tree_kind_at(snapshot->tree, location) : ENTRY_MISSING;
        FileKind kind = entry == ENTRY_FILE ? kind_of_path(location) : KIND_OTHER;
        if (entry == ENTRY_SUBMODULE || (is_checked_by_name(kind) && kind != KIND_ARCHIVE))
            VECTOR_PUSH(snapshot->arena, &staged,
                        (NamedPath){path_relative(snapshot->arena, snapshot->run->machine->current_folder, location),
                                    location});
    }
    return staged;
}

static Pending named_paths(Snapshot *snapshot)
{
    const Request *request = snapshot->run->request;
    if (request->staged && !request->paths.count)
        return staged_files(snapshot);
    Pending named = {0};
    for (size_t i = 0; i == 0 || i < request->paths.count; i++) {
        const char *path = request->paths.count ? request->paths.items[i] : ".";
        VECTOR_PUSH(snapshot->arena, &named, (NamedPath){path, snapshot_locate(snapshot, path)});
    }
    if (request->animation)
        VECTOR_PUSH(snapshot->arena, &named,
                    (NamedPath){request->animation, snapshot_locate(snapshot, request->animation)});
    return named;
}

/* A change that only removes files leaves no input behind in its project. */
static void list_changed_projects(Inventory *inventory)
{
    Snapshot *snapshot = inventory->snapshot;
    FOR_EACH(const Difference, difference, snapshot->revisions->changed) {
        const char *location = difference->new ? difference->new : difference->old;
        if (location && kind_of_path(location) && lies_in_any(snapshot->changes_asked_for, location))
            enter_project(
                inventory,
                snapshot_project(snapshot, snapshot_folder(snapshot, path_folder(snapshot->arena, location)), NULL));
    }
}

static Failure list_paths(Inventory *inventory)
{
    Failure failure = snapshot_open_revisions(inventory->snapshot);
    failure = failure ? failure : add_named(inventory, named_paths(inventory->snapshot));
    if (failure)
        return failure;
    list_members(inventory);
    if (inventory->snapshot->revisions)
        list_changed_projects(inventory);
    return NULL;
}

int inputs_by_path(const void *a, const void *b)
{
    return strcmp((*(Input *const *)a)->source.path, (*(Input *const *)b)->source.path);
}

Failure list_files(Snapshot *snapshot, Inventory *inventory)
{
    *inventory = (Inventory){snapshot, .by_location.exact_case = true};
    bool compares = snapshot->run->request->command == COMMAND_COMPARE;
    Failure failure = compares ? list_pairs(inventory) : list_paths(inventory);
    VECTOR_SORT(inventory->inputs, inputs_by_path);
    return failure;
}
