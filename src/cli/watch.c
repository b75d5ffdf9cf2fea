/* --watch: checks again and again, which reads only the files that have changed, and prints the news. */
#include "cli/cli.h"

enum {
    SHORTEST_REST_MS = 400,
    LONGEST_REST_MS = 60000,
    RESTS_PER_CHECK = 4, /* so that a large mod leaves the processor to the exporter */
};

typedef struct News {
    W3dlintRun *runs[2]; /* the later and the earlier */
    Buffer text;
} News;

bool watch_hears_first(Watch *watch, const char *notice)
{
    watch->notices.exact_case = true;
    uint64_t *last = name_map_find(&watch->notices, text_of(notice));
    bool is_first = !last || *last + 1 < watch->checks;
    if (!last) {
        last = ARENA_NEW(&watch->arena, uint64_t);
        name_map_add(&watch->notices, &watch->arena, arena_copy(&watch->arena, text_of(notice)), last);
    }
    *last = watch->checks;
    return is_first;
}

static void tell(void *context, int is_mended, size_t index)
{
    News *news = context;
    const W3dlintFinding *finding = w3dlint_finding(news->runs[is_mended], index);
    buffer_format(&news->text, "%s %s: %s", is_mended ? "mended" : "new", finding->severity, finding->path);
    if (finding->line)
        buffer_format(&news->text, ":%u", finding->line);
    if (finding->object)
        buffer_format(&news->text, ": %s", finding->object);
    buffer_format(&news->text, ": %s [%s]\n", finding->message, finding->rule);
    if (!is_mended && *finding->advice)
        buffer_format(&news->text, "  %s\n", finding->advice);
}

static W3dlintRun *check_again(Watch *watch, W3dlintWorkspace *workspace, const Arguments *arguments)
{
    W3dlintRun *run = w3dlint_begin(workspace);
    FOR_EACH(const Argument, argument, arguments->taken)
        (void)w3dlint_set(run, argument->option, argument->value);
    watch->checks++;
    (void)w3dlint_run(run);
    const char *failure = w3dlint_failure(run);
    if (failure && watch_hears_first(watch, failure))
        (void)fprintf(stderr, "w3dlint: %s\n", failure);
    return run;
}

/* News is printed once two checks in a row have it, since the first may have met a file that was half written. */
void watch_files(Watch *watch, W3dlintWorkspace *workspace, const Arguments *arguments, W3dlintRun **told)
{
    Failure unwritten = stream_write(stdout, text_of("\nWatching for changes. Ctrl+C ends this.\n"));
    Buffer pending = {0};
    for (uint64_t rest = 0; !unwritten && !ferror(stdout);) {
        system_sleep(rest < SHORTEST_REST_MS  ? SHORTEST_REST_MS
                     : rest < LONGEST_REST_MS ? (uint32_t)rest
                                              : LONGEST_REST_MS);
        uint64_t start = system_milliseconds();
        News news = {{check_again(watch, workspace, arguments), *told}};
        bool has_failed = w3dlint_list_news(news.runs[0], *told, tell, &news);
        rest = news.text.size ? 0 : (system_milliseconds() - start) * RESTS_PER_CHECK;
        bool is_settled =
            !has_failed && news.text.size && bytes_equal(buffer_bytes(&news.text), buffer_bytes(&pending));
        if (is_settled) {
            buffer_print(&news.text, "\n");
            unwritten = stream_write(stdout, buffer_bytes(&news.text));
            *told = news.runs[0];
        }
        w3dlint_end(news.runs[is_settled]);
        buffer_release(&pending);
        pending = news.text;
    }
    buffer_release(&pending);
}
