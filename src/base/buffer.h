/* Growable bytes on the heap: a file being read, or a report being written. A zeroed Buffer is empty. */
#pragma once

#include "base/arena.h"

typedef struct Buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Buffer;

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer->data, buffer->size};
}

/* Room for `size` more bytes after the contents. The caller adds to `size` what it has filled. */
NEVER_NULL uint8_t *buffer_reserve(Buffer *buffer, size_t size);

void buffer_append(Buffer *buffer, Bytes bytes);
void buffer_print(Buffer *buffer, const char *text);
PRINTF_LIKE(2, 3) void buffer_format(Buffer *buffer, const char *format, ...);

void buffer_u16(Buffer *buffer, uint16_t value);
void buffer_u32(Buffer *buffer, uint32_t value);
void buffer_zeros(Buffer *buffer, size_t count);

/* The contents as a C string, valid until the buffer changes. */
NEVER_NULL const char *buffer_string(Buffer *buffer);

/* Moves the contents into an arena, and releases the buffer. */
Bytes buffer_keep(Buffer *buffer, Arena *arena);
NEVER_NULL const char *buffer_keep_string(Buffer *buffer, Arena *arena);

void buffer_release(Buffer *buffer);
