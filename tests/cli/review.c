/* A change as its reviewer reads it: under --group cause, and as Markdown. */
#include "formats/w3d/mesh.h"
#include "tests/support/animations.h"
#include "tests/support/containers.h"
#include "tests/support/images.h"
#include "tests/support/revisions.h"
#include "tests/support/samples.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

#define REVIEW "w3dlint --group cause --compare old new"
#define COMMIT "git init -q && git add -A && git commit -q -m first"

static const char *written(const Scene *scene)
{
    const char *folder = scratch_folder();
    scene_write(scene, folder);
    return folder;
}

static const char *output_of(const Scene *scene, const char *command)
{
    return assert_exits(shell(written(scene), "%s", command), 0).out;
}

static size_t times_in(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static void assert_before(const char *text, const char *first, const char *second)
{
    assert_contains(text, first);
    assert_contains(strstr(text, first), second);
}

static Node *changed_tank(Scene *scene)
{
    add_tank(scene, "old/tank.w3d");
    return add_tank(scene, "new/tank.w3d");
}

static void faults_come_first_then_totals_then_like_changes(void **state)
{
    (void)state;
    Scene scene = {0};
    set_text(node_find(changed_tank(&scene), W3D_TEXTURE_NAME), "desert.tga");
    for (int i = 0; i < 80; i++)
        add_mesh(scene_file(&scene, "old/tank.w3d"), "TANK", formatted("BOLT%02d", i));
    const char *out = output_of(&scene, "w3dlint -q --group cause --compare old new");
    assert_contains(out, "warning: mesh BOLT00: it was removed. The same for mesh BOLT01, mesh BOLT02 and 77 more");
    assert_before(out, "it was removed", "the model had");
    assert_contains(out, "82 meshes, 5 bones, 1 texture and 1 animation; now it has 6 triangles, 2 meshes");
    assert_before(out, "the model had", "from tank.tga to desert.tga");
    assert_int_equal(times_in(out, "\n"), 5);
    assert_int_equal(times_in(output_of(&scene, "w3dlint --compare old new"), "it was removed"), 80);
}

static void change_everything(Scene *scene, const char *path, uint32_t side)
{
    Node *file = add_tank(scene, path);
    Node *bones = node_find(file, W3D_HIERARCHY);
    for (uint32_t i = 0; i < 9; i++) {
        add_bone(bones, formatted("PEG%u", i), 0, (Vec3){(float)(i + side), 0, 0});
        add_bone(bones, formatted("FIREPOINT0%u", i), 0, (Vec3){0, (float)(i + side), 0});
        add_bone(bones, formatted("LINK%u", i), 1 + side, (Vec3){0, 0, (float)i});
        add_bone(bones, formatted("ONLY%u%u", side, i), 0, (Vec3){9, (float)side, (float)i});
        add_bone(bones, formatted("NAME%u%u", side, i), 0, (Vec3){7, 7, (float)i});
        Node *mesh = add_grid_mesh(file, "TANK", formatted("M%u", i), 1 + i, 1 + side);
        add_texture(mesh, formatted("t%u%u.tga", side, i));
        set_u32(node_find(mesh, W3D_MESH_HEADER3), MESH_ATTRIBUTES, side ? W3D_MESH_HIDDEN : 0);
        set_u8(node_find(mesh, W3D_SHADERS), 1, (uint8_t)side);
        if (side)
            put_text(node_add(mesh, W3D_MESH_USER_TEXT), "Mass=3");
        add_grid_mesh(file, "TANK", formatted("ONLY%u%u", side, i), 20 + side, 1 + i);
    }
    add_channel(add_animation(file, "TANK", "WALK", 3 + side), TANK_FLAG, CHANNEL_X);
    if (!side)
        add_bit_channel(node_find(file, W3D_ANIMATION), TANK_MOUNT);
}

static void a_model_takes_at_most_twenty_lines_and_counts_the_rest(void **state)
{
    (void)state;
    Scene scene = {0};
    change_everything(&scene, "old/tank.w3d", 0);
    change_everything(&scene, "new/tank.w3d", 1);
    const char *out = output_of(&scene, "w3dlint -q --group cause --compare old new");
    assert_in_range(times_in(out, "\n"), 16, 19);
    assert_contains(out, "Changes of this kind also in bone FIREPOINT0");
    assert_contains(out, "more changes; --group none");
    assert_before(out, "[change/logic-bone]", "[change/bone-removed]");
}

static void advice_is_given_once(void **state)
{
    (void)state;
    Scene scene = {0};
    move_bone(changed_tank(&scene), TANK_MUZZLE, (Vec3){5, 0, 0});
    add_tank(&scene, "old/twin.w3d");
    move_bone(add_tank(&scene, "new/twin.w3d"), TANK_MUZZLE, (Vec3){6, 0, 0});
    const char *out = output_of(&scene, REVIEW);
    assert_int_equal(times_in(out, "[change/logic-bone]"), 2);
    assert_int_equal(times_in(out, "If the change is meant"), 1);
}

static void a_review_leads_with_the_new_and_counts_the_old(void **state)
{
    (void)state;
    Scene scene = small_mod();
    put_tank(&scene, "Art/W3D/Tank_D.w3d", "DOME", "hull.tga");
    const char *folder = folder_with(&scene);
    write_sample(folder, "Old One.w3d", SAMPLE_WARNING);
    write_sample(folder, "Old Error.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, COMMIT), 0);
    scene = small_mod();
    scene_write(&scene, folder);
    write_sample(folder, "My new art/a b.w3d", SAMPLE_UNSAFE);
    static const char *const formats[] = {"text --group cause", "markdown", "html"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *out =
            assert_exits(shell(folder, "w3dlint --against HEAD --select pivot,ini --format %s", formats[i]), 1).out;
        assert_contains(out, "brings 0 errors and 1 warning, and mends 1 finding.");
        assert_contains(out, "1 older finding is left out");
        assert_before(out, "My new art/a b.w3d", "Old Error.w3d");
        assert_contains(out, "Tank.ini:6");
        assert_lacks(out, "Old One");
    }
    assert_contains(shell(folder, "w3dlint --against HEAD --format markdown").out, " `My new art/a b.w3d`: ");
    assert_contains(shell(folder, "w3dlint --against HEAD").out, "Old One");
    assert_contains(shell(folder, "w3dlint --against HEAD --format json | grep -c '\"new\": false'").out, "2");
}

static void what_game_data_does_not_name_is_only_a_note(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_bone(node_find(scene_file(&scene, "Art/W3D/Tank.w3d"), W3D_HIERARCHY), "SPARE", 0, (Vec3){4, 0, 0});
    (void)add_mesh(scene_file(&scene, "Art/W3D/Tank.w3d"), "TANK", "BOLT");
    put_tank(&scene, "Art/W3D/Tank_D.w3d", "DOME", "hull.tga");
    set_text(node_find(scene_file(&scene, "Art/W3D/Tank_D.w3d"), W3D_TEXTURE_NAME), "hull.dds");
    const char *folder = repository_with(&scene);
    scene = small_mod();
    add_bone(node_find(scene_file(&scene, "Art/W3D/Tank_D.w3d"), W3D_HIERARCHY), "DOME", 0, (Vec3){0, 0, 1});
    scene_write(&scene, folder);
    const char *out = assert_exits(shell(folder, "w3dlint --against HEAD --group cause --fail-on warning"), 0).out;
    assert_contains(out, "info: bone SPARE: it was removed");
    assert_contains(out, "info: mesh BOLT: it was removed");
    assert_contains(out, "info: bone TURRET: it was added");
}

static void files_that_changed_alike_are_told_once(void **state)
{
    (void)state;
    static const char *const names[] = {"DIE", "IDLE", "RUN", "WALK"};
    Scene scene = {0};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        add_animation(scene_file(&scene, formatted("old/%s.w3d", names[i])), "SKL", names[i], 10);
        add_animation(scene_file(&scene, formatted("new/%s.w3d", names[i])), "SKL", names[i], i < 3 ? 20 : 30);
    }
    assert_string_equal(
        output_of(&scene, "w3dlint -q --group cause --compare old new"),
        "new/DIE.w3d: info: animation DIE: its frames changed from 10 to 20 [change/animation-length]\n"
        "  The same in 2 more files: new/IDLE.w3d and new/RUN.w3d.\n"
        "new/WALK.w3d: info: animation WALK: its frames changed from 10 to 30 [change/animation-length]\n");
    assert_contains(output_of(&scene, "w3dlint --format markdown --compare old new"),
                    "\n- The same in 2 more files: `new/IDLE.w3d` and `new/RUN.w3d`.\n");
    assert_contains(output_of(&scene, "w3dlint --format html --compare old new"),
                    "<li>The same in 2 more files: new/IDLE.w3d and new/RUN.w3d.</li>");
}

static void assert_only_change(const Scene *scene, const char *line)
{
    assert_string_equal(output_of(scene, "w3dlint -q --compare old new"), formatted("new/tank.w3d: %s\n", line));
}

static void a_renaming_is_one_change(void **state)
{
    (void)state;
    Scene texture = {0};
    set_text(node_find(changed_tank(&texture), W3D_TEXTURE_NAME), "desert.tga");
    add_tga(&texture, "old/tank.tga", 4, 4);
    add_tga(&texture, "new/desert.tga", 4, 4);
    assert_only_change(&texture, "info: mesh BODY: its textures changed from tank.tga to desert.tga [change/texture]");

    Scene bone = {0};
    Node *file = changed_tank(&bone);
    rename_bone(file, TANK_MOUNT, "CRADLE");
    add_bit_channel(node_find(file, W3D_ANIMATION), TANK_MOUNT);
    add_bit_channel(node_find(scene_file(&bone, "old/tank.w3d"), W3D_ANIMATION), TANK_MOUNT);
    assert_only_change(&bone, "info: bone CRADLE: it was renamed from MOUNT [change/bone-renamed]");

    Scene mesh = {0};
    file = changed_tank(&mesh);
    set_name(node_find_later(file, W3D_MESH_HEADER3, 1), MESH_NAME, "CANNON", NAME_SIZE);
    set_name(node_find_later(file, W3D_HLOD_SUB_OBJECT, 1), sizeof(uint32_t), "TANK.CANNON", FULL_NAME_SIZE);
    assert_only_change(&mesh, "info: mesh CANNON: it was renamed from GUN [change/object-renamed]");
}

static void drift_is_told_once_and_apart_from_moves(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = changed_tank(&scene);
    move_bone(file, TANK_BODY, (Vec3){0, 0, 1.0006F});
    move_bone(file, TANK_FLAG, (Vec3){-3, 2, 0});
    const char *out = output_of(&scene, REVIEW);
    assert_int_equal(times_in(out, "drifted"), 1);
    assert_before(out, "warning: bone MUZZLE01 drifted", "info: bone FLAG: it moved by 2");
}

static void against_a_revision_only_reviews_tell_the_notes(void **state)
{
    (void)state;
    Scene before = {0};
    add_tank(&before, "tank.w3d");
    add_tga(&before, "tank.tga", 4, 4);
    const char *folder = written(&before);
    assert_exits(shell(folder, COMMIT), 0);
    Scene after = {0};
    move_bone(add_tank(&after, "tank.w3d"), TANK_FLAG, (Vec3){1, 1, 1});
    add_tga(&after, "tank.tga", 8, 8);
    add_model(&after, "crate.w3d");
    scene_write(&after, folder);

    static const char *const reviews[] = {"--group cause", "--format markdown"};
    for (size_t i = 0; i < COUNT_OF(reviews); i++) {
        const char *out = assert_exits(shell(folder, "w3dlint --against HEAD %s .", reviews[i]), 0).out;
        assert_contains(out, "bone FLAG: it moved");
        assert_contains(out, "the image changed: size from 4x4 to 8x8");
        assert_contains(out, "the model was added, with 2 triangles, 1 mesh");
    }
    static const char *const others[] = {"", "--format json", "--group cause --min-severity warning",
                                         "--group cause --ignore change"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_lacks(assert_exits(shell(folder, "w3dlint --against HEAD %s .", others[i]), 0).out, "change/");
    assert_lacks(assert_exits(shell(folder, "w3dlint --against HEAD --min-severity info ."), 0).out, "model-added");
}

static void markdown_keeps_names_as_text(void **state)
{
    (void)state;
    Scene scene = {0};
    add_tank(&scene, "old/@all `x`.w3d");
    set_text(node_find(add_tank(&scene, "new/@all `x`.w3d"), W3D_TEXTURE_NAME),
             "@bob #12 GH-3 <b> [a](b) `c` www.a.b :tada: *d*\n# e");
    const char *out = output_of(&scene, "w3dlint --format markdown --compare old new");
    assert_contains(out, "\n#### `` new/@all `x`.w3d ``\n- info: mesh BODY: its textures changed from `tank.tga` to "
                         "`@bob` `#12` `GH-3` `<b>` `[a](b`) `` `c` `` `www.a.b` `:tada`: `*d*\\x0");
    assert_contains(out, "#` e (`change/texture`)\n");
}

static void markdown_tells_causes_and_failures_of_any_run(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_ERROR);
    write_sample(folder, "b.w3d", SAMPLE_CLEAN);
    const char *out = assert_exits(shell(folder, "w3dlint --format markdown ."), 1).out;
    assert_before(out, "## w3dlint\n\n1 error", "### Findings\n\n- **error:** `a.w3d`: ");
    assert_before(out, "(`pivot/parent-out-of-range`)\n", "  - Advice: ");
    assert_lacks(out, "Changes");
    assert_string_equal(assert_exits(shell(folder, "w3dlint --format markdown b.w3d"), 0).out,
                        "## w3dlint\n\n0 errors, 0 warnings in 1 file.\n");
    out = assert_exits(shell(folder, "for n in $(seq 12); do mkdir e$n; done; w3dlint --format markdown b.w3d e*"), 2)
              .out;
    assert_before(out, "- **error:** e1: this folder holds no model", "- and 2 more\n");
}

static void markdown_fits_a_comment_and_says_what_it_left_out(void **state)
{
    (void)state;
    Scene scene = {0};
    move_bone(changed_tank(&scene), TANK_MUZZLE, (Vec3){5, 0, 0});
    for (int i = 0; i < 400; i++)
        add_grid_mesh(scene_file(&scene, formatted("new/%0150d/m%d.w3d", 0, i)), "", "M", 1, (uint32_t)i + 1);
    const char *out = output_of(&scene, "w3dlint --format markdown --compare old new");
    assert_in_range(strlen(out), 60000, 65000);
    assert_before(out, "**warning:** bone MUZZLE01",
                  formatted("Left out for lack of room: %zu reviews", 400 - times_in(out, "model was added")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_come_first_then_totals_then_like_changes),
        cmocka_unit_test(a_model_takes_at_most_twenty_lines_and_counts_the_rest),
        cmocka_unit_test(files_that_changed_alike_are_told_once),
        cmocka_unit_test(advice_is_given_once),
        cmocka_unit_test(a_review_leads_with_the_new_and_counts_the_old),
        cmocka_unit_test(what_game_data_does_not_name_is_only_a_note),
        cmocka_unit_test(a_renaming_is_one_change),
        cmocka_unit_test(drift_is_told_once_and_apart_from_moves),
        cmocka_unit_test(against_a_revision_only_reviews_tell_the_notes),
        cmocka_unit_test(markdown_keeps_names_as_text),
        cmocka_unit_test(markdown_tells_causes_and_failures_of_any_run),
        cmocka_unit_test(markdown_fits_a_comment_and_says_what_it_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
