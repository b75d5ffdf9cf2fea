#include "commands/command.h"

#include "base/text.h"
#include "project/manifest.h"

static void read_model(const void *context, Worker *worker, size_t index)
{
    const Bases *bases = context;
    bases_outline(&worker->kept, bases_file_named(bases, text_of(bases->names.items[index])));
}

static int by_name(const void *a, const void *b)
{
    return text_compare(text_of(*(const char *const *)a), text_of(*(const char *const *)b));
}

static Failure render(Run *run, Bases *bases, Buffer *out)
{
    Strings names = bases->names;
    VECTOR_SORT(names, by_name);
    run_tasks(run, "Reading", names.count, read_model, bases);
    manifest_begin(out);
    FOR_EACH(const char *const, name, names) {
        BaseFile *file = bases_file_named(bases, text_of(*name));
        if (bases_failure(file))
            return arena_string(run->arena, text_of(bases_failure(file)));
        const char *folder = file->folder == FOLDER_OF_TERRAIN ? TERRAIN_FOLDER : "";
        manifest_add(out, text_of(arena_format(run->arena, "%s%s", folder, *name)), bases_outline(run->arena, file));
    }
    manifest_end(out);
    return NULL;
}

static bool is_among(const Run *run, const char *path, const Strings *locations)
{
    FileStatus output;
    FileStatus input;
    Tree *files = run->machine->files;
    const char *target = run_locate(run, path);
    if (tree_status(files, target, &output))
        return false;
    FOR_EACH(const char *const, location, *locations) {
        if (strcmp(*location, target) == 0 || (output.identity && !tree_status(files, *location, &input) &&
                                               input.device == output.device && input.identity == output.identity))
            return true;
    }
    return false;
}

static Failure write_down(Run *run, Bases *bases)
{
    const char *path = run->request->subject;
    if (is_among(run, path, &bases->sources))
        return arena_format(run->arena, "%s: refusing to write here, because this run reads it", path);
    /* A wrong folder must not empty a committed manifest. */
    if (!bases->names.count && !bases->sources.count && !run->request->allow_empty)
        return arena_format(run->arena,
                            "%s: not written: the paths hold no model or texture; --allow-empty accepts that", path);
    Buffer text = {0};
    Failure failure = render(run, bases, &text);
    Failure unwritten = failure ? NULL : run_write(run, path, buffer_bytes(&text));
    buffer_release(&text);
    return unwritten ? arena_format(run->arena, "%s: the manifest cannot be written: %s", path, unwritten) : failure;
}

Failure write_manifest(Snapshot *snapshot)
{
    Run *run = snapshot->run;
    Strings locations = {0};
    FOR_EACH(const char *const, path, run->request->paths) {
        if (!**path)
            return "a path is empty";
        VECTOR_PUSH(run->arena, &locations, run_locate(run, *path));
    }
    if (!locations.count)
        VECTOR_PUSH(run->arena, &locations, run->machine->current_folder);
    Globs excludes = {0};

    Bases *bases = NULL;
    Failure failure = guard_outputs(snapshot, NULL);
    failure = failure ? failure : snapshot_add_excludes(snapshot, &excludes);
    failure = failure ? failure : bases_open(&snapshot->listings, snapshot->tree, &locations, excludes, &bases);
    return failure ? failure : write_down(run, bases);
}
