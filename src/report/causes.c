/* A cause in words, for every format that shows causes. */
#include "report/results.h"

#include "base/escape.h"
#include "base/text.h"

enum {
    MOST_LISTED = 3
};

/* A lone finding says more than any summary of it. */
bool cause_has_headline(const Cause *cause)
{
    return cause->lead->blame.headline && cause->findings.count > 1;
}

const char *cause_message(Arena *arena, const Cause *cause)
{
    return cause_has_headline(cause) ? cause->lead->blame.headline : finding_headline(arena, cause->lead);
}

const char *finding_place(Arena *arena, const Finding *finding)
{
    const char *path = source_shown(arena, finding->source);
    return finding->line ? arena_format(arena, "%s:%u", path, finding->line) : path;
}

const char *cause_in_a_line(Arena *arena, const Cause *cause)
{
    const char *message = cause_message(arena, cause);
    return cause_has_headline(cause) ? message
                                     : arena_format(arena, "%s: %s", finding_place(arena, cause->lead), message);
}

const char *cause_path(Arena *arena, const Cause *cause)
{
    return source_shown(arena, cause->lead->source);
}

const char *briefly_listed(Arena *arena, const Strings *items)
{
    Strings shown = {0};
    for (size_t i = 0; i < items->count && i < MOST_LISTED; i++)
        VECTOR_PUSH(arena, &shown, items->items[i]);
    if (shown.count < items->count)
        *VECTOR_LAST(shown) = arena_format(arena, "%zu more", items->count - shown.count + 1);
    return strings_listed(arena, &shown);
}

static const char *noun_for_files(const Cause *cause)
{
    FOR_EACH(const Finding *const, finding, cause->findings) {
        if (!kind_is_model((*finding)->source->kind))
            return "file";
    }
    return "model";
}

/* Its users, the first place in each file. */
static const char *named_by(Arena *arena, const Cause *cause)
{
    Strings places = {0};
    FOR_EACH(const Finding *const, finding, cause->findings) {
        if (finding == cause->findings.items || finding[-1]->source != (*finding)->source)
            VECTOR_PUSH(arena, &places, finding_place(arena, *finding));
    }
    if (cause->files == 1)
        return arena_format(arena, "Named %zu times in %s.", cause->findings.count, briefly_listed(arena, &places));
    return arena_format(arena, "Named by %zu %ss: %s.", cause->files, noun_for_files(cause),
                        briefly_listed(arena, &places));
}

static Bytes first_name_in(const Finding *finding)
{
    const Element *first = finding->marks.kept.items;
    return first && first->kind == ELEMENT_NAME ? first->name : NO_BYTES;
}

/* "line 12 (TANK_D)", with what sets it apart from the leading one. */
static const char *line_beside(Arena *arena, const Finding *finding, const Finding *lead)
{
    Bytes other =
        text_equal(first_name_in(finding), first_name_in(lead)) ? finding->subject.name : first_name_in(finding);
    if (!other.size || text_equal(other, lead->subject.name))
        return arena_format(arena, "line %u", finding->line);
    return arena_format(arena, "line %u (%s)", finding->line, printable(arena, other));
}

static const char *same_in_file(Arena *arena, const Cause *cause)
{
    Strings others = {0};
    FOR_EACH(const Finding *const, each, cause->findings) {
        const Finding *finding = *each;
        if (finding == cause->lead || finding->source != cause->lead->source ||
            finding->active->rule != cause->lead->active->rule)
            continue;
        if (finding->line)
            VECTOR_PUSH(arena, &others, line_beside(arena, finding, cause->lead));
        else
            VECTOR_PUSH(arena, &others, finding->label ? finding->label : "another place");
    }
    return others.count ? arena_format(arena, "The same in %s.", briefly_listed(arena, &others)) : NULL;
}

static const char *same_elsewhere(Arena *arena, const Cause *cause)
{
    Strings places = {0};
    const Source *last = cause->lead->source;
    FOR_EACH(const Finding *const, each, cause->findings) {
        const Finding *finding = *each;
        if (finding->source == last || finding->source == cause->lead->source ||
            finding->active->rule != cause->lead->active->rule)
            continue;
        VECTOR_PUSH(arena, &places, finding_place(arena, finding));
        last = finding->source;
    }
    return places.count ? arena_format(arena, "The same in %zu more file%s: %s.", places.count, plural(places.count),
                                       briefly_listed(arena, &places))
                        : NULL;
}

static const char *consequences(Arena *arena, const Cause *cause)
{
    Strings others = {0};
    FOR_EACH(const Finding *const, each, cause->findings) {
        const Rule *rule = (*each)->active->rule;
        if (rule != cause->lead->active->rule)
            VECTOR_PUSH(arena, &others, arena_format(arena, "%s (%s)", rule->id, finding_place(arena, *each)));
    }
    return others.count ? arena_format(arena, "It also leads to %s.", briefly_listed(arena, &others)) : NULL;
}

Strings cause_extent(Arena *arena, const Cause *cause)
{
    Strings sentences = {0};
    if (cause_has_headline(cause)) {
        VECTOR_PUSH(arena, &sentences, named_by(arena, cause));
        return sentences;
    }
    const char *const candidates[] = {same_in_file(arena, cause), same_elsewhere(arena, cause),
                                      consequences(arena, cause)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i])
            VECTOR_PUSH(arena, &sentences, candidates[i]);
    }
    return sentences;
}
