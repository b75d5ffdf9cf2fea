#include "commands/command.h"

#include "base/path.h"
#include "base/saved_text.h"
#include "base/text.h"
#include "formats/image/png.h"
#include "project/manifest.h"

enum {
    TELLING_START = 64 << 10 /* of a file that would be replaced */
};

static const char is_input[] = "it is one of the files to check";

/* Where a write to the path would land. */
static const char *target_of(const Run *run, const char *path)
{
    const char *location = run_locate(run, path);
    const char *target = tree_resolve(run->machine->files, run->arena, location);
    return target ? target : location;
}

static void reserve(const Run *run, NameMap *taken, const char *path, const char *use)
{
    name_map_add(taken, run->arena, text_of(target_of(run, path)), use);
}

static NameMap files_in_use(const Snapshot *snapshot)
{
    static const char is_configuration[] = "it holds settings, a baseline or a base";
    const Run *run = snapshot->run;
    const Request *request = run->request;
    NameMap taken = {.exact_case = true};
    if (request->command == COMMAND_COMPARE || request->command >= COMMAND_DUMP)
        reserve(run, &taken, request->subject, is_input);
    if (request->config)
        reserve(run, &taken, request->config, is_configuration);
    FOR_EACH(Scope *const, scope, snapshot->open_scopes) {
        const char *baseline = (*scope)->settings.baseline;
        const char *rewritten = request->write_baseline;
        if (baseline && !(rewritten && strcmp(target_of(run, baseline), target_of(run, rewritten)) == 0))
            reserve(run, &taken, baseline, is_configuration);
        FOR_EACH(const char *const, base, (*scope)->settings.bases)
            reserve(run, &taken, *base, is_configuration);
    }
    return taken;
}

static bool is_named_for_output(const Request *request, const char *path)
{
    if (request->command == COMMAND_WRITE_ASSET_DAT && kind_of_path(path) == KIND_DATA)
        return true;
    return !kind_of_path(path) || (request->command == COMMAND_PICTURE && text_is(path_extension(path), ".png"));
}

/* PowerShell's `>` saves a report as UTF-16. */
static bool is_text(Bytes start)
{
    return !text_is_terminated(start) || text_is_utf16(start);
}

/* An output replaces only its like. A baseline that is there is merged, and so must parse. */
static const char *objection_to_contents(const Request *request, const char *path, Bytes start)
{
    if (request->command == COMMAND_PICTURE)
        return png_is_own(start) ? NULL
                                 : "it is not marked as a picture that w3dlint drew; choose another name, or delete it";
    if (request->command == COMMAND_WRITE_MANIFEST && path == request->subject)
        return manifest_has_header(start) ? NULL : "it is not a manifest; choose another name, or delete it";
    if (request->command == COMMAND_WRITE_ASSET_DAT && path == request->subject)
        return asset_dat_has_signature(start) || text_is(text_of(path_name(path)), ASSET_DAT_NAME)
                   ? NULL
                   : "it is not an asset.dat; choose another name, or delete it";
    return is_text(start) && !manifest_has_header(start) ? NULL : "it holds something other than a report";
}

static const char *objection_to_replacing(const Run *run, const char *path, const char *target)
{
    Tree *files = run->machine->files;
    if (tree_kind_at(files, target) != ENTRY_FILE || path == run->request->write_baseline)
        return NULL;
    Buffer start = {0};
    FileStatus status;
    const char *objection = NULL;
    if (tree_read_part(files, target, 0, TELLING_START, &start, &status))
        objection = "what it holds cannot be read";
    else if (start.size)
        objection = objection_to_contents(run->request, path, buffer_bytes(&start));
    buffer_release(&start);
    return objection;
}

static const char *objection_to(const Run *run, const Inventory *inventory, NameMap *taken, const char *path)
{
    const char *target = target_of(run, path);
    if (tree_kind_at(run->machine->files, run_locate(run, path)) == ENTRY_SPECIAL)
        return NULL;
    if (!is_named_for_output(run->request, path) || !is_named_for_output(run->request, target))
        return "the name is that of a model, a texture, an archive or game data";
    if (inventory && (input_at(inventory, target) || input_at(inventory, run_locate(run, path))))
        return is_input;
    const char *use = name_map_add(taken, run->arena, text_of(target), "another output goes there");
    return use ? use : objection_to_replacing(run, path, target);
}

Failure guard_outputs(Snapshot *snapshot, const Inventory *inventory)
{
    const Run *run = snapshot->run;
    const Request *request = run->request;
    Strings paths = {0};
    FOR_EACH(const ReportRequest, report, request->reports) {
        if (report->path)
            VECTOR_PUSH(run->arena, &paths, report->path);
    }
    if (request->write_baseline || request->command == COMMAND_WRITE_MANIFEST ||
        request->command == COMMAND_WRITE_ASSET_DAT)
        VECTOR_PUSH(run->arena, &paths, request->write_baseline ? request->write_baseline : request->subject);

    NameMap taken = paths.count ? files_in_use(snapshot) : (NameMap){0};
    FOR_EACH(const char *const, path, paths) {
        const char *objection = objection_to(run, inventory, &taken, *path);
        if (objection)
            return arena_format(run->arena, "%s: refusing to write here, because %s", *path, objection);
    }
    return NULL;
}
