/* SARIF 2.1.0, with what GitHub's code scanning asks of it beyond the schema. */
#include "report/results.h"

#include <libxml/globals.h> /* declares xmlFree before 2.12 */
#include <libxml/uri.h>
#include <libxml/xmlmemory.h>

#include "base/json.h"
#include "base/memory.h"
#include "base/path.h"
#include "report/rules.h"

/* GitHub computes primaryLocationLineHash itself, and warns of any other value under that key. */
#define FINGERPRINT_KEY "w3dlintFinding/v1"

enum {
    MOST_RESULTS = 25000,
    LONGEST_DESCRIPTION = 1024
};

static const char *const levels[] = {
    [SEVERITY_INFO] = "note", [SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};

static json_t *rule_of(Arena *arena, const Rule *rule)
{
    const char *text = "";
    const char *markdown = "";
    Explanation explanation = explanation_of(arena, rule);
    FOR_EACH(const Paragraph, paragraph, explanation) {
        text = arena_format(arena, "%s%s: %s\n", text, paragraph->title, paragraph->text);
        markdown = arena_format(arena, "%s- **%s:** %s\n", markdown, paragraph->title, paragraph->text);
    }
    return json_pack("{s:s, s:{s:s}, s:{s:s}, s:{s:s, s:s}, s:{s:s, s:b}}", "id", rule->id, "shortDescription", "text",
                     rule->summary, "fullDescription", "text",
                     arena_format(arena, "%.*s", LONGEST_DESCRIPTION, rule->meaning), "help", "text", text, "markdown",
                     markdown, "defaultConfiguration", "level", levels[rule->severity], "enabled",
                     !rule->off_by_default);
}

static json_t *uri_of(const char *path)
{
    xmlChar *escaped = xmlURIEscapeStr((const xmlChar *)path, (const xmlChar *)"/");
    if (!escaped)
        out_of_memory();
    json_t *uri =
        json_sprintf("%s%s", path_is_absolute(path) ? "file:///" : "", (const char *)escaped + (path[0] == '/'));
    xmlFree(escaped);
    return uri;
}

/* Square brackets would be read as the start of a link. */
static json_t *message_of(const char *text)
{
    Buffer escaped = {0};
    for (; *text; text++)
        buffer_format(&escaped, *text == '[' || *text == ']' ? "\\%c" : "%c", *text);
    json_t *message = json_pack("{s:s}", "text", buffer_string(&escaped));
    buffer_release(&escaped);
    return message;
}

static json_t *result_of(Arena *arena, const Annotation *annotation)
{
    const Finding *finding = annotation->finding;
    return json_pack(
        "{s:s, s:I, s:s, s:o, s:[{s:{s:{s:o}, s:{s:I, s:o*}}}], s:{s:s}}", "ruleId", finding->active->rule->id,
        "ruleIndex", (json_int_t)finding->active->number, "level", levels[finding->severity], "message",
        message_of(arena_format(arena, "%s. %s", finding_headline(arena, finding), finding_advice(arena, finding))),
        "locations", "physicalLocation", "artifactLocation", "uri", uri_of(annotation->path), "region", "startLine",
        (json_int_t)annotation->line, "byteOffset",
        finding->offset == NO_OFFSET ? NULL : json_integer((json_int_t)finding->offset), "partialFingerprints",
        FINGERPRINT_KEY, annotation->fingerprint);
}

static void notify(json_t *notifications, const char *level, const char *text)
{
    json_push(notifications, json_pack("{s:s, s:o}", "level", level, "message", message_of(text)));
}

void render_sarif(Arena *arena, const Results *results, UNUSED Style style, Buffer *out)
{
    json_t *rules = json_array();
    FOR_EACH(const CatalogEntry, entry, results->catalog->entries)
        json_push(rules, rule_of(arena, entry->rule));

    json_t *notifications = json_array();
    FOR_EACH(const PathFailure, failed, results->failures)
        notify(notifications, "error", arena_format(arena, "%s: %s", failed->path, failed->message));
    Annotations annotations = annotations_of(arena, results);
    if (annotations.count > MOST_RESULTS) {
        notify(notifications, "warning",
               arena_format(arena, "Only the worst %d of %zu findings are listed.", MOST_RESULTS, annotations.count));
        annotations.count = MOST_RESULTS;
    }
    json_t *found = json_array();
    FOR_EACH(const Annotation, annotation, annotations)
        json_push(found, result_of(arena, annotation));

    json_t *run =
        json_pack("{s:{s:{s:s, s:s, s:o}}, s:[{s:b, s:o}], s:o}", "tool", "driver", "name", "w3dlint", "version",
                  W3DLINT_VERSION, "rules", rules, "invocations", "executionSuccessful", results->failures.count == 0,
                  "toolExecutionNotifications", notifications, "results", found);
    json_append(out,
                json_pack("{s:s, s:s, s:[o]}", "$schema", "https://json.schemastore.org/sarif-2.1.0.json", "version",
                          "2.1.0", "runs", run),
                JSON_INDENT(2));
    buffer_print(out, "\n");
}
