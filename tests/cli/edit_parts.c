/* --move-part and --remove-part. */
#include <math.h>

#include "tests/support/containers.h"
#include "tests/support/edited_mod.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

enum {
    ARM = 1,
    HAND = 2,
    ORIENTED = 1,
    ALIGNED = 2,
    CAMERA_ALIGNED = 0x10000
};

static const char *edited(const char *folder, const char *options)
{
    return assert_exits(shell(folder, "w3dlint %s", options), 0).out;
}

static void assert_refused(const Scene *scene, const char *options, const char *cause)
{
    const char *folder = folder_with(scene);
    assert_contains(assert_exits(shell(folder, "w3dlint %s", options), 2).err, cause);
    assert_holds(folder, scene);
}

/* HAND lies at (1, 2, 3), and is turned a quarter to the left. */
static void add_crane_skeleton(Node *file)
{
    Node *skeleton = add_hierarchy(file, "SKL");
    add_bone(skeleton, "ARM", 0, (Vec3){0, 0, 3});
    add_bone(skeleton, "HAND", ARM, (Vec3){1, 2, 0});
    set_vec3(node_find(skeleton, W3D_PIVOTS), HAND * PIVOT_SIZE + PIVOT_ROTATION, (Vec3){0, 0, sqrtf(0.5F)});
    set_f32(node_find(skeleton, W3D_PIVOTS), HAND * PIVOT_SIZE + PIVOT_ROTATION + sizeof(Vec3), sqrtf(0.5F));
}

static Node *add_crane(Scene *scene, uint32_t bone_of_hook, bool has_hook)
{
    add_crane_skeleton(scene_file(scene, "skl.w3d"));
    Node *file = scene_file(scene, "crane.w3d");
    if (has_hook)
        add_aabtree(add_grid_mesh(file, "CRANE", "HOOK", 3, 3));
    add_mesh(file, "CRANE", "BODY");
    set_u32(add_box(file, "CRANE.BOX"), BOX_ATTRIBUTES, ALIGNED);
    Node *hlod = add_hlod(file, "CRANE", "SKL");
    Node *const levels[] = {node_find(hlod, W3D_HLOD_LOD_ARRAY), add_hlod_level(hlod, 1)};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        add_part(levels[i], "CRANE.BODY", 0);
        add_part(levels[i], "CRANE.BOX", 0);
        if (has_hook)
            add_part(levels[i], "CRANE.HOOK", bone_of_hook);
    }
    return file;
}

static Vec3 vector_in(const char *folder, const Node *file, W3dId id, size_t offset)
{
    Bytes before = node_bytes(file);
    Bytes data = node_data(node_find((Node *)file, id));
    size_t start = 0;
    while (!bytes_start_with(bytes_from(before, start), data))
        start++;
    return bytes_vec3(read_bytes(folder, "crane.w3d"), start + offset);
}

static void assert_near(Vec3 found, Vec3 wanted)
{
    if (!(vec3_length(vec3_subtract(found, wanted)) < 1e-5F))
        fail_msg("found %g, %g, %g", (double)found.x, (double)found.y, (double)found.z);
}

static void a_moved_part_stays_where_it_is(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_crane(&scene, ARM, true);
    const char *folder = folder_with(&scene);
    assert_string_equal(edited(folder, "--move-part hook=Hand crane.w3d"),
                        "crane.w3d: CRANE.HOOK moved from bone ARM to HAND (2 times)\nChanged 1 file.\n");
    assert_near(vector_in(folder, file, W3D_VERTICES, 0), (Vec3){-2, 1, 0});
    assert_near(vector_in(folder, file, W3D_VERTICES, sizeof(Vec3)), (Vec3){-2, 0, 0});
    assert_contains(edited(folder, "--min-severity info --select mesh,aabtree ."), "0 errors, 0 warnings in");
    const char *changes = edited(folder, formatted("--min-severity info --compare '%s' .", folder_with(&scene)));
    assert_contains(changes, "part HOOK: its bone changed from");
    assert_lacks(changes, "change/geometry");
    assert_contains(edited(folder, "--move-part HOOK=HAND crane.w3d"), "Changed 0 files");
    (void)edited(folder, "--move-part BOX=HAND crane.w3d");
    Vec3 center = bytes_vec3(node_data(node_find(file, W3D_BOX)), BOX_CENTER);
    assert_near(vector_in(folder, file, W3D_BOX, BOX_CENTER), vec3_subtract(center, (Vec3){1, 2, 3}));
}

static void a_part_past_the_skeletons_end_comes_to_the_root_unchanged(void **state)
{
    (void)state;
    Scene broken = {0};
    Scene sound = {0};
    add_crane(&broken, 9, true);
    add_crane(&sound, 0, true);
    const char *folder = folder_with(&broken);
    assert_contains(edited(folder, "--move-part HOOK=ROOTTRANSFORM crane.w3d"), "from bone 9 to ROOTTRANSFORM");
    assert_holds(folder, &sound);
}

static void a_part_that_would_not_stay_is_not_moved(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_crane(&scene, ARM, true);
    assert_refused(&scene, "--move-part HOOK crane.w3d", "it takes PART=BONE");
    assert_refused(&scene, "--move-part HOOK=FOOT crane.w3d", "no bone named FOOT");
    assert_refused(&scene, "--move-part ROPE=HAND crane.w3d", "with a part named ROPE");
    set_u32(node_find(file, W3D_BOX), BOX_ATTRIBUTES, ORIENTED);
    assert_refused(&scene, "--move-part BOX=HAND crane.w3d", "would not stay where it is");
    add_part(node_find(add_model(&scene, "wreck.w3d"), W3D_HLOD_LOD_ARRAY), "CRANE.BODY", 0);
    assert_refused(&scene, "--move-part BODY=HAND crane.w3d", "wreck.w3d also uses CRANE.BODY");
    set_u32(node_find(file, W3D_MESH_HEADER3), MESH_ATTRIBUTES, CAMERA_ALIGNED);
    assert_refused(&scene, "--move-part HOOK=HAND crane.w3d", "would not stay where it is");
    add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "CRANE.HOOK", HAND);
    assert_refused(&scene, "--move-part HOOK=ARM crane.w3d", "hangs from several bones");
    set_name(node_find(file, W3D_HLOD_HEADER), HLOD_HIERARCHY, "LOST", NAME_SIZE);
    assert_refused(&scene, "--move-part HOOK=ARM crane.w3d", "needs the skeleton LOST");
}

static void a_removed_part_leaves_each_level(void **state)
{
    (void)state;
    Scene with = {0};
    Scene without = {0};
    add_crane(&with, HAND, true);
    add_crane(&without, HAND, false);
    const char *folder = folder_with(&with);
    assert_string_equal(edited(folder, "--remove-part hook ."),
                        "crane.w3d: mesh HOOK removed\n"
                        "crane.w3d: CRANE.HOOK taken out of the HLod CRANE (2 times)\nChanged 1 file.\n");
    assert_holds(folder, &without);
    assert_refused(&without, "--remove-part HOOK crane.w3d", "with a part named HOOK");
}

static void add_hmodel_crane(Scene *scene, bool has_hook)
{
    Node *file = scene_file(scene, "crane.w3d");
    add_hierarchy(file, "CRANE");
    add_mesh(file, "CRANE", "BODY");
    if (has_hook)
        add_mesh(file, "CRANE", "HOOK");
    Node *model = add_hmodel(file, "CRANE", "CRANE");
    add_hmodel_node(model, W3D_NODE, "BODY", 0);
    if (has_hook)
        add_hmodel_node(model, W3D_NODE, "HOOK", 0);
}

static void an_hmodel_loses_its_node(void **state)
{
    (void)state;
    Scene with = {0};
    Scene without = {0};
    add_hmodel_crane(&with, true);
    add_hmodel_crane(&without, false);
    const char *folder = folder_with(&with);
    (void)edited(folder, "--remove-part HOOK crane.w3d");
    assert_holds(folder, &without);
}

static void a_part_that_is_named_stays(void **state)
{
    (void)state;
    Scene scene = mod_named(FIRST_NAMES);
    assert_refused(&scene, "--remove-part GUN Art/TANK.w3d", "Art/WRECK.w3d also uses TANK.GUN");
    Scene alone = {0};
    add_crane(&alone, HAND, true);
    scene_text(&alone, "a.ini",
               "Object A\n Draw = W3DModelDraw T\n  DefaultConditionState\n   Model = Crane\n   HideSubObject = Hook\n"
               "  End\n End\nEnd\n");
    assert_refused(&alone, "--remove-part HOOK crane.w3d", "a.ini:5 names Hook");
    add_collection_part(add_collection(scene_file(&alone, "crane.w3d"), "ALL"), "CRANE.BOX");
    assert_refused(&alone, "--remove-part BOX crane.w3d", "the collection ALL in crane.w3d also uses CRANE.BOX");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_part_stays_where_it_is),
        cmocka_unit_test(a_part_past_the_skeletons_end_comes_to_the_root_unchanged),
        cmocka_unit_test(a_part_that_would_not_stay_is_not_moved),
        cmocka_unit_test(a_removed_part_leaves_each_level),
        cmocka_unit_test(an_hmodel_loses_its_node),
        cmocka_unit_test(a_part_that_is_named_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
