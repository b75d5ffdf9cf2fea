/* The report as one page that loads nothing and has no script. Its words are laid out first, and pictures take the room
 * that is left, in the order of what matters most. It must read well without its styles too. */
#include "report/html_markup.h"

#include "base/text.h"
#include "report/review.h"

enum {
    PAGE_LIMIT = 9900000, /* the rest of 10 MB is for headings, and for saying what was left out */
    WORDS_LIMIT = 4000000,
    LIST_LIMIT = 100000, /* bytes of any one list */
    MOST_LISTED = 50,
    MOST_FIGURES = 400,
    FIGURES_AT_ONCE = 16,
};

static const char changes_heading[] = "<h2>Changes</h2>\n";
static const char causes_heading[] = "<h2>Causes</h2>\n";
static const char old_heading[] = "<h2>Causes that were there before the change</h2>\n";
static const char unused_heading[] = "<h2>Causes in files that the project's game data does not name</h2>\n"
                                     "<p>The game's own data, or a map, still may.</p>\n";

typedef struct Card {
    const char *heading; /* of its section */
    Severity severity;
    const char *words;
    Figure figure; /* without a model if there is none to show */
    Buffer drawn;
} Card;

typedef struct Page {
    Arena *arena;
    const Results *results;
    VECTOR(Card) cards;
    size_t size;
    size_t changes_left_out;
    size_t causes_left_out;
    size_t figures_left_out;
} Page;

typedef const char *ItemWriter(Arena *arena, const void *context, size_t index);

static void print_list(Arena *arena, size_t count, ItemWriter *item, const void *context, Buffer *out)
{
    size_t limit = out->size + LIST_LIMIT;
    size_t shown = 0;
    buffer_print(out, "<ul>\n");
    for (; shown < count && shown < MOST_LISTED; shown++) {
        const char *text = item(arena, context, shown);
        if (out->size + strlen(text) > limit)
            break;
        buffer_format(out, "<li>%s</li>\n", text);
    }
    if (shown < count)
        buffer_format(out, "<li>and %zu more, which <code>--format text --group none</code> tells</li>\n",
                      count - shown);
    buffer_print(out, "</ul>\n");
}

static const char *at_place(Arena *arena, const char *place, const char *text)
{
    return arena_format(arena, "<code>%s</code>: %s", html_text(arena, place), html_text(arena, text));
}

static const char *text_item(Arena *arena, const void *texts, size_t index)
{
    return html_text(arena, ((const char *const *)texts)[index]);
}

static const char *failure_item(Arena *arena, const void *failures, size_t index)
{
    const PathFailure *failed = (const PathFailure *)failures + index;
    return at_place(arena, failed->path, failed->message);
}

static const char *repair_item(Arena *arena, const void *notes, size_t index)
{
    const RepairNote *note = (const RepairNote *)notes + index;
    const char *text = arena_format(arena, "%s [%s]", note->label ? note->label : "the file", note->rule->id);
    if (note->dropped_because)
        text = arena_format(arena, "%s was not repaired, because %s", text, note->dropped_because);
    else if (note->stales_index)
        text = arena_format(arena, "%s. Rebuild asset.dat after this repair", text);
    return at_place(arena, source_shown(arena, note->source), text);
}

static const char *finding_item(Arena *arena, const void *cause, size_t index)
{
    const Finding *finding = ((const Cause *)cause)->findings.items[index];
    return at_place(arena, finding_place(arena, finding), finding_headline(arena, finding));
}

/* Takes the words. Returns whether there was room for them within the limit. */
static bool add_card(Page *page, Card card, Buffer *words, size_t limit)
{
    const size_t frame = 64;
    bool fits = page->size + words->size <= limit;
    if (fits) {
        card.words = arena_string(page->arena, buffer_bytes(words));
        page->size += words->size + frame;
        VECTOR_PUSH(page->arena, &page->cards, card);
    }
    buffer_release(words);
    return fits;
}

static void print_review(Arena *arena, const Review *review, Buffer *out)
{
    buffer_format(out, "<h3>%s</h3>\n<ul>\n", html_text(arena, source_shown(arena, review->source)));
    FOR_EACH(const ReviewLine, line, review->lines) {
        const char *severity = severity_name(line->severity);
        buffer_format(out, "<li class=\"%s\"><b>%s:</b> %s <small>%s</small>%s%s</li>\n", severity, severity,
                      html_text(arena, line->text), line->rule ? line->rule->id : "", *line->advice ? "<br>" : "",
                      html_advice(arena, line->advice));
    }
    buffer_print(out, "</ul>\n");
}

/* Only the changes that can do harm: to mark all would hide how the model looks now. */
static void mark_changes(Page *page)
{
    NameMap figures = {.exact_case = true};
    FOR_EACH(Card, card, page->cards)
        name_map_add(&figures, page->arena, text_of(card->figure.finder->path), &card->figure);
    FOR_EACH(const Finding, finding, page->results->findings) {
        Figure *figure = name_map_find(&figures, text_of(finding->source->path));
        if (figure && finding->severity >= SEVERITY_WARNING && rule_compares(finding->active->rule))
            VECTOR_PUSH(page->arena, &figure->marked, finding);
    }
}

/* They leave half of the room to the causes. */
static void add_changes(Page *page)
{
    Reviews reviews = reviews_of(page->arena, page->results);
    FOR_EACH(const Review, review, reviews) {
        Buffer words = {0};
        print_review(page->arena, review, &words);
        Figure figure = {review->source, kind_is_model(review->source->kind) ? review->source : NULL};
        if (!add_card(page, (Card){changes_heading, review->severity, .figure = figure}, &words, WORDS_LIMIT / 2))
            break;
    }
    page->changes_left_out = reviews.count - page->cards.count;
    mark_changes(page);
}

static Figure figure_of_cause(Arena *arena, const Cause *cause)
{
    const Finding *lead = cause->lead;
    const Source *model = kind_is_model(lead->source->kind) ? lead->source : lead->blame.file;
    Figure figure = {lead->source, model && kind_is_model(model->kind) ? model : NULL};
    FOR_EACH(const Finding *const, finding, cause->findings) {
        if ((*finding)->source == model || ((*finding)->line && (*finding)->blame.file == model))
            VECTOR_PUSH(arena, &figure.marked, *finding);
    }
    return figure;
}

static void print_cause(Arena *arena, const Cause *cause, Buffer *out)
{
    buffer_format(out, "<h3><b>%s:</b> %s</h3>\n<p><small>", severity_name(cause->severity),
                  html_text(arena, cause_message(arena, cause)));
    if (!cause_has_headline(cause))
        buffer_format(out, "<code>%s</code> &middot; ", html_text(arena, finding_place(arena, cause->lead)));
    buffer_format(out, "%s</small></p>\n<p>%s</p>\n", cause->lead->active->rule->id,
                  html_advice(arena, finding_advice(arena, cause->lead)));
    Strings extent = cause_extent(arena, cause);
    FOR_EACH(const char *const, sentence, extent)
        buffer_format(out, "<p>%s</p>\n", html_text(arena, *sentence));
    if (cause->findings.count < 2)
        return;
    buffer_format(out, "<details><summary>%zu findings in %zu file%s</summary>", cause->findings.count, cause->files,
                  plural(cause->files));
    print_list(arena, cause->findings.count, finding_item, cause, out);
    buffer_print(out, "</details>\n");
}

/* Once one has found no room, none of those that matter less gets any. */
static void add_causes(Page *page)
{
    FOR_EACH(const Cause, cause, page->results->causes) {
        if (!cause_is_listed(page->results, cause))
            continue;
        if (page->causes_left_out) {
            page->causes_left_out++;
            continue;
        }
        Buffer words = {0};
        print_cause(page->arena, cause, &words);
        bool is_unused = cause->used == USED_NO && !page->results->is_of_change;
        Card card = {cause->is_old ? old_heading
                     : is_unused   ? unused_heading
                                   : causes_heading,
                     cause->severity, .figure = figure_of_cause(page->arena, cause)};
        page->causes_left_out = !add_card(page, card, &words, WORDS_LIMIT);
    }
}

/* Keeps the figure if it fits and all before it did. Returns whether so. */
static bool place_figure(Page *page, Card *card, bool has_room)
{
    html_print_figure(page->arena, &card->figure, &card->drawn);
    buffer_release(&card->figure.before.png);
    buffer_release(&card->figure.after.png);
    if (!has_room || page->size + card->drawn.size > PAGE_LIMIT) {
        buffer_release(&card->drawn);
        return false;
    }
    page->size += card->drawn.size;
    page->figures_left_out--;
    return true;
}

/* A few at a time, since a picture's size is known only once it is drawn. */
static void draw_figures(Page *page)
{
    VECTOR(Card *) cards = {0};
    VECTOR(Figure *) figures = {0};
    FOR_EACH(Card, card, page->cards) {
        if (card->figure.model) {
            VECTOR_PUSH(page->arena, &cards, card);
            VECTOR_PUSH(page->arena, &figures, &card->figure);
        }
    }
    const Illustrator *illustrator = &page->results->illustrator;
    page->figures_left_out = figures.count;
    bool has_room = true;
    for (size_t first = 0; has_room && first < figures.count && first < MOST_FIGURES; first += FIGURES_AT_ONCE) {
        size_t count = figures.count - first < FIGURES_AT_ONCE ? figures.count - first : FIGURES_AT_ONCE;
        illustrator->draw(illustrator->context, &figures.items[first], count);
        for (size_t i = first; i < first + count; i++)
            has_room = place_figure(page, cards.items[i], has_room);
    }
}

static void print_opening(Arena *arena, const Results *results, Buffer *out)
{
    Buffer summary = {0};
    print_summary(results, true, &summary);
    Bytes rest = buffer_bytes(&summary);
    const char *title = html_text(arena, arena_string(arena, text_before(text_before(rest, '\n'), ';')));
    html_print_head(arena_format(arena, "w3dlint: %s", title), out);
    buffer_print(out, "<h1>w3dlint report</h1>\n");
    while (rest.size)
        buffer_format(out, "<p>%s</p>\n", html_text(arena, arena_string(arena, text_next(&rest, '\n'))));
    buffer_release(&summary);
    if (results->failures.count)
        print_list(arena, results->failures.count, failure_item, results->failures.items, out);
    Strings mended = mended_lines(arena, results);
    if (mended.count) {
        buffer_print(out, "<h2>Mended</h2>\n");
        print_list(arena, mended.count, text_item, mended.items, out);
    }
    if (results->repairs.count) {
        buffer_print(out, "<details><summary>Repairs</summary>");
        print_list(arena, results->repairs.count, repair_item, results->repairs.items, out);
        buffer_print(out, "</details>\n");
    }
}

static void print_tallies(Arena *arena, const Results *results, Style style, Buffer *out)
{
    Tallies tallies = tally_by_rule(arena, results);
    if (!tallies.count)
        return;
    buffer_format(out,
                  "<details%s><summary>Findings by rule</summary><table>\n"
                  "<tr><th>Findings</th><th>Files</th><th>Rule</th></tr>\n",
                  style.statistics ? " open" : "");
    FOR_EACH(const Tally, tally, tallies)
        buffer_format(out,
                      "<tr><td class=\"count\">%zu</td><td class=\"count\">%zu</td>"
                      "<td>%s <small>%s</small></td></tr>\n",
                      tally->findings, tally->files, html_text(arena, tally->rule->summary), tally->rule->id);
    buffer_print(out, "</table></details>\n");
}

static void print_omission(size_t count, const char *noun, const char *remedy, Buffer *out)
{
    if (count)
        buffer_format(out, "<p><strong>Left out</strong> to keep this page small: the last %zu %s%s. %s.</p>\n", count,
                      noun, plural(count), remedy);
}

static void print_cards(const Page *page, Buffer *out)
{
    FOR_EACH(Card, card, page->cards) {
        bool starts_section = card == page->cards.items || card[-1].heading != card->heading;
        buffer_format(out, "%s<article class=\"%s\"><div>\n%s</div>\n", starts_section ? card->heading : "<hr>",
                      severity_name(card->severity), card->words);
        buffer_append(out, buffer_bytes(&card->drawn));
        buffer_print(out, "</article>\n");
        buffer_release(&card->drawn);
    }
}

void render_html(Arena *arena, const Results *results, Style style, Buffer *out)
{
    print_opening(arena, results, out);
    print_tallies(arena, results, style, out);
    Page page = {arena, results, .size = out->size};
    add_changes(&page);
    add_causes(&page);
    size_t size_of_words = page.size;
    draw_figures(&page);
    if (page.size > size_of_words)
        html_print_legend(out);
    print_omission(page.changes_left_out, "changed file", "<code>--format text</code> has all", out);
    print_omission(page.causes_left_out, "cause", "<code>--format text</code> has all", out);
    print_omission(page.figures_left_out, "picture", "<code>--picture FILE -o OUT.png</code> draws any model", out);
    print_cards(&page, out);
    buffer_print(out, "</body>\n</html>\n");
}
