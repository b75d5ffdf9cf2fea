/* The shell steps of the CI templates, run in clones such as each service makes. apt-get does nothing here, and make
 * "builds" a script that notes its arguments and runs the program under test. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

#define COMMIT "git add -A && git commit -q -m change"
#define FAULT "pivot/parent-out-of-range"
#define TARGET_BRANCH "v1;$(touch${IFS}pwned)"
#define NO_COMMIT "0000000000000000000000000000000000000000"
#define LOST_COMMIT "1234567890123456789012345678901234567890"

/* Debian's pre-commit brings this Python, and its YAML parser. */
#define FROM_YAML(lines)                                                                                               \
    "/usr/bin/python3 -c 'import sys, yaml; file = yaml.safe_load(sys.stdin); print(*" lines ", sep=\"\\n\")'"

/* A step with a condition of its own runs after a failure too, as a trap does. */
#define GITHUB_STEPS                                                                                                   \
    FROM_YAML("sorted(((\"trap %r EXIT\" if \"if\" in step else \"%s\") % step[\"run\"] for step in "                  \
              "file[\"jobs\"][\"w3dlint\"][\"steps\"] if \"run\" in step), key=lambda step: step[:4] != \"trap\")")

typedef struct Service {
    const char *template;
    const char *extract; /* its shell steps, from standard input */
    const char *target_variable;
    const char *reports;
} Service;

static const Service services[] = {
    {"github.yml", GITHUB_STEPS, "TARGET", "w3dlint.txt w3dlint.sarif w3dlint.html ../summary"},
    {"gitlab.yml", FROM_YAML("file[\"w3dlint\"][\"before_script\"] + file[\"w3dlint\"][\"script\"]"),
     "CI_MERGE_REQUEST_DIFF_BASE_SHA", "w3dlint.xml w3dlint-quality.json w3dlint.md w3dlint.html"},
    {"Jenkinsfile", "sed -n \"/sh '''/,/'''/{/'''/!p}\"", "CHANGE_TARGET", "w3dlint.xml w3dlint.md w3dlint.html"},
};

/* In origin/, the branch "feature" breaks a model, and the target branch has moved on since the tag "fork". */
static int set_up(void **state)
{
    const char *top = scratch_folder();
    *state = (void *)top;
    write_text(top, "bin/apt-get", "#!/bin/sh\n");
    write_text(top, "bin/make",
               "#!/bin/sh\nfor folder; do :; done\nmkdir \"$folder/build\"\n"
               "cp \"$(dirname \"$0\")/noting\" \"$folder/build/w3dlint\"\n");
    write_text(top, "bin/noting", "#!/bin/sh\necho \"$@\" >arguments\nexec w3dlint \"$@\"\n");
    assert_exits(
        shell(top, "chmod +x bin/* && git init -q -b main tool && cd tool && cp -R \"$SOURCE/ci\" . && " COMMIT), 0);

    const char *origin = formatted("%s/origin", top);
    write_sample(origin, "a.w3d", SAMPLE_CLEAN);
    assert_exits(shell(origin, "git init -q -b '" TARGET_BRANCH
                               "' && git lfs install --local && git lfs track '*.w3d' && " COMMIT
                               " && git tag fork && touch later && " COMMIT " && git checkout -q -b feature fork"),
                 0);
    write_sample(origin, "a.w3d", SAMPLE_ERROR);
    assert_exits(shell(origin, COMMIT), 0);
    return 0;
}

/* The clone holds LFS pointers only. Returns the arguments that w3dlint got. */
static const char *run_job(const char *top, const Service *service, const char *clone_options, const char *target)
{
    const char *job = scratch_folder();
    Outcome outcome = shell(
        job,
        "%s <\"$SOURCE/ci/templates/%s\" >steps && git clone -q %s 'file://%s/origin' work && cd work &&"
        " PATH='%s/bin':$PATH W3DLINT_URL='file://%s/tool' W3DLINT_REF=main"
        " GITHUB_STEP_SUMMARY=../summary RUNNER_TEMP='%s' TMPDIR='%s' %s='%s' sh -e ../steps",
        service->extract, service->template, clone_options, top, top, top, job, job, service->target_variable, target);
    assert_contains(assert_exits(outcome, 1).out, FAULT);
    assert_exits(shell(job,
                       "cd work && for report in %s; do grep -q " FAULT " $report || exit; done && ! test -e pwned",
                       service->reports),
                 0);
    return read_text(job, "work/arguments");
}

static void the_merge_base_is_passed_and_a_failure_is_published(void **state)
{
    const char *top = *state;
    const char *fork = assert_exits(shell(top, "fork=$(git -C origin rev-parse fork) && printf %%s $fork"), 0).out;
    const char *against = formatted("--against %s ", fork);
    for (size_t i = 0; i < COUNT_OF(services); i++)
        assert_contains(run_job(top, &services[i], "", TARGET_BRANCH), against);
    assert_contains(run_job(top, services, "--depth 1", TARGET_BRANCH), against);
    assert_contains(run_job(top, services, "--depth 1", fork), against);
}

static void without_a_merge_base_the_models_are_still_checked(void **state)
{
    for (size_t i = 0; i < COUNT_OF(services); i++)
        assert_lacks(run_job(*state, &services[i], "--depth 1", ""), "--against");
    assert_lacks(run_job(*state, services, "", NO_COMMIT), "--against");
    assert_lacks(run_job(*state, services, "", LOST_COMMIT), "--against");
}

/* The target branch's model is sound, so only the gate itself can fail. */
static Outcome run_gate(const char *top, const char *clone_options, const char *preparation, const char *target)
{
    const char *job = scratch_folder();
    Outcome outcome = shell(job,
                            "cp -R '%s/tool' tool && '%s/bin/make' tool && git clone -q -b '" TARGET_BRANCH
                            "' %s 'file://%s/origin' work"
                            " && cd work && %s && sh ../tool/ci/templates/gate '%s' --report junit=../report.xml",
                            top, top, clone_options, top, preparation, target);
    assert_contains(read_text(job, "report.xml"), "a.w3d");
    return outcome;
}

#define FETCHED "git lfs install --local >/dev/null && git lfs pull"
#define OFFLINE " && git remote set-url origin \"file://$PWD/gone\""

static void a_gate_that_could_not_look_fails(void **state)
{
    static const char *const tries[][4] = {
        {"", FETCHED " && export GIT_TEST_ASSUME_DIFFERENT_OWNER=1", "feature", "cannot read a commit"},
        {"", FETCHED " && rm -rf .git", "", "cannot read a commit"},
        {"--depth 1", FETCHED OFFLINE, "feature", "could not fetch the history"},
        {"", FETCHED OFFLINE, LOST_COMMIT, "could not fetch the history"},
        {"", FETCHED, "no-such-branch", "could not fetch the history"},
        {"", FETCHED " && rm -r .git/lfs" OFFLINE, "", "could not fetch everything from Git LFS"},
    };
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        assert_contains(assert_exits(run_gate(*state, tries[i][0], tries[i][1], tries[i][2]), 2).err, tries[i][3]);
    assert_exits(run_gate(*state, "--depth 1", "true", "feature"), 0);
    assert_contains(assert_exits(run_gate(*state, "", "true", LOST_COMMIT), 0).err, "found no merge base");
    const char *unrelated = "git branch other $(git commit-tree -m other HEAD^{tree})";
    assert_contains(assert_exits(run_gate(*state, "", unrelated, "other"), 0).err, "found no merge base");
}

/* W3DLINT_URL is not set, so nothing could be compiled. */
static Outcome run_released(const char *top, const Service *service, const char *checksum)
{
    return shell(scratch_folder(),
                 "%s <\"$SOURCE/ci/templates/%s\" >steps && git clone -q 'file://%s/origin' work && cd work &&"
                 " PATH='%s/bin':$PATH W3DLINT_ARCHIVE='file://%s/release.tar.gz' W3DLINT_SHA256=%s"
                 " GITHUB_STEP_SUMMARY=../summary RUNNER_TEMP=$PWD/.. TMPDIR=$PWD/.. sh -e ../steps",
                 service->extract, service->template, top, top, top, checksum);
}

static void a_released_program_runs_only_if_its_checksum_fits(void **state)
{
    const char *top = *state;
    const char *checksum =
        assert_exits(shell(top, "mkdir -p built/libraries/notices && cp bin/noting built/w3dlint && top=$PWD &&"
                                " cd \"$SOURCE\" && sh ci/packaging/make-archive \"$top/built\" \"$top/release.tar.gz\""
                                " && sha256sum <\"$top/release.tar.gz\" | head -c 64"),
                     0)
            .out;
    for (size_t i = 0; i < COUNT_OF(services); i++) {
        assert_contains(assert_exits(run_released(top, &services[i], checksum), 1).out, FAULT);
        Outcome refused = assert_exits(run_released(top, &services[i], formatted("%064d", 0)), 1);
        assert_contains(refused.out, "archive: FAILED");
        assert_lacks(refused.out, FAULT);
    }
}

static void an_unset_url_is_named(void **state)
{
    for (size_t i = 0; i < COUNT_OF(services); i++) {
        Outcome outcome = shell(scratch_folder(),
                                "%s <\"$SOURCE/ci/templates/%s\" | PATH='%s/bin':$PATH TMPDIR=$PWD W3DLINT_URL= sh -e",
                                services[i].extract, services[i].template, (const char *)*state);
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, "W3DLINT_URL: set it in");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_merge_base_is_passed_and_a_failure_is_published),
        cmocka_unit_test(without_a_merge_base_the_models_are_still_checked),
        cmocka_unit_test(a_gate_that_could_not_look_fails),
        cmocka_unit_test(a_released_program_runs_only_if_its_checksum_fits),
        cmocka_unit_test(an_unset_url_is_named),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
