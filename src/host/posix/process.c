#include "host/system.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

enum {
    READ_END,
    WRITE_END,
    CLOSED = -1,
};

struct Process {
    pid_t id;
    int input;
    int output;
};

void process_set_variable(const char *name, const char *value)
{
    if (setenv(name, value, true) != 0)
        out_of_memory();
}

static void close_end(int *end)
{
    if (*end != CLOSED)
        close(*end);
    *end = CLOSED;
}

/* No other program may inherit an end, or the reader would never see the pipe close. */
static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

static int spawn(const char *const *arguments, int input, int output, pid_t *id)
{
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) || posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) ||
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO))
        out_of_memory();
    int error = posix_spawnp(id, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

Failure process_start(Arena *arena, const char *const *arguments, Process **process)
{
    int input[2] = {CLOSED, CLOSED};
    int output[2] = {CLOSED, CLOSED};
    pid_t id = 0;
    int error =
        open_pipe(input) && open_pipe(output) ? spawn(arguments, input[READ_END], output[WRITE_END], &id) : errno;
    close_end(&input[READ_END]);
    close_end(&output[WRITE_END]);
    if (error) {
        close_end(&input[WRITE_END]);
        close_end(&output[READ_END]);
        return strerror(error);
    }
    *process = ARENA_NEW(arena, Process);
    **process = (Process){id, input[WRITE_END], output[READ_END]};
    return NULL;
}

bool process_write(Process *process, Bytes bytes)
{
    while (bytes.size) {
        ssize_t written = write(process->input, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR)
            return false;
        bytes = bytes_from(bytes, written > 0 ? (size_t)written : 0);
    }
    return true;
}

void process_end_input(Process *process)
{
    close_end(&process->input);
}

size_t process_read(Process *process, uint8_t *room, size_t size)
{
    ssize_t got = 0;
    do
        got = read(process->output, room, size);
    while (got < 0 && errno == EINTR);
    return got > 0 ? (size_t)got : 0;
}

int process_finish(Process *process)
{
    close_end(&process->input);
    close_end(&process->output);
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0) {
        if (errno != EINTR)
            return EXIT_FAILURE;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
