/* Gives the worker's functions their addresses, since JavaScript cannot make a C function pointer. worker/library.ts is
 * the other side. */
#include "w3dlint.h"

#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name
#define EXPORTED(name) __attribute__((export_name(#name))) name

/* Imports page_NAME, and exports bridge_NAME, which returns its address. */
#define CALLBACK(type, name)                                                                                           \
    type IMPORTED(page_##name);                                                                                        \
    uintptr_t EXPORTED(bridge_##name)(void);                                                                           \
    uintptr_t bridge_##name(void)                                                                                      \
    {                                                                                                                  \
        return (uintptr_t)page_##name;                                                                                 \
    }

CALLBACK(W3dlintReader, read)
CALLBACK(W3dlintSink, receive)
CALLBACK(W3dlintMemberSink, member)
CALLBACK(W3dlintChangeSink, change)
CALLBACK(W3dlintFileSink, checked)
CALLBACK(W3dlintNewsSink, news)

void IMPORTED(page_out_of_memory)(void *context);
void IMPORTED(page_notice)(void *context, const char *message);
void IMPORTED(page_progress)(void *context, const char *activity, size_t done, size_t total);
W3dlintWorkspace *EXPORTED(bridge_open)(void);

W3dlintWorkspace *bridge_open(void)
{
    return w3dlint_open(&(W3dlintHooks){NULL, page_out_of_memory, page_notice, page_progress});
}
