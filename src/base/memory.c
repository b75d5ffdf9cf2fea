#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

void out_of_memory(void)
{
    (void)fputs("w3dlint: out of memory; fewer --jobs need less\n", stderr);
    (void)fflush(stderr);
    _Exit(2);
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
