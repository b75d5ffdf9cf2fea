/* An edit changes all of its files or none, whatever the machine does to it. */
#include "tests/support/edited_mod.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

#define EDIT "--rename-texture hull=skin"

enum {
    KILLED = 137
};

static const char *fresh_mod(void)
{
    Scene scene = indexed_mod_named(FIRST_NAMES);
    return folder_with(&scene);
}

static bool are_alike(const char *folder, const char *other)
{
    return shell(folder, "diff -r . '%s'", other).status == 0;
}

/* Each of these calls is the last moment before one step and the first after another. */
static void every_kill_and_failure_leaves_all_or_nothing(void **state)
{
    (void)state;
    static const char *const edits[] = {EDIT, "--rename-model TANK=PANZER", "--copy-model TANK=TANK_S",
                                        "--rename-model TANK=tank"};
    static const char *const calls[] = {"write", "fsync", "rename", "unlink"};
    const char *before = fresh_mod();
    for (size_t i = 0; i < COUNT_OF(edits) * COUNT_OF(calls); i++) {
        const char *edit = edits[i / COUNT_OF(calls)];
        const char *call = calls[i % COUNT_OF(calls)];
        const char *after = fresh_mod();
        assert_exits(shell(after, "w3dlint %s", edit), 0);
        int turn = 1;
        for (;; turn++) {
            const char *folder = fresh_mod();
            if (shell(folder, "FAULT='%s %d kill' w3dlint-faulty %s", call, turn, edit).status != KILLED)
                break;
            const char *said = assert_exits(shell(folder, "w3dlint --fail-on never Art"), 0).err;
            assert_true(are_alike(folder, strstr(said, "been finished") ? after : before));

            folder = fresh_mod();
            said = assert_exits(shell(folder, "FAULT='%s %d fail' w3dlint-faulty %s", call, turn, edit), 2).err;
            bool is_pending = strstr(said, "Run w3dlint again");
            assert_true(!is_pending || shell(folder, "w3dlint --unused").status == 0);
            assert_true(are_alike(folder, is_pending ? after : before));
        }
        assert_true(turn > 1);
    }
}

static const char *killed_half_way(void)
{
    const char *folder = fresh_mod();
    assert_exits(shell(folder, "FAULT='rename 10 kill' w3dlint-faulty " EDIT), KILLED);
    return folder;
}

static void a_recovery_can_be_killed_too(void **state)
{
    (void)state;
    const char *before = fresh_mod();
    for (int turn = 1, status = KILLED; status == KILLED; turn++) {
        const char *folder = killed_half_way();
        status = shell(folder, "FAULT='rename %d kill' w3dlint-faulty .", turn).status;
        assert_true(status == KILLED || turn > 2);
        assert_exits(shell(folder, "w3dlint --fail-on never ."), 0);
        assert_true(are_alike(folder, before));
    }
}

static void work_saved_after_a_kill_is_kept(void **state)
{
    (void)state;
    const char *folder = killed_half_way();
    write_text(folder, "Art/TANK.w3d", "a new export");
    assert_contains(assert_exits(shell(folder, "w3dlint ."), 2).err, "Art/TANK.w3d: it has been saved since");
    assert_string_equal(read_text(folder, "Art/TANK.w3d"), "a new export");
    assert_exits(shell(folder, "cp Art/TANK.w3d.w3dlint-old Art/TANK.w3d && w3dlint --fail-on never ."), 0);
    assert_true(are_alike(folder, fresh_mod()));
}

static void runs_that_must_not_write_only_tell_of_a_journal(void **state)
{
    (void)state;
    const char *folder = killed_half_way();
    assert_contains(assert_exits(shell(folder, "w3dlint --fix --dry-run"), 2).err, "an edit was interrupted");
    assert_contains(shell(folder, "mkdir mod && mv .w3d* [AD]* mod && w3dlint .").err, "run w3dlint in this folder");
    assert_exits(shell(folder, "test -e mod/.w3dlint-journal"), 0);
}

static void read_only_and_changed_files_stop_all(void **state)
{
    (void)state;
    const char *before = fresh_mod();
    const char *folder = fresh_mod();
    assert_contains(assert_exits(shell(folder, "chmod a-w Data/Tank.ini && w3dlint " EDIT), 2).err,
                    "Data/Tank.ini: the file is read-only. Nothing was changed");
    assert_true(are_alike(folder, before));
    assert_exits(
        shell(folder, "chmod 640 Data/Tank.ini && w3dlint " EDIT " && test $(stat -c %%a Data/Tank.ini) = 640"), 0);

    static const char *const meddlings[][2] = {
        {"echo >>Data/Tank.ini", "changed the file meanwhile"},
        {"echo >Art/skin.tga", "taken its place meanwhile"},
    };
    for (size_t i = 0; i < COUNT_OF(meddlings); i++) {
        folder = fresh_mod();
        before = fresh_mod();
        assert_exits(shell(before, "%s", meddlings[i][0]), 0);
        assert_contains(
            assert_exits(shell(folder, "FAULT='fsync 1 run' MEDDLE='%s' w3dlint-faulty " EDIT, meddlings[i][0]), 2).err,
            meddlings[i][1]);
        assert_true(are_alike(folder, before));
    }
    assert_contains(shell(fresh_mod(), "touch asset.dat.w3dlint-old && w3dlint " EDIT).err, "remove that first");
}

static void a_second_run_is_turned_away(void **state)
{
    (void)state;
    const char *after = fresh_mod();
    assert_exits(shell(after, "w3dlint " EDIT), 0);
    static const char *const rivals[] = {"--rename-model TANK=X", "--fix ."};
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        const char *folder = fresh_mod();
        Outcome outcome =
            shell(folder, "FAULT='rename 3 run' MEDDLE='w3dlint %s; test $? = 2' w3dlint-faulty " EDIT, rivals[i]);
        assert_contains(assert_exits(outcome, 0).err, "another run of w3dlint");
        assert_true(are_alike(folder, after));
    }
}

static void a_strange_journal_touches_nothing_outside(void **state)
{
    (void)state;
    static const char *const lines[] = {"-\tgot.tga\t../out/a.tga",   "-\t../out/b.tga\tArt/hull.tga",
                                        "-\tgot.tga\tlink/a.tga",     "-\tgot.tga\t/a.tga",
                                        "-\tgot.tga\t..\\out\\a.tga", "-\t.git/a.ini\tArt/hull.tga",
                                        "-\tMakefile\tArt/hull.tga",  "x\t-\tArt/hull.tga",
                                        "-\t-\tArt/hull.tga"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *top = scratch_folder();
        write_text(top, "out/a.tga", "outside");
        write_text(top, "mod/Art/hull.tga", "inside");
        write_text(top, "mod/.w3dlint-journal", formatted("w3dlint journal 1\n%s\n1\t-\tnever.w3d\nend\n", lines[i]));
        assert_contains(assert_exits(shell(top, "cd mod && ln -s ../out link && w3dlint ."), 2).err,
                        "cannot be cleared up");
        assert_string_equal(shell(top, "ls out mod/Art").out, "mod/Art:\nhull.tga\n\nout:\na.tga\n");
    }
    const char *folder = fresh_mod();
    write_text(folder, ".w3dlint-journal", "w3dlint journal 2\nend\n");
    assert_contains(assert_exits(shell(folder, "w3dlint ."), 2).err, "no journal that this version");
}

/* Every later release must undo this one. */
static void a_journal_of_version_1_is_undone(void **state)
{
    (void)state;
    const char *folder = fresh_mod();
    write_text(folder, ".w3dlint-journal",
               "w3dlint journal 1\r\n-\tArt/hull.dds\tArt/skin.dds\r\n7\tData/Tank.ini\tData/Tank.ini\r\nend\r\n");
    assert_exits(shell(folder, "mv Art/hull.dds Art/skin.dds && mv Data/Tank.ini Data/Tank.ini.w3dlint-old && touch "
                               "Data/Tank.ini.w3dlint-new"),
                 0);
    assert_contains(shell(folder, "w3dlint .").err, "has now been undone");
    assert_true(are_alike(folder, fresh_mod()));
}

/* The edit rewrites Art/TANK.w3d, Data/Tank.ini and asset.dat, and renames two images. */
static void recovery_tells_what_became_of_files_changed_since(void **state)
{
    (void)state;
    static const struct {
        const char *fault, *since;
        int status;
        const char *said, *afterwards;
    } cases[] = {
        {"unlink 4", "mv Data/Tank.ini Data/Mine.ini", 0, "been finished", "test -f Art/skin.dds"},
        {"unlink 4", "mv Art/skin.dds Art/mine.dds", 0, "been finished", "test -f Art/skin.tga"},
        {"unlink 1", "echo >>Data/Tank.ini", 0, "been finished", "test -f Art/skin.dds"},
        {"unlink 1", "rm Data/Tank.ini", 2, "Data/Tank.ini: it is gone", "grep -q hull.tga Data/Tank.ini.w3dlint-old"},
        {"unlink 1", "cp Data/Tank.ini.w3dlint-old Data/Tank.ini", 2, "Data/Tank.ini: it has been put back", "true"},
        {"rename 10", "mv Data/Tank.ini Data/Mine.ini", 2, "Tank.ini has been renamed or removed",
         "grep -q hull.tga Data/Tank.ini"},
        {"rename 10", "mv Art/skin.dds skin.dds", 2, "skin.dds has been renamed or removed", "test -f Art/hull.tga"},
        {"rename 10", "echo new >Art/hull.dds", 2, "Art/hull.dds: skin.dds",
         "grep -q new Art/hull.dds && test -f Art/skin.dds"},
        {"rename 10", "rm Data/Tank.ini.w3dlint-old", 2, "Data/Tank.ini: it stays edited",
         "grep -q skin Data/Tank.ini"},
        {"rename 6", "rm Data/Tank.ini.w3dlint-old", 2, "Data/Tank.ini: it is gone",
         "test -f Data/Tank.ini.w3dlint-new"},
        {"fsync 1", "echo >>Data/Tank.ini", 0, "been undone", "test -f Art/hull.dds"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = fresh_mod();
        assert_exits(shell(folder, "FAULT='%s kill' w3dlint-faulty " EDIT, cases[i].fault), KILLED);
        assert_exits(shell(folder, "%s", cases[i].since), 0);
        assert_contains(assert_exits(shell(folder, "w3dlint --fail-on never"), cases[i].status).err, cases[i].said);
        assert_exits(shell(folder, "%s && test ! -e .w3dlint-journal", cases[i].afterwards), 0);
    }
    const char *folder = fresh_mod();
    assert_exits(shell(folder, "FAULT='fsync 1 kill' w3dlint-faulty --rename-bone TURRET=TOP Art"), KILLED);
    assert_contains(assert_exits(shell(folder, "w3dlint --fail-on never"), 0).err, "left nothing to clear up");
}

static void a_new_folder_and_the_baseline_are_undone_too(void **state)
{
    (void)state;
    Scene scene = {0};
    put_tank(&scene, "art/w3d/ta/tank.w3d", "TURRET", "absent.tga");
    scene_text(&scene, "w3dlint.ini", "[w3dlint]\nbase = none\nbaseline = b.json\n");
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "w3dlint --write-baseline b.json"), 0);
    scene_text(&scene, "b.json", read_text(folder, "b.json"));
    for (int turn = 1; turn <= 4; turn++) {
        assert_exits(shell(folder, "FAULT='rename %d kill' w3dlint-faulty --rename-model tank=panzer", turn), KILLED);
        assert_contains(assert_exits(shell(folder, "w3dlint"), 0).err, "been undone");
        assert_holds(folder, &scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kill_and_failure_leaves_all_or_nothing),
        cmocka_unit_test(a_recovery_can_be_killed_too),
        cmocka_unit_test(work_saved_after_a_kill_is_kept),
        cmocka_unit_test(runs_that_must_not_write_only_tell_of_a_journal),
        cmocka_unit_test(read_only_and_changed_files_stop_all),
        cmocka_unit_test(a_second_run_is_turned_away),
        cmocka_unit_test(a_strange_journal_touches_nothing_outside),
        cmocka_unit_test(a_journal_of_version_1_is_undone),
        cmocka_unit_test(recovery_tells_what_became_of_files_changed_since),
        cmocka_unit_test(a_new_folder_and_the_baseline_are_undone_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
