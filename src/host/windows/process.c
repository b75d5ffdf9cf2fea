#include "host/windows/native.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

enum {
    PIPE_SIZE = 1 << 16
};

struct Process {
    HANDLE handle;
    HANDLE input;
    HANDLE output;
};

void process_set_variable(const char *name, const char *value)
{
    Arena arena = {0};
    if (!SetEnvironmentVariableW(utf16_of(&arena, name), utf16_of(&arena, value)))
        out_of_memory();
    arena_release(&arena);
}

/* Windows would look in the working folder first, where a repository could have put a git.exe of its own. */
static const wchar_t *find_program(Arena *arena, const char *name)
{
    DWORD size = GetEnvironmentVariableW(L"PATH", NULL, 0);
    wchar_t *folders = ARENA_ARRAY(arena, wchar_t, (size_t)size + 1);
    GetEnvironmentVariableW(L"PATH", folders, size);
    for (Bytes rest = text_of(utf8_of(arena, folders)); rest.size;) {
        Bytes entry = text_next(&rest, ';');
        if (text_starts_with(entry, "\""))
            entry = text_before(bytes_from(entry, 1), '"');
        const char *folder = arena_string(arena, entry);
        const char *program = arena_format(arena, "%s\\%s.exe", folder, name);
        FileStatus status;
        if (path_is_absolute(portable_path(arena, folder)) && !file_status(program, &status) &&
            status.kind == ENTRY_FILE)
            return utf16_of(arena, program);
    }
    return NULL;
}

/* The program splits the line again. Backslashes escape only before a quote, and are doubled only there. */
static wchar_t *command_line(Arena *arena, const char *const *arguments)
{
    Buffer line = {0};
    for (; *arguments; arguments++) {
        buffer_print(&line, line.size ? " \"" : "\"");
        for (const char *at = *arguments; *at; at++) {
            char behind_backslashes = at[strspn(at, "\\")];
            bool needs_escape = behind_backslashes == '"' || behind_backslashes == '\0';
            buffer_format(&line, "%s%c", needs_escape ? "\\" : "", *at);
        }
        buffer_print(&line, "\"");
    }
    return utf16_of(arena, buffer_keep_string(&line, arena));
}

static void close_end(HANDLE *end)
{
    if (*end)
        CloseHandle(*end);
    *end = NULL;
}

/* The program inherits only its own ends, or it would never see its input close. */
static bool open_pipes(Process *ours, STARTUPINFOW *theirs)
{
    return CreatePipe(&theirs->hStdInput, &ours->input, NULL, PIPE_SIZE) &&
           CreatePipe(&ours->output, &theirs->hStdOutput, NULL, PIPE_SIZE) &&
           SetHandleInformation(theirs->hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
           SetHandleInformation(theirs->hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

Failure process_start(Arena *arena, const char *const *arguments, Process **process)
{
    const wchar_t *program = find_program(arena, arguments[0]);
    if (!program)
        return "No such file or directory";

    Process ours = {0};
    STARTUPINFOW theirs = {
        .cb = sizeof theirs, .dwFlags = STARTF_USESTDHANDLES, .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started = {0};
    Failure failure = NULL;
    if (!open_pipes(&ours, &theirs) ||
        !CreateProcessW(program, command_line(arena, arguments), NULL, NULL, TRUE, 0, NULL, NULL, &theirs, &started))
        failure = last_failure();
    close_end(&theirs.hStdInput);
    close_end(&theirs.hStdOutput);
    close_end(&started.hThread);
    if (failure) {
        close_end(&ours.input);
        close_end(&ours.output);
        return failure;
    }
    *process = ARENA_NEW(arena, Process);
    **process = (Process){started.hProcess, ours.input, ours.output};
    return NULL;
}

bool process_write(Process *process, Bytes bytes)
{
    return native_write(process->input, bytes);
}

void process_end_input(Process *process)
{
    close_end(&process->input);
}

/* A write of no bytes at the other end is a read of none here, and not yet the end. */
size_t process_read(Process *process, uint8_t *room, size_t size)
{
    DWORD got = 0;
    while (size && !got) {
        if (!ReadFile(process->output, room, (DWORD)min(size, LARGEST_TRANSFER), &got, NULL))
            return 0;
    }
    return got;
}

int process_finish(Process *process)
{
    close_end(&process->input);
    close_end(&process->output);
    DWORD status = EXIT_FAILURE;
    if (WaitForSingleObject(process->handle, INFINITE) == WAIT_OBJECT_0)
        GetExitCodeProcess(process->handle, &status);
    close_end(&process->handle);
    return (int)status;
}
