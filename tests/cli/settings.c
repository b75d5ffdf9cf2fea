/* w3dlint.ini. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char *project(const char *settings)
{
    const char *folder = scratch_folder();
    write_text(folder, "w3dlint.ini", settings);
    write_sample(folder, "Art/new.w3d", SAMPLE_WARNING);
    write_sample(folder, "Art/Old Stuff/deep/old.w3d", SAMPLE_ERROR);
    return folder;
}

static void excludes_hold_however_a_file_is_reached(void **state)
{
    (void)state;
    const char *folder = project("[w3dlint]\nexclude = none, art/old stuff/**\nexclude = \"a, b\"\n");
    write_sample(folder, "Art/a, b/c.w3d", SAMPLE_ERROR);
    assert_contains(assert_exits(shell(folder, "w3dlint"), 0).out, "of 1 file");
    assert_contains(assert_exits(shell(folder, "cd Art/Old*/deep && w3dlint old.w3d"), 0).out, "in 0 files");
    assert_contains(shell(folder, "w3dlint --exclude new.w3d Art/new.w3d Art/Old*/deep/old.w3d").out, "in 0 files");
    assert_exits(shell(folder, "w3dlint --no-config"), 1);
}

static void a_rule_beats_its_family(void **state)
{
    (void)state;
    const char *folder = project("[rules]\npivot/not-finite = error\npivot = off\n");
    const char *report = assert_exits(shell(folder, "w3dlint"), 1).out;
    assert_contains(report, "new.w3d: error");
    assert_lacks(report, "old.w3d");
    assert_contains(shell(folder, "w3dlint --select pivot").out, "old.w3d: error");
    assert_exits(shell(folder, "w3dlint --ignore pivot/not-finite"), 0);
}

static void per_file_ignores_touch_only_their_files(void **state)
{
    (void)state;
    const char *folder =
        project("[per-file-ignores]\n*.ms3d, **/OLD.w3d = name, pivot\nArt/Old Stuff = pivot/not-finite\n");
    write_sample(folder, "Art/Old Stuff/other.w3d", SAMPLE_WARNING);
    assert_contains(assert_exits(shell(folder, "w3dlint"), 0).out, "0 errors, 1 warning in 1 of 3 files");
    assert_contains(assert_exits(shell(folder, "w3dlint --ignore anim,mesh,model,ms3d"), 0).out,
                    "1 warning in 1 of 3 files");
}

static void the_nearest_settings_apply(void **state)
{
    (void)state;
    const char *folder = project("[rules]\npivot = off\n");
    write_text(folder, "Art/Old Stuff/W3DLint.INI", "[rules]\npivot = warning\n");
    write_text(folder, "ci/strict.cfg", "[rules]\npivot/not-finite = error\n[w3dlint]\nexclude = ../Art/Old Stuff\n");
    assert_contains(shell(folder, "w3dlint").out, "0 errors, 1 warning in 1 of 2 files");
    assert_contains(shell(folder, "w3dlint --config ci/strict.cfg").out, "1 error, 0 warnings in 1 of 1 file");
    assert_contains(assert_exits(shell(folder, "w3dlint --config absent.ini"), 2).err,
                    "absent.ini: the settings cannot be read");
}

static void options_replace_the_game(void **state)
{
    (void)state;
    const char *folder = project("[w3dlint]\ngame = bfme\n");
    Scene scene = {0};
    add_texture(node_find(add_model(&scene, "a.w3d"), W3D_MESH), "ab");
    scene_write(&scene, folder);
    assert_contains(assert_exits(shell(folder, "w3dlint a.w3d"), 0).out, "known of the older engines only");
    assert_exits(shell(folder, "w3dlint --game generals a.w3d"), 1);
}

static void notepad_changes_nothing(void **state)
{
    (void)state;
    const char *clean =
        "[w3dlint]\nexclude = Art/Old Stuff/**\n[rules]\npivot/not-finite = error\n[budget]\nfile-size = 1048576\n";
    const char *saved =
        "\xef\xbb\xbf[W3DLint] ; ours\r\n\tEXCLUDE=.\\ART\\Old Stuff\\**  \r\n\r\n# note\r\n[ Rules ]\r\n"
        "  Pivot/Not-Finite = Error ; why\r\n[Budget]\r\n  File-Size = 1 MB";
    assert_string_equal(assert_exits(shell(project(clean), "w3dlint"), 1).out,
                        assert_exits(shell(project(saved), "w3dlint"), 1).out);
}

static void comments_and_quotes_are_no_part_of_a_value(void **state)
{
    (void)state;
    const char *folder = project("#note\n[w3dlint]#ours\nexclude = Art/Old Stuff/**  # the \"old ones\n"
                                 "exclude = \"Tank #2;b\", 'c#.w3d'\n[rules]\npivot/not-finite = \"off\" # why\n");
    write_sample(folder, "Tank #2;b/a.w3d", SAMPLE_ERROR);
    write_sample(folder, "c#.w3d", SAMPLE_ERROR);
    assert_string_equal(assert_exits(shell(folder, "w3dlint"), 0).out, "0 errors, 0 warnings in 1 file.\n");
}

/* Each of these can be repaired, so an exclude that misses one costs its bytes. */
static const char *const protected_files[] = {"old/a.w3d", "retail/deep/b.w3d", "Old Art/c.w3d"};

static const char *protected_project(const char *line)
{
    const char *folder = scratch_folder();
    write_text(folder, "w3dlint.ini", formatted("[w3dlint]\n%s\n", line));
    write_sample(folder, "Art/new.w3d", SAMPLE_CLEAN);
    for (size_t i = 0; i < COUNT_OF(protected_files); i++)
        write_sample(folder, protected_files[i], SAMPLE_REPAIRABLE);
    return folder;
}

static Outcome fix_sparing_all(const char *line, const char *options, int status)
{
    const char *folder = protected_project(line);
    Outcome outcome = assert_exits(shell(folder, "w3dlint --fix %s", options), status);
    for (size_t i = 0; i < COUNT_OF(protected_files); i++)
        assert_true(holds_sample(folder, protected_files[i], SAMPLE_REPAIRABLE));
    return outcome;
}

static void excludes_work_as_people_type_them(void **state)
{
    (void)state;
    const char *const lines[] = {
        "exclude = retail, Old Art/**, old/** // retail copies",
        "exclude = retail, Old Art, old/** //retail copies",
        "// ours\nexclude = Old Art, retail//deep, old// why\n[rules]//none",
        "exclude: \"a ;b\", \"a//b\", 'Old Art', \"old\", \"\", retail",
        "exclude = //server/share/**, //server/more, old, retail/**//b.w3d, Old*",
        formatted("exclude = %05000d, old, retail, Old Art", 0),
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(fix_sparing_all(lines[i], "", 0).out, "in 1 file");
    fix_sparing_all("", "--exclude \"'old/**'\" --exclude '\"retail\"' --exclude 'Old Art/**'", 0);
}

static void a_slip_in_a_path_is_refused_with_its_cause(void **state)
{
    (void)state;
    const char *const slips[][2] = {
        {"old/**#why", "seems to end in a comment"},
        {"old#why", "seems to end in a comment"},
        {"old//why", "seems to end in a comment"},
        {"old -- why", "seems to end in a comment"},
        {"\u201Cold/**\u201D", "has curly quotes"},
        {"\u2018old\u2019", "has curly quotes"},
        {"\x93old\x94", "has curly quotes"},
        {"old/** gone/**", "more than one path"},
        {"old\\**\tretail\\**", "more than one path"},
        {"old/* gone/*", "more than one path"},
        {"gone/ old/", "more than one path"},
        {"gone ./old", "more than one path"},
        {"*.bak *.tmp", "more than one path"},
        {"old retail", "more than one path"},
        {"old retail/deep gone", "more than one path"},
        {"Old Art retail", "more than one path"},
        {"'old/** retail/**'", "more than one path"},
        {"b\xE4r", "not UTF-8"},
        {"old|retail", "more than one path"},
        {"old/** (retail copies)", "more than one path"},
        {"'old' 'retail'", "starts with a quote"},
        {"old/**\u00A0", "no-break space"},
        {"\u00A0old", "no-break space"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const char *typed = slips[i][0];
        const char *lines[] = {formatted("exclude = %s", typed), formatted("base = %s", typed),
                               formatted("baseline = %s", typed), formatted("[per-file-ignores]\n%s = name", typed)};
        for (size_t j = 0; j < COUNT_OF(lines); j++)
            assert_contains(fix_sparing_all(lines[j], "", 2).err, slips[i][1]);
        assert_contains(fix_sparing_all("", formatted("--exclude \"%s\"", typed), 2).err, slips[i][1]);
    }
    assert_contains(fix_sparing_all("exclude = [old, retail]", "", 2).err, "2: '[old' matches nothing, and starts a");
    assert_contains(fix_sparing_all("", "--exclude 'old/** // why'", 2).err, "seems to end in a comment");
    assert_contains(fix_sparing_all("", "--exclude '*.{w3d,ms3d}'", 2).err, "a list in braces");
    assert_contains(fix_sparing_all("exclude = \"old/**, retail/**\"", "", 2).err, "more than one path");
    assert_contains(fix_sparing_all("", "--exclude old,retail", 2).err, "--exclude: 'old,retail' matches nothing");
    assert_contains(
        assert_exits(shell(protected_project(""), "w3dlint --write-manifest m --exclude 'old;retail'"), 2).err,
        "more than one path");
}

static void odd_names_are_no_slips(void **state)
{
    (void)state;
    const char *const absent = "My Mod/Art, Art/Old Art/**, * - Copy.w3d, Art/** (2).w3d, * new.w3d, old#2.w3d, "
                               "Art/#old/**, Bob's Art, [old], Art - Copy, old?retail, \"old #2\", \"'90s\"";
    assert_contains(assert_exits(shell(protected_project(formatted("exclude = %s", absent)), "w3dlint --fix"), 0).out,
                    "4 files");
    const char *const present[] = {"old retail", "a.w3d backup", "old#2", "\u201COld\u201D art", "'90s"};
    for (size_t i = 0; i < COUNT_OF(present); i++) {
        const char *folder = protected_project(formatted("exclude = %s\nbase = Art/%s", present[i], present[i]));
        write_sample(folder, formatted("Art/%s/bad.w3d", present[i]), SAMPLE_ERROR);
        assert_contains(assert_exits(shell(folder, "w3dlint --fix"), 0).out, "4 files");
    }
}

static void an_ignored_glob_may_hold_a_colon(void **state)
{
    (void)state;
    const char *folder = project("[per-file-ignores]\nmod.big:Art/** = pivot\n");
    write_sample(folder, "mod.big/Art/a.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, "w3dlint mod.big/Art"), 0);
}

static void excludes_reach_beyond_the_current_folder(void **state)
{
    (void)state;
    const char *folder = project("");
    write_text(folder, "ci/loose.cfg", "[w3dlint]\nexclude = old.w3d\n");
    assert_exits(shell(folder, "cd ci && w3dlint --exclude Art/Old* ../Art"), 1);
    assert_exits(shell(folder, "cd ci && w3dlint --exclude 'old*' ../Art"), 0);
    assert_exits(shell(folder, "cd ci && w3dlint --exclude '**/deep/**' ../Art"), 0);
    assert_exits(shell(folder, "root=$(pwd -P) && cd ci && w3dlint --exclude \"$root/Art/Old*\" ../Art"), 0);
    assert_exits(shell(folder, "w3dlint --config ci/loose.cfg"), 0);
}

static void a_line_switches_on_a_rule_of_another_game(void **state)
{
    (void)state;
    const char *folder = project("[rules]\nname = on\n");
    Scene scene = {0};
    add_texture(node_find(add_model(&scene, "a.w3d"), W3D_MESH), formatted("%0246d.tga", 0));
    scene_write(&scene, folder);
    assert_exits(shell(folder, "w3dlint a.w3d"), 0);
    write_text(folder, "w3dlint.ini", "[rules]\nname/texture-path-overflow = error\n");
    assert_contains(assert_exits(shell(folder, "w3dlint a.w3d"), 1).out, "[name/texture-path-overflow]");
}

static void an_included_file_takes_its_own_settings(void **state)
{
    (void)state;
    const char *folder = project("");
    write_text(folder, "data/a.ini", "#include \"../parts/b.inc\"\n");
    write_text(folder, "parts/b.inc", "#include \"b.inc\"\n");
    assert_contains(shell(folder, "w3dlint data/a.ini").out, "parts/b.inc:1: warning");
    write_text(folder, "parts/w3dlint.ini", "[rules]\nini = off\n");
    assert_lacks(assert_exits(shell(folder, "w3dlint data/a.ini"), 0).out, "b.inc");
    write_text(folder, "parts/w3dlint.ini", "[rules]\nini = of\n");
    assert_contains(assert_exits(shell(folder, "w3dlint data/a.ini"), 2).err, "parts/w3dlint.ini:2:");
}

static void nothing_is_silently_ignored(void **state)
{
    (void)state;
    const char *const refusals[][2] = {
        {"[w3dlint]\ngmae = any\n", "2: unknown key 'gmae'; the nearest is 'game'"},
        {"[w3dlint]\ngame =\u00A0any\n", "2: '\u00A0any' holds a no-break space"},
        {"[w3dlint]\ngame\u00A0= any\n", "2: 'game\u00A0' holds a no-break space"},
        {"[w3dlint]\ngame = doom\n", "2: the value 'doom' is not one of any|"},
        {"[w3dlint]\ngame = any\ngame = bfme\n", "3: 'game' is set twice"},
        {"[w3dlint]\nbaseline = a\nbaseline = b\n", "3: 'baseline' is set twice"},
        {"[w3dlint]\ngame =\n", "2: 'game' has no value"},
        {"[w3dlint]\n= any\n", "2: the value has no key"},
        {"[w3dlint]\ngame\ngmae = any\n", "2: expected 'key = value'"},
        {"[w3dlint]\ntexture-sources = psd, xcf\n", "2: the value 'xcf'"},
        {"game = any\n", "1: 'game' stands before any section"},
        {"\n[rule]\n", "2: unknown section 'rule'; the nearest is 'rules'"},
        {"[rules\n", "1: expected"},
        {"[rules] pivot = off\n", "1: text follows the section's name"},
        {"[rules]\npivot/cycel = off\n", "2: unknown rule or family 'pivot/cycel'"},
        {"[rules]\npivot = fatal\n", "2: the value 'fatal'"},
        {"[rules]\npivot = on\npivot = off\n", "3: 'pivot' is set twice"},
        {"[per-file-ignores]\n*.w3d = pivot, nmae\n", "2: unknown rule or family 'nmae'"},
        {"[budget]\ntriangle = 1\n", "2: unknown budget 'triangle'"},
        {"[budget]\ntriangles = 8,000\n", "2: the value '8,000' is not a whole number"},
        {"[budget]\nbones = 0\n", "2: the value '0'"},
        {"[budget]\nbones = 1\nbones = 2\n", "3: 'bones' is set twice"},
        {"[w3dlint]\nexclude = a/**;b/**\n", "2: commas separate a list"},
        {"[w3dlint]\nexclude = a/** #old\n", "2: a comment needs a blank after its '#'"},
        {"[w3dlint]\nexclude = \"a/**\n", "2: a quote is not closed"},
        {"[w3dlint]\nexclude = [\"a\"]\n", "2: the value '[\"a\"]' is not a glob"},
        {"[per-file-ignores]\n*.{w3d,ms3d} = name\n", "2: the value '*.{w3d' is not a glob"},
        {"; note\r[rules]\rpivot = off\r", "1: lines end in a carriage return alone"},
        {"[rules]\n<<<<<<< HEAD\npivot = on\n=======\npivot = off\n>>>>>>> art\n", "2: git left a merge conflict"},
    };
    const char *folder = project("");
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        write_text(folder, "w3dlint.ini", refusals[i][0]);
        assert_contains(assert_exits(shell(folder, "w3dlint"), 2).err, formatted("w3dlint.ini:%s", refusals[i][1]));
    }
    static const uint8_t wide[] = {0xFF, 0xFE, ';', 0, '\n', 0};
    write_bytes(folder, "w3dlint.ini", (Bytes){wide, sizeof wide});
    assert_contains(assert_exits(shell(folder, "w3dlint Art/new.w3d"), 2).err,
                    "w3dlint.ini:1: the file holds zero bytes, as UTF-16 does");
    assert_contains(assert_exits(shell(folder, "printf '[rules]\\n\\0' >w3dlint.ini && w3dlint"), 2).err,
                    "w3dlint.ini:2: the line holds a zero byte");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(excludes_hold_however_a_file_is_reached),
        cmocka_unit_test(a_rule_beats_its_family),
        cmocka_unit_test(per_file_ignores_touch_only_their_files),
        cmocka_unit_test(the_nearest_settings_apply),
        cmocka_unit_test(options_replace_the_game),
        cmocka_unit_test(notepad_changes_nothing),
        cmocka_unit_test(comments_and_quotes_are_no_part_of_a_value),
        cmocka_unit_test(excludes_work_as_people_type_them),
        cmocka_unit_test(a_slip_in_a_path_is_refused_with_its_cause),
        cmocka_unit_test(odd_names_are_no_slips),
        cmocka_unit_test(an_ignored_glob_may_hold_a_colon),
        cmocka_unit_test(excludes_reach_beyond_the_current_folder),
        cmocka_unit_test(a_line_switches_on_a_rule_of_another_game),
        cmocka_unit_test(an_included_file_takes_its_own_settings),
        cmocka_unit_test(nothing_is_silently_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
