#include "base/unwind.h"

#include <stdlib.h>

static _Thread_local Cleanup *innermost;

void cleanup_push(Cleanup *cleanup, void (*run)(void *subject), void *subject)
{
    *cleanup = (Cleanup){run, subject, innermost};
    innermost = cleanup;
}

void cleanup_drop(void)
{
    innermost = innermost->outer;
}

void cleanup_run(void)
{
    const Cleanup *cleanup = innermost;
    cleanup_drop();
    cleanup->run(cleanup->subject);
}

void unwind(void)
{
    while (innermost)
        cleanup_run();
    abort();
}

#ifndef __wasm__
void jump_to(void *place)
{
    longjmp(*(jmp_buf *)place, 1);
}
#endif
