/* Names as the games treat them: bytes of no declared encoding, compared without regard to ASCII case. */
#pragma once

#include "base/bytes.h"

static inline Bytes text_of(const char *string)
{
    return (Bytes){(const uint8_t *)string, strlen(string)};
}

/* The text of a field: up to its first NUL, or all of it. */
static inline Bytes text_in(Bytes field)
{
    return bytes_slice(field, 0, bytes_find(field, 0));
}

static inline bool text_is_terminated(Bytes field)
{
    return bytes_find(field, 0) < field.size;
}

static inline uint8_t ascii_lower(uint8_t letter)
{
    return letter >= 'A' && letter <= 'Z' ? (uint8_t)(letter + ('a' - 'A')) : letter;
}

static inline bool ascii_is_digit(uint8_t byte)
{
    return (uint8_t)(byte - '0') <= 9;
}

int text_compare(Bytes a, Bytes b);

static inline bool text_equal(Bytes a, Bytes b)
{
    return a.size == b.size && ascii_lower(bytes_u8(a, 0)) == ascii_lower(bytes_u8(b, 0)) && text_compare(a, b) == 0;
}

static inline bool text_is(Bytes text, const char *string)
{
    return text_equal(text, text_of(string));
}

bool text_is_ascii(Bytes text);

static inline bool text_starts_with(Bytes text, const char *prefix)
{
    return text_is(bytes_slice(text, 0, strlen(prefix)), prefix);
}

bool text_ends_with(Bytes text, const char *suffix);

/* What precedes the first separator, or all. */
static inline Bytes text_before(Bytes text, char separator)
{
    return bytes_slice(text, 0, bytes_find(text, (uint8_t)separator));
}

/* What follows it, or nothing. */
static inline Bytes text_after(Bytes text, char separator)
{
    return bytes_from(text, bytes_find(text, (uint8_t)separator) + 1);
}

/* Takes the text up to the next separator off `rest`. */
static inline Bytes text_next(Bytes *rest, char separator)
{
    Bytes piece = text_before(*rest, separator);
    *rest = bytes_from(*rest, piece.size + 1);
    return piece;
}

/* Takes the next word of a list that is separated by commas or blanks. Empty at the end. */
Bytes text_next_word(Bytes *rest);

Bytes text_trim(Bytes text);
Bytes text_without_byte_order_mark(Bytes text);

/* Accepts decimal digits only, and no number above `most`. */
bool text_to_number(Bytes text, uint64_t most, uint64_t *number);

/* Whether a number that is written in it is other than 0. */
static inline bool text_has_nonzero_digit(Bytes text)
{
    size_t i = 0;
    while (i < text.size && (text.data[i] < '1' || text.data[i] > '9'))
        i++;
    return i < text.size;
}

/* "s" unless the count is one. */
static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* Whether it is one of these words, which single blanks part. */
bool text_is_listed(const char *list, Bytes word);
