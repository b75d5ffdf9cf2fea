/* BIG, the archive of Generals and its successors. Its numbers are big-endian, and its table follows the header. */
#include "formats/archive/readers.h"

#include "base/text.h"

enum {
    HEADER_ARCHIVE_SIZE = 4,
    HEADER_COUNT = 8,
    ENTRY_SIZE_FIELD = 4,
    ENTRY_NAME = 8,
    USUAL_ENTRY_SIZE = 48,
};

static uint32_t big_endian_u32(Bytes bytes, uint64_t offset)
{
    return __builtin_bswap32(bytes_u32(bytes, offset));
}

/* Takes the next entry off `rest`. Empty if it is not whole. */
static Bytes next_entry(Bytes *rest)
{
    size_t size = ENTRY_NAME + text_in(bytes_from(*rest, ENTRY_NAME)).size + 1;
    Bytes entry = bytes_slice(*rest, 0, size <= rest->size ? size : 0);
    *rest = bytes_from(*rest, entry.size);
    return entry;
}

/* The start of `bytes` that holds up to `count` whole entries. */
static Bytes whole_entries(Bytes bytes, uint32_t count, uint32_t *found)
{
    Bytes rest = bytes;
    for (*found = 0; *found < count && next_entry(&rest).size;)
        ++*found;
    return bytes_slice(bytes, 0, bytes.size - rest.size);
}

static void add_entries(Arena *arena, Bytes entries, ArchiveTable *table)
{
    table->index.size = entries.size;
    for (Bytes rest = entries; rest.size;) {
        Bytes entry = next_entry(&rest);
        VECTOR_PUSH(arena, &table->entries,
                    (ArchiveEntry){.name = text_in(bytes_from(entry, ENTRY_NAME)),
                                   .data = {big_endian_u32(entry, 0), big_endian_u32(entry, ENTRY_SIZE_FIELD)},
                                   .at = ARCHIVE_HEADER_SIZE + bytes_offset(entries, entry)});
    }
}

/* The header also tells where the table ends, but the game ignores that, so packers need not get it right. */
Failure big_read_table(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table)
{
    uint32_t count = big_endian_u32(table->header, HEADER_COUNT);
    table->index.offset = ARCHIVE_HEADER_SIZE;
    if (!archive_accept_count(arena, table, count, ENTRY_NAME + 1))
        return NULL;
    for (uint64_t guess = (uint64_t)count * USUAL_ENTRY_SIZE;; guess *= 2) {
        Failure failure = file->read(file->context, (Extent){ARCHIVE_HEADER_SIZE, guess}, window);
        if (failure)
            return failure;
        uint32_t found = 0;
        Bytes entries = whole_entries(buffer_bytes(window), count, &found);
        if (found == count) {
            add_entries(arena, arena_copy(arena, entries), table);
            return NULL;
        }
        if (window->size < guess || guess >= ARCHIVE_LARGEST_TABLE) {
            table->unreadable = arena_format(arena, "its table breaks off in entry %u of %u", found + 1, count);
            return NULL;
        }
    }
}

bool big_states_its_size(const ArchiveTable *table, uint32_t *stated)
{
    *stated = bytes_u32(table->header, HEADER_ARCHIVE_SIZE);
    return *stated == table->size || big_endian_u32(table->header, HEADER_ARCHIVE_SIZE) == table->size;
}
