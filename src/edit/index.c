/* Brings BFME's asset.dat up to date. */
#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"
#include "project/resolve.h"

typedef struct Indexer {
    Arena *arena;
    const Project *project;
    const char *folder;
    AssetIndex index;
    AssetIndex added; /* kept apart, so that no entry moves while it is in use */
    NameMap needs;    /* of the files whose entries were made anew, by the name that the index had for each */
    VECTOR(AllAssetNeeds *) all_needs;
} Indexer;

static void add_need(Arena *arena, AssetNeeds *needs, NameMap *met, Bytes name)
{
    if (!name_map_add(met, arena, name, needs))
        VECTOR_PUSH(arena, &needs->names, in_small_letters(arena, name));
}

/* The textures lie in the order of their objects; `texture` moves on past this one's. */
static AssetNeeds needs_of(Arena *arena, const Outline *model, const OutlineObject *object, size_t *texture)
{
    AssetNeeds needs = {0};
    NameMap met = {0};
    for (; *texture < model->textures.count; ++*texture) {
        if (object != VECTOR_LAST(model->objects) && model->textures.items[*texture].field.offset >= object[1].offset)
            break;
        add_need(arena, &needs, &met, model->textures.items[*texture].name);
    }
    if (object->id != W3D_HLOD)
        return needs;
    FOR_EACH(const OutlinePart, part, object->parts) {
        if (part->role != W3D_ROLE_PROXY)
            add_need(arena, &needs, &met, part->name);
    }
    VECTOR_SORT(needs.names, by_name_in_any_case);
    if (object->skeleton.size)
        add_need(arena, &needs, &met, text_joined(arena, text_of("h*"), arena_string(arena, object->skeleton)));
    return needs;
}

static void fill_entry(Arena *arena, AssetEntry *entry, const Outline *model, AllAssetNeeds *all)
{
    size_t texture = 0;
    entry->assets.count = 0;
    FOR_EACH(const OutlineObject, object, model->objects) {
        Asset asset = asset_of_object(object);
        AssetNeeds needs = needs_of(arena, model, object, &texture);
        needs.file_name = entry->file_name;
        needs.asset = text_joined(arena, asset.prefix, arena_string(arena, asset.name));
        if (asset.tag.size)
            VECTOR_PUSH(arena, &entry->assets, asset);
        if (asset.tag.size && needs.names.count)
            VECTOR_PUSH(arena, all, needs);
    }
}

static AssetEntry *new_entry(Indexer *indexer, Bytes name)
{
    if (name_map_add(&indexer->added.by_file_name, indexer->arena, name, indexer))
        return NULL;
    VECTOR_PUSH(indexer->arena, &indexer->added.entries, (AssetEntry){name});
    return VECTOR_LAST(indexer->added.entries);
}

static Bytes entry_name(Arena *arena, const char *location)
{
    return in_small_letters(arena, listed_name(arena, text_of(path_name(location))));
}

static void list_image(Indexer *indexer, const ArtChange *change)
{
    Bytes name = entry_name(indexer->arena, change->to);
    if (index_lists_image(indexer->arena, &indexer->index, text_of(path_name(change->to))))
        return;
    bool is_renamed = change->from && !change->uncovers_base && !name_map_find(&indexer->added.by_file_name, name);
    AssetEntry *entry =
        is_renamed ? name_map_find(&indexer->index.by_file_name, entry_name(indexer->arena, change->from)) : NULL;
    if (entry)
        name_map_add(&indexer->added.by_file_name, indexer->arena, name, indexer);
    entry = entry ? entry : new_entry(indexer, name);
    if (!entry)
        return;
    entry->file_name = name;
    entry->assets.count = 0;
    VECTOR_PUSH(indexer->arena, &entry->assets, asset_of_texture(name));
}

/* An index that was merged with retail's may list a name twice, retail's file first. */
static AssetEntry *entry_of_model(const Indexer *indexer, Bytes name, const Outline *model)
{
    AssetEntry *last = NULL;
    for (AssetEntry *entry = name_map_find(&indexer->index.by_file_name, name); entry; entry = entry->namesake) {
        if (entry_agrees(indexer->arena, entry, model))
            return entry;
        last = !last || entry > last ? entry : last;
    }
    return last;
}

static void list_model(Indexer *indexer, const ArtChange *change)
{
    Arena *arena = indexer->arena;
    Bytes name = entry_name(arena, change->to);
    Bytes old_name = change->from ? entry_name(arena, change->from) : name;
    AssetEntry *entry = entry_of_model(indexer, old_name, change->from ? change->before : change->after);
    bool agrees = entry && change->from && entry_agrees(arena, entry, change->before);
    bool is_renamed = !text_equal(name, old_name);
    if (name_map_find(&indexer->needs, old_name) ||
        (agrees && !is_renamed && indexed_alike(change->before, change->after)))
        return;
    /* The entry may be true of another file of the name: the project's, or after a rename the game's. */
    if (!agrees && entry && change->from && !is_renamed && has_rival(indexer->project, indexer->folder, change->from))
        return;
    if (!agrees && is_renamed)
        entry = entry_of_model(indexer, old_name = name, change->after);
    entry = entry ? entry : new_entry(indexer, name);
    if (!entry)
        return;
    AllAssetNeeds *needs = ARENA_NEW(arena, AllAssetNeeds);
    VECTOR_PUSH(arena, &indexer->all_needs, needs);
    const AssetEntry *first = name_map_find(&indexer->index.by_file_name, old_name);
    if (!is_renamed || !first || !first->namesake)
        name_map_add(&indexer->needs, arena, old_name, needs);
    entry->file_name = name;
    fill_entry(arena, entry, change->after, needs);
}

static void list_textures(Indexer *indexer, const Outline *model)
{
    Viewpoint from = {indexer->arena, indexer->arena, indexer->project, .location = indexer->project->root,
                      .tries_jpeg = true};
    FOR_EACH(const OutlineTexture, texture, model->textures) {
        const ProjectFile *image = resolve_texture(&from, texture->name, LOADS_TEXTURE).file;
        if (image && is_listable_image(&image->source) && path_below(indexer->folder, image->source.location))
            list_image(indexer, &(ArtChange){.to = image->source.location});
    }
}

static void take_all(Arena *arena, AllAssetNeeds *all, AllAssetNeeds *taken)
{
    FOR_EACH(const AssetNeeds, needs, *taken)
        VECTOR_PUSH(arena, all, *needs);
    taken->count = 0;
}

/* A file's new records take the place of its old ones. */
static AllAssetNeeds merged_needs(const Indexer *indexer)
{
    AllAssetNeeds old = asset_dat_needs(indexer->arena, &indexer->index);
    AllAssetNeeds all = {0};
    FOR_EACH(const AssetNeeds, needs, old) {
        AllAssetNeeds *new = name_map_find(&indexer->needs, needs->file_name);
        if (new)
            take_all(indexer->arena, &all, new);
        else
            VECTOR_PUSH(indexer->arena, &all, *needs);
    }
    FOR_EACH(AllAssetNeeds *const, rest, indexer->all_needs)
        take_all(indexer->arena, &all, *rest);
    return all;
}

static int by_name(const void *a, const void *b)
{
    const ArtChange *first = a;
    const ArtChange *second = b;
    int order = text_compare(text_of(path_name(first->to)), text_of(path_name(second->to)));
    return order ? order : strcmp(first->to, second->to);
}

Failure index_updated(Arena *arena, const Project *project, const char *folder, Bytes old, ArtChanges changes,
                      Bytes *updated)
{
    Indexer indexer = {arena, project, folder};
    Failure failure = old.size ? asset_dat_parse(arena, old, &indexer.index) : NULL;
    if (failure)
        return failure;
    VECTOR_UNSHARE(arena, &changes);
    VECTOR_SORT(changes, by_name);
    FOR_EACH(const ArtChange, change, changes)
        (change->after ? list_model : list_image)(&indexer, change);
    FOR_EACH(const ArtChange, change, changes) {
        if (change->after && project)
            list_textures(&indexer, change->after);
    }
    AllAssetNeeds needs = merged_needs(&indexer);
    FOR_EACH(const AssetEntry, entry, indexer.added.entries)
        VECTOR_PUSH(arena, &indexer.index.entries, *entry);
    Buffer written = {0};
    bool fits = asset_dat_write(&indexer.index, &needs, &written);
    *updated = buffer_keep(&written, arena);
    return fits ? NULL : "a name is too long for it, or a model has too many parts";
}
