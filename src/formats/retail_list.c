#include "formats/retail_list.h"

#include "base/text.h"

typedef struct Columns {
    char separator; /* spreadsheets write semicolons where the comma is the decimal mark */
    size_t count;
    size_t path; /* counted from 1; 0 if there is none */
} Columns;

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

static Columns read_header(Bytes *rest)
{
    *rest = text_without_byte_order_mark(*rest);
    Bytes row = text_next(rest, '\n');
    Columns columns = {.separator = bytes_find(row, ';') < bytes_find(row, ',') ? ';' : ','};
    for (Cell cell = {0}; !cell.is_last;) {
        cell = next_cell(&row, columns.separator);
        columns.count++;
        if (text_is(cell.text, "relPath"))
            columns.path = columns.count;
    }
    return columns;
}

bool retail_list_has_header(Bytes text)
{
    return read_header(&text).path > 0;
}

static Failure read_row(Arena *arena, Bytes row, Columns columns, RetailPaths *paths)
{
    Cell cell = {0};
    size_t taken = 0;
    for (; taken < columns.path && !cell.is_last; taken++)
        cell = next_cell(&row, columns.separator);
    if (cell.is_unclosed)
        return "a quotation mark is not closed";
    if (cell.is_last && taken < columns.count)
        return arena_format(arena, "the row has %zu column%s, and the header %zu", taken, plural(taken), columns.count);
    VECTOR_PUSH(arena, paths, cell_value(arena, cell));
    return NULL;
}

Failure retail_list_parse(Arena *arena, Bytes text, RetailPaths *paths)
{
    Columns columns = read_header(&text);
    for (size_t line = 2; text.size; line++) {
        Bytes row = text_trim(text_next(&text, '\n'));
        Failure failure = row.size ? read_row(arena, row, columns, paths) : NULL;
        if (failure)
            return arena_format(arena, "%zu: %s", line, failure);
    }
    return NULL;
}
