/* The members of an archive that is named on the command line. tests/rules/archive.c covers its table. */
#include "tests/support/archives.h"
#include "tests/support/test.h"

/* A model with a fault that --fix could mend in a loose file. */
static void add_skewed(Scene *members, const char *name)
{
    Scene loose = {0};
    Node *file = add_model(&loose, "crate.w3d");
    set_vec3(node_find(file, W3D_PIVOTS), PIVOT_SIZE + PIVOT_ROTATION, (Vec3){2, 0, 0});
    put_bytes(add_packed(members, name, ""), node_bytes(file));
}

static const char *folder_with_big(const Scene *members)
{
    Scene scene = {0};
    add_big(&scene, "mod.big", members);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    return folder;
}

static const char *two_faulty_members(void)
{
    Scene members = {0};
    add_skewed(&members, "Art\\W3D\\crate.w3d");
    add_skewed(&members, "Data\\German\\Art\\W3D\\CRATE.W3D");
    return folder_with_big(&members);
}

static void members_are_checked_and_never_repaired(void **state)
{
    (void)state;
    const char *folder = two_faulty_members();
    Bytes before = read_bytes(folder, "mod.big");
    const char *report = assert_exits(shell(folder, "w3dlint --fix --unsafe-fixes --format json mod.big"), 0).out;
    assert_contains(report, "\"mod.big:Art/W3D/crate.w3d\"");
    assert_contains(report, "\"mod.big:Data/German/Art/W3D/CRATE.W3D\"");
    assert_lacks(report, "\"unsafe\"");
    assert_lacks(report, "name/");
    assert_true(bytes_equal(before, read_bytes(folder, "mod.big")));
    assert_contains(shell(folder, "cp mod.big always.dat && w3dlint always.dat").out,
                    "always.dat:Data/German/Art/W3D/CRATE.W3D: warning");
    assert_contains(shell(folder, "w3dlint --format github mod.big").out, "file=mod.big%3AArt/W3D/crate.w3d,");
}

static void staged_archives_are_read_from_the_index(void **state)
{
    (void)state;
    const char *folder = two_faulty_members();
    const char *on_disk = shell(folder, "w3dlint mod.big").out;
    assert_exits(shell(folder, "git init -q && git add mod.big && echo broken | tee mod.big"), 0);
    assert_string_equal(assert_exits(shell(folder, "w3dlint --staged mod.big"), 0).out, on_disk);
}

static void settings_reach_members(void **state)
{
    (void)state;
    const char *folder = two_faulty_members();
    const char *report = shell(folder, "w3dlint --exclude 'mod.big:Art/**' mod.big").out;
    assert_contains(report, "mod.big:Data/German/Art/W3D/CRATE.W3D: warning");
    assert_lacks(report, ":Art/W3D");
    write_text(folder, "w3dlint.ini", "[per-file-ignores]\nmod.big/Art/** = pivot\n");
    assert_lacks(assert_exits(shell(folder, "w3dlint mod.big"), 0).out, ":Art/W3D");
    write_text(folder, "w3dlint.ini", "[per-file-ignores]\n*.big = pivot\n");
    assert_exits(shell(folder, "w3dlint --fail-on warning mod.big"), 0);
}

static void baselines_cover_members(void **state)
{
    (void)state;
    const char *folder = two_faulty_members();
    Scene scene = {0};
    add_model(&scene, "barrel.w3d");
    scene_write(&scene, folder);
    assert_exits(shell(folder, "w3dlint --fail-on warning mod.big"), 1);
    assert_exits(shell(folder, "w3dlint --write-baseline b.json mod.big"), 0);
    assert_exits(shell(folder, "w3dlint --write-baseline b.json barrel.w3d"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --fail-on warning --baseline b.json mod.big"), 0).out,
                    "hid 2 findings; 0 of");
    assert_contains(shell(folder, "rm mod.big && w3dlint --baseline b.json barrel.w3d").out, "2 of its entries");
}

static void add_rig(Scene *scene, uint32_t bones)
{
    Node *hierarchy = add_hierarchy(scene_file(scene, "rig.w3d"), "RIG");
    for (uint32_t i = 1; i < bones; i++)
        add_bone(hierarchy, formatted("BONE%u", i), 0, (Vec3){0});
}

static void names_resolve_from_the_inside_out(void **state)
{
    (void)state;
    Scene members = {0};
    Scene rigs = {0};
    Scene scene = {0};
    add_channel(add_animation(scene_file(&members, "run.w3d"), "RIG", "RUN", 2), 2, 0);
    add_mix(&scene, "run.mix", &members);
    add_rig(&members, 3);
    add_mix(&scene, "both.mix", &members);
    add_rig(&rigs, 3);
    add_big(&scene, "rigs.big", in_folder("Art\\W3D\\", &rigs));
    add_rig(&scene, 2);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    assert_exits(shell(folder, "w3dlint --base none --fail-on warning both.mix"), 0);
    assert_exits(shell(folder, "w3dlint --base none --fail-on warning run.mix rigs.big"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --fail-on warning run.mix"), 1).out, "run.mix:run.w3d: ");
}

static void members_that_the_game_misses_answer_nothing(void **state)
{
    (void)state;
    Scene rigs = {0};
    Scene scene = {0};
    add_rig(&rigs, 3);
    Scene members = {0};
    add_channel(add_animation(scene_file(&members, "run.w3d"), "RIG", "RUN", 2), 2, 0);
    add_mix(&scene, "run.mix", &members);
    add_big(&scene, "right.big", in_folder("art//w3d\\", &rigs));
    add_big(&scene, "flat.big", &rigs);
    add_big(&scene, "letters.big", in_folder("art\\w3d\\ri\\", &rigs));
    add_big(&scene, "german.big", in_folder("Data\\German\\Art\\W3D\\", &rigs));
    add_mix(&scene, "right.mix", &rigs);
    add_mix(&scene, "deep.mix", in_folder("rigs+\\", &rigs));
    Node *mix = add_mix(&scene, "crc.mix", &rigs);
    set_u32(mix, mix_entry(mix, 0), 7);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    static const struct {
        const char *arguments;
        bool is_found;
    } tries[] = {
        {"right.big", true},
        {"--base right.big", true},
        {"flat.big", false},
        {"--base flat.big", false},
        {"right.mix", true},
        {"--base deep.mix", false},
        {"deep.mix", false},
        {"--base crc.mix", false},
        {"letters.big", true},
        {"--game generals letters.big", false},
        {"--game renegade letters.big", true},
        {"--game zero-hour german.big", true},
        {"--game generals german.big", false},
    };
    write_text(folder, "other.csv", "relPath\nother.w3d\n");
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        assert_exits(
            shell(folder, "w3dlint --fail-on warning --ignore archive --base other.csv run.mix %s", tries[i].arguments),
            !tries[i].is_found);
}

static void hostile_names_stay_text(void **state)
{
    (void)state;
    Scene members = {0};
    add_skewed(&members, "..\\..\\crate.w3d");
    add_skewed(&members, "/etc/crate.w3d");
    add_skewed(&members, "\x1b[2J\n::error::/crate.w3d");
    add_packed(&members, "", "nameless");
    add_packed(&members, "w3dlint.ini", "[not settings");
    const char *folder = folder_with_big(&members);
    const char *report = assert_exits(shell(folder, "w3dlint mod.big"), 0).out;
    assert_contains(report, "mod.big:../../crate.w3d: warning");
    assert_contains(report, "mod.big:/etc/crate.w3d: warning");
    assert_contains(report, "mod.big:\\x1b[2J\\x0a::error::/crate.w3d: warning");
    assert_string_equal(shell(folder, "ls").out, "mod.big\n");
}

static void compressed_members_are_not_broken(void **state)
{
    (void)state;
    Scene members = {0};
    add_packed(&members, "packed.w3d", "\x10\xFB...");
    Outcome outcome = assert_exits(shell(folder_with_big(&members), "w3dlint --select pivot mod.big"), 0);
    assert_contains(outcome.out, "mod.big:packed.w3d: warning: not checked");
    assert_contains(outcome.out, "1 file could not be checked in full");

    Node *text = add_packed(&members, "text.w3d", "");
    while (text->data.count < 512)
        put_bytes(text, text_of("The quick brown fox jumps over the lazy dog. "));
    assert_contains(assert_exits(shell(folder_with_big(&members), "w3dlint mod.big"), 1).out, "text.w3d: error");
}

static void shared_bytes_are_not_read_without_end(void **state)
{
    (void)state;
    enum {
        COPIES = 90,
        SIZE = 1 << 20,
        ENTRY_SIZE = BIG_ENTRY_NAME + sizeof "00.w3d",
    };
    Scene members = {0};
    for (int i = 0; i < COPIES; i++)
        put_zeros(add_packed(&members, formatted("%02d.w3d", i), ""), i ? 0 : SIZE);
    Scene scene = {0};
    Node *big = add_big(&scene, "mod.big", &members);
    for (size_t i = 1; i < COPIES; i++)
        set_bytes(big, BIG_FIRST_ENTRY + i * ENTRY_SIZE, bytes_slice(node_data(big), BIG_FIRST_ENTRY, BIG_ENTRY_NAME));
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    const char *report = shell(folder, "w3dlint --select archive mod.big").out;
    assert_lacks(report, "79.w3d: warning: not checked");
    assert_contains(report, "80.w3d: warning: not checked, because it shares its bytes with too many others");
}

static void an_empty_archive_is_no_failure(void **state)
{
    (void)state;
    assert_contains(assert_exits(shell(folder_with_big(&(Scene){0}), "w3dlint mod.big"), 0).out, "in 1 file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_are_checked_and_never_repaired),
        cmocka_unit_test(staged_archives_are_read_from_the_index),
        cmocka_unit_test(settings_reach_members),
        cmocka_unit_test(baselines_cover_members),
        cmocka_unit_test(names_resolve_from_the_inside_out),
        cmocka_unit_test(members_that_the_game_misses_answer_nothing),
        cmocka_unit_test(hostile_names_stay_text),
        cmocka_unit_test(compressed_members_are_not_broken),
        cmocka_unit_test(shared_bytes_are_not_read_without_end),
        cmocka_unit_test(an_empty_archive_is_no_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
