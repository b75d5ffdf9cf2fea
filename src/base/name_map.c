#include "base/name_map.h"

#include "base/memory.h"
#include "base/text.h"

#define HASH_KEYCMP(a, b, length) compare_keys(map, a, b, length)
#define uthash_malloc(size) arena_allocate(arena, 1, size)
#define uthash_free(block, size) (void)(block)
#define uthash_fatal(message) out_of_memory()
#include <uthash.h>

typedef struct NameEntry {
    union {
        const void *given;
        void *returned; /* as with strchr, the caller knows whether it may write there */
    } value;
    UT_hash_handle hh;
} NameEntry;

static int compare_keys(const NameMap *map, const void *a, const void *b, size_t length)
{
    Bytes first = {a, length};
    Bytes second = {b, length};
    return !bytes_equal(first, second) && (map->exact_case || !text_equal(first, second));
}

/* Of a shorter name, some bytes come twice and the rest are 0. */
static uint64_t last_eight(Bytes name)
{
    if (name.size >= sizeof(uint64_t))
        return bytes_u64(name, name.size - sizeof(uint64_t));
    if (name.size >= sizeof(uint32_t))
        return (uint64_t)bytes_u32(name, 0) << 32 | bytes_u32(name, name.size - sizeof(uint32_t));
    return (uint64_t)bytes_u16(name, 0) << 8 | bytes_u8(name, name.size - 1);
}

/* Mixes eight bytes at a time, with the case bit set in each. The last word may overlap the one before it. */
static unsigned hash_name(Bytes name)
{
    const uint64_t case_bits = UINT64_C(0x2020202020202020);
    const uint64_t odd_multiplier = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = name.size;
    uint64_t last = last_eight(name);
    for (size_t i = 0; i + sizeof last < name.size; i += sizeof last) {
        hash = (hash ^ (bytes_u64(name, i) | case_bits)) * odd_multiplier;
        hash ^= hash >> 32;
    }
    hash = (hash ^ (last | case_bits)) * odd_multiplier;
    return (unsigned)(((hash ^ (hash >> 32)) * odd_multiplier) >> 32);
}

// NOLINTBEGIN(readability-function-size): uthash's macros count as ours
static void *find(const NameMap *map, Bytes name, unsigned hash)
{
    NameEntry *entry = NULL;
    HASH_FIND_BYHASHVALUE(hh, map->entries, name.data, (unsigned)name.size, hash, entry);
    return entry ? entry->value.returned : NULL;
}

void *name_map_add(NameMap *map, Arena *arena, Bytes name, const void *value)
{
    unsigned hash = hash_name(name);
    void *earlier = find(map, name, hash);
    if (earlier)
        return earlier;
    NameEntry *entry = ARENA_NEW(arena, NameEntry);
    entry->value.given = value;
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, map->entries, name.data, (unsigned)name.size, hash, entry);
    /* uthash waits for a chain of ten before it grows, and in a large table each link is a cache miss. */
    UT_hash_table *table = map->entries->hh.tbl;
    if (table->num_items > table->num_buckets && !table->noexpand)
        HASH_EXPAND_BUCKETS(hh, table, unused);
    return NULL;
}
// NOLINTEND(readability-function-size)

void *name_map_find(const NameMap *map, Bytes name)
{
    return find(map, name, hash_name(name));
}

void *name_map_entry(NameMap *map, Arena *arena, Bytes name, size_t size)
{
    void *value = name_map_find(map, name);
    if (!value) {
        value = arena_allocate(arena, 1, size);
        name_map_add(map, arena, arena_copy(arena, name), value);
    }
    return value;
}
