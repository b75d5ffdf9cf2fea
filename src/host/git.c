#include "host/git.h"

#include "base/path.h"
#include "base/text.h"

enum {
    READ_STEP = 64 << 10,
    LONGEST_HEADER = 128,
};

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RAW_DIFFERENCES "--raw", "-z", "--no-abbrev", "--ignore-submodules=dirty"

/* An entry that `git add --intent-to-add` made is not part of the next commit. */
#define DIFF_STAGED "diff-index", "--cached", "--ita-invisible-in-index", RAW_DIFFERENCES
#define ONLY_MODELS "--", ":(glob,icase)**/*.w3d", ":(glob,icase)**/*.ms3d"

static Failure start(Git *git, const char *const *arguments, Process **process)
{
    Strings all = {0};
    for (const char *const *word = ARGUMENTS("git", "-C", git->work_tree, "--no-literal-pathspecs"); *word; word++)
        VECTOR_PUSH(&git->arena, &all, *word);
    for (const char *const *word = arguments; *word; word++)
        VECTOR_PUSH(&git->arena, &all, *word);
    VECTOR_PUSH(&git->arena, &all, NULL);
    return process_start(&git->arena, all.items, process);
}

/* The input must be short enough for a pipe to hold. Returns whether the program succeeded. */
static bool converse(Process *process, Bytes input, Buffer *output)
{
    bool taken = process_write(process, input);
    process_end_input(process);
    output->size = 0;
    for (size_t got = 1; got; output->size += got)
        got = process_read(process, buffer_reserve(output, READ_STEP), READ_STEP);
    return process_finish(process) == 0 && taken;
}

/* `refusal` is the failure if git runs but does not succeed. */
static Failure ask(Git *git, const char *const *arguments, Failure refusal, Bytes *answer)
{
    Process *process = NULL;
    Failure failure = start(git, arguments, &process);
    if (failure)
        return arena_format(&git->arena, "git cannot be started: %s; install it, or add it to PATH", failure);
    Buffer output = {0};
    bool succeeded = converse(process, NO_BYTES, &output);
    *answer = arena_copy(&git->arena, buffer_bytes(&output));
    buffer_release(&output);
    return succeeded ? NULL : refusal;
}

static Failure ask_line(Git *git, const char *const *arguments, Failure refusal, const char **line)
{
    Bytes answer = NO_BYTES;
    Failure failure = ask(git, arguments, refusal, &answer);
    *line = arena_string(&git->arena, bytes_slice(answer, 0, answer.size - text_ends_with(answer, "\n")));
    return failure;
}

/* A hook or a CI job must never wait for a password. Stored credentials still work. */
static void forbid_prompts(void)
{
    process_set_variable("GIT_TERMINAL_PROMPT", "0");
    process_set_variable("GCM_INTERACTIVE", "never");
    process_set_variable("SSH_ASKPASS", "false");
    process_set_variable("SSH_ASKPASS_REQUIRE", "force");
}

static Failure learn_layout(Git *git)
{
    static const char refusal[] = "git cannot read the repository";
    Bytes facts = NO_BYTES;
    const char *storage = NULL;
    Failure failure = ask(git, ARGUMENTS("rev-parse", "--is-shallow-repository", "--git-common-dir"), refusal, &facts);
    if (!failure)
        failure = ask_line(git, ARGUMENTS("hash-object", "-t", "tree", "--stdin"), refusal, &git->empty_tree);
    if (!failure)
        failure = ask_line(git, ARGUMENTS("config", "--default", "lfs", "--get", "lfs.storage"), refusal, &storage);
    if (failure)
        return failure;

    Arena *arena = &git->arena;
    git->is_shallow = text_is(text_next(&facts, '\n'), "true");
    const char *common = path_join(arena, git->work_tree, arena_string(arena, bytes_slice(facts, 0, facts.size - 1)));
    git->lfs_store = path_join(arena, path_join(arena, common, system_path(arena, storage)), "objects");
    return NULL;
}

Failure git_open(Git *git, const char *folder)
{
    *git = (Git){.work_tree = folder};
    pthread_mutex_init(&git->lock, NULL);
    forbid_prompts();
    const char *refusal = arena_format(&git->arena, "%s is not in a git work tree that git can read", folder);
    const char *top = NULL;
    Failure failure = ask_line(git, ARGUMENTS("rev-parse", "--show-toplevel"), refusal, &top);
    if (failure)
        return failure;
    return file_resolve(&git->arena, top, &git->work_tree) ? refusal : learn_layout(git);
}

static void stop_reader(Git *git)
{
    if (git->reader)
        process_finish(git->reader);
    git->reader = NULL;
}

void git_close(Git *git)
{
    stop_reader(git);
    pthread_mutex_destroy(&git->lock);
    arena_release(&git->arena);
}

static const char *object_named(Git *git, const char *name)
{
    const char *id = NULL;
    bool is_unknown = name[0] == '-' || ask_line(git, ARGUMENTS("rev-parse", "--verify", "--quiet", name), "", &id);
    return is_unknown || id[0] == '^' ? NULL : id;
}

/* In two steps, because a revision such as ":/text" would take a suffix for part of itself. */
const char *git_tree_of(Git *git, const char *revision)
{
    const char *id = object_named(git, revision);
    return id ? object_named(git, arena_format(&git->arena, "%s^{tree}", id)) : NULL;
}

static GitKind kind_of_mode(Bytes mode)
{
    if (text_starts_with(mode, "100"))
        return GIT_FILE;
    if (text_is(mode, "120000"))
        return GIT_LINK;
    return text_is(mode, "160000") ? GIT_SUBMODULE : GIT_ABSENT;
}

static const char *take_location(Git *git, Bytes *rest)
{
    /* Not path_join, which would take a folder named "C:" for a drive. */
    const char *separator = text_ends_with(text_of(git->work_tree), "/") ? "" : "/";
    Bytes path = text_next(rest, '\0');
    return arena_format(&git->arena, "%s%s%.*s", git->work_tree, separator, (int)path.size, (const char *)path.data);
}

/* ":MODE MODE ID ID STATUS", then a path, or two for a renamed file. Each ends with a NUL. */
static GitDifference take_difference(Git *git, Bytes *rest)
{
    Bytes fields = text_after(text_next(rest, '\0'), ':');
    GitDifference difference = {0};
    difference.old.kind = kind_of_mode(text_next(&fields, ' '));
    difference.new.kind = kind_of_mode(text_next(&fields, ' '));
    difference.old.id = arena_string(&git->arena, text_next(&fields, ' '));
    difference.new.id = arena_string(&git->arena, text_next(&fields, ' '));
    difference.old.location = take_location(git, rest);
    difference.new.location = text_starts_with(fields, "R") ? take_location(git, rest) : difference.old.location;
    if (text_is(fields, "U"))
        difference.new.kind = GIT_UNMERGED;
    return difference;
}

static Failure ask_differences(Git *git, const char *const *arguments, GitDifferences *differences)
{
    Bytes rest = NO_BYTES;
    Failure failure = ask(git, arguments, "git cannot list the repository's files", &rest);
    while (!failure && rest.size)
        VECTOR_PUSH(&git->arena, differences, take_difference(git, &rest));
    return failure;
}

Failure git_staged_files(Git *git, const char *tree, GitDifferences *files)
{
    return ask_differences(git, ARGUMENTS(DIFF_STAGED, tree, "--"), files);
}

Failure git_files(Git *git, const char *tree, GitDifferences *files)
{
    if (!tree)
        return git_staged_files(git, git->empty_tree, files);
    return ask_differences(git, ARGUMENTS("diff-tree", "-r", RAW_DIFFERENCES, git->empty_tree, tree, "--"), files);
}

Failure git_changed_models(Git *git, const char *tree, GitTarget target, GitDifferences *models)
{
    if (target == GIT_INDEX)
        return ask_differences(git, ARGUMENTS(DIFF_STAGED, "--find-renames", tree, ONLY_MODELS), models);
    return ask_differences(git, ARGUMENTS("diff-index", RAW_DIFFERENCES, "--find-renames", tree, ONLY_MODELS), models);
}

static bool read_exactly(Process *process, uint8_t *room, size_t size)
{
    for (size_t got = 0, filled = 0; filled < size; filled += got) {
        got = process_read(process, room + filled, size - filled);
        if (!got)
            return false;
    }
    return true;
}

/* "ID blob SIZE" or "ID missing", on a line. Past the id it is read byte by byte, so as to leave the blob alone. */
static bool read_header(Process *reader, size_t id_length, uint64_t *size)
{
    uint8_t line[LONGEST_HEADER];
    size_t length = 0;
    if (id_length > sizeof line || !read_exactly(reader, line, id_length))
        return false;
    while (length < sizeof line && read_exactly(reader, &line[length], 1) && line[length] != '\n')
        length++;
    Bytes rest = {line, length};
    return text_starts_with(rest, " blob ") && text_to_number(bytes_from(rest, strlen(" blob ")), UINT64_MAX, size);
}

static bool read_blob(Git *git, const char *id, uint64_t limit, Buffer *contents, uint64_t *size)
{
    if (!git->reader && start(git, ARGUMENTS("cat-file", "--batch"), &git->reader))
        return false;
    if (!process_write(git->reader, text_of(id)) || !process_write(git->reader, text_of("\n")) ||
        !read_header(git->reader, strlen(id), size))
        return false;
    if (*size > limit) {
        stop_reader(git); /* cheaper than reading to the end */
        return true;
    }
    size_t with_line_end = (size_t)*size + 1;
    if (!read_exactly(git->reader, buffer_reserve(contents, with_line_end), with_line_end))
        return false;
    contents->size = (size_t)*size;
    return true;
}

Failure git_read(Git *git, const char *id, uint64_t limit, Buffer *contents, uint64_t *size)
{
    contents->size = 0;
    pthread_mutex_lock(&git->lock);
    bool succeeded = read_blob(git, id, limit, contents, size);
    if (!succeeded)
        stop_reader(git);
    pthread_mutex_unlock(&git->lock);
    return succeeded ? NULL : "git cannot read its contents; `git fsck` tells whether the repository is damaged";
}

/* A server that does not answer costs its timeout once, not once a file. */
void git_download(Git *git, Bytes pointer)
{
    Process *process = NULL;
    Buffer unwanted = {0};
    pthread_mutex_lock(&git->lock);
    git->download_failed = git->download_failed ||
                           start(git, ARGUMENTS("-c", "lfs.transfer.maxretries=1", "lfs", "smudge"), &process) ||
                           !converse(process, pointer, &unwanted);
    pthread_mutex_unlock(&git->lock);
    buffer_release(&unwanted);
}
