/* What --init needs of git and the system. */
#include "host/git.h"

enum {
    LONGEST_PATH_LIST = 24000 /* Windows takes 32,767 characters for a whole command */
};

static const char refusal[] = "git cannot read the repository";

static Failure close_git(Arena *arena, Git *git, Failure failure)
{
    failure = failure ? arena_format(arena, "--init: %s", failure) : NULL;
    git_close(git);
    return failure;
}

/* Follows links as far as the path exists. */
// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
static const char *resolved(Arena *arena, const char *location)
{
    const char *target = NULL;
    const char *above = path_folder(arena, location);
    if (!disk_resolve(NULL, arena, location, &target))
        return target;
    return strlen(above) < strlen(location)
               ? path_tidy(arena, text_of(path_join(arena, resolved(arena, above), path_name(location))))
               : location;
}

static Failure ask_location(Arena *arena, Question question, const char **location)
{
    const char *path = NULL;
    Failure failure = git_line(question, refusal, &path);
    *location = resolved(arena, path_join(arena, question.git->work_tree, system_path(arena, path)));
    return failure;
}

/* git knows where core.hooksPath leads, and that linked work trees share their hooks. */
static Failure find_hooks(Arena *arena, Git *git, Checkout *checkout)
{
    const char *own = NULL;
    Failure failure = ask_location(arena, ASK(git, "rev-parse", "--git-path", "hooks"), &checkout->hooks);
    failure = failure ? failure : ask_location(arena, ASK(git, "rev-parse", "--git-common-dir"), &own);
    if (failure || path_below(own, checkout->hooks))
        return failure;
    const char *path = path_below(git->work_tree, checkout->hooks);
    Bytes tracked = NO_BYTES;
    if (path)
        failure = git_answer(ASK(git, "ls-files", "--", arena_format(arena, ":(literal)%s", path)), refusal, &tracked);
    if (!path || tracked.size)
        checkout->hooks_owner = path ? HOOKS_TRACKED : HOOKS_SHARED;
    return failure;
}

/* Each line is "NAME\tURL (fetch)". */
static Failure find_remote(Arena *arena, Git *git, Checkout *checkout)
{
    Bytes rest = NO_BYTES;
    Failure failure = git_answer(ASK(git, "remote", "-v"), refusal, &rest);
    checkout->remote = "";
    while (rest.size) {
        Bytes line = text_next(&rest, '\n');
        if (text_is(text_next(&line, '\t'), "origin") || !*checkout->remote)
            checkout->remote = arena_string(arena, text_before(line, ' '));
    }
    return failure;
}

static Failure find_ignored(Arena *arena, Git *git, Checkout *checkout)
{
    Bytes rest = NO_BYTES;
    Failure failure =
        git_answer(ASK(git, "ls-files", "-z", "--others", "--ignored", "--exclude-standard"), refusal, &rest);
    while (rest.size) {
        const char *location = arena_string(arena, text_of(git_take_location(git, &rest)));
        VECTOR_PUSH(arena, &checkout->ignored, location);
    }
    return failure;
}

Failure checkout_describe(Arena *arena, const char *work_tree, const Checkout **checkout)
{
    Git git;
    Checkout *facts = ARENA_NEW(arena, Checkout);
    *checkout = facts;
    Failure failure = git_open(&git, work_tree);
    failure = failure ? failure : find_hooks(arena, &git, facts);
    failure = failure ? failure : find_remote(arena, &git, facts);
    return close_git(arena, &git, failure ? failure : find_ignored(arena, &git, facts));
}

/* An answer is a path, an attribute and its value, each with a NUL. */
static Bytes take_value(Bytes *rest)
{
    text_next(rest, '\0');
    text_next(rest, '\0');
    return text_next(rest, '\0');
}

static bool names_driver(Bytes value)
{
    return value.size && !text_is(value, "unspecified") && !text_is(value, "unset");
}

/* Asks about as many paths as one command can hold, and moves `next` after them. */
static Failure ask_attributes(Git *git, const Strings *paths, size_t *next, GitAttributes *attributes)
{
    Strings arguments = {0};
    for (const char *const *word = GIT_COMMAND(git, "check-attr", "-z", "text", "diff", "merge", "--"); *word; word++)
        VECTOR_PUSH(&git->arena, &arguments, *word);
    size_t first = *next;
    for (size_t length = 0; *next < paths->count && length < LONGEST_PATH_LIST; ++*next) {
        VECTOR_PUSH(&git->arena, &arguments, paths->items[*next]);
        length += strlen(paths->items[*next]) + strlen(" \"\"");
    }
    VECTOR_PUSH(&git->arena, &arguments, NULL);
    Bytes rest = NO_BYTES;
    Failure failure = git_answer(git_ask(git, arguments.items), refusal, &rest);
    for (size_t i = first; i < *next; i++) {
        attributes[i].is_never_text = text_is(take_value(&rest), "unset");
        attributes[i].has_driver = names_driver(take_value(&rest));
        attributes[i].has_driver |= names_driver(take_value(&rest));
    }
    return failure;
}

Failure checkout_attributes(Arena *arena, const char *work_tree, Strings paths, GitAttributes *attributes)
{
    Git git;
    Failure failure = git_open(&git, work_tree);
    for (size_t next = 0; !failure && next < paths.count;)
        failure = ask_attributes(&git, &paths, &next, attributes);
    return close_git(arena, &git, failure);
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder of a path
static Failure make_folders(Arena *arena, const char *location)
{
    FileStatus status;
    const char *above = path_folder(arena, location);
    if (!file_status(location, &status) || strlen(above) >= strlen(location))
        return NULL;
    Failure failure = make_folders(arena, above);
    return failure ? failure : disk_make_folder(NULL, location);
}

/* The earlier hook goes back if the new one cannot be written, since nothing would run it any more. */
Failure checkout_install_hook(Arena *arena, const char *location, Bytes script, const char *moves_to)
{
    Failure failure =
        moves_to ? disk_move(NULL, location, moves_to) : make_folders(arena, path_folder(arena, location));
    if (failure)
        return failure;
    failure = disk_write(NULL, location, script, NULL);
    if (failure && moves_to && disk_move(NULL, moves_to, location))
        return arena_format(arena, "%s, and your earlier hook is now %s", failure, moves_to);
    return failure ? failure : file_allow_running(location);
}
