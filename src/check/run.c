#include "check/run.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "formats/game_ini/scan.h"

void machine_enter(const Machine *machine)
{
    memory_watch((MemoryHook){machine->hooks.out_of_memory, machine->hooks.context});
}

Run run_of(Arena *arena, const Request *request, const Catalog *catalog, Machine *machine)
{
    return (Run){arena, request, catalog, machine, .notices.exact_case = true, .facts = {arena, machine->facts}};
}

const IniKeys *run_ini_keys(Run *run)
{
    Machine *machine = run->machine;
    return machine->ini_keys = machine->ini_keys ? machine->ini_keys : ini_keys(machine->arena);
}

void run_release(Run *run)
{
    fact_lease_end(&run->facts);
    for (size_t i = 0; run->workers && i < run->request->jobs; i++) {
        arena_release(&run->workers[i].scratch);
        arena_release(&run->workers[i].kept);
        buffer_release(&run->workers[i].contents);
    }
}

void run_notice(Run *run, const char *path, const char *message)
{
    const W3dlintHooks *hooks = &run->machine->hooks;
    const char *notice = printable(run->arena, text_of(arena_format(run->arena, "%s: %s", path, message)));
    if (hooks->notice && !name_map_add(&run->notices, run->arena, text_of(notice), notice))
        hooks->notice(hooks->context, notice);
}

void run_fail(Run *run, const char *path, Failure failure)
{
    PathFailure failed = {printable(run->arena, text_of(path)), printable(run->arena, text_of(failure))};
    VECTOR_PUSH(run->arena, &run->failures, failed);
    run_notice(run, path, failure);
}

static bool must_stop(const Run *run)
{
    return run->lacks_memory || (run->is_cancelled && !run->must_finish);
}

static void tell_progress(const Run *run, const char *activity, size_t done, size_t total)
{
    const W3dlintHooks *hooks = &run->machine->hooks;
    if (hooks->progress && !run->request->quiet)
        hooks->progress(hooks->context, activity, done, total);
}

Worker *run_worker(Run *run)
{
    if (!run->workers)
        run->workers = ARENA_ARRAY(run->arena, Worker, run->request->jobs);
    arena_reset(&run->workers[0].scratch);
    return &run->workers[0];
}

typedef struct Pass {
    Run *run;
    const char *activity;
    size_t count;
    Task *task;
    const void *context;
} Pass;

static void run_one(void *context, size_t worker_number, size_t index)
{
    const Pass *pass = context;
    Worker *worker = &pass->run->workers[worker_number];
    if (must_stop(pass->run))
        return;
    machine_enter(pass->run->machine);
    if (worker_number == 0)
        tell_progress(pass->run, pass->activity, index, pass->count);
    arena_reset(&worker->scratch);
    volatile bool is_done = false;
    GUARDED(pass->task(pass->context, worker, index), is_done = true);
    if (!is_done)
        pass->run->lacks_memory = true;
}

void run_tasks(Run *run, const char *activity, size_t count, Task *task, const void *context)
{
    Pass pass = {run, activity, count, task, context};
    const Host *host = &run->machine->host;
    (void)run_worker(run);
    if (host->spread)
        host->spread(count, run->request->jobs, run_one, &pass);
    for (size_t i = 0; !host->spread && i < count; i++)
        run_one(&pass, 0, i);
    tell_progress(run, activity, count, count);
    if (must_stop(run))
        unwind();
}

const char *run_locate(const Run *run, const char *path)
{
    return tree_locate(run->machine->files, run->arena, run->machine->current_folder, path);
}

const char *run_shown(const Run *run, const char *location)
{
    const char *below = path_below(run->machine->current_folder, location);
    return below && *below ? below : location;
}

Failure run_write(const Run *run, const char *path, Bytes contents)
{
    return tree_write(run->machine->files, path_join(run->arena, run->machine->current_folder, path), contents, NULL);
}
