#include "report/results.h"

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
