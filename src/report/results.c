#include "report/results.h"

#include <inttypes.h>

const Format *format_named(Bytes name)
{
    static const Format formats[] = {
        {"text", render_text},     {"junit", render_junit},   {"json", render_json}, {"sarif", render_sarif},
        {"github", render_github}, {"gitlab", render_gitlab}, {"html", render_html}, {"markdown", render_markdown},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_is(name, formats[i].name))
            return &formats[i];
    }
    return NULL;
}

const char *finding_message(Arena *arena, const Finding *finding)
{
    if (finding->reports < 2)
        return finding->message;
    return arena_format(arena, "%s (and %" PRIu64 " more)", finding->message, finding->reports - 1);
}

const char *finding_headline(Arena *arena, const Finding *finding)
{
    const char *message = finding_message(arena, finding);
    return finding->label ? arena_format(arena, "%s: %s", finding->label, message) : message;
}

static const char *followed_by(Arena *arena, const char *text, const char *sentence)
{
    return sentence ? arena_format(arena, "%s%s%s", text, *text ? " " : "", sentence) : text;
}

const char *finding_advice(Arena *arena, const Finding *finding)
{
    const Rule *rule = finding->active->rule;
    const char *advice = followed_by(arena, "", finding->advice ? finding->advice : rule->effect);
    if (finding->unconfirmed)
        advice = followed_by(arena, advice, "That is known of the older engines only; this game's may differ.");
    if (!finding->advice && finding->repair != REPAIR_SAFE)
        advice = followed_by(arena, advice, rule->remedy);
    if (!finding->repair)
        return followed_by(arena, followed_by(arena, advice, finding->command), finding->edited);

    bool needs_selecting = finding->severity < SEVERITY_WARNING;
    return arena_format(arena, "%s `w3dlint --fix%s%s%s` %s.", advice,
                        finding->repair == REPAIR_UNSAFE ? " --unsafe-fixes" : "", needs_selecting ? " --select " : "",
                        needs_selecting ? rule->id : "", rule->repairs);
}

const char *source_shown(Arena *arena, const Source *source)
{
    return printable(arena, text_of(source->path));
}

const char *repair_name(Repair repair)
{
    static const char *const names[] = {NULL, "safe", "unsafe"};
    return names[repair];
}

static int by_findings(const void *a, const void *b)
{
    const Tally *first = a;
    const Tally *second = b;
    int order = ORDER_OF(second->findings, first->findings);
    return order ? order : strcmp(first->rule->id, second->rule->id);
}

Tallies tally_by_rule(Arena *arena, const Results *results)
{
    size_t rules = results->catalog->entries.count;
    Tallies tallies = {ARENA_ARRAY(arena, Tally, rules), rules, rules};
    const Source **counted_in = ARENA_ARRAY(arena, const Source *, rules);
    FOR_EACH(const Finding, finding, results->findings) {
        size_t number = finding->active->number;
        Tally *tally = &tallies.items[number];
        *tally =
            (Tally){finding->active->rule, tally->findings + 1, tally->files + (counted_in[number] != finding->source)};
        counted_in[number] = finding->source;
    }
    tallies.count = 0;
    for (size_t i = 0; i < rules; i++) {
        if (tallies.items[i].findings)
            tallies.items[tallies.count++] = tallies.items[i];
    }
    VECTOR_SORT(tallies, by_findings);
    return tallies;
}

static const W3dlintElement *elements_of(Arena *arena, const Marks *marks)
{
    static const char *const kinds[ELEMENT_KINDS] = {[ELEMENT_TRIANGLE] = "triangle",
                                                     [ELEMENT_VERTEX] = "vertex",
                                                     [ELEMENT_BONE] = "bone",
                                                     [ELEMENT_PART] = "part",
                                                     [ELEMENT_NAME] = "name"};
    W3dlintElement *records = ARENA_ARRAY(arena, W3dlintElement, marks->kept.count);
    for (size_t i = 0; i < marks->kept.count; i++) {
        const Element *element = &marks->kept.items[i];
        records[i] = (W3dlintElement){kinds[element->kind], element->number,
                                      element->kind < ELEMENT_BONE ? NULL : printable(arena, element->name)};
    }
    return records;
}

const W3dlintFinding *finding_record(Arena *arena, const Finding *finding)
{
    W3dlintFinding *record = ARENA_NEW(arena, W3dlintFinding);
    *record = (W3dlintFinding){
        .path = source_shown(arena, finding->source),
        .rule = finding->active->rule->id,
        .severity = severity_name(finding->severity),
        .object = finding->label,
        .message = finding_message(arena, finding),
        .advice = finding_advice(arena, finding),
        .fix = repair_name(finding->repair),
        .offset = finding->offset == NO_OFFSET ? -1 : (int64_t)finding->offset,
        .line = finding->line,
        .effect = harm_name(finding->harm),
        .cause = finding->cause,
        .subject = {finding->subject.noun, printable(arena, finding->subject.name)},
        .elements = elements_of(arena, &finding->marks),
        .element_count = finding->marks.kept.count,
        .count = finding->count,
        .used = finding->used == USED_UNKNOWN ? -1 : finding->used == USED_YES,
    };
    return record;
}

const W3dlintCause *cause_record(Arena *arena, const Cause *cause)
{
    W3dlintCause *record = ARENA_NEW(arena, W3dlintCause);
    *record = (W3dlintCause){
        .path = cause_path(arena, cause),
        .rule = cause->lead->active->rule->id,
        .severity = severity_name(cause->severity),
        .effect = harm_name(cause->harm),
        .message = cause_message(arena, cause),
        .advice = finding_advice(arena, cause->lead),
        .findings = cause->findings.count,
    };
    return record;
}
