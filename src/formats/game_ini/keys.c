#include "formats/game_ini/keys.h"

#include "base/text.h"

static bool is_numbered(const IniKey *key)
{
    return key->name.data[key->name.size - 1] == '#';
}

/* Where the key is, or would go. */
static inline size_t slot_of(const IniKeys *keys, Bytes stem, bool numbered)
{
    size_t slot = ini_first_slot(bytes_u16(stem, 0), bytes_u16(stem, stem.size - 2), stem.size);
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
        memcpy((*slot)->padded, name.data, bytes_slice(name, 0, INI_SHORT_KEY).size);
    }
    return *slot;
}

const IniKey *ini_key_named(const IniKeys *keys, Bytes word)
{
    Bytes stem = word;
    while (stem.size && ascii_is_digit(stem.data[stem.size - 1]))
        stem.size--;
    return keys->slots[slot_of(keys, stem, stem.size < word.size)];
}

bool ini_spells_key(const IniKey *key, Bytes word)
{
    return bytes_start_with(word, bytes_slice(key->name, 0, key->name.size - is_numbered(key)));
}
