/* Where reports go, and where they must not. */
#include "cli/stages.h"

#include "base/path.h"
#include "base/text.h"

static bool is_precious(const char *path)
{
    static const char *const endings[] = {".w3d",  ".ms3d", ".big", ".mix", ".dds",  ".tga", ".psd", ".tif",
                                          ".tiff", ".png",  ".bmp", ".jpg", ".jpeg", ".pcx", ".max", ".blend",
                                          ".gmax", ".ini",  ".inc", ".dat", ".dbs",  ".pkg"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with(text_of(path), endings[i]))
            return true;
    }
    return false;
}

/* Where a write to the path would land. */
static const char *target_of(Run *run, const char *path)
{
    const char *target = NULL;
    return file_resolve(run->arena, path, &target) ? workspace_locate(&run->workspace, path) : target;
}

Failure check_output(Run *run, const char *path)
{
    const char *target = target_of(run, path);
    if (is_precious(path) || is_precious(target))
        return arena_format(
            run->arena,
            "%s: refusing to write here, because the name is that of a model, a texture, an archive or game data",
            path);
    bool shows_a_file = run->options->command == COMMAND_DUMP || run->options->command == COMMAND_OUTLINE;
    if ((shows_a_file && strcmp(target, target_of(run, run->options->subject)) == 0) ||
        name_map_find(&run->by_location, text_of(target)) ||
        name_map_find(&run->by_location, text_of(workspace_locate(&run->workspace, path))))
        return arena_format(run->arena, "%s: refusing to write here, because it is one of the files to check", path);
    return NULL;
}

static void add_read_files(Run *run, NameMap *taken)
{
    Strings paths = {0};
    if (run->options->config)
        VECTOR_PUSH(run->arena, &paths, run->options->config);
    FOR_EACH(Scope *const, scope, run->workspace.open_scopes) {
        const char *baseline = (*scope)->settings.baseline;
        const char *rewritten = run->options->write_baseline;
        if (baseline && !(rewritten && strcmp(target_of(run, baseline), target_of(run, rewritten)) == 0))
            VECTOR_PUSH(run->arena, &paths, baseline);
        FOR_EACH(const char *const, base, (*scope)->settings.bases)
            VECTOR_PUSH(run->arena, &paths, *base);
    }
    FOR_EACH(const char *const, path, paths)
        name_map_add(taken, run->arena, text_of(target_of(run, *path)), "it holds settings, a baseline or a base");
}

Failure check_outputs(Run *run)
{
    const Options *options = run->options;
    Strings paths = {0};
    FOR_EACH(const ReportRequest, request, options->reports) {
        if (request->path)
            VECTOR_PUSH(run->arena, &paths, request->path);
    }
    if (options->write_baseline)
        VECTOR_PUSH(run->arena, &paths, options->write_baseline);

    NameMap taken = {.exact_case = true};
    if (paths.count)
        add_read_files(run, &taken);
    FOR_EACH(const char *const, path, paths) {
        FileStatus status;
        if (!file_status(*path, &status) && status.kind == ENTRY_SPECIAL)
            continue;
        Failure failure = check_output(run, *path);
        const char *use = name_map_add(&taken, run->arena, text_of(target_of(run, *path)), "another output goes there");
        if (failure || use)
            return failure ? failure : arena_format(run->arena, "%s: refusing to write here, because %s", *path, use);
    }
    return NULL;
}

Failure write_output(const char *path, Bytes contents)
{
    return path ? file_write(path, contents, NULL) : stream_write(stdout, contents);
}

static bool wants_color(const Options *options, const ReportRequest *request)
{
    const char *refusal = getenv("NO_COLOR");
    if (options->color != COLOR_AUTO)
        return options->color == COLOR_ALWAYS && (!request->path || request == options->reports.items);
    return !request->path && !(refusal && *refusal) && stream_is_terminal(stdout);
}

/* Files come first, so that the report on standard output can tell if one could not be written. */
void write_reports(Run *run)
{
    const Options *options = run->options;
    Buffer text = {0};
    for (int to_stream = 0; to_stream <= 1; to_stream++) {
        FOR_EACH(const ReportRequest, request, options->reports) {
            if ((request->path == NULL) != to_stream)
                continue;
            Style style = {wants_color(options, request), options->quiet, options->statistics};
            text.size = 0;
            request->format->render(run->arena, &run->results, style, &text);
            Failure failure = write_output(request->path, buffer_bytes(&text));
            if (failure)
                run_mishap(run, request->path ? request->path : "standard output",
                           arena_format(run->arena, "the report cannot be written: %s", failure));
        }
    }
    buffer_release(&text);
}
