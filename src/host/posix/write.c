/* Replacing a file atomically on POSIX systems: a temporary file beside it, flushed, then renamed.
 * Nothing here allocates, so running out of memory cannot leave the temporary file behind. */
#include "host/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include "base/path.h"
#include "base/text.h"

enum {
    NAME_ATTEMPTS = 1000,
    MOST_LINKS = 40,
    NEW_FILE_MODE = 0666,
    PRIVATE_MODE = 0600,
    PERMISSION_BITS = 07777,
    WRITE_BITS = 0222,
    READ_BITS = 0444,
    NEW_FOLDER_MODE = 0777,
};

static Failure write_all(int file, Bytes rest)
{
    while (rest.size) {
        ssize_t written = write(file, rest.data, rest.size);
        if (written < 0 && errno != EINTR)
            return errno == EPIPE ? NULL : strerror(errno);
        rest = bytes_from(rest, written > 0 ? (uint64_t)written : 0);
    }
    return NULL;
}

static Failure write_in_place(const char *path, Bytes contents)
{
    int file = open(path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return strerror(errno);
    Failure failure = write_all(file, contents);
    close(file);
    return failure;
}

/* Puts `name` in the place of the path's last part. */
static bool rename_last_part(char path[PATH_MAX], const char *name)
{
    size_t kept = name[0] == '/' ? 0 : (size_t)(path_name(path) - path);
    return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static Failure follow_links(const char *path, char target[PATH_MAX])
{
    target[0] = '\0';
    if (!rename_last_part(target, path))
        return strerror(ENAMETOOLONG);
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return NULL;
        next[length] = '\0';
        if (!rename_last_part(target, next))
            return strerror(ENAMETOOLONG);
    }
    return strerror(ELOOP);
}

/* The mode decides even for root, whom the system would let through. */
static Failure check_writable(const char *target, const struct stat *old)
{
    if (old && (!(old->st_mode & WRITE_BITS) || access(target, W_OK) != 0))
        return "the file is read-only";
    char folder[PATH_MAX];
    struct stat facts;
    memcpy(folder, target, strlen(target) + 1);
    if (rename_last_part(folder, ".") && stat(folder, &facts) == 0 && !(facts.st_mode & WRITE_BITS))
        return "its folder is read-only";
    return NULL;
}

static int create_beside(const char *target, mode_t mode, char temporary[PATH_MAX])
{
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        char name[NAME_MAX];
        (void)snprintf(name, sizeof name, ".w3dlint-%ld-%d.tmp", (long)getpid(), attempt);
        memcpy(temporary, target, strlen(target) + 1);
        errno = ENAMETOOLONG;
        int file =
            rename_last_part(temporary, name) ? open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode) : -1;
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

#ifdef __linux__
#define ACCESS_LIST "system.posix_acl_access"

static bool is_absent(int error)
{
    return error == ENODATA || error == ENOTSUP;
}

static bool copy_attribute(const char *from, int to, const char *name)
{
    char value[XATTR_SIZE_MAX];
    ssize_t size = getxattr(from, name, value, sizeof value);
    return size < 0 ? is_absent(errno) : fsetxattr(to, name, value, (size_t)size, 0) == 0;
}

static bool copy_attributes(const char *from, int to)
{
    char names[XATTR_LIST_MAX];
    ssize_t size = listxattr(from, names, sizeof names);
    if (size < 0)
        return is_absent(errno);
    for (const char *name = names; name < names + size; name += strlen(name) + 1) {
        /* The kernel's checksums of the old contents would be wrong, and it may insist on a label of its own. */
        bool is_skipped = !strcmp(name, ACCESS_LIST) || !strcmp(name, "security.ima") || !strcmp(name, "security.evm");
        if (!is_skipped && !copy_attribute(from, to, name) && !text_starts_with(text_of(name), "security."))
            return false;
    }
    /* Last, since it may forbid the rest. The folder may have given the new file a list that the old one lacks. */
    return (fremovexattr(to, ACCESS_LIST) == 0 || is_absent(errno)) && copy_attribute(from, to, ACCESS_LIST);
}
#else
/* POSIX has no call for them. */
static bool copy_attributes(UNUSED const char *from, UNUSED int to)
{
    return true;
}
#endif

static Failure fill(int file, Bytes contents, const char *target, const struct stat *old)
{
    Failure failure = write_all(file, contents);
    if (failure)
        return failure;
    /* Only root may give a file away; anyone else still keeps the group if they are in it. */
    if (old && fchown(file, old->st_uid, old->st_gid) != 0 && fchown(file, (uid_t)-1, old->st_gid) != 0)
        errno = 0;
    if (old && !copy_attributes(target, file))
        return "its access list or extended attributes cannot be kept";
    if (old && fchmod(file, old->st_mode & PERMISSION_BITS) != 0)
        return strerror(errno);
    return fsync(file) == 0 ? NULL : strerror(errno);
}

static Failure replace(const char *target, Bytes contents, const struct stat *old, const FileStatus *expected)
{
    char temporary[PATH_MAX];
    int file = create_beside(target, old ? PRIVATE_MODE : NEW_FILE_MODE, temporary);
    if (file < 0)
        return strerror(errno);
    Failure failure = fill(file, contents, target, old);
    if (close(file) != 0 && !failure)
        failure = strerror(errno);
    if (!failure && expected)
        failure = file_check_unchanged(target, expected);
    if (!failure && rename(temporary, target) != 0)
        failure = strerror(errno);
    if (failure)
        unlink(temporary);
    return failure;
}

/* A request to stop waits until the temporary file is gone, and then acts as the program has arranged. */
static Failure replace_undisturbed(const char *target, Bytes contents, const struct stat *old,
                                   const FileStatus *expected)
{
    static const int requests[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        sigaddset(&held, requests[i]);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    Failure failure = replace(target, contents, old, expected);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

/* /dev/stdout leads to a regular file when the shell has redirected it, and must not be replaced then either. */
static bool is_stream(const char *path, const struct stat *facts)
{
    return !S_ISREG(facts->st_mode) || path_below("/dev/fd", path) || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/stderr") == 0;
}

Failure disk_write(UNUSED Tree *disk, const char *path, Bytes contents, const FileStatus *expected)
{
    struct stat facts;
    const struct stat *old = stat(path, &facts) == 0 ? &facts : NULL;
    if (old && !expected && is_stream(path, old))
        return write_in_place(path, contents);

    char target[PATH_MAX];
    Failure failure = follow_links(path, target);
    if (!failure)
        failure = check_writable(target, old);
    return failure ? failure : replace_undisturbed(target, contents, old, expected);
}

Failure disk_create(UNUSED Tree *disk, const char *path, Bytes contents, const char *like)
{
    struct stat facts = {0};
    const struct stat *old = like ? &facts : NULL;
    if (like && stat(like, &facts) != 0)
        return strerror(errno);
    Failure failure = strlen(path) < PATH_MAX ? check_writable(like ? like : path, old) : strerror(ENAMETOOLONG);
    if (failure)
        return failure;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? PRIVATE_MODE : NEW_FILE_MODE);
    if (file < 0)
        return strerror(errno);
    failure = fill(file, contents, like, old);
    if (close(file) != 0 && !failure)
        failure = strerror(errno);
    if (failure)
        unlink(path);
    return failure;
}

Failure disk_remove(UNUSED Tree *disk, const char *path)
{
    FileStatus status;
    bool is_folder = !file_status(path, &status) && status.kind == ENTRY_FOLDER;
    return (is_folder ? rmdir(path) : unlink(path)) == 0 ? NULL : strerror(errno);
}

Failure disk_move(UNUSED Tree *disk, const char *path, const char *new_path)
{
    return rename(path, new_path) == 0 ? NULL : strerror(errno);
}

bool file_may_run(const char *path)
{
    return access(path, X_OK) == 0;
}

Failure file_allow_running(const char *path)
{
    struct stat facts;
    bool is_allowed = stat(path, &facts) == 0 &&
                      chmod(path, (facts.st_mode & PERMISSION_BITS) | (facts.st_mode & READ_BITS) >> 2) == 0;
    return is_allowed ? NULL : strerror(errno);
}

Failure disk_make_folder(UNUSED Tree *disk, const char *path)
{
    return access(path, F_OK) == 0 || mkdir(path, NEW_FOLDER_MODE) == 0 ? NULL : strerror(errno);
}

static void release_lock(intptr_t folder)
{
    close((int)folder);
}

/* Some network drives have no locks. The journal, which only one run can create, then keeps two runs apart. */
Failure disk_lock(UNUSED Tree *disk, const char *path, FolderLock *lock)
{
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return strerror(errno);
    if (flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(folder);
        return FOLDER_IS_LOCKED;
    }
    *lock = (FolderLock){release_lock, folder};
    return NULL;
}
