/* The short formats of code-hosting services, and what they share with SARIF. */
#include "report/results.h"

#include <inttypes.h>

#include "base/digest.h"
#include "base/json.h"
#include "base/path.h"

static const char *fingerprint_of(Arena *arena, NameMap *counts, const char *path, const Finding *finding)
{
    Bytes key = text_of(
        arena_format(arena, "%s\n%s\n%s", path, finding->active->rule->id, finding->label ? finding->label : ""));
    uint64_t *count = name_map_entry(counts, arena, key, sizeof *count);
    return arena_format(arena, "%016" PRIx64, digest_of(key, (*count)++));
}

static const char *path_in_repository(Arena *arena, const char *repository, const Source *source)
{
    const char *archive = source->tree->archive;
    const char *below = path_below(repository, archive ? archive : source->location);
    if (!below)
        return source->path;
    return archive ? arena_format(arena, "%s:%s", below, path_below(archive, source->location)) : below;
}

Annotations annotations_of(Arena *arena, const Results *results)
{
    Annotations annotations = {0};
    NameMap counts = {.exact_case = true};
    for (Severity severity = SEVERITY_ERROR; severity >= SEVERITY_INFO; severity--) {
        FOR_EACH(const Finding, finding, results->findings) {
            if (finding->severity != severity)
                continue;
            const char *path = path_in_repository(arena, results->repository, finding->source);
            VECTOR_PUSH(arena, &annotations,
                        (Annotation){finding, path, finding->line ? finding->line : 1,
                                     fingerprint_of(arena, &counts, path, finding)});
        }
    }
    return annotations;
}

static const char *percent_encoded(Arena *arena, const char *text, const char *reserved)
{
    Buffer encoded = {0};
    for (; *text; text++)
        buffer_format(&encoded, strchr(reserved, *text) ? "%%%02X" : "%c", *text);
    return buffer_keep_string(&encoded, arena);
}

/* GitHub Actions' workflow commands, which become annotations. It shows only ten of each level, so the totals follow.
 */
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

/* GitLab's Code Quality report. */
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
