#include "lint/new_since.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"

static bool is_renamed(Keying keying, const Source *file)
{
    return keying.renamed && file && name_map_find(keying.renamed, text_of(file->location));
}

/* What is called after its file, as "TANK", "SKELETON.RUN" and "tank.tga" are, is renamed with it. */
static Subject lasting_subject(const Finding *finding, Keying keying)
{
    Bytes name = finding->subject.name;
    bool follows =
        (is_renamed(keying, finding->source) || is_renamed(keying, finding->blame.file)) &&
        (name_map_find(keying.renamed, text_before(name, '.')) || name_map_find(keying.renamed, text_after(name, '.')));
    return (Subject){finding->subject.noun, follows ? NO_BYTES : name};
}

static BaselineEntry entry_for(Arena *arena, const Finding *finding, Severity severity, Keying keying)
{
    const char *origin = keying.origins ? name_map_find(keying.origins, text_of(finding->source->location)) : NULL;
    origin = is_renamed(keying, finding->source) ? "" : origin;
    BaselineEntry entry = {origin ? origin : finding->source->location, finding->active->rule->id,
                           severity_name(severity), finding->count};
    if (keying.key == KEY_OF_BASELINE) {
        entry.path = printable(arena, text_of(path_relative(arena, keying.root, entry.path)));
        entry.object = finding->label ? finding->label : "";
    } else if (keying.key == KEY_OF_SUBJECT) {
        const Element *first = finding->marks.kept.items;
        entry.object =
            arena_format(arena, "%s %s %s", entry.object, subject_key(arena, lasting_subject(finding, keying)),
                         arena_string(arena, first ? first->name : NO_BYTES));
    }
    return entry;
}

/* A finding also counts at each severity below its own, so that one which has become milder is not new. */
Baseline baseline_of(Arena *arena, Findings findings, Keying keying)
{
    Baseline baseline = {0};
    FOR_EACH(const Finding, finding, findings) {
        Severity lowest = keying.key == KEY_OF_BASELINE ? finding->severity : SEVERITY_INFO;
        for (Severity severity = lowest; severity <= finding->severity; severity++)
            VECTOR_PUSH(arena, &baseline.entries, entry_for(arena, finding, severity, keying));
    }
    baseline_settle(&baseline);
    return baseline;
}

const bool *new_since(Arena *arena, const Baseline *before, Findings after, Keying keying)
{
    Baseline now = baseline_of(arena, after, keying);
    bool *is_new = ARENA_ARRAY(arena, bool, after.count);
    for (size_t i = 0; i < after.count; i++) {
        BaselineEntry key = entry_for(arena, &after.items[i], after.items[i].severity, keying);
        const BaselineEntry *old = baseline_find(before, &key);
        const BaselineEntry *total = baseline_find(&now, &key);
        is_new[i] = !old || !total || total->count > old->count;
    }
    return is_new;
}

void baseline_mark(const Baseline *baseline, Arena *arena, const char *root, Findings *findings)
{
    const bool *is_new = new_since(arena, baseline, *findings, (Keying){KEY_OF_BASELINE, root});
    for (size_t i = 0; i < findings->count; i++)
        findings->items[i].baselined = !is_new[i];
}
