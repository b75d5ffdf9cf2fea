/* What a change breaks, with no base, in real repositories and in each way of asking. */
#include "tests/support/images.h"
#include "tests/support/small_mod.h"
#include "tests/support/squad.h"
#include "tests/support/test.h"

static const char *const ways[] = {"--staged", "--staged .", "--against HEAD", "--staged --against HEAD"};

static const char *new_repository(void)
{
    Scene scene = small_mod();
    return repository_with(&scene);
}

static const char *changed_by(const char *commands)
{
    const char *folder = new_repository();
    assert_exits(shell(folder, "%s", commands), 0);
    return folder;
}

static const char *overwritten_with(const Scene *scene)
{
    const char *folder = new_repository();
    scene_write(scene, folder);
    return folder;
}

/* The other part of the report may be NULL. */
static void assert_tells(const char *folder, int status, const char *part, const char *other_part)
{
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const char *out = assert_exits(shell(folder, "git add -A && w3dlint --ignore change %s", ways[i]), status).out;
        assert_contains(out, part);
        assert_contains(out, other_part ? other_part : part);
    }
}

static void assert_quiet(const char *folder)
{
    assert_tells(folder, 0, "0 errors, 0 warnings", NULL);
}

static void a_removed_file_is_an_error_at_its_users(void **state)
{
    (void)state;
    static const char *const removals[][3] = {
        {"W3D/Tank_D.w3d", TANK_INI ":9: error", "1 error, 0 warnings"},
        {"W3D/gi_skl.w3d", "Art/W3D/gi_run.w3d: error", "Art/W3D/gi_skn.w3d: error"},
        {"W3D/gi_run.w3d", "Others.ini:5: error", "1 error, 0 warnings"},
        {"Textures/hull.dds", "Art/W3D/Tank.w3d: error", "Art/W3D/Tank_D.w3d: error"},
        {"Textures/smoke.dds", "ParticleSystem.ini:2: error", "1 error, 0 warnings"},
        {"Textures/icons.tga", "Icons.ini:2: error", "1 error, 0 warnings"},
    };
    for (size_t i = 0; i < COUNT_OF(removals); i++) {
        const char *folder = changed_by(formatted("rm Art/%s", removals[i][0]));
        assert_tells(folder, 1, removals[i][1], removals[i][2]);
        assert_tells(folder, 1, formatted("this change removes Art/%s", removals[i][0]), "`--base` settles that");
    }
}

static void a_renamed_file_is_one_cause_that_names_its_users(void **state)
{
    (void)state;
    const char *folder = changed_by("git mv Art/Textures/hull.dds Art/Textures/plates.dds");
    const char *out = assert_exits(shell(folder, "w3dlint --staged --group cause"), 1).out;
    assert_contains(out, "error: this change removes Art/Textures/hull.dds, which is still needed [ref/deleted-file]");
    assert_contains(out, "Named by 2 models: Art/W3D/Tank.w3d and Art/W3D/Tank_D.w3d.");
    assert_contains(out, "They have 1 cause.");
}

static void a_base_or_another_format_settles_a_removal(void **state)
{
    (void)state;
    const char *folder = changed_by("mkdir ../retail$$ && git mv Art/Textures/hull.dds . && mv hull.dds ../retail$$ && "
                                    "git add -A && w3dlint --staged --base ../retail$$");
    Scene scene = {0};
    add_tga(&scene, "Art/Textures/hull.tga", 4, 4);
    scene_write(&scene, folder);
    assert_quiet(folder);
    assert_quiet(changed_by("mkdir -p More/Art/W3D && git mv Art/W3D/gi_skl.w3d More/Art/W3D/GI_SKL.W3D"));
    assert_quiet(changed_by("git rm -q Art/W3D/Tank_D.w3d && sed -i s/Tank_D/Tank/ " TANK_INI));
}

static void a_used_file_that_leaves_the_folders_of_the_game_is_a_warning(void **state)
{
    (void)state;
    assert_tells(changed_by("mkdir old && git mv Art/W3D/Tank_D.w3d old"), 0, TANK_INI ":9: warning",
                 "removes Art/W3D/Tank_D.w3d, and the game does not look for it at old/Tank_D.w3d");
    assert_tells(changed_by("mkdir old && cp Art/Textures/hull.dds old && git add -A && git commit -qm copy && "
                            "git rm -q Art/Textures/hull.dds"),
                 0, "Art/W3D/Tank.w3d: warning", "[ref/wrong-folder]");
    assert_quiet(changed_by("mkdir old && git mv Art/W3D/Tank_D.w3d old && sed -i s/Tank_D/Tank/ " TANK_INI));
    assert_quiet(changed_by("git mv Art/W3D Models"));
}

static void a_file_that_no_longer_holds_its_name_is_an_error(void **state)
{
    (void)state;
    Scene scene = {0};
    add_model(&scene, "Art/W3D/gi_run.w3d");
    assert_tells(overwritten_with(&scene), 1, "Others.ini:5: error", "removes GI_SKL.GI_RUN from Art/W3D/gi_run.w3d");
}

static void a_skeleton_that_shrinks_breaks_its_skins(void **state)
{
    (void)state;
    Scene scene = {0};
    add_soldier_skeleton(&scene, "Art/W3D/gi_skl.w3d", 2);
    assert_tells(overwritten_with(&scene), 1, "gi_skn.w3d: error", "They have 1 cause.");
}

static void a_mistyped_name_is_a_warning_with_a_hint(void **state)
{
    (void)state;
    const char *folder = changed_by("sed -i s/Tank_D/Tnak_D/ " TANK_INI);
    assert_tells(folder, 0, TANK_INI ":9: warning: model Tnak_D: this change is the first", "did you mean TANK_D?");
    assert_tells(folder, 0, "0 errors, 1 warning", NULL);
}

static void a_placeholder_texture_is_a_warning(void **state)
{
    (void)state;
    Scene scene = {0};
    put_tank(&scene, "Art/W3D/Tank.w3d", "TURRET", "untitled7.tga");
    put_tank(&scene, "Art/W3D/Jeep.w3d", "TURRET", "untitled8.tga");
    assert_tells(overwritten_with(&scene), 0, "Tank.w3d: warning: texture untitled7.tga",
                 "Jeep.w3d: warning: texture untitled8.tga");
}

static void a_name_in_a_define_is_found_through_its_user(void **state)
{
    (void)state;
    const char *folder =
        changed_by("echo '#define WRECK Tank_D' >Data/INI/names.ini && sed -i 's/= Tank_D/= WRECK/' " TANK_INI
                   " && git add . && git commit -qm More && sed -i s/Tank_D/Tank_X/ Data/INI/names.ini");
    assert_tells(folder, 0, "names.ini:1: warning: model Tank_X", "0 errors, 1 warning");
}

static void a_name_that_the_project_knew_is_not_new(void **state)
{
    (void)state;
    assert_quiet(changed_by("sed -i s/Tank_D/ROCK/ " TANK_INI));
    assert_quiet(changed_by("git mv Data/INI/Object/Others.ini Data/INI/Object/Rest.ini"));
    assert_quiet(changed_by("git checkout -q --orphan first && git commit -qm First && git rm -rq . && git commit -qm "
                            "Empty && git checkout -q main ."));
}

static void a_copy_of_a_retail_file_is_only_noted(void **state)
{
    (void)state;
    const char *folder =
        changed_by("for n in $(seq 13); do printf 'ParticleSystem P%s\\nParticleName = p%s.tga\\nEnd\\n' "
                   "$n $n; done >Data/INI/Retail.ini");
    assert_quiet(folder);
    assert_contains(shell(folder, "w3dlint --staged --select ref/new-name-missing").out, "13 infos");
}

static void a_bone_renamed_in_the_model_alone_is_a_warning_at_the_line(void **state)
{
    (void)state;
    Scene scene = {0};
    put_tank(&scene, "Art/W3D/Tank_D.w3d", "TOWER", "hull.tga");
    assert_tells(overwritten_with(&scene), 0, TANK_INI ":6: warning: model Tank_D: this change takes the bone Turret",
                 "0 errors, 1 warning");
    put_tank(&scene, "Art/W3D/Tank.w3d", "TOWER", "hull.tga");
    const char *folder = overwritten_with(&scene);
    assert_tells(folder, 0, TANK_INI ":6: warning: model Tank: it has no bone Turret", "0 errors, 1 warning");
    assert_exits(shell(folder, "sed -i 's/= Turret/= Tower/' " TANK_INI), 0);
    assert_quiet(folder);
}

static void harmless_changes_bring_up_no_old_finding(void **state)
{
    (void)state;
    const char *folder = changed_by("sed -i 's/Turret = Turret/Turret = Gun/' " TANK_INI
                                    " && git commit -qam More && w3dlint | grep -q turret-bone-missing");
    Scene scene = {0};
    put_tank(&scene, "Art/W3D/Tank.w3d", "MAST", "hull.tga");
    scene_write(&scene, folder);
    assert_contains(assert_exits(shell(folder, "git add . && w3dlint --staged"), 0).out, "0 warnings in 1 file.");
    assert_quiet(changed_by("sed -i '1i ; A comment' Data/INI/Object/*.ini"));
}

static void a_hook_that_names_some_files_still_sees_a_removal(void **state)
{
    (void)state;
    const char *folder = changed_by("git rm -q Art/W3D/gi_run.w3d");
    assert_exits(shell(folder, "w3dlint --staged Art/W3D/Tank.w3d"), 1);
    assert_exits(shell(folder, "w3dlint --staged Art/W3D"), 1);
    assert_exits(shell(folder, "w3dlint --staged --allow-empty Art/Textures"), 0);
}

static void a_texture_is_checked_with_its_users(void **state)
{
    (void)state;
    const char *folder = changed_by("truncate -s 130 Art/Textures/hull.dds && cp Art/Textures/hull.dds idle.dds && "
                                    "sed -i 's/= Turret/= Tower/' " TANK_INI);
    const char *out = assert_exits(shell(folder, "w3dlint Art/Textures/hull.dds Art/Textures/icons.tga"), 1).out;
    assert_contains(out, "Art/W3D/Tank_D.w3d: error: texture hull.tga: Art/Textures/hull.dds is cut short");
    assert_contains(out, "2 errors, 0 warnings");
    assert_contains(assert_exits(shell(folder, "w3dlint idle.dds"), 1).out, "idle.dds: error: texture idle.dds");
    assert_contains(assert_exits(shell(folder, "git add Art && w3dlint --staged"), 1).out, "2 errors, 0 warnings");
}

static void a_name_outside_ascii_needs_no_base(void **state)
{
    (void)state;
    Scene scene = {0};
    put_tank(&scene, "Tank.w3d", "TURRET", "h\xfclle.tga");
    assert_contains(shell(folder_with(&scene), "w3dlint --select texture/missing").out, "a letter outside A to Z");
}

static void a_removal_is_seen_when_the_whole_mod_moves(void **state)
{
    (void)state;
    static const char *const starts[] = {"true", "mkdir Old && mv Art Data w3dlint.ini Old && cd Old"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const char *folder = changed_by(formatted("touch w3dlint.ini && %s && git add -A :/ && git commit -qm a && "
                                                  "new=$(git rev-parse --show-toplevel)/New && mkdir \"$new\" && "
                                                  "mv Art Data w3dlint.ini \"$new\"",
                                                  starts[i]));
        assert_quiet(folder);
        assert_exits(shell(folder, "rm New/Art/Textures/hull.dds"), 0);
        assert_tells(folder, 1, "New/Art/W3D/Tank.w3d: error", "this change removes");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_removed_file_is_an_error_at_its_users),
        cmocka_unit_test(a_removal_is_seen_when_the_whole_mod_moves),
        cmocka_unit_test(a_renamed_file_is_one_cause_that_names_its_users),
        cmocka_unit_test(a_base_or_another_format_settles_a_removal),
        cmocka_unit_test(a_used_file_that_leaves_the_folders_of_the_game_is_a_warning),
        cmocka_unit_test(a_file_that_no_longer_holds_its_name_is_an_error),
        cmocka_unit_test(a_skeleton_that_shrinks_breaks_its_skins),
        cmocka_unit_test(a_mistyped_name_is_a_warning_with_a_hint),
        cmocka_unit_test(a_placeholder_texture_is_a_warning),
        cmocka_unit_test(a_name_in_a_define_is_found_through_its_user),
        cmocka_unit_test(a_name_that_the_project_knew_is_not_new),
        cmocka_unit_test(a_copy_of_a_retail_file_is_only_noted),
        cmocka_unit_test(a_bone_renamed_in_the_model_alone_is_a_warning_at_the_line),
        cmocka_unit_test(harmless_changes_bring_up_no_old_finding),
        cmocka_unit_test(a_hook_that_names_some_files_still_sees_a_removal),
        cmocka_unit_test(a_texture_is_checked_with_its_users),
        cmocka_unit_test(a_name_outside_ascii_needs_no_base),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
