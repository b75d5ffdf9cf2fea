/* A cause in words, for every format that shows causes. */
#include "report/results.h"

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

/* Its users, the first place in each file. */
static const char *named_by(Arena *arena, const Cause *cause)
{
    Strings places = {0};
    const char *noun = "model";
    FOR_EACH(const Finding *const, finding, cause->findings) {
        noun = kind_is_model((*finding)->source->kind) ? noun : "file";
        if (finding == cause->findings.items || finding[-1]->source != (*finding)->source)
            VECTOR_PUSH(arena, &places, finding_place(arena, *finding));
    }
    if (cause->files == 1)
        return arena_format(arena, "Named %zu times in %s.", cause->findings.count, briefly_listed(arena, &places));
    return arena_format(arena, "Named by %zu %ss: %s.", cause->files, noun, briefly_listed(arena, &places));
}

static Bytes first_name_in(const Finding *finding)
{
    const Element *first = finding->marks.kept.items;
    return first && first->kind == ELEMENT_NAME ? first->name : NO_BYTES;
}

/* "line 12 (TANK_D)", with what sets it apart from the leading one. */
static const char *place_beside(Arena *arena, const Finding *finding, const Finding *lead)
{
    if (!finding->line)
        return finding->label ? finding->label : "another place";
    Bytes other =
        text_equal(first_name_in(finding), first_name_in(lead)) ? finding->subject.name : first_name_in(finding);
    if (!other.size || text_equal(other, lead->subject.name))
        return arena_format(arena, "line %u", finding->line);
    return arena_format(arena, "line %u (%s)", finding->line, printable(arena, other));
}

const char *same_in_files(Arena *arena, const Strings *places)
{
    return places->count ? arena_format(arena, "The same in %zu more file%s: %s.", places->count, plural(places->count),
                                        briefly_listed(arena, places))
                         : "";
}

Strings cause_extent(Arena *arena, const Cause *cause)
{
    Strings sentences = {0};
    if (cause_has_headline(cause)) {
        VECTOR_PUSH(arena, &sentences, named_by(arena, cause));
        return sentences;
    }
    const Finding *lead = cause->lead;
    Strings in_file = {0};
    Strings elsewhere = {0};
    Strings consequences = {0};
    const Source *last = NULL;
    FOR_EACH(const Finding *const, each, cause->findings) {
        const Finding *finding = *each;
        const Rule *rule = finding->active->rule;
        if (rule != lead->active->rule) {
            VECTOR_PUSH(arena, &consequences, arena_format(arena, "%s (%s)", rule->id, finding_place(arena, finding)));
        } else if (finding->source == lead->source && finding != lead) {
            VECTOR_PUSH(arena, &in_file, place_beside(arena, finding, lead));
        } else if (finding->source != lead->source && finding->source != last) {
            VECTOR_PUSH(arena, &elsewhere, finding_place(arena, finding));
            last = finding->source;
        }
    }
    if (in_file.count)
        VECTOR_PUSH(arena, &sentences, arena_format(arena, "The same in %s.", briefly_listed(arena, &in_file)));
    if (elsewhere.count)
        VECTOR_PUSH(arena, &sentences, same_in_files(arena, &elsewhere));
    if (consequences.count)
        VECTOR_PUSH(arena, &sentences,
                    arena_format(arena, "It also leads to %s.", briefly_listed(arena, &consequences)));
    return sentences;
}
