/* What --staged and --against need of a git repository. */
#include "host/git.h"

#include "store/kinds.h"

/* An entry that `git add --intent-to-add` made is not part of the next commit. */
#define DIFF_STAGED "diff-index", "--cached", "--ita-invisible-in-index", RAW_DIFFERENCES
#define DIFF_WORK_TREE "diff-index", RAW_DIFFERENCES
#define ONLY_RENAMES "--find-renames", "--diff-filter=R"

/* The line ends of game data make no difference. */
#define UNCONVERTED                                                                                                    \
    "--", ":(attr:-text)", ":(attr:!text !eol !crlf)", ":(attr:text=auto)", ":(icase)*.ini", ":(icase)*.inc"
#define ONLY_MODELS "--", ":(glob,icase)**/*.w3d", ":(glob,icase)**/*.ms3d"

typedef struct GitIndex {
    GitDifferences files;  /* as the new side of a difference from nothing */
    GitDifferences staged; /* from the last commit */
} GitIndex;

typedef struct Opened {
    Revisions revisions;
    Git git;
    Tree index;
    Tree earlier;
} Opened;

static const char *object_named(Git *git, const char *name)
{
    const char *id = NULL;
    bool is_unknown = name[0] == '-' || git_line(ASK(git, "rev-parse", "--verify", "--quiet", name), "", &id);
    return is_unknown || id[0] == '^' ? NULL : id;
}

/* In two steps, because a revision such as ":/text" would take a suffix for part of itself. */
static const char *tree_of(Git *git, const char *revision)
{
    if (strcmp(revision, "HEAD") == 0)
        return git->head;
    const char *id = object_named(git, revision);
    return id ? object_named(git, arena_format(&git->arena, "%s^{tree}", id)) : NULL;
}

/* Each line of `ls-files -v` starts with a letter and a blank. */
static Failure tagged_from(Question question, const char *tags, Strings *locations)
{
    Bytes rest = NO_BYTES;
    Failure failure = git_answer(question, CANNOT_LIST, &rest);
    while (!failure && rest.size) {
        bool is_wanted = strchr(tags, rest.data[0]);
        rest = bytes_from(rest, 2);
        const char *location = git_take_location(question.git, &rest);
        if (is_wanted)
            VECTOR_PUSH(&question.git->arena, locations, location);
    }
    return failure;
}

Strings git_sparse_files(Arena *arena, const char *work_tree)
{
    Git git;
    Strings found = {0};
    Strings kept = {0};
    if (!git_open(&git, work_tree) && !tagged_from(ASK(&git, "ls-files", "-z", "-v"), "Ss", &found)) {
        FOR_EACH(const char *const, location, found)
            VECTOR_PUSH(arena, &kept, arena_string(arena, text_of(*location)));
    }
    git_close(&git);
    return kept;
}

/* git calls a file unmodified if it would store the same bytes again, which need not be those on the disk. What is
 * about to be committed is never taken on trust, and nor is a file whose line ends git converts whatever it holds.
 * Both lists are in the order of the index. */
static void mark_plain_files(Git *git, GitIndex *index, const Strings *plain)
{
    NameMap staged = {0};
    FOR_EACH(const GitDifference, file, index->staged)
        name_map_add(&staged, &git->arena, text_of(file->new.location), file);
    size_t next = 0;
    FOR_EACH(GitDifference, file, index->files) {
        const char *location = file->new.location;
        while (next < plain->count && strcmp(plain->items[next], location) < 0)
            next++;
        file->new.is_plain = next < plain->count &&strcmp(plain->items[next], location) == 0 &&
                             !name_map_find(&staged, text_of(location));
    }
}

static Failure list_index(Git *git, const char *tree, GitIndex *index)
{
    Question unconverted = ASK(git, "ls-files", "-z", "-v", UNCONVERTED);
    Question files = ASK(git, DIFF_STAGED, git->empty_tree, "--");
    Question staged = ASK(git, DIFF_STAGED, tree, "--");
    git_prepare_reading(git);

    Strings plain = {0};
    Failure failure = tagged_from(unconverted, "H", &plain);
    failure = git_differences(files, &index->files) ? CANNOT_LIST : failure;
    failure = git_differences(staged, &index->staged) ? CANNOT_LIST : failure;
    mark_plain_files(git, index, &plain);
    return failure;
}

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
    Failure failure = is_known ? NULL
                               : git_differences(request.staged ? ASK(git, DIFF_STAGED, tree, "--")
                                                                : ASK(git, DIFF_WORK_TREE, tree, "--"),
                                                 &changed);
    if (request.staged)
        files = files_before(arena, index, &changed);
    else if (!failure)
        failure = git_differences(ASK(git, "diff-tree", "-r", RAW_DIFFERENCES, git->empty_tree, tree, "--"), &files);
    git_tree_open(&opened->earlier, git, &files, false, request.against ? LFS_DOWNLOAD : LFS_LEAVE);
    if (!failure && request.against && removes_a_model(&changed))
        failure = git_differences(request.staged ? ASK(git, DIFF_STAGED, ONLY_RENAMES, tree, ONLY_MODELS)
                                                 : ASK(git, DIFF_WORK_TREE, ONLY_RENAMES, tree, ONLY_MODELS),
                                  &changed);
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
        failure = list_index(git, tree, &index);
        git_tree_open(&opened->index, git, &index.files, true, LFS_LEAVE);
        opened->revisions.index = &opened->index;
        opened->revisions.staged = differences_of(arena, &index.staged);
    }
    if (!failure && request.against) {
        *option = "--against";
        tree = tree_of(git, request.against);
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
