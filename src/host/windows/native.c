#include "host/windows/native.h"

#include <wchar.h>

#include "base/text.h"

#define LONG_PREFIX L"\\\\?\\"
#define DEVICE_PREFIX L"\\\\.\\"

static bool has_prefix(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

static bool put(NativePath *path, size_t at, const wchar_t *text)
{
    size_t length = wcslen(text);
    if (at + length >= LONGEST_PATH) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    wmemcpy(path->text + at, text, length + 1);
    return true;
}

bool native_path(const char *path, NativePath *native)
{
    NativePath full;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, native->text, LONGEST_PATH))
        return false;
    DWORD length = GetFullPathNameW(native->text, LONGEST_PATH, full.text, NULL);
    if (length == 0 || length >= LONGEST_PATH) {
        SetLastError(ERROR_INVALID_NAME);
        return false;
    }
    if (has_prefix(full.text, LONG_PREFIX) || native_is_device(&full))
        return put(native, 0, full.text);
    bool is_share = has_prefix(full.text, L"\\\\");
    const wchar_t *prefix = is_share ? LONG_PREFIX L"UNC" : LONG_PREFIX;
    return put(native, 0, prefix) && put(native, wcslen(prefix), full.text + is_share);
}

bool native_set_name(NativePath *path, const wchar_t *name)
{
    return put(path, (size_t)(wcsrchr(path->text, L'\\') + 1 - path->text), name);
}

HANDLE native_open(const NativePath *path, DWORD access)
{
    /* Without backup semantics a folder cannot be opened. */
    return CreateFileW(path->text, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool native_is_device(const NativePath *path)
{
    return has_prefix(path->text, DEVICE_PREFIX);
}

Failure native_resolve(NativePath *path)
{
    HANDLE file = native_open(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return last_failure();
    NativePath real;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, LONGEST_PATH, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    /* RAM disks and some virtual drives cannot tell. The path stays as it is there. */
    if (length > 0 && length < LONGEST_PATH)
        wmemcpy(path->text, real.text, length + 1);
    return NULL;
}

char *portable_path(Arena *arena, const char *native)
{
    char *path = arena_string(arena, text_of(native));
    for (char *backslash = strchr(path, '\\'); backslash; backslash = strchr(backslash, '\\'))
        *backslash = '/';
    if (text_starts_with(text_of(path), "//?/UNC/"))
        return arena_format(arena, "//%s", path + strlen("//?/UNC/"));
    if (!text_starts_with(text_of(path), "//?/"))
        return path;
    char *drive = path + strlen("//?/");
    return drive[0] && drive[1] == ':' ? drive : path;
}

char *utf8_of(Arena *arena, const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *converted = ARENA_ARRAY(arena, char, (size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, converted, size, NULL, NULL);
    return converted;
}

wchar_t *utf16_of(Arena *arena, const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *converted = ARENA_ARRAY(arena, wchar_t, (size_t)count + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, converted, count);
    return converted;
}

bool native_write(HANDLE file, Bytes bytes)
{
    while (bytes.size) {
        DWORD written = 0;
        if (!WriteFile(file, bytes.data, (DWORD)min(bytes.size, LARGEST_TRANSFER), &written, NULL))
            return false;
        bytes = bytes_from(bytes, written);
    }
    return true;
}

Failure last_write_failure(void)
{
    return GetLastError() == ERROR_NO_DATA || GetLastError() == ERROR_BROKEN_PIPE ? NULL : last_failure();
}

/* A Failure is never freed, so neither is this text. */
static Failure system_wording(DWORD code)
{
    char *text = NULL;
    DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_ALLOCATE_BUFFER | FORMAT_MESSAGE_IGNORE_INSERTS |
                  FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD length = FormatMessageA(flags, NULL, code, 0, (char *)&text, 0, NULL);
    while (length && strchr(" .", text[length - 1]))
        text[--length] = '\0';
    return length ? text : "Windows gave no reason";
}

/* The usual causes read as they do on other systems. */
Failure last_failure(void)
{
    DWORD code = GetLastError();
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return "No such file or directory";
    case ERROR_DIRECTORY:
        return "Not a directory";
    case ERROR_ACCESS_DENIED:
        return "Permission denied";
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return "No space left on device";
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return "another program has the file open";
    default:
        return system_wording(code);
    }
}
