/* The command line: what is refused, what is shown, and what fails a run. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char *one_of_each(void)
{
    const char *folder = scratch_folder();
    write_sample(folder, "info.w3d", SAMPLE_INFO);
    write_sample(folder, "warning.w3d", SAMPLE_WARNING);
    write_sample(folder, "error.w3d", SAMPLE_ERROR);
    return folder;
}

static void bad_options_are_refused_with_their_cause(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"--frobnicate", "unknown option '--frobnicate'"},
        {"--fromat=json", "unknown option '--fromat=json'; the nearest is '--format'"},
        {"-select pivot", "the nearest is '--select'"},
        {"--fix=yes", "--fix takes no value"},
        {"-Z", "unknown option '-Z'"},
        {"--format", "--format needs a value"},
        {"--format xml", "it takes text|junit|json|sarif|github|gitlab|html|markdown, not 'xml'"},
        {"--output ''", "it takes FILE"},
        {"--report junit", "it takes FORMAT=FILE"},
        {"--report xml=a", "the format in 'xml=a'"},
        {"--game doom", "not 'doom'"},
        {"--ms3d-target maya", "not 'maya'"},
        {"--min-severity never", "not 'never'"},
        {"--fail-on fatal", "not 'fatal'"},
        {"--color pink", "not 'pink'"},
        {"-j 0", "a number from 1"},
        {"-j two", "a number from 1"},
        {"--select pivot/cycel", "the nearest is 'pivot/cycle'"},
        {"--ignore ,", "names no rule"},
        {"--explain pivots", "the nearest is 'pivot'"},
        {"--explain green", "A symptom will do too: pink, invisible, crash, desync"},
        {"--unsafe-fixes", "needs --fix"},
        {"--dry-run", "needs --fix"},
        {"--fix --staged", "cannot go with --staged"},
        {"--fix --compare a b", "cannot go with --fix"},
        {"--compare a", "takes two paths"},
        {"--config a --no-config", "cannot go with"},
        {"--baseline a --no-baseline", "cannot go with"},
        {"--list-rules --dump a", "cannot follow --list-rules"},
        {"--list-rules --format junit", "only as text or json"},
        {"--list-rules --report json=a", "cannot go with --report"},
        {"--dump a b", "takes no further path"},
        {"--dump absent.w3d", "absent.w3d: No such file"},
        {"--game \"$(printf 'a\\033[2J')\"", "not 'a\\x1b[2J'"},
    };
    const char *folder = one_of_each();
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        Outcome outcome = assert_exits(shell(folder, "w3dlint %s", refusals[i][0]), 2);
        assert_contains(outcome.err, refusals[i][1]);
        assert_string_equal(outcome.out, "");
    }
}

static void only_errors_fail_by_default(void **state)
{
    (void)state;
    const char *folder = one_of_each();
    assert_contains(assert_exits(shell(folder, "w3dlint"), 1).out, "1 error, 1 warning in 2 of 3 files.");
    assert_contains(assert_exits(shell(folder, "w3dlint warning.w3d"), 0).out, "[pivot/not-finite]");
    assert_string_equal(assert_exits(shell(folder, "w3dlint info.w3d"), 0).out, "0 errors, 0 warnings in 1 file.\n");
    assert_exits(shell(folder, "w3dlint --fail-on never"), 0);
    assert_exits(shell(folder, "w3dlint warning.w3d --fail-on warning"), 1);
}

static void what_fails_the_run_is_always_shown(void **state)
{
    (void)state;
    const char *folder = one_of_each();
    assert_lacks(assert_exits(shell(folder, "w3dlint --min-severity error"), 1).out, "pivot/not-finite");
    assert_contains(shell(folder, "w3dlint --min-severity info").out, "[pivot/root-transform]");
    assert_contains(assert_exits(shell(folder, "w3dlint --min-severity error --fail-on info info.w3d"), 1).out,
                    "[pivot/root-transform]");
}

static void select_shows_any_severity_and_ignore_beats_it(void **state)
{
    (void)state;
    const char *folder = one_of_each();
    assert_contains(assert_exits(shell(folder, "w3dlint --select pivot/root-transform"), 0).out,
                    "0 errors, 0 warnings, 1 info in 1 of 3 files.");
    assert_contains(shell(folder, "w3dlint --select name,PIVOT --ignore pivot/not-finite").out,
                    "1 error, 0 warnings, 1 info");
    assert_contains(shell(folder, "w3dlint --select pivot/not-finite --ignore pivot").out,
                    "0 errors, 0 warnings in 3 files");
}

static void rules_can_be_looked_up(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    assert_contains(assert_exits(shell(folder, "w3dlint --list-rules"), 0).out, "A bone is its own ancestor");
    assert_contains(shell(folder, "w3dlint --list-rules --format json").out, "\"id\": \"pivot/cycle\"");
    assert_contains(shell(folder, "w3dlint --list-rules --format json").out, "\"effect\": \"gameplay\"");
    const char *explanation = assert_exits(shell(folder, "w3dlint --explain pivot/cycle"), 0).out;
    assert_contains(explanation, "pivot/cycle (error; effect: crash)");
    assert_contains(explanation, "Simple_Evaluate_Pivot");
    assert_contains(explanation, "`--fix` cannot repair this.");
    assert_contains(shell(folder, "w3dlint --explain pivot").out, "`w3dlint --fix --unsafe-fixes` normalises");
    assert_contains(assert_exits(shell(folder, "w3dlint --help"), 0).out, "  -o, --output FILE ");
    assert_contains(assert_exits(shell(folder, "w3dlint --version"), 0).out, "w3dlint 1.");
}

static void quiet_prints_nothing_for_clean_art(void **state)
{
    (void)state;
    Outcome outcome = assert_exits(shell(one_of_each(), "w3dlint -q info.w3d"), 0);
    assert_string_equal(outcome.out, "");
    assert_string_equal(outcome.err, "");
}

static void colour_is_for_terminals_or_on_request(void **state)
{
    (void)state;
    const char *folder = one_of_each();
    assert_lacks(assert_exits(shell(folder, "w3dlint"), 1).out, "\x1b");
    assert_contains(shell(folder, "w3dlint --color always --report text=plain.txt").out, "\x1b[1;31merror:");
    assert_lacks(read_text(folder, "plain.txt"), "\x1b");
}

static void statistics_count_by_rule(void **state)
{
    (void)state;
    const char *folder = one_of_each();
    write_sample(folder, "other.w3d", SAMPLE_ERROR);
    assert_contains(shell(folder, "w3dlint --statistics").out, "rule\n       2       2  pivot/parent-out-of-range");
    assert_contains(shell(folder, "w3dlint --statistics --format json").out, "\"findings\": 2,");
}

static void a_symptom_lists_its_rules(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    const char *pink = assert_exits(shell(folder, "w3dlint --explain pink"), 0).out;
    assert_contains(pink, "texture/missing");
    assert_lacks(pink, "pivot/cycle");
    assert_string_equal(shell(folder, "w3dlint --explain Magenta").out, pink);
    assert_contains(shell(folder, "w3dlint --explain desync").out, "change/logic-bone");

    const char *invisible = shell(folder, "w3dlint --explain invisible").out;
    assert_contains(invisible, "mesh/wrong-bounds");
    assert_contains(strstr(invisible, "Other causes"), "file/empty");
    assert_lacks(invisible, "texture/missing");
    const char *rarer_crashes = strstr(shell(folder, "w3dlint --explain crash").out, "Other causes");
    assert_contains(rarer_crashes, "index/skin-bone");
    assert_lacks(rarer_crashes, "material/too-many-passes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_symptom_lists_its_rules),
        cmocka_unit_test(bad_options_are_refused_with_their_cause),
        cmocka_unit_test(only_errors_fail_by_default),
        cmocka_unit_test(what_fails_the_run_is_always_shown),
        cmocka_unit_test(select_shows_any_severity_and_ignore_beats_it),
        cmocka_unit_test(rules_can_be_looked_up),
        cmocka_unit_test(quiet_prints_nothing_for_clean_art),
        cmocka_unit_test(colour_is_for_terminals_or_on_request),
        cmocka_unit_test(statistics_count_by_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
