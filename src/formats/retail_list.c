#include "formats/retail_list.h"

#include "base/text.h"

typedef struct Header {
    char line_end;  /* a spreadsheet on a Mac may write CR alone */
    char separator; /* spreadsheets write tabs, or semicolons where the comma is the decimal mark */
    size_t columns;
    size_t path_column; /* counted from 1; 0 if the text is no such list */
} Header;

typedef struct Cell {
    Bytes text; /* with its quotes still doubled */
    bool is_quoted;
    bool is_unclosed;
    bool is_last;
} Cell;

static size_t quoted_size(Bytes text)
{
    size_t size = bytes_find(text, '"');
    while (bytes_u8(text, size + 1) == '"')
        size += 2 + bytes_find(bytes_from(text, size + 2), '"');
    return size;
}

/* A path holds no line break, so a row is a line. */
static Cell next_cell(Bytes *row, char separator)
{
    Cell cell = {.is_quoted = bytes_u8(*row, 0) == '"'};
    if (cell.is_quoted) {
        Bytes inside = bytes_from(*row, 1);
        cell.text = bytes_slice(inside, 0, quoted_size(inside));
        cell.is_unclosed = cell.text.size == inside.size;
        *row = bytes_from(inside, cell.text.size);
    }
    size_t left = row->size;
    Bytes plain = text_next(row, separator);
    cell.text = cell.is_quoted ? cell.text : text_trim(plain);
    cell.is_last = plain.size == left;
    return cell;
}

static Bytes cell_value(Arena *arena, Cell cell)
{
    if (!cell.is_quoted)
        return cell.text;
    uint8_t *value = ARENA_ARRAY(arena, uint8_t, cell.text.size);
    size_t size = 0;
    for (size_t i = 0; i < cell.text.size; i += cell.text.data[i] == '"' ? 2 : 1)
        value[size++] = cell.text.data[i];
    return (Bytes){value, size};
}

static Header take_header(Bytes *text)
{
    *text = text_without_byte_order_mark(*text);
    Header header = {bytes_find(*text, '\n') < text->size ? '\n' : '\r', ','};
    Bytes row = text_next(text, header.line_end);
    for (const char *other = ";\t"; *other; other++) {
        if (text_before(row, *other).size < text_before(row, header.separator).size)
            header.separator = *other;
    }
    for (Cell cell = {0}; !cell.is_last;) {
        cell = next_cell(&row, header.separator);
        header.columns++;
        if (text_is(cell.text, "relPath"))
            header.path_column = header.columns;
    }
    return header;
}

static Failure read_row(Arena *arena, const Header *header, Bytes row, Names *paths)
{
    Cell cell = {0};
    size_t taken = 0;
    for (; taken < header->path_column && !cell.is_last; taken++)
        cell = next_cell(&row, header->separator);
    if (cell.is_unclosed)
        return "a quotation mark is not closed";
    if (cell.is_last && taken < header->columns)
        return arena_format(arena, "the row has %zu column%s, and the header %zu", taken, plural(taken),
                            header->columns);
    VECTOR_PUSH(arena, paths, cell_value(arena, cell));
    return NULL;
}

bool retail_list_has_header(Bytes text)
{
    return take_header(&text).path_column;
}

Failure retail_list_parse(Arena *arena, Bytes text, Names *paths)
{
    Header header = take_header(&text);
    for (size_t line = 2; text.size; line++) {
        Bytes row = text_trim(text_next(&text, header.line_end));
        Failure failure = row.size ? read_row(arena, &header, row, paths) : NULL;
        if (failure)
            return arena_format(arena, "%zu: %s", line, failure);
    }
    return NULL;
}
