#include "base/name_map.h"

#include "base/text.h"

#define HASH_KEYCMP(a, b, length) compare_keys(map, a, b, length)
#define uthash_malloc(size) arena_allocate(arena, 1, size)
#define uthash_free(block, size) (void)(block)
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
    if (length == 0 || memcmp(a, b, length) == 0)
        return 0;
    return map->exact_case ? 1 : text_compare((Bytes){a, length}, (Bytes){b, length});
}

/* FNV-1a with the case bit set in every byte, and its upper half folded in because uthash uses the low bits. */
static unsigned hash_name(Bytes name)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < name.size; i++)
        hash = (hash ^ (name.data[i] | 0x20U)) * UINT64_C(0x100000001B3);
    return (unsigned)(hash ^ (hash >> 32));
}

// NOLINTBEGIN(readability-function-cognitive-complexity, readability-function-size): uthash's macros count as ours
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
    return NULL;
}
// NOLINTEND(readability-function-cognitive-complexity, readability-function-size)

void *name_map_find(const NameMap *map, Bytes name)
{
    return find(map, name, hash_name(name));
}
