#include "base/text.h"

#include "base/vector.h"

int text_compare(Bytes a, Bytes b)
{
    size_t shared = a.size < b.size ? a.size : b.size;
    for (size_t i = 0; i < shared; i++) {
        if (a.data[i] == b.data[i])
            continue;
        int difference = ascii_lower(a.data[i]) - ascii_lower(b.data[i]);
        if (difference)
            return difference;
    }
    return (a.size > shared) - (b.size > shared);
}

int by_name_in_any_case(const void *a, const void *b)
{
    const Bytes *first = a;
    const Bytes *second = b;
    int order = text_compare(*first, *second);
    return order || !first->size ? order : memcmp(first->data, second->data, first->size);
}

int by_string(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool text_is_ascii(Bytes text)
{
    uint8_t all = 0;
    for (size_t i = 0; i < text.size; i++)
        all |= text.data[i];
    return all <= INT8_MAX;
}

bool text_ends_with(Bytes text, const char *suffix)
{
    size_t length = strlen(suffix);
    return length <= text.size && text_is(bytes_from(text, text.size - length), suffix);
}

static bool is_blank(uint8_t letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

Bytes text_trim(Bytes text)
{
    while (text.size && is_blank(text.data[0]))
        text = bytes_from(text, 1);
    while (text.size && is_blank(text.data[text.size - 1]))
        text.size--;
    return text;
}

Bytes text_without_byte_order_mark(Bytes text)
{
    Bytes mark = text_of("\xEF\xBB\xBF");
    return bytes_start_with(text, mark) ? bytes_from(text, mark.size) : text;
}

bool text_to_number(Bytes text, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint64_t digit = (uint64_t)text.data[i] - '0';
        if (digit > 9 || digit > most || value > (most - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return text.size > 0;
}

static bool separates_words(uint8_t byte)
{
    return byte == ',' || byte <= ' ';
}

Bytes text_next_word(Bytes *rest)
{
    while (rest->size && separates_words(rest->data[0]))
        *rest = bytes_from(*rest, 1);
    size_t length = 0;
    while (length < rest->size && !separates_words(rest->data[length]))
        length++;
    Bytes word = bytes_slice(*rest, 0, length);
    *rest = bytes_from(*rest, length);
    return word;
}

bool text_is_listed(const char *list, Bytes word)
{
    for (Bytes rest = text_of(list); rest.size;) {
        if (text_equal(text_next(&rest, ' '), word))
            return true;
    }
    return false;
}
