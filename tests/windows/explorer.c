/* Stands in for Explorer: runs the command line in DROP in a console of its own, and exits with its status.
 * The program gets our input and standard error, so that a test can read its question and answer it. */
#include "host/windows/native.h"

int main(void)
{
    wchar_t line[LONGEST_PATH];
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    DWORD status = 0;
    if (!GetEnvironmentVariableW(L"DROP", line, LONGEST_PATH) ||
        !CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_NEW_CONSOLE, NULL, NULL, &streams, &started) ||
        WaitForSingleObject(started.hProcess, INFINITE) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(started.hProcess, &status))
        return -1;
    return (int)status;
}
