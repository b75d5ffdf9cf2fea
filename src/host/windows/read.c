/* Looking at files and folders on Windows. */
#include "host/windows/native.h"

#include <wchar.h>

#include "base/path.h"

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static EntryKind kind_of(DWORD attributes)
{
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
}

/* Times count in tenths of a microsecond. FAT's move in steps of two seconds. */
static bool is_recent(uint64_t changed)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    uint64_t milliseconds = (joined(now.dwHighDateTime, now.dwLowDateTime) - changed) / 10000;
    return milliseconds < (changed % 10000000 ? FINE_CLOCK_STEP : COARSE_CLOCK_STEP);
}

static Failure status_of_handle(HANDLE file, FileStatus *status)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts))
        return last_failure();
    *status = (FileStatus){
        .kind = kind_of(facts.dwFileAttributes),
        .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
        .device = facts.dwVolumeSerialNumber,
        .identity = joined(facts.nFileIndexHigh, facts.nFileIndexLow),
        .changed = joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
    };
    status->is_recent = is_recent(status->changed);
    return NULL;
}

/* A device is left unopened: to open a named pipe is to connect to it. */
static Failure open_with_status(const char *path, DWORD access, HANDLE *file, FileStatus *status)
{
    NativePath native;
    *file = INVALID_HANDLE_VALUE;
    *status = (FileStatus){.kind = ENTRY_MISSING};
    if (!native_path(path, &native))
        return last_failure();
    if (native_is_device(&native)) {
        status->kind = ENTRY_SPECIAL;
        return NULL;
    }
    *file = native_open(&native, access);
    return *file == INVALID_HANDLE_VALUE ? last_failure() : status_of_handle(*file, status);
}

static void close_if_open(HANDLE file)
{
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
}

Failure file_status(const char *path, FileStatus *status)
{
    HANDLE file;
    Failure failure = open_with_status(path, FILE_READ_ATTRIBUTES, &file, status);
    close_if_open(file);
    return failure;
}

/* Symbolic links and junctions. Other reparse points, such as files that OneDrive keeps, are what they seem. */
static bool is_link(const WIN32_FIND_DATAW *found)
{
    return found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(found->dwReserved0);
}

Failure disk_resolve(UNUSED Tree *disk, Arena *arena, const char *path, const char **resolved)
{
    NativePath native;
    if (!native_path(path, &native))
        return last_failure();
    Failure failure = native_is_device(&native) ? NULL : native_resolve(&native);
    if (failure)
        return failure;
    char *real = portable_path(arena, utf8_of(arena, native.text));
    /* The top of a share may come with a slash after it, which only the top of a drive needs. */
    size_t length = strlen(real);
    if (length > strlen("C:/") && real[length - 1] == '/')
        real[length - 1] = '\0';
    *resolved = real;
    return NULL;
}

static Failure read_exactly(HANDLE file, uint64_t offset, size_t size, Buffer *contents)
{
    uint8_t *room = buffer_reserve(contents, size);
    if (!SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = (LONGLONG)offset}, NULL, FILE_BEGIN))
        return last_failure();
    while (contents->size < size) {
        DWORD got = 0;
        if (!ReadFile(file, room + contents->size, (DWORD)min(size - contents->size, LARGEST_TRANSFER), &got, NULL))
            return last_failure();
        if (got == 0)
            return "the file shrank while it was being read";
        contents->size += got;
    }
    return NULL;
}

Failure file_read(const char *path, uint64_t offset, uint64_t size, uint64_t limit, Buffer *contents,
                  FileStatus *status)
{
    HANDLE file;
    contents->size = 0;
    Failure failure = open_with_status(path, GENERIC_READ, &file, status);
    if (!failure && status->kind != ENTRY_FILE)
        failure = "not a regular file";
    if (!failure && status->size <= limit && offset < status->size)
        failure = read_exactly(file, offset, min(size, status->size - offset), contents);
    close_if_open(file);
    return failure;
}

static FolderEntry describe(Arena *arena, const char *folder, const WIN32_FIND_DATAW *found)
{
    FolderEntry entry = {utf8_of(arena, found->cFileName), kind_of(found->dwFileAttributes), is_link(found)};
    FileStatus status;
    if (entry.is_link)
        entry.kind = file_status(path_join(arena, folder, entry.name), &status) ? ENTRY_MISSING : status.kind;
    return entry;
}

Failure disk_list(UNUSED Tree *disk, Arena *arena, const char *path, FolderEntries *entries)
{
    WIN32_FIND_DATAW found;
    NativePath pattern;
    if (!native_path(path_join(arena, path, "*"), &pattern))
        return last_failure();
    HANDLE search = FindFirstFileExW(pattern.text, FindExInfoBasic, &found, FindExSearchNameMatch, NULL, 0);
    /* The top of a drive has no "." to find, so it may hold nothing at all. */
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? NULL : last_failure();
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0)
            VECTOR_PUSH(arena, entries, describe(arena, path, &found));
    } while (FindNextFileW(search, &found));
    Failure failure = GetLastError() == ERROR_NO_MORE_FILES ? NULL : last_failure();
    FindClose(search);
    return failure;
}
