/* --compare: pairs two files, or the models and images of two folders. */
#include "check/list.h"

#include "base/path.h"
#include "diff/change.h"

/* One of the two paths. */
typedef struct Revision {
    NamedPath named;
    bool is_folder;
    const Project *project; /* the folder, or a file's own folder without its subfolders */
} Revision;

static Failure open_revision(Snapshot *snapshot, const char *path, Revision *revision)
{
    Arena *arena = snapshot->arena;
    const char *location = run_locate(snapshot->run, path);
    FileStatus status;
    Failure failure = tree_status(snapshot->tree, location, &status);
    if (failure || !*path || status.kind == ENTRY_SPECIAL)
        return arena_format(arena, "%s: %s", path, failure ? failure : "not a regular file");
    bool is_folder = status.kind == ENTRY_FOLDER;
    *revision = (Revision){
        {path, location},
        is_folder,
        project_beneath(snapshot, is_folder ? location : path_folder(arena, location), !is_folder, (Globs){0})};
    return NULL;
}

static Side side_of(Snapshot *snapshot, const Revision *revision, const ProjectFile *file)
{
    const NamedPath *named = &revision->named;
    if (!revision->is_folder)
        return (Side){{snapshot->tree, named->path, named->location, kind_of_path(named->path)}, revision->project};
    Side side = {file ? file->source : (Source){0}, revision->project};
    side.source.path = file ? path_join(snapshot->arena, named->path, file->source.path) : NULL;
    return side;
}

/* The findings stand on the new file, or on the old one if that is all there is. */
static Failure add_pair(Inventory *inventory, const Revision *old, const Revision *new, ModelMatch match)
{
    Side before = side_of(inventory->snapshot, old, match.old);
    Side after = side_of(inventory->snapshot, new, match.new);
    const Revision *shown = after.source.tree ? new : old;
    if (!after.source.tree && input_at(inventory, before.source.location))
        return NULL;
    Input *input = NULL;
    Failure failure = add_input(inventory, shown == new ? after.source : before.source,
                                shown->is_folder ? shown->named.location : NULL, &input);
    if (input) {
        input->old = before;
        input->new = after;
    }
    return failure;
}

/* A folder that cannot be listed would pass for one whose models were removed. */
static void mention_unreadable_folders(Run *run, const Project *project)
{
    FOR_EACH(const UnreadFolder, folder, project->unread_folders) {
        if (folder->failure)
            run_fail(run, run_shown(run, folder->location), folder->failure);
    }
}

Failure list_pairs(Inventory *inventory)
{
    Snapshot *snapshot = inventory->snapshot;
    const Request *request = snapshot->run->request;
    Revision old = {0};
    Revision new = {0};
    Failure failure = open_revision(snapshot, request->subject, &old);
    failure = failure ? failure : open_revision(snapshot, request->paths.items[0], &new);
    if (!old.project || !new.project || old.is_folder != new.is_folder)
        return failure ? failure : "--compare takes two files or two folders, not one of each";
    if (!old.is_folder)
        return add_pair(inventory, &old, &new, (ModelMatch){0});

    mention_unreadable_folders(snapshot->run, old.project);
    mention_unreadable_folders(snapshot->run, new.project);
    ModelMatches matches = match_models(snapshot->arena, old.project, new.project, (Differences){0});
    ModelMatches images = match_images(snapshot->arena, old.project, new.project);
    FOR_EACH(const ModelMatch, match, images)
        VECTOR_PUSH(snapshot->arena, &matches, *match);
    if (!matches.count && !request->allow_empty)
        return "neither folder holds a model to compare; --allow-empty accepts that";
    FOR_EACH(const ModelMatch, match, matches)
        failure = failure ? failure : add_pair(inventory, &old, &new, *match);
    return failure;
}
