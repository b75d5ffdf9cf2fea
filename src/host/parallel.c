#include "host/parallel.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"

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

void parallel_for(size_t count, size_t jobs, ParallelTask *task, void *context)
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

static void unlock(void *mutex)
{
    pthread_mutex_unlock(mutex);
}

void mutex_hold(pthread_mutex_t *mutex, Cleanup *cleanup)
{
    pthread_mutex_lock(mutex);
    cleanup_push(cleanup, unlock, mutex);
}
