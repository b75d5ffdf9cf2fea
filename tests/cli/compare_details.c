/* --compare: what it says of changes to the rarer parts of a model. */
#include "tests/support/animations.h"
#include "tests/support/containers.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/revisions.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

enum {
    TEXTURE_INFO_SIZE = 12,
    TEXTURE_FRAMES = 4,
    TEXTURE_CLAMP_U = 8,
    UNKNOWN_CHUNK = 0x7777,
};

typedef struct Pair {
    Scene scene;
    Node *old, *new;
} Pair;

static Pair tanks(void)
{
    Pair pair = {0};
    pair.old = add_tank(&pair.scene, "old.w3d");
    pair.new = add_tank(&pair.scene, "new.w3d");
    return pair;
}

static Node *body_of(Node *file)
{
    return node_find(file, W3D_MESH);
}

static const char *changes(const Scene *scene)
{
    return assert_exits(shell(folder_with(scene), "w3dlint -q --fail-on never --compare old.* new.*"), 0).out;
}

static void each_kind_of_colour_is_told_apart(void **state)
{
    (void)state;
    static const struct {
        W3dId id;
        const char *label;
    } rows[] = {{W3D_DIG, "vertex lighting"}, {W3D_SCG, "specular colours"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Pair pair = tanks();
        add_colors(body_of(pair.old), node_find(pair.old, W3D_MATERIAL_PASS), rows[i].id, 0x102030);
        add_colors(body_of(pair.new), node_find(pair.new, W3D_MATERIAL_PASS), rows[i].id, 0x302010);
        assert_contains(changes(&pair.scene), rows[i].label);
    }
}

static void a_second_bone_changes_the_skin(void **state)
{
    (void)state;
    Pair pair = tanks();
    add_influences(body_of(pair.old), TANK_BODY);
    add_influences(body_of(pair.new), TANK_BODY);
    add_second_bone(body_of(pair.old), TANK_MOUNT);
    add_second_bone(body_of(pair.new), TANK_FLAG);
    assert_contains(changes(&pair.scene), "skin weights");
}

static void coordinates_count_as_the_triangles_use_them(void **state)
{
    (void)state;
    Pair pair = tanks();
    add_face_uv_ids(body_of(pair.old));
    set_u32(add_face_uv_ids(body_of(pair.new)), 0, 3);
    assert_contains(changes(&pair.scene), "texture coordinates");

    pair = tanks();
    add_stage(body_of(pair.old), node_find(pair.old, W3D_MATERIAL_PASS), 1);
    add_stage(body_of(pair.new), node_find(pair.new, W3D_MATERIAL_PASS), 2);
    assert_contains(changes(&pair.scene), "in pass 1, stage 2");
}

static void materials_of_every_age_are_compared(void **state)
{
    (void)state;
    Pair pair = tanks();
    use_obsolete_materials(body_of(pair.old), "hull.tga");
    use_obsolete_materials(body_of(pair.new), "hull.tga");
    set_u16(node_find(pair.new, W3D_PER_TRI_MATERIALS), 0, 9);
    assert_contains(changes(&pair.scene), "use of vertex materials");

    pair = tanks();
    use_shader_material(body_of(pair.old), "hull.tga");
    Node *alpha_test = *VECTOR_LAST(use_shader_material(body_of(pair.new), "hull.tga")->children);
    set_u8(alpha_test, alpha_test->data.count - 1, 0);
    assert_contains(changes(&pair.scene), "AlphaTestEnable from 1 to 0");

    pair = tanks();
    add_prelit(body_of(pair.old), W3D_PRELIT_VERTEX);
    set_f32(node_find(add_prelit(body_of(pair.new), W3D_PRELIT_VERTEX), W3D_STAGE_TEXCOORDS), 0, 0.5F);
    assert_contains(changes(&pair.scene), "in pass 1 of PRELIT_VERTEX");

    pair = tanks();
    put_text(node_add(node_find(pair.new, W3D_VERTEX_MATERIAL), W3D_VERTEX_MAPPER_ARGS1), "UPerSec=1\r\nVPerSec=2");
    assert_contains(changes(&pair.scene), "\"UPerSec=1 VPerSec=2\"");
}

static void texture_options_count_only_when_one_is_set(void **state)
{
    (void)state;
    Pair pair = tanks();
    Node *options = node_add(node_find(pair.new, W3D_TEXTURE), W3D_TEXTURE_INFO);
    put_zeros(options, TEXTURE_INFO_SIZE);
    assert_string_equal(changes(&pair.scene), "");
    set_u32(options, TEXTURE_FRAMES, 4);
    assert_contains(changes(&pair.scene), "frames from none to 4");
    set_u32(options, TEXTURE_FRAMES, 0);
    set_u16(options, 0, TEXTURE_CLAMP_U);
    assert_contains(changes(&pair.scene), "flags from none to 8");
}

static void chunks_without_a_meaning_are_compared_by_their_bytes(void **state)
{
    (void)state;
    static const W3dId owners[] = {W3D_MESH, W3D_HLOD};
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        Pair pair = tanks();
        put_u32(node_add(node_find(pair.old, owners[i]), UNKNOWN_CHUNK), 1);
        put_u32(node_add(node_find(pair.new, owners[i]), UNKNOWN_CHUNK), 2);
        assert_contains(changes(&pair.scene), "unknown chunks");
    }
}

static void the_places_in_a_collection_are_compared(void **state)
{
    (void)state;
    static const W3dId ids[] = {W3D_PLACEHOLDER, W3D_TRANSFORM_NODE};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Pair pair = tanks();
        Node *old = add_collection(pair.old, "CAMP");
        Node *new = add_collection(pair.new, "CAMP");
        add_placeholder(old, ids[i], "TENT");
        add_placeholder(new, ids[i], "FIRE");
        add_points(old);
        set_f32(add_points(new), 0, 7);
        const char *out = changes(&pair.scene);
        assert_contains(out, i ? "TRANSFORM_NODE" : "PLACEHOLDER");
        assert_contains(out, "POINTS");
    }
}

static void the_motion_of_bfme_is_compared(void **state)
{
    (void)state;
    for (MotionKind kind = MOTION_DELTA4; kind <= MOTION_DELTA8; kind++) {
        Pair pair = tanks();
        add_motion_channel(add_motion_animation(pair.old, "TANK", "RUN", 5), kind, TANK_FLAG, CHANNEL_X);
        Node *channel =
            add_motion_channel(add_motion_animation(pair.new, "TANK", "RUN", 5), kind, TANK_FLAG, CHANNEL_X);
        assert_string_equal(changes(&pair.scene), "");
        set_u8(channel, MOTION_DATA + 2 * sizeof(float) + 1, 1);
        assert_contains(changes(&pair.scene), "motion");
    }
}

static void an_ms3d_tells_of_hidden_groups_comments_and_keys(void **state)
{
    (void)state;
    Scene scene = {0};
    Ms3dDraft *draft = draft_chest();
    add_ms3d(&scene, "old.ms3d", draft);
    draft->groups.items[0].flags = 2;
    draft->groups.items[1].material = -1;
    draft->model_comment = "Oak";
    draft->joints.items[0].rotations.count = 0;
    draft->joints.items[1].rotations.count = draft->joints.items[1].positions.count = 0;
    add_ms3d(&scene, "new.ms3d", draft);
    const char *out = changes(&scene);
    assert_contains(out, "hidden");
    assert_contains(out, "from Iron to none");
    assert_contains(out, "comments");
    assert_contains(out, "motion");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_colour_is_told_apart),
        cmocka_unit_test(a_second_bone_changes_the_skin),
        cmocka_unit_test(coordinates_count_as_the_triangles_use_them),
        cmocka_unit_test(materials_of_every_age_are_compared),
        cmocka_unit_test(texture_options_count_only_when_one_is_set),
        cmocka_unit_test(chunks_without_a_meaning_are_compared_by_their_bytes),
        cmocka_unit_test(the_places_in_a_collection_are_compared),
        cmocka_unit_test(the_motion_of_bfme_is_compared),
        cmocka_unit_test(an_ms3d_tells_of_hidden_groups_comments_and_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
