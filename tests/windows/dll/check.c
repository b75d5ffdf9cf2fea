/* Checks the current folder through w3dlint.dll, and prints and exits as the command would. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include <w3dlint.h>

static void print(void *stream, const void *bytes, size_t size)
{
    (void)fwrite(bytes, 1, size, stream);
}

int main(void)
{
    (void)_setmode(_fileno(stdout), _O_BINARY);
    W3dlintWorkspace *workspace = w3dlint_open_disk(NULL);
    W3dlintRun *run = w3dlint_begin(workspace);
    W3dlintStatus status = w3dlint_run(run);
    if (w3dlint_write(run, "text", print, stdout))
        status = W3DLINT_TROUBLE;
    w3dlint_end(run);
    w3dlint_close(workspace);
    return (int)status;
}
