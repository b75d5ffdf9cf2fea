#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/vector.h"

enum {
    USUAL_TEXT_SIZE = 512 /* so that most texts are formatted once, and not measured first */
};

uint8_t *buffer_reserve(Buffer *buffer, size_t size)
{
    if (!buffer->data || size > buffer->capacity - buffer->size) {
        size_t needed = buffer->size + size;
        size_t capacity = needed > 2 * buffer->size ? needed : 2 * buffer->size;
        buffer->data = memory_resize(buffer->data, capacity);
        buffer->capacity = capacity;
    }
    return buffer->data + buffer->size;
}

void buffer_append(Buffer *buffer, Bytes bytes)
{
    if (bytes.size)
        memcpy(buffer_reserve(buffer, bytes.size), bytes.data, bytes.size);
    buffer->size += bytes.size;
}

void buffer_print(Buffer *buffer, const char *text)
{
    buffer_append(buffer, text_of(text));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    size_t room = 0;
    int length = USUAL_TEXT_SIZE;
    while ((size_t)length >= room) { /* twice at most */
        room = (size_t)length + 1;
        va_list arguments;
        va_start(arguments, format);
        length = vsnprintf((char *)buffer_reserve(buffer, room), room, format, arguments);
        va_end(arguments);
        if (length < 0)
            out_of_memory();
    }
    buffer->size += (size_t)length;
}

void buffer_u16(Buffer *buffer, uint16_t value)
{
    buffer_append(buffer, BYTES_OF(value));
}

void buffer_u32(Buffer *buffer, uint32_t value)
{
    buffer_append(buffer, BYTES_OF(value));
}

void buffer_zeros(Buffer *buffer, size_t count)
{
    memset(buffer_reserve(buffer, count), 0, count);
    buffer->size += count;
}

const char *buffer_string(Buffer *buffer)
{
    *buffer_reserve(buffer, 1) = '\0';
    return (const char *)buffer->data;
}

Bytes buffer_keep(Buffer *buffer, Arena *arena)
{
    Bytes kept = arena_copy(arena, buffer_bytes(buffer));
    buffer_release(buffer);
    return kept;
}

const char *buffer_keep_string(Buffer *buffer, Arena *arena)
{
    buffer_zeros(buffer, 1);
    return (const char *)buffer_keep(buffer, arena).data;
}

const char *strings_joined(Arena *arena, const Strings *items, const char *separator)
{
    Buffer text = {0};
    FOR_EACH(const char *const, item, *items)
        buffer_format(&text, "%s%s", item == items->items ? "" : separator, *item);
    return buffer_keep_string(&text, arena);
}

void buffer_release(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
