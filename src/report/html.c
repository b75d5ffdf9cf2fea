/* The report as one page that loads nothing and has no script. Its words are laid out first, and pictures take the room
 * that is left, in the order of what matters most. It must read well without its styles too. */
#include "report/review.h"

#include <libxml/entities.h>
#include <libxml/xmlmemory.h>
#include <libxml/xmlwriter.h>

#include "base/memory.h"

enum {
    PAGE_LIMIT = 9900000, /* the rest of 10 MB is for headings, and for saying what was left out */
    WORDS_LIMIT = 4000000,
    LIST_LIMIT = 100000, /* bytes of any one list */
    MOST_LISTED = 50,
    MOST_FIGURES = 400,
    FIGURES_AT_ONCE = 16,
};

static const char style_sheet[] =
    ":root{--page:#f6f7f9;--card:#fff;--ink:#1c2128;--faint:#57606a;--line:#d0d7de;--link:#0b5cc4;"
    "--error:#c21f2c;--warning:#8a5a00;--info:#0b5cc4}\n"
    "@media(prefers-color-scheme:dark){:root{--page:#14171c;--card:#1e232b;--ink:#e3e8ee;--faint:#a3adb8;"
    "--line:#3a424d;--link:#7db7ff;--error:#ff8a84;--warning:#e8bb4d;--info:#7db7ff}}\n"
    "body{max-width:64rem;margin:0 auto;padding:.75rem;font:1rem/1.45 system-ui,sans-serif;"
    "background:var(--page);color:var(--ink);overflow-wrap:anywhere}\n"
    "h1{font-size:1.5rem}h2{font-size:1.25rem;margin-top:2rem}h3{font-size:1rem;margin:0}\n"
    "p,ul,details{margin:.5rem 0}ul{padding-left:1.25rem}li{margin:.25rem 0}\n"
    "a,summary{color:var(--link)}summary{cursor:pointer;padding:.25rem 0}\n"
    "code{font:.9em ui-monospace,Consolas,monospace}small,figcaption{font-size:.875rem;color:var(--faint)}\n"
    "table{border-collapse:collapse}td,th{padding:.25rem .5rem;text-align:left;vertical-align:top;"
    "border-top:1px solid var(--line)}th,.count{white-space:nowrap}.count{text-align:right}\n"
    ".error{--severity:var(--error)}.warning{--severity:var(--warning)}.info{--severity:var(--info)}"
    "b{color:var(--severity)}\n"
    "article{display:flex;flex-wrap:wrap;gap:.5rem 1rem;margin:.75rem 0;padding:.75rem;background:var(--card);"
    "border:1px solid var(--line);border-left:4px solid var(--severity);border-radius:6px}\n"
    "article>div{flex:999 1 20rem;min-width:0}article>.pair{flex-basis:100%;display:flex;flex-wrap:wrap;gap:.5rem}\n"
    "figure{flex:1 1 22rem;max-width:480px;margin:0}.pair figure{flex-basis:16rem}"
    ".pair p{width:100%;margin:0}\n"
    "img{display:block;width:100%;aspect-ratio:4/3;border-radius:4px}\n"
    ".unstyled,hr{display:none}\n";

static const char legend[] = "<details><summary>How to read the pictures</summary><ul>\n"
                             "<li>Yellow and black stripes: the triangles that are meant.</li>\n"
                             "<li>A yellow dot, ring or frame: a vertex, a bone or a collision box.</li>\n"
                             "<li>Orange with a white outline: the whole mesh is meant.</li>\n"
                             "<li>Magenta: the texture is missing.</li>\n"
                             "<li>Plain grey: the texture could not be read. It may be the game's own.</li>\n"
                             "<li>Blue: the player's colour.</li>\n"
                             "</ul></details>\n";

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

/* Every text that is not the program's own goes through this. It takes a printable one. */
static const char *html_text(Arena *arena, const char *text)
{
    xmlChar *escaped = xmlEncodeSpecialChars(NULL, (const xmlChar *)text);
    if (!escaped)
        out_of_memory();
    const char *kept = arena_string(arena, text_of((const char *)escaped));
    xmlFree(escaped);
    return kept;
}

/* The same, with the commands that advice quotes set as code. */
static const char *html_advice(Arena *arena, const char *advice)
{
    const char *text = html_text(arena, advice);
    const char *start = strstr(text, "`w3dlint ");
    const char *end = start ? strchr(start + 1, '`') : NULL;
    if (!end)
        return text;
    return arena_format(arena, "%.*s<code>%.*s</code>%s", (int)(start - text), text, (int)(end - start - 1), start + 1,
                        end + 1);
}

/* It comes in lines, which browsers join. */
static void print_base64(Bytes bytes, Buffer *out)
{
    xmlBufferPtr text = xmlBufferCreate();
    xmlTextWriterPtr writer = text ? xmlNewTextWriterMemory(text, 0) : NULL;
    if (xmlTextWriterWriteBase64(writer, (const char *)bytes.data, 0, (int)bytes.size) < 0 ||
        xmlTextWriterFlush(writer) < 0)
        out_of_memory();
    xmlFreeTextWriter(writer);
    buffer_append(out, (Bytes){xmlBufferContent(text), (size_t)xmlBufferLength(text)});
    xmlBufferFree(text);
}

/* The image states no size, so that one which is blocked leaves no hole. */
static void print_panel(Arena *arena, const Panel *panel, const char *caption, Buffer *out)
{
    buffer_print(out, "<figure>");
    if (panel->png.size) {
        buffer_print(out, "<img alt=\"A picture of the model\" src=\"data:image/png;base64,");
        print_base64(buffer_bytes(&panel->png), out);
        buffer_print(out, "\">");
    }
    buffer_format(out, "<figcaption>%s", caption);
    FOR_EACH(const char *const, remark, panel->remarks)
        buffer_format(out, "<br>%s", html_text(arena, *remark));
    buffer_print(out, "</figcaption></figure>\n");
}

static void print_figure(Arena *arena, const Figure *figure, Buffer *out)
{
    const char *name = html_text(arena, source_shown(arena, figure->model));
    if (!figure->is_compared) {
        print_panel(arena, &figure->after, name, out);
        return;
    }
    buffer_print(out, "<div class=\"pair\">\n");
    print_panel(arena, &figure->before, "<strong>Before</strong>", out);
    print_panel(arena, &figure->after, "<strong>After</strong>", out);
    buffer_format(out, "<p><small>%s</small></p></div>\n", name);
}

/* The items are markup, and the first of `count`. Without any, it prints nothing around them either. */
static void print_list(const char *before, const Strings *items, size_t count, const char *after, Buffer *out)
{
    if (!count)
        return;
    buffer_print(out, before);
    size_t limit = out->size + LIST_LIMIT;
    size_t shown = 0;
    buffer_print(out, "<ul>\n");
    while (shown < items->count && shown < MOST_LISTED && out->size + strlen(items->items[shown]) <= limit)
        buffer_format(out, "<li>%s</li>\n", items->items[shown++]);
    if (shown < count)
        buffer_format(out, "<li>and %zu more, which <code>--format text --group none</code> tells</li>\n",
                      count - shown);
    buffer_format(out, "</ul>\n%s", after);
}

static const char *at_place(Arena *arena, const char *place, const char *text)
{
    return arena_format(arena, "<code>%s</code>: %s", html_text(arena, place), html_text(arena, text));
}

static const char *repair_item(Arena *arena, const RepairNote *note)
{
    const char *text = arena_format(arena, "%s [%s]", note->label ? note->label : "the file", note->rule->id);
    if (note->dropped_because)
        text = arena_format(arena, "%s was not repaired, because %s", text, note->dropped_because);
    else if (note->stales_index)
        text = arena_format(arena, "%s. Rebuild asset.dat after this repair", text);
    return at_place(arena, source_shown(arena, note->source), text);
}

/* Returns whether there was room for its words within the limit. */
static bool add_card(Page *page, Card card, size_t limit)
{
    const size_t frame = 64;
    if (page->size + strlen(card.words) > limit)
        return false;
    page->size += strlen(card.words) + frame;
    VECTOR_PUSH(page->arena, &page->cards, card);
    return true;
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
    if (review->twins.count)
        buffer_format(out, "<li>%s</li>\n", html_text(arena, same_in_files(arena, &review->twins)));
    buffer_print(out, "</ul>\n");
}

/* They leave half of the room to the causes. */
static void add_changes(Page *page)
{
    Reviews reviews = reviews_of(page->arena, page->results);
    FOR_EACH(const Review, review, reviews) {
        Buffer words = {0};
        print_review(page->arena, review, &words);
        Figure figure = {review->source, kind_is_model(review->source->kind) ? review->source : NULL};
        /* Only the changes that can do harm: to mark all would hide how the model looks now. */
        FOR_EACH(const Finding *const, finding, review->findings) {
            if ((*finding)->severity >= SEVERITY_WARNING && !(*finding)->is_for_review)
                VECTOR_PUSH(page->arena, &figure.marked, *finding);
        }
        if (!add_card(page, (Card){changes_heading, review->severity, buffer_keep_string(&words, page->arena), figure},
                      WORDS_LIMIT / 2))
            break;
    }
    page->changes_left_out = reviews.count - page->cards.count;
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
    Strings items = {0};
    for (size_t i = 0; i < cause->findings.count && i < MOST_LISTED; i++) {
        const Finding *finding = cause->findings.items[i];
        VECTOR_PUSH(arena, &items, at_place(arena, finding_place(arena, finding), finding_headline(arena, finding)));
    }
    print_list("", &items, cause->findings.count, "</details>\n", out);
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
                     cause->severity, buffer_keep_string(&words, page->arena), figure_of_cause(page->arena, cause)};
        page->causes_left_out = !add_card(page, card, WORDS_LIMIT);
    }
}

/* Keeps the figure if it fits and all before it did. Returns whether so. */
static bool place_figure(Page *page, Card *card, bool has_room)
{
    print_figure(page->arena, &card->figure, &card->drawn);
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

/* Jenkins blocks a page's own styles and pictures. Only then does the remark on that show, which the styles hide. */
static void print_head(const char *title, Buffer *out)
{
    buffer_format(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" "
                  "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta name=\"color-scheme\" content=\"light dark\">\n"
                  "<title>w3dlint: %s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
                  "<p class=\"unstyled\"><i>This page is shown without its styles, and perhaps without its pictures. "
                  "To see them, save it and open the saved file.</i></p>\n",
                  title, style_sheet);
}

static void print_opening(Arena *arena, const Results *results, Buffer *out)
{
    Bytes rest = text_of(summary_in_words(arena, results, true));
    print_head(html_text(arena, arena_string(arena, text_before(text_before(rest, '\n'), ';'))), out);
    buffer_print(out, "<h1>w3dlint report</h1>\n");
    while (rest.size)
        buffer_format(out, "<p>%s</p>\n", html_text(arena, arena_string(arena, text_next(&rest, '\n'))));
    Strings failures = {0};
    FOR_EACH(const PathFailure, failed, results->failures)
        VECTOR_PUSH(arena, &failures, at_place(arena, failed->path, failed->message));
    print_list("", &failures, failures.count, "", out);
    Strings mended = mended_lines(arena, results);
    FOR_EACH(const char *, line, mended)
        *line = html_text(arena, *line);
    print_list("<h2>Mended</h2>\n", &mended, mended.count, "", out);
    Strings repairs = {0};
    FOR_EACH(const RepairNote, note, results->repairs)
        VECTOR_PUSH(arena, &repairs, repair_item(arena, note));
    print_list("<details><summary>Repairs</summary>", &repairs, repairs.count, "</details>\n", out);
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
        buffer_print(out, legend);
    print_omission(page.changes_left_out, "changed file", "<code>--format text</code> has all", out);
    print_omission(page.causes_left_out, "cause", "<code>--format text</code> has all", out);
    print_omission(page.figures_left_out, "picture", "<code>--picture FILE -o OUT.png</code> draws any model", out);
    print_cards(&page, out);
    buffer_print(out, "</body>\n</html>\n");
}
