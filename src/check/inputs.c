/* Gives a file all that its check needs: its settings, its project, its facts and its asset.dat. */
#include "check/list.h"

#include "base/path.h"
#include "base/text.h"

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

static ProjectFile *file_outside(Snapshot *snapshot, Source source, Facts *facts)
{
    ProjectFile *file = ARENA_NEW(snapshot->arena, ProjectFile);
    *file = (ProjectFile){source, facts};
    return file;
}

typedef struct FolderIndex {
    const ProjectFile *index; /* or NULL */
} FolderIndex;

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
const ProjectFile *index_for(Snapshot *snapshot, const Project *project, const char *folder)
{
    Arena *arena = snapshot->arena;
    NameMap *by_folder = &linker_of(snapshot, project)->indexes;
    FolderIndex *known = name_map_find(by_folder, text_of(folder));
    if (known)
        return known->index;
    known = ARENA_NEW(arena, FolderIndex);
    name_map_add(by_folder, arena, text_of(folder), known);

    const char *name = listing_spelling(listing_of(&snapshot->listings, project->tree, folder), ASSET_DAT_NAME);
    const char *parent = path_folder(arena, folder);
    const char *work_tree = snapshot_folder(snapshot, folder)->work_tree;
    if (name) {
        const char *location = path_join(arena, folder, name);
        Source source = {project->tree, run_shown(snapshot->run, location), location, KIND_DATA};
        const ProjectFile *held = project_file_at(project, location);
        known->index = held ? held : file_outside(snapshot, source, facts_of(&snapshot->run->facts, &source));
    } else if (strlen(parent) < strlen(folder) && !(work_tree && strcmp(work_tree, folder) == 0)) {
        known->index = index_for(snapshot, project, parent);
    }
    return known->index;
}

Input *input_of(Snapshot *snapshot, Source source, Scope *scope, const Project *project)
{
    Input *input = ARENA_NEW(snapshot->arena, Input);
    ProjectFile *file = project_file_like(project, source.location);
    bool is_held = file && !file->is_sealed && file->source.kind == source.kind && file->source.tree == source.tree &&
                   strcmp(file->source.location, source.location) == 0;
    *input =
        (Input){source,  scope, scope_policy(snapshot, scope, source.location),
                project, file,  is_held ? file : file_outside(snapshot, source, facts_of_none(&snapshot->run->facts))};
    if ((source.kind == KIND_W3D || kind_is_game_data(source.kind)) && !source.tree->archive)
        input->index = index_for(snapshot, project, path_folder(snapshot->arena, source.location));
    return input;
}

void enter_project(Inventory *inventory, const Project *project)
{
    for (size_t i = inventory->projects.count; i-- > 0;) {
        if (inventory->projects.items[i] == project)
            return;
    }
    VECTOR_PUSH(inventory->snapshot->arena, &inventory->projects, project);
}

void enter_input(Inventory *inventory, Input *input)
{
    Snapshot *snapshot = inventory->snapshot;
    if (input->source.tree->archive) {
        const char *packing = NULL;
        input->failure = member_find_packing(&input->source, &run_worker(snapshot->run)->contents, &packing);
        input->is_unread = packing;
    }
    name_map_add(&inventory->by_location, snapshot->arena, text_of(input->source.location), input);
    VECTOR_PUSH(snapshot->arena, &inventory->inputs, input);
    enter_project(inventory, input->project);
}

Failure add_input(Inventory *inventory, Source source, const char *given, Input **input)
{
    Snapshot *snapshot = inventory->snapshot;
    *input = name_map_find(&inventory->by_location, text_of(source.location));
    if (*input)
        return NULL;
    const Folder *folder = snapshot_folder(snapshot, path_folder(snapshot->arena, source.location));
    Scope *scope = NULL;
    Failure failure = snapshot_scope(snapshot, folder, &scope);
    if (failure || globs_match(&scope->settings.excludes, source.location))
        return failure;
    bool is_drawn = snapshot->run->request->command >= COMMAND_PICTURE; /* and so needs the mod's textures */
    const char *root = is_drawn ? mod_top_around(snapshot, folder->location) : given;
    Input *fresh = input_of(snapshot, source, scope, snapshot_project(snapshot, folder, root));
    fresh->is_asked_for = true;
    if (source.kind != KIND_ARCHIVE || !given || project_opens(fresh->project, fresh->self))
        enter_input(inventory, *input = fresh);
    return NULL;
}

/* In the manner of the paths that were named. */
static const char *shown_path(const Inventory *inventory, const char *location)
{
    const Run *run = inventory->snapshot->run;
    const Input *input = input_at(inventory, location);
    const Strings *named = &run->request->paths;
    if (input)
        return input->source.path;
    return named->count && path_is_absolute(named->items[0])
               ? location
               : path_relative(run->arena, run->machine->current_folder, location);
}

Input *other_input(const Inventory *inventory, const Project *project, const Source *source)
{
    Snapshot *snapshot = inventory->snapshot;
    Scope *scope = NULL;
    Failure failure = snapshot_source_scope(snapshot, source, &scope);
    if (failure)
        run_fail(snapshot->run, source->path, failure);
    if (failure || globs_match(&scope->settings.excludes, source->location))
        return NULL;
    const char *archive = source->tree->archive;
    Source shown = *source;
    shown.path = shown_path(inventory, archive ? archive : source->location);
    if (archive)
        shown.path = arena_format(snapshot->arena, "%s:%s", shown.path, member_name(source));
    return input_of(snapshot, shown, scope, project);
}

void list_project(Inventory *inventory, const Project *project, const Inventory *like)
{
    FOR_EACH(const ProjectFile, file, project->files) {
        bool is_covered = kind_is_checked_alone(file->source.kind) || project_opens(project, file);
        bool is_overridden = file->source.tree->archive && file->is_excluded;
        if (!is_covered || is_overridden || file->is_in_submodule || file->is_sealed)
            continue;
        Input *input = input_at(inventory, file->source.location) ? NULL : other_input(like, project, &file->source);
        if (input)
            enter_input(inventory, input);
    }
}
