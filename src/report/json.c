/* The report for programs. Fields may be added, but none is ever removed or renamed. */
#include "report/results.h"

#include "base/escape.h"
#include "base/json.h"
#include "base/text.h"

enum {
    SCHEMA = 1,
    MOST_ELEMENTS_LISTED = 100 /* of each kind */
};

static json_t *summary_of(const Results *results)
{
    const Summary *summary = &results->summary;
    const struct {
        const char *key;
        size_t value;
    } fields[] = {
        {"files", summary->files},
        {"errors", summary->by_severity[SEVERITY_ERROR]},
        {"warnings", summary->by_severity[SEVERITY_WARNING]},
        {"infos", summary->by_severity[SEVERITY_INFO]},
        {"causes", results->causes.count},
        {"fixable_causes", summary->causes_by_repair[REPAIR_SAFE]},
        {"fixed", results->dry_run ? 0 : summary->repairs},
        {"fixable", summary->by_repair[REPAIR_SAFE]},
        {"fixable_unsafely", summary->by_repair[REPAIR_UNSAFE]},
        {"incomplete", summary->incomplete_files},
        {"unchecked", summary->unchecked_names},
        {"baselined", summary->baselined},
        {"baselined_repairs", summary->baselined_repairs},
        {"obsolete", summary->obsolete_entries},
    };
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        json_put(object, fields[i].key, json_integer((json_int_t)fields[i].value));
    return object;
}

static json_t *text_of_name(Arena *arena, Bytes name)
{
    return json_string(printable(arena, name));
}

static void add_elements(Arena *arena, const Marks *marks, ElementKind kind, json_t *elements)
{
    static const char *const keys[ELEMENT_KINDS][2] = {[ELEMENT_TRIANGLE] = {"triangles", "triangle_count"},
                                                       [ELEMENT_VERTEX] = {"vertices", "vertex_count"},
                                                       [ELEMENT_BONE] = {"bones", "bone_count"},
                                                       [ELEMENT_PART] = {"parts", "part_count"},
                                                       [ELEMENT_NAME] = {"names", "name_count"}};
    json_t *list = json_array();
    FOR_EACH(const Element, element, marks->kept) {
        if (element->kind == kind && json_array_size(list) < MOST_ELEMENTS_LISTED)
            json_push(list, kind < ELEMENT_BONE ? json_integer(element->number) : text_of_name(arena, element->name));
    }
    bool is_cut = json_array_size(list) < marks->counts[kind];
    json_put(elements, keys[kind][0], list);
    if (is_cut)
        json_put(elements, keys[kind][1], json_integer((json_int_t)marks->counts[kind]));
}

static json_t *elements_of(Arena *arena, const Finding *finding)
{
    json_t *elements = json_object();
    if (subject_is_mesh(finding->subject))
        json_put(elements, "mesh", text_of_name(arena, finding->subject.name));
    for (ElementKind kind = ELEMENT_TRIANGLE; kind <= ELEMENT_NAME; kind++) {
        if (finding->marks.counts[kind])
            add_elements(arena, &finding->marks, kind, elements);
    }
    if (finding->marks.has_frame)
        json_put(elements, "frame", json_integer(finding->marks.frame));
    return elements;
}

static json_t *subject_of(Arena *arena, Subject subject)
{
    return subject.noun ? json_pack("{s:s, s:o}", "kind", subject.noun, "name", text_of_name(arena, subject.name))
                        : json_null();
}

static json_t *edit_of(Arena *arena, const Suggestion *edit)
{
    if (!edit->purpose)
        return NULL;
    json_t *options = json_array();
    for (Bytes rest = text_of(edit->options); rest.size;)
        json_push(options, text_of_name(arena, text_next(&rest, ' ')));
    return json_pack("{s:s, s:o, s:s, s:s?}", "purpose", edit->purpose, "options", options, "value", edit->value,
                     "path", edit->path);
}

static json_t *used_of(InUse used)
{
    return used == USED_UNKNOWN ? json_null() : json_boolean(used == USED_YES);
}

static json_t *cause_of(Arena *arena, const Cause *cause)
{
    return json_pack("{s:s, s:s, s:s, s:o, s:s, s:s, s:I, s:s?}", "rule", cause->lead->active->rule->id, "severity",
                     severity_name(cause->severity), "effect", harm_name(cause->harm), "used", used_of(cause->used),
                     "path", cause_path(arena, cause), "message", cause_message(arena, cause), "findings",
                     (json_int_t)cause->findings.count, "fix", repair_name(cause->repair));
}

static json_t *finding_of(Arena *arena, const Finding *finding, bool is_of_change)
{
    return json_pack(
        "{s:s, s:s, s:s, s:s?, s:o?, s:o?, s:s, s:s?, s:I, s:s?, s:s, s:o, s:o, s:s, s:o, s:I, s:o*, s:o*, s:s*}",
        "path", source_shown(arena, finding->source), "rule", finding->active->rule->id, "severity",
        severity_name(finding->severity), "object", finding->label, "offset",
        finding->offset == NO_OFFSET ? NULL : json_integer((json_int_t)finding->offset), "line",
        finding->line ? json_integer(finding->line) : NULL, "message", finding_message(arena, finding), "fix",
        repair_name(finding->repair), "count", (json_int_t)finding->count, "within", finding->trail, "advice",
        finding_advice(arena, finding), "subject", subject_of(arena, finding->subject), "elements",
        elements_of(arena, finding), "effect", harm_name(finding->harm), "used", used_of(finding->used), "cause",
        (json_int_t)finding->cause, "new", is_of_change ? json_boolean(!finding->is_old) : NULL, "edit",
        edit_of(arena, &finding->suggestion), "meant", finding->meant);
}

static json_t *repair_of(Arena *arena, const RepairNote *note, bool dry_run)
{
    json_t *changes = json_array();
    FOR_EACH(const char *const, change, note->changes)
        json_push(changes, json_string(*change));
    return json_pack("{s:s, s:s, s:s?, s:b, s:s?, s:b, s:o}", "path", source_shown(arena, note->source), "rule",
                     note->rule->id, "object", note->label, "applied", !dry_run && !note->dropped_because,
                     "dropped_because", note->dropped_because, "rebuild_index", note->stales_index, "changes", changes);
}

void render_json(Arena *arena, const Results *results, Style style, Buffer *out)
{
    json_t *findings = json_array();
    FOR_EACH(const Finding, finding, results->findings)
        json_push(findings, finding_of(arena, finding, results->is_of_change));
    json_t *causes = json_array();
    FOR_EACH(const Cause, cause, results->causes)
        json_push(causes, cause_of(arena, cause));
    json_t *repairs = json_array();
    FOR_EACH(const RepairNote, note, results->repairs)
        json_push(repairs, repair_of(arena, note, results->dry_run));
    json_t *failures = json_array();
    FOR_EACH(const PathFailure, failed, results->failures)
        json_push(failures, json_pack("{s:s, s:s}", "path", failed->path, "message", failed->message));

    json_t *statistics = style.statistics ? json_array() : NULL;
    Tallies tallies = style.statistics ? tally_by_rule(arena, results) : (Tallies){0};
    FOR_EACH(const Tally, tally, tallies)
        json_push(statistics, json_pack("{s:s, s:I, s:I}", "rule", tally->rule->id, "findings",
                                        (json_int_t)tally->findings, "files", (json_int_t)tally->files));

    json_append(out,
                json_pack("{s:i, s:o, s:o, s:o, s:o, s:o, s:o*}", "schema", SCHEMA, "summary", summary_of(results),
                          "findings", findings, "causes", causes, "repairs", repairs, "failures", failures,
                          "statistics", statistics),
                JSON_INDENT(2));
    buffer_print(out, "\n");
}
