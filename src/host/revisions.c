/* What --staged and --against need of a git repository. */
#include "host/git.h"

#include "store/kinds.h"

typedef struct Opened {
    Revisions revisions;
    Git git;
    Tree index;
    Tree earlier;
} Opened;

static Differences differences_of(Arena *arena, const GitDifferences *listed)
{
    Differences differences = {0};
    FOR_EACH(const GitDifference, file, *listed)
        VECTOR_PUSH(
            arena, &differences,
            (Difference){file->old.kind ? file->old.location : NULL, file->new.kind ? file->new.location : NULL});
    return differences;
}

static Failure refuse_revision(Arena *arena, const Git *git, const char *revision)
{
    if (git->is_shallow)
        return arena_format(arena,
                            "this shallow clone does not hold the revision '%s'; run `git fetch --unshallow`, or "
                            "have CI clone the whole history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)",
                            revision);
    return arena_format(arena,
                        "git knows no revision '%s'; name one commit, branch or tag, and `git fetch` it first if it "
                        "is only on the server",
                        revision);
}

static bool removes_a_model(const GitDifferences *files)
{
    FOR_EACH(const GitDifference, file, *files) {
        if (!file->new.kind && kind_is_model(kind_of_path(file->old.location)))
            return true;
    }
    return false;
}

/* Saves asking git for a whole tree: it is the index with the differences taken back. */
static GitDifferences files_before(Arena *arena, const GitIndex *index, const GitDifferences *differences)
{
    GitDifferences files = {0};
    NameMap changed = {.exact_case = true};
    FOR_EACH(const GitDifference, file, *differences) {
        if (!name_map_add(&changed, arena, text_of(file->old.location), file) && file->old.kind)
            VECTOR_PUSH(arena, &files, (GitDifference){.new = file->old});
    }
    FOR_EACH(const GitDifference, file, index->files) {
        if (!name_map_find(&changed, text_of(file->new.location)))
            VECTOR_PUSH(arena, &files, *file);
    }
    return files;
}

/* Under --against, a renamed model is listed both ways: as removed and added, and as one pair. */
static Failure open_earlier(Arena *arena, Opened *opened, RevisionRequest request, const char *tree,
                            const GitIndex *index)
{
    Git *git = &opened->git;
    bool is_known = request.staged && (!request.against || (tree && git->head && strcmp(tree, git->head) == 0));
    GitDifferences changed = is_known ? index->staged : (GitDifferences){0};
    GitDifferences files = {0};
    Failure failure = is_known ? NULL : git_differences(git, tree, request.staged, &changed);
    if (request.staged)
        files = files_before(arena, index, &changed);
    else if (!failure)
        failure = git_files(git, tree, &files);
    git_tree_open(&opened->earlier, git, &files, false, request.against ? LFS_DOWNLOAD : LFS_LEAVE);
    if (!failure && request.against && removes_a_model(&changed))
        failure = git_renamed_models(git, tree, request.staged, &changed);
    opened->revisions.changed = differences_of(arena, &changed);
    return failure;
}

static Failure open_both(Arena *arena, RevisionRequest request, Opened *opened, const char **option)
{
    Git *git = &opened->git;
    GitIndex index = {0};
    Failure failure = git_open(git, request.folder);
    const char *tree = git->head ? git->head : git->empty_tree;
    if (!failure && request.staged) {
        failure = git_index(git, tree, &index);
        git_tree_open(&opened->index, git, &index.files, true, LFS_LEAVE);
        opened->revisions.index = &opened->index;
        opened->revisions.staged = differences_of(arena, &index.staged);
    }
    if (!failure && request.against) {
        *option = "--against";
        tree = git_tree_of(git, request.against);
        failure = tree ? NULL : refuse_revision(arena, git, request.against);
    }
    return failure ? failure : open_earlier(arena, opened, request, tree, &index);
}

Failure revisions_open(Arena *arena, Tree *disk, RevisionRequest request, Revisions **revisions)
{
    Opened *opened = ARENA_NEW(arena, Opened);
    const char *option = request.staged ? "--staged" : "--against";
    Failure failure = open_both(arena, request, opened, &option);
    /* They are no part of a commit, but models may need them. */
    opened->index.submodules = opened->earlier.submodules = disk;
    opened->revisions.earlier = &opened->earlier;
    opened->revisions.work_tree = opened->git.work_tree;
    *revisions = &opened->revisions;
    return failure ? arena_format(arena, "%s: %s", option, failure) : NULL;
}

void revisions_close(Revisions *revisions)
{
    Opened *opened = (Opened *)revisions;
    git_tree_close(&opened->index);
    git_tree_close(&opened->earlier);
    git_close(&opened->git);
}
