/* The report for a pull request or the page of a CI job. A backslash does not keep those services from making a mention
 * or a link of a word, but a code span does, so every word that is not plain prose stands in one. */
#include "report/review.h"

#include "base/escape.h"
#include "base/text.h"

enum {
    SIZE_LIMIT = 65000,  /* GitHub takes 65,536 characters in a comment; its job summaries and GitLab take a million */
    CLOSING_ROOM = 1000, /* for headings, and the lines that say what was left out */
    LONGEST_TEXT = 1000,
    MOST_MISHAPS = 10,
};

typedef struct Section {
    const char *heading;
    const char *noun; /* of an entry */
    Strings entries;
} Section;

static bool is_one_of(uint8_t letter, const char *set)
{
    return letter && strchr(set, letter);
}

static bool is_digit(uint8_t letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_letter(uint8_t letter)
{
    return ascii_lower(letter) >= 'a' && ascii_lower(letter) <= 'z';
}

/* Such as "two-sided", "game's" and "-0.5", but not "GH-12" or "www.example.com". */
static bool is_prose(Bytes word)
{
    for (size_t i = 0; i < word.size; i++) {
        uint8_t letter = word.data[i];
        uint8_t before = i ? word.data[i - 1] : 0;
        uint8_t after = bytes_u8(word, i + 1);
        bool joins_words = is_one_of(letter, "-'") && is_letter(before) && is_letter(after);
        bool is_in_number = is_digit(after) && (letter == '.' ? is_digit(before) : letter == '-' && !i);
        if (!is_letter(letter) && !is_digit(letter) && !joins_words && !is_in_number)
            return false;
    }
    return true;
}

static void print_backticks(size_t count, Buffer *out)
{
    while (count--)
        buffer_print(out, "`");
}

static void print_code(Bytes text, Buffer *out)
{
    size_t longest = 0;
    for (size_t i = 0, run = 0; i < text.size; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    print_backticks(longest + 1, out);
    buffer_print(out, longest ? " " : "");
    buffer_append(out, text);
    buffer_print(out, longest ? " " : "");
    print_backticks(longest + 1, out);
}

static void print_word(Bytes word, Buffer *out)
{
    size_t start = bytes_u8(word, 0) == '(';
    size_t end = word.size;
    while (end > start && is_one_of(word.data[end - 1], ".,;:)"))
        end--;
    Bytes core = bytes_slice(word, start, end - start);
    buffer_print(out, start ? "(" : "");
    if (is_prose(core))
        buffer_append(out, core);
    else
        print_code(core, out);
    buffer_append(out, bytes_from(word, end));
}

/* The text is printable, and starts a line only if its first word is our own. Advice quotes its commands with backticks
 * already. */
static void print_text(const char *text, Buffer *out)
{
    size_t start = out->size;
    for (Bytes rest = text_of(text); rest.size;) {
        Bytes command = text_before(bytes_from(rest, 1), '`');
        Bytes behind = bytes_from(rest, command.size + 2);
        if (out->size - start > LONGEST_TEXT) {
            buffer_print(out, "...");
            return;
        }
        if (text_starts_with(rest, "`w3dlint ") && command.size + 1 < rest.size && bytes_u8(behind, 0) == ' ') {
            print_code(command, out);
            rest = bytes_from(behind, 1);
        } else {
            print_word(text_next(&rest, ' '), out);
        }
        buffer_print(out, rest.size ? " " : "");
    }
}

static void print_item(Severity severity, const char *text, const Rule *rule, Buffer *out)
{
    buffer_format(out, severity >= SEVERITY_WARNING ? "- **%s:** " : "- %s: ", severity_name(severity));
    print_text(text, out);
    if (rule)
        buffer_format(out, " (`%s`)", rule->id);
    buffer_print(out, "\n");
}

static void print_detail(const char *kind, const char *text, Buffer *out)
{
    if (!*text)
        return;
    buffer_format(out, "  - %s: ", kind);
    print_text(text, out);
    buffer_print(out, "\n");
}

static void add_entry(Arena *arena, Section *section, Buffer *entry)
{
    VECTOR_PUSH(arena, &section->entries, arena_string(arena, buffer_bytes(entry)));
    buffer_release(entry);
}

static Section changes_of(Arena *arena, const Results *results)
{
    Section section = {"Changes", "review"};
    Reviews reviews = reviews_of(arena, results);
    FOR_EACH(const Review, review, reviews) {
        Buffer entry = {0};
        buffer_print(&entry, review == reviews.items ? "#### " : "\n#### ");
        print_code(text_of(source_shown(arena, review->source)), &entry);
        buffer_print(&entry, "\n");
        FOR_EACH(const ReviewLine, line, review->lines) {
            print_item(line->severity, line->text, line->rule, &entry);
            print_detail("Advice", line->advice, &entry);
        }
        if (review->twins.count) {
            buffer_print(&entry, "- ");
            print_text(review_extent(arena, review), &entry);
            buffer_print(&entry, "\n");
        }
        add_entry(arena, &section, &entry);
    }
    return section;
}

static Section findings_of(Arena *arena, const Results *results)
{
    Section section = {"Findings", "cause"};
    FOR_EACH(const Cause, cause, results->causes) {
        if (cause_is_reviewed(cause))
            continue;
        Buffer entry = {0};
        const char *message = cause_message(arena, cause);
        if (!cause_has_headline(cause))
            message = arena_format(arena, "%s: %s", finding_place(arena, cause->lead), message);
        print_item(cause->severity, message, cause->lead->active->rule, &entry);
        print_detail("Advice", finding_advice(arena, cause->lead), &entry);
        Strings extent = cause_extent(arena, cause);
        FOR_EACH(const char *const, sentence, extent)
            print_detail("Where", *sentence, &entry);
        add_entry(arena, &section, &entry);
    }
    return section;
}

static size_t size_of(const Section *section)
{
    size_t size = 0;
    FOR_EACH(const char *const, entry, section->entries)
        size += strlen(*entry);
    return size;
}

/* Entries go in for as long as the report stays within `limit`. */
static void print_section(const Section *section, size_t limit, Buffer *out)
{
    if (!section->entries.count)
        return;
    buffer_format(out, "\n### %s\n\n", section->heading);
    size_t left = section->entries.count;
    FOR_EACH(const char *const, entry, section->entries) {
        if (out->size + strlen(*entry) > limit)
            break;
        buffer_print(out, *entry);
        left--;
    }
    if (left)
        buffer_format(out,
                      "\nLeft out for lack of room: %zu %s%s, none worse than those above. `--format text` has all.\n",
                      left, section->noun, plural(left));
}

static void print_opening(Arena *arena, const Results *results, Buffer *out)
{
    Buffer summary = {0};
    print_summary(results, &summary);
    buffer_print(out, "## w3dlint\n");
    for (Bytes rest = buffer_bytes(&summary); rest.size;) {
        buffer_print(out, "\n");
        print_text(arena_string(arena, text_next(&rest, '\n')), out);
        buffer_print(out, "\n");
    }
    buffer_release(&summary);
    for (size_t i = 0; i < results->mishaps.count && i < MOST_MISHAPS; i++) {
        const Mishap *mishap = &results->mishaps.items[i];
        const char *cut =
            arena_format(arena, "%.*s: %.*s", LONGEST_TEXT / 2, mishap->path, LONGEST_TEXT / 2, mishap->message);
        print_item(SEVERITY_ERROR, printable(arena, text_of(cut)), NULL, out); /* the cut may split a character */
    }
    if (results->mishaps.count > MOST_MISHAPS)
        buffer_format(out, "- and %zu more\n", results->mishaps.count - MOST_MISHAPS);
}

/* Each section may take half the room, and what the other leaves. */
void render_markdown(Arena *arena, const Results *results, Style style, Buffer *out)
{
    (void)style;
    const size_t room = SIZE_LIMIT - CLOSING_ROOM;
    Section changes = changes_of(arena, results);
    Section findings = findings_of(arena, results);
    size_t kept_for_findings = size_of(&findings) < room / 2 ? size_of(&findings) : room / 2;
    print_opening(arena, results, out);
    print_section(&changes, room - kept_for_findings, out);
    print_section(&findings, room + CLOSING_ROOM / 2, out);
}
