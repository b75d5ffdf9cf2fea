#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

/* Sanitized builds set this to 0: each allocation is then a heap block of its own, whose bounds they can see. */
#ifndef ARENA_BLOCK_SIZE
#define ARENA_BLOCK_SIZE (256 * 1024)
#endif

enum {
    ALIGNMENT = alignof(uint64_t),
    SMALLEST_BLOCK = 256, /* each file has an arena for what is known of it */
    GROWTH_DIVISOR = 16,
    USUAL_TEXT_SIZE = 512 /* so that most texts are formatted once, and not measured first */
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t capacity;
    alignas(ALIGNMENT) uint8_t room[];
} ArenaBlock;

/* An allocation that would fill most of a block gets one of its own, and leaves the newest one open. */
static __attribute__((noinline)) void *take_from_new_block(Arena *arena, size_t size)
{
    size_t usual = SMALLEST_BLOCK + arena->size / GROWTH_DIVISOR;
    usual = usual < (size_t)ARENA_BLOCK_SIZE ? usual : (size_t)ARENA_BLOCK_SIZE;
    bool is_own = size > usual / 2;
    ArenaBlock *block = arena->spare;
    if (block && size <= block->capacity) {
        arena->spare = block->older;
        is_own = false;
    } else {
        size_t capacity = is_own ? size : usual;
        block = memory_allocate(sizeof *block + capacity);
        block->capacity = capacity;
        arena->size += capacity < usual ? capacity : usual;
    }
    ArenaBlock **link = is_own && arena->newest ? &arena->newest->older : &arena->newest;
    block->older = *link;
    block->used = size;
    *link = block;
    return block->room;
}

static inline void *take_aligned(Arena *arena, size_t size, size_t alignment)
{
    ArenaBlock *block = arena->newest;
    size_t start = block ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (!block || start > block->capacity || size > block->capacity - start)
        return take_from_new_block(arena, size);
    block->used = start + size;
    return block->room + start;
}

static inline void *take(Arena *arena, size_t size)
{
    return take_aligned(arena, size, ALIGNMENT);
}

void *arena_allocate(Arena *arena, size_t count, size_t item_size)
{
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > PTRDIFF_MAX)
        out_of_memory();
    return memset(take(arena, size), 0, size);
}

/* The link to the block that holds nothing but this allocation, if there is such a block. */
static ArenaBlock **own_block(Arena *arena, const void *allocation, size_t size)
{
    if (size <= (size_t)ARENA_BLOCK_SIZE)
        return NULL;
    ArenaBlock **link = &arena->newest;
    while (*link && (*link)->room != allocation)
        link = &(*link)->older;
    return *link && (*link)->capacity == size ? link : NULL;
}

void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size)
{
    ArenaBlock **link = own_block(arena, old, old_size);
    if (link) {
        *link = memory_resize(*link, sizeof **link + new_size);
        (*link)->used = (*link)->capacity = new_size;
        return (*link)->room;
    }
    void *grown = take(arena, new_size);
    return old_size ? memcpy(grown, old, old_size) : grown;
}

Bytes arena_copy(Arena *arena, Bytes bytes)
{
    return (Bytes){(const uint8_t *)arena_string(arena, bytes), bytes.size};
}

char *arena_string(Arena *arena, Bytes text)
{
    char *string = take_aligned(arena, text.size + 1, 1);
    if (text.size)
        memcpy(string, text.data, text.size);
    string[text.size] = '\0';
    return string;
}

Bytes text_joined(Arena *arena, Bytes start, const char *ending)
{
    size_t length = strlen(ending);
    uint8_t *text = take(arena, start.size + length + 1);
    if (start.size)
        memcpy(text, start.data, start.size);
    memcpy(text + start.size, ending, length + 1);
    return (Bytes){text, start.size + length};
}

char *arena_format(Arena *arena, const char *format, ...)
{
    FORMAT_ARGUMENTS(string, arena, format);
    return string;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    char first_try[USUAL_TEXT_SIZE];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(first_try, sizeof first_try, format, again);
    va_end(again);
    if (length < 0)
        out_of_memory();
    char *string = take(arena, (size_t)length + 1);
    if ((size_t)length < sizeof first_try)
        memcpy(string, first_try, (size_t)length + 1);
    else
        (void)vsnprintf(string, (size_t)length + 1, format, arguments);
    return string;
}

/* Some C libraries hand freed blocks back to the system at once, and each of their pages then faults again. */
void arena_reset(Arena *arena)
{
    arena->size = GROWTH_DIVISOR * (size_t)ARENA_BLOCK_SIZE;
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        if (block->capacity == (size_t)ARENA_BLOCK_SIZE) {
            block->older = arena->spare;
            arena->spare = block;
        } else {
            free(block);
        }
    }
}

void arena_release(Arena *arena)
{
    arena_reset(arena);
    while (arena->spare) {
        ArenaBlock *older = arena->spare->older;
        free(arena->spare);
        arena->spare = older;
    }
    arena->size = 0;
}
