#include "formats/asset_dat.h"

#include "base/text.h"

enum {
    KNOWN_VERSION = 0x102,
    TAG_SIZE = 4,
    FILE_TIME_SIZE = 8 /* git does not keep times, so they say nothing */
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
    Asset asset = {.name = read_string(reader)};
    asset.kind = kind_of(reader_take(reader, TAG_SIZE));
    asset.offset = reader_u32(reader);
    asset.size = reader_u32(reader);
    if (text_starts_with(asset.name, "H*") || text_starts_with(asset.name, "A*"))
        asset.name = text_after(asset.name, '*');
    /* Builders write the dot even for a mesh that has no container. */
    if (text_starts_with(asset.name, "."))
        asset.name = bytes_from(asset.name, 1);
    return asset;
}

static AssetEntry read_entry(Arena *arena, Reader *reader)
{
    AssetEntry entry = {.file_name = read_string(reader)};
    reader_take(reader, FILE_TIME_SIZE);
    for (uint16_t left = reader_u16(reader); left && !reader->overrun; left--)
        VECTOR_PUSH(arena, &entry.assets, read_asset(reader));
    return entry;
}

static void skip_dependencies(Reader *reader)
{
    read_string(reader);
    read_string(reader);
    for (uint16_t left = reader_u16(reader); left && !reader->overrun; left--)
        read_string(reader);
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
    for (uint32_t i = 0; i < dependencies; i++) {
        skip_dependencies(&reader);
        if (reader.overrun)
            return arena_format(arena, "it ends within dependency record %u of %u", i + 1, dependencies);
    }
    FOR_EACH(AssetEntry, entry, index->entries) {
        AssetEntry *first = name_map_add(&index->by_file_name, arena, entry->file_name, entry);
        if (first) {
            entry->namesake = first->namesake;
            first->namesake = entry;
        }
    }
    return NULL;
}
