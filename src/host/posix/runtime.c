/* The process and its streams on POSIX systems. */
#include "host/system.h"

#include <errno.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

Strings system_start(UNUSED Arena *arena, int argc, char **argv)
{
    /* A closed pipe or a file size limit then fails the write, where it can be handled. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);

    return (Strings){(const char **)argv, (size_t)argc};
}

const char *system_path(UNUSED Arena *arena, const char *argument)
{
    return argument;
}

void system_paths(Arena *arena, const char *argument, Strings *paths)
{
    VECTOR_PUSH(arena, paths, argument);
}

size_t system_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

uint64_t system_milliseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

void system_sleep(uint32_t milliseconds)
{
    (void)nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

bool stream_is_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

/* No desktop makes a window for a command. */
DocumentViewer *system_viewer(void)
{
    return NULL;
}

Failure stream_write(FILE *stream, Bytes bytes)
{
    if (bytes.size == 0 || (fwrite(bytes.data, 1, bytes.size, stream) == bytes.size && fflush(stream) == 0))
        return NULL;
    return errno == EPIPE ? NULL : strerror(errno);
}
