/* Which game a project's files are for, asked through the library and with no disk. */
#include "tests/support/animations.h"
#include "tests/support/archives.h"
#include "tests/support/mesh_parts.h"
#include "tests/support/test.h"
#include "w3dlint.h"

#define EITHER_GENERALS "Object Tank\n  Draw = W3DTankDraw Tag\n    DefaultConditionState\n    End\n  End\nEnd\n"
#define GENERALS EITHER_GENERALS "Object Ranger\n  SoundDie = RangerVoiceDie\nEnd\n"
#define ZERO_HOUR EITHER_GENERALS "Object Ranger\r\n\tsubdualdamagecap=200\r\nEnd\r\n"
#define EITHER_BFME                                                                                                    \
    "Object Orc\n  Draw = W3DScriptedModelDraw Tag\n    DefaultModelConditionState\n    End\n  End\nEnd\n"
#define BFME EITHER_BFME "Object Elf\n  VoiceSelect2 = ElfVoice\nEnd\n"
#define BFME2 EITHER_BFME "Object Elf\n  CrowdResponseKey = Elf\nEnd\n"

static void keep(void *text, const void *bytes, size_t size)
{
    *(const char **)text = arena_string(test_arena(), text_trim((Bytes){bytes, size}));
}

static const char *detected(const Scene *scene)
{
    const char *name = NULL;
    W3dlintWorkspace *workspace = w3dlint_open(NULL);
    FOR_EACH(const SceneFile, file, *scene) {
        Bytes bytes = node_bytes(file->contents);
        assert_null(w3dlint_add_file(workspace, file->name, bytes.data, bytes.size));
    }
    W3dlintRun *run = w3dlint_begin(workspace);
    assert_null(w3dlint_set(run, "detect-game", NULL));
    assert_int_equal(w3dlint_run(run), W3DLINT_CLEAN);
    assert_null(w3dlint_write(run, NULL, keep, &name));
    w3dlint_end(run);
    w3dlint_close(workspace);
    return name;
}

static void keys_tell_the_game(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {GENERALS, "generals"},   {ZERO_HOUR, "zero-hour"},
        {BFME, "bfme"},           {BFME2, "bfme2"},
        {EITHER_GENERALS, "any"}, {EITHER_BFME, "any"},
        {ZERO_HOUR BFME, "any"},  {"; SubdualDamageCap = 1\n", "any"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = {0};
        scene_text(&scene, "Data/units.ini", cases[i][0]);
        assert_string_equal(detected(&scene), cases[i][1]);
    }
}

static void only_a_large_majority_outvotes_another_game(void **state)
{
    (void)state;
    Scene scene = {0};
    scene_text(&scene, "notes/elf.inc", BFME2);
    for (int i = 0; i < 10; i++)
        scene_text(&scene, formatted("Data/unit%d.ini", i), ZERO_HOUR);
    assert_string_equal(detected(&scene), "any");
    scene_text(&scene, "Data/more.ini", ZERO_HOUR);
    assert_string_equal(detected(&scene), "zero-hour");
}

static void excluded_files_have_no_say(void **state)
{
    (void)state;
    Scene scene = {0};
    scene_text(&scene, "notes/elf.ini", BFME2);
    scene_text(&scene, "unit.ini", GENERALS);
    scene_text(&scene, "w3dlint.ini", "[w3dlint]\ngame = bfme\nexclude = notes\n");
    assert_string_equal(detected(&scene), "generals");
}

static void a_model_only_chooses_between_two_games(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *mesh = add_mesh(scene_file(&scene, "elf.w3d"), "", "ELF");
    scene_text(&scene, "Asset.DAT", "");
    scene_text(&scene, "broken.w3d", "not a model");
    assert_string_equal(detected(&scene), "any");
    use_shader_material(mesh, "elf.tga");
    assert_string_equal(detected(&scene), "bfme2");

    scene.count = 1;
    assert_string_equal(detected(&scene), "any");
    scene_text(&scene, "unit.ini", ZERO_HOUR);
    assert_string_equal(detected(&scene), "zero-hour");
}

static void archives_are_looked_into(void **state)
{
    (void)state;
    Scene members = {0};
    Scene scene = {0};
    scene_text(&members, "Data\\INI\\unit.ini", ZERO_HOUR);
    add_big(&scene, "mod.big", &members);
    scene_text(&scene, "broken.big", "not an archive");
    assert_string_equal(detected(&scene), "zero-hour");

    members = scene = (Scene){0};
    add_model(&members, "tank.w3d");
    add_mix(&scene, "map.mix", &members);
    assert_string_equal(detected(&scene), "renegade");
    use_shader_material(add_mesh(scene_file(&scene, "later.w3d"), "", "LATER"), "later.tga");
    assert_string_equal(detected(&scene), "any");
}

static void damaged_files_have_no_say(void **state)
{
    (void)state;
    Scene scene = {0};
    scene_text(&scene, "unit.ini", EITHER_BFME);
    scene_text(&scene, "pointer.w3d", "version https://git-lfs.github.com/spec/v1\n");
    assert_string_equal(detected(&scene), "any");
    Node *run = add_motion_animation(scene_file(&scene, "run.w3d"), "ORC", "RUN", 2);
    add_motion_channel(run, MOTION_KEYS, 1, CHANNEL_X);
    assert_string_equal(detected(&scene), "bfme2");
    Scene members = {0};
    scene_text(&members, "Data/elf.ini", BFME);
    Node *cut = add_big(&scene, "cut.big", &members);
    node_resize(cut, cut->data.count - 1);
    assert_string_equal(detected(&scene), "bfme2");
}

static void a_long_file_is_read_until_it_tells_two_games_apart(void **state)
{
    (void)state;
    const char *text = EITHER_GENERALS;
    for (size_t i = 0; i < 8; i++)
        text = formatted("%s%s", text, text);
    Scene scene = {0};
    scene_text(&scene, "Data/units.ini", formatted("%s%s", text, ZERO_HOUR));
    assert_string_equal(detected(&scene), "zero-hour");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_tell_the_game),
        cmocka_unit_test(a_long_file_is_read_until_it_tells_two_games_apart),
        cmocka_unit_test(only_a_large_majority_outvotes_another_game),
        cmocka_unit_test(excluded_files_have_no_say),
        cmocka_unit_test(a_model_only_chooses_between_two_games),
        cmocka_unit_test(archives_are_looked_into),
        cmocka_unit_test(damaged_files_have_no_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
