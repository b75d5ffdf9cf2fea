#include "tests/support/test.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/path.h"
#include "host/system.h"

enum {
    FOLDER_MODE = 0777,
    KILLED = 128,
    SANITIZER_STATUS = 99
};

Arena *test_arena(void)
{
    static Arena arena;
    return &arena;
}

const char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(test_arena(), format, arguments);
    va_end(arguments);
    return text;
}

static const char *folder_from(const char *variable, const char *usual)
{
    const char *given = getenv(variable);
    const char *folder = usual;
    assert_null(disk_resolve(NULL, test_arena(), given ? given : usual, &folder));
    return folder;
}

const char *source_folder(void)
{
    return folder_from("W3DLINT_SOURCE", ".");
}

const char *build_folder(void)
{
    return folder_from("W3DLINT_BUILD", "build");
}

static const char *scratch_root(void);

static void remove_scratch(void)
{
    // NOLINTNEXTLINE(cert-env33-c): tests drive the program through a shell, as users do
    if (system(formatted("chmod -R u+rwx '%s' && rm -rf '%s'", scratch_root(), scratch_root())) != 0)
        print_error("cannot remove %s\n", scratch_root());
}

static const char *scratch_root(void)
{
    static const char *root;
    if (!root) {
        const char *made = mkdtemp(arena_format(test_arena(), "%s/w3dlint-test-XXXXXX", folder_from("TMPDIR", "/tmp")));
        assert_non_null(made);
        root = made;
        assert_int_equal(atexit(remove_scratch), 0);
    }
    return root;
}

const char *scratch_folder(void)
{
    static unsigned count;
    const char *folder = formatted("%s/%u", scratch_root(), ++count);
    assert_int_equal(mkdir(folder, FOLDER_MODE), 0);
    return folder;
}

void write_bytes(const char *folder, const char *name, Bytes contents)
{
    char *path = arena_format(test_arena(), "%s/%s", folder, name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, FOLDER_MODE);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_null(stream_write(file, contents));
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *folder, const char *name, const char *text)
{
    write_bytes(folder, name, text_of(text));
}

Bytes read_bytes(const char *folder, const char *name)
{
    Buffer contents = {0};
    FileStatus status;
    Failure failure = disk_read(NULL, path_join(test_arena(), folder, name), UINT32_MAX, &contents, &status);
    Bytes kept = arena_copy(test_arena(), buffer_bytes(&contents));
    buffer_release(&contents);
    if (failure)
        fail_msg("%s/%s: %s", folder, name, failure);
    return kept;
}

const char *read_text(const char *folder, const char *name)
{
    return arena_string(test_arena(), read_bytes(folder, name));
}

Outcome shell(const char *folder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = arena_vformat(test_arena(), format, arguments);
    va_end(arguments);

    const char *script = formatted(
        "cd '%s' || exit 127\n"
        "unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE NO_COLOR MAKEFLAGS MAKELEVEL MFLAGS\n"
        "export PATH='%s':\"$PATH\" SOURCE='%s' LC_ALL=C GIT_CONFIG_GLOBAL='%s/gitconfig' GIT_CONFIG_NOSYSTEM=1\n"
        "export GIT_AUTHOR_NAME=test GIT_COMMITTER_NAME=test EMAIL=test@example.invalid\n"
        "export ASAN_OPTIONS=exitcode=%d UBSAN_OPTIONS=exitcode=%d TSAN_OPTIONS=exitcode=%d\n"
        "{\n%s\n} </dev/null >'%s/out' 2>'%s/err'",
        folder, build_folder(), source_folder(), scratch_root(), SANITIZER_STATUS, SANITIZER_STATUS, SANITIZER_STATUS,
        command, scratch_root(), scratch_root());
    int status = system(script); // NOLINT(cert-env33-c): tests drive the program through a shell, as users do
    Outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status),
                       read_text(scratch_root(), "out"), read_text(scratch_root(), "err"), command};
    if (outcome.status == SANITIZER_STATUS || outcome.status == KILLED + SIGSEGV || outcome.status == KILLED + SIGABRT)
        fail_msg("`%s` crashed with status %d:\n%s", command, outcome.status, outcome.err);
    return outcome;
}

Outcome check_exit(Outcome outcome, int status, const char *file, int line)
{
    if (outcome.status != status) {
        (void)fprintf(stderr, "`%s` exited with %d, not %d:\n%s%s", outcome.command, outcome.status, status,
                      outcome.out, outcome.err);
        _fail(file, line);
    }
    return outcome;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if (!*part || (strstr(text, part) != NULL) != wanted) {
        (void)fprintf(stderr, "\"%s\" is %s:\n%s\n", part, wanted ? "missing from" : "not wanted in", text);
        _fail(file, line);
    }
}
