/* --write-manifest: opens the paths as bases, and writes down all that they can answer. */
#include "cli/stages.h"

#include "base/text.h"
#include "host/parallel.h"
#include "project/manifest.h"

static BaseFile *file_named(Bases *bases, const char *name)
{
    return bases_file_named(bases, text_of(name));
}

static void read_model(void *bases, size_t worker, size_t index)
{
    (void)worker;
    bases_outline(bases, file_named(bases, bases_file_names(bases)->items[index]));
}

static int by_name(const void *a, const void *b)
{
    return text_compare(text_of(*(const char *const *)a), text_of(*(const char *const *)b));
}

static Failure render(Run *run, Bases *bases, Buffer *out)
{
    Strings names = {0};
    FOR_EACH(const char *const, name, *bases_file_names(bases))
        VECTOR_PUSH(run->arena, &names, *name);
    VECTOR_SORT(names, by_name);
    parallel_for(names.count, run->options->jobs, read_model, bases);
    manifest_begin(out);
    FOR_EACH(const char *const, name, names) {
        BaseFile *file = file_named(bases, *name);
        if (bases_failure(file))
            return arena_string(run->arena, text_of(bases_failure(file)));
        manifest_add(out, text_of(*name), bases_outline(bases, file));
    }
    manifest_end(out);
    return NULL;
}

static bool is_among(const char *path, const Strings *locations)
{
    FileStatus output;
    FileStatus input;
    if (file_status(path, &output))
        return false;
    FOR_EACH(const char *const, location, *locations) {
        if (!file_status(*location, &input) && input.device == output.device && input.identity == output.identity)
            return true;
    }
    return false;
}

static Failure write_down(Run *run, Bases *bases)
{
    const char *path = run->options->subject;
    if (is_among(path, bases_sources(bases)))
        return arena_format(run->arena, "%s: refusing to write here, because this run reads it", path);
    /* A wrong folder must not empty a committed manifest. */
    if (!bases_file_names(bases)->count && !bases_sources(bases)->count && !run->options->allow_empty)
        return arena_format(run->arena,
                            "%s: not written: the paths hold no model or texture; --allow-empty accepts that", path);
    Buffer text = {0};
    Failure failure = render(run, bases, &text);
    Failure unwritten = failure ? NULL : file_write(path, buffer_bytes(&text), NULL);
    buffer_release(&text);
    return unwritten ? arena_format(run->arena, "%s: the manifest cannot be written: %s", path, unwritten) : failure;
}

Failure write_manifest(Run *run)
{
    Workspace *workspace = &run->workspace;
    Strings locations = {0};
    FOR_EACH(const char *const, path, run->options->paths) {
        if (!**path)
            return "a path is empty";
        VECTOR_PUSH(run->arena, &locations, workspace_locate(workspace, *path));
    }
    if (!locations.count)
        VECTOR_PUSH(run->arena, &locations, workspace->current_folder);
    Globs excludes = {0};
    PathOrigin here = {run->arena, &workspace->disk, workspace->current_folder};

    Bases *bases = NULL;
    Failure failure = check_output(run, run->options->subject);
    failure = failure ? failure : typed_excludes_add(&here, &run->options->excludes, &excludes);
    failure = failure ? failure : bases_open_except(run->arena, &locations, excludes, &bases);
    if (failure)
        return failure;
    failure = write_down(run, bases);
    bases_close(bases);
    return failure;
}
