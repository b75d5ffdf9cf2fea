/* Heap allocation that cannot fail: when memory runs out, the run ends with a message and exit status 2.
 * That is safe because nothing allocates while an output file is half written. */
#pragma once

#include <stddef.h>

#include "base/attributes.h"

_Noreturn void out_of_memory(void);

NEVER_NULL void *memory_allocate(size_t size);
NEVER_NULL void *memory_resize(void *block, size_t size);
