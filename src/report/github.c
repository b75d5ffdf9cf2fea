/* GitHub Actions' workflow commands, which become annotations. It shows only ten of each level, so the totals follow.
 */
#include "report/results.h"

static const char *percent_encoded(Arena *arena, const char *text, const char *reserved)
{
    Buffer encoded = {0};
    for (; *text; text++)
        buffer_format(&encoded, strchr(reserved, *text) ? "%%%02X" : "%c", *text);
    return buffer_keep_string(&encoded, arena);
}

void render_github(Arena *arena, const Results *results, Style style, Buffer *out)
{
    static const char in_data[] = "%\r\n";
    static const char in_properties[] = "%\r\n:,";
    static const char *const levels[] = {
        [SEVERITY_INFO] = "notice", [SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};
    FOR_EACH(const PathFailure, failed, results->failures)
        buffer_format(out, "::error title=w3dlint::%s\n",
                      percent_encoded(arena, arena_format(arena, "%s: %s", failed->path, failed->message), in_data));
    Annotations annotations = annotations_of(arena, results);
    FOR_EACH(const Annotation, annotation, annotations) {
        const Finding *finding = annotation->finding;
        const char *path = printable(arena, text_of(annotation->path));
        /* The step's log shows only the message, so that names the file too. */
        const char *message =
            arena_format(arena, "%s: %s\n%s", path, finding_headline(arena, finding), finding_advice(arena, finding));
        buffer_format(out, "::%s file=%s,line=%u,title=%s::%s\n", levels[finding->severity],
                      percent_encoded(arena, path, in_properties), annotation->line, finding->active->rule->id,
                      percent_encoded(arena, message, in_data));
    }
    if (!style.quiet)
        buffer_print(out, summary_in_words(arena, results, false));
}
