#include "tests/support/archives.h"

#include <ctype.h>

#include "tests/support/test.h"

Node *add_packed(Scene *members, const char *name, const char *text)
{
    Node *contents = node_new();
    put_bytes(contents, text_of(text));
    VECTOR_PUSH(test_arena(), members, (SceneFile){name, contents});
    return contents;
}

const Scene *in_folder(const char *folder, const Scene *members)
{
    Scene *moved = ARENA_NEW(test_arena(), Scene);
    FOR_EACH(const SceneFile, member, *members)
        VECTOR_PUSH(test_arena(), moved, (SceneFile){formatted("%s%s", folder, member->name), member->contents});
    return moved;
}

void set_big_endian(Node *node, size_t offset, uint32_t value)
{
    set_u32(node, offset, __builtin_bswap32(value));
}

Node *add_big(Scene *scene, const char *name, const Scene *members)
{
    Node *big = scene_file(scene, name);
    put_name(big, "BIGF", BIG_FIRST_ENTRY);
    FOR_EACH(const SceneFile, member, *members) {
        put_zeros(big, BIG_ENTRY_NAME);
        put_text(big, member->name);
    }
    set_big_endian(big, 8, (uint32_t)members->count);
    set_big_endian(big, 12, (uint32_t)big->data.count);
    size_t entry = BIG_FIRST_ENTRY;
    FOR_EACH(const SceneFile, member, *members) {
        Bytes contents = node_bytes(member->contents);
        set_big_endian(big, entry, (uint32_t)big->data.count);
        set_big_endian(big, entry + 4, (uint32_t)contents.size);
        put_bytes(big, contents);
        entry += BIG_ENTRY_NAME + strlen(member->name) + 1;
    }
    set_u32(big, 4, (uint32_t)big->data.count);
    return big;
}

typedef struct MixEntry {
    uint32_t crc, offset, size;
    const char *name;
} MixEntry;

static uint32_t crc_of(const char *name)
{
    uint32_t crc = UINT32_MAX;
    for (; *name; name++) {
        crc ^= (uint32_t)toupper((unsigned char)*name);
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 1 ? 0xEDB88320 ^ (crc >> 1) : crc >> 1;
    }
    return ~crc;
}

static int by_crc(const void *a, const void *b)
{
    const MixEntry *first = a;
    const MixEntry *second = b;
    return first->crc == second->crc ? ORDER_OF(first->offset, second->offset) : ORDER_OF(first->crc, second->crc);
}

Node *add_mix(Scene *scene, const char *name, const Scene *members)
{
    Node *mix = scene_file(scene, name);
    put_name(mix, "MIX1", 16);
    VECTOR(MixEntry) entries = {0};
    FOR_EACH(const SceneFile, member, *members) {
        Bytes contents = node_bytes(member->contents);
        VECTOR_PUSH(test_arena(), &entries,
                    (MixEntry){crc_of(member->name), (uint32_t)mix->data.count, (uint32_t)contents.size, member->name});
        put_bytes(mix, contents);
        put_zeros(mix, -mix->data.count % 8);
    }
    VECTOR_SORT(entries, by_crc);
    set_u32(mix, MIX_INDEX_FIELD, (uint32_t)mix->data.count);
    put_u32(mix, (uint32_t)entries.count);
    FOR_EACH(const MixEntry, entry, entries) {
        put_u32(mix, entry->crc);
        put_u32(mix, entry->offset);
        put_u32(mix, entry->size);
    }
    set_u32(mix, MIX_NAMES_FIELD, (uint32_t)mix->data.count);
    put_u32(mix, (uint32_t)entries.count);
    FOR_EACH(const MixEntry, entry, entries) {
        put_u8(mix, (uint32_t)strlen(entry->name) + 1);
        put_text(mix, entry->name);
    }
    return mix;
}

size_t mix_entry(const Node *mix, size_t number)
{
    return bytes_u32(node_data(mix), MIX_INDEX_FIELD) + 4 + number * MIX_ENTRY_SIZE;
}
