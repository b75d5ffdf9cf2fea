#include "report/html_markup.h"

#include <libxml/entities.h>
#include <libxml/xmlmemory.h>
#include <libxml/xmlwriter.h>

#include "base/memory.h"
#include "base/text.h"

static const char style[] =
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

const char *html_text(Arena *arena, const char *text)
{
    xmlChar *escaped = xmlEncodeSpecialChars(NULL, (const xmlChar *)text);
    if (!escaped)
        out_of_memory();
    const char *kept = arena_string(arena, text_of((const char *)escaped));
    xmlFree(escaped);
    return kept;
}

const char *html_advice(Arena *arena, const char *advice)
{
    const char *text = html_text(arena, advice);
    const char *start = strstr(text, "`w3dlint ");
    const char *end = start ? strchr(start + 1, '`') : NULL;
    if (!end)
        return text;
    return arena_format(arena, "%.*s<code>%.*s</code>%s", (int)(start - text), text, (int)(end - start - 1), start + 1,
                        end + 1);
}

/* Jenkins blocks a page's own styles and pictures. Only then does the remark on that show, which the styles hide. */
void html_print_head(const char *title, Buffer *out)
{
    buffer_format(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" "
                  "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta name=\"color-scheme\" content=\"light dark\">\n"
                  "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n"
                  "<p class=\"unstyled\"><i>This page is shown without its styles, and perhaps without its pictures. "
                  "To see them, save it and open the saved file.</i></p>\n",
                  title, style);
}

void html_print_legend(Buffer *out)
{
    buffer_print(out, "<details><summary>How to read the pictures</summary><ul>\n"
                      "<li>Yellow and black stripes: the triangles that are meant.</li>\n"
                      "<li>A yellow dot, ring or frame: a vertex, a bone or a collision box.</li>\n"
                      "<li>Orange with a white outline: the whole mesh is meant.</li>\n"
                      "<li>Magenta: the texture is missing.</li>\n"
                      "<li>Plain grey: the texture could not be read. It may be the game's own.</li>\n"
                      "<li>Blue: the player's colour.</li>\n"
                      "</ul></details>\n");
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

void html_print_figure(Arena *arena, const Figure *figure, Buffer *out)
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
