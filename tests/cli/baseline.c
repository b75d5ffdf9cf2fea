/* Accepting today's findings, and failing on new ones. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

/* Every later release must read this text. */
static const char version_1[] =
    "{\n  \"w3dlint-baseline\": 1,\n  \"findings\": [\n"
    "    {\"path\": \"art/a.w3d\", \"rule\": \"pivot/parent-out-of-range\", \"object\": \"skeleton A\", \"count\": "
    "1},\n"
    "    {\"path\": \"art/b.w3d\", \"rule\": \"pivot/not-finite\", \"object\": \"skeleton B\", \"count\": 1}\n"
    "  ]\n}\n";

static const char *project(void)
{
    const char *folder = scratch_folder();
    write_text(folder, "w3dlint.ini", "[w3dlint]\nbaseline = known.json\n");
    write_text(folder, "known.json", version_1);
    write_sample(folder, "art/a.w3d", SAMPLE_ERROR);
    write_sample(folder, "art/b.w3d", SAMPLE_WARNING);
    return folder;
}

static void writing_gives_sorted_entries_from_the_root(void **state)
{
    (void)state;
    const char *folder = project();
    assert_contains(assert_exits(shell(folder, "rm known.json && w3dlint"), 2).err, "--write-baseline makes one");
    assert_contains(assert_exits(shell(folder, "cd art && w3dlint --write-baseline ../known.json"), 0).out,
                    "Wrote 2 findings");
    assert_string_equal(read_text(folder, "known.json"), version_1);
    assert_exits(shell(folder, "w3dlint --write-baseline known.json"), 0);
    assert_string_equal(read_text(folder, "known.json"), version_1);
}

static void known_findings_are_hidden_and_counted(void **state)
{
    (void)state;
    const char *folder = project();
    assert_contains(assert_exits(shell(folder, "w3dlint --fail-on warning"), 0).out,
                    "hid 2 findings; 0 of its entries are obsolete");
    assert_contains(assert_exits(shell(folder, "cd art && w3dlint a.w3d"), 0).out, "hid 1 finding; 0 of");
    assert_exits(shell(folder, "w3dlint --no-baseline"), 1);
    assert_exits(shell(folder, "{ printf '\\357\\273\\277'; sed 's/$/\\r/' known.json; } >saved.json && rm known.json "
                               "&& w3dlint --baseline saved.json"),
                 0);
}

static void an_entry_survives_a_new_export(void **state)
{
    (void)state;
    const char *folder = project();
    Scene scene = {0};
    Node *file = add_model(&scene, "art/A.W3D");
    add_bone(node_find(file, W3D_HIERARCHY), "OTHER", 7, (Vec3){0, 0, 0});
    node_move_before(node_find(file, W3D_MESH), node_find(file, W3D_HIERARCHY));
    scene_write(&scene, folder);
    const char *unhidden = assert_exits(shell(folder, "rm art/a.w3d && w3dlint --no-baseline"), 1).out;
    assert_contains(unhidden, "art/A.W3D: error: skeleton A: bone OTHER");
    assert_contains(unhidden, "[pivot/parent-out-of-range]");

    const char *report = assert_exits(shell(folder, "w3dlint"), 0).out;
    assert_contains(report, "hid 2 findings; 0 of its entries are obsolete");
    assert_lacks(report, "[pivot/parent-out-of-range]");
}

static void a_new_or_grown_fault_fails(void **state)
{
    (void)state;
    const char *folder = project();
    write_sample(folder, "art/a.w3d", SAMPLE_WORSE);
    write_sample(folder, "art/b.w3d", SAMPLE_ERROR);
    assert_contains(assert_exits(shell(folder, "w3dlint"), 1).out, "2 errors");
}

static void only_checked_or_missing_files_make_entries_obsolete(void **state)
{
    (void)state;
    const char *folder = project();
    write_sample(folder, "art/b.w3d", SAMPLE_CLEAN);
    assert_contains(shell(folder, "w3dlint art/a.w3d").out, "0 of its entries are obsolete");
    assert_contains(shell(folder, "w3dlint --ignore pivot/not-finite").out, "0 of its entries are obsolete");
    assert_contains(shell(folder, "w3dlint").out, "1 of its entries is obsolete");
    assert_contains(shell(folder, "rm art/b.w3d && w3dlint art/a.w3d").out, "1 of its entries is obsolete");
}

static void writing_replaces_only_what_was_checked(void **state)
{
    (void)state;
    const char *folder = project();
    write_sample(folder, "art/a.w3d", SAMPLE_WORSE);
    write_sample(folder, "art/b.w3d", SAMPLE_CLEAN);
    assert_exits(shell(folder, "w3dlint --write-baseline known.json art/a.w3d"), 0);
    assert_contains(read_text(folder, "known.json"), "\"skeleton A\", \"count\": 2");
    assert_contains(read_text(folder, "known.json"), "art/b.w3d");
    assert_exits(shell(folder, "w3dlint --write-baseline known.json --select name"), 0);
    assert_contains(read_text(folder, "known.json"), "art/b.w3d");
    assert_exits(shell(folder, "w3dlint --write-baseline known.json"), 0);
    assert_lacks(read_text(folder, "known.json"), "art/b.w3d");
}

static void a_file_that_changed_its_case_is_not_gone(void **state)
{
    (void)state;
    const char *folder = project();
    assert_exits(shell(folder, "mv art/a.w3d art/A.W3D && w3dlint --write-baseline known.json art/b.w3d"), 0);
    assert_string_equal(read_text(folder, "known.json"), version_1);
}

static void a_run_on_a_subfolder_loses_nothing_without_a_root(void **state)
{
    (void)state;
    const char *folder = project();
    assert_exits(shell(folder, "rm w3dlint.ini && w3dlint --write-baseline known.json art/b.w3d"), 0);
    assert_contains(read_text(folder, "known.json"), "art/a.w3d");
}

static void the_whole_project_judges_what_is_checked_through_its_users(void **state)
{
    (void)state;
    const char *folder = project();
    write_text(folder, "data/a.ini", "#include \"part.inc\"\n");
    write_text(folder, "data/part.inc", "#include \"part.inc\"\n");
    assert_exits(shell(folder, "w3dlint --write-baseline known.json && grep data/part.inc known.json"), 0);
    write_text(folder, "data/part.inc", "");
    assert_contains(shell(folder, "w3dlint art").out, "0 of its entries are obsolete");
    assert_contains(shell(folder, "w3dlint --exclude '*.inc'").out, "0 of its entries are obsolete");
    assert_contains(shell(folder, "w3dlint").out, "1 of its entries is obsolete");
    assert_exits(shell(folder, "w3dlint --write-baseline known.json"), 0);
    assert_string_equal(read_text(folder, "known.json"), version_1);
}

static void one_user_does_not_lower_the_count_of_a_shared_file(void **state)
{
    (void)state;
    const char *folder = project();
    static const char module[] =
        "Draw = W3DModelDraw Tag\nConditionState = %s\nModel = b\n#include \"part.inc\"\nEnd\nEnd\n";
    write_text(folder, "one.ini", formatted(module, "NONE"));
    write_text(folder, "two.ini", formatted(module, "SNOW"));
    write_text(folder, "part.inc", "Turret = Absent\n");
    assert_exits(shell(folder, "w3dlint --write-baseline known.json && w3dlint --write-baseline known.json one.ini"),
                 0);
    assert_exits(shell(folder, "grep part.inc known.json && w3dlint --fail-on warning"), 0);
}

static void a_report_never_takes_its_place(void **state)
{
    (void)state;
    const char *folder = project();
    static const char *const options[] = {"--no-baseline", "--write-baseline other.json",
                                          "--write-baseline known.json"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const char *refusal = assert_exits(shell(folder, "w3dlint %s -o known.json", options[i]), 2).err;
        assert_contains(refusal, "refusing to write");
        assert_contains(refusal, "known.json");
        assert_string_equal(read_text(folder, "known.json"), version_1);
        assert_string_equal(shell(folder, "ls -A").out, "art\nknown.json\nw3dlint.ini\n");
    }
}

static void fix_leaves_known_findings_alone(void **state)
{
    (void)state;
    const char *folder = project();
    write_sample(folder, "art/c.w3d", SAMPLE_REPAIRABLE);
    assert_contains(assert_exits(shell(folder, "w3dlint --write-baseline known.json && w3dlint --fix"), 0).out,
                    "--fix left 1 finding alone that the baseline accepts; add --no-baseline");
    assert_true(holds_sample(folder, "art/c.w3d", SAMPLE_REPAIRABLE));
}

static void a_path_matches_however_it_is_typed(void **state)
{
    (void)state;
    /* The file, and its path as typed into JSON. */
    static const char *const paths[][2] = {
        {"art/a.w3d", "art\\\\a.w3d"},
        {"art/a.w3d", "./art//a.w3d"},
        {"tanks/new/a.w3d", ".\\tanks\\new\\\\a.w3d"},
        {"x51/xbox/a.w3d", ".\\\\x51\\\\xbox\\\\a.w3d"},
        {"\xE4/\xFF/a.w3d", "\\\\xe4/\\\\xff/a.w3d"},
        {"\xE4/\xFF/a.w3d", ".\\\\\\\\xe4\\\\\\\\xff\\\\a.w3d"},
        {"art/xbe/a.w3d", "art\\\\xbe\\\\a.w3d"},
        {"one\\name/a.w3d", "one\\\\name/a.w3d"},
    };
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const char *folder = scratch_folder();
        write_text(folder, "w3dlint.ini", "[w3dlint]\nbaseline = known.json\n");
        write_text(folder, "known.json",
                   formatted("{\"w3dlint-baseline\": 1, \"findings\": [{\"path\": \"%s\", \"count\": 1, "
                             "\"rule\": \"pivot/parent-out-of-range\", \"object\": \"skeleton A\"}]}",
                             paths[i][1]));
        write_sample(folder, paths[i][0], SAMPLE_ERROR);
        write_sample(folder, "other.w3d", SAMPLE_CLEAN);
        assert_contains(assert_exits(shell(folder, "w3dlint"), 0).out, "hid 1 finding; 0 of its entries are obsolete");
        assert_exits(shell(folder, "w3dlint --write-baseline known.json other.w3d && w3dlint"), 0);
        assert_contains(read_text(folder, "known.json"), formatted("\"path\": \"%s\"", paths[i][1]));
    }
}

static void a_bad_baseline_is_refused_and_kept(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"{\n\"findings\" []}", "line 2: not valid JSON"},
        {"{\r\n<<<<<<< HEAD\r\n", "line 2: git left a merge conflict"},
        {"{\"path\": \"art\\w3d\"}", "line 1: not valid JSON: a backslash stands alone"},
        {"{\"path\": \"b\xE4r.w3d\"}", "line 1: it holds a letter that is not UTF-8"},
        {"{\"name\": \"package\"}", "not a baseline"},
        {"{\"w3dlint-baseline\": \"1\"}", "not a plain whole number"},
        {"{\"w3dlint-baseline\": 2}", "upgrade w3dlint"},
        {"{\"w3dlint-baseline\": 1}", "no list of \"findings\""},
        {"{\"w3dlint-baseline\": 1, \"findings\": [{}]}", "entry 1:"},
        {"{\"w3dlint-baseline\": 1, \"findings\": [{\"path\": \"\", \"rule\": \"\", \"object\": \"\", \"count\": 0}]}",
         "below 1"},
    };
    const char *folder = project();
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        write_text(folder, "known.json", refusals[i][0]);
        assert_contains(assert_exits(shell(folder, "w3dlint"), 2).err, refusals[i][1]);
        assert_contains(assert_exits(shell(folder, "w3dlint --write-baseline known.json"), 2).err, refusals[i][1]);
        assert_string_equal(read_text(folder, "known.json"), refusals[i][0]);
    }
    assert_contains(assert_exits(shell(folder, ": >known.json && w3dlint"), 2).err, "it is empty");
    write_text(folder, "clean.json", version_1);
    const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        assert_exits(shell(folder, "iconv -t %s clean.json >known.json", encodings[i]), 0);
        assert_contains(assert_exits(shell(folder, "w3dlint"), 2).err, "as UTF-16 does: save it as UTF-8");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_gives_sorted_entries_from_the_root),
        cmocka_unit_test(known_findings_are_hidden_and_counted),
        cmocka_unit_test(an_entry_survives_a_new_export),
        cmocka_unit_test(a_new_or_grown_fault_fails),
        cmocka_unit_test(only_checked_or_missing_files_make_entries_obsolete),
        cmocka_unit_test(writing_replaces_only_what_was_checked),
        cmocka_unit_test(a_file_that_changed_its_case_is_not_gone),
        cmocka_unit_test(a_run_on_a_subfolder_loses_nothing_without_a_root),
        cmocka_unit_test(the_whole_project_judges_what_is_checked_through_its_users),
        cmocka_unit_test(one_user_does_not_lower_the_count_of_a_shared_file),
        cmocka_unit_test(a_report_never_takes_its_place),
        cmocka_unit_test(fix_leaves_known_findings_alone),
        cmocka_unit_test(a_path_matches_however_it_is_typed),
        cmocka_unit_test(a_bad_baseline_is_refused_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
