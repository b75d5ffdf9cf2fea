/* --init, in real repositories and with real commits. */
#include "tests/support/samples.h"
#include "tests/support/test.h"

#define COMMIT "git add -A && git commit -q --allow-empty -m change"
#define STATE "find . -type f -exec cksum {} + | sort"
#define OWN_HOOK(body) "printf '#!/bin/sh\\n" body "\\n' >.git/hooks/pre-commit && chmod +x .git/hooks/pre-commit"
#define HOOK ".git/hooks/pre-commit"

/* A mod with an old fault, and nothing committed. */
static const char *mod(const char *commands)
{
    const char *folder = formatted("%s/my art & more!", scratch_folder());
    write_sample(folder, "Art/OLD.W3D", SAMPLE_ERROR);
    write_text(folder, "Data/tank.ini", "Object Tank\n  SubdualDamageCap = 200\nEnd\n");
    assert_exits(shell(folder, "git init -q && %s", commands), 0);
    return folder;
}

/* Shows too that a dry run before it and a second run after it change nothing. */
static const char *init(const char *folder, const char *options)
{
    const char *before = shell(folder, STATE).out;
    assert_lacks(assert_exits(shell(folder, "w3dlint --init --dry-run %s", options), 0).out, "Wrote");
    assert_string_equal(shell(folder, STATE).out, before);
    const char *out = assert_exits(shell(folder, "w3dlint --init %s", options), 0).out;
    const char *after = shell(folder, STATE).out;
    assert_lacks(assert_exits(shell(folder, "w3dlint --init %s", options), 0).out, "Wrote");
    assert_string_equal(shell(folder, STATE).out, after);
    return out;
}

static void assert_gated(const char *folder)
{
    assert_exits(shell(folder, COMMIT), 0);
    Bytes whole = sample_bytes("cut.w3d", SAMPLE_CLEAN);
    write_bytes(folder, "Art/cut.w3d", bytes_slice(whole, 0, whole.size / 2));
    assert_contains(assert_exits(shell(folder, COMMIT), 1).err, "chunk/truncated");
    assert_exits(shell(folder, "git rm -qf Art/cut.w3d"), 0);
}

static void assert_refused(const char *folder, const char *options, const char *cause)
{
    const char *before = shell(folder, STATE).out;
    assert_contains(assert_exits(shell(folder, "w3dlint --init %s", options), 2).err, cause);
    assert_string_equal(shell(folder, STATE).out, before);
}

static void write_textured(const char *folder, const char *texture)
{
    Scene scene = {0};
    add_texture(add_mesh(scene_file(&scene, "Art/wall.w3d"), "", "WALL"), texture);
    scene_write(&scene, folder);
}

static void the_first_commit_passes_and_a_new_fault_does_not(void **state)
{
    (void)state;
    const char *folder =
        mod("printf 'Object Lone\\n Draw = W3DModelDraw\\n End\\nEnd\\n#include \"gone.inc\"\\n' >lone.inc");
    write_text(folder, "Art/unused.tga", "cut");
    assert_contains(shell(folder, "w3dlint --init --dry-run").out, "Would write w3dlint.ini: the game is zero-hour");
    const char *out = init(folder, "Art");
    assert_contains(out, "Wrote w3dlint.ini: the game is zero-hour");
    assert_contains(out, "Installed " HOOK);
    assert_string_equal(read_text(folder, "w3dlint.ini"),
                        "[w3dlint]\ngame = zero-hour\nbaseline = w3dlint-baseline.json\n");
    assert_gated(folder);
    assert_exits(shell(folder, "w3dlint && git config w3dlint.all true && " COMMIT), 0);
}

static void the_first_commit_is_not_blamed_for_the_names_that_it_writes(void **state)
{
    (void)state;
    const char *folder =
        mod("printf 'MappedImage Hack02\\nEnd\\nUpgrade Two\\n ButtonImage = Hack052\\nEnd\\n' >up.ini");
    (void)init(folder, "");
    assert_lacks(assert_exits(shell(folder, "git add -A && w3dlint --staged"), 0).out, "Hack052");
    assert_exits(shell(folder, COMMIT " && sed -i s/Hack052/Hack053/ up.ini && git add -A"), 0);
    assert_contains(shell(folder, "w3dlint --staged").out, "Hack053, but no MappedImage of the project defines it");
}

static void the_installer_has_the_same_hook(void **state)
{
    (void)state;
    const char *folder = mod("w3dlint --init");
    assert_string_equal(read_text(folder, HOOK), read_text(source_folder(), "ci/hooks/pre-commit"));
    assert_string_equal(read_text(folder, ".git/hooks/pre-merge-commit"), read_text(folder, HOOK));
    assert_lacks(assert_exits(shell(folder, "\"$SOURCE/ci/hooks/install\""), 0).out, "earlier hook");
}

static void what_git_ignores_is_missed_in_advance(void **state)
{
    (void)state;
    const char *folder = mod("echo '*.tga' >.gitignore && echo junk >Art/wall.tga");
    write_textured(folder, "wall.tga");
    init(folder, "--base none --game generals");
    assert_contains(read_text(folder, "w3dlint.ini"), "game = generals\n");
    assert_contains(read_text(folder, "w3dlint.ini"), "base = none\n");
    assert_string_equal(assert_exits(shell(folder, "w3dlint -q --fail-on warning && " COMMIT), 0).err, "");
    assert_contains(shell(folder, "w3dlint --no-baseline --staged .").out, "missing");
}

static void a_base_becomes_a_manifest(void **state)
{
    (void)state;
    const char *folder = mod("mkdir ../game ../empty && echo >../game/retail.tga");
    write_textured(folder, "retail.tga");
    assert_refused(folder, "--base ../absent", "absent");
    assert_refused(folder, "--base ../empty", "no model or texture");
    assert_contains(init(folder, "--base ../game"), "Wrote retail.manifest");
    assert_contains(read_text(folder, "w3dlint.ini"), "base = retail.manifest\n");
    assert_exits(shell(folder, "rm -r ../game && w3dlint --no-baseline --fail-on warning Art/wall.w3d"), 0);
    write_textured(folder, "mistyped.tga");
    assert_contains(shell(folder, "w3dlint").out, "mistyped.tga");

    assert_exits(shell(folder, "rm w3dlint.ini && mv retail.manifest 'a, b.manifest'"), 0);
    assert_lacks(init(folder, "--base 'a, b.manifest'"), "retail.manifest");
    assert_contains(read_text(folder, "w3dlint.ini"), "base = \"a, b.manifest\"\n");
}

static void settings_gain_what_they_lack_and_lose_nothing(void **state)
{
    (void)state;
#define BOM "\xEF\xBB\xBF"
#define ADDED(end) "game = generals" end "base = none" end "baseline = w3dlint-baseline.json" end
    static const char *const cases[][2] = {
        {"", "[w3dlint]\n" ADDED("\n")},
        {BOM, BOM "[w3dlint]\n" ADDED("\n")},
        {"[rules]\nmesh = off", "[rules]\nmesh = off\n[w3dlint]\n" ADDED("\n")},
        {BOM "[W3DLint] ; ours", BOM "[W3DLint] ; ours\n" ADDED("\n")},
        {BOM "[w3dlint]\r\nexclude = x\r\n\r\n; why\r\n[rules]\r\nmesh = off",
         BOM "[w3dlint]\r\nexclude = x\r\n" ADDED("\r\n") "\r\n; why\r\n[rules]\r\nmesh = off"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *folder = mod("true");
        write_text(folder, "W3DLint.ini", cases[i][0]);
        assert_contains(shell(folder, "w3dlint --init --dry-run").out, "Would add to W3DLint.ini: `baseline = ");
        assert_contains(init(folder, "--game generals --base none"),
                        "Added to W3DLint.ini: `game = generals`, `base = none`, `baseline = w3dlint-baseline.json`\n");
        assert_string_equal(read_text(folder, "W3DLint.ini"), cases[i][1]);
        assert_exits(shell(folder, "w3dlint --fail-on warning"), 0);
    }

    const char *folder = mod("printf '[w3dlint]\\ngame = bfme\\n' >w3dlint.ini");
    assert_contains(init(folder, "--game generals"), "says `game = bfme`, and --init changes no value");
    assert_string_equal(read_text(folder, "w3dlint.ini"), "[w3dlint]\ngame = bfme\nbaseline = w3dlint-baseline.json\n");
    assert_gated(folder);
}

static void settings_and_baselines_are_kept(void **state)
{
    (void)state;
    const char *folder = mod("printf '[w3dlint]\\nbaseline = old.json\\n' >Art/w3dlint.ini");
    assert_contains(init(folder, ""), "Wrote Art/old.json");
    assert_exits(shell(folder, "test ! -e w3dlint.ini"), 0);
    assert_gated(folder);
    write_sample(folder, "Art/new.w3d", SAMPLE_ERROR);
    assert_contains(init(folder, ""), "Kept Art/old.json: it does not cover 1 error,");

    folder = mod("rm -r Art && echo '[w3dlint]' >w3dlint.ini");
    assert_lacks(init(folder, ""), "baseline");
}

static void a_failure_changes_nothing(void **state)
{
    (void)state;
    assert_refused(mod("echo nonsense >w3dlint.ini"), "", "w3dlint.ini:1:");
    assert_refused(mod("echo nonsense >w3dlint-baseline.json"), "", "w3dlint-baseline.json");
    assert_refused(mod("ln -s absent gone.w3d"), "", "has changed nothing");
    assert_refused(mod("echo nonsense >.git/HEAD"), "", "not in a git work tree");
    const char *folder = mod("true");
    assert_refused(folder, "Data/tank.ini", "is not a folder");
    assert_refused(folder, "Art Data", "no further path");
    assert_refused(folder, "--exclude Art", "takes only");
    assert_refused(folder, "--output out.txt", "cannot go with");
    assert_exits(shell(folder, "chmod a-w ."), 0);
    assert_refused(folder, "", "read-only");
    assert_exits(shell(folder, "chmod u+w ."), 0);
}

static void outside_git_there_are_only_settings(void **state)
{
    (void)state;
    const char *folder = mod("rm -rf .git Data");
    assert_contains(init(folder, ""), "not in a git repository");
    assert_string_equal(shell(folder, "ls -A && cat w3dlint.ini").out, "Art\nw3dlint.ini\n[w3dlint]\ngame = any\n");
}

static void art_is_binary_and_other_attributes_stay(void **state)
{
    (void)state;
    const char *folder = mod("git lfs install --local && echo >Art/a.Png && echo >asset.dat && "
                             "printf '* text\\r\\n*.W3D filter=lfs diff=lfs merge=lfs -text' >.gitattributes");
    assert_contains(init(folder, ""), "Added to .gitattributes");
    const char *text = read_text(folder, ".gitattributes");
    assert_contains(text, "* text\r\n*.W3D filter=lfs diff=lfs merge=lfs -text\r\n");
    assert_exits(shell(folder, "! grep -v \"$(printf '\\r')$\" .gitattributes"), 0);
    assert_string_equal(shell(folder, "git check-attr filter diff merge -- Art/OLD.W3D | cut -d' ' -f3 | uniq").out,
                        "lfs\n");
    assert_string_equal(shell(folder, "git check-attr text -- a.w3d b/c.Ms3D a.DDS a.tga a.big a.mix a.png Asset.dat | "
                                      "cut -d' ' -f3 | uniq")
                            .out,
                        "unset\n");
    assert_contains(shell(folder, "git check-attr text -- Data/tank.ini").out, ": set");
    assert_gated(folder);
    assert_contains(shell(folder, "git show HEAD:Art/OLD.W3D").out, "oid sha256:");

    folder = mod("echo '*.w3d text' >Art/.gitattributes && for i in $(seq 150); do mkdir $i; echo >$i/a.tga; done && "
                 "echo '*.mix diff=mine' >99/.gitattributes");
    init(folder, "");
    assert_contains(shell(folder, "git check-attr diff -- 99/a.mix").out, "mine");
    assert_contains(init(mod("echo '* -text' >.gitattributes"), ""), "Kept .gitattributes");
    assert_contains(init(mod("printf '\\377\\376*\\0' >.gitattributes"), ""), "not saved as UTF-8");
}

static void an_earlier_hook_still_runs(void **state)
{
    (void)state;
    const char *folder = mod(OWN_HOOK("echo ran >>.git/log"));
    assert_contains(init(folder, ""), "Your earlier hook runs first");
    assert_gated(folder);
    assert_string_equal(read_text(folder, ".git/log"), "ran\nran\n");

    assert_contains(init(mod(OWN_HOOK("exec w3dlint --staged")), ""), "Kept " HOOK);
    assert_contains(init(mod(OWN_HOOK("manager $(basename $0)")), ""), "under another name");
    assert_contains(init(mod(OWN_HOOK(". \"$(dirname $0)/h\"")), ""), "under another name");
    assert_contains(init(mod(OWN_HOOK("true") " && cp " HOOK " " HOOK ".before-w3dlint"), ""), "two hooks");
}

static void the_hook_goes_only_where_it_is_this_clones_own(void **state)
{
    (void)state;
    const char *folder = mod("git config core.hooksPath tools/hooks");
    init(folder, "");
    assert_gated(folder);

    folder = mod("mkdir ../hooks && git config core.hooksPath \"$PWD/../hooks\"");
    assert_contains(init(folder, ""), "other repositories may share");
    assert_exits(shell(folder, "git config --unset core.hooksPath && rm -rf .git/hooks && ln -s ../../hooks .git"), 0);
    assert_contains(init(folder, ""), "other repositories may share");
    assert_string_equal(shell(folder, "ls -A ../hooks").out, "");

    folder = mod("mkdir hooks && echo >hooks/pre-push && git add hooks && git config core.hooksPath hooks");
    assert_contains(init(folder, ""), "git tracks its folder");
    assert_string_equal(shell(folder, "ls -A hooks").out, "pre-push\n");

    folder = formatted("%s/../linked", mod(COMMIT " && git worktree add -q ../linked"));
    assert_contains(init(folder, ""), "Installed");
    assert_gated(folder);
}

static void the_lines_for_the_framework_work(void **state)
{
    (void)state;
    assert_int_equal(setenv("PRE_COMMIT_HOME", scratch_folder(), true), 0);
    const char *folder = mod("echo repos: >.pre-commit-config.yaml");
    assert_lacks(init(folder, ""), "Installed");
    assert_exits(shell(folder, "w3dlint --init | grep '^  ' >>.pre-commit-config.yaml && pre-commit install"), 0);
    assert_gated(folder);
    assert_contains(init(folder, ""), "Kept .pre-commit-config.yaml");
    assert_contains(init(folder, ""), "`pre-commit install -t pre-merge-commit`");
    assert_exits(shell(folder, "pre-commit install -t pre-merge-commit"), 0);
    assert_lacks(init(folder, ""), "pre-commit install");
    assert_exits(shell(folder, "sed -i 's/^ /# /' .pre-commit-config.yaml && chmod -x " HOOK), 0);
    assert_contains(init(folder, ""), "Add this under `repos:`");
    assert_contains(init(folder, ""), "`pre-commit install -t pre-commit`");
}

static void it_ends_with_the_template(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"git remote add origin git@github.example:gitlab/mod.git", "templates/github.yml"},
        {"git remote add a /github && git remote add origin https://github@gitlab.example/mod", "templates/gitlab.yml"},
        {"git remote add origin git@github.example:mod && touch Jenkinsfile", "templates/Jenkinsfile"},
        {"mkdir -p .github/workflows", "templates/github.yml"},
        {"git remote add origin https://git.example/github", "github.yml, gitlab.yml or Jenkinsfile"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(shell(mod(cases[i][0]), "w3dlint --init | tail -n 1").out, cases[i][1]);
}

static void a_hook_that_would_not_check_is_not_said_to(void **state)
{
    (void)state;
    static const char *const mended[] = {
        "w3dlint --init && chmod -x " HOOK,
        "w3dlint --init && mv " HOOK " " HOOK ".legacy",
        "w3dlint --init && git config core.hooksPath .git/other",
        OWN_HOOK("w3dlint --staged") " && chmod -x " HOOK,
        OWN_HOOK("# w3dlint --staged"),
        OWN_HOOK("true # w3dlint --staged"),
        OWN_HOOK("echo try w3dlint --staged"),
        OWN_HOOK("w3dlint --version"),
        OWN_HOOK("exit 0\\nw3dlint --staged"),
        OWN_HOOK("exec true\\nw3dlint --staged"),
    };
    for (size_t i = 0; i < COUNT_OF(mended); i++) {
        const char *folder = mod(mended[i]);
        assert_lacks(init(folder, ""), "pre-commit: it runs w3dlint");
        assert_gated(folder);
    }
    assert_contains(init(mod("w3dlint --init && sed -i 's/exec/#/' " HOOK), ""), "it checks nothing");
    assert_contains(
        init(mod("mkdir ../h && echo w3dlint --staged >../h/pre-commit && git config core.hooksPath ../h"), ""),
        "not executable");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_commit_passes_and_a_new_fault_does_not),
        cmocka_unit_test(the_first_commit_is_not_blamed_for_the_names_that_it_writes),
        cmocka_unit_test(the_installer_has_the_same_hook),
        cmocka_unit_test(what_git_ignores_is_missed_in_advance),
        cmocka_unit_test(a_base_becomes_a_manifest),
        cmocka_unit_test(settings_gain_what_they_lack_and_lose_nothing),
        cmocka_unit_test(settings_and_baselines_are_kept),
        cmocka_unit_test(a_failure_changes_nothing),
        cmocka_unit_test(outside_git_there_are_only_settings),
        cmocka_unit_test(art_is_binary_and_other_attributes_stay),
        cmocka_unit_test(an_earlier_hook_still_runs),
        cmocka_unit_test(the_hook_goes_only_where_it_is_this_clones_own),
        cmocka_unit_test(the_lines_for_the_framework_work),
        cmocka_unit_test(it_ends_with_the_template),
        cmocka_unit_test(a_hook_that_would_not_check_is_not_said_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
