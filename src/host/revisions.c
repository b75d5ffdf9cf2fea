#include "host/revisions.h"

#include "base/text.h"
#include "host/git_tree.h"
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

static Failure open_index(Arena *arena, Tree *disk, Opened *opened, const char *head)
{
    GitDifferences staged = {0};
    NameMap on_disk = {.exact_case = true};
    Failure failure = git_differences(&opened->git, head, GIT_INDEX, &staged);
    failure = failure ? failure : git_files_as_on_disk(&opened->git, &staged, &on_disk);
    failure = failure ? failure : git_tree_open(&opened->index, &opened->git, NULL, on_disk, LFS_LEAVE);
    opened->index.submodules = disk; /* no part of this commit, but models may need them */
    opened->revisions.index = &opened->index;
    opened->revisions.changed = opened->revisions.staged = differences_of(arena, &staged);
    return failure;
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

/* A renamed model is listed both ways: as removed and added, and as one pair. */
static Failure find_changes(Arena *arena, Opened *opened, const char *tree, GitTarget target)
{
    GitDifferences files = {0};
    Failure failure = git_differences(&opened->git, tree, target, &files);
    if (!failure && removes_a_model(&files))
        failure = git_renamed_models(&opened->git, tree, target, &files);
    opened->revisions.changed = differences_of(arena, &files);
    return failure;
}

static Failure open_both(Arena *arena, Tree *disk, RevisionRequest request, Opened *opened, const char **option)
{
    Git *git = &opened->git;
    Failure failure = git_open(git, request.folder);
    const char *tree = NULL;
    if (!failure && request.staged) {
        tree = git_tree_of(git, "HEAD");
        tree = tree ? tree : git->empty_tree; /* before the first commit */
        failure = open_index(arena, disk, opened, tree);
    }
    if (!failure && request.against) {
        *option = "--against";
        tree = git_tree_of(git, request.against);
        failure = tree ? find_changes(arena, opened, tree, request.staged ? GIT_INDEX : GIT_WORK_TREE)
                       : refuse_revision(arena, git, request.against);
    }
    return failure
               ? failure
               : git_tree_open(&opened->earlier, git, tree, (NameMap){0}, request.against ? LFS_DOWNLOAD : LFS_LEAVE);
}

Failure revisions_open(Arena *arena, Tree *disk, RevisionRequest request, Revisions **revisions)
{
    Opened *opened = ARENA_NEW(arena, Opened);
    const char *option = request.staged ? "--staged" : "--against";
    Failure failure = open_both(arena, disk, request, opened, &option);
    opened->earlier.submodules = disk;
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

Strings git_sparse_files(Arena *arena, const char *work_tree)
{
    Git git;
    Strings found = {0};
    Strings kept = {0};
    if (!git_open(&git, work_tree) && !git_skipped_files(&git, &found)) {
        FOR_EACH(const char *const, location, found)
            VECTOR_PUSH(arena, &kept, arena_string(arena, text_of(*location)));
    }
    git_close(&git);
    return kept;
}
