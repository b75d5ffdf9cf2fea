/* Memory that is released all at once, so that error paths free nothing by hand. A zeroed Arena is ready for use.
 * An arena belongs to one thread at a time. */
#pragma once

#include <stdarg.h>

#include "base/attributes.h"
#include "base/bytes.h"

typedef struct Arena {
    struct ArenaBlock *newest;
    struct ArenaBlock *spare; /* that a reset has emptied */
    size_t size;              /* of all its blocks, by which the next is measured */
} Arena;

/* Zeroed room for `count` items. */
NEVER_NULL void *arena_allocate(Arena *arena, size_t count, size_t item_size);
#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, count, sizeof(Type)))

/* Enlarges an allocation, in place if it can. The added room is not zeroed. */
NEVER_NULL void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size);

Bytes arena_copy(Arena *arena, Bytes bytes);
NEVER_NULL char *arena_string(Arena *arena, Bytes text);
Bytes text_joined(Arena *arena, Bytes start, const char *ending);
NEVER_NULL PRINTF_LIKE(2, 3) char *arena_format(Arena *arena, const char *format, ...);
NEVER_NULL PRINTF_LIKE(2, 0) char *arena_vformat(Arena *arena, const char *format, va_list arguments);

/* In a function that takes `format, ...`: declares `text`, and sets it to what those spell. */
// NOLINTBEGIN(bugprone-macro-parentheses): declared names cannot stand in parentheses
#define FORMAT_ARGUMENTS(text, arena, format)                                                                          \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    char *text = arena_vformat(arena, format, arguments);                                                              \
    va_end(arguments)
// NOLINTEND(bugprone-macro-parentheses)

/* Forgets every allocation, but keeps the blocks of the usual size for the next file. */
void arena_reset(Arena *arena);
void arena_release(Arena *arena);
