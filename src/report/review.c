#include "report/review.h"

#include "base/path.h"

enum {
    MOST_REVIEW_LINES = 17, /* with their advice; a heading, the files that changed alike and a gap make 20 */
    MOST_LINES_OF_A_TOPIC = 4,
    MOST_MENDED_LINES = 10,
};

typedef VECTOR(Group) Groups;

/* A file's findings of one rule and severity. */
typedef struct Topic {
    const Finding *first;
    Groups wordings; /* those with one message, the commonest first */
    size_t findings;
    size_t lines; /* that it is given */
} Topic;

typedef VECTOR(Topic) Topics;

typedef int Comparer(const Finding *a, const Finding *b);

static int by_file(const Finding *a, const Finding *b)
{
    return strcmp(a->source->path, b->source->path);
}

static int by_topic(const Finding *a, const Finding *b)
{
    int order = ORDER_OF(b->severity, a->severity);
    return order ? order : ORDER_OF(a->active->number, b->active->number);
}

static int by_message(const Finding *a, const Finding *b)
{
    return strcmp(a->message, b->message);
}

static int by_all(const void *a, const void *b)
{
    const Finding *first = *(const Finding *const *)a;
    const Finding *second = *(const Finding *const *)b;
    int order = by_file(first, second);
    order = order ? order : by_topic(first, second);
    order = order ? order : by_message(first, second);
    return order ? order : subject_compare(first->subject, second->subject);
}

static Groups split(Arena *arena, Group whole, Comparer *compare)
{
    Groups parts = {0};
    FOR_EACH(const Finding *const, finding, whole) {
        if (!parts.count || compare(finding[-1], *finding) != 0)
            VECTOR_PUSH(arena, &parts, (Group){finding});
        VECTOR_LAST(parts)->count++;
    }
    return parts;
}

static int by_length(const void *a, const void *b)
{
    const Group *first = a;
    const Group *second = b;
    int order = ORDER_OF(second->count, first->count);
    order = order ? order : subject_compare(first->items[0]->subject, second->items[0]->subject);
    return order ? order : ORDER_OF(first->items, second->items);
}

static bool is_a_fault(const Topic *topic)
{
    return topic->first->severity >= SEVERITY_WARNING;
}

static int by_urgency(const void *a, const void *b)
{
    const Finding *first = ((const Topic *)a)->first;
    const Finding *second = ((const Topic *)b)->first;
    int order = ORDER_OF(second->severity, first->severity);
    if (!order && !is_a_fault(a))
        order = ORDER_OF(second->active->rule->sums_up, first->active->rule->sums_up);
    order = order ? order : ORDER_OF(second->harm, first->harm);
    return order ? order : by_topic(first, second);
}

static Topics topics_of(Arena *arena, Group file)
{
    Topics topics = {0};
    Groups groups = split(arena, file, by_topic);
    FOR_EACH(const Group, group, groups) {
        Groups wordings = split(arena, *group, by_message);
        VECTOR_SORT(wordings, by_length);
        VECTOR_PUSH(arena, &topics, (Topic){group->items[0], wordings, group->count});
    }
    VECTOR_SORT(topics, by_urgency);
    return topics;
}

/* Each topic gets a line before any gets a second. A fault's first comes with one of advice. */
static void share_out_lines(const Topics *topics)
{
    size_t room = MOST_REVIEW_LINES - 1; /* the last may have to count the rest */
    for (size_t round = 0; round < MOST_LINES_OF_A_TOPIC; round++) {
        FOR_EACH(Topic, topic, *topics) {
            size_t cost = round >= topic->wordings.count ? 0 : !round && is_a_fault(topic) ? 2 : 1;
            if (cost > room)
                return;
            room -= cost;
            topic->lines += cost > 0;
        }
    }
}

/* The first finding of the wordings from `start` to `end`, and the names of the others. */
static const char *told_together(Arena *arena, const Group *start, const Group *end)
{
    const Finding *first = start->items[0];
    Strings others = {0};
    for (const Group *wording = start; wording != end; wording++) {
        FOR_EACH(const Finding *const, finding, *wording) {
            const char *label = (*finding)->label ? (*finding)->label : "the file";
            if (*finding != first)
                VECTOR_PUSH(arena, &others, label);
        }
    }
    const char *headline = finding_headline(arena, first);
    if (!others.count)
        return headline;
    return arena_format(arena, "%s. %s %s", headline,
                        end - start == 1 ? "The same for" : "Changes of this kind also in",
                        briefly_listed(arena, &others));
}

static Review review_of(Arena *arena, Group file)
{
    Review review = {file.items[0]->source, file.items[0]->severity, file};
    Topics topics = topics_of(arena, file);
    share_out_lines(&topics);
    size_t left_out = 0;
    FOR_EACH(const Topic, topic, topics) {
        left_out += topic->lines ? 0 : topic->findings;
        for (size_t i = 0; i < topic->lines; i++) {
            bool is_last = i + 1 == topic->lines;
            const Group *wordings = topic->wordings.items;
            VECTOR_PUSH(
                arena, &review.lines,
                (ReviewLine){topic->first->severity, topic->first->active->rule,
                             told_together(arena, &wordings[i], &wordings[is_last ? topic->wordings.count : i + 1]),
                             is_last && is_a_fault(topic) ? finding_advice(arena, topic->first) : ""});
        }
    }
    if (left_out)
        VECTOR_PUSH(arena, &review.lines,
                    (ReviewLine){SEVERITY_INFO, NULL,
                                 arena_format(arena, "%zu more change%s; --group none --min-severity info lists all",
                                              left_out, plural(left_out)),
                                 ""});
    return review;
}

static int by_severity_and_path(const void *a, const void *b)
{
    const Review *first = a;
    const Review *second = b;
    int order = ORDER_OF(second->severity, first->severity);
    return order ? order : strcmp(first->source->path, second->source->path);
}

static void append_without(Buffer *key, const char *text, Bytes name)
{
    for (Bytes rest = text_of(text); rest.size;) {
        bool is_name = name.size && text_equal(bytes_slice(rest, 0, name.size), name);
        buffer_append(key, is_name ? text_of("\t") : bytes_slice(rest, 0, 1));
        rest = bytes_from(rest, is_name ? name.size : 1);
    }
    buffer_print(key, "\n");
}

/* All that is known of a file's change, without the name that the file shares with its model or animation. */
static Bytes likeness_of(Arena *arena, Group file)
{
    Bytes name = path_stem(file.items[0]->source->location);
    Buffer key = {0};
    FOR_EACH(const Finding *const, finding, file) {
        buffer_format(&key, "%zu %d ", (*finding)->active->number, (int)(*finding)->severity);
        append_without(&key, finding_headline(arena, *finding), name);
    }
    return buffer_keep(&key, arena);
}

static void drop_repeated_advice(Arena *arena, const Reviews *reviews)
{
    NameMap given = {0};
    FOR_EACH(const Review, review, *reviews) {
        FOR_EACH(ReviewLine, line, review->lines) {
            if (name_map_add(&given, arena, text_of(line->advice), line))
                line->advice = "";
        }
    }
}

Reviews reviews_of(Arena *arena, const Results *results)
{
    VECTOR(const Finding *) changes = {0};
    FOR_EACH(const Finding, finding, results->findings) {
        if (rule_compares(finding->active->rule))
            VECTOR_PUSH(arena, &changes, finding);
    }
    FOR_EACH(const Finding, note, results->review_notes)
        VECTOR_PUSH(arena, &changes, note);
    VECTOR_SORT(changes, by_all);

    Groups files = split(arena, (Group){changes.items, changes.count}, by_file);
    Reviews reviews = {ARENA_ARRAY(arena, Review, files.count), .capacity = files.count};
    NameMap by_likeness = {0};
    FOR_EACH(const Group, file, files) {
        Review *twin = name_map_add(&by_likeness, arena, likeness_of(arena, *file), &reviews.items[reviews.count]);
        if (twin)
            VECTOR_PUSH(arena, &twin->twins, source_shown(arena, file->items[0]->source));
        else
            reviews.items[reviews.count++] = review_of(arena, *file);
    }
    VECTOR_SORT(reviews, by_severity_and_path);
    drop_repeated_advice(arena, &reviews);
    return reviews;
}

bool cause_is_listed(const Results *results, const Cause *cause)
{
    FOR_EACH(const Finding *const, finding, cause->findings) {
        if (!rule_compares((*finding)->active->rule))
            return !cause->is_old || cause->severity >= results->fail_on;
    }
    return false;
}

Strings mended_lines(Arena *arena, const Results *results)
{
    Findings findings = results->mended;
    VECTOR_UNSHARE(arena, &findings);
    Causes causes = causes_of(arena, &findings);
    Strings lines = {0};
    for (size_t i = 0; i < causes.count && i < MOST_MENDED_LINES; i++)
        VECTOR_PUSH(arena, &lines, cause_in_a_line(arena, &causes.items[i]));
    if (lines.count < causes.count)
        VECTOR_PUSH(arena, &lines, arena_format(arena, "and %zu more", causes.count - lines.count));
    return lines;
}
