/* The command: hands its arguments to the library, prints what comes back, and exits with its status. */
#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/dropped.h"
#include "cli/progress.h"
#include "host/git.h"

static _Noreturn void give_up(void *context)
{
    (void)context;
    (void)fputs("w3dlint: out of memory; fewer --jobs need less\n", stderr);
    (void)fflush(stderr);
    _Exit(W3DLINT_TROUBLE);
}

static void complain(void *context, const char *message)
{
    (void)context;
    (void)fprintf(stderr, "w3dlint: %s\n", message);
}

static void show_progress(void *progress, const char *activity, size_t done, size_t total)
{
    progress_show(progress, activity, done, total);
}

static void print(void *failure, const void *bytes, size_t size)
{
    *(Failure *)failure = stream_write(stdout, (Bytes){bytes, size});
}

static void describe_terminal(W3dlintRun *run)
{
    const char *refusal = getenv("NO_COLOR");
    if (stream_is_terminal(stdout))
        (void)w3dlint_set(run, "terminal", refusal && *refusal ? "plain" : "color");
}

static W3dlintStatus execute(Arena *arena, W3dlintRun *run, Strings arguments)
{
    Buffer own_answer = {0};
    Failure unwritten = NULL;
    Failure failure = arguments_parse(arena, arguments, run, &own_answer);
    W3dlintStatus status = W3DLINT_CLEAN;
    if (failure) {
        (void)fprintf(stderr, "w3dlint: %s\nSee `w3dlint --help`.\n", printable(arena, text_of(failure)));
        return W3DLINT_TROUBLE;
    }
    if (own_answer.size) {
        print(&unwritten, own_answer.data, own_answer.size);
        buffer_release(&own_answer);
    } else {
        describe_terminal(run);
        status = w3dlint_run(run);
        if (w3dlint_write(run, NULL, print, &unwritten))
            complain(NULL, w3dlint_failure(run));
    }
    if (unwritten)
        complain(NULL, arena_format(arena, "standard output: the report cannot be written: %s", unwritten));
    return unwritten ? W3DLINT_TROUBLE : status;
}

int main(int argc, char **argv)
{
    memory_watch((MemoryHook){give_up, NULL});
    Arena arena = {0};
    Strings arguments = system_start(&arena, argc, argv);
    git_forbid_prompts();
    Progress progress = progress_begin(system_milliseconds());
    W3dlintWorkspace *workspace = w3dlint_open_disk(&(W3dlintHooks){&progress, give_up, complain, show_progress});
    W3dlintRun *run = w3dlint_begin(workspace);
    W3dlintStatus status = execute(&arena, run, arguments);
    DocumentViewer *viewer = dropped_only_paths(arguments) ? system_viewer() : NULL;
    if (viewer)
        status = dropped_show_report(&arena, viewer, run, status);
    w3dlint_end(run);
    w3dlint_close(workspace);
    arena_release(&arena);
    return (int)status;
}
