#include "base/memory.h"

#include <stdlib.h>

#include "base/unwind.h"

static _Thread_local MemoryHook watcher;

void memory_watch(MemoryHook hook)
{
    watcher = hook;
}

void out_of_memory(void)
{
    if (watcher.exhausted)
        watcher.exhausted(watcher.context);
    unwind();
}

void *memory_allocate(size_t size)
{
    return memory_resize(NULL, size);
}

void *memory_resize(void *block, size_t size)
{
    void *resized = realloc(block, size ? size : 1);
    if (!resized)
        out_of_memory();
    return resized;
}
