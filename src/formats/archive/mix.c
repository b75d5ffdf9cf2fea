/* MIX, Renegade's archive. The game finds a member by the CRC of its name alone, in an index sorted by CRC.
 * The names stand in a list of their own. */
#include "formats/archive/readers.h"

#include <inttypes.h>

#include "base/name_map.h"
#include "base/text.h"

#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)

enum {
    HEADER_INDEX = 4,
    HEADER_NAMES = 8,
    COUNT_SIZE = 4,
    ENTRY_OFFSET_FIELD = 4,
    ENTRY_SIZE_FIELD = 8,
    ENTRY_SIZE = 12,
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
    uint64_t offset = bytes_u32(table->header, HEADER_INDEX);
    if (offset + COUNT_SIZE > table->size) {
        table->unreadable = arena_format(
            arena, "its table should start at byte %" PRIu64 ", but it has %" PRIu64 " bytes", offset, table->size);
        return NULL;
    }
    Failure failure = file->read(file->context, (Extent){offset, COUNT_SIZE}, window);
    uint32_t count = bytes_u32(buffer_bytes(window), 0);
    table->index = (Extent){offset + COUNT_SIZE, (uint64_t)count * ENTRY_SIZE};
    if (failure || !archive_accept_count(arena, table, count, ENTRY_SIZE))
        return failure;
    Extent entries = table->index;
    table->index = (Extent){offset, COUNT_SIZE + entries.size};
    failure = file->read(file->context, entries, window);
    Records records = records_of(buffer_bytes(window), ENTRY_SIZE);
    for (uint32_t i = 0; i < records.count; i++) {
        Bytes entry = record_at(records, i);
        VECTOR_PUSH(arena, &table->entries,
                    (ArchiveEntry){.data = {bytes_u32(entry, ENTRY_OFFSET_FIELD), bytes_u32(entry, ENTRY_SIZE_FIELD)},
                                   .at = entries.offset + (uint64_t)i * ENTRY_SIZE,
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

Failure mix_read_table(Arena *arena, const ArchiveFile *file, Buffer *window, ArchiveTable *table)
{
    Failure failure = read_index(arena, file, window, table);
    if (failure || table->unreadable)
        return failure;
    size_t count = table->entries.count;
    Extent list = {bytes_u32(table->header, HEADER_NAMES), COUNT_SIZE + (uint64_t)count * LARGEST_NAME_RECORD};
    failure = file->read(file->context, list, window);
    ListedNames names = parse_names(arena, list.offset < MIX_HEADER_SIZE ? NO_BYTES : buffer_bytes(window), count);
    size_t named = match_names(arena, &names, table);
    if (named < count)
        table->unnamed = arena_format(arena, "it names %zu of its %zu member%s", named, count, plural(count));
    return failure;
}
