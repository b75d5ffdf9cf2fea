/* A line of game data as its readers get it, and what they find wrong with it. */
#pragma once

#include "base/text.h"
#include "formats/game_ini/keys.h"
#include "formats/game_ini/lines.h"

typedef struct IniPlace {
    const struct Source *file;
    uint32_t line;
    uint32_t offset; /* of a word in its file, without its quotes */
    uint32_t size;   /* 0 in a UTF-16 file, whose bytes are not those that were read */
} IniPlace;

typedef struct IniWord {
    Bytes text;
    IniPlace place;   /* on the line that uses it: the word itself, or the #define's name that stands for it */
    IniPlace written; /* the word itself, which may be in a #define's value */
    bool is_taken;    /* by a reader of its line */
} IniWord;

typedef VECTOR(IniWord) IniWords;

/* One file's text, from which places are taken. */
typedef struct IniText {
    const struct Source *file;
    Bytes bytes;
    bool is_narrowed;
} IniText;

static inline IniText ini_text(Arena *arena, const struct Source *file, Bytes bytes)
{
    return ini_is_wide(bytes) ? (IniText){file, ini_narrowed(arena, bytes), true} : (IniText){file, bytes};
}

/* Of a slice of `whole`, which stands at `place`. */
static inline IniPlace ini_place_within(IniPlace place, Bytes whole, Bytes part)
{
    if (!place.size)
        return place;
    return (IniPlace){place.file, place.line, place.offset + (uint32_t)bytes_offset(whole, part), (uint32_t)part.size};
}

static inline IniPlace ini_place(const IniText *text, uint32_t line, Bytes word)
{
    if (text->is_narrowed || !word.size)
        return (IniPlace){text->file, line};
    return (IniPlace){text->file, line, (uint32_t)bytes_offset(text->bytes, word), (uint32_t)word.size};
}

static inline IniWord ini_word(const IniText *text, uint32_t line, Bytes word)
{
    IniPlace place = ini_place(text, line, word);
    return (IniWord){word, place, place};
}

static inline bool ini_came_through_define(const IniWord *word)
{
    return word->written.file && (word->written.file != word->place.file || word->written.line != word->place.line);
}

static inline IniWord ini_part_of_word(IniWord word, Bytes part)
{
    IniPlace written = ini_place_within(word.written, word.text, part);
    return (IniWord){part, ini_came_through_define(&word) ? word.place : written, written};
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
    const IniText *text;
    IniLine line;
    const IniKey *key;
    bool is_spelled_right;     /* its letter case is known to be the key's */
    bool follows_unknown;      /* a line with an unknown key has been passed over */
    const struct NameKey *row; /* what the key means here, if it holds names */
    IniWords words;            /* of its value, with #defines replaced; only if a reader has asked for them */
} IniEntry;

static inline IniPlace ini_entry_place(const IniEntry *entry)
{
    return ini_place(entry->text, entry->line.number, entry->line.key);
}

/* Empty behind the last. */
NEVER_NULL static inline const IniWord *ini_word_at(const IniEntry *entry, size_t index)
{
    static const IniWord none = {0};
    return index < entry->words.count ? &entry->words.items[index] : &none;
}

/* The same, for a word that is understood and so needs no mention. */
NEVER_NULL static inline const IniWord *ini_take_word(const IniEntry *entry, size_t index)
{
    if (index < entry->words.count)
        entry->words.items[index].is_taken = true;
    return ini_word_at(entry, index);
}

typedef enum IniFaultKind {
    INI_FAULT_WIDE,
    INI_FAULT_LONE_CR,
    INI_FAULT_NOT_ASCII,
    INI_FAULT_UNKNOWN_DIRECTIVE,
    INI_FAULT_UNCLOSED,    /* `word` opens the block, and `other` shows that it is over: a key, or nothing at the end */
    INI_FAULT_STRAY_STATE, /* outside any Draw module */
    INI_FAULT_NO_TAG,

    /* In INI_GENERALS alone. */
    INI_FAULT_BYTE_ORDER_MARK,
    INI_FAULT_COMMENT,
    INI_FAULT_DIRECTIVE,
    INI_FAULT_KEY_CASE, /* `other` is how the game spells it */
    INI_FAULT_LONG_LINE,
} IniFaultKind;

typedef struct IniFault {
    IniFaultKind kind;
    IniPlace place;
    Bytes word;
    Bytes other;
} IniFault;

typedef VECTOR(IniFault) IniFaults;
