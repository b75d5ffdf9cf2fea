/* --dump of W3D files, whole and broken. */
#include <jansson.h>
#include <math.h>

#include "tests/support/animations.h"
#include "tests/support/containers.h"
#include "tests/support/effects.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/test.h"

static Outcome dump_bytes(Bytes bytes, const char *options)
{
    const char *folder = scratch_folder();
    write_bytes(folder, "model.w3d", bytes);
    return shell(folder, "w3dlint --dump model.w3d%s", options);
}

static const char *text_dump(const Node *file, int status)
{
    return assert_exits(dump_bytes(node_bytes(file), ""), status).out;
}

/* The dump without its layout, once jansson has accepted it. */
static const char *json_dump_of(const Node *file, int status)
{
    json_t *document = json_loads(assert_exits(dump_bytes(node_bytes(file), " --format json"), status).out, 0, NULL);
    assert_non_null(document);
    char *compact = json_dumps(document, JSON_COMPACT | JSON_REAL_PRECISION(9));
    const char *text = formatted("%s", compact);
    free(compact);
    json_decref(document);
    return text;
}

static Node *crate(void)
{
    return add_model(&(Scene){0}, "crate.w3d");
}

static void shows_the_tree_with_offsets_sizes_and_fields(void **state)
{
    (void)state;
    const char *dump = text_dump(crate(), 0);
    assert_contains(dump, "model.w3d: 794 bytes\n"
                          "0x00000000  HIERARCHY (0x100), 172 bytes\n"
                          "0x00000008    HIERARCHY_HEADER (0x101), 36 bytes\n"
                          "                version: 4.1\n"
                          "                name: \"CRATE\"\n"
                          "                pivots: 2\n"
                          "                center: (0, 0, 0)\n");
    assert_contains(dump, "[0] name=\"ROOTTRANSFORM\" parent=-1 translation=(0, 0, 0)");
    assert_contains(dump, "vertex_channels: 0x3\n");
    assert_contains(dump, "text: \"Paint\"\n");
    assert_lacks(dump, "unused");
    assert_lacks(dump, "damage:");
}

static void gives_the_same_as_json(void **state)
{
    (void)state;
    assert_contains(json_dump_of(crate(), 0),
                    "{\"schema\":1,\"path\":\"model.w3d\",\"format\":\"w3d\",\"size\":794,\"children\":["
                    "{\"name\":\"HIERARCHY\",\"offset\":0,\"size\":172,\"id\":256,\"children\":["
                    "{\"name\":\"HIERARCHY_HEADER\",\"offset\":8,\"size\":36,\"id\":257,"
                    "\"fields\":{\"version\":\"4.1\",\"name\":\"CRATE\",\"pivots\":2,\"center\":[0.0,0.0,0.0]}}");
}

static void abridges_long_arrays(void **state)
{
    (void)state;
    Node *file = node_new();
    add_grid_mesh(file, "", "FLOOR", 4, 4);
    const char *dump = text_dump(file, 0);
    assert_contains(dump, "25 records\n");
    assert_contains(dump, "[7] x=2 y=1 z=0\n                ... and 17 more\n");
    assert_contains(json_dump_of(file, 0), "{\"x\":2.0,\"y\":1.0,\"z\":0.0}],\"omitted\":17}");
}

static void keeps_any_bytes_and_numbers_printable(void **state)
{
    (void)state;
    Node *file = crate();
    set_name(node_find(file, W3D_MESH_HEADER3), MESH_NAME, "\x1B[2J\xFF\"", NAME_SIZE);
    set_vec3(node_find(file, W3D_VERTICES), 0, (Vec3){NAN, INFINITY, -INFINITY});
    set_vec3(node_find(file, W3D_VERTEX_NORMALS), 0, (Vec3){0.1F, 16777215, 1e-30F});
    const char *dump = text_dump(file, 0);
    assert_contains(dump, "name: \"\\x1b[2J\\xff\"\"\n");
    assert_contains(dump, "x=NaN y=Infinity z=-Infinity");
    assert_contains(dump, "x=0.1 y=16777215 z=1e-30");
    const char *json = json_dump_of(file, 0);
    assert_contains(json, "\"name\":\"\\\\x1b[2J\\\\xff\\\"\"");
    assert_contains(json, "{\"x\":\"NaN\",\"y\":\"Infinity\",\"z\":\"-Infinity\"}");
}

static void decodes_channels(void **state)
{
    (void)state;
    Node *file = crate();
    Node *raw = add_animation(file, "CRATE", "RAW", 3);
    add_channel(raw, 1, CHANNEL_X);
    add_bit_channel(raw, 1);
    Node *keyed = add_compressed_animation(file, "CRATE", "KEYED", 3, FLAVOR_TIME_CODED);
    add_time_coded_channel(keyed, 1, CHANNEL_ROTATION);
    add_timed_bit_channel(keyed, 1);
    add_delta_channel(add_compressed_animation(file, "CRATE", "DELTA", 3, FLAVOR_DELTA), 1, CHANNEL_ROTATION);
    add_motion_channel(add_motion_animation(file, "CRATE", "MOTION", 3), MOTION_KEYS, 1, CHANNEL_X);
    const char *dump = text_dump(file, 0);
    assert_contains(dump, "[2] value=0.2\n");
    assert_contains(dump, "[0] bits=");
    assert_contains(dump, "[1] time_code=0x2 value=(0, 0, 0, 1)\n");
    assert_contains(dump, "[0] time_code=0x80000000\n");
    assert_contains(dump, "start: (0, 0, 0, 1)\n");
    assert_contains(dump, "[1] frame=2\n");
}

static void decodes_properties_and_emitter_keys(void **state)
{
    (void)state;
    Node *file = crate();
    use_shader_material(node_find(file, W3D_MESH), "crate.tga");
    add_emitter(file, "SMOKE", "smoke.tga");
    add_placeholder(add_collection(file, "YARD"), W3D_PLACEHOLDER, "SPAWN");
    const char *dump = text_dump(file, 0);
    assert_contains(dump, "value: \"crate.tga\"\n");
    assert_contains(dump, "[1] time=1 value=0x");
    assert_contains(dump, "text: \"SPAWN\"\n");
}

static void goes_as_far_as_a_cut_file_does(void **state)
{
    (void)state;
    Node *file = crate();
    node_flatten(file);
    node_resize(file, file->data.count - 10);
    const char *dump = text_dump(file, 1);
    assert_contains(dump, "0x0000029e    !! damage: the file is cut short: HLOD declares 116 bytes, but only 106");
    assert_contains(dump, "HLOD_SUB_OBJECT (0x704), 26 bytes\n"
                          "                  missing_bytes: 10\n"
                          "                  bone: 1\n");
    assert_contains(json_dump_of(file, 1), "\"damage\":[{\"offset\":670,\"message\":\"the file is cut short");
}

static void marks_stray_bytes_where_they_start_and_goes_on(void **state)
{
    (void)state;
    Node *file = crate();
    node_find(file, W3D_PIVOTS)->size_error = -4;
    node_find(file, W3D_HLOD)->size_error = -44;
    const char *dump = text_dump(file, 1);
    assert_contains(dump, "0x000000b0    !! damage: HIERARCHY ends in 4 stray bytes after PIVOTS\n"
                          "0x000000b4  MESH (0x0)");
    assert_contains(dump, "!! damage: HLOD declares 72 bytes, but its chunks, which are whole, take 116\n");
}

static void marks_trailing_bytes_but_not_unknown_chunks(void **state)
{
    (void)state;
    Node *file = crate();
    put_u32(node_add(file, 0x7000), 0);
    assert_contains(text_dump(file, 0), "0x0000031a  UNKNOWN (0x7000), 4 bytes\n");
    node_flatten(file);
    put_zeros(file, 3);
    assert_contains(text_dump(file, 1), "0x00000326  !! damage: the file ends in 3 zero bytes after 0x7000\n");
}

static void names_what_is_no_model(void **state)
{
    (void)state;
    Node *file = node_new();
    assert_contains(text_dump(file, 1), "!! damage: the file is empty\n");
    put_text(file, "IFX");
    assert_contains(json_dump_of(file, 1), "\"format\":null,\"size\":4,\"damage\":[{\"offset\":0,\"message\":"
                                           "\"the file is a Shockwave 3D scene\"}]");
}

static void shows_a_file_with_converted_line_endings(void **state)
{
    (void)state;
    Node *file = crate();
    Node *text = node_add(node_find(file, W3D_MESH), W3D_MESH_USER_TEXT);
    put_text(text, "mass=10\r\n");
    text->size_error = text->parent->size_error = -1;
    const char *dump = text_dump(file, 1);
    assert_contains(dump, "!! damage: the file's line endings seem to have been converted to CR LF\n");
    assert_contains(dump, "name: \"BODY\"\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shows_the_tree_with_offsets_sizes_and_fields),
        cmocka_unit_test(gives_the_same_as_json),
        cmocka_unit_test(abridges_long_arrays),
        cmocka_unit_test(keeps_any_bytes_and_numbers_printable),
        cmocka_unit_test(decodes_channels),
        cmocka_unit_test(decodes_properties_and_emitter_keys),
        cmocka_unit_test(goes_as_far_as_a_cut_file_does),
        cmocka_unit_test(marks_stray_bytes_where_they_start_and_goes_on),
        cmocka_unit_test(marks_trailing_bytes_but_not_unknown_chunks),
        cmocka_unit_test(names_what_is_no_model),
        cmocka_unit_test(shows_a_file_with_converted_line_endings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
