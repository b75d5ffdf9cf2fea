#include "base/escape.h"

#include <libxml/xmlstring.h>
#include <stdio.h>

#include "base/text.h"

enum {
    LONGEST_CHARACTER = 4,
    ESCAPE_LENGTH = 4
};

/* Leaves out control codes, what breaks or reverses a line, surrogates, and what XML forbids. */
static bool is_harmless(int code)
{
    return (code >= 0xA0 && code < 0x2028) || (code > 0x202E && code < 0x2066) || (code > 0x2069 && code < 0xD800) ||
           (code >= 0xE000 && code < 0xFFFE) || (code >= 0x10000 && code <= 0x10FFFF);
}

/* The runners of GitHub and Azure obey these anywhere in a line of a job's log. */
static bool starts_ci_command(Bytes text)
{
    return text.data[0] == '#' && (text_starts_with(text, "##[") || text_starts_with(text, "##vso["));
}

/* The length of the character that starts the text, or 0 if its first byte must be escaped. */
static size_t harmless_length(Bytes text)
{
    uint8_t first = text.data[0];
    if (first < 0xC2 || first > 0xF4)
        return first >= ' ' && first < 0x7F && !starts_ci_command(text);
    int length = (int)bytes_slice(text, 0, LONGEST_CHARACTER).size;
    int code = xmlGetUTF8Char(text.data, &length);
    int shortest_spelling = 2 + (code >= 0x800) + (code >= 0x10000);
    return is_harmless(code) && length == shortest_spelling ? (size_t)length : 0;
}

/* Returns the escaped length, and writes the text too if given room. */
static size_t escape(Bytes text, char *room)
{
    size_t length = 0;
    while (text.size) {
        size_t kept = harmless_length(text);
        if (room && kept)
            memcpy(room + length, text.data, kept);
        else if (room)
            (void)snprintf(room + length, ESCAPE_LENGTH + 1, "\\x%02x", text.data[0]);
        length += kept ? kept : ESCAPE_LENGTH;
        text = bytes_from(text, kept ? kept : 1);
    }
    return length;
}

const char *printable(Arena *arena, Bytes text)
{
    char *escaped = ARENA_ARRAY(arena, char, escape(text, NULL) + 1);
    escape(text, escaped);
    return escaped;
}
