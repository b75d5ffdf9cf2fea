/* What the Windows sources share: paths and errors in the system's own terms. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "host/system.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum {
    LONGEST_PATH = 32768,
    LARGEST_TRANSFER = 1 << 24, /* network drives refuse very large reads and writes */
};

/* An absolute path that starts with \\?\, which frees it from the limit of 260 characters; or a device, with \\.\. */
typedef struct NativePath {
    wchar_t text[LONGEST_PATH];
} NativePath;

/* These leave the cause of a failure to last_failure. */
MUST_USE bool native_path(const char *path, NativePath *native);
MUST_USE bool native_set_name(NativePath *path, const wchar_t *name);
MUST_USE bool native_write(HANDLE file, Bytes bytes);
HANDLE native_open(const NativePath *path, DWORD access);

bool native_is_device(const NativePath *path);

/* Follows links, and spells each name as the disk does. */
MUST_USE Failure native_resolve(NativePath *path);

/* Drops the prefix for long paths, and turns the slashes. */
NEVER_NULL char *portable_path(Arena *arena, const char *native);

NEVER_NULL char *utf8_of(Arena *arena, const wchar_t *text);
NEVER_NULL wchar_t *utf16_of(Arena *arena, const char *text);

/* For a write that failed: a reader that has gone away is no failure. */
Failure last_write_failure(void);

NEVER_NULL Failure last_failure(void);
