#include "tests/support/cases.h"

#include "tests/support/archives.h"

enum {
    SECOND_ENTRY = BIG_FIRST_ENTRY + BIG_ENTRY_NAME + sizeof "a.txt",
    FIRST_DATA = SECOND_ENTRY + BIG_ENTRY_NAME + sizeof "b.txt",
};

static const Scene *two_texts(const char *first, const char *second)
{
    Scene *members = ARENA_NEW(test_arena(), Scene);
    add_packed(members, first, "first");
    add_packed(members, second, "second");
    return members;
}

static Node *plain_big(Scene *scene)
{
    return add_big(scene, "mod.big", two_texts("a.txt", "b.txt"));
}

static Node *plain_mix(Scene *scene)
{
    return add_mix(scene, "mod.mix", two_texts("a.txt", "b.txt"));
}

static void sound_archives(Scene *scene)
{
    Scene members = {0};
    add_model(&members, "crate.w3d");
    add_packed(&members, "empty.txt", "");
    add_mix(scene, "mod.mix", &members);
    members.items[0].name = "Art\\W3D\\crate.w3d";
    add_big(scene, "mod.big", &members);
}

static void installer(Scene *scene)
{
    scene_text(scene, "tool.pkg", "xar! and the rest of an installer for macOS");
}

static void foreign(Scene *scene)
{
    scene_text(scene, "mod.big", "Rar!");
}

static void empty(Scene *scene)
{
    scene_file(scene, "mod.big");
}

static void pointer(Scene *scene)
{
    scene_text(scene, "mod.big", "version https://git-lfs.github.com/spec/v1\n");
}

static void compressed_whole(Scene *scene)
{
    scene_text(scene, "mod.big", "\x10\xFB...");
}

static void big4(Scene *scene)
{
    set_u8(plain_big(scene), 3, '4');
}

static void cut_header(Scene *scene)
{
    node_resize(plain_big(scene), 10);
}

static void cut_table(Scene *scene)
{
    node_resize(plain_big(scene), FIRST_DATA - 1);
}

static void huge_count(Scene *scene)
{
    set_big_endian(plain_big(scene), 8, UINT32_MAX);
}

static void cut_mix(Scene *scene)
{
    node_resize(plain_mix(scene), 30);
}

static void stale_size(Scene *scene)
{
    set_u32(plain_big(scene), 4, 99);
}

static void big_endian_size(Scene *scene)
{
    Node *big = plain_big(scene);
    set_big_endian(big, 4, (uint32_t)big->data.count);
}

static void cut_member(Scene *scene)
{
    Node *big = plain_big(scene);
    node_resize(big, big->data.count - 1);
}

static void wrapping_member(Scene *scene)
{
    set_big_endian(plain_big(scene), SECOND_ENTRY, UINT32_MAX);
}

static void overlap(Scene *scene)
{
    set_big_endian(plain_big(scene), SECOND_ENTRY, FIRST_DATA + 3);
}

static void overlap_with_table(Scene *scene)
{
    set_big_endian(plain_big(scene), BIG_FIRST_ENTRY, FIRST_DATA - 1);
}

static void stored_once(Scene *scene)
{
    Node *big = plain_big(scene);
    set_big_endian(big, SECOND_ENTRY, FIRST_DATA);
    set_big_endian(big, SECOND_ENTRY + 4, 5);
}

static void duplicate(Scene *scene)
{
    add_big(scene, "mod.big", two_texts("Data\\a.txt", "data//A.TXT"));
}

static void duplicate_entry(Scene *scene)
{
    stored_once(scene);
    set_u8(scene_file(scene, "mod.big"), SECOND_ENTRY + BIG_ENTRY_NAME, 'a');
}

static void duplicate_in_mix(Scene *scene)
{
    add_mix(scene, "mod.mix", two_texts("a.txt", "A.txt"));
}

static void long_path(Scene *scene)
{
    add_big(scene, "mod.big", two_texts("a.txt", formatted("%0260d", 0)));
}

static void longest_path(Scene *scene)
{
    add_big(scene, "mod.big", two_texts("a.txt", formatted("%0259d", 0)));
}

static Node *packed_model(Scene *members, const char *start)
{
    return add_packed(members, "Art\\W3D\\crate.w3d", start);
}

static void refpack(Scene *scene)
{
    Scene members = {0};
    packed_model(&members, "\x90\xFB...");
    add_big(scene, "mod.big", &members);
}

static void zlib(Scene *scene)
{
    Scene members = {0};
    put_zeros(packed_model(&members, "ZL5"), 5);
    add_big(scene, "mod.big", &members);
}

static void no_zlib_level(Scene *scene)
{
    Scene members = {0};
    put_zeros(packed_model(&members, "ZLX"), 5);
    add_big(scene, "mod.big", &members);
}

static void encrypted(Scene *scene)
{
    Scene members = {0};
    Node *noise = packed_model(&members, "");
    for (uint32_t state = 1; noise->data.count < 512; put_u8(noise, state >> 24))
        state = state * 1664525 + 1013904223;
    add_big(scene, "mod.big", &members);
}

static void unsorted(Scene *scene)
{
    Node *mix = plain_mix(scene);
    Bytes entries = arena_copy(test_arena(), bytes_from(node_data(mix), mix_entry(mix, 0)));
    set_bytes(mix, mix_entry(mix, 0), bytes_slice(entries, MIX_ENTRY_SIZE, MIX_ENTRY_SIZE));
    set_bytes(mix, mix_entry(mix, 1), bytes_slice(entries, 0, MIX_ENTRY_SIZE));
}

/* CBF43926 is the check value that defines CRC-32. */
static void wrong_crc(Scene *scene)
{
    Scene members = {0};
    add_packed(&members, "123456789", "text");
    Node *mix = add_mix(scene, "mod.mix", &members);
    set_u32(mix, mix_entry(mix, 0), 7);
}

static void collision(Scene *scene)
{
    add_mix(scene, "mod.mix", two_texts("gnyijstj.txt", "etislvlf.txt"));
}

static void cut_names(Scene *scene)
{
    Node *mix = plain_mix(scene);
    node_resize(mix, mix->data.count - 1);
}

static void no_names(Scene *scene)
{
    set_u32(plain_mix(scene), MIX_NAMES_FIELD, 0);
}

/* Other packers than Renegade's own put the first member right after the 12 bytes that the game reads. */
static Node *mix_with_member_at(Scene *scene, uint32_t offset)
{
    Node *mix = plain_mix(scene);
    set_u32(mix, mix_entry(mix, 0) + 4, offset);
    set_u32(mix, mix_entry(mix, 0) + 8, 4);
    return mix;
}

static void behind_mix_header(Scene *scene)
{
    mix_with_member_at(scene, 12);
}

static void in_mix_header(Scene *scene)
{
    mix_with_member_at(scene, 11);
}

static void in_mix_count(Scene *scene)
{
    mix_with_member_at(scene, 30);
}

static void cut_mix_header(Scene *scene)
{
    node_resize(plain_mix(scene), 11);
}

static void folder_above_art(Scene *scene)
{
    add_big(scene, "mod.big", two_texts("MyMod\\Art\\Textures\\a.dds", "readme.txt"));
}

static void sorted_by_letters(Scene *scene)
{
    Scene members = {0};
    add_model(&members, "crate.w3d");
    members.items[0].name = "art\\w3d\\cr\\crate.w3d";
    add_big(scene, "mod.big", &members);
}

static void terrain_and_preview(Scene *scene)
{
    add_big(scene, "mod.big", two_texts("Art\\Terrain\\sand.tga", "Maps\\Dune\\Dune.tga"));
}

static void folder_in_mix(Scene *scene)
{
    add_mix(scene, "mod.mix", two_texts("Textures\\a.dds", "dune+\\0.tga"));
}

#define BIG .options = "mod.big"
#define MIX .options = "mod.mix"

static const Case cases[] = {
    {NULL, sound_archives, .variant = "archives", .options = "mod.big mod.mix"},
    {"archive/unknown-format", foreign, "it does not start with BIGF, BIG4 or MIX1", BIG},
    {"archive/unknown-format", installer, "it does not start with", "installer", .options = "tool.pkg",
     .severity = SEVERITY_WARNING},
    {"archive/unknown-format", empty, "it is empty", "empty", BIG},
    {"archive/unknown-format", pointer, "Git LFS pointer", "lfs", BIG},
    {"archive/unknown-format", compressed_whole, "compressed with RefPack as a whole", "compressed", BIG},
    {"archive/later-format", big4, "it starts with BIG4", .options = "--game zero-hour mod.big"},
    {"archive/later-format", big4, .variant = "bfme2", .options = "--game bfme2 mod.big", .passes = true},
    {"archive/later-format", big4, .variant = "any", BIG, .passes = true},
    {"archive/broken-table", cut_table, "its table breaks off in entry 2 of 2", BIG},
    {"archive/broken-table", cut_header, "it ends after 10 of its header's 16 bytes", "header", BIG},
    {"archive/broken-table", huge_count, "lists 4294967295 members, but only 39 bytes follow", "count", BIG},
    {"archive/broken-table", cut_mix, "should start at byte 32, but it has 30 bytes", "mix", MIX},
    {"archive/stale-size", stale_size, "a size of 99 bytes, but it has 55", BIG},
    {"archive/stale-size", big_endian_size, .variant = "big-endian", BIG, .passes = true},
    {"archive/member-out-of-range", cut_member, "member b.txt ends at byte 55, but the archive has 54", BIG},
    {"archive/member-out-of-range", wrapping_member, "ends at byte 4294967301", "wrapping", BIG},
    {"archive/member-out-of-range", stale_size, .variant = "at-limit", BIG, .passes = true},
    {"archive/overlap", overlap, "member b.txt shares 2 bytes with a.txt", BIG},
    {"archive/overlap", overlap_with_table, "a.txt shares 1 byte with the archive's header or table", "table", BIG},
    {"archive/overlap", stored_once, .variant = "stored-once", BIG, .passes = true},
    {"archive/overlap", behind_mix_header, .variant = "mix-at-limit", MIX, .passes = true},
    {"archive/overlap", in_mix_header, "shares 1 byte with the archive's header or table", "mix-header", MIX},
    {"archive/overlap", in_mix_count, "shares 2 bytes with the archive's header or table", "mix-count", MIX},
    {"archive/broken-table", cut_mix_header, "it ends after 11 of its header's 12 bytes", "mix-header", MIX},
    {"archive/wrong-folder", folder_above_art,
     "MyMod/Art/Textures/a.dds lies where the game does not look for textures", BIG},
    {"archive/wrong-folder", sorted_by_letters, "does not look for models", "subfolder",
     .options = "--game zero-hour mod.big"},
    {"archive/wrong-folder", sorted_by_letters, .variant = "bfme2", .options = "--game bfme2 mod.big", .passes = true},
    {"archive/wrong-folder", terrain_and_preview, .variant = "terrain", .options = "--game generals mod.big",
     .passes = true},
    {"archive/wrong-folder", folder_in_mix, "member Textures/a.dds lies where", "mix", MIX},
    {"archive/duplicate-name", duplicate, "member Data/a.txt: entry 1 is hidden by entry 2", BIG},
    {"archive/duplicate-name", duplicate_entry, "hidden by entry 2", "same-bytes", BIG, .severity = SEVERITY_INFO},
    {"archive/duplicate-name", duplicate_in_mix, "entry 1 is hidden by entry 2", "mix", MIX},
    {"archive/path-too-long", long_path, "its path has 260 characters, and the limit is 259", BIG},
    {"archive/path-too-long", longest_path, .variant = "at-limit", BIG, .passes = true},
    {"archive/member-not-checked", refpack, "not checked, because it is compressed with RefPack", BIG},
    {"archive/member-not-checked", zlib, "compressed with zlib", "zlib", BIG},
    {"file/not-a-model", no_zlib_level, "does not start like a W3D model", "member-like-zlib", BIG},
    {"archive/member-not-checked", encrypted, "seems to be encrypted", "encrypted", BIG},
    {"archive/unsorted-index", unsorted, "not sorted by CRC, so the search misses member", MIX},
    {"archive/wrong-crc", wrong_crc, "listed under the CRC 00000007, but its name gives CBF43926", MIX},
    {"archive/wrong-crc", unsorted, .variant = "names-in-another-order", MIX, .passes = true},
    {"archive/crc-collision", collision, "its name has the same CRC", MIX},
    {"archive/missing-names", cut_names, "it names 1 of its 2 members", MIX},
    {"archive/missing-names", no_names, "it names 0 of its 2 members", "none", MIX},
};

int main(void)
{
    return RUN_CASES(cases);
}
