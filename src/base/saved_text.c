#include "base/saved_text.h"

#include "base/text.h"

static bool is_utf16(Bytes text)
{
    if (text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF"))
        return true;
    /* Without a byte-order mark, every other byte of Latin letters is zero. */
    const uint8_t *at = text.data;
    return text.size >= 6 && !at[0] != !at[1] && !at[0] == !at[2] && !at[0] == !at[4] && !at[1] == !at[3] &&
           !at[1] == !at[5];
}

static bool is_merge_marker(Bytes line)
{
    Bytes word = text_before(text_trim(line), ' ');
    return text_is(word, "<<<<<<<") || text_is(word, "|||||||") || text_is(word, "=======") || text_is(word, ">>>>>>>");
}

Failure saved_text_fault(Bytes text, size_t *line)
{
    if (is_utf16(text)) {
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
