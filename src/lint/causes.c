#include "lint/finding.h"

#include "base/text.h"

/* Findings that share a key are joined, and so are those that share one with a third. */
typedef struct Member {
    Finding *finding;
    struct Member *joined; /* leads toward the one that stands for the whole cause; NULL in that */
    bool is_consequence;   /* of a finding of another rule */
    size_t cause;          /* from 1, in the one that stands for it */
} Member;

static Member *representative(Member *member)
{
    Member *top = member;
    while (top->joined)
        top = top->joined;
    while (member->joined) {
        Member *next = member->joined;
        member->joined = top;
        member = next;
    }
    return top;
}

static void join(Member *one, Member *other)
{
    one = representative(one);
    other = other ? representative(other) : one;
    if (one != other)
        one->joined = other;
}

static Bytes rule_in_file(Arena *arena, Bytes rule, const Source *file)
{
    return text_of(arena_format(arena, "%.*s in %s", (int)rule.size, (const char *)rule.data, file->location));
}

/* The finding on the file at fault that explains this one, or NULL. */
static Member *explanation_of(Arena *arena, const NameMap *by_file, const Finding *finding)
{
    const char *rules = finding->active->rule->follows_from;
    const Source *at_fault = finding->blame.file ? finding->blame.file : finding->source;
    Member *found = NULL;
    for (Bytes rest = text_of(rules ? rules : ""); rest.size && !found;)
        found = name_map_find(by_file, rule_in_file(arena, text_next(&rest, ' '), at_fault));
    return found;
}

static void join_all(Arena *arena, Member *members, size_t count)
{
    NameMap by_file = {.exact_case = true};
    NameMap by_key = {0};
    Member **neighbours = ARENA_ARRAY(arena, Member *, count);
    for (size_t i = 0; i < count; i++) {
        const Finding *finding = members[i].finding;
        Bytes key = rule_in_file(arena, text_of(finding->active->rule->id), finding->source);
        neighbours[i] = name_map_add(&by_file, arena, key, &members[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const Finding *finding = members[i].finding;
        Member *explanation = explanation_of(arena, &by_file, finding);
        members[i].is_consequence = explanation;
        if (explanation || !finding->blame.keys.count) {
            join(&members[i], explanation ? explanation : neighbours[i]);
            continue;
        }
        FOR_EACH(const char *const, key, finding->blame.keys)
            join(&members[i], name_map_add(&by_key, arena, text_of(*key), &members[i]));
    }
}

static bool leads_before(const Finding *finding, const Finding *other)
{
    if (finding->is_old != other->is_old && finding->severity == other->severity)
        return other->is_old;
    int order = ORDER_OF(finding->severity, other->severity);
    order = order ? order : ORDER_OF(finding->harm, other->harm);
    return order ? order > 0 : finding->urgency > other->urgency;
}

static void add_to_cause(Arena *arena, Cause *cause, const Member *member)
{
    const Finding *finding = member->finding;
    bool is_first = !cause->findings.count;
    cause->files += is_first || (*VECTOR_LAST(cause->findings))->source != finding->source;
    cause->severity = finding->severity > cause->severity ? finding->severity : cause->severity;
    cause->harm = finding->harm > cause->harm ? finding->harm : cause->harm;
    cause->used = is_first || finding->used > cause->used ? finding->used : cause->used;
    cause->is_old = (is_first || cause->is_old) && finding->is_old;
    VECTOR_PUSH(arena, &cause->findings, finding);
    if (member->is_consequence)
        return;
    bool all_are_mended = finding->repair && (!cause->lead || cause->repair);
    cause->repair = !all_are_mended ? REPAIR_NONE : finding->repair > cause->repair ? finding->repair : cause->repair;
    cause->lead = !cause->lead || leads_before(finding, cause->lead) ? finding : cause->lead;
}

static int by_importance(const void *a, const void *b)
{
    const Cause *first = a;
    const Cause *second = b;
    int order = ORDER_OF(first->is_old, second->is_old);
    order = order ? order : ORDER_OF(first->used == USED_NO, second->used == USED_NO);
    order = order ? order : ORDER_OF(second->severity, first->severity);
    order = order ? order : ORDER_OF(second->harm, first->harm);
    order = order ? order : ORDER_OF(second->lead->urgency, first->lead->urgency);
    order = order ? order : ORDER_OF(second->findings.count, first->findings.count);
    return order ? order : ORDER_OF(first->findings.items[0], second->findings.items[0]);
}

Causes causes_of(Arena *arena, Findings *findings)
{
    Member *members = ARENA_ARRAY(arena, Member, findings->count);
    for (size_t i = 0; i < findings->count; i++)
        members[i].finding = &findings->items[i];
    join_all(arena, members, findings->count);

    Causes causes = {ARENA_ARRAY(arena, Cause, findings->count), 0, findings->count};
    for (size_t i = 0; i < findings->count; i++) {
        Member *top = representative(&members[i]);
        if (!top->cause)
            top->cause = ++causes.count;
        add_to_cause(arena, &causes.items[top->cause - 1], &members[i]);
    }
    VECTOR_SORT(causes, by_importance);
    for (size_t i = 0; i < causes.count; i++) {
        FOR_EACH(const Finding *const, finding, causes.items[i].findings)
            findings->items[*finding - findings->items].cause = i;
    }
    return causes;
}
