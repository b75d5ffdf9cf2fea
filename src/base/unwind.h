/* Leaves work that cannot go on, because memory has run out or the caller has cancelled it. Arenas belong to the run,
 * so little needs cleaning up on the way: locks, above all. Each thread has a stack of its own. */
#pragma once

typedef struct Cleanup {
    void (*run)(void *subject);
    void *subject;
    struct Cleanup *outer;
} Cleanup;

void cleanup_push(Cleanup *cleanup, void (*run)(void *subject), void *subject);

/* Each takes off the innermost; the first also runs it. */
void cleanup_run(void);
void cleanup_drop(void);

/* Runs the cleanups, and goes on after the innermost GUARDED statement. Without one, the program aborts. */
_Noreturn void unwind(void);

/* What the statement assigns must be volatile if it is read after an unwinding. WebAssembly has no longjmp; there, the
 * caller's hook leaves the module. */
#ifdef __wasm__
#define GUARDED(...) __VA_ARGS__
#else
#include <setjmp.h>

_Noreturn void jump_to(void *place);

#define GUARDED(...)                                                                                                   \
    do {                                                                                                               \
        jmp_buf place;                                                                                                 \
        Cleanup guard;                                                                                                 \
        if (!setjmp(place)) {                                                                                          \
            cleanup_push(&guard, jump_to, (void *)&place);                                                             \
            __VA_ARGS__;                                                                                               \
            cleanup_drop();                                                                                            \
        }                                                                                                              \
    } while (0)
#endif
