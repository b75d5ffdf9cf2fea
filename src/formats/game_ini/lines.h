/* The lines and words of the games' INI dialect. Blanks and "=" only separate words; ";", "//" and "--" start comments.
 */
#pragma once

#include "base/bytes.h"

typedef struct IniLine {
    Bytes key;   /* the first word */
    Bytes value; /* all behind it, without the comment */
    uint32_t number;
} IniLine;

typedef struct IniReader {
    Bytes rest;
    uint32_t lines_read;
} IniReader;

IniReader ini_reader(Bytes text);

/* Skips lines that hold no word. Returns false at the end. */
bool ini_next_line(IniReader *reader, IniLine *line);

/* Takes a word off `rest`, without its quotes if it has them. Empty at the end. */
Bytes ini_next_word(Bytes *rest);

/* Whether the text is UTF-16, which no game reads, and seems to hold a Draw module. */
bool ini_is_wide_game_data(Bytes text);
