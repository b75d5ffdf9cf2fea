/* What every command must do when its surroundings fail it. */
#include "tests/support/samples.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

#define CONTENTS "find . -path ./.git -prune -o -type f -exec cksum {} + | sort -k 3"

static const char *const commands[] = {
    "--fix --unsafe-fixes",
    "--rename-model Tank=Jeep",
    "--rename-bone TURRET=TOP Art/W3D",
    "--who-uses hull",
    "--unused",
    "--detect-game",
    "--picture Art/W3D/gi_skn.w3d --animation Art/W3D/gi_run.w3d -o ../shot.png",
    "--init",
    "--format html",
    "--write-manifest ../game.manifest",
    "--write-asset-dat ../new.dat Art",
};

/* With an index, a model that can be repaired, and a slip in game data. */
static const char *mod(void)
{
    Scene scene = small_mod();
    const char *folder = formatted("%s/mod", scratch_folder());
    scene_write(&scene, folder);
    write_sample(folder, "Art/W3D/a.w3d", SAMPLE_REPAIRABLE);
    write_text(folder, "w3dlint.ini", "[w3dlint]\ngame = bfme2\n");
    write_text(folder, ".gitattributes", "*.txt text");
    assert_exits(shell(folder, "sed -i 's/Turret = Turret/Turret = Turet/' " TANK_INI
                               " && w3dlint -q --write-asset-dat asset.dat && git init -q"),
                 0);
    return folder;
}

static void broken_settings_stop_each_before_it_writes(void **state)
{
    (void)state;
    const char *folder = mod();
    write_text(folder, "w3dlint.ini", "[w3dlint]\ngame = pong\n");
    const char *before = shell(folder, CONTENTS).out;
    for (size_t i = 0; !strstr(commands[i], "--write-"); i++)
        assert_contains(assert_exits(shell(folder, "w3dlint %s", commands[i]), 2).err, "pong");
    assert_exits(shell(folder, "mv w3dlint.ini Art/W3D && : >w3dlint.ini"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-texture hull=skin"), 2).err, "pong");
    assert_string_equal(shell(folder, "mv Art/W3D/w3dlint.ini . && " CONTENTS).out, before);
}

static void no_answer_is_written_over_art_or_settings(void **state)
{
    (void)state;
    static const char *const questions[] = {"--detect-game", "--unused", "--rename-model Tank=Jeep",
                                            "--config w3dlint.ini"};
    const char *folder = mod();
    const char *before = shell(folder, CONTENTS).out;
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        assert_exits(shell(folder, "w3dlint %s -o Art/W3D/Tank.w3d", questions[i]), 2);
        assert_exits(shell(folder, "w3dlint %s -o w3dlint.ini", questions[i]), 2);
    }
    assert_string_equal(shell(folder, CONTENTS).out, before);
}

static Outcome run_failing(const char *folder, const char *command, const char *call, uint32_t number)
{
    return shell(
        folder,
        "rm -rf ../trial ../*.* && cp -a . ../trial && cd ../trial && FAULT='%s %u fail' w3dlint-faulty -j 1 %s", call,
        number, command);
}

/* Whichever call fails, each file is afterwards as it was, or as the command leaves it when nothing fails. */
static void sweep(const char *command, const char *call, uint32_t most_calls)
{
    const char *folder = mod();
    assert_in_range(run_failing(folder, command, call, 0).status, 0, 1);
    const char *sound = shell(folder, CONTENTS "; cd ../trial && " CONTENTS).out;
    for (uint32_t number = 1; number <= most_calls; number++) {
        Outcome outcome = run_failing(folder, command, call, number);
        assert_true(outcome.status < 2 || (outcome.status == 2 && *outcome.err));
        Bytes rest = text_of(
            shell(folder, "cd ../trial; [ -z \"$(find . -name '*journal*')\" ] || w3dlint -q >/dev/null; " CONTENTS
                          " | grep ' ./Art\\| ./Data'")
                .out);
        while (rest.size)
            assert_contains(sound, arena_string(test_arena(), text_next(&rest, '\n')));
    }
}

static void a_failed_call_harms_no_file(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        sweep(commands[i], "pread64", strstr(commands[i], "--fix") || strstr(commands[i], "--init") ? 60 : 24);
    static const char *const calls[] = {"write", "rename", "unlink"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        sweep("--fix --unsafe-fixes", calls[i], 8);
        sweep("--init", calls[i], 4);
        sweep("--replace-texture hull=rust Art/W3D/Tank.w3d", calls[i], 2);
    }
}

static void a_repair_yields_to_whoever_saves_the_file_meanwhile(void **state)
{
    (void)state;
    const char *folder = mod();
    size_t yielded = 0;
    for (uint32_t number = 1; number <= 40; number++) {
        Outcome outcome =
            shell(folder,
                  "rm -rf ../trial && cp -a . ../trial && cd ../trial && FAULT='pread64 %u run' "
                  "MEDDLE=\"sed -i '1i ; Saved' " TANK_INI "\" w3dlint-faulty -j 1 --fix --unsafe-fixes; cat " TANK_INI,
                  number);
        yielded +=
            strstr(outcome.out, "changed the file meanwhile") || strstr(outcome.err, "changed the file meanwhile");
        assert_true(strstr(outcome.out, "Turret = Turet\n") || strstr(outcome.out, "Turret = TURRET\n"));
    }
    assert_true(yielded > 0);
}

static void an_interrupted_edit_is_met_from_any_folder_of_its_mod(void **state)
{
    (void)state;
    static const char *const marks[] = {"true", "rm -r .git", "rm -r .git w3dlint.ini",
                                        "rm -r .git w3dlint.ini asset.dat"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *folder = mod();
        assert_exits(
            shell(folder, "%s && (FAULT='rename 2 kill' w3dlint-faulty --rename-model Tank=Jeep; true) 2>&1", marks[i]),
            0);
        assert_contains(shell(folder, "cd Art/W3D && w3dlint --dry-run --fix").err, "an edit was interrupted");
        assert_contains(shell(folder, "cd Art/W3D && w3dlint gi_skl.w3d").err,
                        "an edit was interrupted, and has now been");
    }
}

static void answers_name_what_they_cannot_know(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_contains(shell(folder, "cp Art/Textures/hull.dds shadows.dds && w3dlint --who-uses shadows").out,
                    "game's own code");
    assert_contains(shell(folder, "cp Art/W3D/a.w3d SCMNode.w3d && w3dlint --who-uses SCMNode.w3d").out,
                    "game's own code");
    assert_contains(shell(folder, "cd .. && mkdir away && cd away && w3dlint --who-uses ../mod/Art/W3D/Tank.w3d").out,
                    "object Tank");
    assert_contains(shell(folder, "ln -s /usr A && ln -s /usr B && w3dlint --unused").err, "1 more cannot be read");
    assert_contains(assert_exits(shell(folder, "w3dlint --detect-game ''"), 2).err, "is not a folder");
    assert_contains(assert_exits(shell(folder, "w3dlint --write-asset-dat b.dat ''"), 2).err, "no such file");
    assert_contains(assert_exits(shell(folder, "w3dlint --write-manifest b.manifest ''"), 2).err, "empty");
    assert_string_equal(assert_exits(shell(folder, "w3dlint -q --allow-empty --write-asset-dat b.dat Data"), 0).out,
                        "");
    assert_contains(shell(folder, "truncate -s -9 Art/W3D/Tank.w3d && w3dlint --write-asset-dat b.dat Art Art/W3D").err,
                    "listed as far as it can be read");
    assert_contains(assert_exits(shell(folder, "w3dlint --rename-bone TURRET=X Art .."), 2).err, "outside the project");
    assert_contains(assert_exits(shell(folder, "w3dlint --picture Art/Textures/hull.dds -o ../a.png"), 2).err,
                    "can be drawn");
}

/* The corpus has a fault of every kind, in models of every shape. */
static void every_fault_can_be_drawn(void **state)
{
    (void)state;
    const char *pages =
        assert_exits(
            shell(
                scratch_folder(),
                "for case in \"$SOURCE\"/corpus/anim/stray-key* \"$SOURCE\"/corpus/ini/marker-visible "
                "\"$SOURCE\"/corpus/ini/headlight-not-hidden "
                "\"$SOURCE\"/corpus/ini/launch-bone-* \"$SOURCE\"/corpus/ref/*-bone-out-of-range "
                "\"$SOURCE\"/corpus/rigging/world* "
                "\"$SOURCE\"/corpus/anim/missing-* \"$SOURCE\"/corpus/valid/*effects; do rm -rf case; cp -R \"$case\" "
                "case; "
                "(cd case && w3dlint --min-severity info --format html | cut -c 1-300; "
                "find . -name '*.w3d' | while read -r model; do w3dlint -q --fail-on never --picture \"$model\" -o "
                "../a.png "
                "2>&1 || exit; done) || exit; done"),
            0)
            .out;
    assert_contains(pages, "At frame ");
    assert_contains(pages, "the picture is empty");
}

static void a_picture_says_what_it_leaves_out(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_model(&scene, "a.w3d");
    uint32_t bone = add_bone(node_find(file, W3D_HIERARCHY), "FAR", 0, (Vec3){90000, 0, 0});
    (void)add_mesh(file, "A", "SPECK");
    (void)add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "A.SPECK", bone);
    (void)add_grid_mesh(file, "A", "FLOOR", 9, 9);
    (void)add_part(node_find(file, W3D_HLOD_LOD_ARRAY), "A.FLOOR", 0);
    set_u32(node_find(file, W3D_TRIANGLES), 0, 99);
    const char *folder = folder_with(&scene);
    assert_contains(shell(folder, "w3dlint --picture a.w3d -o a.png").err, "SPECK lies far from the rest");
    assert_contains(shell(folder, "w3dlint --format html").out, "SPECK lies far outside the picture");
}

static void colour_goes_only_where_it_is_wanted(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_lacks(shell(folder, "NO_COLOR=1 TERM=xterm script -qec w3dlint /dev/null").out, "\033[0m");
    assert_contains(shell(folder, "NO_COLOR= TERM=xterm script -qec w3dlint /dev/null").out, "\033[0m");
    assert_lacks(shell(folder, "w3dlint --color never").out, "\033[");
    assert_exits(shell(folder, "w3dlint --color always -o ../first.txt --report text=../second.txt"), 1);
    assert_contains(read_text(folder, "../first.txt"), "\033[0m");
    assert_lacks(read_text(folder, "../second.txt"), "\033[");
}

static void init_sees_whether_a_hook_reaches_its_call(void **state)
{
    (void)state;
    static const struct {
        const char *start;
        bool is_reached;
    } hooks[] = {
        {"if false; then\n\texit 1\nfi\n", true},
        {"exec 1>&2\n", true},
        {"printf 'w3dlint --staged'\nexit 0\n", false},
    };
    for (size_t i = 0; i < COUNT_OF(hooks); i++) {
        const char *folder = mod();
        const char *script = formatted("#!/bin/sh\n%sw3dlint --staged\n", hooks[i].start);
        write_text(folder, ".git/hooks/pre-commit", script);
        assert_exits(shell(folder, "chmod +x .git/hooks/pre-commit && w3dlint --init"), 0);
        assert_int_equal(strcmp(read_text(folder, ".git/hooks/pre-commit"), script) == 0, hooks[i].is_reached);
    }
}

static void init_keeps_what_is_set_up_already(void **state)
{
    (void)state;
    static const char *const entries[] = {"entry: w3dlint --staged", "name: w3dlint"};
    const char *told[COUNT_OF(entries)];
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        const char *folder = mod();
        write_text(folder, ".pre-commit-config.yaml", formatted("repos:\n  %s\n", entries[i]));
        told[i] = assert_exits(shell(folder, "w3dlint --init"), 0).out;
    }
    assert_string_not_equal(told[0], told[1]);

    const char *folder = mod();
    write_text(folder, ".gitignore", "*.log\nscratch.ini\nscratch.w3d\n");
    write_text(folder, "scratch.ini", "; mine\n");
    write_text(folder, "notes.log", "mine\n");
    write_text(folder, "Data/INI/shared.inc", "; nothing yet\n");
    write_text(folder, ".gitattributes", "");
    write_text(folder, "Levels/C&C_Test.lsd", "");
    write_text(folder, "Levels/old.big", "");
    write_sample(folder, "scratch.w3d", SAMPLE_REPAIRABLE);
    write_text(folder, "w3dlint.ini", "[w3dlint]\ngame = bfme2\nbase = first.manifest\nbase = second.manifest\n");
    assert_exits(shell(folder, "w3dlint -q --write-manifest first.manifest Art/Textures && "
                               "w3dlint -q --write-manifest second.manifest Art/Textures"),
                 0);
    assert_exits(shell(folder, "w3dlint --init --base second.manifest"), 0);
    assert_string_equal(shell(folder, "grep -c second.manifest w3dlint.ini").out, "1\n");
    assert_contains(read_text(folder, ".gitattributes"), "binary");
}

static void an_empty_manifest_is_written_when_that_is_allowed(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_exits(shell(folder, "w3dlint --write-manifest ../game.manifest"), 0);
    assert_contains(read_text(folder, "../game.manifest"), "hull");
    assert_exits(shell(folder, "mkdir empty && w3dlint --allow-empty --write-manifest ../game.manifest empty"), 0);
    assert_lacks(read_text(folder, "../game.manifest"), "hull");
}

static void the_hook_waits_for_an_interrupted_edit(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_exits(
        shell(folder, "git add -A && (FAULT='rename 2 kill' w3dlint-faulty --rename-model Tank=Jeep; true) 2>&1"), 0);
    assert_contains(assert_exits(shell(folder, "w3dlint --staged"), 2).err, "an edit was interrupted");
}

static void a_repair_goes_through_a_link(void **state)
{
    (void)state;
    const char *folder = mod();
    assert_exits(shell(folder, "cp \"$SOURCE/corpus/aabtree/leaf-coverage/wall.w3d\" wall.kept && "
                               "cp wall.kept ../before && ln -s ../../wall.kept Art/W3D/wall.w3d && "
                               "w3dlint -q --write-asset-dat asset.dat"),
                 0);
    assert_contains(shell(folder, "w3dlint --fix Art/W3D/wall.w3d").out, "wall.w3d: repaired");
    assert_exits(shell(folder, "test -L Art/W3D/wall.w3d && ! cmp -s wall.kept ../before"), 0);
}

static void files_that_move_together_keep_their_baseline(void **state)
{
    (void)state;
    Scene scene = small_mod();
    add_texture(node_find(add_model(&scene, "Art/W3D/Crate.w3d"), W3D_MESH), "gone.tga");
    add_texture(node_find(add_model(&scene, "Art/W3D/Drum.w3d"), W3D_MESH), "lost.tga");
    const char *folder = folder_with(&scene);
    write_text(folder, "w3dlint.ini", "[w3dlint]\ngame = zero-hour\n");
    assert_exits(shell(folder, "w3dlint --write-baseline known.json"), 0);
    const char *accepted = read_text(folder, "known.json");
    assert_exits(shell(folder, "cd Art/W3D && mkdir New && mv Crate.w3d Drum.w3d New && "
                               "sed -i -E 's,W3D/(Crate|Drum),W3D/New/\\1,' ../../known.json"),
                 0);
    assert_contains(shell(folder, "w3dlint --fix --unsafe-fixes --baseline known.json").out, "moved to Art/W3D");
    assert_string_equal(read_text(folder, "known.json"), accepted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_settings_stop_each_before_it_writes),
        cmocka_unit_test(no_answer_is_written_over_art_or_settings),
        cmocka_unit_test(a_failed_call_harms_no_file),
        cmocka_unit_test(a_repair_yields_to_whoever_saves_the_file_meanwhile),
        cmocka_unit_test(an_interrupted_edit_is_met_from_any_folder_of_its_mod),
        cmocka_unit_test(answers_name_what_they_cannot_know),
        cmocka_unit_test(every_fault_can_be_drawn),
        cmocka_unit_test(a_picture_says_what_it_leaves_out),
        cmocka_unit_test(colour_goes_only_where_it_is_wanted),
        cmocka_unit_test(init_sees_whether_a_hook_reaches_its_call),
        cmocka_unit_test(init_keeps_what_is_set_up_already),
        cmocka_unit_test(an_empty_manifest_is_written_when_that_is_allowed),
        cmocka_unit_test(the_hook_waits_for_an_interrupted_edit),
        cmocka_unit_test(a_repair_goes_through_a_link),
        cmocka_unit_test(files_that_move_together_keep_their_baseline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
