/* Keeps BFME's asset.dat true. An edit leaves a model's objects, parts and textures in their order, so the outlines
 * before and after it tell what has become of each. */
#include "edit/plans.h"

#include "base/path.h"
#include "base/text.h"

/* What the index says of the files of one stem. */
typedef struct Listed {
    VECTOR(AssetEntry *) entries;
    VECTOR(AssetNeeds *) needs;
} Listed;

typedef struct Indexer {
    Editor *editor;
    Arena *arena;
    const char *path;
    AssetIndex index;
    AllAssetNeeds needs;
    AssetIndex added; /* kept apart, so that no entry moves while it is in use */
    AllAssetNeeds added_needs;
    NameMap by_stem; /* as it was before the edit */
} Indexer;

typedef struct Renaming {
    Bytes old;
    Bytes new;
} Renaming;

static Listed *listed_as(Indexer *indexer, Bytes file_name)
{
    Listed *listed = name_map_find(&indexer->by_stem, name_stem(file_name));
    if (!listed) {
        listed = ARENA_NEW(indexer->arena, Listed);
        name_map_add(&indexer->by_stem, indexer->arena, name_stem(file_name), listed);
    }
    return listed;
}

static void sort_by_stem(Indexer *indexer)
{
    FOR_EACH(AssetEntry, entry, indexer->index.entries) {
        Listed *listed = listed_as(indexer, entry->file_name);
        VECTOR_PUSH(indexer->arena, &listed->entries, entry);
    }
    FOR_EACH(AssetNeeds, needs, indexer->needs) {
        Listed *listed = listed_as(indexer, needs->file_name);
        VECTOR_PUSH(indexer->arena, &listed->needs, needs);
    }
}

/* Only the half that changes is written anew, since the index may have its own spelling of the other. */
static Bytes relisted(Arena *arena, Bytes listed, Renaming renaming)
{
    Bytes old = renaming.old;
    Bytes new = renaming.new;
    if (text_equal(old, new))
        return listed;
    Bytes part = listed;
    if (text_equal(text_after(old, '.'), text_after(new, '.'))) {
        part = text_before(listed, '.');
        new = text_before(new, '.');
    } else if (text_equal(text_before(old, '.'), text_before(new, '.')) && text_after(listed, '.').size) {
        part = text_after(listed, '.');
        new = text_after(new, '.');
    }
    return with_part_replaced(arena, listed, part, in_case_of(arena, listed, new));
}

static Bytes as_listed(Arena *arena, Bytes texture)
{
    Bytes name = path_bare_name(texture);
    Bytes extension = bytes_from(name, name_stem(name).size);
    return text_is(extension, ".dds") ? with_part_replaced(arena, name, extension, text_of(".tga")) : name;
}

static void note_renaming(Arena *arena, NameMap *renamings, Bytes old, Bytes new)
{
    if (text_equal(old, new))
        return;
    Renaming *renaming = ARENA_NEW(arena, Renaming);
    *renaming = (Renaming){old, new};
    name_map_add(renamings, arena, old, renaming);
}

static NameMap renamings_between(Arena *arena, const Outline *before, const Outline *after)
{
    NameMap renamings = {0};
    for (size_t i = 0; i < before->objects.count; i++) {
        const OutlineObject *old = &before->objects.items[i];
        const OutlineObject *new = &after->objects.items[i];
        note_renaming(arena, &renamings, old->name, new->name);
        note_renaming(arena, &renamings, old->skeleton, new->skeleton);
        for (size_t j = 0; j < old->parts.count && j < new->parts.count; j++)
            note_renaming(arena, &renamings, old->parts.items[j].name, new->parts.items[j].name);
    }
    for (size_t i = 0; i < before->textures.count && i < after->textures.count; i++)
        note_renaming(arena, &renamings, as_listed(arena, before->textures.items[i].name),
                      as_listed(arena, after->textures.items[i].name));
    return renamings;
}

static Bytes follow(Arena *arena, const NameMap *renamings, Bytes listed)
{
    Bytes name = bytes_from(listed, bytes_u8(listed, 1) == '*' ? 2 : text_starts_with(listed, "."));
    const Renaming *renaming = name_map_find(renamings, name);
    renaming = renaming ? renaming : name_map_find(renamings, as_listed(arena, name));
    return renaming ? with_part_replaced(arena, listed, name, relisted(arena, name, *renaming)) : listed;
}

static Renaming file_names_of(Arena *arena, const FileEdit *file)
{
    const char *location = file->source.location;
    return (Renaming){as_listed(arena, text_of(location)),
                      as_listed(arena, text_of(file->new_location ? file->new_location : location))};
}

/* The base game's file of the old name still needs its entry. */
static bool keeps_old_entry(const FileEdit *file)
{
    return file->is_copy || (file->new_location && file->replaces_base && file->source.kind != KIND_W3D);
}

static AssetEntry *entry_to_change(Indexer *indexer, const FileEdit *file, AssetEntry *entry)
{
    if (!keeps_old_entry(file))
        return entry;
    VECTOR_PUSH(indexer->arena, &indexer->added.entries, *entry);
    VECTOR_UNSHARE(indexer->arena, &VECTOR_LAST(indexer->added.entries)->assets);
    return VECTOR_LAST(indexer->added.entries);
}

static int by_offset(const void *offset, const void *object)
{
    return ORDER_OF(*(const uint32_t *)offset, ((const OutlineObject *)object)->offset);
}

static void update_assets(Arena *arena, AssetEntry *entry, const Outline *before, const Outline *after)
{
    FOR_EACH(Asset, asset, entry->assets) {
        const OutlineObject *old =
            bsearch(&asset->offset, before->objects.items, before->objects.count, sizeof *old, by_offset);
        if (!old || old->size != asset->size)
            continue;
        const OutlineObject *new = &after->objects.items[old - before->objects.items];
        asset->name = relisted(arena, asset->name, (Renaming){old->name, new->name});
        asset->offset = new->offset;
        asset->size = new->size;
    }
}

static void update_needs(Indexer *indexer, const FileEdit *file, const NameMap *renamings)
{
    Arena *arena = indexer->arena;
    Renaming names = file_names_of(arena, file);
    const Listed *listed = listed_as(indexer, names.old);
    FOR_EACH(AssetNeeds *const, each, listed->needs) {
        AssetNeeds *needs = *each;
        if (!text_equal(needs->file_name, names.old))
            continue;
        if (keeps_old_entry(file)) {
            VECTOR_PUSH(arena, &indexer->added_needs, *needs);
            needs = VECTOR_LAST(indexer->added_needs);
            VECTOR_UNSHARE(arena, &needs->names);
        }
        needs->file_name = relisted(arena, needs->file_name, names);
        needs->asset = follow(arena, renamings, needs->asset);
        FOR_EACH(Bytes, name, needs->names)
            *name = follow(arena, renamings, *name);
    }
}

/* A model that comes to name one of the project's images needs that listed. */
static void list_new_textures(Indexer *indexer, const Outline *before, const Outline *after)
{
    Arena *arena = indexer->arena;
    for (size_t i = 0; i < before->textures.count && i < after->textures.count; i++) {
        Bytes name = after->textures.items[i].name;
        Bytes listed = in_case_of(arena, text_of("small"), as_listed(arena, name));
        if (!text_equal(name, before->textures.items[i].name) && !name_map_find(&indexer->index.by_file_name, listed) &&
            resolve_texture(&indexer->editor->from, name, LOADS_TEXTURE).file &&
            !name_map_add(&indexer->added.by_file_name, arena, listed, indexer))
            VECTOR_PUSH(arena, &indexer->added.entries, asset_dat_texture_entry(arena, listed));
    }
}

/* An index that was merged with retail's has further entries of the name, which tell of other files. */
static void update_model(Indexer *indexer, const FileEdit *file)
{
    Arena *arena = indexer->arena;
    Bytes bytes = file->after.size ? file->after : file->before;
    Model edited = model_parse(arena, CONTENT_W3D, bytes, bytes.size);
    const Outline *before = outline_of(arena, &file->model);
    const Outline *after = outline_of(arena, &edited);
    Renaming names = file_names_of(arena, file);
    size_t updated = 0;
    const Listed *listed = listed_as(indexer, names.old);
    FOR_EACH(AssetEntry *const, item, listed->entries) {
        AssetEntry *each = *item;
        if (!text_equal(each->file_name, names.old) || before->objects.count != after->objects.count ||
            !entry_agrees(arena, each, outline_of(arena, &file->model)))
            continue;
        AssetEntry *entry = entry_to_change(indexer, file, each);
        entry->file_name = relisted(arena, entry->file_name, names);
        update_assets(arena, entry, before, after);
        updated++;
    }
    if (!updated) {
        if (path_below(path_folder(arena, indexer->path), file->source.location))
            warn_of(indexer->editor, "asset.dat did not match %s before this edit, and still does not; build it again",
                    file->source.path);
        return;
    }
    NameMap renamings = renamings_between(arena, before, after);
    update_needs(indexer, file, &renamings);
    list_new_textures(indexer, before, after);
}

static void update_image(Indexer *indexer, const FileEdit *file)
{
    Arena *arena = indexer->arena;
    Renaming names = file_names_of(arena, file);
    const Listed *listed = listed_as(indexer, names.old);
    FOR_EACH(AssetEntry *const, item, listed->entries) {
        AssetEntry *each = *item;
        if (!text_equal(name_stem(each->file_name), name_stem(names.old)) || !each->assets.count ||
            each->assets.items[0].kind != ASSET_TEXTURE ||
            (keeps_old_entry(file) && name_map_add(&indexer->added.by_file_name, arena, each->file_name, indexer)))
            continue;
        AssetEntry *entry = entry_to_change(indexer, file, each);
        entry->file_name = with_part_replaced(arena, entry->file_name, name_stem(entry->file_name),
                                              in_case_of(arena, entry->file_name, name_stem(names.new)));
        FOR_EACH(Asset, asset, entry->assets)
            asset->name = with_part_replaced(arena, asset->name, name_stem(asset->name),
                                             in_case_of(arena, asset->name, name_stem(names.new)));
    }
}

static void write_index(Indexer *indexer, FileEdit *file)
{
    FOR_EACH(const AssetEntry, entry, indexer->added.entries)
        VECTOR_PUSH(indexer->arena, &indexer->index.entries, *entry);
    FOR_EACH(const AssetNeeds, needs, indexer->added_needs)
        VECTOR_PUSH(indexer->arena, &indexer->needs, *needs);
    Buffer written = {0};
    if (!asset_dat_write(&indexer->index, &indexer->needs, &written))
        refuse(indexer->editor, "the new name is too long for %s", file->source.path);
    if (!bytes_equal(buffer_bytes(&written), file->before)) {
        file->after = arena_copy(indexer->arena, buffer_bytes(&written));
        note_change(indexer->editor, file, 0, "brought up to date");
    }
    buffer_release(&written);
}

void update_index(Editor *editor, const Source *index)
{
    FileEdit *file = editor_file(editor, index);
    Indexer indexer = {editor, editor->arena, index->location};
    Failure failure = asset_dat_parse(editor->arena, file->before, &indexer.index);
    if (failure) {
        refuse(editor, "%s must be kept up to date, but cannot be read: %s", index->path, failure);
        return;
    }
    indexer.needs = asset_dat_needs(editor->arena, &indexer.index);
    sort_by_stem(&indexer);
    FOR_EACH(FileEdit *const, edited, editor->files) {
        if (file_edit_is_made(*edited) && (*edited)->model.w3d)
            update_model(&indexer, *edited);
        else if ((*edited)->new_location && !(*edited)->model.ms3d)
            update_image(&indexer, *edited);
    }
    write_index(&indexer, file);
}
