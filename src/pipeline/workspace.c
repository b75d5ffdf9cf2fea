#include "pipeline/workspace.h"

#include "base/path.h"
#include "base/text.h"
#include "pipeline/recovery.h"
#include "project/earlier.h"

void workspace_open(Workspace *workspace, Run *run)
{
    const NameMap by_path = {.exact_case = true};
    *workspace = (Workspace){run->arena, run, {run->arena}, run->machine->files};
    workspace->folders = workspace->scopes = workspace->baselines = workspace->bases = workspace->projects = by_path;
}

void workspace_close(Workspace *workspace)
{
    FOR_EACH(Bases *const, bases, workspace->open_bases)
        bases_close(*bases);
    if (workspace->revisions)
        workspace->run->machine->host.close_revisions(workspace->revisions);
}

/* The repository is that of the first path. git starts at its top, because with the GIT_DIR that a hook is given it
 * would take any folder for the top. */
Failure workspace_open_revisions(Workspace *workspace)
{
    const Run *run = workspace->run;
    const Request *request = run->request;
    if (!request->staged && !request->against)
        return NULL;
    const char *location = run_locate(run, request->paths.count ? request->paths.items[0] : ".");
    if (tree_kind_at(workspace->tree, location) != ENTRY_FOLDER)
        location = path_folder(run->arena, location);
    const Folder *folder = workspace_folder(workspace, location);
    RevisionRequest wanted = {folder->work_tree ? folder->work_tree : location, request->staged, request->against};
    Failure failure = run->machine->host.open_revisions(run->arena, workspace->tree, wanted, &workspace->revisions);
    if (!failure && request->staged)
        workspace->tree = workspace->revisions->index;
    return failure;
}

static void look_around(Workspace *workspace, Folder *folder)
{
    const Listing *listing = listing_of(&workspace->listings, workspace->run->machine->files, folder->location);
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        if (strcmp(entry->name, ".git") == 0)
            folder->work_tree = folder->location;
    }
    const char *settings_name = listing_spelling(listing, SETTINGS_FILE_NAME);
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
    return source_keep_text(&(Source){workspace->run->machine->files, .location = location}, workspace->arena, text);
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
                            run_shown(workspace->run, location), failure);
    failure = baseline_parse(workspace->arena, text, &fresh->baseline);
    if (failure)
        return arena_format(workspace->arena, "%s: %s", run_shown(workspace->run, location), failure);
    name_map_add(&workspace->baselines, workspace->arena, text_of(location), fresh);
    *file = fresh;
    return NULL;
}

static Failure read_settings(Workspace *workspace, const char *location, Settings *settings)
{
    Arena *arena = workspace->arena;
    const char *shown = run_shown(workspace->run, location);
    Bytes text;
    Failure failure = read_text(workspace, location, &text);
    if (failure)
        return arena_format(arena, "%s: the settings cannot be read: %s", shown, failure);
    failure = settings_parse(
        &(PathOrigin){arena, &workspace->listings, workspace->run->machine->files, path_folder(arena, location)},
        workspace->run->catalog, text, settings);
    return failure ? arena_format(arena, "%s:%s", shown, failure) : NULL;
}

static void merge_request(Workspace *workspace, Settings *settings)
{
    Arena *arena = workspace->arena;
    const Request *request = workspace->run->request;
    Choices *choices = &settings->choices;
    const Profile *profile = request->profile ? request->profile : choices->profile;
    choices->profile = profile ? profile : &all_profiles().items[0];
    choices->loaders = request->loaders;
    choices->selected = request->selected;
    choices->ignored = request->ignored;
    choices->fixing = request->fix;
    choices->reviewing = request->against && !request->min_severity;

    Severity usual = request->command == COMMAND_COMPARE ? SEVERITY_INFO : SEVERITY_WARNING;
    Severity lowest = request->min_severity ? request->min_severity : usual;
    choices->lowest_shown = lowest < request->fail_on ? lowest : request->fail_on;

    FOR_EACH(const char *const, base, request->bases)
        VECTOR_PUSH(arena, &settings->bases,
                    text_is(text_of(*base), NO_BASE) ? NO_BASE : run_locate(workspace->run, *base));
    if (request->baseline)
        settings->baseline = run_locate(workspace->run, request->baseline);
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
    Failure failure = bases_open(&workspace->listings, workspace->run->machine->files, &locations, (Globs){0}, bases);
    if (!failure) {
        name_map_add(&workspace->bases, arena, text_of(key), *bases);
        VECTOR_PUSH(arena, &workspace->open_bases, *bases);
    }
    return failure;
}

Failure workspace_scope(Workspace *workspace, const Folder *folder, Scope **scope)
{
    const Request *request = workspace->run->request;
    const char *key = folder->settings && !request->config && !request->no_config ? folder->settings : "";
    *scope = name_map_find(&workspace->scopes, text_of(key));
    if (*scope)
        return NULL;

    Scope *fresh = ARENA_NEW(workspace->arena, Scope);
    Settings *settings = &fresh->settings;
    const char *location = request->config ? run_locate(workspace->run, request->config) : key;
    Failure failure = *location ? read_settings(workspace, location, settings) : NULL;
    merge_request(workspace, settings);
    PathOrigin here = {workspace->arena, &workspace->listings, workspace->run->machine->files,
                       workspace->run->machine->current_folder};
    failure = failure ? failure : typed_excludes_add(&here, &request->excludes, &settings->excludes);
    if (!failure && settings->bases.count)
        failure = open_bases(workspace, settings);
    bool wants_baseline = !request->no_baseline && !request->write_baseline && request->command != COMMAND_COMPARE;
    if (!failure && settings->baseline && wants_baseline)
        failure = workspace_baseline(workspace, settings->baseline, &fresh->baseline);
    if (failure)
        return failure;
    fresh->policy = policy_of(workspace->arena, workspace->run->catalog, &settings->choices);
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
        policy = policy_of(arena, workspace->run->catalog, &choices);
        name_map_add(&scope->narrowed_policies, arena, text_of(key), policy);
    }
    return policy;
}

/* A folder of another repository, such as a submodule, has no place in this one's revisions. */
static bool has_earlier_revision(const Workspace *workspace, const Folder *folder)
{
    const Revisions *revisions = workspace->revisions;
    if (!revisions || (revisions->index && !revisions->changed.count))
        return false;
    return folder->work_tree ? text_is(text_of(folder->work_tree), revisions->work_tree)
                             : path_below(revisions->work_tree, folder->location) != NULL;
}

const Project *workspace_project(Workspace *workspace, const Folder *folder, const char *given)
{
    const char *marked = folder->outermost_settings ? folder->outermost_settings : folder->work_tree;
    given = given ? given : workspace->lone_files_root;
    const char *root = marked ? marked : given;
    const char *key = root ? root : arena_format(workspace->arena, "only %s", folder->location);
    Project *project = name_map_find(&workspace->projects, text_of(key));
    if (project)
        return project;

    Project draft = {root ? root : folder->location, .shallow = !root, .is_marked = marked};
    Scope *scope = NULL;
    if (!workspace_scope(workspace, workspace_folder(workspace, draft.root), &scope))
        draft.excludes = scope->settings.excludes;
    project_list(&draft, &workspace->listings, workspace->tree);
    project = project_of(workspace->arena, draft);
    mention_journals(workspace->run, project);
    if (has_earlier_revision(workspace, folder))
        project->earlier = earlier_project(&workspace->listings, project, workspace->revisions);
    name_map_add(&workspace->projects, workspace->arena, text_of(key), project);
    return project;
}

bool folder_tops_mod(Listings *listings, Tree *tree, const char *location)
{
    bool has_art = false;
    bool has_data = false;
    FOR_EACH(const FolderEntry, entry, listing_of(listings, tree, location)->entries) {
        has_art |= entry->kind == ENTRY_FOLDER && text_is(text_of(entry->name), "Art");
        has_data |= entry->kind == ENTRY_FOLDER && text_is(text_of(entry->name), "Data");
    }
    return has_art && has_data;
}

const Project *workspace_whole_project(Workspace *workspace, const Folder *folder, const char *given)
{
    for (const char *inner = given; strlen(path_folder(workspace->arena, inner)) < strlen(inner);
         inner = path_folder(workspace->arena, inner)) {
        const char *outer = path_folder(workspace->arena, inner);
        bool is_branch = text_is(text_of(path_name(inner)), "Art") || text_is(text_of(path_name(inner)), "Data");
        if (is_branch && folder_tops_mod(&workspace->listings, workspace->tree, outer))
            return workspace_project(workspace, folder, outer);
    }
    return workspace_project(workspace, folder, given);
}
