#include "report/answer.h"

#include <inttypes.h>

#include "base/escape.h"
#include "base/json.h"
#include "base/text.h"

enum {
    KILOBYTE = 1024,
    DEEPEST_INDENT = 20
};

static const struct {
    const char *name;
    const char *remark;
} standings[] = {
    [STANDS_IN_PROJECT] = {"project", ""},
    [STANDS_PERHAPS] = {"perhaps", " (perhaps: only the word is the same)"},
    [STANDS_IN_BASE] = {"base", "from the base game"},
    [STANDS_UNCHECKED] = {"unchecked", "not in the project"},
    [STANDS_MISSING] = {"missing", "MISSING"},
};

uint64_t answer_bytes(const Answer *answer)
{
    uint64_t total = 0;
    FOR_EACH(const AnswerRow, row, answer->rows)
        total += row->bytes == NO_SIZE ? 0 : row->bytes;
    return total;
}

const char *size_in_words(Arena *arena, uint64_t bytes)
{
    uint64_t kilobytes = (bytes + KILOBYTE - 1) / KILOBYTE;
    return kilobytes < KILOBYTE ? arena_format(arena, "%" PRIu64 " KB", kilobytes)
                                : arena_format(arena, "%.1f MB", (double)kilobytes / KILOBYTE);
}

static void print_row(Arena *arena, const AnswerRow *row, Buffer *out)
{
    const Hit *hit = &row->hit;
    for (uint32_t depth = 1; depth < hit->depth && depth <= DEEPEST_INDENT; depth++)
        buffer_print(out, "  ");
    bool is_elsewhere = hit->standing > STANDS_PERHAPS;
    const char *remark = standings[hit->standing].remark;
    buffer_format(out, "%s%s%s: ", hit->kind, hit->name.size ? " " : "", printable(arena, hit->name));
    if (is_elsewhere)
        buffer_format(out, "%s; named in ", remark);
    buffer_format(out, "%s%s%s\n", printable(arena, text_of(row->path)),
                  hit->line ? arena_format(arena, ":%u", hit->line) : "", is_elsewhere ? "" : remark);
}

void print_answer(Arena *arena, const Answer *answer, bool quiet, Buffer *out)
{
    FOR_EACH(const AnswerRow, row, answer->rows) {
        if (answer->lists_sizes)
            buffer_format(out, "%9s  %s\n", size_in_words(arena, row->bytes), printable(arena, text_of(row->path)));
        else
            print_row(arena, row, out);
    }
    if (quiet)
        return;
    buffer_format(out, "%s%s\n", answer->rows.count ? "\n" : "", printable(arena, text_of(answer->summary)));
    FOR_EACH(const char *const, note, answer->notes)
        buffer_format(out, "%s\n", printable(arena, text_of(*note)));
}

static json_t *row_as_json(Arena *arena, const AnswerRow *row)
{
    const Hit *hit = &row->hit;
    const char *path = printable(arena, text_of(row->path));
    return json_pack("{s:s, s:s, s:s, s:o?, s:I, s:o?, s:s}", "kind", printable(arena, text_of(hit->kind)), "name",
                     printable(arena, hit->name), "path", path, "line", hit->line ? json_integer(hit->line) : NULL,
                     "depth", (json_int_t)hit->depth, "bytes",
                     row->bytes == NO_SIZE ? NULL : json_integer((json_int_t)row->bytes), "status",
                     standings[hit->standing].name);
}

void print_answer_as_json(Arena *arena, const Answer *answer, Buffer *out)
{
    json_t *results = json_array();
    FOR_EACH(const AnswerRow, row, answer->rows)
        json_push(results, row_as_json(arena, row));
    json_t *notes = json_array();
    FOR_EACH(const char *const, note, answer->notes)
        json_push(notes, json_string(printable(arena, text_of(*note))));
    json_append(out,
                json_pack("{s:i, s:o, s:I, s:o}", "schema", 1, "results", results, "bytes",
                          (json_int_t)answer_bytes(answer), "notes", notes),
                JSON_INDENT(2));
    buffer_print(out, "\n");
}
