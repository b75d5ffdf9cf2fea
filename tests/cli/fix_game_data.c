/* Repairs of game data rewrite one word and nothing else, and advice gives the edit that mends a finding. */
#include "tests/support/game_data.h"
#include "tests/support/images.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

#define W3DLINT "w3dlint --game zero-hour --base none "
#define UNSAFE W3DLINT "--fix --unsafe-fixes"

static const char sound[] = "; Turet Tnak\r\n"
                            "Object Tank\r\n"
                            "  ButtonImage = TankIcon\r\n"
                            "  Draw = W3DModelDraw Tag\r\n"
                            "    DefaultConditionState\r\n"
                            "      Model = Tank ; the plain one\r\n"
                            "      Turret = TURRET01\r\n"
                            "      WeaponFireFXBone = PRIMARY MUZZLE\r\n"
                            "      ParticleSysBone = SMOKE Puff\r\n"
                            "      ParticleSysBone = SMOKE Puff\r\n"
                            "      Animation = Tank.Tank\r\n"
                            "    End\r\n"
                            "    ConditionState = REALLYDAMAGED\r\n"
                            "      Model = Tank_D\r\n"
                            "    End\r\n"
                            "  End\r\n"
                            "  Behavior = TransportContain Tag2\r\n"
                            "    ExitBone = SMOKE\r\n"
                            "  End\r\n"
                            "End\r\n"
                            "MappedImage TankIcon\r\n"
                            "  Texture = icons.tga\r\n"
                            "End\r\n";

/* The script is sed's. */
static const char *mod_with_slip(const char *script)
{
    Scene scene = {0};
    add_art(&scene);
    (void)add_tga(&scene, "icons.tga", 4, 4);
    scene_text(&scene, "a.ini", sound);
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "sed -i '%s' a.ini", script), 0);
    assert_string_not_equal(read_text(folder, "a.ini"), sound);
    return folder;
}

static void a_near_miss_is_rewritten_on_request(void **state)
{
    (void)state;
    static const char *const slips[][2] = {
        {"s/= TURRET01/= Turret/", "line 7: Turret -> TURRET01"},
        {"s/= SMOKE Puff/= SMOK Puff/", "line 10: SMOK -> SMOKE"},
        {"s/ExitBone = SMOKE/ExitBone = SMOKEE/", "line 18: SMOKEE -> SMOKE"},
        {"s/= Tank ;/= Tnak ;/", "line 6: Tnak -> Tank"},
        {"s/= Tank ;/= Tnak ;/; s/= TURRET01/= Turret/", "Repaired 2 findings in 1 file."},
        {"s/= Tank_D/= Tank_D\xc3\xaf/", "-> Tank_D"},
        {"s/Tank.Tank/TankTank/", "TankTank -> Tank.Tank"},
        {"s/= TankIcon/= TankIcn/", "line 3: TankIcn -> TankIcon"},
        {"s/icons.tga/icosn.tga/", "line 22: icosn.tga -> icons.tga"},
        {"s/REALLY/REALY/", "line 13: REALYDAMAGED -> REALLYDAMAGED"},
        {"s/ Turret =/ Turet =/", "line 7: Turet -> Turret"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const char *folder = mod_with_slip(slips[i][0]);
        const char *before = read_text(folder, "a.ini");
        assert_contains(shell(folder, W3DLINT "--fix").out, "`w3dlint --fix --unsafe-fixes`");
        assert_contains(shell(folder, UNSAFE " --dry-run").out, "would repair");
        assert_string_equal(read_text(folder, "a.ini"), before);
        assert_contains(assert_exits(shell(folder, UNSAFE), 0).out, slips[i][1]);
        assert_string_equal(read_text(folder, "a.ini"), sound);
    }
}

static void a_series_stays_a_series(void **state)
{
    (void)state;
    const char *folder = mod_with_slip("s/MUZZLE/MUZLE/");
    assert_exits(shell(folder, UNSAFE " --select ini/detail-missing"), 0);
    assert_string_equal(read_text(folder, "a.ini"), sound);
}

static void letter_case_is_a_safe_repair(void **state)
{
    (void)state;
    const char *folder = mod_with_slip("s/Model =/model =/; s/W3DModelDraw/W3dModelDraw/; s/^Object/OBJECT/");
    assert_exits(shell(folder, W3DLINT "--fix"), 0);
    assert_string_equal(read_text(folder, "a.ini"), sound);
}

static void assert_left_alone(const char *folder, const char *command, const char *rule)
{
    Bytes before = read_bytes(folder, "a.ini");
    const char *said = shell(folder, "%s", command).out;
    assert_contains(said, rule);
    assert_lacks(said, "repaired");
    assert_true(bytes_equal(read_bytes(folder, "a.ini"), before));
}

static void a_guess_is_not_made(void **state)
{
    (void)state;
    assert_left_alone(mod_with_slip("s/Tank_D/Tank_S/"), UNSAFE, "ini/file-missing");
    assert_left_alone(mod_with_slip("s/Tank_D/Rank_D/"), UNSAFE, "ini/file-missing");
    assert_left_alone(mod_with_slip("s/Tank_D/TankG_D/"), UNSAFE, "ini/file-missing");
    Scene game = {0};
    (void)add_model(&game, "Art/W3D/Humvee.w3d");
    assert_left_alone(mod_with_slip("s/Tank_D/Humve/"),
                      formatted("w3dlint --base '%s' --fix --unsafe-fixes", folder_with(&game)), "ini/file-missing");
    assert_left_alone(mod_with_slip("s/icons.tga/icons2.tga/"), UNSAFE, "texture/missing");
    assert_left_alone(mod_with_slip("s/REALLYDAMAGED/FIRING_X/"), UNSAFE, "ini/unknown-word");
    assert_left_alone(mod_with_slip("s/= TURRET01/= Turret/; s/Tank_D/Retail/"), "w3dlint --fix --unsafe-fixes",
                      "ini/turret-bone-missing");
    const char *folder = mod_with_slip("s/= TURRET01/= Turret/");
    assert_exits(shell(folder, "w3dlint --set-bone TURRETS=ROOTTRANSFORM@0,0,1 $(find . -iname tank.w3d)"), 0);
    assert_left_alone(folder, UNSAFE, "ini/turret-bone-missing");
}

static void accepted_findings_and_wide_text_are_left_alone(void **state)
{
    (void)state;
    const char *folder = mod_with_slip("s/= TURRET01/= Turret/");
    assert_exits(shell(folder, W3DLINT "--write-baseline b.json"), 0);
    assert_left_alone(folder, UNSAFE " --baseline b.json", "left 1 finding alone");
    assert_exits(shell(folder, "iconv -t UTF-16 a.ini >b && mv b a.ini"), 0);
    assert_left_alone(folder, "w3dlint --game bfme2 --fix --unsafe-fixes", "ini/turret-bone-missing");
}

static void a_file_is_moved_to_where_the_game_looks(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "mkdir Art/W3D/New Art/Textures/New && mv Art/W3D/Tank_D.w3d Art/W3D/New && "
                               "mv Art/Textures/hull.dds Art/Textures/New"),
                 0);
    assert_lacks(shell(folder, "w3dlint --game zero-hour --fix").out, "moved to");
    const char *said = assert_exits(shell(folder, "w3dlint --game zero-hour --fix --unsafe-fixes"), 0).out;
    assert_contains(said, "  moved to Art/W3D\n");
    assert_contains(said, "Repaired 2 findings in 2 files.");
    assert_exits(shell(folder, "rmdir Art/*/New && diff -r . '%s'", folder_with(&scene)), 0);
}

static void neither_of_two_misplaced_namesakes_is_moved(void **state)
{
    (void)state;
    Scene scene = small_mod();
    (void)add_model(&scene, "Art/W3D/New/Crate.w3d");
    (void)add_model(&scene, "Art/W3D/Old/crate.w3d");
    const char *folder = folder_with(&scene);
    assert_contains(assert_exits(shell(folder, UNSAFE), 0).out, "ref/wrong-folder");
    assert_exits(shell(folder, "diff -r . '%s'", folder_with(&scene)), 0);
}

static void a_texture_that_is_named_by_its_path_stays(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_texture(node_find(add_model(&scene, "Art/W3D/Crate.w3d"), W3D_MESH), "wood.tga");
    (void)add_dds(&scene, "Art/Textures/New/wood.dds", 4, 4);
    scene_text(&scene, "Data/INI/Wood.ini", "MappedImage Wood\n Texture = New\\wood.tga\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, UNSAFE).out, "Data/INI/Wood.ini needs it where it lies");
    assert_exits(shell(folder, "diff -r . '%s'", folder_with(&scene)), 0);
}

/* Its baseline, b.json, accepts a finding of a model that lies in the wrong folder. old.txt does so for the right one.
 */
static const char *mod_with_misplaced_model(void)
{
    Scene scene = small_mod();
    add_texture(node_find(add_model(&scene, "Art/W3D/Crate.w3d"), W3D_MESH), "gone.tga");
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, W3DLINT "--write-baseline b.json && cp b.json old.txt"), 0);
    assert_exits(shell(folder, "mkdir Art/W3D/New && mv Art/W3D/Crate.w3d Art/W3D/New && "
                               "sed -i 's,W3D/Crate,W3D/New/Crate,' b.json"),
                 0);
    return folder;
}

static void a_moved_file_keeps_its_baseline_entries(void **state)
{
    (void)state;
    const char *folder = mod_with_misplaced_model();
    assert_contains(shell(folder, UNSAFE " --baseline b.json --dry-run").out, "Art/W3D/New/Crate.w3d");
    assert_contains(read_text(folder, "b.json"), "W3D/New/Crate");
    const char *said = assert_exits(shell(folder, UNSAFE " --baseline b.json"), 0).out;
    assert_contains(said, "moved to Art/W3D");
    assert_lacks(said, "gone.tga");
    assert_string_equal(read_text(folder, "b.json"), read_text(folder, "old.txt"));

    folder = mod_with_misplaced_model();
    assert_contains(shell(folder, "cp b.json b.txt && " UNSAFE " --baseline b.txt").err,
                    "b.txt: it keeps the old paths");
}

static void a_linked_baseline_stays_a_link(void **state)
{
    (void)state;
    const char *folder = mod_with_misplaced_model();
    assert_exits(shell(folder, "ln -s b.json link.json && " UNSAFE " --baseline link.json && test -L link.json"), 0);
    assert_string_equal(read_text(folder, "b.json"), read_text(folder, "old.txt"));
}

/* Were each tried alone, the baseline would be read once for each. */
static void a_locked_baseline_holds_back_many_moves_together(void **state)
{
    (void)state;
    const char *folder = mod_with_misplaced_model();
    assert_exits(shell(folder, "cd Art/W3D && for i in $(seq 300); do tee A$i.w3d <New/Crate.w3d >New/B$i.w3d; done"),
                 0);
    assert_exits(shell(folder, W3DLINT "--ignore ref/wrong-folder --write-baseline b.json && chmod a-w b.json"), 0);
    Outcome outcome = shell(folder, UNSAFE " --baseline b.json 2>&1 | grep -c 'left as it was: b.json: .*read-only'");
    assert_string_equal(outcome.out, "301\n");
    assert_string_equal(shell(folder, "ls Art/W3D/New | grep -c .").out, "301\n");
}

static void a_link_is_not_moved(void **state)
{
    (void)state;
    const char *folder = mod_with_misplaced_model();
    assert_exits(shell(folder, "mv Art/W3D/New/Crate.w3d Crate.bin && ln -s ../../../Crate.bin Art/W3D/New/Crate.w3d"),
                 0);
    const char *said = assert_exits(shell(folder, UNSAFE " --baseline b.json"), 0).out;
    assert_contains(said, "[ref/wrong-folder]");
    assert_lacks(said, "repaired");
    assert_exits(shell(folder, "cmp Crate.bin Art/W3D/New/Crate.w3d"), 0);
}

static void no_kill_parts_a_moved_file_from_its_baseline_entries(void **state)
{
    (void)state;
    enum {
        KILLED = 137
    };
    int turn = 1;
    for (;; turn++) {
        const char *folder = mod_with_misplaced_model();
        const char *fix = "w3dlint-faulty --game zero-hour --base none --fix --unsafe-fixes --baseline b.json";
        if (shell(folder, "FAULT='rename %d kill' %s", turn, fix).status != KILLED)
            break;
        assert_lacks(assert_exits(shell(folder, W3DLINT "--baseline b.json"), 0).out, "gone.tga");
    }
    assert_true(turn > 3);
}

static void assert_advice_mends(const Scene *scene, const char *rule)
{
    const char *folder = folder_with(scene);
    const char *check = formatted(W3DLINT "--select %s --fail-on info", rule);
    assert_contains(assert_exits(shell(folder, "%s", check), 1).out, ", run: w3dlint --");
    assert_exits(shell(folder, "%s | sed -n 's/.*, run: //p' | head -n 1 | sh", check), 0);
    assert_exits(shell(folder, "%s", check), 0);
}

static void advice_gives_the_edit_that_mends(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_rigged(&scene, "Tank", "FIREPOINT01 FIREPOINT03 FIREPOINT04 MUZZLE01");
    Node *parts = node_find(file, W3D_HLOD_LOD_ARRAY);
    static const char *const meshes[] = {"Basic_Sphere", "HEADLIGHT01", "MUZZLE01"};
    for (size_t i = 0; i < COUNT_OF(meshes); i++) {
        node_move_before(add_mesh(file, "Tank", meshes[i]), node_find(file, W3D_HLOD));
        add_part(parts, formatted("Tank.%s", meshes[i]), i ? 0 : 77);
    }
    add_part(parts, "Tank.GONE", 0);
    add_texture(node_find(file, W3D_MESH), "armuor.tga");
    (void)add_dds(&scene, "armour.dds", 4, 4);
    scene_text(&scene, "a.ini",
               "Object A\n Draw = W3DModelDraw T\n  DefaultConditionState\n   Model = Tank\n"
               "   HideSubObject = Headlight01\n   WeaponFireFXBone = PRIMARY Muzzle\n  End\n End\nEnd\n");
    static const char *const rules[] = {"name/helper-mesh",   "name/numbered-bone-gap", "index/part-bone",
                                        "model/missing-part", "texture/missing",        "ini/headlight-not-hidden",
                                        "ini/marker-visible"};
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        assert_advice_mends(&scene, rules[i]);
}

static void advice_leads_an_ms3d_texture_to_its_folder(void **state)
{
    (void)state;
    Scene scene = {0};
    Ms3dDraft *chest = draft_chest();
    chest->materials.items[0].texture = "..\\Old cars\\wood.tga";
    (void)add_ms3d(&scene, "chest/chest.ms3d", chest);
    (void)add_ms3d(&scene, "chest/copy.ms3d", chest);
    (void)add_tga(&scene, "shared/wood.tga", 4, 4);
    assert_advice_mends(&scene, "texture/missing");
    add_texture(node_find(add_model(&scene, "a.w3d"), W3D_MESH), "wood.tga");
    assert_contains(assert_exits(shell(folder_with(&scene), "w3dlint --replace-texture wood=x/oak a.w3d"), 2).err,
                    "which only an MS3D file takes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_miss_is_rewritten_on_request),
        cmocka_unit_test(a_series_stays_a_series),
        cmocka_unit_test(letter_case_is_a_safe_repair),
        cmocka_unit_test(a_guess_is_not_made),
        cmocka_unit_test(accepted_findings_and_wide_text_are_left_alone),
        cmocka_unit_test(a_file_is_moved_to_where_the_game_looks),
        cmocka_unit_test(neither_of_two_misplaced_namesakes_is_moved),
        cmocka_unit_test(a_texture_that_is_named_by_its_path_stays),
        cmocka_unit_test(a_moved_file_keeps_its_baseline_entries),
        cmocka_unit_test(a_linked_baseline_stays_a_link),
        cmocka_unit_test(a_locked_baseline_holds_back_many_moves_together),
        cmocka_unit_test(a_link_is_not_moved),
        cmocka_unit_test(no_kill_parts_a_moved_file_from_its_baseline_entries),
        cmocka_unit_test(advice_leads_an_ms3d_texture_to_its_folder),
        cmocka_unit_test(advice_gives_the_edit_that_mends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
