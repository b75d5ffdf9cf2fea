#include "project/base_files.h"

#include "formats/archive/packing.h"
#include "project/manifest.h"

Failure bases_open_except(Arena *arena, const Strings *locations, Globs excludes, Bases **bases)
{
    Bases *fresh = ARENA_NEW(arena, Bases);
    *fresh = (Bases){.arena = arena, .excludes = excludes};
    tree_open_disk(&fresh->disk);
    pthread_mutex_init(&fresh->lock, NULL);
    FOR_EACH(const char *const, location, *locations) {
        Failure failure = base_files_add(fresh, *location);
        if (failure) {
            bases_close(fresh);
            return failure;
        }
    }
    *bases = fresh;
    return NULL;
}

Failure bases_open(Arena *arena, const Strings *locations, Bases **bases)
{
    return bases_open_except(arena, locations, (Globs){0}, bases);
}

void bases_close(Bases *bases)
{
    FOR_EACH(Archive *const, archive, bases->archives)
        archive_close(*archive);
    FOR_EACH(Buffer, list, bases->lists)
        buffer_release(list);
    tree_close(&bases->disk);
    pthread_mutex_destroy(&bases->lock);
    arena_release(&bases->outlines);
}

BaseFile *bases_file_named(Bases *bases, Bytes name)
{
    return name_map_find(&bases->by_name, name);
}

/* The index does not tell all kinds of object apart, but only a model's parts have a dot in their names. */
static W3dId id_of(const Asset *asset)
{
    if (asset->kind == ASSET_HIERARCHY)
        return W3D_HIERARCHY;
    if (asset->kind == ASSET_ANIMATION)
        return W3D_ANIMATION;
    return bytes_find(asset->name, '.') < asset->name.size ? W3D_MESH : W3D_HLOD;
}

static const Outline *outline_from_index(Arena *arena, const AssetEntry *first)
{
    VECTOR(OutlineObject) objects = {0};
    for (const AssetEntry *entry = first; entry; entry = entry->namesake) {
        FOR_EACH(const Asset, asset, entry->assets)
            VECTOR_PUSH(arena, &objects, outline_object_named(id_of(asset), asset->name));
    }
    Outline *outline = ARENA_NEW(arena, Outline);
    *outline = (Outline){.objects = {objects.items, objects.count}, .whole = true};
    outline_index(arena, outline);
    return outline;
}

/* The caller holds the lock. */
static void describe(Bases *bases, BaseFile *file, const Model *model, Failure failure)
{
    Arena *arena = &bases->outlines;
    if (file->indexed)
        file->outline = outline_from_index(arena, file->indexed);
    else if (file->manifest_lines.size)
        file->outline = manifest_outline(arena, file->manifest_lines);
    else if (model->w3d)
        file->outline = outline_of(arena, model);
    else if (failure)
        file->failure = arena_format(arena, "%s: the base cannot be read: %s", file->source->path, failure);
    file->is_read = true;
}

const Outline *bases_outline(Bases *bases, BaseFile *file)
{
    if (file->is_read)
        return file->outline;
    Arena scratch = {0};
    Buffer contents = {0};
    Model model = {0};
    Failure failure = file->source ? source_read_model(file->source, &scratch, &contents, &model) : NULL;
    pthread_mutex_lock(&bases->lock);
    if (!file->is_read) /* a compressed member is there all the same */
        describe(bases, file, &model, compression_of(buffer_bytes(&contents)) ? NULL : failure);
    pthread_mutex_unlock(&bases->lock);
    buffer_release(&contents);
    arena_release(&scratch);
    return file->outline;
}

Failure bases_failure(const BaseFile *file)
{
    return file->is_read ? file->failure : NULL;
}

const Strings *bases_sources(const Bases *bases)
{
    return &bases->sources;
}

const Strings *bases_file_names(const Bases *bases)
{
    return &bases->names;
}
