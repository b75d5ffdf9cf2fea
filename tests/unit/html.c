/* The HTML report, read back by Python's parser. Its pictures are judged by what is where. */
#include "formats/image/pixels.h"
#include "tests/support/revisions.h"
#include "tests/support/samples.h"
#include "tests/support/small_mod.h"
#include "tests/support/test.h"

/* The text of report.html, which must nest well and hold nothing that runs or loads. Pictures go to 0.png and so on. */
static const char *page_in(const char *folder)
{
    write_text(
        folder, "read.py",
        "import base64, html.parser\n"
        "void = {'meta', 'img', 'br', 'hr'}\n"
        "known = void | set('html head title style body h1 h2 h3 p i b strong small code ul li details summary '\n"
        "                   'table tr th td article div figure figcaption'.split())\n"
        "class Page(html.parser.HTMLParser):\n"
        "    opened, pictures = [], 0\n"
        "    def handle_starttag(self, tag, attributes):\n"
        "        attributes = dict(attributes)\n"
        "        assert tag in known, tag\n"
        "        assert set(attributes) <= set('lang charset http-equiv name content class open alt src'.split())\n"
        "        self.opened += [] if tag in void else [tag]\n"
        "        if 'src' in attributes:\n"
        "            kind, data = attributes['src'].split(',')\n"
        "            assert kind == 'data:image/png;base64'\n"
        "            open(f'{self.pictures}.png', 'wb').write(base64.b64decode(data))\n"
        "            self.pictures += 1\n"
        "    def handle_endtag(self, tag):\n"
        "        assert self.opened.pop() == tag\n"
        "    def handle_data(self, text):\n"
        "        assert self.opened[-1:] != ['style'] or 'url(' not in text and '@import' not in text\n"
        "        print('' if self.opened[-1:] == ['style'] else text, end='')\n"
        "page = Page()\n"
        "page.feed(open('report.html', encoding='utf-8').read())\n"
        "assert not page.opened\n"
        "print(f'[{page.pictures} pictures]')\n");
    return assert_exits(shell(folder, "python3 -X utf8 read.py"), 0).out;
}

typedef bool Hue(Rgba color);

static bool is_magenta(Rgba c)
{
    return c.red > 80 && c.blue > 80 && c.green < 50;
}

static bool is_yellow(Rgba c)
{
    return c.red > 220 && c.green > 180 && c.blue < 60;
}

static bool is_grey(Rgba c)
{
    return c.red > 100 && abs(c.red - c.blue) < 4 && abs(c.red - c.green) < 4;
}

typedef struct Patch {
    uint64_t count, y; /* of its middle, in percent */
} Patch;

static Patch patch_of(const char *folder, int picture, Hue *hue)
{
    uint64_t decoded = 0;
    Pixels pixels = pixels_decode(test_arena(), read_bytes(folder, formatted("%d.png", picture)), 1024, &decoded);
    assert_int_equal(pixels.width, 480);
    Patch patch = {0};
    for (uint32_t i = 0; i < pixels.width * pixels.height; i++) {
        if (hue(pixels.items[i]))
            patch = (Patch){patch.count + 1, patch.y + 100 * (i / pixels.width) / pixels.height};
    }
    return (Patch){patch.count, patch.count ? patch.y / patch.count : 0};
}

static void each_cause_has_its_words_and_its_own_picture(void **state)
{
    (void)state;
    Scene scene = {0};
    add_texture(node_find(add_model(&scene, "crate.w3d"), W3D_MESH), "wood.tga");
    add_texture(node_find(add_model(&scene, "chest.w3d"), W3D_MESH), "wood.tga");
    const char *folder = folder_with(&scene);
    write_sample(folder, "rig.w3d", SAMPLE_ERROR);
    assert_exits(shell(folder, "w3dlint --base none -j 3 --report html=report.html"), 1);
    const char *page = page_in(folder);
    assert_contains(page, "1 error, 2 warnings in 3 of 3 files.\nThey have 2 causes.");
    assert_contains(page, "warning: no texture is called wood.tga");
    assert_contains(page, "The game draws its placeholder texture.");
    assert_contains(page, "Named by 2 models: chest.w3d and crate.w3d.");
    assert_contains(page, "[2 pictures]");
    assert_lacks(page, "Left out");
    assert_true(patch_of(folder, 0, is_yellow).count > 20);
    assert_int_equal(patch_of(folder, 0, is_magenta).count, 0);
    assert_true(patch_of(folder, 1, is_magenta).count > 5000);
    assert_int_equal(patch_of(folder, 1, is_yellow).count, 0);
    assert_exits(shell(folder, "w3dlint --base none -j 1 --format html | cmp - report.html"), 0);
}

static void names_stay_text(void **state)
{
    (void)state;
    Scene scene = {0};
    add_texture(node_find(add_model(&scene, "<script>&amp;.w3d"), W3D_MESH), "\"><img src=x>\xff.tga");
    node_remove(node_find(add_model(&scene, "<u>.w3d"), W3D_HIERARCHY));
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "w3dlint --base none --format html -o report.html . '<a>'"), 2);
    const char *page = page_in(folder);
    assert_contains(page, "<script>&amp;.w3d");
    assert_contains(page, "\"><img src=x>\\xff.tga");
    assert_contains(page, "Drawn without its skeleton <U>, so its parts may lie in a heap");
    assert_contains(page, "<a>: No such file");
}

static void game_data_shows_the_model_that_it_blames_or_none(void **state)
{
    (void)state;
    Scene scene = small_mod();
    scene_text(&scene, "Data/INI/Object/Gun.ini",
               "Object Gun\n Draw = W3DModelDraw ModuleTag_01\n  DefaultConditionState\n   Model = TANK\n"
               "   ParticleSysBone = CUPOLA Smoke\n  End\n End\nEnd\n");
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "w3dlint --game zero-hour --base none --fail-on never --format html -o report.html"), 0);
    const char *page = page_in(folder);
    assert_contains(page, "has no bone CUPOLA");
    assert_contains(page, "asks for Rock");
    assert_contains(page, "Art/W3D/Tank.w3d");
    assert_contains(page, "[1 pictures]");
}

static void what_cannot_be_drawn_is_said(void **state)
{
    (void)state;
    Scene scene = {0};
    scene_text(&scene, "text.w3d", "Not a model at all.\n");
    add_channel(add_animation(scene_file(&scene, "run.w3d"), "MAN", "RUN", 2), 1, 0);
    const char *folder = folder_with(&scene);
    assert_exits(shell(folder, "w3dlint --base none --format html -o report.html"), 1);
    const char *page = page_in(folder);
    assert_contains(page, "No picture: it has no mesh or skeleton");
    assert_contains(page, "No picture: its skeleton MAN was not found.");
    assert_contains(page, "[0 pictures]");
}

static void repairs_are_listed(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_sample(folder, "a.w3d", SAMPLE_REPAIRABLE);
    assert_contains(assert_exits(shell(folder, "w3dlint --format html"), 1).out, "<code>w3dlint --fix</code>");
    assert_exits(shell(folder, "w3dlint --fix --format html -o report.html"), 0);
    assert_contains(page_in(folder), "Repaired 1 finding in 1 file.");
    assert_contains(page_in(folder), "[name/string-unterminated]");
}

/* With a camera each, the two pictures would be alike. */
static void before_and_after_share_one_camera(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_model(&scene, "crate.w3d");
    add_model(&scene, "gone.w3d");
    const char *folder = repository_with(&scene);
    const char *old = folder_with(&scene);
    move_bone(file, 1, (Vec3){0, 0, 4});
    scene_write(&scene, folder);
    assert_exits(shell(folder, "rm gone.w3d"), 0);
    const char *const commands[] = {"--against HEAD", formatted("--compare %s .", old)};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_exits(shell(folder, "rm -f *.png; w3dlint %s --fail-on never --format html -o report.html", commands[i]),
                     0);
        const char *page = page_in(folder);
        assert_contains(page, "Before\nAfter\ncrate.w3d");
        assert_contains(page, "Before\nAfterThere is no such file.");
        assert_contains(page, "Changes\n");
        assert_contains(page, "[3 pictures]");
        int before = strstr(page, "gone.w3d") < strstr(page, "crate.w3d");
        assert_true(patch_of(folder, before, is_grey).y > 60);
        assert_in_range(patch_of(folder, before + 1, is_grey).y, 1, 40);
    }
}

static void a_change_is_told_once_and_marked_if_it_can_do_harm(void **state)
{
    (void)state;
    Scene scene = {0};
    Node *file = add_tank(&scene, "tank.w3d");
    const char *folder = repository_with(&scene);
    move_bone(file, TANK_FLAG, (Vec3){0, 2, 1});
    scene_write(&scene, folder);
    const char *command = "w3dlint --game zero-hour --against HEAD --fail-on never --format html -o report.html";
    assert_exits(shell(folder, "%s", command), 0);
    assert_contains(page_in(folder), "info: bone FLAG");
    assert_int_equal(patch_of(folder, 1, is_yellow).count, 0);

    move_bone(file, TANK_MUZZLE, (Vec3){3, 0, 1});
    add_model(&scene, "unseen.w3d");
    scene_text(&scene, "tank.ini",
               "Object Tank\n Draw = W3DModelDraw ModuleTag_01\n  DefaultConditionState\n   Model = TANK\n"
               "   WeaponLaunchBone = PRIMARY MUZZLE\n  End\n End\nEnd\n");
    scene_write(&scene, folder);
    assert_exits(shell(folder, "%s", command), 0);
    const char *page = page_in(folder);
    assert_contains(page, "warning: bone MUZZLE01");
    assert_lacks(page, "Causes");
    assert_contains(page, "unseen.w3d");
    assert_contains(page, "[3 pictures]");
    assert_true(patch_of(folder, 0, is_yellow).count > 20);
    assert_true(patch_of(folder, 1, is_yellow).count > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_has_its_words_and_its_own_picture),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(game_data_shows_the_model_that_it_blames_or_none),
        cmocka_unit_test(what_cannot_be_drawn_is_said),
        cmocka_unit_test(repairs_are_listed),
        cmocka_unit_test(before_and_after_share_one_camera),
        cmocka_unit_test(a_change_is_told_once_and_marked_if_it_can_do_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
