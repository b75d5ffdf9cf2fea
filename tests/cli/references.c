/* What resolving does beyond single findings: where it stops, what it counts, and that its answers are stable. */
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/squad.h"
#include "tests/support/test.h"

static void add_chest(Scene *scene, const char *file_name, const char *texture)
{
    Ms3dDraft *draft = draft_chest();
    draft->materials.items[0].texture = texture;
    add_ms3d(scene, file_name, draft);
}

static void names_without_a_base_are_counted_once(void **state)
{
    (void)state;
    Scene scene = {0};
    add_soldier_skin(&scene, "gi_skn.w3d");
    add_soldier_run(&scene, "gi_run.w3d");
    add_textured_model(&scene, "crate.w3d", "planks.tga");
    add_textured_model(&scene, "fence.w3d", "PLANKS.TGA");
    const char *folder = folder_with(&scene);
    assert_contains(assert_exits(shell(folder, "w3dlint --fail-on warning"), 0).out, "2 names found nowhere");
    Outcome alone = assert_exits(shell(folder, "w3dlint --base none"), 1);
    assert_contains(alone.out, "2 errors, 2 warnings");
    assert_lacks(alone.out, "unchecked");
}

/* Each file outside is broken, so opening it would give a finding. */
static void no_name_leads_out_of_the_root(void **state)
{
    (void)state;
    Scene scene = {0};
    scene_text(&scene, "outside/cut.tga", "cut");
    add_soldier_skeleton(&scene, "outside/gi_skl.w3d", 2);
    scene_text(&scene, "mod/w3dlint.ini", "[w3dlint]\nbase = none\n");
    add_soldier_skin(&scene, "mod/art/gi_skn.w3d");
    add_textured_model(&scene, "mod/art/climbs.w3d", "..\\..\\outside\\cut.tga");
    add_textured_model(&scene, "mod/art/linked.w3d", "link.tga");
    add_chest(&scene, "mod/art/climbs.ms3d", "../../outside/cut.tga");
    add_chest(&scene, "mod/art/linked.ms3d", "..\\door\\cut.tga");
    const char *folder = folder_with(&scene);
    Scene rooted = {0};
    add_textured_model(&rooted, "mod/art/rooted.w3d", formatted("%s/outside/cut.tga", folder));
    add_chest(&rooted, "mod/art/rooted.ms3d", formatted("%s/outside/cut.tga", folder));
    scene_write(&rooted, folder);
    assert_exits(shell(folder, "cd mod && ln -s ../outside door && ln -s ../outside/cut.tga link.tga && "
                               "ln -s ../outside/gi_skl.w3d gi_skl.w3d"),
                 0);

    Outcome outcome = assert_exits(shell(folder, "w3dlint --min-severity info mod/art"), 0);
    assert_lacks(outcome.out, "cut short");
    assert_lacks(outcome.out, "GI_SKL");
    assert_lacks(outcome.out, "texture link.tga");
    assert_contains(outcome.out, "climbs.w3d: warning: texture ..\\..\\outside\\cut.tga: mesh BODY uses it, but there");
    assert_contains(outcome.out, "climbs.ms3d: warning: texture ../../outside/cut.tga: material Wood uses it, but "
                                 "that path leads out");
    assert_contains(outcome.out, "linked.ms3d: info: texture ..\\door\\cut.tga");
}

static void a_link_within_the_root_is_followed(void **state)
{
    (void)state;
    Scene scene = {0};
    scene_text(&scene, "store/0001", "cut");
    add_textured_model(&scene, "crate.w3d", "planks.tga");
    Outcome outcome = assert_exits(shell(folder_with(&scene), "ln -s store/0001 planks.tga && w3dlint"), 1);
    assert_contains(outcome.out, "planks.tga is cut short");
}

static void a_lone_file_sees_only_its_own_folder(void **state)
{
    (void)state;
    Scene scene = {0};
    add_soldier_skin(&scene, "gi_skn.w3d");
    add_soldier_skeleton(&scene, "rigs/gi_skl.w3d", 2);
    add_chest(&scene, "chest.ms3d", "rigs\\wood.tga");
    const char *folder = folder_with(&scene);
    assert_contains(assert_exits(shell(folder, "w3dlint --fail-on warning gi_skn.w3d chest.ms3d"), 0).out, "1 name");
    Outcome marked = assert_exits(shell(folder, "touch w3dlint.ini && w3dlint gi_skn.w3d chest.ms3d"), 1);
    assert_contains(marked.out, "[ref/skin-bone-out-of-range]");
    assert_contains(marked.out, "[texture/missing]");
}

static void a_base_supplies_names_and_bones(void **state)
{
    (void)state;
    Scene scene = {0};
    add_soldier_skeleton(&scene, "game/gi_skl.w3d", 3);
    add_dds(&scene, "game/planks.dds", 4, 4);
    add_soldier_skin(&scene, "mod/gi_skn.w3d");
    add_textured_model(&scene, "mod/crate.w3d", "planks.tga");
    add_textured_model(&scene, "mod/fence.w3d", "plank.tga");
    add_tga(&scene, "mod/planks.tga", 4, 4);
    const char *folder = folder_with(&scene);
    Outcome outcome = assert_exits(shell(folder, "w3dlint --base game mod"), 1);
    assert_contains(outcome.out, "the skeleton GI_SKL in the base game's GI_SKL.w3d has only 3 bones");
    assert_contains(outcome.out, "the game takes the base game's planks.dds, and never planks.tga");
    assert_contains(outcome.out, "did you mean planks.dds?");

    Scene repaired = {0};
    add_soldier_skeleton(&repaired, "mod/gi_skl.w3d", 4);
    add_dds(&repaired, "mod/spare.dds", 4, 4);
    scene_write(&repaired, folder);
    assert_exits(shell(folder, "w3dlint --base game mod"), 0);
    Outcome unused = shell(folder, "cp game/planks.dds game/spare.tga && rm mod/gi_skn.w3d && "
                                   "w3dlint --base game --select ref/unused-model,texture/unused mod");
    assert_contains(unused.out, "mod/crate.w3d: warning");
    assert_lacks(unused.out, "gi_skl");
    assert_lacks(unused.out, "spare");
}

static void a_base_that_lists_both_forms_hides_no_tga(void **state)
{
    (void)state;
    Scene scene = {0};
    add_tga(&scene, "game/planks.tga", 4, 4);
    add_dds(&scene, "game/planks.dds", 4, 4);
    add_textured_model(&scene, "mod/crate.w3d", "planks.tga");
    add_tga(&scene, "mod/planks.tga", 4, 5);
    Outcome outcome = shell(folder_with(&scene), "w3dlint --base game --min-severity info mod");
    assert_lacks(outcome.out, "[texture/shadowed]");
    assert_contains(outcome.out, "[texture/not-power-of-two]");
}

static void staged_names_resolve_in_the_index(void **state)
{
    (void)state;
    Scene scene = {0};
    add_textured_model(&scene, "mod/crate.w3d", "planks.tga");
    add_dds(&scene, "mod/planks.dds", 4, 4);
    add_dds(&scene, "game/planks.dds", 4, 4);
    const char *folder = formatted("%s/mod", folder_with(&scene));
    assert_contains(shell(folder, "git init -q && git add crate.w3d && w3dlint --staged --base none").out,
                    "[texture/missing]");
    assert_exits(shell(folder, "git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Start && "
                               "git rm -q --cached planks.dds"),
                 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --staged ."), 1).out, "[ref/deleted-file]");
    assert_exits(shell(folder, "w3dlint --staged --fail-on warning --base ../game ."), 0);
}

static void suggestions_are_found_among_many_names(void **state)
{
    (void)state;
    Scene scene = {0};
    for (int i = 0; i < 200; i++)
        scene_text(&scene, formatted("%c%c_concrete%c.dds", 'a' + i % 26, 'a' + i / 26, 'a' + i % 7), "");
    scene_text(&scene, "rusty_hull.dds", "");
    add_textured_model(&scene, "first.w3d", "dusty_hull.tga");
    add_textured_model(&scene, "last.w3d", "rusty_hula.tga");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --base none first.w3d").out, "did you mean rusty_hull.dds?");
    assert_contains(shell(folder, "w3dlint --base none last.w3d").out, "did you mean rusty_hull.dds?");
}

static void a_submodule_supplies_staged_models(void **state)
{
    (void)state;
    Scene scene = {0};
    add_soldier_skin(&scene, "gi_skn.w3d");
    add_soldier_skeleton(&scene, "shared/rigs/gi_skl.w3d", 2);
    const char *folder = folder_with(&scene);
    assert_exits(
        shell(folder, "(cd shared && git init -q && git add . && git commit -qm rigs) && git init -q && git add ."), 0);
    Outcome outcome = shell(folder, "w3dlint --staged --base none");
    assert_contains(assert_exits(outcome, 1).out, "in shared/rigs/gi_skl.w3d has only 2 bones");
    const char *outside = scratch_folder();
    outcome = shell(folder, "mv shared '%s' && ln -s '%s/shared' . && w3dlint --staged --base none", outside, outside);
    assert_contains(assert_exits(outcome, 1).out, "[ref/missing-skeleton]");
}

static void the_nearest_of_many_is_taken(void **state)
{
    (void)state;
    static const char *const nearest_first[] = {"m/n/o", "m/n/o/a", "m/n/z/z", "m/a", "m-2"};
    Scene scene = {0};
    add_soldier_skin(&scene, "m/n/o/gi_skn.w3d");
    scene_text(&scene, "w3dlint.ini", "[w3dlint]\nexclude = m/n/o/b/**, m/n/p/**");
    add_soldier_skeleton(&scene, "m/n/o/b/gi_skl.w3d", 4);
    add_soldier_skeleton(&scene, "m/n/p/gi_skl.w3d", 4);
    for (size_t i = 0; i < COUNT_OF(nearest_first); i++)
        add_soldier_skeleton(&scene, formatted("%s/gi_skl.w3d", nearest_first[i]), 2);
    const char *folder = folder_with(&scene);
    for (size_t i = 0; i < COUNT_OF(nearest_first); i++) {
        Outcome outcome = shell(folder, "w3dlint m/n/o/gi_skn.w3d; rm %s/gi_skl.w3d", nearest_first[i]);
        assert_contains(outcome.out, formatted(" in %s/gi_skl.w3d has only 2 bones", nearest_first[i]));
    }
    assert_exits(shell(folder, "w3dlint --base none m/n/o/gi_skn.w3d"), 0);
}

static void a_model_with_many_parts_resolves_them(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *kit = scene_file(&scene, "kit.w3d");
    Node *parts = node_find(add_model(&scene, "town.w3d"), W3D_HLOD_LOD_ARRAY);
    for (int i = 0; i < 100; i++) {
        add_mesh(kit, "KIT", formatted("WALL%d", i));
        add_part(parts, formatted("kit.wall%d", i + 1), 0);
    }
    Outcome outcome = shell(folder_with(&scene), "w3dlint town.w3d");
    assert_contains(outcome.out, "kit.w3d does not define the part kit.wall100; did you mean KIT.WALL10? [");
}

static void reports_do_not_depend_on_threads_or_order(void **state)
{
    (void)state;
    Scene scene = {0};
    for (uint32_t i = 0; i < 12; i++) {
        add_soldier_skeleton(&scene, formatted("rigs%u/gi_skl.w3d", i), 1 + i % 3);
        add_soldier_skeleton(&scene, formatted("rigs%u/copy%u.w3d", i, i), 1 + i % 4);
        add_soldier_skin(&scene, formatted("skins%u/gi_skn.w3d", i));
    }
    const char *folder = folder_with(&scene);
    Outcome first = assert_exits(shell(folder, "touch w3dlint.ini && w3dlint -j1 rigs* skins*"), 1);
    assert_contains(first.out, "in rigs11/gi_skl.w3d has only 3 bones");
    assert_string_equal(shell(folder, "w3dlint -j8 $(ls -dr rigs* skins*)").out, first.out);
}

static void a_define_holds_only_in_games_that_know_it(void **state)
{
    (void)state;
    Scene scene = {0};
    add_model(&scene, "tank.w3d");
    scene_text(&scene, "names.ini", "#define BODY Tank\n");
    scene_text(&scene, "tank.ini", "Object Tank\n Draw = W3DPropDraw Tag\n  ModelName = BODY\n End\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "w3dlint --base none --game bfme2"), 0);
    Outcome outcome = assert_exits(shell(folder, "w3dlint --base none --game zero-hour"), 1);
    assert_contains(outcome.out, "[ini/unknown-directive]");
    assert_contains(outcome.out, "asks for BODY");
}

/* The files before it have been checked by then, as if there were none. */
static void a_define_in_the_last_file_holds_in_the_first(void **state)
{
    (void)state;
    Scene scene = {0};
    add_model(&scene, "tank.w3d");
    scene_text(&scene, "a.ini",
               "Object Tank\n Draw = W3DModelDraw Tag\n  DefaultConditionState\n   Model = BODY\n   Turret = Nose\n  "
               "End\n End\nEnd\n"
               "Object Rock\n Draw = W3DPropDraw\n  ModelName = Rock\n End\nEnd\n");
    scene_text(&scene, "z.ini", "#define BODY Tank\n");
    const char *folder = folder_with(&scene);
    const char *out = shell(folder, "w3dlint -j1").out;
    assert_contains(out, "[ini/turret-bone-missing]");
    assert_contains(out, "1 name found nowhere");
    assert_string_equal(shell(folder, "w3dlint -j1 | grep -c '^a.ini:10:'").out, "1\n");
    assert_string_equal(shell(folder, "w3dlint -j8").out, out);
}

static void a_define_may_run_away_among_the_flags_of_a_state(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_text(folder, "d.inc", "#define ONE TWO\n#define TWO ONE\n");
    write_text(folder, "a.ini",
               "Object A\nDraw = W3DScriptedModelDraw Tag\nAnimationState = MOVING\nFlags = ONE\nEnd\nEnd\nEnd\n");
    assert_contains(shell(folder, "w3dlint").out, "[ini/runaway-define]");
}

/* Objects that show only unknown art are set aside, however many modules it takes to find that out. */
static void one_model_of_the_project_gets_a_whole_object_checked(void **state)
{
    (void)state;
    static const size_t counts[] = {1, 8, 9, 20};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Scene scene = {0};
        add_model(&scene, "tank.w3d");
        const char *modules = "";
        for (size_t number = 0; number < counts[i]; number++)
            modules =
                formatted("%s Draw = W3DPropDraw Tag%zu\n  ModelName = Retail%zu\n End\n", modules, number, number);
        scene_text(&scene, "a.ini",
                   formatted("Object Rock\n%sEnd\nObject Tank\n%s Draw = W3DModelDraw Own\n  DefaultConditionState\n"
                             "   Model = Tank\n   Turret = Nose\n  End\n End\nEnd\n",
                             modules, modules));
        const char *out = shell(folder_with(&scene), "w3dlint --game zero-hour").out;
        assert_contains(out, "[ini/turret-bone-missing]");
        assert_contains(out, formatted("%zu name%s found nowhere", counts[i], plural(counts[i])));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_without_a_base_are_counted_once),
        cmocka_unit_test(a_define_in_the_last_file_holds_in_the_first),
        cmocka_unit_test(a_define_may_run_away_among_the_flags_of_a_state),
        cmocka_unit_test(one_model_of_the_project_gets_a_whole_object_checked),
        cmocka_unit_test(no_name_leads_out_of_the_root),
        cmocka_unit_test(a_link_within_the_root_is_followed),
        cmocka_unit_test(a_lone_file_sees_only_its_own_folder),
        cmocka_unit_test(a_base_supplies_names_and_bones),
        cmocka_unit_test(a_base_that_lists_both_forms_hides_no_tga),
        cmocka_unit_test(staged_names_resolve_in_the_index),
        cmocka_unit_test(suggestions_are_found_among_many_names),
        cmocka_unit_test(a_submodule_supplies_staged_models),
        cmocka_unit_test(the_nearest_of_many_is_taken),
        cmocka_unit_test(a_model_with_many_parts_resolves_them),
        cmocka_unit_test(a_define_holds_only_in_games_that_know_it),
        cmocka_unit_test(reports_do_not_depend_on_threads_or_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
