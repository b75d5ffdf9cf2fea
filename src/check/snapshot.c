#include "check/snapshot.h"

#include "base/path.h"
#include "base/text.h"
#include "edit/journal.h"
#include "project/change.h"
#include "project/members.h"

void snapshot_open(Snapshot *snapshot, Run *run)
{
    const NameMap by_path = {.exact_case = true};
    *snapshot = (Snapshot){run->arena, run, {run->arena}, run->machine->files};
    snapshot->folders = snapshot->scopes = snapshot->baselines = snapshot->bases = snapshot->projects =
        snapshot->linkers = by_path;
}

void snapshot_close(Snapshot *snapshot)
{
    FOR_EACH(Overlay *const, overlay, snapshot->open_overlays)
        overlay_close(*overlay);
    if (snapshot->revisions)
        snapshot->run->machine->host.close_revisions(snapshot->revisions);
    *snapshot = (Snapshot){0};
}

Overlay *snapshot_overlay(Snapshot *snapshot)
{
    Overlay *overlay = ARENA_NEW(snapshot->arena, Overlay);
    overlay_open(overlay, snapshot->tree);
    VECTOR_PUSH(snapshot->arena, &snapshot->open_overlays, overlay);
    return overlay;
}

/* git's index may spell a folder in another letter case than the disk does. */
const char *snapshot_locate(Snapshot *snapshot, const char *path)
{
    const char *location = run_locate(snapshot->run, path);
    return snapshot->run->request->staged ? tree_locate(snapshot->tree, snapshot->arena, "/", location) : location;
}

/* A hook that is handed the changed files is never handed those that were removed, so only folders set limits. */
static Strings changes_asked_for(Snapshot *snapshot)
{
    const Request *request = snapshot->run->request;
    Strings locations = {0};
    bool names_folder = !request->staged && !request->paths.count;
    if (names_folder)
        VECTOR_PUSH(snapshot->arena, &locations, snapshot->run->machine->current_folder);
    FOR_EACH(const char *const, path, request->paths) {
        VECTOR_PUSH(snapshot->arena, &locations, snapshot_locate(snapshot, *path));
        names_folder |= tree_kind_at(snapshot->tree, *VECTOR_LAST(locations)) == ENTRY_FOLDER;
    }
    return names_folder ? locations : (Strings){0};
}

/* The repository is that of the first path. git starts at its top, because with the GIT_DIR that a hook is given it
 * would take any folder for the top. */
Failure snapshot_open_revisions(Snapshot *snapshot)
{
    const Run *run = snapshot->run;
    const Request *request = run->request;
    if (!request->staged && !request->against)
        return NULL;
    const char *location = run_locate(run, request->paths.count ? request->paths.items[0] : ".");
    if (tree_kind_at(snapshot->tree, location) != ENTRY_FOLDER)
        location = path_folder(run->arena, location);
    const Folder *folder = snapshot_folder(snapshot, location);
    RevisionRequest wanted = {folder->work_tree ? folder->work_tree : location, request->staged, request->against};
    Failure failure = run->machine->host.open_revisions(run->arena, snapshot->tree, wanted, &snapshot->revisions);
    if (!failure && request->staged)
        snapshot->tree = snapshot->revisions->index;
    snapshot->changes_asked_for = changes_asked_for(snapshot);
    return failure;
}

static void look_around(Snapshot *snapshot, Folder *folder)
{
    const Listing *listing = listing_of(&snapshot->listings, snapshot->run->machine->files, folder->location);
    FOR_EACH(const FolderEntry, entry, listing->entries) {
        if (strcmp(entry->name, ".git") == 0)
            folder->work_tree = folder->location;
    }
    const char *settings_name = listing_spelling(listing, SETTINGS_FILE_NAME);
    const char *root = snapshot->run->request->root;
    if (root && strcmp(run_locate(snapshot->run, root), folder->location) == 0)
        folder->marked_root = folder->location;
    else if (folder->work_tree == folder->location)
        folder->marked_root = NULL;
    if (settings_name) {
        folder->settings = path_join(snapshot->arena, folder->location, settings_name);
        folder->marked_root = folder->marked_root ? folder->marked_root : folder->location;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
const Folder *snapshot_folder(Snapshot *snapshot, const char *location)
{
    Folder *folder = name_map_find(&snapshot->folders, text_of(location));
    if (folder)
        return folder;
    folder = ARENA_NEW(snapshot->arena, Folder);
    const char *parent = path_folder(snapshot->arena, location);
    if (strlen(parent) < strlen(location))
        *folder = *snapshot_folder(snapshot, parent);
    folder->location = location;
    look_around(snapshot, folder);
    name_map_add(&snapshot->folders, snapshot->arena, text_of(location), folder);
    return folder;
}

static Failure read_text(Snapshot *snapshot, const char *location, Bytes *text)
{
    return source_keep_text(&(Source){snapshot->run->machine->files, .location = location}, snapshot->arena, text);
}

Failure snapshot_baseline(Snapshot *snapshot, const char *location, const BaselineFile **file)
{
    *file = name_map_find(&snapshot->baselines, text_of(location));
    if (*file)
        return NULL;
    BaselineFile *fresh = ARENA_NEW(snapshot->arena, BaselineFile);
    fresh->location = location;
    Bytes text;
    Failure failure = read_text(snapshot, location, &text);
    if (failure)
        return arena_format(snapshot->arena, "%s: the baseline cannot be read: %s; --write-baseline makes one",
                            run_shown(snapshot->run, location), failure);
    failure = baseline_parse(snapshot->arena, text, &fresh->baseline);
    if (failure)
        return arena_format(snapshot->arena, "%s: %s", run_shown(snapshot->run, location), failure);
    name_map_add(&snapshot->baselines, snapshot->arena, text_of(location), fresh);
    *file = fresh;
    return NULL;
}

static Failure read_settings(Snapshot *snapshot, const char *location, Settings *settings)
{
    Arena *arena = snapshot->arena;
    const char *shown = run_shown(snapshot->run, location);
    Bytes text;
    Failure failure = read_text(snapshot, location, &text);
    if (failure)
        return arena_format(arena, "%s: the settings cannot be read: %s", shown, failure);
    failure = settings_parse(
        &(PathOrigin){arena, &snapshot->listings, snapshot->run->machine->files, path_folder(arena, location)},
        snapshot->run->catalog, text, settings);
    return failure ? arena_format(arena, "%s:%s", shown, failure) : NULL;
}

static void merge_request(Snapshot *snapshot, Settings *settings)
{
    Arena *arena = snapshot->arena;
    const Request *request = snapshot->run->request;
    Choices *choices = &settings->choices;
    const Profile *profile = request->profile ? request->profile : choices->profile;
    choices->profile = profile ? profile : &all_profiles().items[0];
    choices->loaders = request->loaders;
    choices->selected = request->command != COMMAND_EDIT ? request->selected : (Selectors){0};
    choices->ignored = request->ignored;
    choices->fixing = request->fix;
    choices->reviewing = request->against && !request->min_severity;

    Severity usual = request->command == COMMAND_COMPARE ? SEVERITY_INFO : SEVERITY_WARNING;
    Severity lowest = request->min_severity ? request->min_severity : usual;
    choices->lowest_shown = lowest < request->fail_on ? lowest : request->fail_on;

    if (request->no_config_bases)
        settings->bases.count = 0;
    FOR_EACH(const char *const, base, request->bases)
        VECTOR_PUSH(arena, &settings->bases,
                    text_is(text_of(*base), NO_BASE) ? NO_BASE : run_locate(snapshot->run, *base));
    if (request->baseline)
        settings->baseline = run_locate(snapshot->run, request->baseline);
}

static Failure open_bases(Snapshot *snapshot, Settings *settings)
{
    Arena *arena = snapshot->arena;
    Strings locations = {0};
    const char *key = "bases";
    FOR_EACH(const char *const, base, settings->bases) {
        if (strcmp(*base, NO_BASE) != 0) {
            VECTOR_PUSH(arena, &locations, *base);
            key = arena_format(arena, "%s\n%s", key, *base);
        }
    }
    Bases **bases = &settings->choices.bases;
    *bases = name_map_find(&snapshot->bases, text_of(key));
    if (*bases)
        return NULL;
    Failure failure = bases_open(&snapshot->listings, snapshot->run->machine->files, &locations, (Globs){0}, bases);
    if (!failure)
        name_map_add(&snapshot->bases, arena, text_of(key), *bases);
    return failure;
}

Failure snapshot_add_excludes(Snapshot *snapshot, Globs *globs)
{
    const Machine *machine = snapshot->run->machine;
    PathOrigin here = {snapshot->arena, &snapshot->listings, machine->files, machine->current_folder};
    FOR_EACH(const char *const, glob, snapshot->run->request->excludes) {
        Failure failure = typed_glob_add(&here, text_of(*glob), globs);
        if (failure)
            return arena_format(snapshot->arena, "--exclude: %s", failure);
    }
    return NULL;
}

Failure snapshot_scope(Snapshot *snapshot, const Folder *folder, Scope **scope)
{
    const Request *request = snapshot->run->request;
    const char *key = folder->settings && !request->config && !request->no_config ? folder->settings : "";
    *scope = name_map_find(&snapshot->scopes, text_of(key));
    if (*scope)
        return NULL;

    Scope *fresh = ARENA_NEW(snapshot->arena, Scope);
    Settings *settings = &fresh->settings;
    const char *location = request->config ? run_locate(snapshot->run, request->config) : key;
    Failure failure = *location ? read_settings(snapshot, location, settings) : NULL;
    merge_request(snapshot, settings);
    failure = failure ? failure : snapshot_add_excludes(snapshot, &settings->excludes);
    if (!failure && settings->bases.count)
        failure = open_bases(snapshot, settings);
    bool wants_baseline = !request->no_baseline && !request->write_baseline && request->command != COMMAND_COMPARE;
    if (!failure && settings->baseline && wants_baseline)
        failure = snapshot_baseline(snapshot, settings->baseline, &fresh->baseline);
    if (failure)
        return failure;
    fresh->policy = policy_of(snapshot->arena, snapshot->run->catalog, &settings->choices);
    name_map_add(&snapshot->scopes, snapshot->arena, text_of(key), fresh);
    VECTOR_PUSH(snapshot->arena, &snapshot->open_scopes, fresh);
    *scope = fresh;
    return NULL;
}

Failure snapshot_file_scope(Snapshot *snapshot, const char *location, Scope **scope)
{
    Scope *found = NULL;
    Failure failure =
        snapshot_scope(snapshot, snapshot_folder(snapshot, path_folder(snapshot->arena, location)), &found);
    *scope = failure ? *scope : found;
    return failure;
}

Failure snapshot_source_scope(Snapshot *snapshot, const Source *source, Scope **scope)
{
    return snapshot_file_scope(snapshot, source->tree->archive ? source->tree->archive : source->location, scope);
}

const Policy *scope_policy(Snapshot *snapshot, Scope *scope, const char *location)
{
    Arena *arena = snapshot->arena;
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
        policy = policy_of(arena, snapshot->run->catalog, &choices);
        name_map_add(&scope->narrowed_policies, arena, text_of(key), policy);
    }
    return policy;
}

/* A folder of another repository, such as a submodule, has no place in this one's revisions. */
static bool has_earlier_revision(const Snapshot *snapshot, const Folder *folder)
{
    const Revisions *revisions = snapshot->revisions;
    if (!revisions || (revisions->index && !revisions->changed.count))
        return false;
    return folder->work_tree ? text_is(text_of(folder->work_tree), revisions->work_tree)
                             : path_below(revisions->work_tree, folder->location) != NULL;
}

/* For one that lies further down than recovery looks. */
static void mention_journal(Run *run, const Project *project)
{
    const ProjectFile *journal = project_file_named(project, text_of(JOURNAL_NAME));
    if (journal)
        run_notice(run, run_shown(run, journal->source.location),
                   "an edit was interrupted here; run w3dlint in this folder to clear it up");
}

const Project *snapshot_project(Snapshot *snapshot, const Folder *folder, const char *given)
{
    const char *marked = folder->marked_root ? folder->marked_root : folder->work_tree;
    const char *root = marked ? marked : given;
    const char *key = root ? root : arena_format(snapshot->arena, "only %s", folder->location);
    Project *project = name_map_find(&snapshot->projects, text_of(key));
    if (project)
        return project;

    Project draft = {snapshot->tree, root ? root : folder->location, .shallow = !root, .is_marked = marked};
    Scope *scope = NULL;
    if (!snapshot_scope(snapshot, snapshot_folder(snapshot, draft.root), &scope)) {
        draft.excludes = scope->settings.excludes;
        draft.bases = scope->settings.bases;
        draft.games = scope->policy->choices.profile->games;
    }
    const char *loose = snapshot->run->request->loose;
    draft.loose = loose ? run_locate(snapshot->run, loose) : NULL;
    FactLease *facts = &snapshot->run->facts;
    project_list(&draft, &snapshot->listings);
    project = with_members(facts, project_of(facts, draft));
    mention_journal(snapshot->run, project);
    if (has_earlier_revision(snapshot, folder))
        project->earlier =
            project_before(facts, &snapshot->listings, project, snapshot->revisions, snapshot->changes_asked_for);
    name_map_add(&snapshot->projects, snapshot->arena, text_of(key), project);
    return project;
}

const Project *project_beneath(Snapshot *snapshot, const char *location, bool shallow, Globs excludes)
{
    Project draft = {snapshot->tree, location, shallow, .excludes = excludes};
    project_list(&draft, &snapshot->listings);
    return project_of(&snapshot->run->facts, draft);
}

Linker *linker_of(Snapshot *snapshot, const Project *project)
{
    Linker *linker = name_map_find(&snapshot->linkers, BYTES_OF(project));
    if (!linker) {
        linker = ARENA_NEW(snapshot->arena, Linker);
        *linker = (Linker){project, .indexes.exact_case = true};
        name_map_add(&snapshot->linkers, snapshot->arena, BYTES_OF(linker->project), linker);
    }
    return linker;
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

const char *mod_top_around(Snapshot *snapshot, const char *location)
{
    for (const char *inner = location; strlen(path_folder(snapshot->arena, inner)) < strlen(inner);
         inner = path_folder(snapshot->arena, inner)) {
        const char *outer = path_folder(snapshot->arena, inner);
        bool is_branch = text_is(text_of(path_name(inner)), "Art") || text_is(text_of(path_name(inner)), "Data");
        if (is_branch && folder_tops_mod(&snapshot->listings, snapshot->tree, outer))
            return outer;
    }
    return NULL;
}

const Project *snapshot_whole_project(Snapshot *snapshot, const Folder *folder, const char *given)
{
    const char *top = mod_top_around(snapshot, given);
    return snapshot_project(snapshot, folder, top ? top : given);
}
