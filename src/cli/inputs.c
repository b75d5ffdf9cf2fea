/* Finds the files to check beneath the paths that the user named. */
#include "cli/stages.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/scan.h"
#include "base/text.h"
#include "formats/archive/table.h"

enum {
    SNIFFED_BYTES = 64
};

typedef VECTOR(NamedPath) Pending;

Failure add_input(Run *run, Source source, const char *given, Input **input)
{
    Workspace *workspace = &run->workspace;
    *input = name_map_find(&run->by_location, text_of(source.location));
    if (*input)
        return NULL;
    const Folder *folder = workspace_folder(workspace, path_folder(run->arena, source.location));
    Scope *scope = NULL;
    Failure failure = workspace_scope(workspace, folder, &scope);
    if (failure || globs_match(&scope->settings.excludes, source.location))
        return failure;

    *input = ARENA_NEW(run->arena, Input);
    **input = (Input){source, scope, scope_policy(workspace, scope, source.location),
                      workspace_project(workspace, folder, given), .counts = source.kind != KIND_GAME_INI};
    name_map_add(&run->by_location, run->arena, text_of(source.location), *input);
    VECTOR_PUSH(run->arena, &run->inputs, *input);
    return NULL;
}

static Failure is_excluded(Run *run, const char *location, bool *excluded)
{
    Scope *scope = NULL;
    const Folder *folder = workspace_folder(&run->workspace, path_folder(run->arena, location));
    Failure failure = workspace_scope(&run->workspace, folder, &scope);
    *excluded = !failure && globs_match(&scope->settings.excludes, location);
    return failure;
}

static Failure note_unreadable(Run *run, NamedPath place, Failure cause)
{
    bool excluded = false;
    Failure failure = is_excluded(run, place.location, &excluded);
    if (!failure && !excluded)
        run_mishap(run, place.path, cause);
    return failure;
}

/* Excluded folders are walked too: one may hold settings of its own, which a hook would find. */
static Failure walk_folder(Run *run, NamedPath folder, const char *given, Pending *pending)
{
    Tree *tree = run->workspace.tree;
    const Listing *listing = tree_list(tree, folder.location);
    if (listing->failure)
        return note_unreadable(run, folder, listing->failure);
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        FileKind kind = kind_of_path(entry->name);
        bool is_wanted = entry->kind == ENTRY_FILE ? kind_is_model(kind) || kind == KIND_GAME_INI
                                                   : entry->kind == ENTRY_MISSING && kind_is_model(kind);
        if (!is_wanted && !entry_is_walked(entry))
            continue;
        NamedPath place = {path_join(run->arena, folder.path, entry->name),
                           path_join(run->arena, folder.location, entry->name)};
        Input *input = NULL;
        Failure failure =
            is_wanted ? add_input(run, (Source){tree, place.path, place.location, kind}, given, &input) : NULL;
        if (failure)
            return failure;
        if (!is_wanted)
            VECTOR_PUSH(run->arena, pending, place);
    }
    return NULL;
}

static Failure walk(Run *run, NamedPath top)
{
    Scope *scope = NULL;
    Failure failure = workspace_scope(&run->workspace, workspace_folder(&run->workspace, top.location), &scope);
    Pending pending = {0};
    VECTOR_PUSH(run->arena, &pending, top);
    VECTOR_PUSH(run->arena, &run->folders, top);
    while (pending.count && !failure)
        failure = walk_folder(run, pending.items[--pending.count], top.location, &pending);
    return failure;
}

/* A temporary file, as git makes for a diff tool, may have lost its extension. Renegade's archives have several. */
static FileKind kind_by_contents(Run *run, const Source *source)
{
    Buffer *start = &run->workers[0].contents;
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

static Failure add_named_file(Run *run, NamedPath place, Strings *strangers)
{
    Source source = {run->workspace.tree, place.path, place.location, kind_of_path(place.path)};
    bool is_settings = text_is(text_of(path_name(place.path)), SETTINGS_FILE_NAME);
    bool excluded = false;
    Failure failure = is_excluded(run, place.location, &excluded);
    if (failure || excluded || is_settings || name_map_find(&run->by_location, text_of(place.location)))
        return failure;
    /* In a folder, BFME's includes are checked through the files that include them. */
    source.kind = text_is(path_extension(place.path), ".inc") ? KIND_GAME_INI : source.kind;
    source.kind = source.kind ? source.kind : kind_by_contents(run, &source);
    if (!source.kind) {
        VECTOR_PUSH(run->arena, strangers, place.path);
        return NULL;
    }
    Input *input = NULL;
    failure = add_input(run, source, NULL, &input);
    if (!failure && input && source.kind == KIND_ARCHIVE)
        open_archive(run, input);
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

static int by_path(const void *a, const void *b)
{
    return strcmp((*(Input *const *)a)->source.path, (*(Input *const *)b)->source.path);
}

void sort_inputs(Run *run)
{
    VECTOR_SORT(run->inputs, by_path);
}

/* A shell wildcard names textures too, which is no fault unless nothing else is named. */
static void mention_strangers(Run *run, const Strings *strangers, size_t named)
{
    static const char cause[] = "not a model, an archive or an INI file";
    FOR_EACH(const char *const, path, *strangers) {
        if (strangers->count == named && !run->options->allow_empty)
            run_mishap(run, *path, cause);
        else if (!run->options->quiet)
            (void)fprintf(stderr, "w3dlint: %s: skipped: %s\n", printable(run->arena, text_of(*path)), cause);
    }
}

Failure find_inputs(Run *run, const Strings *paths)
{
    Pending named = {0};
    FOR_EACH(const char *const, path, *paths)
        VECTOR_PUSH(run->arena, &named, (NamedPath){*path, workspace_locate(&run->workspace, *path)});
    VECTOR_SORT(named, by_location);

    Tree *tree = run->workspace.tree;
    Strings strangers = {0};
    FOR_EACH(const NamedPath, place, named) {
        FileStatus status = {0};
        Failure cause = *place->path ? tree->methods->status(tree, place->location, &status) : "the path is empty";
        Failure failure = NULL;
        if (status.kind == ENTRY_FOLDER)
            failure = walk(run, *place);
        else if (status.kind == ENTRY_FILE)
            failure = add_named_file(run, *place, &strangers);
        else
            run_mishap(run, place->path, cause ? cause : "not a regular file");
        if (failure)
            return failure;
    }
    mention_strangers(run, &strangers, named.count);
    link_archives(run);
    sort_inputs(run);
    return NULL;
}
