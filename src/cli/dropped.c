/* The end of a run that was started by dropping files on the program, in a window that closes. */
#include "cli/cli.h"

typedef struct ReportViewer {
    Arena *arena;
    DocumentViewer *viewer;
    Failure failure;
} ReportViewer;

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
    ReportViewer *report = context;
    report->failure = report->viewer(report->arena, "w3dlint-report.html", (Bytes){bytes, size});
}

W3dlintStatus dropped_show_report(Arena *arena, DocumentViewer *viewer, W3dlintRun *run, W3dlintStatus status)
{
    ReportViewer report = {arena, viewer};
    /* A run without results has already told why. */
    bool has_results = !w3dlint_write(run, "html", show, &report);
    if (report.failure)
        (void)fprintf(stderr, "w3dlint: the report cannot be opened: %s\n", report.failure);
    if (has_results && !report.failure && status != W3DLINT_TROUBLE)
        return status;
    (void)fputs("\nTo check models, drop them or their folder on w3dlint.exe.\nPress Enter to close this window.\n",
                stderr);
    (void)fflush(stderr);
    (void)getchar();
    return W3DLINT_TROUBLE;
}
