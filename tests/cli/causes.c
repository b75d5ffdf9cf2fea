/* Findings, grouped by what is to be mended and in the order in which that matters. */
#include <jansson.h>

#include "tests/support/archives.h"
#include "tests/support/images.h"
#include "tests/support/samples.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

/* The values of some fields, between blanks, on a line for each item of a list in the JSON report. */
static const char *fields_of(const char *folder, const char *options, const char *list, const char *fields)
{
    json_t *report = json_loads(shell(folder, "w3dlint --format json %s", options).out, 0, NULL);
    const json_t *items = json_object_get(report, list);
    const char *text = "";
    for (size_t i = 0; i < json_array_size(items); i++) {
        for (Bytes rest = text_of(fields); rest.size;) {
            const json_t *value =
                json_object_get(json_array_get(items, i), arena_string(test_arena(), text_next(&rest, ' ')));
            char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
            text = formatted("%s%s%s", text, json_is_string(value) ? json_string_value(value) : dumped,
                             rest.size ? " " : "\n");
            free(dumped);
        }
    }
    json_decref(report);
    return text;
}

static void a_shadowed_texture_is_one_cause(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "Art/Textures/hull.tga", 4, 4);
    const char *folder = folder_with(&scene);
    assert_string_equal(fields_of(folder, "", "causes", "rule severity effect used findings"),
                        "texture/shadowed warning cosmetic true 2\n");
    assert_string_equal(fields_of(folder, "", "findings", "cause subject elements"),
                        "0 {\"kind\":\"texture\",\"name\":\"hull.tga\"} {\"names\":[\"hull.tga\"]}\n"
                        "0 {\"kind\":\"texture\",\"name\":\"hull.tga\"} {\"names\":[\"hull.tga\"]}\n");
    const char *out = shell(folder, "w3dlint --group cause").out;
    assert_contains(
        out, "warning: the game takes Art/Textures/hull.dds, and never Art/Textures/hull.tga [texture/shadowed]\n");
    assert_contains(out, "\n  Named by 2 models: Art/W3D/Tank.w3d and Art/W3D/Tank_D.w3d.\n");
    assert_lacks(shell(folder, "w3dlint").out, "Named by");
}

static const char *naming(const char *model, const char *texture)
{
    return formatted("Object A\n Draw = W3DModelDraw T\n  DefaultConditionState\n   Model = %s\n  End\n End\nEnd\n"
                     "MappedImage B\n Texture = %s\nEnd\n",
                     model, texture);
}

static void a_slip_for_a_file_of_the_project_ranks_above_other_missing_files(void **state)
{
    (void)state;
    static const char *const slips[][3] = {{"Tnak", "elsewhere.tga", "Tnak"}, {"Elsewhere", "armuor.tga", "armuor"}};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        Scene scene = {0};
        (void)add_model(&scene, "Tank.w3d");
        (void)add_dds(&scene, "armour.dds", 4, 4);
        scene_text(&scene, "a.ini", naming("Leftover", "leftover.tga"));
        scene_text(&scene, "b.ini", naming(slips[i][0], slips[i][1]));
        const char *folder = folder_with(&scene);
        const char *said = shell(folder, "w3dlint --game zero-hour --base none --group cause").out;
        assert_contains(arena_string(test_arena(), text_before(text_of(said), '\n')), slips[i][2]);
        assert_contains(said, "Add the file, or correct the name.");
        assert_lacks(said, "export again");
    }
}

static void a_terminal_gets_causes_unless_it_asks_for_none(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "Art/Textures/hull.tga", 4, 4);
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "TERM=xterm script -qec 'w3dlint --report text=all.txt' /dev/null").out, "Named by");
    assert_lacks(read_text(folder, "all.txt"), "Named by");
    const char *out = shell(folder, "TERM=xterm script -qec 'w3dlint --group none' /dev/null").out;
    assert_contains(out, "Tank_D.w3d");
    assert_lacks(out, "Named by");
}

static void what_follows_from_a_long_name_is_the_same_cause(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_exits(
        shell(folder, "w3dlint --write-asset-dat asset.dat && mv Art/W3D/Tank_D.w3d Art/W3D/Tank_Really_Damaged.w3d && "
                      "sed -i s/Tank_D/Tank_Really_Damaged/ " TANK_INI),
        0);
    assert_string_equal(fields_of(folder, "", "causes", "rule severity findings"), "name/file-name-too-long error 3\n");
    assert_contains(
        shell(folder, "w3dlint --group cause").out,
        "It also leads to ref/asset-dat-unlisted (Art/W3D/Tank_Really_Damaged.w3d) and ini/model-undefined");
}

static void a_missing_bone_is_one_cause_across_variants(void **state)
{
    (void)state;
    Scene scene = small_mod();
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "sed -i 's/Model = Tank.*/&\\nParticleSysBone = Chimney Smoke_Puff/' " TANK_INI " && "
                               "sed 's/Object Tank/Object Copy/' " TANK_INI " >Data/INI/Object/Copy.ini"),
                 0);
    assert_string_equal(fields_of(folder, "", "causes", "rule findings"), "ini/particle-bone-missing 4\n");
    const char *out = shell(folder, "w3dlint --group cause").out;
    assert_contains(out, "  The same in line 11 (Tank_D).\n  The same in 1 more file: " TANK_INI ":6.\n");
}

static void causes_go_by_use_severity_effect_and_number(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_tga(&scene, "Art/Textures/hull.tga", 4, 4);
    put_tank(&scene, "Art/W3D/Rock.w3d", "TOP", "moss.tga");
    const char *folder = folder_with(&scene);
    write_sample(folder, "Art/W3D/a_spare.w3d", SAMPLE_REPAIRABLE);
    assert_exits(shell(folder, "rm Art/Textures/smoke.dds && truncate -s 40 Art/Textures/icons.tga"), 0);
    assert_string_equal(fields_of(folder, "--base none", "causes", "severity used findings fix path"),
                        "error true 1 null Data/INI/MappedImages/Icons.ini\n"
                        "warning true 1 null Art/W3D/Rock.w3d\n"
                        "warning true 1 null Data/INI/ParticleSystem.ini\n"
                        "warning true 2 null Art/W3D/Tank.w3d\n"
                        "error false 1 safe Art/W3D/a_spare.w3d\n");
    const char *out = shell(folder, "w3dlint --base none --group cause").out;
    assert_contains(out, "or a map, still may.\n\nArt/W3D/a_spare.w3d: error");
    assert_contains(out, "They have 5 causes; 1 can be repaired with --fix.");
}

static void use_is_followed_through_models_and_into_bases(void **state)
{
    (void)state;
    Scene scene = small_mod();
    set_u32(node_find(scene_file(&scene, "Art/W3D/gi_skl.w3d"), W3D_HIERARCHY_HEADER), 0, VERSION(9, 0));
    const char *folder = folder_with(&scene);
    write_sample(folder, "Art/W3D/spare.w3d", SAMPLE_ERROR);
    assert_string_equal(fields_of(folder, "", "findings", "used"), "true\nfalse\n");
    assert_string_equal(fields_of(folder, "--no-config Art/W3D", "findings", "used"), "null\nnull\n");
    assert_exits(shell(folder, "touch w3dlint.ini"), 0);
    assert_string_equal(fields_of(folder, "Art/W3D/gi_skl.w3d", "findings", "used"), "true\n");
    write_text(folder, "retail.csv", "relPath,size\nArt/W3D/SPARE.W3D,1\n");
    assert_string_equal(fields_of(folder, "--base retail.csv Art/W3D/spare.w3d", "findings", "used"), "true\n");
}

static void each_report_keeps_its_element(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *array = node_find(add_model(&scene, "crate.w3d"), W3D_HLOD_LOD_ARRAY);
    add_part(array, "LID.TOP", 0);
    add_part(array, "LOCK.KEY", 0);
    const char *folder = folder_with(&scene);
    assert_string_equal(fields_of(folder, "--base none", "findings", "elements"),
                        "{\"names\":[\"LID.TOP\",\"LOCK.KEY\"]}\n");

    Node *vertices = node_find(add_grid_mesh(scene_file(&scene, "wall.w3d"), "", "WALL", 10, 10), W3D_VERTICES);
    for (size_t i = 1; i < 121; i++)
        set_f32(vertices, i * sizeof(Vec3), NAN);
    scene_write(&scene, folder);
    const char *elements = fields_of(folder, "--select mesh/vertex-not-finite wall.w3d", "findings", "elements");
    assert_contains(elements, "{\"mesh\":\"WALL\",\"vertices\":[1,2,3,");
    assert_contains(elements, ",100],\"vertex_count\":120}");
}

static void an_archive_is_checked_with_the_files_that_use_it(void **state)
{
    (void)state;
    Scene scene = small_mod();
    Scene members = {0};
    *scene_file(&members, "Art\\W3D\\Rock.w3d") = *scene_file(&scene, "Art/W3D/gi_skl.w3d");
    add_big(&scene, "rocks.big", &members);
    scene_text(&scene, "w3dlint.ini", "");
    assert_contains(assert_exits(shell(folder_with(&scene), "w3dlint rocks.big"), 1).out,
                    "Others.ini:12: error: model Rock");
}

static void an_advised_edit_and_a_meant_name_are_data(void **state)
{
    (void)state;
    assert_contains(fields_of(formatted("%s/corpus/model/missing-part", source_folder()), "", "findings", "edit"),
                    "{\"purpose\":\"If it is meant to be gone\",\"options\":[\"remove-part\"],"
                    "\"value\":\"HOOK\",\"path\":\"crane.w3d\"}\n");
    assert_contains(fields_of(formatted("%s/corpus/ini/turret-bone-missing", source_folder()), "", "findings", "meant"),
                    "TURRET01\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadowed_texture_is_one_cause),
        cmocka_unit_test(a_slip_for_a_file_of_the_project_ranks_above_other_missing_files),
        cmocka_unit_test(a_terminal_gets_causes_unless_it_asks_for_none),
        cmocka_unit_test(what_follows_from_a_long_name_is_the_same_cause),
        cmocka_unit_test(a_missing_bone_is_one_cause_across_variants),
        cmocka_unit_test(causes_go_by_use_severity_effect_and_number),
        cmocka_unit_test(use_is_followed_through_models_and_into_bases),
        cmocka_unit_test(each_report_keeps_its_element),
        cmocka_unit_test(an_advised_edit_and_a_meant_name_are_data),
        cmocka_unit_test(an_archive_is_checked_with_the_files_that_use_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
