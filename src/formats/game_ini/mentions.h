/* Words that may or may not name something: all that game data, its window layouts and its scripts hold outside
 * comments, and that no reader has taken for a name. A word ends at a blank or at punctuation. */
#pragma once

#include "base/sieve.h"
#include "formats/game_ini/blocks.h"

typedef void IniMention(void *context, const IniWord *word, const IniBlock *owner);

/* With no function, nothing is mentioned. */
typedef struct IniListener {
    IniMention *mention;
    void *context;
    const WordSieve *sieve; /* NULL lets all words pass */
} IniListener;

/* Mentions each word within a longer piece of text. */
void mention_words(const IniListener *listener, const IniWord *text, const IniBlock *owner);

/* The same for a slice of a line. */
void mention_slice(const IniListener *listener, const IniText *text, uint32_t line, Bytes slice, const IniBlock *owner);

void mention_lua(const IniListener *listener, const IniText *text, const IniBlock *owner);
