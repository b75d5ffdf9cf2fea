#include "commands/command.h"

#include "base/path.h"
#include "base/text.h"
#include "edit/journal.h"

const char *journal_folder_of(Snapshot *snapshot, const Project *project)
{
    const char *work_tree = snapshot_folder(snapshot, project->root)->work_tree;
    return work_tree ? work_tree : project->root;
}

static bool holds(const Run *run, const char *folder, const char *name)
{
    return tree_kind_at(run->machine->files, path_join(run->arena, folder, name)) != ENTRY_MISSING;
}

static Failure recover_in(Run *run, const char *folder)
{
    static const char *const outcomes[] = {
        [RECOVERY_NEEDLESS] = "an edit was interrupted just as it began or ended, and left nothing to clear up",
        [RECOVERY_UNDONE] = "an edit was interrupted, and has now been undone",
        [RECOVERY_FINISHED] = "an edit was interrupted, and has now been finished",
    };
    Tree *files = run->machine->files;
    const char *journal = run_shown(run, path_join(run->arena, folder, JOURNAL_NAME));
    if (run->request->dry_run || run->request->staged)
        return arena_format(
            run->arena, "%s: an edit was interrupted, or is still at work; run w3dlint without options first", journal);
    FolderLock lock;
    Failure failure = tree_lock(files, folder, &lock);
    if (failure)
        return failure;
    bool is_due = holds(run, folder, JOURNAL_NAME);
    Recovery recovery = {0};
    failure = is_due ? journal_recover(run->arena, files, folder, &recovery) : NULL;
    cleanup_run();
    if (failure)
        return arena_format(run->arena, "%s: an interrupted edit cannot be cleared up: %s", journal, failure);
    if (recovery.exceptions)
        return arena_format(run->arena, "%s: %s, but the project is now mixed. Look at these files. %s", journal,
                            outcomes[recovery.outcome], recovery.exceptions);
    if (is_due)
        run_notice(run, journal, outcomes[recovery.outcome]);
    return NULL;
}

/* Above the folders that were named, only what marks a project shows that a journal is the user's own. */
static Failure recover_around(Run *run, const char *location, NameMap *visited)
{
    const char *current = run->machine->current_folder;
    bool is_folder = tree_kind_at(run->machine->files, location) == ENTRY_FOLDER;
    const char *start = is_folder ? location : path_folder(run->arena, location);
    for (const char *folder = start; !name_map_add(visited, run->arena, text_of(folder), folder);
         folder = path_folder(run->arena, folder)) {
        bool is_top = holds(run, folder, ".git");
        bool is_due =
            holds(run, folder, JOURNAL_NAME) &&
            (folder == start || is_top || path_below(current, folder) || holds(run, folder, SETTINGS_FILE_NAME) ||
             holds(run, folder, ASSET_DAT_NAME) || holds(run, folder, ASSET_DAT_NAME ".w3dlint-old") ||
             folder_tops_mod(&(Listings){run->arena}, run->machine->files, folder));
        Failure failure = is_due ? recover_in(run, folder) : NULL;
        if (failure || is_top)
            return failure;
    }
    return NULL;
}

Failure recover_edits(Run *run)
{
    const Strings *paths = &run->request->paths;
    NameMap visited = {.exact_case = true};
    Failure failure = paths->count ? NULL : recover_around(run, run->machine->current_folder, &visited);
    for (size_t i = 0; !failure && i < paths->count; i++)
        failure = recover_around(run, run_locate(run, paths->items[i]), &visited);
    return failure;
}
