#include "project/indexed.h"

#include "base/text.h"

const IndexFile *index_file_of(Arena *arena, Source source)
{
    IndexFile *file = ARENA_NEW(arena, IndexFile);
    Bytes contents;
    file->source = source;
    file->failure = source_keep_text(&source, arena, &contents);
    file->failure = file->failure ? file->failure : asset_dat_parse(arena, contents, &file->index);
    return file;
}

static uint32_t offset_of(const W3dFile *model, const W3dObject *object)
{
    return (uint32_t)bytes_offset(model->root->payload, w3d_whole(object->chunk));
}

static uint32_t size_of(const W3dObject *object)
{
    return (bytes_u32(w3d_size_field(object->chunk), 0) & W3D_SIZE_MASK) + W3D_CHUNK_HEADER_SIZE;
}

/* The last that starts at or before the offset. The file has at least one. */
static const W3dObject *object_at(const W3dFile *model, uint32_t offset)
{
    const W3dObject *object = model->objects.items;
    for (size_t span = model->objects.count; span > 1; span -= span / 2) {
        if (offset_of(model, &object[span / 2]) <= offset)
            object += span / 2;
    }
    return object;
}

/* Every builder lists these. They differ on the rest. */
static bool is_always_listed(const W3dObject *object)
{
    return object->full_name.size && (object->names != W3D_NAMESPACE_RENDER_OBJECTS ||
                                      w3d_is(object->chunk, W3D_MESH) || w3d_is(object->chunk, W3D_HLOD));
}

/* Some builders drop the spaces and tabs from names. A dot at the start is lost when the index is read. */
static Bytes key_of(Arena *arena, W3dNamespace names, Bytes name)
{
    uint8_t *key = ARENA_ARRAY(arena, uint8_t, name.size + 1);
    size_t size = 0;
    key[size++] = (uint8_t)names;
    for (size_t i = text_starts_with(name, "."); i < name.size; i++) {
        key[size] = name.data[i];
        size += name.data[i] > ' ';
    }
    return (Bytes){key, size};
}

static Bytes asset_key(Arena *arena, const Asset *asset)
{
    W3dNamespace names = asset->kind == ASSET_HIERARCHY ? W3D_NAMESPACE_HIERARCHIES : W3D_NAMESPACE_RENDER_OBJECTS;
    return key_of(arena, asset->kind == ASSET_ANIMATION ? W3D_NAMESPACE_ANIMATIONS : names, asset->name);
}

static Indexed about_object(Agreement agreement, const W3dFile *model, const W3dObject *object, const Asset *asset)
{
    return (Indexed){NULL, agreement, object, asset, offset_of(model, object), size_of(object)};
}

static Indexed hold_against(Arena *arena, const AssetEntry *entry, const W3dFile *model)
{
    NameMap objects = {0};
    FOR_EACH(const W3dObject, object, model->objects)
        name_map_add(&objects, arena, key_of(arena, object->names, object->full_name), object);

    NameMap listed = {0};
    FOR_EACH(const Asset, asset, entry->assets) {
        Bytes key = asset_key(arena, asset);
        name_map_add(&listed, arena, key, asset);
        const W3dObject *named = name_map_find(&objects, key);
        if (!named && asset->kind != ASSET_OTHER)
            return (Indexed){.agreement = INDEX_HAS_SURPLUS, .asset = asset};
        if (!named)
            continue;
        /* Of two objects with one name, the index may mean the later. */
        const W3dObject *there = object_at(model, asset->offset);
        const W3dObject *meant =
            there == named || text_equal(key_of(arena, there->names, there->full_name), key) ? there : named;
        if (offset_of(model, meant) != asset->offset || size_of(meant) != asset->size)
            return about_object(INDEX_MISPLACES, model, meant, asset);
    }
    FOR_EACH(const W3dObject, object, model->objects) {
        if (is_always_listed(object) && !name_map_find(&listed, key_of(arena, object->names, object->full_name)))
            return about_object(INDEX_LACKS_OBJECT, model, object, NULL);
    }
    return (Indexed){.agreement = INDEX_AGREES};
}

bool entry_agrees(Arena *arena, const AssetEntry *entry, const W3dFile *model)
{
    return hold_against(arena, entry, model).agreement == INDEX_AGREES;
}

Indexed indexed_of(Arena *arena, const IndexFile *file, const char *model_name, const W3dFile *model)
{
    enum {
        MOST_NAMESAKES = 16 /* an index made to be slow has more */
    };
    Indexed best = {.agreement = file->failure ? INDEX_UNREADABLE : INDEX_LACKS_FILE};
    const AssetEntry *entry = file->failure ? NULL : name_map_find(&file->index.by_file_name, text_of(model_name));
    for (int i = 0; entry && best.agreement != INDEX_AGREES && i < MOST_NAMESAKES; i++, entry = entry->namesake) {
        Indexed held = hold_against(arena, entry, model);
        best = i == 0 || held.agreement == INDEX_AGREES ? held : best;
    }
    best.file = file;
    return best;
}

bool indexed_alike(const W3dFile *a, const W3dFile *b)
{
    if (a->objects.count != b->objects.count)
        return false;
    for (size_t i = 0; i < a->objects.count; i++) {
        const W3dObject *first = &a->objects.items[i];
        const W3dObject *second = &b->objects.items[i];
        if (offset_of(a, first) != offset_of(b, second) || size_of(first) != size_of(second) ||
            !text_equal(first->full_name, second->full_name))
            return false;
    }
    return true;
}
