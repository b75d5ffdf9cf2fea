#include "cli/workspace.h"

#include "base/path.h"
#include "base/text.h"

#define TEXT_FILE_LIMIT (UINT64_C(256) << 20)

void workspace_open(Workspace *workspace, Arena *arena, const Options *options, const Catalog *catalog)
{
    const NameMap by_path = {.exact_case = true};
    *workspace = (Workspace){arena,
                             options,
                             catalog,
                             .tree = &workspace->disk,
                             .folders = by_path,
                             .scopes = by_path,
                             .baselines = by_path,
                             .bases = by_path,
                             .projects = by_path};
    tree_open_disk(&workspace->disk);
    if (file_resolve(arena, ".", &workspace->current_folder))
        workspace->current_folder = "/"; /* it is gone, and only absolute paths still lead anywhere */
}

void workspace_close(Workspace *workspace)
{
    FOR_EACH(Project *const, project, workspace->open_projects)
        project_close(*project);
    FOR_EACH(Bases *const, bases, workspace->open_bases)
        bases_close(*bases);
    tree_close(&workspace->disk);
}

const char *workspace_locate(Workspace *workspace, const char *path)
{
    Arena *arena = workspace->arena;
    const char *resolved = NULL;
    FileStatus status;
    if (!file_status(path, &status) && status.kind == ENTRY_FOLDER && !file_resolve(arena, path, &resolved))
        return resolved;
    if (!file_resolve(arena, path_folder(arena, path), &resolved))
        return path_join(arena, resolved, path_name(path));
    return path_tidy(arena, text_of(path_join(arena, workspace->current_folder, path)));
}

const char *workspace_shown(const Workspace *workspace, const char *location)
{
    const char *below = path_below(workspace->current_folder, location);
    return below && *below ? below : location;
}

static void look_around(Workspace *workspace, Folder *folder)
{
    const char *settings_name = NULL;
    FOR_EACH(const FolderEntry, entry, tree_list(&workspace->disk, folder->location)->entries) {
        if (strcmp(entry->name, ".git") == 0)
            folder->work_tree = folder->location;
        /* Of two spellings, the one in lower case sorts last. */
        if (entry->kind != ENTRY_FOLDER && text_is(text_of(entry->name), SETTINGS_FILE_NAME) &&
            (!settings_name || strcmp(entry->name, settings_name) > 0))
            settings_name = entry->name;
    }
    if (folder->work_tree == folder->location)
        folder->outermost_settings = NULL;
    if (settings_name) {
        folder->settings = path_join(workspace->arena, folder->location, settings_name);
        folder->outermost_settings = folder->outermost_settings ? folder->outermost_settings : folder->location;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
const Folder *workspace_folder(Workspace *workspace, const char *location)
{
    Folder *folder = name_map_find(&workspace->folders, text_of(location));
    if (folder)
        return folder;
    folder = ARENA_NEW(workspace->arena, Folder);
    const char *parent = path_folder(workspace->arena, location);
    if (strlen(parent) < strlen(location))
        *folder = *workspace_folder(workspace, parent);
    folder->location = location;
    look_around(workspace, folder);
    name_map_add(&workspace->folders, workspace->arena, text_of(location), folder);
    return folder;
}

static Failure read_text(Workspace *workspace, const char *location, Bytes *text)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = file_read(location, TEXT_FILE_LIMIT, &contents, &status);
    *text = arena_copy(workspace->arena, buffer_bytes(&contents));
    buffer_release(&contents);
    return !failure && status.size > TEXT_FILE_LIMIT ? "it is larger than 256 MiB" : failure;
}

Failure workspace_baseline(Workspace *workspace, const char *location, const BaselineFile **file)
{
    *file = name_map_find(&workspace->baselines, text_of(location));
    if (*file)
        return NULL;
    BaselineFile *fresh = ARENA_NEW(workspace->arena, BaselineFile);
    fresh->location = location;
    Bytes text;
    Failure failure = read_text(workspace, location, &text);
    if (failure)
        return arena_format(workspace->arena, "%s: the baseline cannot be read: %s; --write-baseline makes one",
                            workspace_shown(workspace, location), failure);
    failure = baseline_parse(workspace->arena, text, &fresh->baseline);
    if (failure)
        return arena_format(workspace->arena, "%s: %s", workspace_shown(workspace, location), failure);
    name_map_add(&workspace->baselines, workspace->arena, text_of(location), fresh);
    *file = fresh;
    return NULL;
}

static Failure read_settings(Workspace *workspace, const char *location, Settings *settings)
{
    Arena *arena = workspace->arena;
    const char *shown = workspace_shown(workspace, location);
    Bytes text;
    Failure failure = read_text(workspace, location, &text);
    if (failure)
        return arena_format(arena, "%s: the settings cannot be read: %s", shown, failure);
    failure = settings_parse(&(PathOrigin){arena, &workspace->disk, path_folder(arena, location)}, workspace->catalog,
                             text, settings);
    return failure ? arena_format(arena, "%s:%s", shown, failure) : NULL;
}

static void merge_options(Workspace *workspace, Settings *settings)
{
    Arena *arena = workspace->arena;
    const Options *options = workspace->options;
    Choices *choices = &settings->choices;
    const Profile *profile = options->profile ? options->profile : choices->profile;
    choices->profile = profile ? profile : &all_profiles().items[0];
    choices->loaders = options->loaders;
    choices->selected = options->selected;
    choices->ignored = options->ignored;
    choices->fixing = options->fix;

    Severity usual = options->command == COMMAND_COMPARE ? SEVERITY_INFO : SEVERITY_WARNING;
    Severity lowest = options->min_severity ? options->min_severity : usual;
    choices->lowest_shown = lowest < options->fail_on ? lowest : options->fail_on;

    FOR_EACH(const char *const, base, options->bases)
        VECTOR_PUSH(arena, &settings->bases,
                    text_is(text_of(*base), NO_BASE) ? NO_BASE : workspace_locate(workspace, *base));
    if (options->baseline)
        settings->baseline = workspace_locate(workspace, options->baseline);
}

static Failure open_bases(Workspace *workspace, Settings *settings)
{
    Arena *arena = workspace->arena;
    Strings locations = {0};
    const char *key = "bases";
    FOR_EACH(const char *const, base, settings->bases) {
        if (strcmp(*base, NO_BASE) != 0) {
            VECTOR_PUSH(arena, &locations, *base);
            key = arena_format(arena, "%s\n%s", key, *base);
        }
    }
    Bases **bases = &settings->choices.bases;
    *bases = name_map_find(&workspace->bases, text_of(key));
    if (*bases)
        return NULL;
    Failure failure = bases_open(arena, &locations, bases);
    if (!failure) {
        name_map_add(&workspace->bases, arena, text_of(key), *bases);
        VECTOR_PUSH(arena, &workspace->open_bases, *bases);
    }
    return failure;
}

Failure workspace_scope(Workspace *workspace, const Folder *folder, Scope **scope)
{
    const Options *options = workspace->options;
    const char *key = folder->settings && !options->config && !options->no_config ? folder->settings : "";
    *scope = name_map_find(&workspace->scopes, text_of(key));
    if (*scope)
        return NULL;

    Scope *fresh = ARENA_NEW(workspace->arena, Scope);
    Settings *settings = &fresh->settings;
    const char *location = options->config ? workspace_locate(workspace, options->config) : key;
    Failure failure = *location ? read_settings(workspace, location, settings) : NULL;
    merge_options(workspace, settings);
    PathOrigin here = {workspace->arena, &workspace->disk, workspace->current_folder};
    failure = failure ? failure : typed_excludes_add(&here, &options->excludes, &settings->excludes);
    if (!failure && settings->bases.count && options->command == COMMAND_CHECK)
        failure = open_bases(workspace, settings);
    bool wants_baseline = !options->no_baseline && !options->write_baseline && options->command != COMMAND_COMPARE;
    if (!failure && settings->baseline && wants_baseline)
        failure = workspace_baseline(workspace, settings->baseline, &fresh->baseline);
    if (failure)
        return failure;
    fresh->policy = policy_of(workspace->arena, workspace->catalog, &settings->choices);
    name_map_add(&workspace->scopes, workspace->arena, text_of(key), fresh);
    VECTOR_PUSH(workspace->arena, &workspace->open_scopes, fresh);
    *scope = fresh;
    return NULL;
}

Failure workspace_file_scope(Workspace *workspace, const char *location, Scope **scope)
{
    Scope *found = NULL;
    Failure failure =
        workspace_scope(workspace, workspace_folder(workspace, path_folder(workspace->arena, location)), &found);
    *scope = failure ? *scope : found;
    return failure;
}

const Policy *scope_policy(Workspace *workspace, Scope *scope, const char *location)
{
    Arena *arena = workspace->arena;
    const char *key = "";
    Choices choices = scope->settings.choices;
    VECTOR_UNSHARE(arena, &choices.ignored);
    FOR_EACH(const FileIgnore, ignore, scope->settings.ignores) {
        if (!globs_match(&ignore->globs, location))
            continue;
        key = arena_format(arena, "%s %td", key, ignore - scope->settings.ignores.items);
        FOR_EACH(const Selector, selector, ignore->rules)
            VECTOR_PUSH(arena, &choices.ignored, *selector);
    }
    const Policy *policy = *key ? name_map_find(&scope->narrowed_policies, text_of(key)) : scope->policy;
    if (!policy) {
        policy = policy_of(arena, workspace->catalog, &choices);
        name_map_add(&scope->narrowed_policies, arena, text_of(key), policy);
    }
    return policy;
}

Project *workspace_project(Workspace *workspace, const Folder *folder, const char *given)
{
    const char *marked = folder->outermost_settings ? folder->outermost_settings : folder->work_tree;
    const char *root = marked ? marked : given;
    bool shallow = !root;
    const char *key = shallow ? arena_format(workspace->arena, "only %s", folder->location) : root;
    Project *project = name_map_find(&workspace->projects, text_of(key));
    if (project)
        return project;

    project = ARENA_NEW(workspace->arena, Project);
    project_open(project, workspace->tree, shallow ? folder->location : root, shallow);
    project->head = workspace->head;
    project->is_marked = marked;
    Scope *scope = NULL;
    if (!workspace_scope(workspace, workspace_folder(workspace, project->root), &scope))
        project->excludes = scope->settings.excludes;
    name_map_add(&workspace->projects, workspace->arena, text_of(key), project);
    VECTOR_PUSH(workspace->arena, &workspace->open_projects, project);
    return project;
}
