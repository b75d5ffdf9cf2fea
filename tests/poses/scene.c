/* Prints the library's scene of a model with all its frames, for ci/project/check-poses: `scene FILE`. */
#include <stdio.h>

#include "w3dlint.h"

static void print(void *stream, const void *bytes, size_t size)
{
    (void)fwrite(bytes, 1, size, stream);
}

int main(int argc, char **argv)
{
    W3dlintWorkspace *workspace = w3dlint_open_disk(NULL);
    W3dlintRun *run = w3dlint_begin(workspace);
    const char *failure = argc == 2 ? w3dlint_set(run, "scene", argv[1]) : "usage: scene FILE";
    failure = failure ? failure : w3dlint_set(run, "frame", "all");
    if (!failure && w3dlint_run(run) == W3DLINT_TROUBLE)
        failure = w3dlint_failure(run);
    failure = failure ? failure : w3dlint_write(run, NULL, print, stdout);
    int status = failure ? 2 : 0;
    if (failure)
        (void)fprintf(stderr, "%s\n", failure);
    w3dlint_end(run);
    w3dlint_close(workspace);
    return status;
}
