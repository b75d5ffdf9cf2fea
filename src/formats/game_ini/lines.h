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

/* In Generals and Zero Hour, what stands behind so many bytes is a line of its own. */
#define INI_LONGEST_LINE 1028

typedef enum IniMarks {
    INI_AFTER_LONE_CR = 1 << 0,  /* to a game, the line is part of the one before it */
    INI_NOT_ASCII = 1 << 1,      /* around the key, or a no-break space in the value */
    INI_COMMENT_AT_KEY = 1 << 2, /* "//" or "--" stands for the key, or touches it */
    INI_COMMENT_IN_VALUE = 1 << 3,
    INI_LONG = 1 << 4,
} IniMarks;

typedef struct IniLine {
    Bytes whole;
    Bytes key;   /* the first word */
    Bytes value; /* all behind it */
    Bytes ahead; /* all of the file from this line on, for reading many bytes at once */
    uint32_t number;
    IniMarks marks;
    bool is_plain; /* cutting its comment has shown the value to be short, and ASCII without quotes */
} IniLine;

typedef struct IniReader {
    Bytes text;
    size_t at;
    uint32_t lines_read;
    bool after_lone_cr;
} IniReader;

IniReader ini_reader(Bytes text);

/* Reads one line, which must be there. Returns whether it has a key or a mark. Most are of no interest, so the value is
 * not looked at and still holds its comment. */
bool ini_read_line(IniReader *reader, IniLine *line);

/* The same, until a line has either. Returns false at the end. */
bool ini_next_key(IniReader *reader, IniLine *line);

void ini_cut_comment(IniLine *line, IniDialect dialect);

/* The next line that has a key, without its comment. */
bool ini_next_line(IniReader *reader, IniLine *line);

/* Takes a word off `rest`, without its quotes if it has them. Empty at the end. */
Bytes ini_next_word(Bytes *rest);

/* Gives the same words of a line's value, but finds all at once if the line is plain. */
typedef struct IniWordReader {
    Bytes rest;     /* empty, at the start of the value, if `edges` has the words */
    uint64_t edges; /* a bit for the first byte of each word, and one for the byte behind it */
} IniWordReader;

IniWordReader ini_word_reader(const IniLine *line);

static inline Bytes ini_read_word(IniWordReader *reader)
{
    if (!reader->edges)
        return reader->rest.size ? ini_next_word(&reader->rest) : NO_BYTES;
    size_t start = (size_t)__builtin_ctzll(reader->edges);
    reader->edges &= reader->edges - 1;
    size_t end = (size_t)__builtin_ctzll(reader->edges);
    reader->edges &= reader->edges - 1;
    return (Bytes){reader->rest.data + start, end - start};
}

static inline Bytes ini_first_word(const IniLine *line)
{
    IniWordReader reader = ini_word_reader(line);
    return ini_read_word(&reader);
}

/* The first word that Generals finds behind INI_LONGEST_LINE, and takes for a key. Empty if there is none. */
Bytes ini_overflow(const IniLine *line);

/* Whether the text is UTF-16, which no game reads. */
bool ini_is_wide(Bytes text);

/* The ASCII of such a text, with "?" for the rest. */
Bytes ini_narrowed(Arena *arena, Bytes text);
