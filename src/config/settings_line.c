#include "config/settings_line.h"

#include "base/text.h"

/* Where a path may start, "//server/share" is one. "Art//old" is one too. */
static bool starts_slash_comment(Bytes before, Bytes rest)
{
    if (!text_starts_with(rest, "//"))
        return false;
    Bytes words = text_trim(before);
    bool path_may_start = !words.size || strchr("=:,", words.data[words.size - 1]);
    bool stands_apart = !before.size || words.size < before.size || text_ends_with(before, "]");
    return bytes_u8(rest, 2) <= ' ' ? stands_apart || rest.size > 2 : stands_apart && !path_may_start;
}

/* A glob takes any text, so a comment that became part of one would switch it off without a word. */
static Failure cut_comment(Bytes *text)
{
    bool quoted = false;
    for (size_t i = 0; i < text->size; i++) {
        uint8_t byte = text->data[i];
        quoted ^= byte == '"';
        if (quoted)
            continue;
        Bytes before = bytes_slice(*text, 0, i);
        bool follows_word = i && text->data[i - 1] != ']';
        bool stands_apart = !follows_word || text->data[i - 1] <= ' ';
        if (byte == ';' && !stands_apart)
            return "commas separate a list, and a comment needs a blank before its ';'; quote a path that holds one";
        if (byte == '#' && stands_apart && follows_word && bytes_u8(*text, i + 1) > ' ')
            return "a comment needs a blank after its '#'; quote a path that holds one";
        if (byte == ';' || (byte == '#' && stands_apart) || starts_slash_comment(before, bytes_from(*text, i)))
            *text = text_trim(before);
    }
    return quoted ? "a quote is not closed" : NULL;
}

Failure settings_line_read(Bytes text, SettingsLine *line)
{
    *line = (SettingsLine){SETTINGS_LINE_EMPTY};
    text = text_trim(text);
    if (text_is_terminated(text))
        return "the line holds a zero byte, so the file is damaged or is not text";
    if (bytes_find(text, '\r') < text.size)
        return "lines end in a carriage return alone: save the file with LF or CR LF";
    Failure failure = cut_comment(&text);
    if (failure || !text.size)
        return failure;

    bool is_section = text.data[0] == '[';
    Bytes name = is_section ? text_before(text, ']') : text_before(text_before(text, '='), ':');
    if (name.size == text.size)
        return "expected 'key = value' or '[section]'";
    *line = (SettingsLine){is_section ? SETTINGS_LINE_SECTION : SETTINGS_LINE_PAIR,
                           text_trim(bytes_from(name, is_section)), text_trim(bytes_from(text, name.size + 1))};
    return is_section && line->value.size
               ? "text follows the section's name; put a pattern that starts with '[' in quotes"
               : NULL;
}
