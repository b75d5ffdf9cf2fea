/* GitLab's Code Quality report. */
#include "report/results.h"

#include "base/json.h"

void render_gitlab(Arena *arena, const Results *results, UNUSED Style style, Buffer *out)
{
    static const char *const severities[] = {
        [SEVERITY_INFO] = "info", [SEVERITY_WARNING] = "minor", [SEVERITY_ERROR] = "critical"};
    json_t *issues = json_array();
    Annotations annotations = annotations_of(arena, results);
    FOR_EACH(const Annotation, annotation, annotations) {
        const Finding *finding = annotation->finding;
        json_push(
            issues,
            json_pack("{s:s, s:s, s:s, s:s, s:{s:s, s:{s:I}}}", "description",
                      arena_format(arena, "%s. %s", finding_headline(arena, finding), finding_advice(arena, finding)),
                      "check_name", finding->active->rule->id, "fingerprint", annotation->fingerprint, "severity",
                      severities[finding->severity], "location", "path", printable(arena, text_of(annotation->path)),
                      "lines", "begin", (json_int_t)annotation->line));
    }
    json_append(out, issues, JSON_INDENT(2));
    buffer_print(out, "\n");
}
