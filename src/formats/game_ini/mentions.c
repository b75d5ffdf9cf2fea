#include "formats/game_ini/mentions.h"

#include "base/text.h"

static bool separates(uint8_t byte)
{
    static const bool is_punctuation[UINT8_MAX + 1] = {
        ['='] = true, [','] = true,  ['.'] = true,  [':'] = true, [';'] = true,
        ['"'] = true, ['\''] = true, ['('] = true,  [')'] = true, ['<'] = true,
        ['>'] = true, ['/'] = true,  ['\\'] = true, ['{'] = true, ['}'] = true};
    return is_punctuation[byte] || byte <= ' ';
}

/* From `*at` on. Empty at the end. */
static Bytes next_word(Bytes text, size_t *at)
{
    size_t start = *at;
    while (start < text.size && separates(text.data[start]))
        start++;
    for (*at = start; *at < text.size && !separates(text.data[*at]);)
        ++*at;
    return bytes_slice(text, start, *at - start);
}

void mention_words(const IniListener *listener, const IniWord *text, const IniBlock *owner)
{
    size_t at = 0;
    for (Bytes part; (part = next_word(text->text, &at)).size;) {
        IniWord word = ini_part_of_word(*text, part);
        listener->mention(listener->context, &word, owner);
    }
}

void mention_slice(const IniListener *listener, const IniText *text, uint32_t line, Bytes slice, const IniBlock *owner)
{
    size_t at = 0;
    for (Bytes part; (part = next_word(slice, &at)).size;) {
        IniWord word = ini_word(text, line, part);
        listener->mention(listener->context, &word, owner);
    }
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
    Lookout lookout = lookout_on(listener, text->bytes);
    for (Bytes rest = text_without_byte_order_mark(text->bytes); rest.size && lookout.ahead.size;) {
        Bytes line = text_next(&rest, '\n');
        number++;
        if (lookout_passes(&lookout, line))
            mention_slice(listener, text, number, lua_code(line), owner);
    }
}
