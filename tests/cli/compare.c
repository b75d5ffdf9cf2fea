/* --compare and --outline: what counts as no change, and how files are paired. */
#include "tests/support/animations.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/revisions.h"
#include "tests/support/test.h"

enum {
    TRIANGLE_SIZE = 32,
    RUBBISH = 0xCD,
    MESH_UNUSED = 64,
    DIFFUSE_PADDING = 11,
    GRID = 40,
};

static const char *written(const Scene *scene)
{
    const char *folder = scratch_folder();
    scene_write(scene, folder);
    return folder;
}

static void assert_no_change(const Scene *scene)
{
    const char *folder = written(scene);
    assert_exits(shell(folder, "cmp -s old.* new.*"), 1);
    assert_exits(shell(folder, "w3dlint --fail-on info --compare old.* new.*"), 0);
    assert_exits(shell(folder, "w3dlint --outline old.* >a && w3dlint --outline new.* >b && diff a b"), 0);
}

static void reverse_records(Node *array, size_t size)
{
    Bytes before = arena_copy(test_arena(), node_data(array));
    for (size_t at = 0; at < before.size; at += size)
        set_bytes(array, at, bytes_slice(before, before.size - size - at, size));
}

/* Reverses the vertices and the triangles, and starts each triangle at its second corner. */
static void shuffle_mesh(Node *mesh)
{
    reverse_records(node_find(mesh, W3D_VERTICES), sizeof(Vec3));
    reverse_records(node_find(mesh, W3D_STAGE_TEXCOORDS), 2 * sizeof(float));
    Node *triangles = node_find(mesh, W3D_TRIANGLES);
    reverse_records(triangles, TRIANGLE_SIZE);
    uint32_t last = bytes_u32(node_data(node_find(mesh, W3D_MESH_HEADER3)), MESH_VERTICES) - 1;
    Bytes before = arena_copy(test_arena(), node_data(triangles));
    for (size_t at = 0; at < before.size; at += TRIANGLE_SIZE) {
        for (size_t corner = 0; corner < 3; corner++)
            set_u32(triangles, at + corner * sizeof last,
                    last - bytes_u32(before, at + (corner + 1) % 3 * sizeof last));
    }
}

static void the_order_of_objects_and_geometry_is_no_change(void **state)
{
    (void)state;
    Scene scene = {0};
    add_channel(node_find(add_tank(&scene, "old.w3d"), W3D_ANIMATION), TANK_MOUNT, CHANNEL_ROTATION);
    Node *file = add_tank(&scene, "new.w3d");
    Node *channel = add_channel(node_find(file, W3D_ANIMATION), TANK_MOUNT, CHANNEL_ROTATION);
    node_move_before(channel, node_find(file, W3D_ANIMATION_CHANNEL));
    shuffle_mesh(node_find(file, W3D_MESH));
    node_move_before(node_find_later(file, W3D_MESH, 1), node_find(file, W3D_HIERARCHY));
    node_move_before(node_find_later(file, W3D_HLOD_SUB_OBJECT, 1), node_find(file, W3D_HLOD_SUB_OBJECT));
    assert_no_change(&scene);
}

static void the_order_of_a_models_own_bones_is_no_change(void **state)
{
    (void)state;
    Scene scene = {0};
    add_influences(node_find(add_tank(&scene, "old.w3d"), W3D_MESH), TANK_MOUNT);
    Node *file = scene_file(&scene, "new.w3d");
    Node *bones = add_hierarchy(file, "TANK");
    add_bone(bones, "BODY", 0, (Vec3){0, 0, 1});
    uint32_t flag = add_bone(bones, "FLAG", TANK_BODY, (Vec3){-3, 0, 0});
    uint32_t mount = add_bone(bones, "MOUNT", TANK_BODY, (Vec3){0, 0, 2});
    add_bone(bones, "MUZZLE01", mount, (Vec3){4, 0, 0});
    add_channel(add_animation(file, "TANK", "TANK", 3), flag, CHANNEL_X);
    add_tank_parts(file, "TANK");
    add_influences(node_find(file, W3D_MESH), mount);
    set_u32(node_find_later(file, W3D_HLOD_SUB_OBJECT, 1), 0, mount);
    assert_no_change(&scene);
}

static Node *add_many_kinds(Scene *scene, const char *name)
{
    Node *file = add_tank(scene, name);
    add_box(file, "TANK.BOX");
    add_emitter(file, "SMOKE", "smoke.tga");
    add_null(file, "TANK.NULL");
    add_influences(node_find(file, W3D_MESH), TANK_BODY);
    add_bit_channel(node_find(file, W3D_ANIMATION), TANK_FLAG);
    add_timed_bit_channel(add_compressed_animation(file, "TANK", "RUN", 5, FLAVOR_DELTA), TANK_FLAG);
    add_delta_channel(node_find(file, W3D_COMPRESSED_ANIMATION), TANK_FLAG, CHANNEL_ROTATION);
    add_morph_channel(add_morph_animation(file, "TANK", "TALK", 2, TANK_FLAG + 1), "TANK.RUN");
    add_attachment(add_aggregate(file, "CONVOY", "TANK"), "SMOKE", "FLAG");
    add_lod(add_lod_model(file, "FAR"), "TANK", 0, 100);
    return file;
}

static void spoil_last_byte(Node *node)
{
    set_u8(node, node->data.count - 1, RUBBISH);
}

static void padding_is_no_change(void **state)
{
    (void)state;
    Scene scene = {0};
    add_many_kinds(&scene, "old.w3d");
    Node *file = add_many_kinds(&scene, "new.w3d");
    set_u8(node_find(file, W3D_PIVOTS), PIVOT_SIZE + NAME_SIZE - 1, RUBBISH);
    set_u8(node_find(file, W3D_MESH_HEADER3), MESH_NAME + NAME_SIZE - 1, RUBBISH);
    set_u8(node_find(file, W3D_MESH_HEADER3), MESH_UNUSED, RUBBISH);
    set_u8(node_find(file, W3D_VERTEX_MATERIAL_INFO), DIFFUSE_PADDING, RUBBISH);
    set_u8(node_find(file, W3D_BOX), BOX_CENTER - 1, RUBBISH);
    set_u8(node_find(file, W3D_ANIMATION_CHANNEL), RAW_VALUES - 1, RUBBISH);
    Node *bits = node_find(file, W3D_BIT_CHANNEL);
    set_u8(bits, BITS_DEFAULT + 1, bytes_u8(node_data(bits), BITS_DEFAULT + 1) | 0x80U);
    spoil_last_byte(node_find(file, W3D_VERTEX_INFLUENCES));
    spoil_last_byte(node_find(file, W3D_SHADERS));
    spoil_last_byte(node_find(file, W3D_EMITTER_INFOV2));
    spoil_last_byte(node_find(file, W3D_COMPRESSED_ANIMATION_CHANNEL));
    put_zeros(node_find(file, W3D_TEXTURE_NAME), 3);
    assert_no_change(&scene);
}

static void rounding_is_no_change_but_one_vertex_among_many_is(void **state)
{
    (void)state;
    Scene scene = {0};
    add_texture(add_grid_mesh(add_tank(&scene, "old.w3d"), "TANK", "DECK", GRID, GRID), "deck.tga");
    Node *file = add_tank(&scene, "new.w3d");
    Node *mesh = add_grid_mesh(file, "TANK", "DECK", GRID, GRID);
    add_texture(mesh, "deck.tga");
    shuffle_mesh(mesh);
    Node *vertices = node_find(mesh, W3D_VERTICES);
    for (size_t at = 0; at < vertices->data.count; at += sizeof(float))
        set_f32(vertices, at, bytes_f32(node_data(vertices), at) + (float)(at % 7) * 1e-5F - 3e-5F);
    move_bone(file, TANK_MUZZLE, (Vec3){4.000001F, -0.0F, -1e-7F});
    set_f32(node_find(file, W3D_PIVOTS), (size_t)TANK_MOUNT * PIVOT_SIZE + PIVOT_ROTATION + sizeof(Vec3), -1);
    assert_no_change(&scene);

    set_f32(vertices, 100 * sizeof(Vec3) + 2 * sizeof(float), 0.002F);
    Outcome outcome = shell(written(&scene), "w3dlint --compare old.w3d new.w3d");
    assert_contains(assert_exits(outcome, 0).out, "mesh DECK: its shape changed");
}

static void the_order_and_selection_in_ms3d_are_no_change(void **state)
{
    (void)state;
    Scene scene = {0};
    add_ms3d(&scene, "old.ms3d", draft_chest());
    Ms3dDraft *draft = draft_chest();
    DraftMaterial wood = draft->materials.items[0];
    draft->materials.items[0] = draft->materials.items[1];
    draft->materials.items[1] = wood;
    FOR_EACH(DraftGroup, group, draft->groups) {
        uint32_t first = group->triangles.items[0];
        group->triangles.items[0] = group->triangles.items[1];
        group->triangles.items[1] = first;
        group->material = 1 - group->material;
        group->flags = 1;
    }
    add_ms3d(&scene, "new.ms3d", draft);
    assert_no_change(&scene);
}

static const char *two_tanks(void)
{
    Scene scene = {0};
    add_tank(&scene, "old/Tank.W3D");
    Node *file = add_tank(&scene, "new/tank.w3d");
    move_bone(file, TANK_MUZZLE, (Vec3){5, 0, 0});
    set_text(node_find(file, W3D_TEXTURE_NAME), "\x1b[2Jdesert.tga");
    return written(&scene);
}

static void thresholds_and_excludes_apply(void **state)
{
    (void)state;
    const char *folder = two_tanks();
    assert_contains(assert_exits(shell(folder, "w3dlint --compare old new"), 0).out, "to \\x1b[2Jdesert.tga");
    assert_lacks(assert_exits(shell(folder, "w3dlint --compare old new --min-severity warning"), 0).out,
                 "change/texture");
    assert_exits(shell(folder, "w3dlint --compare old new --fail-on warning"), 1);
    assert_exits(shell(folder, "w3dlint --compare old new --fail-on info --exclude 'new/**'"), 0);
    assert_contains(shell(folder, "w3dlint --compare old new --ignore change/logic-bone").out, "change/bone-moved");
    assert_exits(shell(folder, "w3dlint --compare new new --fail-on info"), 0);
}

static void files_are_taken_by_their_contents(void **state)
{
    (void)state;
    const char *folder = two_tanks();
    assert_contains(shell(folder, "cp old/* a && cp new/* b.ini && w3dlint --compare a b.ini").out, "MUZZLE01");
    assert_contains(assert_exits(shell(folder, "w3dlint --compare a b.ini -o a"), 2).err, "refusing to write");
    Outcome outcome = shell(folder, "git lfs pointer --file=a >c && w3dlint --select change/texture --compare a c");
    assert_contains(assert_exits(outcome, 1).out, "LFS");
}

static void wrong_paths_are_refused(void **state)
{
    (void)state;
    const char *folder = two_tanks();
    assert_contains(assert_exits(shell(folder, "w3dlint --compare old gone"), 2).err, "gone: No such file");
    assert_contains(assert_exits(shell(folder, "w3dlint --compare old new/*"), 2).err, "not one of each");
    assert_contains(assert_exits(shell(folder, "mkfifo f && w3dlint --compare f new/*"), 2).err, "not a regular file");
    assert_contains(assert_exits(shell(folder, "mkdir a b && w3dlint --compare a b"), 2).err, "neither folder");
    assert_exits(shell(folder, "w3dlint --compare a b --allow-empty"), 0);
}

static void an_outline_is_short_and_never_fails(void **state)
{
    (void)state;
    const char *folder = two_tanks();
    const char *out = assert_exits(shell(folder, "w3dlint --outline new/tank.w3d"), 0).out;
    assert_contains(out, "  bone MUZZLE01 on MOUNT at (5, 0, 0)\n");
    assert_contains(out, "mesh TANK.BODY\n  triangles: 4\n  vertices: 6\n  textures: \\x1b[2Jdesert.tga\n");
    assert_contains(assert_exits(shell(folder, ": >a && w3dlint --outline a"), 0).out, "no readable model: 0 bytes");
    out = assert_exits(shell(folder, "head -c 900 new/tank.w3d >a && w3dlint --outline a"), 0).out;
    assert_contains(out, "damaged model: 900 bytes");
    assert_contains(out, "bone MUZZLE01");
}

static void git_diff_shows_outlines(void **state)
{
    (void)state;
    static const char *const attributes[] = {"binary diff=w3dlint", "filter=lfs diff=w3dlint merge=lfs -text"};
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        Outcome outcome =
            shell(two_tanks(),
                  "git init -q && git lfs install --local >/dev/null && "
                  "echo '*.[wW]3[dD] %s' >.gitattributes && "
                  "git config diff.w3dlint.textconv 'w3dlint --outline' && git add . && git commit -qm a && "
                  "cp new/* old/Tank.W3D && git commit -qam b && git diff HEAD~",
                  attributes[i]);
        assert_contains(assert_exits(outcome, 0).out,
                        "\n-  bone MUZZLE01 on MOUNT at (4, 0, 0)\n+  bone MUZZLE01 on MOUNT at (5, 0, 0)\n");
    }
}

static void a_lost_logic_part_has_one_warning(void **state)
{
    (void)state;
    Scene scene = {0};
    add_tank(&scene, "new.w3d");
    Node *old = add_tank(&scene, "old.w3d");
    add_mesh(old, "TANK", "FIREPOINT01");
    add_part(node_find(old, W3D_HLOD_LOD_ARRAY), "TANK.FIREPOINT01", TANK_FLAG);
    add_part(node_find(old, W3D_HLOD_LOD_ARRAY), "PROPS.STATION01", TANK_FLAG);
    const char *folder = scratch_folder();
    scene_write(&scene, folder);
    const char *out = shell(folder, "w3dlint --compare old.w3d new.w3d").out;
    assert_contains(out, "part FIREPOINT01: it was removed; game logic reads it");
    assert_contains(out, "part STATION01: it was removed; game logic reads it");
    assert_contains(out, "0 errors, 2 warnings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_logic_part_has_one_warning),
        cmocka_unit_test(the_order_of_objects_and_geometry_is_no_change),
        cmocka_unit_test(the_order_of_a_models_own_bones_is_no_change),
        cmocka_unit_test(padding_is_no_change),
        cmocka_unit_test(rounding_is_no_change_but_one_vertex_among_many_is),
        cmocka_unit_test(the_order_and_selection_in_ms3d_are_no_change),
        cmocka_unit_test(thresholds_and_excludes_apply),
        cmocka_unit_test(files_are_taken_by_their_contents),
        cmocka_unit_test(wrong_paths_are_refused),
        cmocka_unit_test(an_outline_is_short_and_never_fails),
        cmocka_unit_test(git_diff_shows_outlines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
