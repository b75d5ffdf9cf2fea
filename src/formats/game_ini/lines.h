/* The lines and words of the games' INI dialects. Blanks and "=" only separate words, and ";" starts a comment. What a
 * game would stumble over is read as its author meant it, and marked. */
#pragma once

#include "base/arena.h"
#include "formats/games.h"

typedef enum IniDialect {
    INI_ANY,      /* as BFME's, but "--" within a name is part of it */
    INI_GENERALS, /* and Zero Hour's: "//" and "--" are words like any other */
    INI_BFME,     /* "//" and "--" start comments */
} IniDialect;

IniDialect ini_dialect_of(Games games);

/* In Generals and Zero Hour, what stands after so many bytes is a line of its own. */
#define INI_LONGEST_LINE 1028

typedef enum IniMarks {
    INI_AFTER_LONE_CR = 1 << 0,  /* to a game, the line is part of the one before it */
    INI_NOT_ASCII = 1 << 1,      /* around the key */
    INI_COMMENT_AT_KEY = 1 << 2, /* "//" or "--" stands for the key, or touches it */
    INI_LONG = 1 << 3,

    /* Once its comment is cut */
    INI_COMMENT_IN_VALUE = 1 << 4,
    INI_NO_BREAK_SPACE = 1 << 5,
} IniMarks;

typedef struct IniLine {
    Bytes whole;
    Bytes key;   /* the first word */
    Bytes value; /* all that follows it, with its comment until that is cut */
    uint32_t number;
    IniMarks marks;
} IniLine;

typedef struct IniReader {
    Bytes rest;
    Bytes unfinished; /* what follows a lone CR, up to the next LF */
    IniDialect dialect;
    uint32_t lines_read;
    bool has_line_feeds;
    bool follows_key; /* on the line that the game sees */
} IniReader;

IniReader ini_reader(Bytes text, IniDialect dialect);

/* The next line that has a key or a mark. Returns false at the end. */
bool ini_next_line(IniReader *reader, IniLine *line);

void ini_cut_comment(IniLine *line, IniDialect dialect);

/* Takes a word off `rest`, without its quotes if it has them. Empty at the end. */
Bytes ini_next_word(Bytes *rest);

static inline Bytes ini_first_word(const IniLine *line)
{
    Bytes value = line->value;
    return ini_next_word(&value);
}

/* Whether one stands in the first so many words of the value, as a game parts them. */
bool ini_has_no_break_space(const IniLine *line, size_t words);

/* The first word that Generals finds after INI_LONGEST_LINE, and takes for a key. Empty if there is none. */
Bytes ini_overflow(const IniLine *line);
