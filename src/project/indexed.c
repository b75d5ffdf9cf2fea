#include "project/indexed.h"

#include "base/path.h"
#include "base/text.h"
#include "project/namesakes.h"

const IndexFile *file_index(const ProjectFile *file)
{
    const Fact *known = fact_find(file->facts, FACT_INDEX, 0);
    if (known)
        return known->value;
    Fact fact = {FACT_INDEX};
    IndexFile *index = fact.value = ARENA_NEW(&fact.arena, IndexFile);
    Buffer contents = {0};
    Failure failure = source_read_text(&file->source, &contents, &fact.status);
    if (failure)
        fact.status = (FileStatus){0};
    failure = failure ? failure
                      : asset_dat_parse(&fact.arena, arena_copy(&fact.arena, buffer_bytes(&contents)), &index->index);
    index->failure = failure ? arena_string(&fact.arena, text_of(failure)) : NULL;
    buffer_release(&contents);
    return fact_add(file->facts, fact)->value;
}

/* The last that starts at or before the offset. The file has at least one. */
static const OutlineObject *object_at(const Outline *model, uint32_t offset)
{
    const OutlineObject *object = model->objects.items;
    for (size_t span = model->objects.count; span > 1; span -= span / 2) {
        if (object[span / 2].offset <= offset)
            object += span / 2;
    }
    return object;
}

/* Every builder lists these. They differ on the rest. */
static bool is_always_listed(const OutlineObject *object)
{
    return object->name.size &&
           (object->names != W3D_NAMESPACE_RENDER_OBJECTS || object->id == W3D_MESH || object->id == W3D_HLOD);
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

static Indexed hold_against(Arena *arena, const AssetEntry *entry, const Outline *model)
{
    NameMap objects = {0};
    FOR_EACH(const OutlineObject, object, model->objects)
        name_map_add(&objects, arena, key_of(arena, object->names, object->name), object);

    NameMap listed = {0};
    FOR_EACH(const Asset, asset, entry->assets) {
        Bytes key = asset_key(arena, asset);
        name_map_add(&listed, arena, key, asset);
        const OutlineObject *named = name_map_find(&objects, key);
        if (!named && asset->kind != ASSET_OTHER)
            return (Indexed){.agreement = INDEX_HAS_SURPLUS, .asset = asset};
        if (!named)
            continue;
        /* Of two objects with one name, the index may mean the later. */
        const OutlineObject *there = object_at(model, asset->offset);
        const OutlineObject *meant =
            there == named || text_equal(key_of(arena, there->names, there->name), key) ? there : named;
        if (meant->offset != asset->offset || meant->size != asset->size)
            return (Indexed){.agreement = INDEX_MISPLACES, meant, asset};
    }
    FOR_EACH(const OutlineObject, object, model->objects) {
        if (is_always_listed(object) && !name_map_find(&listed, key_of(arena, object->names, object->name)))
            return (Indexed){.agreement = INDEX_LACKS_OBJECT, object};
    }
    return (Indexed){.agreement = INDEX_AGREES};
}

bool entry_agrees(Arena *arena, const AssetEntry *entry, const Outline *model)
{
    return hold_against(arena, entry, model).agreement == INDEX_AGREES;
}

Indexed indexed_of(Arena *arena, const ProjectFile *index, const char *model_name, const Outline *model)
{
    enum {
        MOST_NAMESAKES = 16 /* an index made to be slow has more */
    };
    const IndexFile *file = file_index(index);
    Indexed best = {.agreement = file->failure ? INDEX_UNREADABLE : INDEX_LACKS_FILE};
    const AssetEntry *entry = file->failure ? NULL : name_map_find(&file->index.by_file_name, text_of(model_name));
    for (int i = 0; entry && best.agreement != INDEX_AGREES && i < MOST_NAMESAKES; i++, entry = entry->namesake) {
        Indexed held = hold_against(arena, entry, model);
        best = i == 0 || held.agreement == INDEX_AGREES ? held : best;
    }
    best.source = &index->source;
    best.file = file;
    best.model = model;
    return best;
}

static bool objects_are_alike(const OutlineObject *a, const OutlineObject *b)
{
    bool is_alike = a->offset == b->offset && a->size == b->size && text_equal(a->name, b->name) &&
                    text_equal(a->skeleton, b->skeleton) && a->parts.count == b->parts.count;
    for (size_t i = 0; is_alike && i < a->parts.count; i++)
        is_alike = text_equal(a->parts.items[i].name, b->parts.items[i].name);
    return is_alike;
}

bool indexed_alike(const Outline *a, const Outline *b)
{
    bool is_alike = a->objects.count == b->objects.count && a->textures.count == b->textures.count;
    for (size_t i = 0; is_alike && i < a->objects.count; i++)
        is_alike = objects_are_alike(&a->objects.items[i], &b->objects.items[i]);
    for (size_t i = 0; is_alike && i < a->textures.count; i++)
        is_alike = text_equal(a->textures.items[i].name, b->textures.items[i].name);
    return is_alike;
}

bool has_rival(const Project *project, const char *folder, const char *location)
{
    ProjectFile *file = project_file_like(project, location);
    FileRange files = file ? file_and_namesakes(&file) : (FileRange){0};
    FOR_EACH(ProjectFile *const, other, files) {
        if (!(*other)->is_excluded && !(*other)->source.tree->archive &&
            path_below(folder, (*other)->source.location) && !indexed_alike(file_outline(*other), file_outline(file)))
            return true;
    }
    return false;
}

static Bytes tag(const char *reversed)
{
    return (Bytes){(const uint8_t *)reversed, sizeof(uint32_t)};
}

Asset asset_of_object(const OutlineObject *object)
{
    Asset asset = {object->name, ASSET_RENDER_OBJECT, object->offset, object->size};
    if (!object->name.size)
        return asset;
    if (object->names == W3D_NAMESPACE_HIERARCHIES)
        return (Asset){asset.name, ASSET_HIERARCHY, asset.offset, asset.size, text_of("H*"), tag("REIH")};
    if (object->names == W3D_NAMESPACE_ANIMATIONS)
        return (Asset){asset.name, ASSET_ANIMATION, asset.offset, asset.size, text_of("A*"), tag("MINA")};
    asset.tag = object->id == W3D_MESH      ? tag("HSEM")
                : object->id == W3D_HLOD    ? tag("DOLH")
                : object->id == W3D_BOX     ? tag("XOB")
                : object->id == W3D_EMITTER ? tag("TRAP")
                                            : NO_BYTES;
    return asset;
}

Asset asset_of_texture(Bytes name)
{
    return (Asset){name, ASSET_TEXTURE, .tag = tag("XET")};
}

Bytes listed_name(Arena *arena, Bytes file_name)
{
    bool is_texture = kind_of_name(file_name) == KIND_TEXTURE || text_ends_with(file_name, ".jpg");
    return is_texture ? text_joined(arena, name_stem(file_name), ".tga") : file_name;
}

/* A map's pictures lie beside the map, and the game opens them by their paths. */
bool is_listable_image(const Source *file)
{
    Bytes extension = path_extension(file->location);
    bool is_in_map = false;
    for (Bytes rest = text_of(file->path); rest.size;) {
        Bytes folder = text_next(&rest, '/');
        is_in_map = (is_in_map && !text_is(folder, "art")) || text_is(folder, "maps") || text_is(folder, "libraries");
    }
    return !is_in_map && !file->tree->archive &&
           (file->kind == KIND_TEXTURE || text_is(extension, ".jpg") || text_is(extension, ".png"));
}

bool index_lists_image(Arena *arena, const AssetIndex *index, Bytes file_name)
{
    return name_map_find(&index->by_file_name, listed_name(arena, file_name)) ||
           name_map_find(&index->by_file_name, file_name);
}
