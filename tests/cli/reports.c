/* The formats, and where they are written. */
#include <jansson.h>

#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char *art(void)
{
    const char *folder = scratch_folder();
    write_sample(folder, "art/clean.w3d", SAMPLE_CLEAN);
    write_sample(folder, "art/warning.w3d", SAMPLE_WARNING);
    write_sample(folder, "art/worse.w3d", SAMPLE_WORSE);
    write_text(folder, ".git/HEAD", "");
    return folder;
}

static const char *xpath(const char *folder, const char *query)
{
    return arena_string(
        test_arena(), text_trim(text_of(assert_exits(shell(folder, "xmllint --xpath '%s' report.xml", query), 0).out)));
}

/* A line for each case: its name, then the kind and the message of each result. */
static const char *as_junitparser_reads_it(const char *folder)
{
    static const char script[] =
        "from junitparser import JUnitXml\n"
        "for suite in JUnitXml.fromfile(\"report.xml\"):\n"
        "    for case in suite:\n"
        "        print(case.name, *(f\"{type(r).__name__}: {r.message}\" for r in case.result))";
    return assert_exits(shell(folder, "/usr/bin/python3 -X utf8 -c '%s'", script), 0).out;
}

static json_t *json_of(const char *text)
{
    json_t *document = json_loads(text, 0, NULL);
    assert_non_null(document);
    return document;
}

static void text_says_what_where_and_what_to_do(void **state)
{
    (void)state;
    assert_string_equal(shell(art(), "w3dlint art/worse.w3d").out,
                        "art/worse.w3d: error: skeleton WORSE: bone BODY (1) has parent 9, but there are only 3 bones "
                        "(and 1 more) [pivot/parent-out-of-range]\n"
                        "  at byte 0x78 in HIERARCHY > PIVOTS\n"
                        "  The game follows a wild pointer when it creates the model, and usually crashes. Export the "
                        "skeleton again.\n\n"
                        "1 error, 0 warnings in 1 of 1 file.\n");
}

static void json_has_the_promised_fields(void **state)
{
    (void)state;
    json_t *report = json_of(shell(art(), "w3dlint --format json art").out);
    int schema = 0, files = 0, errors = 0, warnings = 0, infos = 1, fixed = 1, offset = 0;
    const char *path = "", *rule = "", *severity = "", *object = "", *message = "";
    assert_int_equal(
        0, json_unpack(report, "{s:i, s:{s:i, s:i, s:i, s:i, s:i}, s:[{}, {s:s, s:s, s:s, s:s, s:i, s:n, s:s, s:n}!]}",
                       "schema", &schema, "summary", "files", &files, "errors", &errors, "warnings", &warnings, "infos",
                       &infos, "fixed", &fixed, "findings", "path", &path, "rule", &rule, "severity", &severity,
                       "object", &object, "offset", &offset, "line", "message", &message, "fix"));
    assert_string_equal(formatted("%d: %d %d %d %d %d", schema, files, errors, warnings, infos, fixed), "1: 3 1 1 0 0");
    assert_string_equal(formatted("%s %s %s %s %d", path, rule, severity, object, offset),
                        "art/worse.w3d pivot/parent-out-of-range error skeleton WORSE 120");
    assert_contains(message, "has parent 9");
    json_decref(report);
}

static void junit_has_one_case_a_file(void **state)
{
    (void)state;
    const char *folder = art();
    assert_string_equal(assert_exits(shell(folder, "w3dlint --format junit -o report.xml art"), 1).out, "");
    assert_string_equal(
        xpath(folder, "concat(count(//testcase), //testsuite/@tests, count(//failure), //testsuite/@failures)"),
        "3311");
    assert_contains(xpath(folder, "string(//testcase[@name=\"art/worse.w3d\"]/failure/@message)"), "has parent 9");
    assert_contains(xpath(folder, "string(//testcase[@name=\"art/worse.w3d\"]/failure)"), "has parent 9");
    assert_contains(xpath(folder, "string(//testcase[@name=\"art/warning.w3d\"]/system-out)"), "pivot/not-finite");
    assert_contains(as_junitparser_reads_it(folder), "art/clean.w3d\nart/warning.w3d\nart/worse.w3d Failure: ");

    assert_exits(shell(folder, "w3dlint --fail-on warning --report junit=report.xml art absent absent"), 2);
    assert_string_equal(xpath(folder, "concat(count(//failure), count(//error), //testsuite/@errors)"), "211");
}

static void services_get_paths_from_the_repository_and_the_worst_first(void **state)
{
    (void)state;
    const char *folder = art();
    const char *commands = shell(folder, "cd art && w3dlint --format github").out;
    assert_true(
        text_starts_with(text_of(commands), "::error file=art/worse.w3d,line=1,title=pivot/parent-out-of-range::"));
    assert_contains(commands, "\n::warning file=art/warning.w3d,");
    assert_contains(commands, "\n1 error, 1 warning in 2 of 3 files.\n");

    json_t *issues = json_of(shell(folder, "w3dlint --format gitlab ./art").out);
    const char *description = "", *name = "", *fingerprint = "", *severity = "", *path = "";
    int line = 0;
    assert_int_equal(0, json_unpack(issues, "[{s:s, s:s, s:s, s:s, s:{s:s, s:{s:i}}}]", "description", &description,
                                    "check_name", &name, "fingerprint", &fingerprint, "severity", &severity, "location",
                                    "path", &path, "lines", "begin", &line));
    assert_string_equal(formatted("%s %s %s %d", name, severity, path, line),
                        "pivot/parent-out-of-range critical art/worse.w3d 1");

    write_sample(folder, "art/worse.w3d", SAMPLE_ERROR);
    const char *sarif = shell(folder, "w3dlint --format sarif \"$PWD/art\"").out;
    assert_contains(sarif, formatted("\"w3dlintFinding/v1\": \"%s\"", fingerprint));
    assert_lacks(sarif, "primaryLocationLineHash");
    assert_contains(sarif, "\"uri\": \"art/worse.w3d\"");
    assert_contains(sarif, "\"byteOffset\": 120");
    json_decref(issues);
}

static void hostile_names_stay_text(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Scene scene = {0};
    Node *file = add_model(&scene, "a.w3d");
    add_bone(node_find(file, W3D_HIERARCHY), "\x1b[2J\xff<&\"]]>\n::%", 9, (Vec3){0, 0, 0});
    write_bytes(folder, "::stop-commands::x,\xc3\xa9\xfe\n%.w3d", node_bytes(file));
    Outcome outcome = shell(folder, "w3dlint --report junit=report.xml --report json=json --report sarif=sarif "
                                    "--report gitlab=gitlab --report github=github");
    assert_contains(
        assert_exits(outcome, 1).out,
        "./::stop-commands::x,\xc3\xa9\\xfe\\x0a%.w3d: error: skeleton A: bone \\x1b[2J\\xff<&\"]]>\\x0a::% (2)");
    assert_contains(xpath(folder, "string(//failure)"), "\\x1b[2J\\xff<&\"]]>");
    const char *cases = as_junitparser_reads_it(folder);
    assert_contains(cases, "::stop-commands::x,\xc3\xa9\\xfe\\x0a%.w3d Failure: ");
    assert_contains(cases, "bone \\x1b[2J\\xff<&\"]]>\\x0a::% (2)");
    assert_contains(read_text(folder, "github"),
                    "::error file=%3A%3Astop-commands%3A%3Ax%2C\xc3\xa9\\xfe\\x0a%25.w3d,");
    assert_contains(read_text(folder, "sarif"), "\"%3A%3Astop-commands%3A%3Ax%2C%C3%A9%FE%0A%25.w3d\"");
    json_decref(json_of(read_text(folder, "json")));
    json_decref(json_of(read_text(folder, "sarif")));
    json_decref(json_of(read_text(folder, "gitlab")));
}

static void an_output_never_destroys_art(void **state)
{
    (void)state;
    const char *folder = art();
    write_sample(folder, "model.bin", SAMPLE_CLEAN);
    write_text(folder, "kept.json", "{\"w3dlint-baseline\": 1, \"findings\": []}");
    assert_exits(shell(folder, "ln -s art/clean.w3d link.xml"), 0);
    static const char *const attempts[] = {
        "-o art/*.w3d",
        "-o new.DDS art",
        "--report json=mod.big art",
        "-o Always.DAT art",
        "-o states.inc art",
        "-o link.xml art",
        "-o ./model.bin model.bin",
        "--write-baseline art/clean.w3d art",
        "--list-rules -o art/clean.w3d",
        "--dump model.bin -o model.bin",
        "-o a --report json=./a art",
        "--baseline kept.json -o kept.json art",
        "-o w3dlint.ini art",
    };
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        assert_contains(assert_exits(shell(folder, "w3dlint %s", attempts[i]), 2).err, "refusing to write");
    assert_true(holds_sample(folder, "art/clean.w3d", SAMPLE_CLEAN));
    assert_true(holds_sample(folder, "model.bin", SAMPLE_CLEAN));
}

static void devices_and_pipes_are_written_to(void **state)
{
    (void)state;
    const char *folder = art();
    assert_exits(shell(folder, "w3dlint -o /dev/null --report json=/dev/null art; [ $? = 1 ] && [ -c /dev/null ]"), 0);
    assert_contains(shell(folder, "mkfifo pipe; cat pipe & w3dlint -o pipe art; wait").out, "1 error");
    assert_contains(shell(folder, "w3dlint -o /dev/stdout art").out, "1 error");
    assert_contains(assert_exits(shell(folder, "w3dlint art >/dev/full"), 2).err, "No space left");
    assert_contains(assert_exits(shell(folder, "w3dlint -o absent/report.txt art"), 2).err,
                    "the report cannot be written");
}

static void a_closed_pipe_ends_the_run_quietly(void **state)
{
    (void)state;
    /* The reader opens the pipe and has closed it before the program starts. */
    Outcome outcome = shell(art(), "mkfifo pipe; : <pipe & exec 3>pipe; wait; w3dlint art >&3");
    assert_string_equal(assert_exits(outcome, 1).err, "");
}

static void an_output_replaces_only_its_like(void **state)
{
    (void)state;
    const char *folder = art();
    assert_exits(shell(folder, "printf 'CkMp\\1\\0\\0\\0' >alpine.map && echo mine >notes && "
                               "printf '\\377\\376a\\0' >wide && w3dlint --write-manifest names art"),
                 0);
    const char *before = shell(folder, "cksum alpine.map notes names").out;
    static const char *const attempts[] = {
        "-o alpine.map",          "--report json=alpine.map", "-o names",
        "--write-manifest notes", "--write-baseline notes",   "--write-baseline alpine.map"};
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        assert_exits(shell(folder, "w3dlint %s art", attempts[i]), 2);
    assert_string_equal(shell(folder, "cksum alpine.map notes names").out, before);
    assert_exits(shell(folder, "w3dlint --write-manifest names art && w3dlint -o wide art/clean.w3d && "
                               "w3dlint -o wide art/clean.w3d"),
                 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_says_what_where_and_what_to_do),
        cmocka_unit_test(json_has_the_promised_fields),
        cmocka_unit_test(junit_has_one_case_a_file),
        cmocka_unit_test(services_get_paths_from_the_repository_and_the_worst_first),
        cmocka_unit_test(hostile_names_stay_text),
        cmocka_unit_test(an_output_never_destroys_art),
        cmocka_unit_test(devices_and_pipes_are_written_to),
        cmocka_unit_test(a_closed_pipe_ends_the_run_quietly),
        cmocka_unit_test(an_output_replaces_only_its_like),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
