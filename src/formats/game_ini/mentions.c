#include "formats/game_ini/mentions.h"

#include "base/text.h"

static bool separates(uint8_t byte)
{
    return byte <= ' ' ||
           (byte <= '>' ? strchr("=,:;\"'()<>/", byte) != NULL : byte == '\\' || byte == '{' || byte == '}');
}

void mention_words(const IniListener *listener, IniWord text, const IniBlock *owner)
{
    for (size_t start = 0, end = 0; start < text.text.size; start = ++end) {
        while (end < text.text.size && !separates(text.text.data[end]))
            end++;
        if (end > start) {
            IniWord word = ini_part_of_word(text, bytes_slice(text.text, start, end - start));
            listener->mention(listener->context, &word, owner);
        }
    }
}

void mention_slice(const IniListener *listener, const IniText *text, uint32_t line, Bytes slice, const IniBlock *owner)
{
    mention_words(listener, ini_word(text, line, slice), owner);
}

/* What precedes a comment, whose mark means nothing within quotes. */
static Bytes lua_code(Bytes line)
{
    uint8_t quote = 0;
    for (size_t i = 0; i < line.size; i++) {
        uint8_t byte = line.data[i];
        if (quote && byte == '\\')
            i++;
        else if (quote ? byte == quote : byte == '"' || byte == '\'')
            quote = quote ? 0 : byte;
        else if (!quote && byte == '-' && bytes_u8(line, i + 1) == '-')
            return bytes_slice(line, 0, i);
    }
    return line;
}

/* Of a block comment only the first line is skipped: older Lua has none, and a mention too many does no harm. */
void mention_lua(const IniListener *listener, const IniText *text, const IniBlock *owner)
{
    uint32_t number = 0;
    for (Bytes rest = text_without_byte_order_mark(text->bytes); rest.size;)
        mention_slice(listener, text, ++number, lua_code(text_next(&rest, '\n')), owner);
}
