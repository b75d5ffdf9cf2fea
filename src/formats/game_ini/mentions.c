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

/* The next word from `*at` on that passes the sieve. Empty at the end. */
static inline Bytes next_wanted(const WordSieve *sieve, Bytes text, size_t *at)
{
    for (size_t end = *at; end < text.size; end++) {
        if (separates(text.data[end]))
            continue;
        size_t start = end++;
        while (end < text.size && !separates(text.data[end]))
            end++;
        Bytes word = {text.data + start, end - start};
        if (!sieve || sieve_passes(sieve, word)) {
            *at = end;
            return word;
        }
    }
    return NO_BYTES;
}

void mention_words(const IniListener *listener, const IniWord *text, const IniBlock *owner)
{
    size_t at = 0;
    for (Bytes part; (part = next_wanted(listener->sieve, text->text, &at)).size;) {
        IniWord word = ini_part_of_word(*text, part);
        listener->mention(listener->context, &word, owner);
    }
}

void mention_slice(const IniListener *listener, const IniText *text, uint32_t line, Bytes slice, const IniBlock *owner)
{
    size_t at = 0;
    for (Bytes part; (part = next_wanted(listener->sieve, slice, &at)).size;) {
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
