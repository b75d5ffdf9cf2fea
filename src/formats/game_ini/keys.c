#include "formats/game_ini/keys.h"

#include "base/text.h"

static Bytes stem_of(const IniKey *key)
{
    return bytes_slice(key->name, 0, key->name.size - (key->name.data[key->name.size - 1] == '#'));
}

IniKey *ini_enter_key(Arena *arena, IniKeys *keys, Bytes name)
{
    IniKey *fresh = ARENA_NEW(arena, IniKey);
    fresh->name = arena_copy(arena, name);
    Bytes stem = stem_of(fresh);
    IniKey *earlier = name_map_add(stem.size < name.size ? &keys->numbered : &keys->plain, arena, stem, fresh);
    return earlier ? earlier : fresh;
}

const IniKey *ini_key_named(const IniKeys *keys, Bytes word)
{
    Bytes stem = word;
    while (stem.size && ascii_is_digit(stem.data[stem.size - 1]))
        stem.size--;
    return name_map_find(stem.size < word.size ? &keys->numbered : &keys->plain, stem);
}

bool ini_spells_key(const IniKey *key, Bytes word)
{
    return bytes_start_with(word, stem_of(key));
}
