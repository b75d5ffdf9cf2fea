/* Linked into a copy of the program, w3dlint-faulty, between it and the C library.
 * FAULT="CALL N ACTION" makes the Nth such call `fail`, `kill` or `interrupt` the process, or first `run` the command
 * in $MEDDLE. */
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

static bool fails(const char *call, int cause)
{
    static atomic_uint_fast64_t calls;
    const char *fault = getenv("FAULT");
    const char *meddle = getenv("MEDDLE");
    Bytes words = text_of(fault ? fault : "");
    uint64_t chosen = 0;
    if (!text_is(text_next_word(&words), call) || !text_to_number(text_next_word(&words), UINT32_MAX, &chosen) ||
        ++calls != chosen)
        return false;
    Bytes action = text_next_word(&words);
    if (text_is(action, "kill"))
        (void)raise(SIGKILL);
    if (text_is(action, "interrupt"))
        return signal(SIGINT, SIG_DFL) == SIG_ERR || kill(getpid(), SIGINT) != 0;
    if (text_is(action, "run") && meddle)
        return system(meddle) != 0; // NOLINT(cert-env33-c): the test's own command
    errno = cause;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp, bugprone-macro-parentheses): the linker's
// names
#define INTERCEPT(Result, call, parameters, arguments, failure, cause)                                                 \
    Result __real_##call parameters;                                                                                   \
    Result __wrap_##call parameters;                                                                                   \
    Result __wrap_##call parameters                                                                                    \
    {                                                                                                                  \
        return fails(#call, cause) ? (failure) : __real_##call arguments;                                              \
    }

INTERCEPT(void *, realloc, (void *block, size_t size), (block, size), NULL, ENOMEM)
INTERCEPT(ssize_t, write, (int file, const void *data, size_t size), (file, data, size), -1, ENOSPC)
INTERCEPT(ssize_t, pread64, (int file, void *data, size_t size, off_t offset), (file, data, size, offset), -1, EIO)
INTERCEPT(int, fsync, (int file), (file), -1, ENOSPC)
INTERCEPT(int, fchmod, (int file, mode_t mode), (file, mode), -1, EPERM)
INTERCEPT(int, rename, (const char *from, const char *to), (from, to), -1, EIO)
INTERCEPT(int, unlink, (const char *path), (path), -1, EIO)
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp, bugprone-macro-parentheses)
