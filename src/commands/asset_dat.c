/* --write-asset-dat, and the move by which an edit or a repair keeps an asset.dat true. */
#include "commands/command.h"

#include "base/escape.h"
#include "base/path.h"
#include "base/text.h"

Failure plan_index(Run *run, const Project *project, const ProjectFile *index, ArtChanges changes, Move *move)
{
    Arena *arena = run->arena;
    const Source *source = &index->source;
    const char *target = tree_resolve(source->tree, arena, source->location);
    target = target ? target : source->location;
    *move = (Move){target, target};
    Buffer old = {0};
    Failure failure = file_index(index)->failure;
    failure = failure ? failure : source_read_text(source, &old, &move->status);
    failure = failure ? failure
                      : index_updated(arena, project, path_folder(arena, source->location), buffer_bytes(&old), changes,
                                      &move->contents);
    move->is_rewritten = !failure && !bytes_equal(move->contents, buffer_bytes(&old));
    buffer_release(&old);
    return failure
               ? arena_format(arena, "%s must be kept up to date, but %s", run_shown(run, source->location), failure)
               : NULL;
}

static Failure add_art(Run *run, const ProjectFile *file, NameMap *models, ArtChanges *art)
{
    const char *location = file->source.location;
    const Outline *outline = file->source.kind == KIND_W3D ? file_outline(file) : NULL;
    const char *path = run_shown(run, location);
    if (outline && !outline->whole && !outline->objects.count)
        return arena_format(run->arena, "%s cannot be read as a model. Mend it, or leave it out with --exclude", path);
    const ProjectFile *rival = outline ? name_map_add(models, run->arena, text_of(path_name(location)), file) : NULL;
    if (rival && strcmp(rival->source.location, location) != 0 && !indexed_alike(file_outline(rival), outline))
        return arena_format(
            run->arena, "%s and %s differ, and the game knows only one file of a name. Leave one out with --exclude",
            run_shown(run, rival->source.location), path);
    if (outline && outline_is_damaged(outline))
        run_notice(run, path, "it is damaged, and is listed as far as it can be read");
    if (outline || is_listable_image(&file->source))
        VECTOR_PUSH(run->arena, art, (ArtChange){.to = location, .after = outline});
    return NULL;
}

static Failure gather_art(Snapshot *snapshot, ArtChanges *art)
{
    Run *run = snapshot->run;
    Strings paths = run->request->paths;
    if (!paths.count)
        VECTOR_PUSH(run->arena, &paths, path_folder(run->arena, run->request->subject));
    Globs excludes = {0};
    Failure failure = snapshot_add_excludes(snapshot, &excludes);
    NameMap models = {0};
    FOR_EACH(const char *const, path, paths) {
        const char *location = run_locate(run, *path);
        EntryKind kind = **path ? tree_kind_at(snapshot->tree, location) : ENTRY_MISSING;
        if (kind == ENTRY_MISSING)
            return arena_format(run->arena, "%s: there is no such file or folder", *path);
        bool is_folder = kind == ENTRY_FOLDER;
        const Project *project =
            project_beneath(snapshot, is_folder ? location : path_folder(run->arena, location), !is_folder, excludes);
        FOR_EACH(const UnreadFolder, folder, project->unread_folders) {
            if (folder->failure)
                return arena_format(run->arena, "%s: %s", run_shown(run, folder->location), folder->failure);
        }
        FOR_EACH(const ProjectFile, file, project->files) {
            if (!failure && !file->is_excluded && path_below(location, file->source.location))
                failure = add_art(run, file, &models, art);
        }
    }
    return failure || art->count || run->request->allow_empty
               ? failure
               : "the paths hold no model or texture; --allow-empty accepts that";
}

/* An index that was merged with the game's lists more than the art at hand. */
static void tell_of_lost_entries(Run *run, const Source *file, const AssetIndex *new)
{
    Bytes bytes = NO_BYTES;
    AssetIndex old = {0};
    if (source_keep_text(file, run->arena, &bytes) || asset_dat_parse(run->arena, bytes, &old))
        return;
    size_t lost = 0;
    FOR_EACH(const AssetEntry, entry, old.entries)
        lost += !name_map_find(&new->by_file_name, entry->file_name);
    if (lost)
        run_notice(
            run, file->path,
            arena_format(run->arena, "the new index lacks %zu of the old one's files; --fix would keep them", lost));
}

Failure write_asset_dat(Snapshot *snapshot, Buffer *out)
{
    Run *run = snapshot->run;
    const Request *request = run->request;
    Source file = {snapshot->tree, request->subject, run_locate(run, request->subject)};
    bool is_new = tree_kind_at(file.tree, file.location) == ENTRY_MISSING;
    ArtChanges art = {0};
    Bytes contents = NO_BYTES;
    AssetIndex index = {0};
    Failure failure = guard_outputs(snapshot, NULL);
    if (failure)
        return failure;
    failure = gather_art(snapshot, &art);
    failure = failure ? failure : index_updated(run->arena, NULL, NULL, NO_BYTES, art, &contents);
    failure = failure ? failure : asset_dat_parse(run->arena, contents, &index);
    if (!failure)
        tell_of_lost_entries(run, &file, &index);
    failure = failure || request->dry_run ? failure : run_write(run, file.path, contents);
    if (failure)
        return arena_format(run->arena, "%s: not written: %s", file.path, failure);
    if (!request->dry_run)
        VECTOR_PUSH(run->arena, &run->committed, (Move){is_new ? NULL : file.location, file.location});
    if (!request->quiet)
        buffer_format(out, "%s %zu file%s in %s.\n", request->dry_run ? "Would list" : "Listed", index.entries.count,
                      plural(index.entries.count), printable(run->arena, text_of(file.path)));
    return NULL;
}
