/* The disk, threads and git, as a run borrows them. */
#include "config/host.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "host/git.h"

/* What glibc gives a thread. macOS gives 512 KB, and musl 128. */
enum {
    STACK_SIZE = 8 << 20
};

typedef struct Queue {
    atomic_size_t next;
    size_t count;
    ParallelTask *task;
    void *context;
} Queue;

typedef struct Worker {
    pthread_t thread;
    size_t number;
    Queue *queue;
} Worker;

static void *work(void *argument)
{
    const Worker *worker = argument;
    Queue *queue = worker->queue;
    for (size_t index = queue->next++; index < queue->count; index = queue->next++)
        queue->task(queue->context, worker->number, index);
    return NULL;
}

static bool start(Worker *worker)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool has_started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                       pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

static void parallel_for(size_t count, size_t jobs, ParallelTask *task, void *context)
{
    Queue queue = {.count = count, .task = task, .context = context};
    Worker *workers = memory_allocate(jobs * sizeof *workers);
    size_t started = 1;
    for (; started < jobs && started < count; started++) {
        workers[started] = (Worker){.number = started, .queue = &queue};
        /* If the system refuses a thread, those that run take its share. */
        if (!start(&workers[started]))
            break;
    }
    work(&(Worker){.number = 0, .queue = &queue});
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
}

static Failure disk_status(UNUSED Tree *disk, const char *location, FileStatus *status)
{
    return file_status(location, status);
}

static Failure disk_list(UNUSED Tree *disk, Arena *arena, const char *location, FolderEntries *entries)
{
    return folder_list(arena, location, entries);
}

static Failure disk_resolve(UNUSED Tree *disk, Arena *arena, const char *location, const char **resolved)
{
    return file_resolve(arena, location, resolved);
}

Tree disk_tree(void)
{
    static const TreeMethods methods = {disk_status,  disk_list,  disk_read,       disk_read_part,
                                        disk_resolve, disk_write, disk_create,     disk_move,
                                        disk_remove,  disk_lock,  disk_make_folder};
    return (Tree){&methods};
}

W3dlintWorkspace *w3dlint_open_disk(const W3dlintHooks *hooks)
{
    return library_open((Host){disk_tree(), system_core_count(), system_path, parallel_for, revisions_open,
                               revisions_close, git_sparse_files, checkout_describe, checkout_attributes,
                               checkout_install_hook, file_may_run},
                        hooks);
}
