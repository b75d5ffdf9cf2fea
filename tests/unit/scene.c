/* Models as scenes, read the way a web page reads them. */
#include <jansson.h>

#include "tests/support/animations.h"
#include "tests/support/containers.h"
#include "tests/support/curves.h"
#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/test.h"
#include "w3dlint.h"

enum {
    VERTEX_SIZE = 40,
    VERTEX_NUMBER = 36,
    FACE_SIZE = 20,
    FACE_NUMBER = 16,
    WEIGHTS_SIZE = 32,
    WEIGHTS_SHARES = 16,
    STATE_SIZE = 32,
    STATE_OPACITY = 28,
    HIDDEN = 0x1000,
    VERTEX_COLOR = 32,
    SHADER_DESTINATION = 3,
    PROPERTY_COLOR = 5,
    PROPERTY_INTEGER = 6,
    PROPERTY_BOOLEAN = 7,
};

typedef struct Export {
    const char *text;
    Bytes arrays;
} Export;

static void keep(void *export, const void *data, size_t size)
{
    Bytes bytes = arena_copy(test_arena(), (Bytes){data, size});
    uint32_t length = bytes_u32(bytes, 0);
    assert_int_equal(length % 4, 0);
    *(Export *)export =
        (Export){arena_string(test_arena(), bytes_slice(bytes, 4, length)), bytes_from(bytes, 4 + length)};
}

/* `options` are "name=value" or "name", between blanks. The text of a failure stands in for that of the scene. */
static Export exported_with(const Scene *files, const char *model, const char *options)
{
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    FOR_EACH(const SceneFile, file, *files) {
        Bytes bytes = node_bytes(file->contents);
        assert_null(w3dlint_add_file(workspace, file->name, bytes.data, bytes.size));
    }
    Export export = {""};
    W3dlintRun *run = w3dlint_begin(workspace);
    assert_null(w3dlint_set(run, "scene", model));
    for (Bytes rest = text_of(options); rest.size;) {
        Bytes value = text_next(&rest, ' ');
        const char *name = arena_string(test_arena(), text_next(&value, '='));
        assert_null(w3dlint_set(run, name, value.size ? arena_string(test_arena(), value) : NULL));
    }
    if (w3dlint_run(run) == W3DLINT_CLEAN)
        assert_null(w3dlint_write(run, NULL, keep, &export));
    else
        export.text = formatted("%s", w3dlint_failure(run));
    w3dlint_end(run);
    w3dlint_close(workspace);
    return export;
}

static Export exported(const Scene *files, const char *model, const char *base)
{
    Export export = exported_with(files, model, base ? formatted("base=%s", base) : "");
    assert_int_equal(export.text[0], '{');
    return export;
}

/* A part's "vertices" or "triangles". */
static Records array_of(Export export, size_t part, const char *key, uint32_t stride)
{
    json_t *top = json_loads(export.text, 0, NULL);
    int offset = 0;
    int count = 0;
    assert_int_equal(json_unpack(json_array_get(json_object_get(top, "parts"), part), "{s{sisi}}", key, "offset",
                                 &offset, "count", &count),
                     0);
    json_decref(top);
    return records_of(bytes_slice(export.arrays, (uint64_t)offset, (uint64_t)count * stride), stride);
}

static void assert_vertex(Export export, size_t part, uint32_t vertex, Vec3 wanted)
{
    Vec3 seen = bytes_vec3(record_at(array_of(export, part, "vertices", VERTEX_SIZE), vertex), 0);
    if (vec3_length(vec3_subtract(seen, wanted)) > 1e-4F)
        fail_msg("vertex %u of part %zu is at %g %g %g", vertex, part, seen.x, seen.y, seen.z);
}

static void a_skin_follows_a_skeleton_in_a_base(void **state)
{
    (void)state;
    Scene files = {0};
    Node *man = scene_file(&files, "mod/man.w3d");
    Node *skin = add_mesh(man, "MAN", "SKIN");
    add_influences(skin, 2);
    add_part(node_find(add_hlod(man, "MAN", "MAN_SKL"), W3D_HLOD_LOD_ARRAY), "MAN.SKIN", 0);
    Node *skeleton = add_hierarchy(scene_file(&files, "base/man_skl.w3d"), "MAN_SKL");
    add_bone(skeleton, "HAND", add_bone(skeleton, "ARM", 0, (Vec3){0, 0, 5}), (Vec3){2, 0, 0});
    set_f32(node_find(skeleton, W3D_PIVOTS), PIVOT_SIZE + PIVOT_ROTATION + 8, 1); /* a quarter turn about z */
    add_animation(scene_file(&files, "mod/man_run.w3d"), "MAN_SKL", "MAN_RUN", 2);

    assert_vertex(exported(&files, "mod/man.w3d", "base"), 0, 1, (Vec3){0, 3, 5});
    assert_contains(exported(&files, "mod/man.w3d", NULL).text, "\"lost_skeleton\":\"MAN_SKL\"");
    assert_contains(exported(&files, "mod/man_run.w3d", "base").text, "\"HAND\"");
    assert_contains(exported(&files, "base/man_skl.w3d", NULL).text, "\"parent\":1");
    add_second_bone(skin, 0);
    assert_vertex(exported(&files, "mod/man.w3d", "base"), 0, 1, (Vec3){0.5F, 1.5F, 2.5F});
}

static void parts_come_from_the_finest_level_and_from_other_files(void **state)
{
    (void)state;
    Scene files = {0};
    add_model(&files, "gun.w3d");
    Node *file = add_model(&files, "car.w3d");
    add_mesh_attributes(add_mesh(file, "CAR", "FINE"), HIDDEN);
    add_box(file, "CAR.BOX");
    Node *level = add_hlod_level(node_find(file, W3D_HLOD), 0.5F);
    add_part(level, "CAR.FINE", 0);
    add_part(level, "GUN", 1);
    add_part(level, "CAR.BOX", 1);
    add_part(level, "ABSENT", 1);
    add_attachment(add_aggregate(scene_file(&files, "convoy.w3d"), "CONVOY", "GUN"), "GUN.BODY", "BODY");

    Export car = exported(&files, "car.w3d", NULL);
    assert_contains(car.text, "\"BODY\",\"own\":true,\"visibility\":\"spare\"");
    assert_contains(car.text, "\"FINE\",\"own\":true,\"visibility\":\"hidden\"");
    assert_contains(car.text, "\"BODY\",\"own\":false,\"visibility\":\"shown\"");
    assert_contains(car.text, "BOX\",\"position\":[0.0,0.0,1.0]");
    assert_vertex(car, 2, 0, (Vec3){0, 0, 2});
    assert_vertex(exported(&files, "convoy.w3d", NULL), 1, 0, (Vec3){0, 0, 1});
}

static void damage_leaves_the_rest_with_its_numbers(void **state)
{
    (void)state;
    Scene files = {0};
    Node *file = add_model(&files, "crate.w3d");
    set_f32(node_find(file, W3D_VERTICES), sizeof(Vec3), NAN);
    node_flatten(file);
    node_resize(file, file->data.count - 9);
    Export crate = exported(&files, "crate.w3d", NULL);
    Records triangles = array_of(crate, 0, "triangles", FACE_SIZE);
    assert_int_equal(triangles.count, 1);
    assert_int_equal(bytes_u32(record_at(triangles, 0), FACE_NUMBER), 1);
    assert_int_equal(bytes_u32(record_at(array_of(crate, 0, "vertices", VERTEX_SIZE), 1), VERTEX_NUMBER), 2);
    assert_vertex(crate, 0, 1, (Vec3){0, 1, 1});

    Node *level = node_find(add_model(&files, "loop.w3d"), W3D_HLOD_LOD_ARRAY);
    for (int i = 0; i < 20; i++)
        add_part(level, "LOOP", 1);
    assert_contains(exported(&files, "loop.w3d", NULL).text, "\"cut\":true");
}

static void each_kind_of_material_gives_its_texture(void **state)
{
    (void)state;
    Scene files = {0};
    add_dds(&files, "wood.dds", 8, 4);
    use_shader_material(node_find(add_model(&files, "modern.w3d"), W3D_MESH), "wood.tga");
    use_obsolete_materials(node_find(add_model(&files, "old.w3d"), W3D_MESH), "wood.tga");
    add_prelit(add_textured_model(&files, "lit.w3d", "wood.tga")->parent->parent, W3D_PRELIT_VERTEX);
    Node *shiny = add_textured_model(&files, "shiny.w3d", "sky.tga")->parent->parent;
    add_texture(shiny, "wood.tga");
    set_u32(node_find(shiny, W3D_VERTEX_MATERIAL_INFO), 0, 0x10000);
    FOR_EACH(const SceneFile, file, files) {
        if (file != files.items)
            assert_contains(exported(&files, file->name, NULL).text,
                            "{\"name\":\"wood.tga\",\"lack\":null,\"state\":\"loaded\",\"width\":8,\"height\":4");
    }
    assert_contains(exported(&files, "modern.w3d", NULL).text, "\"alpha-test\"");
}

static void an_ms3d_keeps_its_groups_and_joints(void **state)
{
    (void)state;
    Scene files = {0};
    Ms3dDraft *draft = draft_chest();
    draft->materials.items[0].texture = ".\\Wood.TGA";
    draft->groups.items[1].flags = 2;
    draft->groups.items[1].triangles.count--;
    draft->joints.items[0].parent = "Late";
    uint32_t late = draft_joint(draft, "Late", "");
    draft->joints.items[late].position = (Vec3){7, 0, 0};
    draft->joints.items[0].position = (Vec3){1, 0, 0};
    add_ms3d(&files, "chest.ms3d", draft);
    add_tga(&files, "wood.tga", 4, 4);
    Export chest = exported(&files, "chest.ms3d", NULL);
    assert_contains(chest.text, "\"up\":\"y\"");
    assert_contains(chest.text, "\"state\":\"loaded\"");
    assert_contains(chest.text, "\"Lid\",\"own\":true,\"visibility\":\"hidden\"");
    assert_contains(chest.text, "\"Base\",\"position\":[8.0,0.0,0.0]");
    assert_int_equal(bytes_u32(record_at(array_of(chest, 2, "triangles", FACE_SIZE), 0), FACE_NUMBER), 3);
}

static Node *add_property(Node *material, uint32_t type, const char *name)
{
    Node *property = node_add(material, W3D_SHADER_MATERIAL_PROPERTY);
    put_u32(property, type);
    put_u32(property, (uint32_t)strlen(name) + 1);
    put_text(property, name);
    return property;
}

static void add_color_property(Node *material, const char *name, Vec3 color)
{
    Node *property = add_property(material, PROPERTY_COLOR, name);
    put_vec3(property, color);
    put_f32(property, 1);
}

static void an_effect_gives_its_colours_and_blending(void **state)
{
    (void)state;
    Scene files = {0};
    add_dds(&files, "wood.dds", 4, 4);
    Node *material = use_shader_material(node_find(add_model(&files, "a.w3d"), W3D_MESH), "wood.tga");
    add_color_property(material, "ColorDiffuse", (Vec3){1, 0, 0});
    add_color_property(material, "ColorEmissive", (Vec3){0, 1, 0});
    assert_contains(exported(&files, "a.w3d", NULL).text, "\"color\":[255,0,0,255],\"glow\":[0,255,0]");
    add_color_property(material, "EmissiveColor", (Vec3){0, 0, 1});
    put_u32(add_property(material, PROPERTY_INTEGER, "BlendMode"), 1);
    put_u8(add_property(material, PROPERTY_BOOLEAN, "AlphaTestEnable"), 1);
    assert_contains(exported(&files, "a.w3d", NULL).text, "\"alpha\",\"color\":[255,0,0,255],\"glow\":[0,0,255]");
    put_u32(add_property(material, PROPERTY_INTEGER, "BlendMode"), 2);
    put_u8(add_property(material, PROPERTY_BOOLEAN, "AlphaTestEnable"), 0);
    assert_contains(exported(&files, "a.w3d", NULL).text, "\"blend\":\"add\"");
}

static void a_stand_in_for_an_effects_texture_hides_little(void **state)
{
    (void)state;
    Scene files = {0};
    Node *shaders = node_find(add_textured_model(&files, "a.w3d", "fire.tga")->parent->parent, W3D_SHADERS);
    set_u8(shaders, SHADER_DESTINATION, 1);
    assert_contains(exported(&files, "a.w3d", NULL).text, ",31],\"glow\"");
    assert_contains(exported(&files, "a.w3d", "none").text, ",127],\"glow\"");
    set_u8(shaders, SHADER_DESTINATION, 5);
    assert_contains(exported(&files, "a.w3d", NULL).text, ",63],\"glow\"");
    assert_contains(exported(&files, "a.w3d", "none").text, ",255],\"glow\"");
    set_u8(shaders, SHADER_DESTINATION, 99);
    assert_contains(exported(&files, "a.w3d", NULL).text, "\"blend\":\"opaque\"");
}

static void every_number_is_finite_and_every_index_in_range(void **state)
{
    (void)state;
    Scene files = {0};
    Node *mesh = add_textured_model(&files, "a.w3d", "wood.tga")->parent->parent;
    set_vec3(node_find(mesh, W3D_VERTEX_NORMALS), 0, (Vec3){NAN, 0, 0});
    set_f32(node_find(mesh, W3D_STAGE_TEXCOORDS), 0, NAN);
    set_f32(node_find(mesh, W3D_STAGE_TEXCOORDS), sizeof(float), INFINITY);
    set_u32(node_find(mesh, W3D_VERTEX_MATERIAL_IDS), 0, 9);
    set_u32(node_find(mesh, W3D_TEXTURE_IDS), 0, 9);
    set_f32(add_box(mesh->parent, "A.FAR"), BOX_CENTER, NAN);
    set_f32(add_box(mesh->parent, "A.WIDE"), BOX_EXTENT, INFINITY);
    add_box(mesh->parent, "A.SOUND");
    static const char *const boxes[] = {"A.FAR", "A.WIDE", "A.SOUND"};
    for (size_t i = 0; i < COUNT_OF(boxes); i++)
        add_part(node_find(mesh->parent, W3D_HLOD_LOD_ARRAY), boxes[i], 0);
    Export export = exported(&files, "a.w3d", NULL);
    assert_contains(export.text, "\"texture\":null");
    assert_contains(export.text, "SOUND");
    assert_lacks(export.text, "FAR");
    assert_lacks(export.text, "WIDE");
    Bytes first = record_at(array_of(export, 0, "vertices", VERTEX_SIZE), 0);
    for (size_t at = sizeof(Vec3); at < VERTEX_COLOR; at += sizeof(float))
        assert_true(bytes_f32(first, at) == 0);

    for (size_t corner = 0; corner < 3; corner++) {
        Node *triangles = node_find(add_model(&files, formatted("b%zu.w3d", corner)), W3D_TRIANGLES);
        set_u32(triangles, corner * sizeof(uint32_t), 99);
        export = exported(&files, formatted("b%zu.w3d", corner), NULL);
        assert_int_equal(array_of(export, 0, "triangles", FACE_SIZE).count, 1);
    }
}

static void an_ms3d_may_be_clear_unpainted_or_loose(void **state)
{
    (void)state;
    Scene files = {0};
    Ms3dDraft *draft = draft_chest();
    draft->materials.items[0].opacity = 0.5F;
    draft->materials.items[1].opacity = 0;
    VECTOR_PUSH(test_arena(), &draft->groups.items[0].triangles, 99);
    draft_square(draft, draft_group(draft, "Odd", 9), 0);
    VECTOR_LAST(draft->triangles)->vertices[0] = 99;
    draft_vertex(draft, (Vec3){0, NAN, 0}, 0);
    draft_vertex(draft, (Vec3){0, 0, NAN}, 0);
    draft_vertex(draft, (Vec3){5, 6, 7}, 0);
    add_ms3d(&files, "chest.ms3d", draft);
    Export chest = exported(&files, "chest.ms3d", NULL);
    assert_contains(chest.text, "\"materials\":[{\"texture\":null,\"blend\":\"alpha\"");
    assert_lacks(chest.text, ",0],\"glow\"");
    assert_int_equal(array_of(chest, 0, "triangles", FACE_SIZE).count, 2);
    assert_int_equal(array_of(chest, 2, "triangles", FACE_SIZE).count, 1);
    assert_vertex(chest, 3, array_of(chest, 3, "vertices", VERTEX_SIZE).count - 1, (Vec3){5, 6, 7});
}

static Records frames_of(Export export, uint32_t bones)
{
    json_t *top = json_loads(export.text, 0, NULL);
    int offset = 0;
    int count = 0;
    assert_int_equal(json_unpack(top, "{s{s{sisi}}}", "animation", "frames", "offset", &offset, "count", &count), 0);
    json_decref(top);
    return records_of(bytes_slice(export.arrays, (uint64_t)offset, (uint64_t)count * bones * STATE_SIZE),
                      bones * STATE_SIZE);
}

static void every_encoding_plays_its_known_curve(void **state)
{
    (void)state;
    enum {
        HAND = 2
    };
    const struct {
        const char *name;
        float tolerance; /* of its steps */
    } kinds[] = {{"raw", 1e-5F},     {"keys", 1e-5F},    {"delta", 0.025F}, {"motion", 1e-5F},
                 {"delta4", 0.025F}, {"delta8", 0.002F}, {"morph", 1e-5F}};
    Scene files = {0};
    add_known_curves(&files);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Records frames = frames_of(
            exported_with(&files, "arm.w3d", formatted("animation=arm_%s.w3d frame=all", kinds[i].name)), HAND + 1);
        assert_int_equal(frames.count, CURVE_FRAMES);
        bool is_morph = i == COUNT_OF(kinds) - 1;
        for (uint32_t frame = 0; frame < frames.count; frame++) {
            float share = (float)(is_morph ? CURVE_FRAMES - 1 - frame : frame) / (CURVE_FRAMES - 1);
            Vec3 wanted = {2 * cosf(share * (float)M_PI_2), 2 * sinf(share * (float)M_PI_2), 10 * share};
            Bytes hand = bytes_from(record_at(frames, frame), (size_t)HAND * STATE_SIZE);
            float opacity = is_morph ? 1 : i < 3 ? (float)(frame < 20) : 1 - share;
            if (vec3_length(vec3_subtract(bytes_vec3(hand, 0), wanted)) > kinds[i].tolerance ||
                fabsf(bytes_f32(hand, STATE_OPACITY) - opacity) > kinds[i].tolerance)
                fail_msg("arm_%s is off at frame %u", kinds[i].name, frame);
        }
    }
}

static void a_frame_moves_parts_boxes_and_attached_models(void **state)
{
    (void)state;
    Scene files = {0};
    add_known_curves(&files);
    Node *arm = files.items[0].contents;
    add_box(arm, "ARM.BOX");
    add_model(&files, "crate.w3d");
    add_part(node_find(arm, W3D_HLOD_LOD_ARRAY), "CRATE", 2);
    add_part(node_find(arm, W3D_HLOD_LOD_ARRAY), "ARM.BOX", 1);
    Vec3 held = bytes_vec3(record_at(array_of(exported(&files, "crate.w3d", NULL), 0, "vertices", VERTEX_SIZE), 1), 0);

    Export export = exported_with(&files, "arm.w3d", "animation=arm_raw.w3d frame=40");
    assert_vertex(export, 0, 1, (Vec3){0, 3, 10});
    assert_vertex(export, 1, 1, (Vec3){-held.y, 2 + held.x, 10 + held.z});
    assert_contains(export.text, "\"parent\":3,\"opacity\":0.0}");
    assert_contains(export.text, "\"name\":\"ARM.ARM_RAW\",\"skeleton\":\"ARM\",\"first_frame\":0,\"frame_count\":41,"
                                 "\"frame_rate\":30.0,\"frame\":40,\"frames\":null");
    assert_contains(strstr(export.text, "\"boxes\""), "\"position\":[0.0,0.0,10.");
    Bytes weights = record_at(array_of(export, 1, "weights", WEIGHTS_SIZE), 0);
    assert_int_equal(bytes_u32(weights, 0), 4);
    assert_float_equal(bytes_f32(weights, WEIGHTS_SHARES), 1, 0);

    assert_contains(exported_with(&files, "arm_keys.w3d", "frame=40").text,
                    "\"name\":\"ARM\",\"position\":[0.0,0.0,10.0]");
    assert_contains(exported_with(&files, "arm.w3d", "animation=arm_raw.w3d").text, "\"frame\":0,");
}

static void ms3d_weights_blend_their_joints(void **state)
{
    (void)state;
    Ms3dDraft *draft = draft_chest();
    FOR_EACH(DraftJoint, joint, draft->joints) {
        joint->rotation = (Vec3){0, 0, 0};
        joint->rotations.count = joint->positions.count = 0;
    }
    DraftJoint *hinge = &draft->joints.items[1];
    hinge->rotation.z = (float)M_PI_2; /* a key moves a joint along its own axes */
    VECTOR_PUSH(test_arena(), &hinge->positions, (DraftKey){0.04F, {8, 0, 0}});
    draft->vertices.items[0] = (DraftVertex){{1, 1, 1}, 0, {-1, 1, -1}, {75, 0, 25}};
    Scene files = {0};
    add_ms3d(&files, "chest.ms3d", draft);
    Export export = exported_with(&files, "chest.ms3d", "frame=1");
    assert_vertex(export, 0, 0, (Vec3){1, 3, 1});
    Bytes weights = record_at(array_of(export, 0, "weights", WEIGHTS_SIZE), 0);
    assert_int_equal(bytes_u32(weights, sizeof(uint32_t)), 1);
    assert_float_equal(bytes_f32(weights, WEIGHTS_SHARES + sizeof(float)), 0.25, 0);
    assert_contains(exported_with(&files, "chest.ms3d", "list-animations").text,
                    "\"animations\":[{\"name\":null,\"path\":\"chest.ms3d\"}]");
}

static void the_animations_that_fit_are_listed(void **state)
{
    (void)state;
    Scene files = {0};
    scene_text(&files, "w3dlint.ini", "[w3dlint]\nexclude = old/**\n");
    add_animation(add_model(&files, "man.w3d"), "MAN", "MAN", 2);
    Node *run = scene_file(&files, "b/man_run.w3d");
    add_animation(run, "OTHER", "STRAY", 2);
    add_animation(run, "man", "MAN_RUN", 2);
    add_animation(scene_file(&files, "a/man_die.w3d"), "MAN", "MAN_DIE", 2);
    add_animation(scene_file(&files, "old/man_sit.w3d"), "MAN", "MAN_SIT", 2);
    add_animation(scene_file(&files, "dog_run.w3d"), "DOG", "DOG_RUN", 2);
    assert_contains(exported(&files, "man.w3d", NULL).text, "\"animation\":null,\"animations\":null");
    assert_contains(exported_with(&files, "man.w3d", "list-animations").text,
                    "\"animations\":[{\"name\":\"MAN.MAN\",\"path\":\"man.w3d\"},{\"name\":\"MAN.MAN_DIE\",\"path\":"
                    "\"a/man_die.w3d\"},{\"name\":\"man.MAN_RUN\",\"path\":\"b/man_run.w3d\"}]");
    assert_contains(exported_with(&files, "man.w3d", "animation=b/man_run.w3d").text, "\"name\":\"man.MAN_RUN\"");
}

static void a_hostile_count_of_frames_is_cut(void **state)
{
    (void)state;
    Scene files = {0};
    Node *file = add_model(&files, "crate.w3d");
    Node *animation = add_compressed_animation(file, "CRATE", "CRATE", UINT32_MAX, FLAVOR_TIME_CODED);
    const uint32_t frame = 0;
    for (uint32_t bone = 1; bone <= 997; bone++)
        add_keyed_channel(animation, bone, CHANNEL_X, &frame, 1);
    assert_int_equal(frames_of(exported_with(&files, "crate.w3d", "frame=all"), 2).count, 4000);
    assert_contains(exported_with(&files, "crate.w3d", "frame=4294967294").text, "\"frame\":4294967294");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skin_follows_a_skeleton_in_a_base),
        cmocka_unit_test(parts_come_from_the_finest_level_and_from_other_files),
        cmocka_unit_test(damage_leaves_the_rest_with_its_numbers),
        cmocka_unit_test(each_kind_of_material_gives_its_texture),
        cmocka_unit_test(an_ms3d_keeps_its_groups_and_joints),
        cmocka_unit_test(an_effect_gives_its_colours_and_blending),
        cmocka_unit_test(a_stand_in_for_an_effects_texture_hides_little),
        cmocka_unit_test(every_number_is_finite_and_every_index_in_range),
        cmocka_unit_test(an_ms3d_may_be_clear_unpainted_or_loose),
        cmocka_unit_test(every_encoding_plays_its_known_curve),
        cmocka_unit_test(a_frame_moves_parts_boxes_and_attached_models),
        cmocka_unit_test(ms3d_weights_blend_their_joints),
        cmocka_unit_test(the_animations_that_fit_are_listed),
        cmocka_unit_test(a_hostile_count_of_frames_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
