#include "formats/game_ini/lines.h"

#include "base/text.h"
#include "formats/game_ini/stretch.h"

enum {
    FIRST_NOT_ASCII = 0x80,
    NO_BREAK_SPACE = 0xA0,
    UTF8_LEAD = 0xC2, /* of a no-break space */
    WIDE_MARK = 0xFEFF,
    WIDE_MARK_SWAPPED = 0xFFFE,
};

IniDialect ini_dialect_of(Games games)
{
    if (!(games & ~(Games)(GAME_GENERALS | GAME_ZERO_HOUR)))
        return INI_GENERALS;
    return games & ~(Games)(GAME_BFME | GAME_BFME2) ? INI_ANY : INI_BFME;
}

IniReader ini_reader(Bytes text)
{
    size_t start = text.size - text_without_byte_order_mark(text).size;
    return (IniReader){text, start};
}

static inline bool is_separator(uint8_t byte)
{
    return (byte <= ' ') | (byte == '=');
}

static bool starts_later_comment(Bytes text, size_t at)
{
    uint8_t byte = bytes_u8(text, at);
    return (byte == '/' || byte == '-') && bytes_u8(text, at + 1) == byte;
}

static inline Stretch line_ends(Stretch bytes)
{
    return (bytes == '\n') | (bytes == '\r');
}

static inline Stretch non_blanks(Stretch bytes)
{
    return ~blanks(bytes);
}

static inline Stretch non_letters(Stretch bytes)
{
    return ~letters(bytes);
}

/* Among ASCII. */
static inline Stretch word_bytes(Stretch bytes)
{
    return (bytes > ' ') & ~(bytes == '=');
}

/* All that may start a comment, a quotation or a no-break space. */
static inline Stretch value_stops(Stretch bytes)
{
    const int8_t slash_over_dash = '/' - '-'; /* one bit */
    return (bytes == ';') | (bytes == '"') | ((bytes | slash_over_dash) == '/') | (bytes < 0);
}

static inline Stretch value_stops_and_ends(Stretch bytes)
{
    return value_stops(bytes) | line_ends(bytes);
}

/* The first byte from `at` on that is picked. Behind the text stands an LF, which must be picked. */
static inline size_t find_first(Bytes text, size_t at, Stretch (*picks)(Stretch))
{
    for (; at + sizeof(Stretch) <= text.size; at += sizeof(Stretch)) {
        uint64_t picked = picked_in(text.data + at, sizeof(Stretch), picks);
        if (picked)
            return at + first_of(picked);
    }
    uint8_t last[sizeof(Stretch)];
    memset(last, '\n', sizeof last);
    memcpy(last, text.data + at, text.size - at);
    return at + first_of(picked_in(last, sizeof last, picks));
}

/* Ends a line wherever an editor does. CR CR LF is what converting line endings twice leaves. */
static void pass_line_end(IniReader *reader, Bytes ahead, size_t end)
{
    size_t lf = end + (bytes_u8(ahead, end) == '\r');
    lf += bytes_u8(ahead, lf) == '\r' && lf > end;
    bool is_lone_cr = lf < ahead.size && ahead.data[lf] != '\n';
    reader->at += (is_lone_cr ? end : lf) + 1;
    reader->after_lone_cr = is_lone_cr && (reader->after_lone_cr || end > 0);
    reader->lines_read++;
}

/* Goes on from where the letters of a key end, if no blank does that. */
static size_t end_of_odd_key(IniLine *line, size_t *start, size_t end)
{
    Bytes whole = line->whole;
    for (; end < whole.size; end++) {
        uint8_t byte = whole.data[end];
        if (starts_later_comment(whole, end)) {
            line->marks |= INI_COMMENT_AT_KEY;
            break;
        }
        if (byte == ';' || byte == '"')
            break;
        line->marks |= byte >= FIRST_NOT_ASCII ? INI_NOT_ASCII : 0;
        if (!is_separator(byte) && byte < FIRST_NOT_ASCII)
            continue;
        if (end > *start)
            break;
        ++*start;
    }
    return end;
}

bool ini_read_line(IniReader *reader, IniLine *line)
{
    bool after_lone_cr = reader->after_lone_cr;
    Bytes ahead = bytes_from(reader->text, reader->at);
    size_t start = find_first(ahead, 0, non_blanks);
    size_t end = find_first(ahead, start, non_letters);
    Bytes whole = {ahead.data, find_first(ahead, end, line_ends)};
    pass_line_end(reader, ahead, whole.size);
    if ((start == whole.size || whole.data[start] == ';') && whole.size <= INI_LONGEST_LINE)
        return false;
    line->whole = whole;
    line->number = reader->lines_read;
    line->marks = (after_lone_cr ? INI_AFTER_LONE_CR : 0) | (whole.size > INI_LONGEST_LINE ? INI_LONG : 0);
    if (end == start || (end < whole.size && !is_separator(whole.data[end])))
        end = end_of_odd_key(line, &start, end);
    line->key = (Bytes){whole.data + start, end - start};
    line->value = (Bytes){whole.data + end, whole.size - end};
    line->ahead = ahead;
    line->is_plain = false;
    return line->key.size || line->marks;
}

bool ini_next_key(IniReader *reader, IniLine *line)
{
    while (reader->at < reader->text.size) {
        if (ini_read_line(reader, line))
            return true;
    }
    return false;
}

/* The size of a no-break space in ANSI or UTF-8, if one stands there and is not the tail of another letter. */
static size_t no_break_space_at(Bytes text, size_t at)
{
    if (text.data[at] == UTF8_LEAD)
        return bytes_u8(text, at + 1) == NO_BREAK_SPACE ? 2 : 0;
    uint8_t before = bytes_u8(text, at - 1);
    return text.data[at] == NO_BREAK_SPACE && (before < FIRST_NOT_ASCII || before == NO_BREAK_SPACE);
}

/* Where it starts a word, Generals' keys ignore it with the other surplus words, or else choke on it. */
static bool is_comment(Bytes value, size_t at, IniDialect dialect)
{
    return starts_later_comment(value, at) && (dialect == INI_BFME || (dialect == INI_ANY && value.data[at] == '/') ||
                                               is_separator(bytes_u8(value, at - 1)));
}

/* A semicolon ends a line even within quotes. The other two marks may be part of a quoted path. */
static __attribute__((noinline)) void cut_odd_value(IniLine *line, IniDialect dialect)
{
    Bytes value = line->value;
    bool quoted = false;
    Bytes ahead = bytes_from(line->ahead, bytes_offset(line->ahead, value));
    for (size_t i = 0; (i = find_first(ahead, i, value_stops_and_ends)) < value.size; i++) {
        uint8_t byte = value.data[i];
        quoted ^= byte == '"';
        if (byte == ';' || (!quoted && is_comment(value, i, dialect))) {
            line->marks |= byte == ';' ? 0 : INI_COMMENT_IN_VALUE;
            line->value.size = i;
            return;
        }
        line->marks |= !quoted && no_break_space_at(value, i) ? INI_NOT_ASCII : 0;
    }
}

/* For a value that is shorter than a window, which must be there. */
static inline uint64_t picked_in_value(Bytes value, Stretch (*picks)(Stretch))
{
    uint64_t picked = picked_in(value.data, WINDOW / 2, picks);
    if (value.size > WINDOW / 2)
        picked |= picked_in(value.data + WINDOW / 2, WINDOW / 2, picks) << WINDOW / 2;
    return picked & ((UINT64_C(1) << value.size) - 1);
}

void ini_cut_comment(IniLine *line, IniDialect dialect)
{
    bool has_window = bytes_offset(line->ahead, line->value) + WINDOW <= line->ahead.size;
    Bytes front = {line->value.data, line->value.size < WINDOW ? line->value.size : WINDOW - 1};
    size_t plain_size = has_window ? first_of(picked_in_value(front, value_stops) | UINT64_C(1) << front.size) : 0;
    if (plain_size == line->value.size || line->value.data[plain_size] == ';')
        line->value.size = plain_size;
    else
        cut_odd_value(line, dialect);
    line->is_plain = has_window && line->value.size == plain_size;
}

bool ini_next_line(IniReader *reader, IniLine *line)
{
    while (ini_next_key(reader, line)) {
        ini_cut_comment(line, INI_ANY);
        if (line->key.size)
            return true;
    }
    return false;
}

static bool ends_word(Bytes text, size_t at)
{
    return text.data[at] < FIRST_NOT_ASCII ? is_separator(text.data[at]) : no_break_space_at(text, at) > 0;
}

Bytes ini_next_word(Bytes *rest)
{
    Bytes text = *rest;
    size_t start = 0;
    for (size_t size = 1; size; start += size) {
        while (start < text.size && is_separator(text.data[start]))
            start++;
        size = start < text.size && text.data[start] >= FIRST_NOT_ASCII ? no_break_space_at(text, start) : 0;
    }
    if (bytes_u8(text, start) == '"') {
        *rest = bytes_from(text, start + 1);
        return text_trim(text_next(rest, '"'));
    }
    size_t end = start;
    while (end < text.size && ((int8_t)text.data[end] > '=' || !ends_word(text, end)))
        end++;
    *rest = bytes_from(text, end);
    return bytes_slice(text, start, end - start);
}

IniWordReader ini_word_reader(const IniLine *line)
{
    Bytes value = line->value;
    if (!line->is_plain)
        return (IniWordReader){value};
    uint64_t words = picked_in_value(value, word_bytes);
    return (IniWordReader){{value.data, 0}, words ^ words << 1};
}

Bytes ini_overflow(const IniLine *line)
{
    Bytes word = NO_BYTES;
    for (size_t at = INI_LONGEST_LINE; at < line->whole.size && !word.size; at += INI_LONGEST_LINE) {
        Bytes piece = text_before(bytes_slice(line->whole, at, INI_LONGEST_LINE), ';');
        word = ini_next_word(&piece);
    }
    return word;
}

bool ini_is_wide(Bytes text)
{
    uint16_t first = bytes_u16(text, 0);
    return first == WIDE_MARK || first == WIDE_MARK_SWAPPED || text_is_terminated(bytes_slice(text, 0, 2));
}

Bytes ini_narrowed(Arena *arena, Bytes text)
{
    bool is_swapped = bytes_u16(text, 0) == WIDE_MARK_SWAPPED || !bytes_u8(text, 0);
    size_t count = text.size / 2;
    uint8_t *narrow = ARENA_ARRAY(arena, uint8_t, count);
    for (size_t i = 0; i < count; i++) {
        uint16_t unit = is_swapped ? __builtin_bswap16(bytes_u16(text, 2 * i)) : bytes_u16(text, 2 * i);
        narrow[i] = unit < FIRST_NOT_ASCII ? (uint8_t)unit : unit == WIDE_MARK ? ' ' : '?';
    }
    return (Bytes){narrow, count};
}
