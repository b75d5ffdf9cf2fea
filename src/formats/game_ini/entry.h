/* A line of game data as its readers get it. */
#pragma once

#include "base/saved_text.h"
#include "base/text.h"
#include "formats/game_ini/contents.h"
#include "formats/game_ini/keys.h"
#include "formats/game_ini/lines.h"

typedef struct IniWord {
    Bytes text;
    IniPlace place;   /* on the line that uses it: the word itself, or the #define's name that stands for it */
    IniPlace written; /* in that #define's value; without a file for a plain word */
} IniWord;

typedef VECTOR(IniWord) IniWords;

/* One file's text, from which places are taken. */
typedef struct IniFile {
    const struct Source *source;
    Bytes bytes;
    bool is_narrowed;
} IniFile;

static inline IniFile ini_file(Arena *arena, const struct Source *source, Bytes bytes)
{
    return text_is_utf16(bytes) ? (IniFile){source, text_narrowed(arena, bytes), true} : (IniFile){source, bytes};
}

/* Of a slice of `whole`, which stands at `place`. */
static inline IniPlace ini_place_within(IniPlace place, Bytes whole, Bytes part)
{
    if (!place.size)
        return place;
    return (IniPlace){place.file, place.line, place.offset + (uint32_t)bytes_offset(whole, part), (uint32_t)part.size};
}

static inline IniPlace ini_place(const IniFile *file, uint32_t line, Bytes word)
{
    if (file->is_narrowed || !word.size)
        return (IniPlace){file->source, line};
    return (IniPlace){file->source, line, (uint32_t)bytes_offset(file->bytes, word), (uint32_t)word.size};
}

static inline IniWord ini_part_of_word(IniWord word, Bytes part)
{
    IniPlace *spelling = word.written.file ? &word.written : &word.place;
    *spelling = ini_place_within(*spelling, word.text, part);
    word.text = part;
    return word;
}

/* One that holds "#", as "#(MODEL)_IDLA" does, is known only to the running game. */
static inline bool ini_is_known(Bytes name)
{
    return bytes_find(name, '#') == name.size;
}

static inline bool ini_is_name(Bytes word)
{
    return word.size && !text_is(word, "None") && ini_is_known(word);
}

typedef struct IniEntry {
    const IniFile *file;
    IniLine line;
    const IniKey *key;         /* or NULL */
    const struct NameKey *row; /* what the key means here, if it holds names */
    IniWords words;            /* of its value, with #defines replaced; only if a reader has asked for them */
} IniEntry;

static inline IniPlace ini_entry_place(const IniEntry *entry)
{
    return ini_place(entry->file, entry->line.number, entry->line.key);
}

/* Empty after the last. */
NEVER_NULL static inline const IniWord *ini_word_at(const IniEntry *entry, size_t index)
{
    static const IniWord none = {0};
    return index < entry->words.count ? &entry->words.items[index] : &none;
}
