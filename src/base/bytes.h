/* The bounded reader. Every read of file data goes through a view that knows its length:
 * a slice is clamped to its parent, and a number that lies outside reads as zero. Numbers are little-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied from files as they are");

/* Borrowed bytes. A view into a file doubles as a place in it, for findings and edits. */
typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

#define BYTES_OF(value) ((Bytes){(const uint8_t *)&(value), sizeof(value)})
#define NO_BYTES ((Bytes){NULL, 0})

/* Without a branch, so that the static analyzer follows it at any depth. */
static inline bool bytes_hold(Bytes bytes, uint64_t offset, uint64_t size)
{
    return (size <= bytes.size) & (offset <= bytes.size - size);
}

static inline Bytes bytes_from(Bytes bytes, uint64_t offset)
{
    if (bytes.size == 0)
        return bytes;
    size_t skipped = offset < bytes.size ? (size_t)offset : bytes.size;
    return (Bytes){bytes.data + skipped, bytes.size - skipped};
}

static inline Bytes bytes_slice(Bytes bytes, uint64_t offset, uint64_t size)
{
    Bytes rest = bytes_from(bytes, offset);
    return (Bytes){rest.data, size < rest.size ? (size_t)size : rest.size};
}

/* The empty view just after the last byte: where an edit appends. */
static inline Bytes bytes_end(Bytes bytes)
{
    return bytes_from(bytes, bytes.size);
}

/* Where `part`, a slice of `whole`, starts in it. */
static inline size_t bytes_offset(Bytes whole, Bytes part)
{
    return (size_t)((uintptr_t)part.data - (uintptr_t)whole.data);
}

static inline bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool bytes_start_with(Bytes bytes, Bytes prefix)
{
    return bytes_equal(bytes_slice(bytes, 0, prefix.size), prefix);
}

/* The offset of the first such byte, or the size if there is none. */
static inline size_t bytes_find(Bytes bytes, uint8_t wanted)
{
    const uint8_t *found = bytes.size ? memchr(bytes.data, wanted, bytes.size) : NULL;
    return found ? (size_t)(found - bytes.data) : bytes.size;
}

static inline size_t bytes_count(Bytes bytes, uint8_t value)
{
    size_t count = 0;
    for (size_t i = 0; i < bytes.size; i++)
        count += bytes.data[i] == value;
    return count;
}

#define DEFINE_NUMBER_READER(name, Type)                                                                               \
    static inline Type name(Bytes bytes, uint64_t offset)                                                              \
    {                                                                                                                  \
        Type value = 0;                                                                                                \
        if (bytes_hold(bytes, offset, sizeof value))                                                                   \
            memcpy(&value, bytes.data + offset, sizeof value);                                                         \
        return value;                                                                                                  \
    }

DEFINE_NUMBER_READER(bytes_u8, uint8_t)
DEFINE_NUMBER_READER(bytes_i8, int8_t)
DEFINE_NUMBER_READER(bytes_u16, uint16_t)
DEFINE_NUMBER_READER(bytes_u32, uint32_t)
DEFINE_NUMBER_READER(bytes_i32, int32_t)
DEFINE_NUMBER_READER(bytes_u64, uint64_t)
DEFINE_NUMBER_READER(bytes_f32, float)

/* Records of one size, every one of them whole. */
typedef struct Records {
    const uint8_t *data;
    uint32_t count;
    uint32_t stride;
} Records;

static inline Records records_of(Bytes bytes, uint32_t stride)
{
    return (Records){bytes.data, (uint32_t)(bytes.size / stride), stride};
}

static inline Bytes records_bytes(Records records)
{
    return (Bytes){records.data, (size_t)records.count * records.stride};
}

static inline Bytes record_at(Records records, uint32_t index)
{
    if (index >= records.count)
        return NO_BYTES;
    return (Bytes){records.data + (size_t)index * records.stride, records.stride};
}

/* For loops over long arrays: a field that is absent reads as zeros, so the size is a constant and the numbers in it
 * need no further check. */
static inline Bytes record_field(Records records, uint32_t index, uint32_t offset, uint32_t size)
{
    static const uint8_t zeros[32];
    if (__builtin_expect(index >= records.count || (uint64_t)offset + size > records.stride, false))
        return (Bytes){zeros, size < sizeof zeros ? size : sizeof zeros};
    return (Bytes){records.data + (size_t)index * records.stride + offset, size};
}

static inline uint32_t record_u32(Records records, uint32_t index, uint32_t offset)
{
    return bytes_u32(record_field(records, index, offset, sizeof(uint32_t)), 0);
}

/* Reads a format that has no sizes from front to back. After the first overrun it yields nothing more. */
typedef struct Reader {
    Bytes rest;
    bool overrun;
} Reader;

static inline Bytes reader_take(Reader *reader, uint64_t size)
{
    reader->overrun |= size > reader->rest.size;
    Bytes taken = bytes_slice(reader->rest, 0, reader->overrun ? 0 : size);
    reader->rest = bytes_from(reader->rest, taken.size);
    return taken;
}

static inline uint8_t reader_u8(Reader *reader)
{
    return bytes_u8(reader_take(reader, sizeof(uint8_t)), 0);
}

static inline uint16_t reader_u16(Reader *reader)
{
    return bytes_u16(reader_take(reader, sizeof(uint16_t)), 0);
}

static inline uint32_t reader_u32(Reader *reader)
{
    return bytes_u32(reader_take(reader, sizeof(uint32_t)), 0);
}

static inline Records reader_records(Reader *reader, uint32_t count, uint32_t stride)
{
    return records_of(reader_take(reader, (uint64_t)count * stride), stride);
}
