#include "formats/game_ini/lines.h"

#include "base/text.h"

IniReader ini_reader(Bytes text)
{
    return (IniReader){text_without_byte_order_mark(text), 0};
}

/* A semicolon ends a line even within quotes. The other two marks may be part of a quoted path. */
static Bytes without_comment(Bytes line)
{
    bool quoted = false;
    for (size_t i = 0; i < line.size; i++) {
        uint8_t byte = line.data[i];
        quoted ^= byte == '"';
        if (byte == ';' || (!quoted && (byte == '/' || byte == '-') && bytes_u8(line, i + 1) == byte))
            return bytes_slice(line, 0, i);
    }
    return line;
}

bool ini_next_line(IniReader *reader, IniLine *line)
{
    while (reader->rest.size) {
        line->number = ++reader->lines_read;
        line->value = without_comment(text_next(&reader->rest, '\n'));
        line->key = ini_next_word(&line->value);
        if (line->key.size)
            return true;
    }
    return false;
}

static bool is_separator(uint8_t byte)
{
    return byte <= ' ' || byte == '=';
}

Bytes ini_next_word(Bytes *rest)
{
    size_t start = 0;
    while (start < rest->size && is_separator(rest->data[start]))
        start++;
    if (bytes_u8(*rest, start) == '"') {
        *rest = bytes_from(*rest, start + 1);
        return text_trim(text_next(rest, '"'));
    }
    size_t end = start;
    while (end < rest->size && !is_separator(rest->data[end]))
        end++;
    Bytes word = bytes_slice(*rest, start, end - start);
    *rest = bytes_from(*rest, end);
    return word;
}

bool ini_is_wide_game_data(Bytes text)
{
    static const char wide[] = "C\0o\0n\0d\0i\0t\0i\0o\0n\0S\0t\0a\0t\0e";
    const Bytes wanted = {(const uint8_t *)wide, sizeof wide - 1};
    if (!text_is_terminated(bytes_slice(text, 0, 4)))
        return false;
    while (text.size && !bytes_start_with(text, wanted))
        text = bytes_from(text, 1);
    return text.size > 0;
}
