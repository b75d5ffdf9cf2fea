/* Users of art that no reader understands, the project's own archives, and what a base can speak for. */
#include "tests/support/archives.h"
#include "tests/support/images.h"
#include "tests/support/maps.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

static Scene mod_with_statue(void)
{
    Scene scene = small_mod();
    (void)add_model(&scene, "Art/W3D/Statue.w3d");
    return scene;
}

static void a_map_keeps_its_art_however_it_is_packed(void **state)
{
    (void)state;
    for (MapPacking packing = MAP_PLAIN; packing <= MAP_ZLIB; packing++) {
        Scene scene = mod_with_statue();
        (void)add_map(&scene, "Maps/Hill/Hill.map", "Statue", packing);
        const char *folder = folder_with(&scene);
        assert_string_equal(assert_exits(shell(folder, "w3dlint -q --unused"), 0).out, "");
        assert_contains(shell(folder, "w3dlint --who-uses Statue").out, "Hill.map (perhaps");
        assert_contains(shell(folder, "w3dlint --dry-run --rename-model Statue=Bust").out, "Hill.map: left as it is");
        scene = mod_with_statue();
        (void)add_map(&scene, "Maps/Hill/Hill.map", "Statues", packing);
        assert_contains(shell(folder_with(&scene), "w3dlint -q --unused").out, "Statue.w3d");
    }
}

static void what_cannot_be_searched_stops_the_list(void **state)
{
    (void)state;
    static const char *const obstacles[][2] = {
        {"truncate -s -3 Hill.map", "Hill.map may use any of the art"},
        {"ln -s /usr More", "it is a link to a folder"},
        {"echo BIGF >a.big", "the archive is damaged"},
        {"mkdir More && echo >More/a.ini && git add . && git commit -qm More && git sparse-checkout set Art Data",
         "left out of this checkout"},
    };
    for (size_t i = 0; i < COUNT_OF(obstacles); i++) {
        Scene scene = mod_with_statue();
        (void)add_map(&scene, "Hill.map", "Fountain", MAP_REFPACK);
        Outcome outcome = assert_exits(shell(repository_with(&scene), "%s && w3dlint --unused", obstacles[i][0]), 2);
        assert_contains(outcome.err, obstacles[i][1]);
        assert_lacks(outcome.out, "Statue");
    }
}

static void packed_game_data_uses_art_and_the_hook_sees_it(void **state)
{
    (void)state;
    Scene scene = mod_with_statue();
    Scene members = {0};
    scene_text(&members, "Data\\INI\\Park.ini",
               "Object Park\n Draw = W3DModelDraw T\n  DefaultConditionState\n   Model = Statue\n  End\n End\nEnd\n");
    (void)add_big(&scene, "park.big", &members);
    const char *folder = repository_with(&scene);
    assert_string_equal(shell(folder, "w3dlint -q --unused").out, "");
    assert_contains(assert_exits(shell(folder, "git rm -q Art/W3D/Statue.w3d && w3dlint --staged"), 1).out,
                    "park.big:Data/INI/Park.ini:4: error");
}

static void a_packed_copy_doubles_no_finding(void **state)
{
    (void)state;
    Scene scene = small_mod();
    put_tank(&scene, "Art/W3D/Tank.w3d", "DOME", "hull.tga");
    put_tank(&scene, "Art/W3D/Tank_D.w3d", "DOME", "hull.tga");
    Scene copy = scene;
    (void)add_big(&scene, "build/mod.big", &copy);
    assert_contains(shell(folder_with(&scene), "w3dlint").out, "0 errors, 1 warning in 1 of");
}

static void a_base_speaks_only_for_the_folders_that_it_has(void **state)
{
    (void)state;
    Scene scene = small_mod();
    scene_text(&scene, "Data/INI/Terrain.ini", "Terrain Sand\n Texture = sand.tga\nEnd\n");
    const char *folder = folder_with(&scene);
    write_text(folder, "retail.csv", "relPath,size\nArt/W3D/Rock.W3D,1\nArt/Textures/rock.dds,1\n");
    const char *out = shell(folder, "w3dlint --base retail.csv").out;
    assert_contains(out, "0 warnings");
    assert_contains(out, "1 name found nowhere");
    assert_contains(shell(folder, "echo Art/Terrain/mud.tga,1 >>retail.csv && w3dlint --base retail.csv").out,
                    "sand.tga");
    assert_contains(
        shell(folder, "w3dlint --write-manifest game.manifest retail.csv && w3dlint --base game.manifest").out,
        "sand.tga");
}

static void sound_game_data_raises_no_alarm(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"zero-hour", "Object A ; once\r Model = Gone\r\n Side = America\r\nEnd\r\n"},
        {"zero-hour", "Object A\n ButtonImage = TankIcon new\xC2\xA0picture\n Side = A\xA0\nEnd\n"},
        {"zero-hour", "ParticleSystem Haze\n ParticleName = SMUDGE RESERVED\nEnd\n"},
        {"zero-hour", "ParticleSystem Bits\n ParticleName = Debris\n Type = DRAWABLE\nEnd\n"},
        {"zero-hour",
         "ObjectCreationList L\n CreateDebris\n  AnimationSet = GI_SKL.GI_RUN GI_SKL.GI_RUN STOP\n End\nEnd\n"},
        {"bfme2", "Object A\n#include \"\\Object\\side.inc\"\nEnd\n"},
        {"bfme2", "Object A\n Draw = W3DScriptedModelDraw T\n  AttachModel\n   Bone = HAND\n  End\n"
                  "  DefaultModelConditionState\n   Model = Tank\n  End\n End\nEnd\n"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Scene scene = small_mod();
        scene_text(&scene, "w3dlint.ini", "[w3dlint]\nbase = none\n");
        scene_text(&scene, "Data/INI/Object/side.inc", "Side = Elves\n");
        scene_text(&scene, "Data/INI/a.ini", files[i][1]);
        assert_string_equal(
            assert_exits(
                shell(folder_with(&scene), "w3dlint -q --min-severity info --game %s Data/INI/a.ini", files[i][0]), 0)
                .out,
            "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_keeps_its_art_however_it_is_packed),
        cmocka_unit_test(what_cannot_be_searched_stops_the_list),
        cmocka_unit_test(packed_game_data_uses_art_and_the_hook_sees_it),
        cmocka_unit_test(a_packed_copy_doubles_no_finding),
        cmocka_unit_test(a_base_speaks_only_for_the_folders_that_it_has),
        cmocka_unit_test(sound_game_data_raises_no_alarm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
