#include "host/git.h"

enum {
    READ_STEP = 64 << 10,
    LONGEST_HEADER = 128,
};

#define EMPTY_SHA1_TREE "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
#define EMPTY_SHA256_TREE "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321"

static void unlock(void *mutex)
{
    pthread_mutex_unlock(mutex);
}

void mutex_hold(pthread_mutex_t *mutex, Cleanup *cleanup)
{
    pthread_mutex_lock(mutex);
    cleanup_push(cleanup, unlock, mutex);
}

Question git_ask(Git *git, const char *const *command)
{
    Question question = {git};
    question.failure = process_start(&git->arena, command, &question.process);
    return question;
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

Failure git_answer(Question question, Failure refusal, Bytes *answer)
{
    Arena *arena = &question.git->arena;
    if (question.failure)
        return arena_format(arena, "git cannot be started: %s; install it, or add it to PATH", question.failure);
    Buffer output = {0};
    bool succeeded = converse(question.process, NO_BYTES, &output);
    *answer = buffer_keep(&output, arena);
    return succeeded ? NULL : refusal;
}

Failure git_line(Question question, Failure refusal, const char **line)
{
    Bytes answer = NO_BYTES;
    Failure failure = git_answer(question, refusal, &answer);
    *line = arena_string(&question.git->arena, bytes_slice(answer, 0, answer.size - text_ends_with(answer, "\n")));
    return failure;
}

void git_forbid_prompts(void)
{
    process_set_variable("GIT_FLUSH", "1"); /* nor for an answer that git holds back */
    process_set_variable("GIT_TERMINAL_PROMPT", "0");
    process_set_variable("GCM_INTERACTIVE", "never");
    process_set_variable("SSH_ASKPASS", "false");
    process_set_variable("SSH_ASKPASS_REQUIRE", "force");
}

/* In git's answer, the folder's name may hold line breaks. An id follows it, unless there is no commit yet. */
Failure git_open(Git *git, const char *folder)
{
    *git = (Git){.work_tree = folder};
    pthread_mutex_init(&git->lock, NULL);
    Failure refusal = arena_format(&git->arena, "%s is not in a git work tree that git can read", folder);
    const char *lines = NULL;
    Failure failure = git_line(ASK(git, "rev-parse", "--is-shallow-repository", "--show-object-format",
                                   "--show-toplevel", "--revs-only", "HEAD^{tree}"),
                               refusal, &lines);
    if (failure)
        return failure;
    Bytes facts = text_of(lines);
    git->is_shallow = text_is(text_next(&facts, '\n'), "true");
    git->empty_tree = text_is(text_next(&facts, '\n'), "sha256") ? EMPTY_SHA256_TREE : EMPTY_SHA1_TREE;
    char *top = arena_string(&git->arena, facts);
    char *last_break = strrchr(top, '\n');
    if (last_break && strspn(last_break + 1, "0123456789abcdef") == strlen(git->empty_tree)) {
        *last_break = '\0';
        git->head = last_break + 1;
    }
    return disk_resolve(NULL, &git->arena, top, &git->work_tree) ? refusal : NULL;
}

static const char *find_lfs_store(Git *git)
{
    Arena *arena = &git->arena;
    const char *common = NULL;
    const char *storage = NULL;
    Question setting = ASK(git, "config", "--default", "lfs", "--get", "lfs.storage");
    Failure failure = git_line(ASK(git, "rev-parse", "--git-common-dir"), "", &common);
    if (git_line(setting, "", &storage) || failure)
        return "";
    common = path_join(arena, git->work_tree, common);
    return path_join(arena, path_join(arena, common, system_path(arena, storage)), "objects");
}

const char *git_lfs_store(Git *git)
{
    mutex_hold(&git->lock, &(Cleanup){0});
    const char *store = git->lfs_store = git->lfs_store ? git->lfs_store : find_lfs_store(git);
    cleanup_run();
    return store;
}

static void stop(Process **process)
{
    if (*process)
        process_finish(*process);
    *process = NULL;
}

void git_close(Git *git)
{
    stop(&git->reader);
    stop(&git->attributes);
    if (git->inspector)
        process_finish(git->inspector);
    pthread_mutex_destroy(&git->lock);
    arena_release(&git->arena);
}

static GitKind kind_of_mode(Bytes mode)
{
    if (text_starts_with(mode, "100"))
        return GIT_FILE;
    if (text_is(mode, "120000"))
        return GIT_LINK;
    return text_is(mode, "160000") ? GIT_SUBMODULE : GIT_ABSENT;
}

const char *git_take_location(Git *git, Bytes *rest)
{
    /* Not path_join, which would take a folder named "C:" for a drive. */
    Bytes top = text_of(git->work_tree);
    size_t length = top.size - text_ends_with(top, "/");
    Bytes path = text_next(rest, '\0');
    char *location = ARENA_ARRAY(&git->arena, char, length + path.size + sizeof "/");
    memcpy(location, top.data, length);
    location[length] = '/';
    memcpy(location + length + 1, path.data, path.size);
    return location;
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
    difference.old.location = git_take_location(git, rest);
    difference.new.location = text_starts_with(fields, "R") ? git_take_location(git, rest) : difference.old.location;
    if (text_is(fields, "U"))
        difference.new.kind = GIT_UNMERGED;
    return difference;
}

Failure git_differences(Question question, GitDifferences *differences)
{
    Bytes rest = NO_BYTES;
    Failure failure = git_answer(question, CANNOT_LIST, &rest);
    while (!failure && rest.size)
        VECTOR_PUSH(&question.git->arena, differences, take_difference(question.git, &rest));
    return failure;
}

/* The slowest question, since git looks at every file. Its answer is not needed until a file is read. */
static void learn_modified_files(Git *git)
{
    GitDifferences files = {0};
    git->knows_modified = !git_differences((Question){git, git->inspector}, &files);
    FOR_EACH(const GitDifference, file, files)
        name_map_add(&git->modified, &git->arena, text_of(file->new.location), file);
    git->inspector = NULL;
}

bool git_is_on_disk(Git *git, const GitEntry *entry)
{
    if (!entry->is_plain)
        return false;
    if (git->inspector) {
        mutex_hold(&git->lock, &(Cleanup){0});
        if (git->inspector)
            learn_modified_files(git);
        cleanup_run();
    }
    return git->knows_modified && !name_map_find(&git->modified, text_of(entry->location));
}

/* Returns whether both run. */
static bool start_readers(Git *git)
{
    git->reader = git->reader ? git->reader : ASK(git, "cat-file", "--batch").process;
    git->attributes = git->attributes ? git->attributes : ASK(git, "check-attr", "--stdin", "-z", "filter").process;
    return git->reader && git->attributes;
}

void git_prepare_reading(Git *git)
{
    (void)start_readers(git); /* a read tries again */
    git->inspector = ASK(git, "diff-files", RAW_DIFFERENCES).process;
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
    if (!process_write(git->reader, text_of(id)) || !process_write(git->reader, text_of("\n")) ||
        !read_header(git->reader, strlen(id), size))
        return false;
    if (*size > limit) {
        stop(&git->reader); /* cheaper than reading to the end */
        return true;
    }
    size_t with_line_end = (size_t)*size + 1;
    if (!read_exactly(git->reader, buffer_reserve(contents, with_line_end), with_line_end))
        return false;
    contents->size = (size_t)*size;
    return true;
}

/* The answer is the path, the attribute and its value, each with a NUL. */
static bool ask_filter(Git *git, const char *path, bool *is_filtered)
{
    Buffer answer = {0};
    bool goes_on = process_write(git->attributes, (Bytes){(const uint8_t *)path, strlen(path) + 1});
    while (goes_on && bytes_count(buffer_bytes(&answer), '\0') < 3) {
        size_t got = process_read(git->attributes, buffer_reserve(&answer, LONGEST_HEADER), LONGEST_HEADER);
        answer.size += got;
        goes_on = got;
    }
    Bytes name = text_in(bytes_from(buffer_bytes(&answer), strlen(path) + 1 + sizeof "filter"));
    *is_filtered = !text_is(name, "unspecified") && !text_is(name, "unset") && !text_is(name, "lfs");
    buffer_release(&answer);
    return goes_on;
}

static Failure finish_filter(Process *filter, uint64_t limit, Buffer *contents, uint64_t *size)
{
    bool succeeded = converse(filter, NO_BYTES, contents);
    *size = contents->size;
    contents->size = succeeded && *size <= limit ? contents->size : 0;
    return succeeded ? NULL : "the git filter that .gitattributes names for it fails";
}

Failure git_read(Git *git, const GitEntry *entry, uint64_t limit, Buffer *contents, uint64_t *size)
{
    const char *path = path_below(git->work_tree, entry->location);
    bool is_filtered = false;
    contents->size = 0;
    mutex_hold(&git->lock, &(Cleanup){0});
    bool succeeded = start_readers(git) && (entry->kind == GIT_LINK || ask_filter(git, path, &is_filtered));
    /* `cat-file --batch --filters` would announce the size from before the filter, so each file takes a run of git. */
    Process *filter = NULL;
    if (succeeded && is_filtered)
        filter = ASK(git, "cat-file", "--filters", arena_format(&git->arena, "--path=%s", path), entry->id).process;
    succeeded = filter || (succeeded && !is_filtered && read_blob(git, entry->id, limit, contents, size));
    if (!succeeded) {
        stop(&git->reader);
        stop(&git->attributes);
    }
    cleanup_run();
    if (!succeeded)
        return "git cannot read its contents; `git fsck` tells whether the repository is damaged";
    return filter ? finish_filter(filter, limit, contents, size) : NULL;
}

/* A server that does not answer costs its timeout once, not once a file. */
bool git_smudge(Git *git, Bytes pointer, Buffer *contents)
{
    mutex_hold(&git->lock, &(Cleanup){0});
    Process *process =
        git->download_failed ? NULL : ASK(git, "-c", "lfs.transfer.maxretries=1", "lfs", "smudge").process;
    bool succeeded = process && converse(process, pointer, contents);
    git->download_failed = !succeeded;
    cleanup_run();
    return succeeded;
}
