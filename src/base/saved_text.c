#include "base/saved_text.h"

#include "base/text.h"

bool text_is_utf16(Bytes text)
{
    if (text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF"))
        return true;
    /* Without a byte-order mark, every other byte of Latin letters is zero. */
    const uint8_t *at = text.data;
    return text.size >= 6 && !at[0] != !at[1] && !at[0] == !at[2] && !at[0] == !at[4] && !at[1] == !at[3] &&
           !at[1] == !at[5];
}

Bytes text_narrowed(Arena *arena, Bytes text)
{
    enum {
        BYTE_ORDER_MARK = 0xFEFF
    };
    bool is_swapped = text_starts_with(text, "\xFE\xFF") || !bytes_u8(text, 0);
    size_t count = text.size / 2;
    uint8_t *narrow = ARENA_ARRAY(arena, uint8_t, count);
    for (size_t i = 0; i < count; i++) {
        uint16_t unit = is_swapped ? __builtin_bswap16(bytes_u16(text, 2 * i)) : bytes_u16(text, 2 * i);
        narrow[i] = unit <= INT8_MAX ? (uint8_t)unit : unit == BYTE_ORDER_MARK ? ' ' : '?';
    }
    return (Bytes){narrow, count};
}

static bool is_merge_marker(Bytes line)
{
    Bytes word = text_before(text_trim(line), ' ');
    return text_is(word, "<<<<<<<") || text_is(word, "|||||||") || text_is(word, "=======") || text_is(word, ">>>>>>>");
}

Failure saved_text_fault(Bytes text, size_t *line)
{
    if (text_is_utf16(text)) {
        *line = 1;
        return "the file holds zero bytes, as UTF-16 does: save it as UTF-8";
    }
    text = text_without_byte_order_mark(text);
    for (size_t number = 1; text.size; number++) {
        if (is_merge_marker(text_next(&text, '\n'))) {
            *line = number;
            return "git left a merge conflict here: keep the lines that you want, and delete its <<<<<<<, ======= and "
                   ">>>>>>> lines";
        }
    }
    return NULL;
}
