/* Mods that are made at random and then changed at random, in every kind of file. What the hook, --unused and a kept
 * workspace say of them is held against whole checks that start from nothing. */
#include "w3dlint.h"

#include <stdio.h>

#include "tests/support/archives.h"
#include "tests/support/images.h"
#include "tests/support/random.h"
#include "tests/support/small_mod.h"
#include "tests/support/squad.h"
#include "tests/support/test.h"

enum {
    MODS = 12,
    COMMITS = 12,
    MOST_FILES_A_COMMIT = 3,
};

#define ONE_OF(random, ...)                                                                                            \
    ((const char *const[]){__VA_ARGS__})[below(random, COUNT_OF(((const char *const[]){__VA_ARGS__})))]

static const char *any_model(Random *random)
{
    return ONE_OF(random, "Tank", "Jeep", "Packed", "gi_skn", "Absent", "HULL_MODEL");
}

static const char *any_state(Random *random)
{
    const char *model = any_model(random);
    const char *line = ONE_OF(random, "Turret = TURRET", "Turret = TOP_BONE", "Animation = GI_SKL.GI_RUN", "");
    return formatted("DefaultModelConditionState\n Model = %s\n %s\n", model, line);
}

static void make_model(Random *random, Scene *scene, const char *path)
{
    const char *bone = ONE_OF(random, "TURRET", "TURRET", "DOME");
    put_tank(scene, path, bone, ONE_OF(random, "hull.tga", "rust.tga", "packed.tga"));
    if (!below(random, 6))
        set_u32(node_find(scene_file(scene, path), W3D_TRIANGLES), 0, 99);
}

static void make_skeleton(Random *random, Scene *scene, const char *path)
{
    (void)add_soldier_skeleton(scene, path, below(random, 2) ? 4 : 2);
}

static void make_skin_or_run(Random *random, Scene *scene, const char *path)
{
    (void)random;
    (void)(strstr(path, "skn") ? add_soldier_skin : add_soldier_run)(scene, path);
}

static void make_texture(Random *random, Scene *scene, const char *path)
{
    if (below(random, 4))
        (void)add_dds(scene, path, below(random, 3) ? 4 : 12, 4);
    else
        scene_text(scene, path, "DDS and no more");
}

static void make_object(Random *random, Scene *scene, const char *path)
{
    const char *body = below(random, 2) ? "#include \"state.inc\"\n" : formatted("%sEnd\n", any_state(random));
    scene_text(scene, path,
               formatted("Object Unit%u\n Draw = W3DScriptedModelDraw Tag\n%s End\nEnd\n", below(random, 3), body));
}

static void make_include(Random *random, Scene *scene, const char *path)
{
    const char *state = any_state(random);
    scene_text(scene, path, formatted("%s%s", state, below(random, 4) ? "End\n" : ""));
}

static void make_defines(Random *random, Scene *scene, const char *path)
{
    const char *model = ONE_OF(random, "Tank", "Jeep", "Gone");
    scene_text(scene, path,
               formatted("#define HULL_MODEL %s\n#define TOP_BONE %s\nGameData\nEnd\n", model,
                         ONE_OF(random, "TURRET", "DOME")));
}

static void make_particles(Random *random, Scene *scene, const char *path)
{
    scene_text(scene, path,
               formatted("ParticleSystem Puff\n ParticleName = %s.tga\nEnd\n", ONE_OF(random, "hull", "rust", "none")));
}

static void make_script(Random *random, Scene *scene, const char *path)
{
    scene_text(scene, path, formatted("Show(\"%s\")\n", any_model(random)));
}

static void make_archive(Random *random, Scene *scene, const char *path)
{
    Scene members = {0};
    make_model(random, &members, ONE_OF(random, "Art/W3D/Packed.w3d", "Art/W3D/Tank.w3d"));
    if (below(random, 2))
        make_texture(random, &members, "Art/Textures/packed.dds");
    if (below(random, 2))
        make_object(random, &members, "Data/INI/Packed.ini");
    scene_text(&members, "Readme.txt", "So that it is never a mere copy of loose files.");
    (void)add_big(scene, path, &members);
}

static const struct {
    const char *path;
    void (*make)(Random *random, Scene *scene, const char *path);
} files[] = {
    {"Art/W3D/Tank.w3d", make_model},
    {"Art/W3D/Jeep.w3d", make_model},
    {"Art/W3D/Spare.w3d", make_model},
    {"Art/W3D/gi_skl.w3d", make_skeleton},
    {"Art/W3D/gi_skn.w3d", make_skin_or_run},
    {"Art/W3D/gi_run.w3d", make_skin_or_run},
    {"Art/Textures/hull.dds", make_texture},
    {"Art/Textures/rust.dds", make_texture},
    {"Data/INI/A.ini", make_object},
    {"Data/INI/B.ini", make_object},
    {"Data/INI/state.inc", make_include},
    {"Data/INI/GameData.ini", make_defines},
    {"Data/INI/Particles.ini", make_particles},
    {"Data/Scripts/a.lua", make_script},
    {"more.big", make_archive},
};

/* It lies both on the disk and in a workspace that is kept. */
typedef struct Mod {
    Random random;
    const char *folder;
    W3dlintWorkspace *kept;
} Mod;

static void change_file(Mod *mod, size_t number)
{
    const char *path = files[number].path;
    if (!below(&mod->random, 5)) {
        (void)remove(formatted("%s/%s", mod->folder, path));
        assert_null(w3dlint_remove_file(mod->kept, formatted("%s/%s", mod->folder, path)));
        return;
    }
    Scene scene = {0};
    files[number].make(&mod->random, &scene, path);
    Bytes bytes = node_bytes(scene_file(&scene, path));
    write_bytes(mod->folder, path, bytes);
    assert_null(w3dlint_add_file(mod->kept, formatted("%s/%s", mod->folder, path), bytes.data, bytes.size));
}

static void change_files(Mod *mod)
{
    for (size_t left = 1 + below(&mod->random, MOST_FILES_A_COMMIT); left; left--)
        change_file(mod, below(&mod->random, COUNT_OF(files)));
}

static Mod mod_of(uint64_t seed)
{
    static const char settings[] = "[w3dlint]\ngame = bfme2\nbase = none\n";
    Mod mod = {{seed}, scratch_folder(), w3dlint_open(NULL)};
    write_text(mod.folder, "w3dlint.ini", settings);
    assert_null(w3dlint_add_file(mod.kept, formatted("%s/w3dlint.ini", mod.folder), settings, strlen(settings)));
    for (size_t i = 0; i < COUNT_OF(files); i++)
        change_file(&mod, i);
    return mod;
}

static void keep_text(void *text, const void *bytes, size_t size)
{
    *(const char **)text = arena_string(test_arena(), (Bytes){bytes, size});
}

typedef struct Said {
    const char *text;
    Strings findings; /* each without its place, which a change may move */
} Said;

/* Without a workspace, a new one reads the disk. */
static Said said_by(const Mod *mod, W3dlintWorkspace *kept, const char *option, const char *format)
{
    Said said = {0};
    W3dlintWorkspace *workspace = kept ? kept : w3dlint_open_disk(NULL);
    W3dlintRun *run = w3dlint_begin(workspace);
    assert_null(w3dlint_set(run, option, NULL));
    assert_null(w3dlint_set(run, "format", format));
    assert_null(w3dlint_set(run, "path", mod->folder));
    assert_in_range(w3dlint_run(run), W3DLINT_CLEAN, W3DLINT_FINDINGS);
    assert_null(w3dlint_write(run, NULL, keep_text, (void *)&said.text));
    const W3dlintFinding *finding;
    for (size_t i = 0; (finding = w3dlint_finding(run, i)); i++)
        VECTOR_PUSH(test_arena(), &said.findings,
                    formatted("%s %s %s", finding->path, finding->rule, finding->object ? finding->object : ""));
    w3dlint_end(run);
    if (!kept)
        w3dlint_close(workspace);
    return said;
}

static Said whole_check(const Mod *mod)
{
    return said_by(mod, NULL, "allow-empty", "json");
}

static bool holds(Strings findings, const char *finding)
{
    FOR_EACH(const char *const, each, findings) {
        if (strcmp(*each, finding) == 0)
            return true;
    }
    return false;
}

/* The hook is given no paths, as git gives it none. */
static void the_hook_shows_all_that_a_whole_check_gains(void **state)
{
    (void)state;
    size_t gained = 0;
    for (uint64_t seed = 1; seed <= MODS; seed++) {
        Mod mod = mod_of(seed);
        Said before = whole_check(&mod);
        assert_exits(shell(mod.folder, "git init -q && git add -A"), 0);
        for (size_t commit = 0; commit < COMMITS; commit++) {
            change_files(&mod);
            Outcome hook = shell(mod.folder, "git commit -q --allow-empty -m Next && git add -A && w3dlint --staged");
            assert_in_range(hook.status, 0, 1);
            Said after = whole_check(&mod);
            FOR_EACH(const char *const, finding, after.findings) {
                Bytes words = text_of(*finding + strlen(mod.folder) + 1);
                const char *path = arena_string(test_arena(), text_next(&words, ' '));
                const char *rule = arena_string(test_arena(), text_next(&words, ' '));
                bool is_shown = holds(before.findings, *finding);
                gained += !is_shown;
                for (Bytes rest = text_of(hook.out); rest.size && !is_shown;) {
                    const char *line = arena_string(test_arena(), text_next(&rest, '\n'));
                    is_shown = text_starts_with(text_of(line), path) &&
                               (strstr(line, rule) || strstr(line, "this change removes")) &&
                               strstr(line, arena_string(test_arena(), words));
                }
                if (!is_shown)
                    fail_msg("mod %u, commit %zu: the hook misses %s:\n%s", (unsigned)seed, commit, *finding, hook.out);
            }
            before = after;
        }
        w3dlint_close(mod.kept);
    }
    assert_true(gained > MODS * COMMITS / 2);
}

static void a_kept_workspace_says_what_a_new_one_says(void **state)
{
    (void)state;
    static const char *const options[] = {"allow-empty", "allow-empty", "unchecked"};
    const char *reports = scratch_folder();
    for (uint64_t seed = 1; seed <= MODS; seed++) {
        Mod mod = mod_of(seed);
        for (size_t commit = 0; commit < (size_t)3 * COMMITS; commit++) {
            const char *option = options[below(&mod.random, COUNT_OF(options))];
            write_text(reports, "kept", said_by(&mod, mod.kept, option, "json").text);
            write_text(reports, "new", said_by(&mod, NULL, option, "json").text);
            assert_exits(shell(reports, "diff kept new"), 0);
            change_files(&mod);
        }
        w3dlint_close(mod.kept);
    }
}

static void deleting_what_is_unused_adds_no_finding(void **state)
{
    (void)state;
    size_t deleted = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)MODS * COMMITS / 2; seed++) {
        Mod mod = mod_of(seed);
        Said before = whole_check(&mod);
        const char *list = shell(mod.folder, "w3dlint -q --unused | cut -c12- | xargs -r rm -v").out;
        deleted += *list != '\0';
        Said after = whole_check(&mod);
        FOR_EACH(const char *const, finding, after.findings) {
            if (!holds(before.findings, *finding))
                fail_msg("mod %u gains %s after:\n%s", (unsigned)seed, *finding, list);
        }
        w3dlint_close(mod.kept);
    }
    assert_true(deleted > MODS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hook_shows_all_that_a_whole_check_gains),
        cmocka_unit_test(a_kept_workspace_says_what_a_new_one_says),
        cmocka_unit_test(deleting_what_is_unused_adds_no_finding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
