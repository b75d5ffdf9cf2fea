/* The command: hands its arguments to the library, prints what comes back, and exits with its status. */
#include "base/escape.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "host/git.h"

typedef struct Console {
    Progress progress;
    Watch watch;
} Console;

static _Noreturn void give_up(UNUSED void *context)
{
    (void)fputs("w3dlint: out of memory; fewer --jobs need less\n", stderr);
    (void)fflush(stderr);
    _Exit(W3DLINT_TROUBLE);
}

static void complain(const char *message)
{
    (void)fprintf(stderr, "w3dlint: %s\n", message);
}

static void take_notice(void *console, const char *message)
{
    if (watch_hears_first(&((Console *)console)->watch, message))
        complain(message);
}

static void show_progress(void *console, const char *activity, size_t done, size_t total)
{
    progress_show(&((Console *)console)->progress, activity, done, total);
}

static void print(void *failure, const void *bytes, size_t size)
{
    *(Failure *)failure = stream_write(stdout, (Bytes){bytes, size});
}

static W3dlintStatus execute(Arena *arena, W3dlintRun *run, Strings arguments, Arguments *parsed)
{
    Buffer *own_answer = &parsed->own_answer;
    Failure unwritten = NULL;
    Failure failure = arguments_parse(arena, arguments, run, parsed);
    W3dlintStatus status = W3DLINT_CLEAN;
    if (failure) {
        (void)fprintf(stderr, "w3dlint: %s\nSee `w3dlint --help`.\n", printable(arena, text_of(failure)));
        parsed->watches = false;
        return W3DLINT_TROUBLE;
    }
    if (own_answer->size) {
        print(&unwritten, own_answer->data, own_answer->size);
        buffer_release(own_answer);
        parsed->watches = false;
    } else {
        const char *no_color = getenv("NO_COLOR");
        if (stream_is_terminal(stdout))
            (void)w3dlint_set(run, "terminal", no_color && *no_color ? "plain" : "color");
        status = w3dlint_run(run);
        if (w3dlint_write(run, NULL, print, &unwritten))
            complain(w3dlint_failure(run));
    }
    if (unwritten)
        complain(arena_format(arena, "standard output: the report cannot be written: %s", unwritten));
    return unwritten ? W3DLINT_TROUBLE : status;
}

int main(int argc, char **argv)
{
    memory_watch((MemoryHook){give_up, NULL});
    Arena arena = {0};
    Strings arguments = system_start(&arena, argc, argv);
    git_forbid_prompts();
    Console console = {progress_begin(system_milliseconds())};
    W3dlintWorkspace *workspace = w3dlint_open_disk(&(W3dlintHooks){&console, give_up, take_notice, show_progress});
    W3dlintRun *run = w3dlint_begin(workspace);
    Arguments parsed = {0};
    W3dlintStatus status = execute(&arena, run, arguments, &parsed);
    if (parsed.watches && !w3dlint_failure(run)) {
        console.progress.wanted = false;
        watch_files(&console.watch, workspace, &parsed, &run);
        status = W3DLINT_TROUBLE;
    }
    DocumentViewer *viewer = dropped_only_paths(arguments) ? system_viewer() : NULL;
    if (viewer)
        status = dropped_show_report(&arena, viewer, run, status);
    w3dlint_end(run);
    w3dlint_close(workspace);
    arena_release(&console.watch.arena);
    arena_release(&arena);
    return (int)status;
}
