#include "lint/baseline.h"

#include "base/escape.h"
#include "base/json.h"
#include "base/path.h"
#include "base/text.h"

enum {
    FORMAT_VERSION = 1
};

/* Artists on Windows change the case of file names without meaning to, and exporters that of objects. */
static int by_key(const void *a, const void *b)
{
    const BaselineEntry *first = a;
    const BaselineEntry *second = b;
    int order = text_compare(text_of(first->path), text_of(second->path));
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

BaselineEntry baseline_entry_for(Arena *arena, const Finding *finding, const char *root)
{
    const char *path = printable(arena, text_of(path_relative(arena, root, finding->source->location)));
    return (BaselineEntry){path, finding->active->rule->id, finding->object ? finding->object : "", finding->count};
}

void baseline_mark(const Baseline *baseline, Arena *arena, const char *root, Findings *findings)
{
    Baseline present = {0};
    FOR_EACH(const Finding, finding, *findings)
        VECTOR_PUSH(arena, &present.entries, baseline_entry_for(arena, finding, root));
    baseline_settle(&present);

    FOR_EACH(Finding, finding, *findings) {
        BaselineEntry key = baseline_entry_for(arena, finding, root);
        const BaselineEntry *accepted = baseline_find(baseline, &key);
        const BaselineEntry *total = baseline_find(&present, &key);
        finding->baselined = accepted && total && total->count <= accepted->count;
    }
}

static Failure take_entries(Arena *arena, json_t *document, Baseline *baseline)
{
    json_error_t error;
    json_int_t version = 0;
    json_t *list = NULL;
    if (json_unpack(document, "{s:I}", "w3dlint-baseline", &version) != 0)
        return "not a baseline: it has no \"w3dlint-baseline\" version";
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
        entry = (BaselineEntry){arena_string(arena, text_of(entry.path)), arena_string(arena, text_of(entry.rule)),
                                arena_string(arena, text_of(entry.object)), (uint64_t)count};
        VECTOR_PUSH(arena, &baseline->entries, entry);
    }
    baseline_settle(baseline);
    return NULL;
}

Failure baseline_parse(Arena *arena, Bytes text, Baseline *baseline)
{
    json_error_t error;
    text = text_without_byte_order_mark(text);
    json_t *document = json_loadb(text.size ? (const char *)text.data : "", text.size, 0, &error);
    if (!document)
        return arena_format(arena, "line %d: not valid JSON: %s", error.line, error.text);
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
                    json_pack("{s:s, s:s, s:s, s:I}", "path", entry->path, "rule", entry->rule, "object", entry->object,
                              "count", (json_int_t)entry->count),
                    0);
    }
    buffer_print(text, "\n  ]\n}\n");
}
