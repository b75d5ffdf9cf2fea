#include "formats/archive/readers.h"

#include <inttypes.h>

#include "base/text.h"
#include "formats/archive/packing.h"

ArchiveFormat archive_format_of(Bytes start)
{
    if (bytes_start_with(start, text_of("BIGF")))
        return ARCHIVE_BIGF;
    if (bytes_start_with(start, text_of("BIG4")))
        return ARCHIVE_BIG4;
    return bytes_start_with(start, text_of("MIX1")) ? ARCHIVE_MIX : ARCHIVE_UNKNOWN;
}

static Failure describe_other_format(Arena *arena, Bytes header)
{
    const Compression *compression = compression_of(header);
    if (!header.size)
        return "it is empty";
    if (text_starts_with(header, "version https://"))
        return "it is a Git LFS pointer; run `git lfs pull`";
    if (compression)
        return arena_format(arena, "it %s as a whole", compression->description);
    return "it does not start with BIGF, BIG4 or MIX1";
}

bool archive_accept_count(Arena *arena, ArchiveTable *table, uint32_t count, uint32_t entry_size)
{
    uint64_t room = table->size - table->index.offset;
    if (count > room / entry_size)
        table->unreadable = arena_format(arena, "its table lists %u member%s, but only %" PRIu64 " bytes follow", count,
                                         plural(count), room);
    else if (count > ARCHIVE_MOST_ENTRIES)
        table->unreadable = arena_format(arena, "its table lists %u members, and w3dlint reads at most %d", count,
                                         ARCHIVE_MOST_ENTRIES);
    return !table->unreadable;
}

static Failure read_table(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table)
{
    Failure failure = file->read(file->context, (Extent){0, ARCHIVE_HEADER_SIZE}, window);
    if (failure)
        return failure;
    Bytes start = buffer_bytes(window);
    table->format = archive_format_of(start);
    size_t size = table->format == ARCHIVE_MIX ? MIX_HEADER_SIZE : ARCHIVE_HEADER_SIZE;
    table->header = arena_copy(arena, bytes_slice(start, 0, size));
    if (table->format == ARCHIVE_UNKNOWN)
        table->unreadable = describe_other_format(arena, table->header);
    else if (table->header.size < size)
        table->unreadable =
            arena_format(arena, "it ends after %zu of its header's %zu bytes", table->header.size, size);
    else
        return (table->format == ARCHIVE_MIX ? mix_read_table : big_read_table)(arena, file, window, table);
    return NULL;
}

Failure archive_read_table(Arena *arena, const ArchiveFile *file, ArchiveTable *table)
{
    *table = (ArchiveTable){.size = file->size};
    Buffer window = {0};
    Failure failure = read_table(arena, file, &window, table);
    buffer_release(&window);
    return failure;
}
