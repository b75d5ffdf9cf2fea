#include "cli/dropped.h"

typedef struct Showing {
    Arena *arena;
    DocumentViewer *viewer;
    Failure failure;
} Showing;

bool dropped_only_paths(Strings arguments)
{
    for (size_t i = 1; i < arguments.count; i++) {
        if (arguments.items[i][0] == '-')
            return false;
    }
    return true;
}

static void show(void *context, const void *bytes, size_t size)
{
    Showing *showing = context;
    showing->failure = showing->viewer(showing->arena, "w3dlint-report.html", (Bytes){bytes, size});
}

W3dlintStatus dropped_show_report(Arena *arena, DocumentViewer *viewer, W3dlintRun *run, W3dlintStatus status)
{
    Showing showing = {arena, viewer};
    /* A run without results has already told why. */
    bool has_results = !w3dlint_write(run, "html", show, &showing);
    if (showing.failure)
        (void)fprintf(stderr, "w3dlint: the report cannot be opened: %s\n", showing.failure);
    if (has_results && !showing.failure && status != W3DLINT_TROUBLE)
        return status;
    (void)fputs("\nTo check models, drop them or their folder on w3dlint.exe.\nPress Enter to close this window.\n",
                stderr);
    (void)fflush(stderr);
    (void)getchar();
    return W3DLINT_TROUBLE;
}
