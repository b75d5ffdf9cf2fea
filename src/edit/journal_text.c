#include "edit/journal.h"

#include <inttypes.h>

#include "base/path.h"
#include "base/text.h"
#include "store/kinds.h"

#define HEADER "w3dlint journal 1"
#define ABSENT "-"

Bytes journal_text(Arena *arena, const char *folder, Moves moves)
{
    Buffer text = {0};
    buffer_print(&text, HEADER "\n");
    FOR_EACH(const Move, move, moves)
        buffer_format(&text, "%s\t%s\t%s\n",
                      move->is_rewritten ? arena_format(arena, "%" PRIu64, move->digest) : ABSENT,
                      move->from ? path_below(folder, move->from) : ABSENT, path_below(folder, move->to));
    buffer_print(&text, "end\n");
    return buffer_keep(&text, arena);
}

static bool takes_path(Bytes path)
{
    for (size_t i = 0; i < path.size; i++) {
        if (path.data[i] < ' ' || path.data[i] == '\\' || path.data[i] == ':')
            return false;
    }
    /* Windows ignores dots and blanks at the end of a name. */
    for (Bytes rest = path; rest.size;) {
        Bytes part = text_next(&rest, '/');
        if (!part.size || text_ends_with(part, ".") || text_ends_with(part, " ") || text_is(part, ".git"))
            return false;
    }
    return true;
}

bool journal_takes_paths(Bytes from, Bytes to)
{
    bool is_baseline = bytes_equal(from, to) && text_ends_with(to, ".json");
    return takes_path(from) && takes_path(to) &&
           (is_baseline || (kind_of_name(from) != KIND_OTHER && kind_of_name(to) != KIND_OTHER));
}

static bool parse_move(Arena *arena, const char *folder, Bytes line, Move *move)
{
    Bytes digest = text_next(&line, '\t');
    Bytes from = text_next(&line, '\t');
    bool is_new = text_is(from, ABSENT);
    *move = (Move){is_new ? NULL : path_join(arena, folder, arena_string(arena, from)),
                   path_join(arena, folder, arena_string(arena, line)), !text_is(digest, ABSENT)};
    return (is_new ? kind_of_name(line) != KIND_OTHER && takes_path(line) : journal_takes_paths(from, line)) &&
           (move->is_rewritten ? text_to_number(digest, UINT64_MAX, &move->digest) : !is_new);
}

Failure journal_parse(Arena *arena, const char *folder, Bytes text, Moves *moves)
{
    text = text_trim(text_without_byte_order_mark(text));
    if (bytes_start_with(text_of(HEADER), text))
        return NULL;
    if (!text_is(text_trim(text_next(&text, '\n')), HEADER))
        return "it is no journal that this version of w3dlint can read";
    if (!text_ends_with(text, "\nend"))
        return NULL;
    for (uint32_t number = 2; !text_is(text, "end"); number++) {
        Move move;
        Bytes line = text_next(&text, '\n');
        if (!parse_move(arena, folder, bytes_slice(line, 0, line.size - text_ends_with(line, "\r")), &move))
            return arena_format(arena, "its line %u names no file of this project", number);
        VECTOR_PUSH(arena, moves, move);
    }
    return NULL;
}
