/* JUnit XML, as Jenkins and GitLab read it: one case for each file, passing ones too, named by its path alone so that
 * it is the same case in the next run. Jenkins reads only a case's first failure, so that one holds all its findings.
 * libxml2 does not refuse control codes or invalid UTF-8, so every text must be printable before it gets here. */
#include "report/results.h"

#include <libxml/xmlIO.h>
#include <libxml/xmlmemory.h>
#include <libxml/xmlwriter.h>

#include "base/memory.h"

/* GitLab refuses a report over 30 MB, and libxml2's own parser a text over 10 MB. */
enum {
    DETAIL_BUDGET = 12 << 20,
    LONGEST_CASE = 256 << 10
};

typedef struct Writer {
    xmlTextWriterPtr xml;
    Arena *arena;
    const Results *results;
    size_t case_budget; /* bytes of findings that one case may quote */
} Writer;

/* Writing to memory fails only when there is none. */
static void require(int result)
{
    if (result < 0)
        out_of_memory();
}

static int append(void *out, const char *piece, int size)
{
    buffer_append(out, (Bytes){(const uint8_t *)piece, (size_t)size});
    return size;
}

static void start(const Writer *writer, const char *element)
{
    require(xmlTextWriterStartElement(writer->xml, (const xmlChar *)element));
}

static void attribute(const Writer *writer, const char *name, const char *value)
{
    require(xmlTextWriterWriteAttribute(writer->xml, (const xmlChar *)name, (const xmlChar *)value));
}

static void number(const Writer *writer, const char *name, size_t value)
{
    attribute(writer, name, arena_format(writer->arena, "%zu", value));
}

static void end(const Writer *writer, const char *text)
{
    if (text)
        require(xmlTextWriterWriteString(writer->xml, (const xmlChar *)text));
    require(xmlTextWriterEndElement(writer->xml));
}

static void start_case(const Writer *writer, const char *name)
{
    start(writer, "testcase");
    attribute(writer, "classname", "w3dlint");
    attribute(writer, "name", name);
    attribute(writer, "time", "0");
}

/* Writes the findings that fail the run, or those that do not. */
static void write_findings(const Writer *writer, Findings findings, bool failing)
{
    Buffer message = {0};
    Buffer text = {0};
    const Finding *worst = NULL;
    size_t left_out = 0;
    FOR_EACH(const Finding, finding, findings) {
        if ((finding->severity >= writer->results->fail_on) != failing)
            continue;
        worst = !worst || finding->severity > worst->severity ? finding : worst;
        if (text.size >= writer->case_budget) {
            left_out++;
            continue;
        }
        buffer_format(&message, "%s%s [%s]", message.size ? "\n" : "", finding_headline(writer->arena, finding),
                      finding->active->rule->id);
        print_finding(writer->arena, finding, finding->severity, (Style){0}, &text);
    }
    if (left_out)
        buffer_format(&text, "%zu more are left out to keep the report small; run w3dlint on the file to see them.\n",
                      left_out);
    if (worst) {
        start(writer, failing ? "failure" : "system-out");
        if (failing) {
            attribute(writer, "type", worst->active->rule->id);
            attribute(writer, "message", buffer_string(&message));
        }
        end(writer, buffer_string(&text));
    }
    buffer_release(&message);
    buffer_release(&text);
}

static void write_files(const Writer *writer)
{
    Findings rest = writer->results->findings;
    FOR_EACH(const Source *const, file, writer->results->files) {
        Findings own = {rest.items, 0, 0};
        while (own.count < rest.count && rest.items[own.count].source == *file)
            own.count++;
        if (own.count)
            rest = (Findings){rest.items + own.count, rest.count - own.count, 0};
        start_case(writer, source_shown(writer->arena, *file));
        write_findings(writer, own, true);
        write_findings(writer, own, false);
        end(writer, NULL);
    }
}

static size_t failing_files(const Results *results)
{
    size_t count = 0;
    const Source *counted = NULL;
    FOR_EACH(const Finding, finding, results->findings) {
        if (finding->severity >= results->fail_on && finding->source != counted) {
            counted = finding->source;
            count++;
        }
    }
    return count;
}

static void write_failures(const Writer *writer)
{
    FOR_EACH(const PathFailure, failed, writer->results->failures) {
        start_case(writer, arena_format(writer->arena, "%s (could not be done)", failed->path));
        start(writer, "error");
        attribute(writer, "message", failed->message);
        end(writer, failed->message);
        end(writer, NULL);
    }
}

static void write_suite(const Writer *writer)
{
    const Results *results = writer->results;
    size_t cases = results->files.count + results->failures.count;
    static const char *const elements[] = {"testsuites", "testsuite"};
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        start(writer, elements[i]);
        attribute(writer, "name", "w3dlint");
        number(writer, "tests", cases ? cases : 1);
        number(writer, "failures", failing_files(results));
        number(writer, "errors", results->failures.count);
    }
    number(writer, "skipped", cases == 0);
    attribute(writer, "time", "0");
    write_files(writer);
    write_failures(writer);

    /* Jenkins fails a report that has no case. */
    if (cases == 0) {
        start_case(writer, "nothing to check");
        start(writer, "skipped");
        end(writer, NULL);
        end(writer, NULL);
    }
    start(writer, "system-out");
    end(writer, summary_in_words(writer->arena, results, false));
}

void render_junit(Arena *arena, const Results *results, UNUSED Style style, Buffer *out)
{
    size_t share = DETAIL_BUDGET / (results->summary.faulty_files + 1) / 2;
    Writer writer = {xmlNewTextWriter(xmlOutputBufferCreateIO(append, NULL, out, NULL)), arena, results,
                     share < LONGEST_CASE ? share + 1 : LONGEST_CASE};
    require(xmlTextWriterSetIndent(writer.xml, 1));
    require(xmlTextWriterStartDocument(writer.xml, NULL, "UTF-8", NULL));
    write_suite(&writer);
    require(xmlTextWriterEndDocument(writer.xml));
    xmlFreeTextWriter(writer.xml);
}
