/* GitHub Actions' workflow commands, which become annotations. It shows only ten of each level, so the totals follow.
 */
#include "report/results.h"

#include "base/escape.h"
#include "base/text.h"

static const char in_data[] = "%\r\n";
static const char in_properties[] = "%\r\n:,";

static void print_percent_encoded(Buffer *out, const char *text, const char *reserved)
{
    for (; *text; text++)
        buffer_format(out, strchr(reserved, *text) ? "%%%02X" : "%c", *text);
}

static void print_command(Buffer *out, const char *level, const char *file, uint32_t line, const char *title,
                          const char *message)
{
    buffer_format(out, "::%s ", level);
    if (file) {
        buffer_print(out, "file=");
        print_percent_encoded(out, file, in_properties);
        buffer_format(out, ",line=%u,", line);
    }
    buffer_print(out, "title=");
    print_percent_encoded(out, title, in_properties);
    buffer_print(out, "::");
    print_percent_encoded(out, message, in_data);
    buffer_print(out, "\n");
}

void render_github(Arena *arena, const Results *results, Style style, Buffer *out)
{
    static const char *const levels[] = {
        [SEVERITY_INFO] = "notice", [SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};
    FOR_EACH(const PathFailure, failed, results->failures)
        print_command(out, "error", NULL, 0, "w3dlint", arena_format(arena, "%s: %s", failed->path, failed->message));
    Annotations annotations = annotations_of(arena, results);
    FOR_EACH(const Annotation, annotation, annotations) {
        const Finding *finding = annotation->finding;
        const char *path = printable(arena, text_of(annotation->path));
        /* The step's log shows only the message, so that names the file too. */
        print_command(
            out, levels[finding->severity], path, annotation->line, finding->active->rule->id,
            arena_format(arena, "%s: %s\n%s", path, finding_headline(arena, finding), finding_advice(arena, finding)));
    }
    if (!style.quiet)
        print_summary(results, false, out);
}
