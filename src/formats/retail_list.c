#include "formats/retail_list.h"

#include "base/text.h"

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

RetailList retail_list_begin(Bytes *text)
{
    *text = text_without_byte_order_mark(*text);
    Bytes row = text_next(text, '\n');
    RetailList list = {.separator = bytes_find(row, ';') < bytes_find(row, ',') ? ';' : ',', .line = 1};
    for (Cell cell = {0}; !cell.is_last;) {
        cell = next_cell(&row, list.separator);
        list.columns++;
        if (text_is(cell.text, "relPath"))
            list.path_column = list.columns;
    }
    return list;
}

static Failure read_row(Arena *arena, const RetailList *list, Bytes row, RetailPaths *paths)
{
    Cell cell = {0};
    size_t taken = 0;
    for (; taken < list->path_column && !cell.is_last; taken++)
        cell = next_cell(&row, list->separator);
    if (cell.is_unclosed)
        return "a quotation mark is not closed";
    if (cell.is_last && taken < list->columns)
        return arena_format(arena, "the row has %zu column%s, and the header %zu", taken, plural(taken), list->columns);
    VECTOR_PUSH(arena, paths, cell_value(arena, cell));
    return NULL;
}

Failure retail_list_read(Arena *arena, RetailList *list, Bytes rows, RetailPaths *paths)
{
    Failure failure = NULL;
    while (rows.size && !failure) {
        Bytes row = text_trim(text_next(&rows, '\n'));
        list->line++;
        failure = row.size ? read_row(arena, list, row, paths) : NULL;
    }
    return failure;
}
