#include "tests/support/cases.h"

#include <jansson.h>

#include "base/name_map.h"
#include "base/path.h"

enum {
    LARGEST_KEPT_CASE = 256 * 1024
};

static const char *name_of(const Case *tried)
{
    if (!tried->rule)
        return formatted("valid/%s", tried->variant);
    return tried->variant ? formatted("%s--%s", tried->rule, tried->variant) : tried->rule;
}

static const char *options_of(const Case *tried)
{
    return tried->options ? formatted(" %s", tried->options) : "";
}

/* The cases of the program that runs. */
static struct {
    const char *source;
    const Case *items;
    size_t count;
} siblings;

static Scene scene_of(const Case *tried, Build *build)
{
    Scene scene = {0};
    build(&scene);
    scene_text(&scene, "w3dlint.ini",
               tried->settings ? tried->settings : "; Makes this folder a project of its own.\n");
    return scene;
}

static json_t *parsed(Outcome outcome)
{
    json_t *document = outcome.status <= 1 ? json_loads(outcome.out, 0, NULL) : NULL;
    if (!document)
        fail_msg("`%s` exited with %d:\n%s%s", outcome.command, outcome.status, outcome.out, outcome.err);
    return document;
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return formatted("%s", text ? text : "");
}

static const char *unquoted(const json_t *value)
{
    size_t size = json_dumpb(value, NULL, 0, JSON_COMPACT);
    char *text = ARENA_ARRAY(test_arena(), char, size + 1);
    json_dumpb(value, text, size, JSON_COMPACT);
    size_t kept = 0;
    for (size_t i = 0; i <= size; i++) {
        if (text[i] != '"')
            text[kept++] = text[i];
    }
    return text;
}

/* What the JSON report says of one rule. */
typedef struct Verdict {
    size_t findings;
    const char *severity; /* these five of the finding that says what the case expects, or NULL */
    const char *fix;
    const char *advice;
    const char *elements;
    const char *effect;
    const char *path; /* these two of its last finding */
    const char *within;
    json_int_t files;
    json_int_t incomplete;
    const char *report;
} Verdict;

static Outcome run_rule(const Case *tried, const char *folder, const char *options)
{
    return shell(folder, "w3dlint --format json --select %s%s%s", tried->rule, options, options_of(tried));
}

static Verdict verdict_in(const Case *tried, Outcome outcome)
{
    json_t *report = parsed(outcome);
    const json_t *findings = json_object_get(report, "findings");
    Verdict verdict = {.report = outcome.out};
    assert_int_equal(
        json_unpack(report, "{s:{s:I, s:I}}", "summary", "files", &verdict.files, "incomplete", &verdict.incomplete),
        0);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (strcmp(text_at(finding, "rule"), tried->rule) != 0)
            continue;
        verdict.findings++;
        verdict.path = text_at(finding, "path");
        verdict.within = text_at(finding, "within");
        if (tried->says &&
            strstr(formatted("%s: %s", text_at(finding, "object"), text_at(finding, "message")), tried->says)) {
            verdict.severity = text_at(finding, "severity");
            verdict.fix = text_at(finding, "fix");
            verdict.effect = text_at(finding, "effect");
            verdict.advice = text_at(finding, "advice");
            verdict.elements = unquoted(json_object_get(finding, "elements"));
        }
    }
    json_decref(report);
    return verdict;
}

static Verdict verdict_of(const Case *tried, const char *folder, const char *options)
{
    return verdict_in(tried, run_rule(tried, folder, options));
}

static const char *own_severity(const char *rule)
{
    static const char *list;
    list = list ? list : formatted("\n%s", assert_exits(shell("/", "w3dlint --list-rules"), 0).out);
    const char *line = strstr(list, formatted("\n%s ", rule));
    Bytes rest = text_of(line ? line + 1 + strlen(rule) : "");
    return arena_string(test_arena(), text_next_word(&rest));
}

static void assert_holds(const char *folder, const Scene *scene)
{
    FOR_EACH(const SceneFile, file, *scene) {
        if (!bytes_equal(read_bytes(folder, file->name), node_bytes(file->contents)))
            fail_msg("%s does not hold the bytes that it should", file->name);
    }
}

static void try_repair(const Case *tried, const Scene *scene)
{
    const char *folder = scratch_folder();
    scene_write(scene, folder);
    const char *options = tried->repair == REPAIR_SAFE ? " --fix" : " --fix --unsafe-fixes";
    verdict_of(tried, folder, tried->repair == REPAIR_SAFE ? " --fix --dry-run" : " --fix");
    assert_holds(folder, scene);

    Verdict repaired = verdict_of(tried, folder, options);
    if (repaired.findings)
        fail_msg("the finding remains:\n%s", repaired.report);
    assert_contains(verdict_of(tried, folder, options).report, "\"repairs\": []");
    if (tried->restores) {
        Scene restored = scene_of(tried, tried->restores);
        assert_holds(folder, &restored);
    }
}

static void lay_out(const Case *tried, const Scene *scene, const char *folder)
{
    if (tried->committed) {
        Scene earlier = scene_of(tried, tried->committed);
        scene_write(&earlier, folder);
        assert_exits(shell(folder, "git init -q && git add -A && git commit -qm Start && git rm -rq ."), 0);
    }
    scene_write(scene, folder);
    if (tried->committed)
        assert_exits(shell(folder, "git add -A"), 0);
}

/* Whether the folder holds the kind of file, and of top-level chunk, in which the rule found that fault. */
static bool holds_subject_like(const char *folder, Verdict fault)
{
    const char *extension =
        arena_string(test_arena(), path_extension(arena_string(test_arena(), text_before(text_of(fault.path), ':'))));
    const char *files = formatted("find . -type f -iname '*%s' ! -name w3dlint.ini", extension);
    Bytes chunk = text_before(text_of(fault.within), ' ');
    if (!chunk.size || !text_is(text_of(extension), ".w3d"))
        return *assert_exits(shell(folder, "%s", files), 0).out;
    return shell(folder, "%s -exec w3dlint --dump {} ';' | grep -qw %s", files, arena_string(test_arena(), chunk))
               .status == 0;
}

/* Silence proves something only beside a fault that is found. That is either another case's model under the same
 * settings and options, or the same model under another case's. */
static void assert_rule_could_fire(const Case *tried, const char *folder)
{
    FOR_EACH(const Case, sibling, siblings) {
        if (sibling->passes || !sibling->rule || strcmp(sibling->rule, tried->rule) != 0)
            continue;
        if (sibling->build == tried->build)
            return;
        Case witness = *tried;
        witness.build = sibling->build;
        witness.committed = sibling->committed;
        const char *beside = scratch_folder();
        Scene scene = scene_of(&witness, witness.build);
        lay_out(&witness, &scene, beside);
        Outcome outcome = run_rule(&witness, beside, "");
        Verdict fault = outcome.status <= 1 ? verdict_in(&witness, outcome) : (Verdict){0};
        if (fault.findings && (tried->other_subject || holds_subject_like(folder, fault)))
            return;
    }
    fail_msg("silence proves nothing here: add a case of %s to this program that fires on the same kind of object with "
             "the same settings and options, or on this very model with others",
             tried->rule);
}

static void try_rule(const Case *tried, const Scene *scene, const char *folder)
{
    static const char *const fixes[] = {[REPAIR_NONE] = "", [REPAIR_SAFE] = "safe", [REPAIR_UNSAFE] = "unsafe"};
    Verdict verdict = verdict_of(tried, folder, "");
    if (tried->passes) {
        if (verdict.findings || !strstr(verdict.report, "\"findings\": []"))
            fail_msg("there should be no finding:\n%s", verdict.report);
        /* A case about a damaged file names the damage with --ignore. */
        if (!verdict.files || (verdict.incomplete && !strstr(options_of(tried), "--ignore ")))
            fail_msg("the rule is silent because its files were not checked:\n%s", verdict.report);
        assert_rule_could_fire(tried, folder);
        return;
    }
    if (!verdict.severity) {
        fail_msg("no finding of %s says \"%s\":\n%s", tried->rule, tried->says ? tried->says : "", verdict.report);
        return;
    }
    assert_string_equal(verdict.severity, tried->severity ? severity_name(tried->severity) : own_severity(tried->rule));
    assert_string_equal(verdict.fix, fixes[tried->repair]);
    if (tried->advises)
        assert_contains(verdict.advice, tried->advises);
    if (tried->effect)
        assert_string_equal(verdict.effect, tried->effect);
    if (tried->elements)
        assert_contains(verdict.elements, tried->elements);
    if (tried->repair)
        try_repair(tried, scene);
}

/* The report of a plain run, so that a reader sees what else the case sets off. */
static void write_report(const Case *tried, const char *folder)
{
    Outcome outcome = shell(folder, "w3dlint%s", options_of(tried));
    if (tried->rule && !tried->passes && !strstr(outcome.out, formatted("[%s]", tried->rule)))
        outcome = shell(folder, "w3dlint --select %s%s", tried->rule, options_of(tried));
    assert_in_range(outcome.status, 0, 1);
    write_text(folder, "expected.txt", formatted("$ %s\n%s", outcome.command, outcome.out));
}

/* The programs run side by side, and two that shared a folder would overwrite each other's files. */
static void claim_name(const char *name)
{
    Outcome owner =
        shell(build_folder(),
              "link='corpus-owners/%s' && mkdir -p \"${link%%/*}\" && { ln -s %s \"$link\"; readlink \"$link\"; }",
              name, siblings.source);
    if (!text_is(text_trim(text_of(assert_exits(owner, 0).out)), siblings.source))
        fail_msg("give this case another variant: the name %s is taken by %s", name, owner.out);
}

static void try_case(void **state)
{
    const Case *tried = *state;
    Scene scene = scene_of(tried, tried->build);
    size_t size = 0;
    FOR_EACH(const SceneFile, file, scene)
        size += node_bytes(file->contents).size;

    const char *kept = formatted("%s/corpus/%s", build_folder(), name_of(tried));
    const char *folder = size <= LARGEST_KEPT_CASE && !tried->committed ? kept : scratch_folder();
    claim_name(name_of(tried));
    assert_exits(shell("/", "rm -rf '%s'", kept), 0);
    lay_out(tried, &scene, folder);
    write_report(tried, folder);
    if (folder != kept)
        write_text(kept, "expected.txt",
                   formatted("# %s: the tests build it.\n%s",
                             tried->committed ? "A git repository" : "Too large to keep",
                             read_text(folder, "expected.txt")));

    if (tried->rule)
        try_rule(tried, &scene, folder);
    else
        assert_lacks(assert_exits(shell(folder, "w3dlint --fail-on warning%s", options_of(tried)), 0).out, " 0 files");
    if (folder == kept && !tried->settings)
        assert_int_equal(remove(formatted("%s/w3dlint.ini", kept)), 0);
}

int run_cases(const char *name, const Case *cases, size_t count)
{
    struct CMUnitTest *tests = ARENA_ARRAY(test_arena(), struct CMUnitTest, count);
    Case *copies = ARENA_ARRAY(test_arena(), Case, count);
    siblings.source = path_name(name);
    siblings.items = cases;
    siblings.count = count;
    NameMap names = {0};
    for (size_t i = 0; i < count; i++) {
        copies[i] = cases[i];
        tests[i] = (struct CMUnitTest){.name = name_of(&cases[i]), .test_func = try_case, .initial_state = &copies[i]};
        if (name_map_add(&names, test_arena(), text_of(tests[i].name), &copies[i])) {
            print_error("two cases are named %s: give one a variant\n", tests[i].name);
            return 1;
        }
    }
    return _cmocka_run_group_tests(name, tests, count, NULL, NULL);
}
