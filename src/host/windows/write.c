/* Replacing a file atomically on Windows: a temporary file beside it, flushed, then renamed. ReplaceFile would copy
 * the attributes for us, but it works in steps, and between two of them there is no file.
 * Nothing here allocates, so running out of memory cannot leave the temporary file behind. */
#include "host/windows/native.h"

#include <stdalign.h>
#include <wchar.h>

#define KEPT_ATTRIBUTES                                                                                                \
    (FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED)

enum {
    NAME_ATTEMPTS = 1000,
    RENAME_ATTEMPTS = 10,
    RENAME_PAUSE_MS = 50,
    LARGEST_ACCESS_LIST = 1 << 16,
    STREAM_PIECE_SIZE = 1 << 14,
};

/* What the new file takes over from the old one. */
typedef struct KeptProperties {
    HANDLE original; /* as a template, it gives its extended attributes */
    DWORD attributes;
    SECURITY_ATTRIBUTES security;
    alignas(SECURITY_DESCRIPTOR) uint8_t descriptor[sizeof(SECURITY_DESCRIPTOR) + LARGEST_ACCESS_LIST];
} KeptProperties;

static Failure write_in_place(const NativePath *device, Bytes contents)
{
    HANDLE file = native_open(device, GENERIC_WRITE);
    if (file == INVALID_HANDLE_VALUE)
        return last_failure();
    Failure failure = native_write(file, contents) ? NULL : last_write_failure();
    CloseHandle(file);
    return failure;
}

/* A rename asks only the folder's permission, and says no more than "denied" of a file that is in use. So the old file
 * is first opened for writing. */
static Failure inherit(const NativePath *target, KeptProperties *kept)
{
    DWORD attributes = GetFileAttributesW(target->text);
    if (attributes & FILE_ATTRIBUTE_DIRECTORY)
        return "Is a directory";
    if (attributes & FILE_ATTRIBUTE_READONLY)
        return "the file is read-only";
    HANDLE file = native_open(target, FILE_WRITE_DATA);
    if (file == INVALID_HANDLE_VALUE)
        return last_failure();
    CloseHandle(file);

    DWORD size = 0;
    kept->attributes = attributes & KEPT_ATTRIBUTES;
    /* FAT keeps no access lists. */
    if (GetFileSecurityW(target->text, DACL_SECURITY_INFORMATION, kept->descriptor, sizeof kept->descriptor, &size))
        kept->security.lpSecurityDescriptor = kept->descriptor;
    kept->original = native_open(target, GENERIC_READ);
    return kept->original == INVALID_HANDLE_VALUE ? last_failure() : NULL;
}

static HANDLE create_new(const NativePath *path, KeptProperties *kept)
{
    return CreateFileW(path->text, GENERIC_WRITE | DELETE, FILE_SHARE_DELETE, &kept->security, CREATE_NEW,
                       kept->attributes | FILE_ATTRIBUTE_ARCHIVE, kept->original);
}

/* Gives the path a name that is free in its folder. */
static HANDLE create_temporary(NativePath *path, KeptProperties *kept)
{
    HANDLE file = INVALID_HANDLE_VALUE;
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        wchar_t name[MAX_PATH];
        (void)swprintf(name, COUNT_OF(name), L".w3dlint-%lu-%d.tmp", GetCurrentProcessId(), attempt);
        if (native_set_name(path, name))
            file = create_new(path, kept);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS)
            break;
    }
    return file;
}

static HANDLE open_stream(const NativePath *file, const wchar_t *name, DWORD access, DWORD disposition)
{
    NativePath stream;
    if (swprintf(stream.text, COUNT_OF(stream.text), L"%ls%ls", file->text, name) < 0)
        return INVALID_HANDLE_VALUE;
    return CreateFileW(stream.text, access, SHARE_ALL, NULL, disposition, 0, NULL);
}

static bool copy_stream(const NativePath *from, const NativePath *to, const wchar_t *name)
{
    HANDLE old = open_stream(from, name, GENERIC_READ, OPEN_EXISTING);
    if (old == INVALID_HANDLE_VALUE)
        return false;
    HANDLE copy = open_stream(to, name, GENERIC_WRITE, OPEN_ALWAYS);
    bool is_sound = copy != INVALID_HANDLE_VALUE;
    uint8_t piece[STREAM_PIECE_SIZE];
    for (DWORD size = 1; is_sound && size;)
        is_sound = ReadFile(old, piece, sizeof piece, &size, NULL) && native_write(copy, (Bytes){piece, size});
    if (copy != INVALID_HANDLE_VALUE)
        CloseHandle(copy);
    CloseHandle(old);
    return is_sound;
}

/* NTFS keeps such things as the mark of a download in named streams. Other file systems list none. */
static bool copy_streams(const NativePath *from, const NativePath *to)
{
    WIN32_FIND_STREAM_DATA stream;
    HANDLE search = FindFirstStreamW(from->text, FindStreamInfoStandard, &stream, 0);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    bool is_sound = true;
    do
        is_sound = wcscmp(stream.cStreamName, L"::$DATA") == 0 || copy_stream(from, to, stream.cStreamName);
    while (is_sound && FindNextStreamW(search, &stream));
    FindClose(search);
    return is_sound;
}

static bool set_doomed(HANDLE file, bool is_doomed)
{
    FILE_DISPOSITION_INFO disposition = {is_doomed};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

/* While it is being written, the system deletes the file if the process ends, as by Ctrl-C. */
static Failure fill(HANDLE file, Bytes contents)
{
    bool is_doomed = set_doomed(file, true);
    bool is_sound = native_write(file, contents) && FlushFileBuffers(file) && (!is_doomed || set_doomed(file, false));
    return is_sound ? NULL : last_failure();
}

/* The file gets the properties of `old`, which may be NULL. A failure leaves no file. */
static Failure write_new(NativePath *path, bool is_temporary, Bytes contents, const NativePath *old)
{
    KeptProperties kept = {.security.nLength = sizeof kept.security};
    Failure failure = old ? inherit(old, &kept) : NULL;
    if (failure)
        return failure;
    HANDLE file = is_temporary ? create_temporary(path, &kept) : create_new(path, &kept);
    failure = file == INVALID_HANDLE_VALUE ? last_failure() : NULL;
    if (old)
        CloseHandle(kept.original);
    if (failure)
        return failure;
    failure = old && !copy_streams(old, path) ? "its named streams cannot be kept" : fill(file, contents);
    CloseHandle(file);
    if (failure)
        DeleteFileW(path->text);
    return failure;
}

/* A virus scanner or the search indexer holds a fresh file open for a moment. */
static Failure rename_patiently(const NativePath *from, const NativePath *to, DWORD flags, const char *path,
                                const FileStatus *expected)
{
    for (int attempt = 1;; attempt++) {
        Failure failure = expected ? file_check_unchanged(path, expected) : NULL;
        if (failure || MoveFileExW(from->text, to->text, flags | MOVEFILE_WRITE_THROUGH))
            return failure;
        bool is_busy = GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!is_busy || attempt == RENAME_ATTEMPTS)
            return last_failure();
        Sleep(RENAME_PAUSE_MS);
    }
}

Failure disk_write(UNUSED Tree *disk, const char *path, Bytes contents, const FileStatus *expected)
{
    NativePath target;
    if (!native_path(path, &target))
        return last_failure();
    if (native_is_device(&target))
        return write_in_place(&target, contents);

    bool exists = !native_resolve(&target);
    NativePath temporary = target;
    Failure failure = write_new(&temporary, true, contents, exists ? &target : NULL);
    if (failure)
        return failure;
    failure = rename_patiently(&temporary, &target, MOVEFILE_REPLACE_EXISTING, path, expected);
    if (failure)
        DeleteFileW(temporary.text);
    return failure;
}

Failure disk_create(UNUSED Tree *disk, const char *path, Bytes contents, const char *like)
{
    NativePath target;
    NativePath old;
    if (!native_path(path, &target) || (like && !native_path(like, &old)))
        return last_failure();
    return write_new(&target, false, contents, like ? &old : NULL);
}

Failure disk_remove(UNUSED Tree *disk, const char *path)
{
    NativePath file;
    FileStatus status;
    bool is_folder = !file_status(path, &status) && status.kind == ENTRY_FOLDER;
    return native_path(path, &file) && (is_folder ? RemoveDirectoryW(file.text) : DeleteFileW(file.text))
               ? NULL
               : last_failure();
}

Failure disk_move(UNUSED Tree *disk, const char *path, const char *new_path)
{
    NativePath from;
    NativePath to;
    return native_path(path, &from) && native_path(new_path, &to) ? rename_patiently(&from, &to, 0, NULL, NULL)
                                                                  : last_failure();
}

/* git runs any file that starts with "#!". */
bool file_may_run(const char *path)
{
    FileStatus status;
    return !file_status(path, &status);
}

Failure file_allow_running(UNUSED const char *path)
{
    return NULL;
}

Failure disk_make_folder(UNUSED Tree *disk, const char *path)
{
    NativePath folder;
    FileStatus status;
    return !file_status(path, &status) || (native_path(path, &folder) && CreateDirectoryW(folder.text, NULL))
               ? NULL
               : last_failure();
}

static void release_lock(intptr_t file)
{
    CloseHandle((HANDLE)file); // NOLINT(performance-no-int-to-ptr): it was one
}

/* A folder cannot be locked, so the lock is a file that nobody else may open, and that goes with its handle. */
Failure disk_lock(UNUSED Tree *disk, const char *path, FolderLock *lock)
{
    NativePath file;
    if (!native_path(path, &file))
        return last_failure();
    size_t length = wcslen(file.text);
    const wchar_t *name = L"\\.w3dlint-lock";
    if (swprintf(file.text + length, COUNT_OF(file.text) - length, L"%ls", name + (file.text[length - 1] == L'\\')) < 0)
        return "the path is too long";
    HANDLE held = CreateFileW(file.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (held == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION ? FOLDER_IS_LOCKED : last_failure();
    *lock = (FolderLock){release_lock, (intptr_t)held};
    return NULL;
}
