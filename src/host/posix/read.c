/* Looking at files and folders on POSIX systems. Files are read, not mapped: a mapped file that shrinks is a signal. */
#include "host/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static EntryKind kind_of(mode_t mode)
{
    if (S_ISREG(mode))
        return ENTRY_FILE;
    return S_ISDIR(mode) ? ENTRY_FOLDER : ENTRY_SPECIAL;
}

/* File systems take their times from a clock that moves in steps: of some milliseconds, or on FAT of two seconds. */
static bool is_recent(struct timespec changed)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    int64_t milliseconds = (now.tv_sec - changed.tv_sec) * INT64_C(1000) + (now.tv_nsec - changed.tv_nsec) / 1000000;
    return milliseconds >= 0 && milliseconds < (changed.tv_nsec ? FINE_CLOCK_STEP : COARSE_CLOCK_STEP);
}

static FileStatus status_from_stat(const struct stat *facts)
{
    return (FileStatus){
        .kind = kind_of(facts->st_mode),
        .size = (uint64_t)facts->st_size,
        .device = (uint64_t)facts->st_dev,
        .identity = (uint64_t)facts->st_ino,
        .changed = (uint64_t)facts->st_ctim.tv_sec * 1000000000 + (uint64_t)facts->st_ctim.tv_nsec,
        .is_recent = is_recent(facts->st_ctim),
    };
}

Failure file_status(const char *path, FileStatus *status)
{
    struct stat facts;
    *status = (FileStatus){.kind = ENTRY_MISSING};
    if (stat(path, &facts) != 0)
        return strerror(errno);
    *status = status_from_stat(&facts);
    return NULL;
}

Failure disk_resolve(UNUSED Tree *disk, Arena *arena, const char *path, const char **resolved)
{
    char real[PATH_MAX];
    if (!realpath(path, real))
        return strerror(errno);
    *resolved = arena_string(arena, text_of(real));
    return NULL;
}

static Failure read_exactly(int file, uint64_t offset, size_t size, Buffer *contents)
{
    uint8_t *room = buffer_reserve(contents, size);
    while (contents->size < size) {
        ssize_t got = pread(file, room + contents->size, size - contents->size, (off_t)(offset + contents->size));
        if (got == 0)
            return "the file shrank while it was being read";
        if (got < 0 && errno != EINTR)
            return strerror(errno);
        contents->size += got > 0 ? (size_t)got : 0;
    }
    return NULL;
}

Failure file_read(const char *path, uint64_t offset, uint64_t size, uint64_t limit, Buffer *contents,
                  FileStatus *status)
{
    contents->size = 0;
    *status = (FileStatus){.kind = ENTRY_MISSING};
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return strerror(errno);
    struct stat facts;
    Failure failure = fstat(file, &facts) == 0 ? NULL : strerror(errno);
    if (!failure)
        *status = status_from_stat(&facts);
    if (!failure && status->kind != ENTRY_FILE)
        failure = "not a regular file";
    if (!failure && status->size <= limit && offset < status->size)
        failure =
            read_exactly(file, offset, (size_t)(size < status->size - offset ? size : status->size - offset), contents);
    close(file);
    return failure;
}

static FolderEntry describe(Arena *arena, DIR *folder, const struct dirent *found)
{
    FolderEntry entry = {.name = arena_string(arena, text_of(found->d_name))};
    if (found->d_type == DT_REG || found->d_type == DT_DIR) {
        entry.kind = found->d_type == DT_REG ? ENTRY_FILE : ENTRY_FOLDER;
        return entry;
    }
    struct stat facts;
    entry.is_link = fstatat(dirfd(folder), entry.name, &facts, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(facts.st_mode);
    entry.kind = fstatat(dirfd(folder), entry.name, &facts, 0) == 0 ? kind_of(facts.st_mode) : ENTRY_MISSING;
    return entry;
}

Failure disk_list(UNUSED Tree *disk, Arena *arena, const char *path, FolderEntries *entries)
{
    DIR *folder = opendir(path);
    if (!folder)
        return strerror(errno);
    for (;;) {
        errno = 0;
        const struct dirent *found = readdir(folder);
        if (!found)
            break;
        if (strcmp(found->d_name, ".") != 0 && strcmp(found->d_name, "..") != 0)
            VECTOR_PUSH(arena, entries, describe(arena, folder, found));
    }
    Failure failure = errno ? strerror(errno) : NULL;
    closedir(folder);
    return failure;
}
