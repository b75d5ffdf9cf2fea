#include "base/digest.h"

#include "base/text.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t digest_of(Bytes bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data ? bytes.data : (const uint8_t *)"", bytes.size, seed);
}

uint64_t digest_in_any_case(Bytes name)
{
    uint64_t digest = name.size;
    for (size_t at = 0; at < name.size; at += sizeof digest) {
        uint64_t eight = ascii_lower_eight(text_eight_at(name, at));
        digest = XXH3_64bits_withSeed(&eight, sizeof eight, digest);
    }
    return digest;
}

static uint64_t *slot_for(const DigestSet *set, uint64_t digest)
{
    size_t slot = (size_t)(digest >> 1) & (set->capacity - 1);
    while (set->slots[slot] && set->slots[slot] != digest)
        slot = (slot + 1) & (set->capacity - 1);
    return &set->slots[slot];
}

bool digest_set_add(DigestSet *set, Arena *arena, uint64_t digest)
{
    if (2 * set->count >= set->capacity) {
        DigestSet old = *set;
        set->capacity = old.capacity ? 4 * old.capacity : 8;
        set->slots = ARENA_ARRAY(arena, uint64_t, set->capacity);
        for (size_t i = 0; i < old.capacity; i++)
            *slot_for(set, old.slots[i]) = old.slots[i];
    }
    uint64_t *slot = slot_for(set, digest | 1); /* 0 is a free slot */
    bool is_new = !*slot;
    *slot = digest | 1;
    set->count += is_new;
    return is_new;
}
