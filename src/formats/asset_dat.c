#include "formats/asset_dat.h"

#include "base/text.h"

enum {
    KNOWN_VERSION = 0x102,
    TAG_SIZE = 4,
    FILE_TIME_SIZE = 8
};

static const char signature[] = "ALAE";

bool asset_dat_has_signature(Bytes bytes)
{
    return bytes_start_with(bytes, text_of(signature));
}

static Bytes read_string(Reader *reader)
{
    return reader_take(reader, reader_u8(reader));
}

static AssetKind kind_of(Bytes reversed_tag)
{
    static const struct {
        char tag[TAG_SIZE + 1];
        AssetKind kind;
    } kinds[] = {
        {"HSEM", ASSET_RENDER_OBJECT}, {"DOLH", ASSET_RENDER_OBJECT}, {"XOB", ASSET_RENDER_OBJECT},
        {"XOBH", ASSET_RENDER_OBJECT}, {"XOBM", ASSET_RENDER_OBJECT}, {"REIH", ASSET_HIERARCHY},
        {"MINA", ASSET_ANIMATION},     {"XET", ASSET_TEXTURE},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (text_is(text_in(reversed_tag), kinds[i].tag))
            return kinds[i].kind;
    }
    return ASSET_OTHER;
}

static Asset read_asset(Reader *reader)
{
    Bytes written = read_string(reader);
    Asset asset = {.name = written, .tag = reader_take(reader, TAG_SIZE)};
    asset.kind = kind_of(asset.tag);
    asset.offset = reader_u32(reader);
    asset.size = reader_u32(reader);
    if (text_starts_with(asset.name, "H*") || text_starts_with(asset.name, "A*"))
        asset.name = text_after(asset.name, '*');
    /* Builders write the dot even for a mesh that has no container. */
    if (text_starts_with(asset.name, "."))
        asset.name = bytes_from(asset.name, 1);
    asset.prefix = bytes_slice(written, 0, written.size - asset.name.size);
    return asset;
}

static AssetEntry read_entry(Arena *arena, Reader *reader)
{
    AssetEntry entry = {.file_name = read_string(reader)};
    entry.time = reader_take(reader, FILE_TIME_SIZE);
    for (uint16_t left = reader_u16(reader); left && !reader->overrun; left--)
        VECTOR_PUSH(arena, &entry.assets, read_asset(reader));
    return entry;
}

/* Without an arena, it only steps over the names. */
static AssetNeeds read_needs(Arena *arena, Reader *reader)
{
    AssetNeeds needs = {read_string(reader)};
    needs.asset = read_string(reader);
    for (uint16_t left = reader_u16(reader); left && !reader->overrun; left--) {
        Bytes name = read_string(reader);
        if (arena)
            VECTOR_PUSH(arena, &needs.names, name);
    }
    return needs;
}

Failure asset_dat_parse(Arena *arena, Bytes bytes, AssetIndex *index)
{
    if (!asset_dat_has_signature(bytes))
        return text_starts_with(bytes, "version https://git-lfs") ? "it is a Git LFS pointer; run `git lfs pull`"
                                                                  : "it does not start with ALAE, as an asset.dat does";
    Reader reader = {bytes_from(bytes, strlen(signature)), false};
    uint32_t version = reader_u32(&reader);
    uint32_t files = reader_u32(&reader);
    uint32_t dependencies = reader_u32(&reader);
    if (reader.overrun)
        return "it ends within its header";
    if (version != KNOWN_VERSION)
        return arena_format(arena, "its version is 0x%x, and only 0x%x is known", version, KNOWN_VERSION);

    *index = (AssetIndex){0};
    for (uint32_t i = 0; i < files; i++) {
        VECTOR_PUSH(arena, &index->entries, read_entry(arena, &reader));
        if (reader.overrun)
            return arena_format(arena, "it ends within entry %u of %u", i + 1, files);
    }
    index->needs_count = dependencies;
    index->needs = reader.rest;
    for (uint32_t i = 0; i < dependencies; i++) {
        (void)read_needs(NULL, &reader);
        if (reader.overrun)
            return arena_format(arena, "it ends within dependency record %u of %u", i + 1, dependencies);
    }
    index->trailing = reader.rest;
    FOR_EACH(AssetEntry, entry, index->entries) {
        AssetEntry *first = name_map_add(&index->by_file_name, arena, entry->file_name, entry);
        if (first) {
            entry->namesake = first->namesake;
            first->namesake = entry;
        }
    }
    return NULL;
}

AllAssetNeeds asset_dat_needs(Arena *arena, const AssetIndex *index)
{
    AllAssetNeeds all = {0};
    Reader reader = {index->needs, false};
    for (uint32_t i = 0; i < index->needs_count; i++)
        VECTOR_PUSH(arena, &all, read_needs(arena, &reader));
    return all;
}

static bool write_string(Buffer *out, Bytes prefix, Bytes name)
{
    size_t size = prefix.size + name.size;
    buffer_append(out, (Bytes){&(uint8_t){(uint8_t)size}, 1});
    buffer_append(out, prefix);
    buffer_append(out, name);
    return size <= UINT8_MAX;
}

static bool write_entry(Buffer *out, const AssetEntry *entry)
{
    static const uint8_t no_time[FILE_TIME_SIZE];
    bool fits = write_string(out, NO_BYTES, entry->file_name) && entry->assets.count <= UINT16_MAX;
    buffer_append(out, entry->time.size ? entry->time : BYTES_OF(no_time));
    buffer_u16(out, (uint16_t)entry->assets.count);
    FOR_EACH(const Asset, asset, entry->assets) {
        fits &= write_string(out, asset->prefix, asset->name);
        buffer_append(out, asset->tag);
        buffer_u32(out, asset->offset);
        buffer_u32(out, asset->size);
    }
    return fits;
}

bool asset_dat_write(const AssetIndex *index, const AllAssetNeeds *needs, Buffer *out)
{
    bool fits = true;
    buffer_print(out, signature);
    buffer_u32(out, KNOWN_VERSION);
    buffer_u32(out, (uint32_t)index->entries.count);
    buffer_u32(out, (uint32_t)needs->count);
    FOR_EACH(const AssetEntry, entry, index->entries)
        fits &= write_entry(out, entry);
    FOR_EACH(const AssetNeeds, record, *needs) {
        fits &= write_string(out, NO_BYTES, record->file_name);
        fits &= write_string(out, NO_BYTES, record->asset) && record->names.count <= UINT16_MAX;
        buffer_u16(out, (uint16_t)record->names.count);
        FOR_EACH(const Bytes, name, record->names)
            fits &= write_string(out, NO_BYTES, *name);
    }
    buffer_append(out, index->trailing);
    return fits;
}
