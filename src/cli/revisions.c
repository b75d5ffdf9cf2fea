/* Opens the git repository for --staged and --against. */
#include "cli/revisions.h"

#include "base/path.h"
#include "cli/stages.h"

/* The repository is that of the first path. git starts at its top, because with the GIT_DIR that a hook is given it
 * would take any folder for the top. */
static const char *starting_folder(Workspace *workspace, const Strings *paths)
{
    const char *location = workspace->current_folder;
    FileStatus status;
    if (paths->count)
        location = workspace_locate(workspace, paths->items[0]);
    if (file_status(location, &status) || status.kind != ENTRY_FOLDER)
        location = path_folder(workspace->arena, location);
    const Folder *folder = workspace_folder(workspace, location);
    return folder->work_tree ? folder->work_tree : location;
}

static Failure name_staged_files(Run *run, const char *head, Strings *paths)
{
    Tree *index = &run->revisions->index;
    GitDifferences files = {0};
    Failure failure = git_staged_files(&run->revisions->git, head, &files);
    FOR_EACH(const GitDifference, file, files) {
        const char *location = file->new.location;
        FileKind kind = kind_of_path(location);
        FileStatus status;
        if ((kind_is_model(kind) || kind == KIND_GAME_INI) && !index->methods->status(index, location, &status) &&
            status.kind == ENTRY_FILE)
            VECTOR_PUSH(run->arena, paths, path_relative(run->arena, run->workspace.current_folder, location));
    }
    return failure;
}

static Failure open_index(Run *run, Strings *paths)
{
    Revisions *revisions = run->revisions;
    Git *git = &revisions->git;
    const char *head = git_tree_of(git, "HEAD");
    head = head ? head : git->empty_tree; /* before the first commit */
    Failure failure = git_tree_open(&revisions->index, git, NULL, LFS_READ_POINTER);
    failure = failure ? failure : git_tree_open(&revisions->head, git, head, LFS_READ_POINTER);
    if (failure)
        return failure;
    revisions->index.submodules = &run->workspace.disk; /* no part of this commit, but models may need them */
    run->workspace.tree = &revisions->index;
    run->workspace.head = &revisions->head;
    return paths->count ? NULL : name_staged_files(run, head, paths);
}

static Failure refuse_revision(Run *run)
{
    const char *revision = run->options->against;
    if (run->revisions->git.is_shallow)
        return arena_format(run->arena,
                            "this shallow clone does not hold the revision '%s'; run `git fetch --unshallow`, or "
                            "have CI clone the whole history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)",
                            revision);
    return arena_format(run->arena,
                        "git knows no revision '%s'; name one commit, branch or tag, and `git fetch` it first if it "
                        "is only on the server",
                        revision);
}

static Failure open_earlier(Run *run)
{
    Revisions *revisions = run->revisions;
    Git *git = &revisions->git;
    const char *tree = git_tree_of(git, run->options->against);
    if (!tree)
        return refuse_revision(run);
    GitTarget target = run->options->staged ? GIT_INDEX : GIT_WORK_TREE;
    Failure failure = git_changed_models(git, tree, target, &revisions->changed_models);
    return failure ? failure : git_tree_open(&revisions->earlier, git, tree, LFS_DOWNLOAD);
}

Failure revisions_open(Run *run, Strings *paths)
{
    const Options *options = run->options;
    if (!options->staged && !options->against)
        return NULL;
    run->revisions = ARENA_NEW(run->arena, Revisions);
    Failure failure = git_open(&run->revisions->git, starting_folder(&run->workspace, paths));
    if (!failure && options->staged)
        failure = open_index(run, paths);
    const char *option = options->staged && (failure || !options->against) ? "--staged" : "--against";
    if (!failure && options->against)
        failure = open_earlier(run);
    return failure ? arena_format(run->arena, "%s: %s", option, failure) : NULL;
}

void revisions_close(Run *run)
{
    Revisions *revisions = run->revisions;
    if (!revisions)
        return;
    git_tree_close(&revisions->index);
    git_tree_close(&revisions->head);
    git_tree_close(&revisions->earlier);
    git_close(&revisions->git);
}
