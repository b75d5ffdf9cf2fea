/* The process and its streams on Windows. */
#include "host/windows/native.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include "base/memory.h"

/* The console belongs to the user's shell, which gets it back as it was. atexit passes no argument. */
static struct {
    UINT code_page;
    HANDLE screen;
    DWORD mode;
} borrowed;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr): the library's own idiom
}

static void return_console(void)
{
    SetConsoleMode(borrowed.screen, borrowed.mode);
    SetConsoleOutputCP(borrowed.code_page);
}

static BOOL WINAPI return_console_on_interrupt(UNUSED DWORD event)
{
    return_console();
    return FALSE;
}

static bool borrow_console(FILE *stream)
{
    borrowed.screen = handle_of(stream);
    borrowed.code_page = GetConsoleOutputCP();
    if (!GetConsoleMode(borrowed.screen, &borrowed.mode) || atexit(return_console) != 0)
        return false;
    SetConsoleCtrlHandler(return_console_on_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(borrowed.screen, borrowed.mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    return true;
}

Strings system_start(Arena *arena, int argc, UNUSED char **argv)
{
    /* Reports are the same bytes on every system. */
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    if (!borrow_console(stdout))
        borrow_console(stderr);

    /* argv has lost every character that the user's code page lacks. */
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &argc);
    if (!words)
        out_of_memory();
    Strings arguments = {0};
    for (int i = 0; i < argc; i++)
        VECTOR_PUSH(arena, &arguments, utf8_of(arena, words[i]));
    LocalFree(words);
    return arguments;
}

size_t system_core_count(void)
{
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return facts.dwNumberOfProcessors;
}

uint64_t system_milliseconds(void)
{
    return GetTickCount64();
}

void system_sleep(uint32_t milliseconds)
{
    Sleep(milliseconds);
}

bool stream_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

/* Past the C library, which cannot tell a closed pipe from a bad argument. */
Failure stream_write(FILE *stream, Bytes bytes)
{
    (void)fflush(stream);
    return native_write(handle_of(stream), bytes) ? NULL : last_write_failure();
}

/* For a run that Explorer has started. The shell takes neither forward slashes nor the prefix for long paths. */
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
