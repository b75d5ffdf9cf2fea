/* Being started from Explorer. */
#include "host/windows/native.h"

#include <shellapi.h>

/* The shell takes neither forward slashes nor the prefix for long paths. */
static Failure show(Arena *arena, const char *name, Bytes contents)
{
    NativePath folder;
    if (!GetTempPathW(LONGEST_PATH, folder.text))
        return last_failure();
    const char *path = arena_format(arena, "%s%s", utf8_of(arena, folder.text), name);
    Failure failure = disk_write(NULL, path, contents, NULL);
    if (failure)
        return arena_format(arena, "%s: %s", path, failure);
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                                 .lpFile = utf16_of(arena, path),
                                 .nShow = SW_SHOWNORMAL};
    return ShellExecuteExW(&request) ? NULL : arena_format(arena, "%s: %s", path, last_failure());
}

/* A shell would share the console. A program that starts this one takes its output, or gives it no window. */
DocumentViewer *system_viewer(void)
{
    DWORD process = 0;
    DWORD mode = 0;
    bool is_alone = GetConsoleProcessList(&process, 1) == 1;
    return is_alone && GetConsoleWindow() && GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) ? show : NULL;
}
