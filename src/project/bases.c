#include "project/bases.h"

#include <stdatomic.h>

#include "formats/archive/packing.h"
#include "project/manifest.h"

typedef struct BaseContents {
    const Outline *outline;
    Failure failure;
} BaseContents;

BaseFile *bases_file_named(const Bases *bases, Bytes name)
{
    return name_map_find(&bases->by_name, name);
}

bool bases_hold_stem(const Bases *bases, Arena *arena, Bytes stem, FileKind kind)
{
    kind = kind_is_image(kind) ? KIND_TEXTURE : kind;
    for (size_t i = 0; kind_is_art(kind) && extension_of_kind(kind, i); i++) {
        if (bases_file_named(bases, text_joined(arena, stem, extension_of_kind(kind, i))))
            return true;
    }
    return false;
}

bool bases_cover(const Bases *bases, ArtFolder folder)
{
    return bases->folders & folder;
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

static BaseContents read_model(Arena *kept, const Source *source)
{
    Arena scratch = {0};
    Buffer bytes = {0};
    Model model = {0};
    BaseContents contents = {0};
    Failure failure = source_read_model(source, &scratch, &bytes, &model);
    if (model.w3d)
        contents.outline = outline_of(kept, &model);
    else if (failure && !compression_of(buffer_bytes(&bytes))) /* a compressed member is there all the same */
        contents.failure = arena_format(kept, "%s: the base cannot be read: %s", source->path, failure);
    buffer_release(&bytes);
    arena_release(&scratch);
    return contents;
}

static const BaseContents *contents_of(Arena *kept, const BaseFile *file)
{
    BaseContents *contents = ARENA_NEW(kept, BaseContents);
    if (file->indexed)
        contents->outline = outline_from_index(kept, file->indexed);
    else if (file->manifest_lines.size)
        contents->outline = manifest_outline(kept, file->manifest_lines);
    else if (file->source && file->source->kind == KIND_W3D)
        *contents = read_model(kept, file->source);
    return contents;
}

/* If two threads race, both must go on with the same objects. */
const Outline *bases_outline(Arena *kept, BaseFile *file)
{
    const BaseContents *contents = file->contents;
    if (!contents) {
        const BaseContents *read = contents_of(kept, file);
        contents = atomic_compare_exchange_strong(&file->contents, &contents, read) ? read : contents;
    }
    return contents->outline;
}

Failure bases_failure(const BaseFile *file)
{
    const BaseContents *contents = file->contents;
    return contents ? contents->failure : NULL;
}
