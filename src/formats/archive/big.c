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

/* Adds the whole entries that follow those which the table has. */
static void add_entries(Arena *arena, Bytes entries, uint32_t count, ArchiveTable *table)
{
    while (table->entries.count < count && text_is_terminated(bytes_from(entries, table->index.size + ENTRY_NAME))) {
        Bytes entry = bytes_from(entries, table->index.size);
        VECTOR_PUSH(arena, &table->entries,
                    (ArchiveEntry){.name = arena_copy(arena, text_in(bytes_from(entry, ENTRY_NAME))),
                                   .data = {big_endian_u32(entry, 0), big_endian_u32(entry, ENTRY_SIZE_FIELD)},
                                   .at = extent_end(table->index)});
        table->index.size += ENTRY_NAME + VECTOR_LAST(table->entries)->name.size + 1;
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
        add_entries(arena, buffer_bytes(window), count, table);
        if (table->entries.count == count)
            return NULL;
        if (window->size < guess || guess >= ARCHIVE_LARGEST_TABLE) {
            table->unreadable =
                arena_format(arena, "its table breaks off in entry %zu of %u", table->entries.count + 1, count);
            table->entries.count = 0;
            table->index.size = 0;
            return NULL;
        }
    }
}

bool big_states_its_size(const ArchiveTable *table, uint32_t *stated)
{
    *stated = bytes_u32(table->header, HEADER_ARCHIVE_SIZE);
    return *stated == table->size || big_endian_u32(table->header, HEADER_ARCHIVE_SIZE) == table->size;
}
