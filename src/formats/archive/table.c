#include "formats/archive/table.h"

#include <inttypes.h>

#include "base/name_map.h"
#include "base/text.h"
#include "formats/archive/packing.h"

#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)

ArchiveFormat archive_format_of(Bytes start)
{
    if (bytes_start_with(start, text_of("BIGF")))
        return ARCHIVE_BIGF;
    if (bytes_start_with(start, text_of("BIG4")))
        return ARCHIVE_BIG4;
    return bytes_start_with(start, text_of("MIX1")) ? ARCHIVE_MIX : ARCHIVE_UNKNOWN;
}

/* Whether that many entries of at least that size can follow `table->index.offset`. If not, the table is unreadable. */
static bool accept_count(Arena *arena, ArchiveTable *table, uint32_t count, uint32_t entry_size)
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

/* BIG, the archive of Generals and its successors. Its numbers are big-endian, and its table follows the header. */
enum {
    BIG_HEADER_ARCHIVE_SIZE = 4,
    BIG_HEADER_COUNT = 8,
    BIG_ENTRY_SIZE_FIELD = 4,
    BIG_ENTRY_NAME = 8,
    BIG_USUAL_ENTRY_SIZE = 48,
};

static uint32_t big_endian_u32(Bytes bytes, uint64_t offset)
{
    return __builtin_bswap32(bytes_u32(bytes, offset));
}

/* Adds the whole entries that follow those which the table has. */
static void add_entries(Arena *arena, Bytes entries, uint32_t count, ArchiveTable *table)
{
    while (table->entries.count < count &&
           text_is_terminated(bytes_from(entries, table->index.size + BIG_ENTRY_NAME))) {
        Bytes entry = bytes_from(entries, table->index.size);
        VECTOR_PUSH(arena, &table->entries,
                    (ArchiveEntry){.name = arena_copy(arena, text_in(bytes_from(entry, BIG_ENTRY_NAME))),
                                   .data = {big_endian_u32(entry, 0), big_endian_u32(entry, BIG_ENTRY_SIZE_FIELD)},
                                   .at = extent_end(table->index)});
        table->index.size += BIG_ENTRY_NAME + VECTOR_LAST(table->entries)->name.size + 1;
    }
}

/* The header also tells where the table ends, but the game ignores that, so packers need not get it right. */
static Failure read_big(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table)
{
    uint32_t count = big_endian_u32(table->header, BIG_HEADER_COUNT);
    table->index.offset = ARCHIVE_HEADER_SIZE;
    if (!accept_count(arena, table, count, BIG_ENTRY_NAME + 1))
        return NULL;
    for (uint64_t guess = (uint64_t)count * BIG_USUAL_ENTRY_SIZE;; guess *= 2) {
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
    *stated = bytes_u32(table->header, BIG_HEADER_ARCHIVE_SIZE);
    return *stated == table->size || big_endian_u32(table->header, BIG_HEADER_ARCHIVE_SIZE) == table->size;
}

/* MIX, Renegade's archive. The game finds a member by the CRC of its name alone, in an index sorted by CRC.
 * The names stand in a list of their own. */
enum {
    MIX_HEADER_INDEX = 4,
    MIX_HEADER_NAMES = 8,
    MIX_COUNT_SIZE = 4,
    MIX_ENTRY_OFFSET_FIELD = 4,
    MIX_ENTRY_SIZE_FIELD = 8,
    MIX_ENTRY_SIZE = 12,
    LARGEST_NAME_RECORD = 256,
};

typedef struct ListedName {
    Bytes name;
    uint32_t crc;
} ListedName;

typedef VECTOR(ListedName) ListedNames;

uint32_t mix_crc(Bytes name)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < name.size; i++) {
        uint32_t letter = name.data[i];
        crc ^= letter >= 'a' && letter <= 'z' ? letter - ('a' - 'A') : letter;
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
    return ~crc;
}

const ArchiveEntry *mix_search(const ArchiveTable *table, uint32_t crc)
{
    for (size_t low = 0, high = table->entries.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const ArchiveEntry *entry = &table->entries.items[middle];
        if (entry->crc == crc)
            return entry;
        if (entry->crc < crc)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static Failure read_index(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table)
{
    uint64_t offset = bytes_u32(table->header, MIX_HEADER_INDEX);
    if (offset + MIX_COUNT_SIZE > table->size) {
        table->unreadable = arena_format(
            arena, "its table should start at byte %" PRIu64 ", but it has %" PRIu64 " bytes", offset, table->size);
        return NULL;
    }
    Failure failure = file->read(file->context, (Extent){offset, MIX_COUNT_SIZE}, window);
    uint32_t count = bytes_u32(buffer_bytes(window), 0);
    table->index = (Extent){offset + MIX_COUNT_SIZE, (uint64_t)count * MIX_ENTRY_SIZE};
    if (failure || !accept_count(arena, table, count, MIX_ENTRY_SIZE))
        return failure;
    Extent entries = table->index;
    table->index = (Extent){offset, MIX_COUNT_SIZE + entries.size};
    failure = file->read(file->context, entries, window);
    Records records = records_of(buffer_bytes(window), MIX_ENTRY_SIZE);
    for (uint32_t i = 0; i < records.count; i++) {
        Bytes entry = record_at(records, i);
        VECTOR_PUSH(
            arena, &table->entries,
            (ArchiveEntry){.data = {bytes_u32(entry, MIX_ENTRY_OFFSET_FIELD), bytes_u32(entry, MIX_ENTRY_SIZE_FIELD)},
                           .at = entries.offset + (uint64_t)i * MIX_ENTRY_SIZE,
                           .crc = bytes_u32(entry, 0)});
    }
    return failure;
}

static ListedNames parse_names(Arena *arena, Bytes list, size_t most)
{
    ListedNames names = {0};
    Reader reader = {list, false};
    for (uint32_t left = reader_u32(&reader); left && names.count < most; left--) {
        Bytes name = text_in(reader_take(&reader, reader_u8(&reader)));
        if (reader.overrun)
            break;
        VECTOR_PUSH(arena, &names, (ListedName){arena_copy(arena, name), mix_crc(name)});
    }
    return names;
}

/* The game's writer lists the names in the order of the index, but nothing depends on that. Returns how many entries
 * have a name. */
static size_t match_names(Arena *arena, const ListedNames *names, ArchiveTable *table)
{
    NameMap by_crc = {.exact_case = true};
    FOR_EACH(const ListedName, listed, *names)
        name_map_add(&by_crc, arena, BYTES_OF(listed->crc), listed);
    size_t named = 0;
    for (size_t i = 0; i < table->entries.count; i++) {
        ArchiveEntry *entry = &table->entries.items[i];
        const ListedName *listed = i < names->count ? &names->items[i] : NULL;
        const ListedName *match =
            listed && listed->crc == entry->crc ? listed : name_map_find(&by_crc, BYTES_OF(entry->crc));
        listed = match ? match : listed;
        entry->name = listed ? listed->name : NO_BYTES;
        named += entry->name.size > 0;
    }
    return named;
}

static Failure read_mix(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table)
{
    Failure failure = read_index(arena, file, window, table);
    if (failure || table->unreadable)
        return failure;
    size_t count = table->entries.count;
    Extent list = {bytes_u32(table->header, MIX_HEADER_NAMES), MIX_COUNT_SIZE + (uint64_t)count * LARGEST_NAME_RECORD};
    failure = file->read(file->context, list, window);
    ListedNames names = parse_names(arena, list.offset < MIX_HEADER_SIZE ? NO_BYTES : buffer_bytes(window), count);
    size_t named = match_names(arena, &names, table);
    if (named < count)
        table->unnamed = arena_format(arena, "it names %zu of its %zu member%s", named, count, plural(count));
    return failure;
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
        return (table->format == ARCHIVE_MIX ? read_mix : read_big)(arena, file, window, table);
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
