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
    atomic_size_t workers; /* that have begun, beside the calling thread */
    size_t count;
    ParallelTask *task;
    void *context;
} Queue;

static void work(Queue *queue, size_t worker)
{
    for (size_t index = queue->next++; index < queue->count; index = queue->next++)
        queue->task(queue->context, worker, index);
}

static void *help(void *queue)
{
    work(queue, ++((Queue *)queue)->workers);
    return NULL;
}

static void parallel_for(size_t count, size_t jobs, ParallelTask *task, void *context)
{
    Queue queue = {.count = count, .task = task, .context = context};
    pthread_t *threads = memory_allocate(jobs * sizeof *threads);
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        out_of_memory();
    (void)pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t started = 1;
    /* If the system refuses a thread, those that run take its share. */
    while (started < jobs && started < count && pthread_create(&threads[started], &attributes, help, &queue) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(&queue, 0);
    for (size_t i = 1; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
}

static Failure disk_status(UNUSED Tree *disk, const char *location, FileStatus *status)
{
    return file_status(location, status);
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
