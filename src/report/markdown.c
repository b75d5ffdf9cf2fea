/* The report for a pull request or the page of a CI job. A backslash does not keep those services from making a mention
 * or a link of a word, but a code span does, so every word that is not plain prose stands in one. */
#include "report/review.h"

enum {
    SIZE_LIMIT = 65000,  /* GitHub takes 65,536 characters in a comment; its job summaries and GitLab take a million */
    CLOSING_ROOM = 1000, /* for headings, and the lines that say what was left out */
    LONGEST_TEXT = 1000,
    MOST_FAILURES = 10,
};

typedef struct Document {
    Arena *arena;
    const Results *results;
    NameMap path_starts; /* each path up to the letter after each of its blanks */
} Document;

typedef struct Section {
    const char *heading;
    const char *noun; /* of an entry */
    Strings entries;
} Section;

static bool is_one_of(uint8_t letter, const char *set)
{
    return letter && strchr(set, letter);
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
        bool is_in_number = ascii_is_digit(after) && (letter == '.' ? ascii_is_digit(before) : letter == '-' && !i);
        if (!is_letter(letter) && !ascii_is_digit(letter) && !joins_words && !is_in_number)
            return false;
    }
    return true;
}

static const char *code_span(Arena *arena, Bytes text)
{
    size_t longest = 0;
    for (size_t i = 0, run = 0; i < text.size; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    const char *fence = memset(ARENA_ARRAY(arena, char, longest + 2), '`', longest + 1);
    const char *gap = longest ? " " : "";
    return arena_format(arena, "%s%s%s%s%s", fence, gap, arena_string(arena, text), gap, fence);
}

static void print_word(Arena *arena, Bytes word, Buffer *out)
{
    size_t start = bytes_u8(word, 0) == '(';
    size_t end = word.size;
    while (end > start && is_one_of(word.data[end - 1], ".,;:)"))
        end--;
    Bytes core = bytes_slice(word, start, end - start);
    buffer_print(out, start ? "(" : "");
    buffer_append(out, is_prose(core) ? core : text_of(code_span(arena, core)));
    buffer_append(out, bytes_from(word, end));
}

static void learn_path(Document *document, const Source *source)
{
    Bytes path = text_of(source_shown(document->arena, source));
    for (size_t i = 0; i < path.size; i++) {
        if (path.data[i] == ' ')
            name_map_add(&document->path_starts, document->arena, bytes_slice(path, 0, i + 2), source);
    }
}

/* A path is one word, whatever blanks it has. */
static Bytes next_word(const Document *document, Bytes *rest)
{
    size_t start = bytes_u8(*rest, 0) == '(';
    size_t end = bytes_find(*rest, ' ');
    while (end + 1 < rest->size && name_map_find(&document->path_starts, bytes_slice(*rest, start, end + 2 - start)))
        end += 1 + bytes_find(bytes_from(*rest, end + 1), ' ');
    Bytes word = bytes_slice(*rest, 0, end);
    *rest = bytes_from(*rest, end + 1);
    return word;
}

/* The text is printable, and starts a line only if its first word is our own. Advice quotes its commands with backticks
 * already. */
static const char *marked_up(const Document *document, const char *text)
{
    Buffer line = {0};
    Bytes rest = text_of(text);
    while (rest.size && line.size <= LONGEST_TEXT) {
        Bytes command = text_before(bytes_from(rest, 1), '`');
        Bytes after = bytes_from(rest, command.size + 2);
        if (text_starts_with(rest, "`w3dlint ") && command.size + 1 < rest.size && bytes_u8(after, 0) == ' ') {
            buffer_print(&line, code_span(document->arena, command));
            rest = bytes_from(after, 1);
        } else {
            print_word(document->arena, next_word(document, &rest), &line);
        }
        buffer_print(&line, rest.size ? " " : "");
    }
    buffer_print(&line, rest.size ? "..." : "");
    return buffer_keep_string(&line, document->arena);
}

static void print_item(const Document *document, Severity severity, const char *text, const Rule *rule, Buffer *out)
{
    buffer_format(out, severity >= SEVERITY_WARNING ? "- **%s:** %s%s\n" : "- %s: %s%s\n", severity_name(severity),
                  marked_up(document, text), rule ? arena_format(document->arena, " (`%s`)", rule->id) : "");
}

static void print_detail(const Document *document, const char *kind, const char *text, Buffer *out)
{
    if (*text)
        buffer_format(out, "  - %s: %s\n", kind, marked_up(document, text));
}

static Section changes_of(const Document *document)
{
    Arena *arena = document->arena;
    const Results *results = document->results;
    Section section = {"Changes", "review"};
    Reviews reviews = reviews_of(arena, results);
    FOR_EACH(const Review, review, reviews) {
        Buffer entry = {0};
        buffer_format(&entry, "%s#### %s\n", review == reviews.items ? "" : "\n",
                      code_span(arena, text_of(source_shown(arena, review->source))));
        FOR_EACH(const ReviewLine, line, review->lines) {
            print_item(document, line->severity, line->text, line->rule, &entry);
            print_detail(document, "Advice", line->advice, &entry);
        }
        if (review->twins.count)
            buffer_format(&entry, "- %s\n", marked_up(document, same_in_files(arena, &review->twins)));
        VECTOR_PUSH(arena, &section.entries, buffer_keep_string(&entry, arena));
    }
    return section;
}

static Section findings_of(const Document *document)
{
    Arena *arena = document->arena;
    const Results *results = document->results;
    Section section = {"Findings", "cause"};
    FOR_EACH(const Cause, cause, results->causes) {
        if (!cause_is_listed(results, cause))
            continue;
        Buffer entry = {0};
        const char *message =
            arena_format(arena, "%s%s", cause->is_old ? "as before: " : "", cause_in_a_line(arena, cause));
        print_item(document, cause->severity, message, cause->lead->active->rule, &entry);
        print_detail(document, "Advice", finding_advice(arena, cause->lead), &entry);
        Strings extent = cause_extent(arena, cause);
        FOR_EACH(const char *const, sentence, extent)
            print_detail(document, "Where", *sentence, &entry);
        VECTOR_PUSH(arena, &section.entries, buffer_keep_string(&entry, arena));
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

static void print_opening(const Document *document, Buffer *out)
{
    Arena *arena = document->arena;
    const Results *results = document->results;
    buffer_print(out, "## w3dlint\n");
    for (Bytes rest = text_of(summary_in_words(arena, results, true)); rest.size;)
        buffer_format(out, "\n%s\n", marked_up(document, arena_string(arena, text_next(&rest, '\n'))));
    for (size_t i = 0; i < results->failures.count && i < MOST_FAILURES; i++) {
        const PathFailure *failed = &results->failures.items[i];
        const char *cut =
            arena_format(arena, "%.*s: %.*s", LONGEST_TEXT / 2, failed->path, LONGEST_TEXT / 2, failed->message);
        print_item(document, SEVERITY_ERROR, printable(arena, text_of(cut)), NULL,
                   out); /* the cut may split a character */
    }
    if (results->failures.count > MOST_FAILURES)
        buffer_format(out, "- and %zu more\n", results->failures.count - MOST_FAILURES);
}

/* The findings may take half the room, and what the rest leaves. */
void render_markdown(Arena *arena, const Results *results, UNUSED Style style, Buffer *out)
{
    const size_t room = SIZE_LIMIT - CLOSING_ROOM;
    Document document = {arena, results, .path_starts.exact_case = true};
    FOR_EACH(const Source *const, file, results->files)
        learn_path(&document, *file);
    FOR_EACH(const Finding, finding, results->review_notes)
        learn_path(&document, finding->source);
    FOR_EACH(const Finding, finding, results->mended)
        learn_path(&document, finding->source);
    Section mended = {"Mended", "cause", mended_lines(arena, results)};
    FOR_EACH(const char *, line, mended.entries)
        *line = arena_format(arena, "- %s\n", marked_up(&document, *line));
    Section changes = changes_of(&document);
    Section findings = findings_of(&document);
    size_t wanted = size_of(&mended) + size_of(&changes);
    print_opening(&document, out);
    print_section(&findings, room - (wanted < room / 2 ? wanted : room / 2), out);
    print_section(&mended, room, out);
    print_section(&changes, room + CLOSING_ROOM / 2, out);
}
