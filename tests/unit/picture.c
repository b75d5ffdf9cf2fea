/* Pictures, judged by what is where. */
#include "scene/scene.h"

#include "tests/support/animations.h"
#include "tests/support/game_data.h"
#include "tests/support/images.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/ms3d_builder.h"
#include "tests/support/tank.h"
#include "tests/support/test.h"
#include "w3dlint.h"

enum {
    SHADER_DESTINATION = 3,
    SHADER_ALPHA_TEST = 12,
    MATERIAL_DIFFUSE = 8,
    MATERIAL_OPACITY = 24,
    RED = 0x0000FF,
    BLUE = 0xFF0000,
};

typedef bool Hue(Rgba color);

static bool is_red(Rgba c)
{
    return c.red > 100 && c.green < 50 && c.blue < 50;
}

static bool is_blue(Rgba c)
{
    return c.blue > 100 && c.green < 50 && c.red < 50;
}

static bool is_magenta(Rgba c)
{
    return c.red > 80 && c.blue > 80 && c.green < 50;
}

static bool is_grey(Rgba c)
{
    return c.red > 100 && c.red == c.green && c.green == c.blue;
}

static bool is_yellow(Rgba c)
{
    return c.red > 220 && c.green > 180 && c.blue < 60;
}

static bool is_chalk(Rgba c)
{
    return c.red > 225 && c.green > 225 && c.blue > 225;
}

static bool is_ink(Rgba c)
{
    return c.red < 30 && c.green < 30 && c.blue < 30;
}

/* How many pixels have a hue, and where their middle is, in percent. */
typedef struct Patch {
    uint64_t count, x, y;
} Patch;

static Patch patch_of(Pixels pixels, Hue *hue)
{
    Patch patch = {0};
    for (uint32_t i = 0; i < pixels.width * pixels.height; i++) {
        if (hue(pixels.items[i]))
            patch = (Patch){patch.count + 1, patch.x + i % pixels.width, patch.y + i / pixels.width};
    }
    uint64_t count = patch.count ? patch.count : 1;
    return (Patch){patch.count, 100 * patch.x / count / pixels.width, 100 * patch.y / count / pixels.height};
}

static void decode(void *pixels, const void *bytes, size_t size)
{
    *(Pixels *)pixels = pixels_decode(test_arena(), (Bytes){bytes, size}, UINT32_MAX, &(uint64_t){0});
}

/* Of the first file, with the findings of one rule. */
static Pixels picture_of(const Scene *files, const char *rule, const char *base)
{
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    FOR_EACH(const SceneFile, file, *files) {
        Bytes bytes = node_bytes(file->contents);
        assert_null(w3dlint_add_file(workspace, file->name, bytes.data, bytes.size));
    }
    Pixels pixels = {0};
    W3dlintRun *run = w3dlint_begin(workspace);
    assert_null(w3dlint_set(run, "picture", files->items[0].name));
    assert_null(w3dlint_set(run, "select", rule));
    assert_null(w3dlint_set(run, "min-severity", "info"));
    assert_null(base ? w3dlint_set(run, "base", base) : NULL);
    assert_int_not_equal(w3dlint_run(run), W3DLINT_TROUBLE);
    assert_null(w3dlint_write(run, NULL, decode, &pixels));
    w3dlint_end(run);
    w3dlint_close(workspace);
    return pixels;
}

static Shot shot_of(Node *file)
{
    Arena *arena = test_arena();
    Bytes bytes = node_bytes(file);
    Model model = model_parse(arena, CONTENT_W3D, bytes, bytes.size);
    Viewpoint from = {arena, arena, project_of(&(FactLease){arena}, (Project){.root = "/"}), .location = "/a.w3d"};
    return (Shot){scene_of_model(arena, &from, &model, 1), .width = 240, .height = 180};
}

static Pixels drawn(Shot shot)
{
    Pixels pixels;
    Buffer png = {0};
    picture_draw(&shot, &png);
    decode(&pixels, png.data, png.size);
    buffer_release(&png);
    return pixels;
}

static Pixels marked(Node *file, const char *part, Element element)
{
    Shot shot = shot_of(file);
    VECTOR_PUSH(test_arena(), &shot.highlights, (Highlight){text_of(part), &element, element.kind != ELEMENT_NONE});
    return drawn(shot);
}

static Node *add_square(Node *file, const char *name, uint32_t color, Vec3 corner, float side)
{
    Node *mesh = add_mesh(file, "", name);
    Node *vertices = node_find(mesh, W3D_VERTICES);
    set_u32(node_find(mesh, W3D_VERTEX_MATERIAL_INFO), MATERIAL_DIFFUSE, color);
    for (size_t at = 0; at < vertices->data.count; at += sizeof(Vec3))
        set_vec3(vertices, at, vec3_add(corner, vec3_scale(bytes_vec3(node_data(vertices), at), side)));
    return mesh;
}

/* A small red square that lies wholly behind a large blue one. */
static Node *covered(void)
{
    Node *file = node_new();
    add_square(file, "LID", BLUE, (Vec3){-2, -2, 0.2F}, 5);
    add_square(file, "FLOOR", RED, (Vec3){0, 0, 0}, 1);
    return file;
}

static void z_is_up_and_the_nearer_hides_the_farther(void **state)
{
    (void)state;
    Node *file = node_new();
    add_square(file, "LOW", BLUE, (Vec3){0, 0, 0}, 1);
    add_square(file, "HIGH", RED, (Vec3){0, 0, 2}, 1);
    Pixels pixels = drawn(shot_of(file));
    assert_in_range(patch_of(pixels, is_red).y, 10, 30);
    assert_in_range(patch_of(pixels, is_blue).y, 70, 90);
    assert_int_equal(patch_of(drawn(shot_of(covered())), is_red).count, 0);
}

static void clear_parts_let_through_what_is_behind(void **state)
{
    (void)state;
    Node *file = covered();
    set_u8(node_find(file, W3D_SHADERS), SHADER_DESTINATION, 1);
    assert_in_range(patch_of(drawn(shot_of(file)), is_magenta).count, 5000, 20000); /* it is not framed */
    set_u8(node_find(file, W3D_SHADERS), SHADER_DESTINATION, 5);
    set_f32(node_find(file, W3D_VERTEX_MATERIAL_INFO), MATERIAL_OPACITY, 0.5F);
    assert_in_range(patch_of(drawn(shot_of(file)), is_magenta).count, 200, 600);

    file = covered();
    add_colors(node_find(file, W3D_MESH), node_find(file, W3D_MATERIAL_PASS), W3D_DCG, 0x40FFFFFF);
    assert_int_equal(patch_of(drawn(shot_of(file)), is_red).count, 0);
    set_u8(node_find(file, W3D_SHADERS), SHADER_ALPHA_TEST, 1);
    assert_in_range(patch_of(drawn(shot_of(file)), is_red).count, 200, 600);
}

static void a_texture_is_the_right_way_up_or_has_a_stand_in(void **state)
{
    (void)state;
    Scene files = {0};
    add_textured_model(&files, "crate.w3d", "wood.tga");
    assert_in_range(patch_of(picture_of(&files, "pivot", NULL), is_grey).count, 55000, 85000);
    assert_in_range(patch_of(picture_of(&files, "pivot", "none"), is_magenta).count, 55000, 85000);
    scene_text(&files, "list.csv", "relPath\nArt/Textures/wood.tga\n");
    assert_int_equal(patch_of(picture_of(&files, "pivot", "list.csv"), is_magenta).count, 0);

    /* A TGA starts at the bottom left, where the UVs are 0. That corner of the square is at the left of the picture. */
    Node *image = add_tga(&files, "wood.tga", 4, 4);
    set_u8(image, TGA_PIXELS + 2, 255);
    set_u8(image, TGA_PIXELS + 3 * 3, 255);
    Pixels pixels = picture_of(&files, "pivot", NULL);
    assert_in_range(patch_of(pixels, is_red).x, 10, 25);
    assert_in_range(patch_of(pixels, is_blue).y, 60, 80);
}

static void marks_show_behind_other_parts_in_light_and_dark(void **state)
{
    (void)state;
    const Element elements[] = {{ELEMENT_TRIANGLE, 0}, {ELEMENT_VERTEX, 3}};
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        Pixels pixels = marked(covered(), "floor", elements[i]);
        assert_in_range(patch_of(pixels, is_yellow).count, 30, 500);
        assert_in_range(patch_of(pixels, is_yellow).x, i ? 55 : 45, i ? 62 : 55);
        assert_true(patch_of(pixels, is_ink).count > 0);
    }
    /* The second is not in the mesh, so the mesh stands for it. */
    assert_in_range(patch_of(marked(covered(), "FLOOR", (Element){0}), is_chalk).count, 30, 300);
    assert_in_range(patch_of(marked(covered(), "FLOOR", (Element){ELEMENT_VERTEX, 9}), is_chalk).count, 30, 300);
    assert_int_equal(patch_of(marked(covered(), "OTHER", (Element){0}), is_chalk).count, 0);

    Node *flat = covered();
    set_u32(node_find(flat, W3D_TRIANGLES), 0, 1);
    assert_true(patch_of(marked(flat, "LID", elements[0]), is_yellow).count > 50);
}

static void bones_and_boxes_show_alone_or_when_marked(void **state)
{
    (void)state;
    Node *file = node_new();
    Node *skeleton = add_hierarchy(file, "A");
    add_bone(skeleton, "HEAD", add_bone(skeleton, "NECK", 0, (Vec3){0, 0, 4}), (Vec3){0, 0, 1});
    assert_in_range(patch_of(drawn(shot_of(file)), is_chalk).count, 30, 600);
    add_square(file, "FLOOR", RED, (Vec3){0, 0, 0}, 1);
    add_box(file, "BOX");
    assert_int_equal(patch_of(drawn(shot_of(file)), is_chalk).count, 0);
    assert_in_range(patch_of(marked(file, "", (Element){ELEMENT_BONE, .name = text_of("head")}), is_yellow).y, 5, 25);
    assert_true(patch_of(marked(file, "BOX", (Element){0}), is_yellow).count > 500);
}

static void a_finding_is_marked_where_it_is(void **state)
{
    (void)state;
    Scene files = {0};
    Node *turret = add_painted_tank(&files);
    assert_int_equal(patch_of(picture_of(&files, "aabtree", NULL), is_yellow).count, 0);
    set_u32(node_find(turret, W3D_AABTREE_POLYINDICES), 0, 1);
    assert_in_range(patch_of(picture_of(&files, "aabtree", NULL), is_yellow).y, 15, 45);
    assert_int_equal(patch_of(picture_of(&files, "pivot", NULL), is_yellow).count, 0);
}

static void before_and_after_share_a_camera(void **state)
{
    (void)state;
    Node *file = node_new();
    add_square(file, "LOW", BLUE, (Vec3){0, 0, 0}, 1);
    Shot before = shot_of(file);
    add_square(file, "HIGH", RED, (Vec3){0, 0, 2}, 1);
    Shot after = shot_of(file);
    assert_in_range(patch_of(drawn(before), is_blue).y, 45, 55);
    before.other = &after;
    after.other = &before;
    Patch then = patch_of(drawn(before), is_blue);
    Patch now = patch_of(drawn(after), is_blue);
    assert_in_range(then.y, 70, 90);
    assert_int_equal(then.y, now.y);
    assert_in_range(then.count, now.count - 20, now.count + 20);
}

static void drawing_stops_at_its_limits(void **state)
{
    (void)state;
    Node *file = node_new();
    for (int i = 0; i < 2000; i++)
        add_square(file, "COAT", BLUE, (Vec3){0, 0, 0}, 1);
    add_square(file, "LAST", RED, (Vec3){0, 0, 0.01F}, 1);
    Pixels pixels = drawn(shot_of(file));
    assert_true(patch_of(pixels, is_blue).count > 5000);
    assert_int_equal(patch_of(pixels, is_red).count, 0);

    assert_int_equal(patch_of(drawn(shot_of(node_new())), is_blue).count, 0);
}

static void a_lamp_does_not_shrink_the_model(void **state)
{
    (void)state;
    static const char *const names[] = {"BEAM", "HEADLIGHT01", "MUZZLEFX01"};
    uint64_t sizes[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Node *file = node_new();
        add_square(file, "BODY", RED, (Vec3){0, 0, 0}, 1);
        add_square(file, names[i], BLUE, (Vec3){2, 2, -1}, 9);
        sizes[i] = patch_of(drawn(shot_of(file)), is_red).count;
    }
    assert_true(sizes[1] > 10 * sizes[0]);
    assert_int_equal(sizes[1], sizes[2]);
}

static void a_distant_part_is_left_out_unless_it_is_marked(void **state)
{
    (void)state;
    Node *file = covered();
    uint64_t alone = patch_of(drawn(shot_of(file)), is_blue).count;
    add_square(file, "PARKED", RED, (Vec3){0, 0, -500}, 3);
    assert_int_equal(patch_of(drawn(shot_of(file)), is_blue).count, alone);
    assert_true(patch_of(marked(file, "PARKED", (Element){0}), is_blue).count < alone / 100);

    Shot shot = shot_of(file);
    Buffer png = {0};
    assert_true(text_is(picture_draw(&shot, &png).distant, "PARKED"));
    buffer_release(&png);
}

static void an_effect_that_adds_no_light_shows_its_edges(void **state)
{
    (void)state;
    Node *file = node_new();
    add_square(file, "GLOW", 0, (Vec3){0, 0, 0}, 1);
    assert_int_equal(patch_of(drawn(shot_of(file)), is_chalk).count, 0);
    set_u8(node_find(file, W3D_SHADERS), SHADER_DESTINATION, 1);
    assert_in_range(patch_of(drawn(shot_of(file)), is_chalk).count, 50, 1000);
}

static void a_part_beyond_the_skeleton_is_marked(void **state)
{
    (void)state;
    Scene files = {0};
    Node *file = add_model(&files, "crate.w3d");
    set_u32(node_find(file, W3D_VERTEX_MATERIAL_INFO), MATERIAL_DIFFUSE, RED);
    assert_int_equal(patch_of(picture_of(&files, "index", NULL), is_chalk).count, 0);
    set_u32(node_find(file, W3D_HLOD_SUB_OBJECT), 0, 7);
    assert_in_range(patch_of(picture_of(&files, "index", NULL), is_chalk).count, 300, 5000);
}

static void game_data_marks_the_bone_that_it_must_have_meant(void **state)
{
    (void)state;
    Scene files = {0};
    add_tank_object(&files, "Turret = Turret01", "");
    assert_int_equal(patch_of(picture_of(&files, "ini", NULL), is_yellow).count, 0);
    files = (Scene){0};
    add_tank_object(&files, "Turret = Turret", "");
    assert_true(patch_of(picture_of(&files, "ini", NULL), is_yellow).count > 50);
}

static void an_animation_hides_and_fades_parts(void **state)
{
    (void)state;
    Scene files = {0};
    Node *file = add_model(&files, "crate.w3d");
    set_u32(node_find(file, W3D_VERTEX_MATERIAL_INFO), MATERIAL_DIFFUSE, RED);
    Node *fade = add_channel(add_animation(file, "CRATE", "CRATE", 3), 1, CHANNEL_FADE);
    const float opacities[] = {1, 0.5F, 0};
    int32_t reds[COUNT_OF(opacities)];
    for (uint32_t frame = 0; frame < COUNT_OF(opacities); frame++) {
        set_f32(fade, RAW_VALUES + frame * sizeof(float), opacities[frame]);
        Bytes bytes = node_bytes(file);
        Shot shot = shot_of(file);
        const W3dObject *object = VECTOR_LAST(w3d_parse(test_arena(), bytes)->objects);
        Motion motion = motion_of_w3d(test_arena(), object->animation);
        shot.scene = scene_posed(test_arena(), shot.scene, &motion, frame);
        Pixels pixels = drawn(shot);
        reds[frame] = pixels.items[pixels.height / 2 * pixels.width + pixels.width * 2 / 3].red;
    }
    assert_true(reds[0] > reds[1] + 30 && reds[1] > reds[2] + 30);
}

static void a_speck_of_a_triangle_gets_a_ring(void **state)
{
    (void)state;
    Node *file = covered();
    add_square(file, "SPECK", RED, (Vec3){0, 0, 1}, 0.001F);
    assert_in_range(patch_of(marked(file, "SPECK", (Element){ELEMENT_TRIANGLE, 0}), is_yellow).count, 30, 500);
}

typedef enum Finish {
    FINISH_PLAIN,
    FINISH_TILED,
    FINISH_CLAMPED,
    FINISH_REFLECTING,
    FINISH_ADDED,
    FINISH_MULTIPLIED,
    FINISH_UNLIT,
    FINISHES,
} Finish;

static Pixels picture_with(Finish finish)
{
    enum {
        SIDE = 8,
        TGA_HEADER = 18,
        CLAMP_BOTH = 0x18,
        ENVIRONMENT_MAPPING = 0x10000,
        SHADER_GRADIENT = 5,
    };
    Scene files = {0};
    Node *texture = add_textured_model(&files, "a.w3d", "wood.tga");
    Node *mesh = texture->parent->parent;
    Node *image = add_tga(&files, "wood.tga", SIDE, SIDE);
    for (uint32_t i = 0; i < SIDE * SIDE * 3; i++)
        set_u8(image, TGA_HEADER + i, (uint8_t)(i * 37));
    set_u32(node_find(mesh, W3D_VERTEX_MATERIAL_INFO), MATERIAL_DIFFUSE, 0x808080);
    if (finish == FINISH_TILED || finish == FINISH_CLAMPED) {
        set_f32(node_find(mesh, W3D_STAGE_TEXCOORDS), 0, -2);
        set_f32(node_find(mesh, W3D_STAGE_TEXCOORDS), sizeof(float), 3);
    }
    if (finish == FINISH_CLAMPED) {
        Node *info = node_add(texture, W3D_TEXTURE_INFO);
        put_u16(info, CLAMP_BOTH);
        put_zeros(info, 10);
    }
    if (finish == FINISH_REFLECTING)
        set_u32(node_find(mesh, W3D_VERTEX_MATERIAL_INFO), 0, ENVIRONMENT_MAPPING);
    if (finish == FINISH_ADDED || finish == FINISH_MULTIPLIED)
        set_u8(node_find(mesh, W3D_SHADERS), SHADER_DESTINATION, finish == FINISH_ADDED ? 1 : 2);
    if (finish == FINISH_UNLIT)
        set_u8(node_find(mesh, W3D_SHADERS), SHADER_GRADIENT, 0);
    return picture_of(&files, "pivot", NULL);
}

static bool look_alike(Pixels first, Pixels second)
{
    return memcmp(first.items, second.items, (size_t)first.width * first.height * sizeof *first.items) == 0;
}

static void each_finish_has_a_look_of_its_own(void **state)
{
    (void)state;
    Pixels pictures[FINISHES];
    for (Finish finish = 0; finish < FINISHES; finish++) {
        pictures[finish] = picture_with(finish);
        for (Finish other = 0; other < finish; other++)
            assert_false(look_alike(pictures[finish], pictures[other]));
    }
}

static void a_fault_is_marked_in_an_ms3d_file_too(void **state)
{
    (void)state;
    Scene files = {0};
    Ms3dDraft *chest = draft_chest();
    (void)draft_vertex(chest, (Vec3){0.5F, 2, 0}, -1);
    (void)add_ms3d(&files, "chest.ms3d", chest);
    assert_false(look_alike(picture_of(&files, "ms3d/unused-vertex", NULL), picture_of(&files, "pivot", NULL)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(z_is_up_and_the_nearer_hides_the_farther),
        cmocka_unit_test(clear_parts_let_through_what_is_behind),
        cmocka_unit_test(a_texture_is_the_right_way_up_or_has_a_stand_in),
        cmocka_unit_test(marks_show_behind_other_parts_in_light_and_dark),
        cmocka_unit_test(bones_and_boxes_show_alone_or_when_marked),
        cmocka_unit_test(a_finding_is_marked_where_it_is),
        cmocka_unit_test(before_and_after_share_a_camera),
        cmocka_unit_test(drawing_stops_at_its_limits),
        cmocka_unit_test(a_lamp_does_not_shrink_the_model),
        cmocka_unit_test(a_distant_part_is_left_out_unless_it_is_marked),
        cmocka_unit_test(an_effect_that_adds_no_light_shows_its_edges),
        cmocka_unit_test(a_part_beyond_the_skeleton_is_marked),
        cmocka_unit_test(game_data_marks_the_bone_that_it_must_have_meant),
        cmocka_unit_test(an_animation_hides_and_fades_parts),
        cmocka_unit_test(a_speck_of_a_triangle_gets_a_ring),
        cmocka_unit_test(each_finish_has_a_look_of_its_own),
        cmocka_unit_test(a_fault_is_marked_in_an_ms3d_file_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
