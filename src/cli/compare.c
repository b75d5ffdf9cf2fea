/* --compare: pairs two files, or the models of two folders. */
#include "base/path.h"
#include "base/text.h"
#include "cli/comparison.h"
#include "cli/stages.h"

/* One of the two paths. */
typedef struct Revision {
    const char *path;
    const char *location;
    bool is_folder;
    Project project; /* the folder, or a file's own folder without its subfolders */
} Revision;

typedef struct Entry {
    const ProjectFile *file;
    struct Entry *partner;
} Entry;

typedef VECTOR(Entry) Entries;

typedef enum Likeness {
    SAME_PATH,
    SAME_PATH_IN_ANY_CASE,
    SAME_NAME, /* the game's folders are flat */
    LIKENESSES,
} Likeness;

static Failure locate(Run *run, const char *path, Revision *revision)
{
    FileStatus status;
    Failure failure = file_status(path, &status);
    if (failure || status.kind == ENTRY_SPECIAL)
        return arena_format(run->arena, "%s: %s", path, failure ? failure : "not a regular file");
    *revision = (Revision){path, workspace_locate(&run->workspace, path), status.kind == ENTRY_FOLDER};
    return NULL;
}

static void open_project(Run *run, Revision *revision)
{
    const char *root = revision->is_folder ? revision->location : path_folder(run->arena, revision->location);
    project_open(&revision->project, run->workspace.tree, root, !revision->is_folder);
}

/* `below` is the path within a folder, or NULL for a lone file. The result outlasts the project. */
static Side side_of(Run *run, Revision *revision, const char *below)
{
    const char *path = below ? path_join(run->arena, revision->path, below) : revision->path;
    const char *location = below ? path_join(run->arena, revision->location, below) : revision->location;
    return (Side){{run->workspace.tree, path, location, kind_of_path(path)}, &revision->project};
}

static Failure add_pair(Run *run, Side old, Side new, const char *given)
{
    Input *input = NULL;
    Failure failure = add_input(run, new.source, given, &input);
    if (input) {
        input->counts = true;
        pair_input(run, input, old, new);
    }
    return failure;
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->file->source.path, ((const Entry *)b)->file->source.path);
}

static Entries models_in(Run *run, Revision *revision)
{
    Entries models = {0};
    FOR_EACH(const ProjectFile, file, *project_files(&revision->project)) {
        if (kind_is_model(file->source.kind))
            VECTOR_PUSH(run->arena, &models, (Entry){file});
    }
    VECTOR_SORT(models, by_path);
    return models;
}

static Bytes key_of(const Entry *entry, Likeness likeness)
{
    const char *path = entry->file->source.path;
    return text_of(likeness == SAME_NAME ? path_name(path) : path);
}

static void match(Arena *arena, const Entries *old, const Entries *new, Likeness likeness)
{
    NameMap single = {.exact_case = likeness == SAME_PATH};
    FOR_EACH(Entry, entry, *old) {
        if (!entry->partner)
            name_map_add(&single, arena, key_of(entry, likeness), entry);
    }
    FOR_EACH(Entry, entry, *new) {
        Entry *earlier = entry->partner ? NULL : name_map_find(&single, key_of(entry, likeness));
        if (earlier && !earlier->partner) {
            earlier->partner = entry;
            entry->partner = earlier;
        }
    }
}

/* A folder that cannot be listed would pass for one whose models were removed. */
static void mention_unreadable_folders(Run *run, const Revision *revision)
{
    Strings pending = {0};
    VECTOR_PUSH(run->arena, &pending, revision->location);
    while (pending.count) {
        const char *folder = pending.items[--pending.count];
        const Listing *listing = tree_list(run->workspace.tree, folder);
        if (listing->failure)
            run_mishap(run, workspace_shown(&run->workspace, folder), listing->failure);
        FOR_EACH(const FolderEntry, entry, listing->entries) {
            if (entry_is_walked(entry))
                VECTOR_PUSH(run->arena, &pending, path_join(run->arena, folder, entry->name));
        }
    }
}

static Failure pair_folders(Run *run, Revision *old, Revision *new)
{
    mention_unreadable_folders(run, old);
    mention_unreadable_folders(run, new);
    Entries earlier = models_in(run, old);
    Entries later = models_in(run, new);
    if (!earlier.count && !later.count && !run->options->allow_empty)
        return "neither folder holds a model to compare; --allow-empty accepts that";
    for (Likeness likeness = SAME_PATH; likeness < LIKENESSES; likeness++)
        match(run->arena, &earlier, &later, likeness);

    Failure failure = NULL;
    FOR_EACH(const Entry, entry, later) {
        Side before = entry->partner ? side_of(run, old, entry->partner->file->source.path) : (Side){0};
        failure = failure ? failure : add_pair(run, before, side_of(run, new, entry->file->source.path), new->location);
    }
    FOR_EACH(const Entry, entry, earlier) {
        Side before = side_of(run, old, entry->file->source.path);
        if (!failure && !entry->partner)
            failure = pair_removed(run, before.source, old->location, before);
    }
    return failure;
}

Failure compare_paths(Run *run)
{
    Revision old = {0};
    Revision new = {0};
    Failure failure = locate(run, run->options->paths.items[0], &old);
    failure = failure ? failure : locate(run, run->options->paths.items[1], &new);
    if (failure || old.is_folder != new.is_folder)
        return failure ? failure : "--compare takes two files or two folders, not one of each";

    open_project(run, &old);
    open_project(run, &new);
    failure = old.is_folder ? pair_folders(run, &old, &new)
                            : add_pair(run, side_of(run, &old, NULL), side_of(run, &new, NULL), NULL);
    /* No report may be written over the old file, whatever its name. */
    name_map_add(&run->by_location, run->arena, text_of(old.location), ARENA_NEW(run->arena, Input));
    failure = failure ? failure : check_outputs(run);
    if (!failure) {
        sort_inputs(run);
        compare_pairs(run);
    }
    project_close(&old.project);
    project_close(&new.project);
    return failure;
}
