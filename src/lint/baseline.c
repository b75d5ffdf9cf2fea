#include "lint/baseline.h"

#include <ctype.h>

#include "base/json.h"
#include "base/path.h"
#include "base/saved_text.h"
#include "base/text.h"

enum {
    FORMAT_VERSION = 1
};

static int folded(char letter)
{
    return letter == '\\' ? '/' : ascii_lower((uint8_t)letter);
}

/* A backslash that tidy_path cannot tell from an escape, or that is part of a name on Linux, must match too. */
static int compare_paths(const char *first, const char *second)
{
    while (*first && folded(*first) == folded(*second)) {
        first++;
        second++;
    }
    return folded(*first) - folded(*second);
}

/* Artists on Windows change the case of file names without meaning to, and exporters that of objects. */
static int by_key(const void *a, const void *b)
{
    const BaselineEntry *first = a;
    const BaselineEntry *second = b;
    int order = compare_paths(first->path, second->path);
    order = order ? order : strcmp(first->rule, second->rule);
    return order ? order : text_compare(text_of(first->object), text_of(second->object));
}

static int by_key_then_spelling(const void *a, const void *b)
{
    const BaselineEntry *first = a;
    const BaselineEntry *second = b;
    int order = by_key(a, b);
    order = order ? order : strcmp(first->path, second->path);
    return order ? order : strcmp(first->object, second->object);
}

void baseline_settle(Baseline *baseline)
{
    VECTOR_SORT(baseline->entries, by_key_then_spelling);
    BaselineEntry *entries = baseline->entries.items;
    size_t kept = 0;
    FOR_EACH(const BaselineEntry, entry, baseline->entries) {
        if (kept && by_key(&entries[kept - 1], entry) == 0)
            entries[kept - 1].count += entry->count;
        else
            entries[kept++] = *entry;
    }
    baseline->entries.count = kept;
}

const BaselineEntry *baseline_find(const Baseline *baseline, const BaselineEntry *key)
{
    if (!baseline->entries.count)
        return NULL;
    return bsearch(key, baseline->entries.items, baseline->entries.count, sizeof *key, by_key);
}

/* As `printable` spells a byte. It leaves most of ASCII alone, so "art\x51.w3d" is a file in a folder. */
static bool starts_escape(const char *text)
{
    return text[0] == '\\' && text[1] == 'x' && isxdigit((uint8_t)text[2]) && isxdigit((uint8_t)text[3]) &&
           (strchr("0189abcdef", text[2]) || strncmp(text, "\\x23", 4) == 0 || strncmp(text, "\\x7f", 4) == 0);
}

/* A path that a person typed, as w3dlint would have written it. */
static const char *tidy_path(Arena *arena, const char *typed)
{
    /* Written paths hold no control code. JSON makes one of the lone backslash in "art\tank.w3d". */
    static const char codes[] = "\b\f\n\r\t";
    static const char letters[] = "bfnrt";
    static const char escape_stand_in = '\t';
    char *path = ARENA_ARRAY(arena, char, 2 * strlen(typed) + 1);
    for (char *end = path; *typed; typed++) {
        const char *code = strchr(codes, *typed);
        if (code)
            *end++ = '/';
        *end++ = *(code ? &letters[code - codes] : starts_escape(typed) ? &escape_stand_in : typed);
    }
    path = arena_string(arena, text_of(path_tidy(arena, text_of(path))));
    for (char *escape = strchr(path, escape_stand_in); escape; escape = strchr(escape, escape_stand_in))
        *escape = '\\';
    return path;
}

static Failure take_entries(Arena *arena, json_t *document, Baseline *baseline)
{
    json_error_t error;
    json_int_t version = 0;
    json_t *list = NULL;
    if (!json_object_get(document, "w3dlint-baseline"))
        return "not a baseline: it has no \"w3dlint-baseline\" version";
    if (json_unpack(document, "{s:I}", "w3dlint-baseline", &version) != 0)
        return "its \"w3dlint-baseline\" version is not a plain whole number, such as 1";
    if (version != FORMAT_VERSION)
        return arena_format(arena, "its format is version %lld, and this w3dlint reads version %d: upgrade w3dlint",
                            (long long)version, FORMAT_VERSION);
    if (json_unpack(document, "{s:o}", "findings", &list) != 0 || !json_is_array(list))
        return "it has no list of \"findings\"";

    for (size_t i = 0; i < json_array_size(list); i++) {
        BaselineEntry entry;
        json_int_t count = 0;
        if (json_unpack_ex(json_array_get(list, i), &error, 0, "{s:s, s:s, s:s, s:I}", "path", &entry.path, "rule",
                           &entry.rule, "object", &entry.object, "count", &count) != 0)
            return arena_format(arena, "entry %zu: %s", i + 1, error.text);
        if (count < 1)
            return arena_format(arena, "entry %zu: its count is below 1", i + 1);
        entry = (BaselineEntry){tidy_path(arena, entry.path), arena_string(arena, text_of(entry.rule)),
                                arena_string(arena, text_of(entry.object)), (uint64_t)count,
                                arena_string(arena, text_of(entry.path))};
        VECTOR_PUSH(arena, &baseline->entries, entry);
    }
    baseline_settle(baseline);
    return NULL;
}

static Failure refuse_text(Arena *arena, Bytes text, const json_error_t *error)
{
    if (!text.size)
        return "it is empty; --write-baseline fills it";
    size_t line = (size_t)error->line;
    Failure cause = saved_text_fault(text, &line);
    if (!cause && json_error_code(error) == json_error_invalid_utf8)
        cause = "it holds a letter that is not UTF-8: save the file as UTF-8";
    if (!cause && text_starts_with(text_of(error->text), "invalid escape"))
        cause = "not valid JSON: a backslash stands alone; write paths with forward slashes";
    return cause ? arena_format(arena, "line %zu: %s", line, cause)
                 : arena_format(arena, "line %zu: not valid JSON: %s", line, error->text);
}

Failure baseline_parse(Arena *arena, Bytes text, Baseline *baseline)
{
    json_error_t error;
    text = text_without_byte_order_mark(text);
    json_t *document = json_loadb(text.size ? (const char *)text.data : "", text.size, 0, &error);
    if (!document)
        return refuse_text(arena, text, &error);
    Failure failure = take_entries(arena, document, baseline);
    json_decref(document);
    return failure;
}

/* An entry a line, so that a diff shows whole entries. */
void baseline_render(const Baseline *baseline, Buffer *text)
{
    buffer_format(text, "{\n  \"w3dlint-baseline\": %d,\n  \"findings\": [", FORMAT_VERSION);
    FOR_EACH(const BaselineEntry, entry, baseline->entries) {
        buffer_print(text, entry == baseline->entries.items ? "\n    " : ",\n    ");
        json_append(text,
                    json_pack("{s:s, s:s, s:s, s:I}", "path", entry->typed ? entry->typed : entry->path, "rule",
                              entry->rule, "object", entry->object, "count", (json_int_t)entry->count),
                    0);
    }
    buffer_print(text, "\n  ]\n}\n");
}
