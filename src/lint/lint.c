#include "lint/lint.h"

#include "base/escape.h"
#include "base/text.h"

enum {
    LONGEST_NAME_SHOWN = 120,
    MOST_MARKS = 10000 /* in one finding: enough to show it in a picture */
};

typedef struct Report {
    Severity severity;
    uint64_t count;
    Place place;
    Bytes at;
} Report;

const char *shown(Lint *lint, Bytes name)
{
    if (name.size <= LONGEST_NAME_SHOWN)
        return name.size ? arena_string(lint->arena, name) : "\"\"";
    return arena_format(lint->arena, "%.*s...", LONGEST_NAME_SHOWN, (const char *)name.data);
}

void about(Lint *lint, const char *noun, Bytes name)
{
    Reporting *state = &lint->reporting;
    state->is_open = state->is_open && state->noun == noun && text_equal(state->name, name);
    state->noun = noun;
    state->name = name;
}

void about_anew(Lint *lint, const char *noun, Bytes name)
{
    about(lint, noun, name);
    lint->reporting.is_open = false;
}

void about_object(Lint *lint, const W3dObject *object)
{
    about(lint, object ? object->noun : NULL, object ? object->name : NO_BYTES);
}

void within(Lint *lint, Ms3dSection section)
{
    lint->reporting.section = ms3d_section_name(section);
}

static const char *object_label(Lint *lint)
{
    const Reporting *state = &lint->reporting;
    if (!state->noun || !state->name.size)
        return state->noun;
    return printable(lint->kept, text_of(arena_format(lint->arena, "%s %s", state->noun, shown(lint, state->name))));
}

static Finding *open_finding(Lint *lint, const Source *source)
{
    Reporting *state = &lint->reporting;
    if (!state->is_open || VECTOR_LAST(lint->findings)->source != source) {
        VECTOR_PUSH(lint->kept, &lint->findings,
                    (Finding){source,
                              state->active,
                              {state->noun, arena_copy(lint->kept, state->name)},
                              .label = object_label(lint)});
        state->is_open = true;
        state->offers = state->offered_at = 0;
        state->repair = REPAIR_NONE;
    }
    return VECTOR_LAST(lint->findings);
}

void mark(Lint *lint, Element element)
{
    Marks *marks = &VECTOR_LAST(lint->findings)->marks;
    const Element *last = marks->kept.count ? VECTOR_LAST(marks->kept) : NULL;
    if (!element.kind ||
        (last && last->kind == element.kind && last->number == element.number && text_equal(last->name, element.name)))
        return;
    marks->counts[element.kind]++;
    if (marks->kept.count == MOST_MARKS)
        return;
    element.name = element.name.size ? arena_copy(lint->kept, element.name) : NO_BYTES;
    VECTOR_PUSH(lint->kept, &marks->kept, element);
}

bool engine_is_unknown(const Lint *lint)
{
    Games games = lint->profile->games;
    return !(games & GAMES_PUBLISHED) || ((games & GAMES_LATER) && lint->from_later_game);
}

static Severity severity_of(const Lint *lint, Severity asked, bool *unconfirmed)
{
    const ActiveRule *active = lint->reporting.active;
    if (active->severity_is_set)
        return active->severity;
    Severity severity = asked && asked < active->severity ? asked : active->severity;
    *unconfirmed = engine_is_unknown(lint) && active->rule->engine_limit && severity >= SEVERITY_WARNING;
    return *unconfirmed ? SEVERITY_WARNING : severity;
}

static Harm harm_of(const Rule *rule, Severity asked)
{
    Harm most = !asked || asked >= rule->severity ? HARM_CRASH
                : asked == SEVERITY_WARNING       ? HARM_MISSING
                                                  : HARM_COSMETIC;
    return rule->harm < most ? rule->harm : most;
}

static const char *trail_to(Lint *lint, Bytes at, uint64_t offset)
{
    const Ms3dFile *ms3d = lint->model && !lint->reporting.section ? lint->model->ms3d : NULL;
    for (Ms3dSection section = MS3D_HEADER; ms3d && section < MS3D_SECTION_COUNT; section++) {
        if (offset - bytes_offset(lint->bytes, ms3d->sections[section]) < ms3d->sections[section].size)
            return ms3d_section_name(section);
    }
    const char *trail = lint->w3d && at.data ? w3d_trail(lint->arena, lint->w3d->root, at) : lint->reporting.section;
    return trail ? printable(lint->kept, text_of(trail)) : NULL;
}

PRINTF_LIKE(3, 0) static void record(Lint *lint, Report made, const char *format, va_list arguments)
{
    bool unconfirmed = false;
    Severity severity = severity_of(lint, made.severity, &unconfirmed);
    Finding *finding = open_finding(lint, made.place.source ? made.place.source : lint->source);
    finding->count += made.count;
    finding->reports++;
    finding->repair = REPAIR_NONE; /* until this report has one too */
    if (made.at.data && lint->model)
        mark(lint, element_at(lint->model, made.at));
    if (made.place.name.size)
        mark(lint, (Element){ELEMENT_NAME, .name = made.place.name});

    lint->reporting.was_first = severity > finding->severity;
    if (!lint->reporting.was_first)
        return;
    finding->severity = severity;
    finding->unconfirmed = unconfirmed;
    finding->offset = made.at.data ? bytes_offset(lint->bytes, made.at) : made.place.offset;
    finding->line = made.place.line;
    finding->marks.has_frame = made.at.data && lint->model && key_frame_at(lint->model, made.at, &finding->marks.frame);
    finding->trail = trail_to(lint, made.at, finding->offset);
    finding->message = printable(lint->kept, text_of(arena_vformat(lint->arena, format, arguments)));
    finding->advice = finding->command = finding->edited = finding->meant = finding->suggestion.purpose = NULL;
    finding->harm = harm_of(finding->active->rule, made.severity);
    finding->blame = (Blame){0};
    if (finding->active->rule->is_habit)
        blame(lint, NULL, NO_BYTES);
}

#define RECORD(...)                                                                                                    \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    record(lint, (Report){__VA_ARGS__}, format, arguments);                                                            \
    va_end(arguments)

void report(Lint *lint, Bytes at, const char *format, ...)
{
    RECORD(.count = 1, .place.offset = NO_OFFSET, .at = at);
}

void report_many(Lint *lint, uint64_t count, Bytes at, const char *format, ...)
{
    RECORD(.count = count, .place.offset = NO_OFFSET, .at = at);
}

void report_as(Lint *lint, Severity severity, Bytes at, const char *format, ...)
{
    RECORD(.severity = severity, .count = 1, .place.offset = NO_OFFSET, .at = at);
}

void report_at(Lint *lint, Severity severity, uint64_t count, Place place, const char *format, ...)
{
    RECORD(.severity = severity, .count = count, .place = place);
}

void advise(Lint *lint, const char *format, ...)
{
    if (!lint->reporting.was_first)
        return;
    FORMAT_ARGUMENTS(text, lint->arena, format);
    VECTOR_LAST(lint->findings)->advice = printable(lint->kept, text_of(text));
}

void suggest_name(Lint *lint, Bytes name)
{
    if (lint->reporting.was_first && name.size)
        VECTOR_LAST(lint->findings)->meant = printable(lint->kept, name);
}

void rank(Lint *lint, Urgency urgency)
{
    if (lint->reporting.was_first)
        VECTOR_LAST(lint->findings)->urgency = urgency;
}

void harms(Lint *lint, Harm harm)
{
    if (lint->reporting.was_first)
        VECTOR_LAST(lint->findings)->harm = harm;
}

bool crashes_in(Lint *lint, Games games)
{
    bool crashes = !(lint->profile->engines & ~games);
    if (crashes)
        harms(lint, HARM_CRASH);
    return crashes;
}

void blame(Lint *lint, const char *topic, Bytes key)
{
    if (!lint->reporting.was_first)
        return;
    Finding *finding = VECTOR_LAST(lint->findings);
    VECTOR_PUSH(lint->kept, &finding->blame.keys,
                arena_format(lint->kept, "%s\n%s\n%s", topic ? topic : finding->active->rule->id,
                             lint->project ? lint->project->root : "", arena_string(lint->arena, key)));
}

void at_fault(Lint *lint, const Source *file)
{
    if (lint->reporting.was_first)
        VECTOR_LAST(lint->findings)->blame.file = file;
}

static void tell_cause(Lint *lint, const char *headline)
{
    if (lint->reporting.was_first)
        VECTOR_LAST(lint->findings)->blame.headline = printable(lint->kept, text_of(headline));
}

void blame_file(Lint *lint, const Source *file, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, lint->arena, format);
    blame(lint, NULL, text_of(file->location));
    at_fault(lint, file);
    tell_cause(lint, text);
}

void blame_name(Lint *lint, Bytes name, const char *format, ...)
{
    FORMAT_ARGUMENTS(text, lint->arena, format);
    blame(lint, NULL, name);
    tell_cause(lint, text);
}

void leave_unchecked(Lint *lint, Bytes name)
{
    VECTOR_PUSH(lint->arena, &lint->unchecked, digest_in_any_case(name));
}
