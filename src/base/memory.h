/* Heap allocation that cannot fail: when memory runs out, the run is unwound. That is safe because nothing
 * allocates while an output file is half written. */
#pragma once

#include <stddef.h>

#include "base/attributes.h"

/* It is called first, and may end the program. */
typedef struct MemoryHook {
    void (*exhausted)(void *context);
    void *context;
} MemoryHook;

/* Holds for the calling thread, so that two users of the library in one program each get their own. */
void memory_watch(MemoryHook hook);

_Noreturn void out_of_memory(void);

NEVER_NULL void *memory_allocate(size_t size);
NEVER_NULL void *memory_resize(void *block, size_t size);
