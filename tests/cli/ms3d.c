/* MS3D files as a whole: damage at any byte, targets, and --dump. */
#include <jansson.h>

#include "tests/support/ms3d_cases.h"

static Bytes bytes_of(const Ms3dDraft *draft)
{
    Scene scene = {0};
    return node_bytes(add_ms3d(&scene, "chest.ms3d", draft));
}

static const char *folder_with(Bytes model)
{
    const char *folder = scratch_folder();
    write_bytes(folder, "chest.ms3d", model);
    return folder;
}

static void every_cut_gives_one_finding_unless_the_format_may_end_there(void **state)
{
    (void)state;
    Ms3dDraft *draft = draft_chest();
    draft->triangles.items[0].group = 9;
    Bytes whole = bytes_of(draft);
    assert_int_equal(whole.size, CHEST_SIZE);
    const char *folder = scratch_folder();
    size_t shortest = strlen("MS3D000000");
    for (size_t size = shortest; size < whole.size; size++)
        write_bytes(folder, formatted("%04zu.ms3d", size), bytes_slice(whole, 0, size));

    json_t *report = json_loads(assert_exits(shell(folder, "w3dlint --format json"), 1).out, 0, NULL);
    const json_t *findings = json_object_get(report, "findings");
    assert_int_equal(json_array_size(findings), whole.size - shortest);
    for (size_t size = shortest; size < whole.size; size++) {
        const json_t *finding = json_array_get(findings, size - shortest);
        const char *wanted = size < CHEST_COMMENTS ? "ms3d/truncated" : "ms3d/broken-tail";
        if (size == CHEST_COMMENTS || size == CHEST_VERTEX_EXTRAS || size == CHEST_JOINT_EXTRAS ||
            size == CHEST_MODEL_EXTRAS)
            wanted = "ms3d/group-out-of-range";
        assert_contains(json_string_value(json_object_get(finding, "path")), formatted("%04zu.ms3d", size));
        assert_contains(json_string_value(json_object_get(finding, "rule")), wanted);
    }
    json_decref(report);
}

static void damage_outlives_ignoring_the_family(void **state)
{
    (void)state;
    const char *folder = folder_with(bytes_slice(bytes_of(draft_chest()), 0, CHEST_GROUPS));
    assert_contains(assert_exits(shell(folder, "w3dlint --ignore ms3d"), 1).out, "[ms3d/truncated]");
}

static void a_loaders_defect_counts_only_for_that_target(void **state)
{
    (void)state;
    Ms3dDraft *draft = draft_chest();
    draft_group(draft, "Lock", 0);
    const char *folder = folder_with(bytes_of(draft));
    assert_exits(shell(folder, "w3dlint --fail-on info"), 0);
    assert_exits(shell(folder, "w3dlint --fail-on info --ms3d-target irrlicht"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --ms3d-target assimp"), 1).out, "[ms3d/empty-group]");
}

static void the_dump_shows_every_section(void **state)
{
    (void)state;
    Ms3dDraft *draft = draft_chest();
    PUSH(draft->joint_comments, (DraftComment){1, "creaks\x1b"});
    draft->model_comment = "A chest";
    Scene scene = {0};
    Node *file = add_ms3d(&scene, "chest.ms3d", draft);
    put_text(file, "tool");
    const char *dump = assert_exits(shell(folder_with(node_bytes(file)), "w3dlint --dump chest.ms3d"), 0).out;
    static const char *const parts[] = {
        "version: 4",
        "0x0000000e  vertices, 122 bytes",
        "[7] flags=0 position=(1, 1, 1) joint=1 reference_count=1",
        "s=(0, 1, 0) t=(0, 0, 1) smoothing_group=1 group_index=1",
        "name: \"Lid\"",
        "[1] triangle=3",
        "transparency: 1",
        "frame_rate: 25",
        "parent: \"Base\"",
        "[1] time=0.4 value=(1, 0, 0)",
        "text: \"creaks\\x1b\"",
        "text: \"A chest\"",
        "[0] joints=(-1, -1, -1) weights=(0, 0, 0) extra=0\n",
        "[1] color=(0, 0, 0)",
        "alpha_reference: 0.5",
        "trailing bytes, 5 bytes",
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(dump, parts[i]);
    assert_lacks(dump, "damage");
}

static void the_dump_marks_where_damage_starts(void **state)
{
    (void)state;
    const char *folder = folder_with(bytes_slice(bytes_of(draft_chest()), 0, CHEST_GROUPS - 1));
    const char *text = shell(folder, "w3dlint --dump chest.ms3d").out;
    assert_contains(text, "[2] flags=0 vertices=(4, 5, 6)");
    assert_contains(text, "0x0000015c    !! damage: the file ends after 3 of its 4 triangles");

    json_t *dump = json_loads(shell(folder, "w3dlint --dump chest.ms3d --format json").out, 0, NULL);
    const char *name = NULL;
    int declared = 0;
    int count = 0;
    int offset = 0;
    const json_t *sections = json_object_get(dump, "children");
    assert_int_equal(json_array_size(sections), 3);
    assert_int_equal(json_unpack(json_array_get(sections, 2), "{ss s{si} si s[{si}]}", "name", &name, "fields",
                                 "declared_count", &declared, "count", &count, "damage", "offset", &offset),
                     0);
    assert_string_equal(name, "triangles");
    assert_int_equal(declared, 4);
    assert_int_equal(count, 3);
    assert_int_equal(offset, 0x15C);
    json_decref(dump);
}

static void every_wrong_count_is_repaired(void **state)
{
    (void)state;
    enum {
        GROUP_LIST = CHEST_GROUPS + 35,
        KEYS = CHEST_JOINTS + 91
    };
    static const size_t fields[] = {CHEST_VERTICES,     CHEST_TRIANGLES,        CHEST_GROUPS, GROUP_LIST,
                                    CHEST_MATERIALS,    CHEST_JOINTS,           KEYS,         KEYS + 2,
                                    CHEST_COMMENTS + 4, CHEST_VERTEX_EXTRAS - 4};
    static const int changes[] = {-1, 1, 2, 256, 40000};
    Bytes whole = bytes_of(draft_chest());
    const char *folder = scratch_folder();
    for (size_t i = 0; i < COUNT_OF(fields) * COUNT_OF(changes); i++) {
        size_t field = fields[i / COUNT_OF(changes)];
        Node *file = add_ms3d(&(Scene){0}, "chest.ms3d", draft_chest());
        set_u16(file, field, (uint16_t)(bytes_u16(whole, field) + changes[i % COUNT_OF(changes)]));
        write_bytes(folder, formatted("%zu.ms3d", i), node_bytes(file));
    }
    assert_exits(shell(folder, "w3dlint --fix --unsafe-fixes"), 0);
    for (size_t i = 0; i < COUNT_OF(fields) * COUNT_OF(changes); i++)
        assert_true(bytes_equal(read_bytes(folder, formatted("%zu.ms3d", i)), whole));
}

static void no_lost_byte_is_blamed_on_line_endings_or_a_count(void **state)
{
    (void)state;
    Ms3dDraft *draft = draft_chest();
    draft_square(draft, 0, 0); /* its vertex 10 is a line feed */
    Bytes whole = bytes_of(draft);
    const char *folder = scratch_folder();
    for (size_t at = CHEST_VERTICES + 2; at < whole.size; at++) {
        Node *file = node_new();
        put_bytes(file, bytes_slice(whole, 0, at));
        put_bytes(file, bytes_from(whole, at + 1));
        write_bytes(folder, formatted("%zu.ms3d", at), node_bytes(file));
    }
    const char *report = assert_exits(shell(folder, "w3dlint"), 1).out;
    assert_contains(report, "[ms3d/out-of-step]");
    assert_lacks(report, "[file/line-endings]");
    assert_lacks(report, "[ms3d/wrong-count]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cut_gives_one_finding_unless_the_format_may_end_there),
        cmocka_unit_test(damage_outlives_ignoring_the_family),
        cmocka_unit_test(a_loaders_defect_counts_only_for_that_target),
        cmocka_unit_test(the_dump_shows_every_section),
        cmocka_unit_test(the_dump_marks_where_damage_starts),
        cmocka_unit_test(every_wrong_count_is_repaired),
        cmocka_unit_test(no_lost_byte_is_blamed_on_line_endings_or_a_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
