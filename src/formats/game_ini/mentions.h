/* Words that may or may not name something: all that game data, its window layouts and its scripts hold outside
 * comments, and that no reader has taken for a name. A word ends at a blank or at punctuation. */
#pragma once

#include "formats/game_ini/blocks.h"
#include "formats/game_ini/cues.h"

typedef void IniMention(void *context, const IniWord *word, const IniBlock *owner);

/* With no function, nothing is mentioned. */
typedef struct IniListener {
    IniMention *mention;
    void *context;
    const WordSieve *sieve; /* NULL lets all words pass */
    const Cues *cues;       /* a line that has none may go unheard */
} IniListener;

/* Follows a reader through a text, ahead of it. */
typedef struct Lookout {
    const IniListener *listener;
    Bytes ahead; /* from the next cue on */
} Lookout;

static inline Lookout lookout_on(const IniListener *listener, Bytes text)
{
    return (Lookout){listener, listener->mention ? from_first_cue(listener->cues, text) : bytes_end(text)};
}

/* Whether this line holds a cue, or one that has been passed over since the last call. */
static inline bool lookout_passes(Lookout *lookout, Bytes line)
{
    const uint8_t *end = line.data + line.size;
    if (lookout->ahead.data >= end)
        return false;
    *lookout = lookout_on(lookout->listener, (Bytes){end, lookout->ahead.size - (size_t)(end - lookout->ahead.data)});
    return true;
}

/* Mentions each word within a longer piece of text. */
void mention_words(const IniListener *listener, const IniWord *text, const IniBlock *owner);

/* The same for a slice of a line. */
void mention_slice(const IniListener *listener, const IniText *text, uint32_t line, Bytes slice, const IniBlock *owner);

void mention_lua(const IniListener *listener, const IniText *text, const IniBlock *owner);
