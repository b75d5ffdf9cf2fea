#include "formats/game_ini/keys.h"

#include "base/text.h"

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_numbered(const IniKey *key)
{
    return key->name.data[key->name.size - 1] == '#';
}

/* The length and a few letters tell nearly all keys apart, and the table is mostly empty. */
static size_t first_slot(Bytes stem)
{
    const uint32_t case_bits = 0x20202020;
    const uint32_t odd_multiplier = 0x9E3779B1;
    uint32_t ends = stem.size < sizeof ends ? bytes_u8(stem, 0) | case_bits
                                            : (bytes_u32(stem, 0) | case_bits) * odd_multiplier +
                                                  (bytes_u32(stem, stem.size - sizeof ends) | case_bits);
    return ((ends + (uint32_t)stem.size) * odd_multiplier) >> (32 - INI_KEY_SLOT_BITS);
}

/* Where the key is, or would go. */
static inline size_t slot_of(const IniKeys *keys, Bytes stem, bool numbered)
{
    size_t slot = first_slot(stem);
    for (const IniKey *key; (key = keys->slots[slot]); slot = (slot + 1) % COUNT_OF(keys->slots)) {
        if (key->name.size == stem.size + numbered && is_numbered(key) == numbered &&
            text_equal((Bytes){key->name.data, stem.size}, stem))
            break;
    }
    return slot;
}

IniKey *ini_enter_key(Arena *arena, IniKeys *keys, Bytes name)
{
    IniKey fresh = {name};
    bool numbered = is_numbered(&fresh);
    IniKey **slot = &keys->slots[slot_of(keys, bytes_slice(name, 0, name.size - numbered), numbered)];
    if (!*slot) {
        *slot = ARENA_NEW(arena, IniKey);
        **slot = fresh;
    }
    return *slot;
}

const IniKey *ini_key_named(const IniKeys *keys, Bytes word)
{
    Bytes stem = word;
    while (stem.size && is_digit(stem.data[stem.size - 1]))
        stem.size--;
    return keys->slots[slot_of(keys, stem, stem.size < word.size)];
}

bool ini_spells_key(const IniKey *key, Bytes word)
{
    return bytes_start_with(word, bytes_slice(key->name, 0, key->name.size - is_numbered(key)));
}
