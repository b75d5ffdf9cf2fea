#include "formats/game_ini/lines.h"

#include "base/text.h"

enum {
    FIRST_NOT_ASCII = 0x80,
    NO_BREAK_SPACE = 0xA0,
    UTF8_LEAD = 0xC2, /* of a no-break space */
};

IniDialect ini_dialect_of(Games games)
{
    if (!(games & ~(Games)(GAME_GENERALS | GAME_ZERO_HOUR)))
        return INI_GENERALS;
    return games & ~(Games)(GAME_BFME | GAME_BFME2) ? INI_ANY : INI_BFME;
}

IniReader ini_reader(Bytes text, IniDialect dialect)
{
    return (IniReader){text_without_byte_order_mark(text), .dialect = dialect,
                       .has_line_feeds = text_after(text, '\n').size > 0};
}

typedef enum ByteRole {
    SEPARATES = 1 << 0,
    BEYOND_ASCII = 1 << 1, /* and so perhaps a no-break space */
    MAY_START_COMMENT = 1 << 2,
    QUOTES = 1 << 3,
} ByteRole;

static const uint8_t roles[UINT8_MAX + 1] = {
    [0 ... ' '] = SEPARATES,
    ['='] = SEPARATES,
    [';'] = MAY_START_COMMENT,
    ['/'] = MAY_START_COMMENT,
    ['-'] = MAY_START_COMMENT,
    ['"'] = QUOTES,
    [FIRST_NOT_ASCII... UINT8_MAX] = BEYOND_ASCII,
};

static bool is_separator(uint8_t byte)
{
    return roles[byte] & SEPARATES;
}

/* The offset of the first byte from there on that has one of these roles, or else the size. */
static size_t seek(Bytes text, size_t at, uint8_t wanted)
{
    while (at < text.size && !(roles[text.data[at]] & wanted))
        at++;
    return at;
}

static size_t skip_separators(Bytes text, size_t at)
{
    while (at < text.size && is_separator(text.data[at]))
        at++;
    return at;
}

static bool starts_later_comment(Bytes text, size_t at)
{
    uint8_t byte = text.data[at];
    return (byte == '/' || byte == '-') && bytes_u8(text, at + 1) == byte;
}

static bool holds_comment(Bytes line, IniDialect dialect)
{
    for (size_t i = 0; i < line.size; i++) {
        if (line.data[i] == ';' || (dialect != INI_GENERALS && starts_later_comment(line, i)))
            return true;
    }
    return false;
}

/* The games end a line only at LF, and editors at a lone CR too. Such a CR parts two lines here, as their author saw
 * them, unless it stands in a comment. CR CR LF is what converting line endings twice leaves. */
static Bytes take_line(IniReader *reader)
{
    Bytes line = reader->unfinished;
    if (!line.size) {
        line = text_next(&reader->rest, '\n');
        while (line.size && line.data[line.size - 1] == '\r')
            line.size--;
        reader->follows_key = false;
    }
    size_t end = bytes_find(line, '\r');
    if (end < line.size && reader->has_line_feeds && holds_comment(bytes_slice(line, 0, end), reader->dialect)) {
        reader->lines_read += (uint32_t)bytes_count(line, '\r');
        end = line.size;
    }
    reader->lines_read++;
    reader->unfinished = bytes_from(line, end + 1);
    return bytes_slice(line, 0, end);
}

static void find_key(IniLine *line)
{
    Bytes whole = line->whole;
    size_t start = skip_separators(whole, 0);
    size_t end = start;
    for (; (end = seek(whole, end, UINT8_MAX)) < whole.size; end++) {
        uint8_t byte = whole.data[end];
        line->marks |= starts_later_comment(whole, end) ? INI_COMMENT_AT_KEY : 0;
        line->marks |= byte >= FIRST_NOT_ASCII ? INI_NOT_ASCII : 0;
        bool is_blank = is_separator(byte) || byte >= FIRST_NOT_ASCII;
        if (byte == ';' || byte == '"' || line->marks & INI_COMMENT_AT_KEY || (is_blank && end > start))
            break;
        start += is_blank;
    }
    line->key = bytes_slice(whole, start, end - start);
    line->value = bytes_from(whole, end);
}

bool ini_next_line(IniReader *reader, IniLine *line)
{
    while (reader->rest.size || reader->unfinished.size) {
        line->number = reader->lines_read + 1;
        line->whole = take_line(reader);
        line->marks = line->whole.size > INI_LONGEST_LINE ? INI_LONG : 0;
        find_key(line);
        line->marks |= reader->follows_key && line->key.size ? INI_AFTER_LONE_CR : 0;
        reader->follows_key |= line->key.size || bytes_u8(line->value, 0) == ';';
        if (line->key.size || line->marks)
            return true;
    }
    return false;
}

/* The size of a no-break space in ANSI or UTF-8, if one stands there and is not the tail of another letter. */
static inline size_t no_break_space_at(Bytes text, size_t at)
{
    if (text.data[at] < FIRST_NOT_ASCII)
        return 0;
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
void ini_cut_comment(IniLine *line, IniDialect dialect)
{
    Bytes value = line->value;
    bool quoted = false;
    for (size_t i = 0; (i = seek(value, i, MAY_START_COMMENT | QUOTES | BEYOND_ASCII)) < value.size; i++) {
        uint8_t byte = value.data[i];
        quoted ^= byte == '"';
        if (byte == ';' || (!quoted && is_comment(value, i, dialect))) {
            line->marks |= byte == ';' ? 0 : INI_COMMENT_IN_VALUE;
            line->value.size = i;
            return;
        }
        line->marks |= !quoted && no_break_space_at(value, i) ? INI_NO_BREAK_SPACE : 0;
    }
}

Bytes ini_next_word(Bytes *rest)
{
    Bytes text = *rest;
    size_t start = skip_separators(text, 0);
    for (size_t size; start < text.size && (size = no_break_space_at(text, start));)
        start = skip_separators(text, start + size);
    if (bytes_u8(text, start) == '"') {
        *rest = bytes_from(text, start + 1);
        return text_trim(text_next(rest, '"'));
    }
    size_t end = seek(text, start, SEPARATES | BEYOND_ASCII);
    while (end < text.size && !is_separator(text.data[end]) && !no_break_space_at(text, end))
        end = seek(text, end + 1, SEPARATES | BEYOND_ASCII);
    *rest = bytes_from(text, end);
    return bytes_slice(text, start, end - start);
}

bool ini_has_no_break_space(const IniLine *line, size_t words)
{
    Bytes value = line->value;
    for (size_t i = 0; i < value.size; i++) {
        if (!is_separator(value.data[i]) && is_separator(bytes_u8(value, i - 1)) && !words--)
            return false;
        if (no_break_space_at(value, i))
            return true;
    }
    return false;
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
