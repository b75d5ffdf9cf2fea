/* Finds the files to check beneath the paths that the user named, or among the staged changes. */
#include "pipeline/listing.h"

#include "base/path.h"
#include "base/scan.h"
#include "base/text.h"

enum {
    SNIFFED_BYTES = 64
};

typedef VECTOR(NamedPath) Pending;

const Input *input_at(const Inventory *inventory, const char *location)
{
    return name_map_find(&inventory->by_location, text_of(location));
}

const NamedPath *named_folder_of(const Inventory *inventory, const char *location)
{
    FOR_EACH(const NamedPath, folder, inventory->folders) {
        if (path_below(folder->location, location))
            return folder;
    }
    return NULL;
}

/* A hook that is handed the changed files is never handed those that were removed. */
bool change_is_asked_about(const Inventory *inventory, const char *location)
{
    return !inventory->folders.count || named_folder_of(inventory, location);
}

static Input *input_of(Workspace *workspace, Source source, Scope *scope, const Project *project)
{
    Input *input = ARENA_NEW(workspace->arena, Input);
    *input = (Input){source, scope, scope_policy(workspace, scope, source.location), project,
                     project_file_like(project, source.location)};
    return input;
}

/* A member has the settings of its archive. */
static Failure scope_of(Workspace *workspace, const Source *source, Scope **scope)
{
    return workspace_file_scope(workspace, source->tree->archive ? source->tree->archive : source->location, scope);
}

const Input *neighbour_of(Workspace *workspace, const Project *project, const ProjectFile *file)
{
    Scope *scope = NULL;
    return scope_of(workspace, &file->source, &scope) ? NULL : input_of(workspace, file->source, scope, project);
}

/* It is shown in the manner of the paths that were named. */
const Input *bystander_of(const Inventory *inventory, const Project *project, const Source *source)
{
    Workspace *workspace = inventory->workspace;
    Run *run = workspace->run;
    Scope *scope = NULL;
    Failure failure = scope_of(workspace, source, &scope);
    if (failure)
        run_mishap(run, source->path, failure);
    if (failure || globs_match(&scope->settings.excludes, source->location))
        return NULL;
    Source shown = *source;
    const Strings *named = &run->request->paths;
    if (!source->tree->archive)
        shown.path = named->count && path_is_absolute(named->items[0])
                         ? source->location
                         : path_relative(run->arena, run->machine->current_folder, source->location);
    return input_of(workspace, shown, scope, project);
}

Input *add_placed_input(Inventory *inventory, Source source, Scope *scope, const Project *project)
{
    Arena *arena = inventory->workspace->arena;
    Input *input = input_of(inventory->workspace, source, scope, project);
    name_map_add(&inventory->by_location, arena, text_of(source.location), input);
    VECTOR_PUSH(arena, &inventory->inputs, input);
    return input;
}

Failure add_input(Inventory *inventory, Source source, const char *given, Input **input)
{
    Workspace *workspace = inventory->workspace;
    *input = name_map_find(&inventory->by_location, text_of(source.location));
    if (*input)
        return NULL;
    const Folder *folder = workspace_folder(workspace, path_folder(workspace->arena, source.location));
    Scope *scope = NULL;
    Failure failure = workspace_scope(workspace, folder, &scope);
    if (!failure && !globs_match(&scope->settings.excludes, source.location))
        *input = add_placed_input(inventory, source, scope, workspace_project(workspace, folder, given));
    return failure;
}

static Failure is_excluded(Workspace *workspace, const char *location, bool *excluded)
{
    Scope *scope = NULL;
    Failure failure = workspace_file_scope(workspace, location, &scope);
    *excluded = !failure && globs_match(&scope->settings.excludes, location);
    return failure;
}

static Failure tell_unless_excluded(Workspace *workspace, NamedPath place, const char *message,
                                    void (*tell)(Run *run, const char *path, const char *message))
{
    bool excluded = false;
    Failure failure = is_excluded(workspace, place.location, &excluded);
    if (!failure && !excluded)
        tell(workspace->run, place.path, message);
    return failure;
}

static Source source_at(Workspace *workspace, NamedPath place, bool may_be_link)
{
    const char *target = may_be_link ? tree_resolve(workspace->tree, workspace->arena, place.location) : NULL;
    return (Source){workspace->tree, place.path, place.location, kind_of_path(place.location),
                    target && !text_equal(path_stem(target), path_stem(place.location))};
}

/* BFME's includes are checked through the files that include them. */
static bool is_checked_in_folder(const FolderEntry *entry)
{
    FileKind kind = kind_of_path(entry->name);
    if (kind_is_model(kind))
        return entry->kind == ENTRY_FILE || entry->kind == ENTRY_MISSING;
    return kind == KIND_GAME_INI && entry->kind == ENTRY_FILE;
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
    Workspace *workspace = inventory->workspace;
    Arena *arena = workspace->arena;
    const Listing *listing = listing_of(&workspace->listings, workspace->tree, folder.location);
    Failure failure = listing->failure ? tell_unless_excluded(workspace, folder, listing->failure, run_mishap) : NULL;
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        bool is_checked = is_checked_in_folder(entry);
        if (failure || !(is_checked || entry_is_walked(entry) || reason_to_skip(entry)))
            continue;
        NamedPath place = {path_join(arena, folder.path, entry->name), path_join(arena, folder.location, entry->name)};
        Input *input = NULL;
        if (is_checked)
            failure = add_input(inventory, source_at(workspace, place, entry->is_link), given, &input);
        else if (entry_is_walked(entry))
            VECTOR_PUSH(arena, pending, place);
        else
            failure = tell_unless_excluded(workspace, place, reason_to_skip(entry), run_notice);
    }
    return failure;
}

static Failure walk(Inventory *inventory, NamedPath top)
{
    Workspace *workspace = inventory->workspace;
    Scope *scope = NULL;
    Failure failure = workspace_scope(workspace, workspace_folder(workspace, top.location), &scope);
    Pending pending = {0};
    VECTOR_PUSH(workspace->arena, &pending, top);
    VECTOR_PUSH(workspace->arena, &inventory->folders, top);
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
    return kind_is_model(kind) || kind == KIND_GAME_INI || kind == KIND_INCLUDE || kind == KIND_ARCHIVE ||
           kind == KIND_TEXTURE;
}

static Failure add_named_file(Inventory *inventory, NamedPath place, Strings *strangers)
{
    Workspace *workspace = inventory->workspace;
    Source source = source_at(workspace, place, true);
    bool excluded = false;
    Failure failure = is_excluded(workspace, place.location, &excluded);
    if (failure || excluded || source.kind == KIND_SETTINGS)
        return failure;
    source.kind = is_checked_by_name(source.kind) ? source.kind : kind_by_contents(workspace->run, &source);
    source.kind = !source.kind && kind_of_path(place.location) == KIND_IMAGE ? KIND_IMAGE : source.kind;
    Input *input = NULL;
    if (!source.kind)
        VECTOR_PUSH(workspace->arena, strangers, place.path);
    return source.kind ? add_input(inventory, source, NULL, &input) : NULL;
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
static void mention_strangers(Run *run, const Strings *strangers, size_t named)
{
    static const char cause[] = "not a model, a texture, an archive or an INI file";
    FOR_EACH(const char *const, path, *strangers) {
        if (strangers->count == named && !run->request->allow_empty)
            run_mishap(run, *path, cause);
        else if (!run->request->quiet)
            run_notice(run, *path, arena_format(run->arena, "skipped: %s", cause));
    }
}

static Failure add_named(Inventory *inventory, Pending named)
{
    Workspace *workspace = inventory->workspace;
    Strings strangers = {0};
    VECTOR_SORT(named, by_location);
    FOR_EACH(const NamedPath, place, named) {
        FileStatus status = {0};
        Failure cause = *place->path ? tree_status(workspace->tree, place->location, &status) : "the path is empty";
        Failure failure = NULL;
        if (status.kind == ENTRY_FOLDER)
            failure = walk(inventory, *place);
        else if (status.kind == ENTRY_FILE)
            failure = add_named_file(inventory, *place, &strangers);
        else if (status.kind == ENTRY_SUBMODULE)
            failure = tell_unless_excluded(workspace, *place, reason_to_skip(&(FolderEntry){.kind = status.kind}),
                                           run_notice);
        else
            run_mishap(workspace->run, place->path, cause ? cause : "not a regular file");
        if (failure)
            return failure;
    }
    mention_strangers(workspace->run, &strangers, named.count);
    return NULL;
}

static Pending staged_files(Workspace *workspace)
{
    Pending staged = {0};
    FOR_EACH(const Difference, difference, workspace->revisions->staged) {
        const char *location = difference->new;
        EntryKind entry = location ? tree_kind_at(workspace->tree, location) : ENTRY_MISSING;
        FileKind kind = entry == ENTRY_FILE ? kind_of_path(location) : KIND_OTHER;
        if (entry == ENTRY_SUBMODULE || (is_checked_by_name(kind) && kind != KIND_ARCHIVE))
            VECTOR_PUSH(workspace->arena, &staged,
                        (NamedPath){path_relative(workspace->arena, workspace->run->machine->current_folder, location),
                                    location});
    }
    return staged;
}

/* git's index may spell a folder in another letter case than the disk does. */
static Pending named_paths(Workspace *workspace)
{
    const Request *request = workspace->run->request;
    if (request->staged && !request->paths.count)
        return staged_files(workspace);
    Pending named = {0};
    for (size_t i = 0; i == 0 || i < request->paths.count; i++) {
        const char *path = request->paths.count ? request->paths.items[i] : ".";
        const char *location = run_locate(workspace->run, path);
        location = request->staged ? tree_locate(workspace->tree, workspace->arena, "/", location) : location;
        VECTOR_PUSH(workspace->arena, &named, (NamedPath){path, location});
    }
    return named;
}

/* A change that only removes files leaves no input behind in its project. */
static void list_changed_projects(Inventory *inventory)
{
    Workspace *workspace = inventory->workspace;
    NameMap known = {.exact_case = true};
    FOR_EACH(const Difference, difference, workspace->revisions->changed) {
        const char *location = difference->new ? difference->new : difference->old;
        if (!location || !kind_of_path(location) || !change_is_asked_about(inventory, location))
            continue;
        const Project *project =
            workspace_project(workspace, workspace_folder(workspace, path_folder(workspace->arena, location)), NULL);
        if (!name_map_add(&known, workspace->arena, text_of(project->root), project))
            VECTOR_PUSH(workspace->arena, &inventory->further_projects, project);
    }
}

static Failure list_paths(Inventory *inventory)
{
    Failure failure = workspace_open_revisions(inventory->workspace);
    failure = failure ? failure : add_named(inventory, named_paths(inventory->workspace));
    if (failure)
        return failure;
    list_archives(inventory);
    list_indexes(inventory);
    if (inventory->workspace->revisions)
        list_changed_projects(inventory);
    return NULL;
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(Input *const *)a)->source.path, (*(Input *const *)b)->source.path);
}

Failure list_files(Workspace *workspace, Inventory *inventory)
{
    *inventory = (Inventory){workspace, .by_location.exact_case = true};
    bool compares = workspace->run->request->command == COMMAND_COMPARE;
    Failure failure = compares ? list_pairs(inventory) : list_paths(inventory);
    VECTOR_SORT(inventory->inputs, by_path);
    return failure;
}
